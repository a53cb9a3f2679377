/** Choosing what the lab is to play. */
import { useEffect, useState } from "preact/hooks";
import { request, useAnswer, useGet } from "../api/request";
import type { Catalog, Picture, RunInfo } from "../api/schema";
import { Button } from "../frame/Button";
import { Problem } from "../frame/Problem";
import { Segments } from "../frame/Segments";
import { TopBar } from "../frame/TopBar";
import { useAttempt } from "../frame/useAttempt";
import { titleOf } from "../frame/words";
import { Greeting } from "../lobby/Greeting";
import { Luggage, useLuggage } from "../lobby/Luggage";
import { type OwnScenario, OwnScenarios } from "../lobby/OwnScenarios";
import { ExampleSetUp, Scenarios } from "../lobby/Scenarios";
import { RulesProvider } from "../rules/Rules";
import type { Subject } from "./handoff";
import { Runs } from "./Runs";
import { requestOf, TrialForm, USUAL } from "./TrialForm";

export function Bench({ subject }: { subject: Subject | null }) {
  const catalog = useGet<Catalog>("/games");
  const [gameId, setGameId] = useState<string>();
  const [chosen, setChosen] = useState<string | OwnScenario>();
  const [form, setForm] = useState(USUAL);
  const { error, attempt, setError } = useAttempt();
  const documents = subject?.documents ?? [];
  const handed = useAnswer(subject && "own", () =>
    request<Picture>("/scenarios/check", { ...subject?.files[0], documents }),
  );
  const games = catalog.value?.games ?? [];
  const game = games.find(({ id }) => id === (handed.value?.scenario.game ?? gameId)) ?? games[0];
  const shipped = game?.scenarios.filter((each) => !each.learner) ?? [];
  const own = typeof chosen === "object" ? chosen : undefined;
  const id = subject || own ? undefined : ((chosen as string | undefined) ?? shipped[0]?.id);
  const drawn = useGet<Picture>(id ? `/scenarios/${id}` : null);
  const picture = handed.value ?? own?.picture ?? drawn.value;
  const scenario = shipped.find((each) => each.id === id) ?? picture?.scenario;
  const luggage = useLuggage(subject ? undefined : scenario);

  const choose = (next?: string | OwnScenario) => {
    setChosen(next);
    setForm({ ...USUAL, games: form.games });
  };
  const start = (games = form.games) =>
    attempt(async () => {
      const what = subject
        ? { files: subject.files, documents }
        : { scenario: id, files: own ? [own.file] : [], documents: await luggage.pack() };
      const { id: run } = await request<RunInfo>("/lab/runs", { ...what, ...requestOf(form, scenario), games });
      // Going back from a run that began by itself must not begin another.
      if (subject?.games) location.replace(`#/lab/run/${run}`);
      else location.hash = `#/lab/run/${run}`;
    });
  useEffect(() => {
    if (subject?.games) start(subject.games);
  }, []);

  if (!game) return <Problem error={catalog.error} />;
  return (
    <RulesProvider game={game.id}>
      <div class="page lobby lab">
        <TopBar title="Balance lab" subtitle="Is it fair?" />
        <Greeting tag="Lab" lead="Let the computer play it" text="many times, and see who wins and why.">
          <Button primary disabled={!scenario && "Choose a scenario."} onClick={() => start()}>
            Play {form.games} games{(form.sweep || (subject?.files.length ?? 1) > 1) && " of each"}
          </Button>
        </Greeting>
        <main class="lobby-main">
          <Problem error={error ?? handed.error ?? drawn.error ?? luggage.error} />
          {!subject && (
            <>
              <Segments
                label="Game"
                options={games.map((each) => [each.id, each.title])}
                value={game.id}
                onChange={(next) => {
                  setGameId(next);
                  choose();
                }}
              />
              <Scenarios offered={shipped} chosen={scenario} onChoose={(each) => choose(each.id)}>
                <OwnScenarios game={game.id} chosen={own?.file} onChoose={choose} onError={setError} />
              </Scenarios>
            </>
          )}
          <ExampleSetUp picture={picture} />
        </main>
        <aside class="panel">
          {scenario && (
            <>
              <section class="form">
                <h2>{titleOf(scenario)}</h2>
                <TrialForm scenario={scenario} bots={catalog.value?.bots ?? []} form={form} onChange={setForm} />
              </section>
              {!subject && <Luggage scenario={scenario} luggage={luggage} />}
            </>
          )}
          <Runs />
        </aside>
      </div>
    </RulesProvider>
  );
}
