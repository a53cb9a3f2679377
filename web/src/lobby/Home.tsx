import { useAnswer, useGet } from "../api/request";
import type { Catalog, GameInfo, ScenarioInfo } from "../api/schema";
import { Button } from "../frame/Button";
import { Icon } from "../frame/Icon";
import { Problem } from "../frame/Problem";
import { StandIns } from "../frame/StandIns";
import { TopBar } from "../frame/TopBar";
import { useAttempt } from "../frame/useAttempt";
import { toolsOf } from "../games/registry";
import { ImportRecord } from "../replay/ImportRecord";
import { RulesButton, RulesProvider } from "../rules/Rules";
import { GameCard, ToolButtons } from "./GameCard";
import { Greeting } from "./Greeting";
import { useHost } from "./Host";
import { Matches } from "./Matches";
import { knownPlayer } from "./Profile";
import { seatsFor, startMatch } from "./start";
import { isMine, useMatches } from "./useMatches";
import "./lobby.css";

const PLACES = [
  {
    to: "#/workshop",
    icon: "icon-pencil",
    title: "Workshop",
    text: "Build maps, units and scenarios, or enter the values from your own box.",
  },
  {
    to: "#/lab",
    icon: "icon-scales",
    title: "Balance lab",
    text: "Let the computer play a scenario many times and see which side wins.",
  },
];

export function Home() {
  const catalog = useGet<Catalog>("/games");
  const host = useHost();
  const player = useAnswer("player", knownPlayer, true).value;
  const matches = useMatches(!!host?.is_private);
  const { error, attempt } = useAttempt();
  const games = catalog.value?.games ?? [];
  const isGuest = host?.is_host === false;
  const waiting = matches.lists?.own.find(isMine);
  const waitingTitle = games.find((game) => game.id === waiting?.game)?.title;
  const learn = (tutorial: ScenarioInfo) =>
    isGuest
      ? location.assign(`#/new/${tutorial.game}`)
      : attempt(() => startMatch(tutorial, seatsFor(tutorial, tutorial.learner, "regular")));
  const count = matches.lists?.own.filter(isMine).length ?? 0;
  const [lead, text] = waiting
    ? [
        `${count > 1 ? `${count} games are` : `${waitingTitle} is`} waiting for you.`,
        isGuest ? "" : "Carry on, or start something new below.",
      ]
    : isGuest
      ? ["The host starts the games here.", "Open your invitation, or take an open seat."]
      : ["Pick a game.", "The table keeps the rules. Play the computer, or a friend."];
  return (
    <div class="page lobby home">
      <TopBar>
        {host && !host.is_private && (
          <a class="link" href="#/host">
            <Icon name="icon-key" />
            {host.is_host ? "Host" : "Host’s key"}
          </a>
        )}
        <a class="link" href="#/me" title="Your name and personal link">
          <Icon name="icon-people" />
          <bdi>{player?.name ?? "Your name"}</bdi>
        </a>
      </TopBar>
      <Greeting tag={waiting ? "Your turn" : "Welcome"} lead={lead} text={text}>
        {waiting && (
          <Button primary onClick={() => location.assign(`#/match/${waiting.id}`)}>
            Continue {waitingTitle}
          </Button>
        )}
      </Greeting>
      <main class="lobby-main">
        <Problem error={error ?? catalog.error ?? matches.error} />
        <div class="games">
          {games.map((game) => (
            <Title key={game.id} game={game} onLearn={learn} />
          ))}
        </div>
        <footer>
          <span>Play the computer, share one screen, or send a link.</span>
          <StandIns />
        </footer>
      </main>
      <aside class="panel">
        {matches.lists && <Matches lists={matches.lists} games={games} onPutAway={matches.putAway} />}
        <section class="places" hidden={isGuest}>
          <h3>Make it yours</h3>
          {PLACES.map(({ to, icon, title, text }) => (
            <a key={to} class="place" href={to}>
              <span>
                <Icon name={icon} size={28} />
              </span>
              <div>
                <h2>{title}</h2>
                <p>{text}</p>
              </div>
              <Icon name="icon-next" />
            </a>
          ))}
        </section>
        {host?.is_host && (
          <section class="form">
            <ImportRecord />
            <p>Replay a game that somebody has exported.</p>
          </section>
        )}
      </aside>
    </div>
  );
}

function Title({ game, onLearn }: { game: GameInfo; onLearn(tutorial: ScenarioInfo): void }) {
  const tutorial = game.scenarios.find((scenario) => scenario.learner);
  return (
    <GameCard game={game}>
      <p>{game.blurb}</p>
      <nav class="row" aria-label={game.title}>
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
          <ToolButtons game={game.id} />
        </nav>
      )}
    </GameCard>
  );
}
