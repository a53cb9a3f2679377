import { useState } from "preact/hooks";
import { request, useAnswer, useGet } from "../api/request";
import type { Catalog, GameInfo, Picture, ScenarioInfo, Summary } from "../api/schema";
import { knownTokens } from "../api/stored";
import { Button } from "../frame/Button";
import { StandIns } from "../frame/StandIns";
import { TopBar } from "../frame/TopBar";
import { gameModule, toolsOf } from "../games/registry";
import { Thumbnail } from "../games/Thumbnail";
import { RulesButton, RulesProvider } from "../rules/Rules";
import { isMine, Matches } from "./Matches";
import { seatsFor, startMatch } from "./start";
import "./lobby.css";

export function Home() {
  const catalog = useGet<Catalog>("/games");
  const matches = useAnswer("matches", () => request<Summary[]>("/matches/list", { tokens: knownTokens() }));
  const [failure, setFailure] = useState<Error>();
  const games = catalog.value?.games ?? [];
  const waiting = matches.value?.find(isMine);
  const waitingTitle = games.find((game) => game.id === waiting?.game)?.title;
  const error = failure ?? catalog.error ?? matches.error;
  const learn = (tutorial: ScenarioInfo) =>
    startMatch(tutorial, seatsFor(tutorial, tutorial.learner, "regular")).catch(setFailure);
  return (
    <div class="page lobby">
      <TopBar />
      <div class="prompt-bar">
        <div class="prompt">
          <span class="who side-a">{waiting ? "Your turn" : "Welcome"}</span>
          {waiting ? (
            <p>
              <b>{waitingTitle} is waiting for you.</b> Carry on, or start something new below.
            </p>
          ) : (
            <p>
              <b>Pick a game.</b> The table keeps the rules, and the computer will play you.
            </p>
          )}
        </div>
        {waiting && (
          <div class="answers">
            <Button primary onClick={() => location.assign(`#/match/${waiting.id}`)}>
              Continue {waitingTitle}
            </Button>
          </div>
        )}
      </div>
      <main class="lobby-main">
        {error && (
          <p class="problem" role="alert">
            {error.message}
          </p>
        )}
        <div class="games">
          {games.map((game) => (
            <GameCard key={game.id} game={game} onLearn={learn} />
          ))}
        </div>
        <footer>
          <span>Play the computer, share one screen, or watch.</span>
          <StandIns />
        </footer>
      </main>
      <aside class="panel">{matches.value && <Matches matches={matches.value} games={games} />}</aside>
    </div>
  );
}

function GameCard({ game, onLearn }: { game: GameInfo; onLearn(tutorial: ScenarioInfo): void }) {
  const tutorial = game.scenarios.find((scenario) => scenario.learner);
  const cover = gameModule(game.id).cover ?? game.scenarios.find((each) => each !== tutorial)?.id;
  const picture = useGet<Picture>(`/scenarios/${cover}`).value;
  return (
    <article class="game-card" aria-label={game.title}>
      <Thumbnail kind="thumbnail" picture={picture} cropped />
      <div>
        <h2>
          {game.title} <small>{game.tagline}</small>
        </h2>
        <p>{game.blurb}</p>
        <nav class="row">
          {tutorial && <Button onClick={() => onLearn(tutorial)}>Learn in 10 minutes</Button>}
          <Button icon="icon-act" onClick={() => location.assign(`#/new/${game.id}`)}>
            Play
          </Button>
          <RulesProvider game={game.id}>
            <RulesButton />
          </RulesProvider>
        </nav>
        {toolsOf(game.id).length > 0 && (
          <nav class="row" aria-label={`${game.title} tools`}>
            {toolsOf(game.id).map((tool) => (
              <Button key={tool.id} onClick={() => location.assign(`#/tool/${game.id}/${tool.id}`)}>
                {tool.title}
              </Button>
            ))}
          </nav>
        )}
      </div>
    </article>
  );
}
