import { useState } from "preact/hooks";
import { useGet } from "../api/request";
import type { Catalog, GameInfo, Picture, ScenarioInfo } from "../api/schema";
import { readUpload } from "../api/transfer";
import { Button } from "../frame/Button";
import { FileButton } from "../frame/FileButton";
import { Problem } from "../frame/Problem";
import { Sheet } from "../frame/Sheet";
import { StandIns } from "../frame/StandIns";
import { TopBar } from "../frame/TopBar";
import { useAttempt } from "../frame/useAttempt";
import { titleOf } from "../frame/words";
import { Thumbnail } from "../games/Thumbnail";
import { RulesButton, RulesProvider } from "../rules/Rules";
import { HostOnly } from "./Host";
import { Luggage, useLuggage } from "./Luggage";
import { type OwnScenario, OwnScenarios, ownScenario } from "./OwnScenarios";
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
      <div class="prompt-bar">
        <div class="prompt">
          <span class="who side-a">New game</span>
          <p>
            <b>Choose a scenario</b> and who plays it.
          </p>
        </div>
        <div class="answers">
          <Button primary onClick={() => attempt(seating.start)}>
            Start {scenario.title}
          </Button>
        </div>
      </div>
      <main class="lobby-main">
        <Problem error={error ?? luggage.error ?? seating.error} />
        <nav class="scenarios" aria-label="Scenarios">
          {game.scenarios.map((each) => (
            <Button key={each.id} pressed={each === scenario} onClick={() => choose(each)}>
              {each.campaign && `${each.campaign.number}. `}
              {each.title}
              {each.learner && " (tutorial)"}
            </Button>
          ))}
          <OwnScenarios game={game.id} bringing={bringing} chosen={own?.file} onChoose={choose} onError={setError} />
          <FileButton accept=".toml" onFile={openFile}>
            Open a file…
          </FileButton>
        </nav>
        <Thumbnail kind="map-preview" picture={own?.picture ?? shipped} />
        <footer>
          <span>An example set-up.</span>
          {scenario.stand_ins > 0 && <StandIns />}
        </footer>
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
