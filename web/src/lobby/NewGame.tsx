import { useState } from "preact/hooks";
import { request, useGet } from "../api/request";
import type { Catalog, Picture, ScenarioInfo } from "../api/schema";
import { readUpload } from "../api/transfer";
import { Button } from "../frame/Button";
import { Check } from "../frame/Check";
import { FileButton } from "../frame/FileButton";
import { Segments } from "../frame/Segments";
import { StandIns } from "../frame/StandIns";
import { TopBar } from "../frame/TopBar";
import { capitalised, titleOf } from "../frame/words";
import { gameModule } from "../games/registry";
import { Thumbnail } from "../games/Thumbnail";
import { RulesButton, RulesProvider } from "../rules/Rules";
import { Luggage, useLuggage } from "./Luggage";
import { Options } from "./Options";
import { seatsFor, startMatch } from "./start";

const MODES: [string, string][] = [
  ["computer", "The computer"],
  ["hot-seat", "Two at one screen"],
  ["watch", "Watch"],
];

const ONE_SIDED_MODES: [string, string][] = [
  ["computer", "Play"],
  ["watch", "Watch"],
];

interface OwnScenario {
  file: { name: string; text: string };
  picture: Picture;
}

/** With `bringing`, a kind of document, it opens on a scenario that takes those. */
export function NewGame({ gameId, bringing }: { gameId: string; bringing?: string }) {
  const catalog = useGet<Catalog>("/games");
  const game = catalog.value?.games.find((each) => each.id === gameId);
  const [chosen, setChosen] = useState<ScenarioInfo | OwnScenario>();
  const [failure, setFailure] = useState<Error>();
  const [form, setForm] = useState({ mode: "computer", side: "", bot: "regular", quick: true });
  const [options, setOptions] = useState<Record<string, string>>({});
  const own = chosen && "file" in chosen ? chosen : undefined;
  const usual = game?.scenarios.find((each) => (bringing ? bringing in each.takes : !each.learner));
  const scenario = own?.picture.scenario ?? (chosen as ScenarioInfo | undefined) ?? usual;
  const luggage = useLuggage(scenario);
  const shipped = useGet<Picture>(scenario && !own ? `/scenarios/${scenario.id}` : null).value;
  const error =
    failure ??
    luggage.error ??
    catalog.error ??
    (catalog.value && !game ? new Error("There is no such game.") : undefined);
  const problem = error && (
    <p class="problem" role="alert">
      {error.message}
    </p>
  );
  if (!game || !scenario) {
    return (
      <div class="page">
        <TopBar />
        {problem}
      </div>
    );
  }

  const picture = own?.picture ?? shipped;
  const sides = Object.keys(scenario.sides);
  const isOneSided = sides.length === 1;
  const modes = isOneSided ? ONE_SIDED_MODES : MODES;
  const mode = !scenario.learner && modes.some(([each]) => each === form.mode) ? form.mode : "computer";
  const side = scenario.learner ?? (sides.includes(form.side) ? form.side : (sides[0] as string));
  const choose = (next: ScenarioInfo | OwnScenario) => {
    setChosen(next);
    setOptions({});
    setFailure(undefined);
  };
  const openFile = async (upload: File) => {
    const file = await readUpload(upload);
    choose({ file, picture: await request<Picture>("/scenarios/check", file) });
  };
  const start = () => {
    const seats = seatsFor(scenario, mode === "computer" ? side : null, mode === "hot-seat" ? "human" : form.bot);
    const extra = { options, file: own?.file, paced: mode === "watch", quick: form.quick };
    luggage
      .pack()
      .then((documents) => startMatch(scenario, seats, { ...extra, documents }))
      .catch(setFailure);
  };
  return (
    <RulesProvider game={game.id}>
      <div class="page lobby">
        <TopBar title={game.title} subtitle="New game">
          <RulesButton />
        </TopBar>
        <div class="prompt-bar">
          <div class="prompt">
            <span class="who side-a">New game</span>
            <p>
              <b>Choose a scenario</b> and who plays it.
            </p>
          </div>
          <div class="answers">
            <Button primary onClick={start}>
              Start {scenario.title}
            </Button>
          </div>
        </div>
        <main class="lobby-main">
          {problem}
          <nav class="scenarios" aria-label="Scenarios">
            {game.scenarios.map((each) => (
              <Button key={each.id} pressed={each === scenario} onClick={() => choose(each)}>
                {each.campaign && `${each.campaign.number}. `}
                {each.title}
                {each.learner && " (tutorial)"}
              </Button>
            ))}
            <FileButton accept=".toml" onFile={(upload) => openFile(upload).catch(setFailure)}>
              Open a file…
            </FileButton>
          </nav>
          <Thumbnail kind="map-preview" picture={picture} />
          <footer>
            <span>An example set-up.</span>
            <StandIns />
          </footer>
        </main>
        <aside class="panel">
          <section>
            <h2>{titleOf(scenario)}</h2>
            <p>{scenario.briefing}</p>
            <h3>How to win</h3>
            <ul>
              {scenario.goals.map((goal) => (
                <li key={goal}>{goal}</li>
              ))}
            </ul>
          </section>
          <Luggage scenario={scenario} luggage={luggage} />
          {!scenario.learner && (
            <section class="form">
              <h3>{isOneSided ? "Against OPFOR, run by the table" : "Opponent"}</h3>
              <Segments
                label="Opponent"
                options={modes}
                value={mode}
                onChange={(mode) => setForm({ ...form, mode, quick: mode !== "hot-seat" })}
              />
              {(mode === "watch" || (mode === "computer" && !isOneSided)) && (
                <Segments
                  label="Computer level"
                  options={(catalog.value?.bots ?? []).map((bot) => [bot, capitalised(bot)])}
                  value={form.bot}
                  onChange={(bot) => setForm({ ...form, bot })}
                />
              )}
              {mode === "computer" && !isOneSided && (
                <>
                  <h3>Your side</h3>
                  <Segments
                    label="Your side"
                    options={Object.entries(scenario.sides)}
                    value={side}
                    onChange={(side) => setForm({ ...form, side })}
                  />
                </>
              )}
              {mode !== "watch" && (
                <Check checked={form.quick} onChange={(quick) => setForm({ ...form, quick })}>
                  Skip prompts with nothing to play
                  {mode === "hot-seat" &&
                    gameModule(scenario.game).secrets &&
                    ": far fewer handovers, but a skipped prompt tells the other player what you do not hold"}
                </Check>
              )}
              <Options offered={scenario.options} chosen={options} onChange={setOptions} />
            </section>
          )}
        </aside>
      </div>
    </RulesProvider>
  );
}
