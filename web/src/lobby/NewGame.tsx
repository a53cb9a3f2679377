import { useState } from "preact/hooks";
import { useGet } from "../api/request";
import type { Catalog, GameInfo, Picture, ScenarioInfo } from "../api/schema";
import { readUpload } from "../api/transfer";
import { Button } from "../frame/Button";
import { FileButton } from "../frame/FileButton";
import { Problem } from "../frame/Problem";
import { Sheet } from "../frame/Sheet";
import { TopBar } from "../frame/TopBar";
import { useAttempt } from "../frame/useAttempt";
import { titleOf } from "../frame/words";
import { RulesButton, RulesProvider } from "../rules/Rules";
import { Greeting } from "./Greeting";
import { HostOnly } from "./Host";
import { Luggage, useLuggage } from "./Luggage";
import { type OwnScenario, OwnScenarios, ownScenario } from "./OwnScenarios";
import { ExampleSetUp, Scenarios } from "./Scenarios";
import { Seating } from "./Seating";
import { useSeating } from "./useSeating";

/** With `bringing`, a kind of document, it opens on a scenario that takes those. */
export function NewGame({ gameId, bringing }: { gameId: string; bringing?: string }) {
  const { value: catalog, error } = useGet<Catalog>("/games");
  const game = catalog?.games.find((each) => each.id === gameId);
  if (!catalog && !error) return null;
  if (!catalog || !game) {
    return (
      <Sheet title="New game">
        <Problem error={error ?? new Error("There is no such game.")} />
      </Sheet>
    );
  }
  return (
    <HostOnly what="start games here">
      <RulesProvider game={game.id}>
        <Choosing game={game} bots={catalog.bots} bringing={bringing} />
      </RulesProvider>
    </HostOnly>
  );
}

function Choosing({ game, bots, bringing }: { game: GameInfo; bots: string[]; bringing?: string }) {
  const [chosen, setChosen] = useState<ScenarioInfo | OwnScenario>();
  const { error, attempt, setError } = useAttempt();
  const own = chosen && "file" in chosen ? chosen : undefined;
  const ordinary = game.scenarios.filter((each) => !each.learner);
  const usual = ordinary.find((each) => bringing && bringing in each.takes) ?? (ordinary[0] as ScenarioInfo);
  const scenario = own?.picture.scenario ?? (chosen as ScenarioInfo | undefined) ?? usual;
  const luggage = useLuggage(scenario);
  const seating = useSeating(scenario, own?.file, luggage.pack);
  const shipped = useGet<Picture>(own ? null : `/scenarios/${scenario.id}`).value;
  const choose = (next: ScenarioInfo | OwnScenario) => {
    setChosen(next);
    seating.change({ options: {}, taken: {} });
    setError(undefined);
  };
  const openFile = (upload: File) => attempt(async () => choose(await ownScenario(game.id, await readUpload(upload))));
  const startOnEnter = ({ key, target }: KeyboardEvent) =>
    key === "Enter" && (target as Element).closest(".field") && attempt(seating.start);
  return (
    <div class="page lobby">
      <TopBar title={game.title} subtitle="New game">
        <RulesButton />
      </TopBar>
      <Greeting tag="New game" lead="Choose a scenario" text="and who plays it.">
        <Button primary onClick={() => attempt(seating.start)}>
          Start {scenario.title}
        </Button>
      </Greeting>
      <main class="lobby-main">
        <Problem error={error ?? luggage.error ?? seating.error} />
        <Scenarios offered={game.scenarios} chosen={scenario} onChoose={choose}>
          <OwnScenarios game={game.id} bringing={bringing} chosen={own?.file} onChoose={choose} onError={setError} />
          <FileButton accept=".toml" onFile={openFile}>
            Open a file…
          </FileButton>
        </Scenarios>
        <ExampleSetUp picture={own?.picture ?? shipped} />
      </main>
      <aside class="panel" onKeyDown={startOnEnter}>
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
        {!scenario.learner && <Seating scenario={scenario} bots={bots} seating={seating} />}
      </aside>
    </div>
  );
}
