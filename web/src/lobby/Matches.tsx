/** "Your games", the open seats and what has been put away, on the home page. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request, useAnswer } from "../api/request";
import type { GameInfo, MatchInfo, Summary } from "../api/schema";
import { ticketsFor } from "../api/tickets";
import { Icon, letterOf, SideIcon } from "../frame/Icon";
import { Problem } from "../frame/Problem";
import { sideName } from "../frame/sides";
import { ago, timeLeft } from "../frame/times";
import { useAttempt } from "../frame/useAttempt";
import { titleOf } from "../frame/words";
import { Thumbnail } from "../games/Thumbnail";
import { pace, sitter } from "../match/room/words";
import { isMine, type Lists } from "./useMatches";

const FEW = 4;

interface Props {
  lists: Lists;
  games: GameInfo[];
  onPutAway(match: Summary, isAway: boolean): Promise<void>;
}

export function Matches({ lists: { own, away, open }, games, onPutAway }: Props) {
  const { error, attempt } = useAttempt();
  const [showsAway, setShowsAway] = useState(false);
  const [moved, setMoved] = useState<{ id: string }>();
  const opener = useRef<HTMLButtonElement>(null);
  // The button that was pressed is gone, so the focus goes where its match went.
  useEffect(() => {
    if (moved) (document.getElementById(`match-${moved.id}`) ?? opener.current)?.focus({ preventScroll: true });
  }, [moved]);
  // Between two battles a campaign is still running.
  const goesOn = (match: Summary) =>
    !!match.campaign?.next && ![...own, ...away].some((each) => each.previous === match.id);
  const running = own.filter((match) => !match.result || goesOn(match));
  const finished = own.filter((match) => !running.includes(match));
  const gameOf = (match: Summary) => games.find((game) => game.id === match.game)?.title;
  const row = (match: Summary) => {
    const isAway = away.includes(match);
    const move = () => attempt(() => onPutAway(match, !isAway).then(() => setMoved({ id: match.id })));
    return (
      <div key={match.id} class="listed">
        <Row match={match} id={`match-${match.id}`} to={`#/match/${match.id}`} isFeatured={match === running[0]}>
          {`${gameOf(match)} · ${stage(match)}${match.result && goesOn(match) ? ", with a battle to come" : ""} · ${when(match)}`}
        </Row>
        <button type="button" class="link" aria-describedby={`match-${match.id}`} onClick={move}>
          {isAway ? "Bring back" : "Put away"}
        </button>
      </div>
    );
  };
  return (
    <>
      {error && (
        <section aria-label="Problem">
          <Problem error={error} />
        </section>
      )}
      <Shelf title="Your games" matches={running} least={running.filter(isMine).length} row={row}>
        Games that you start or join are kept here, at the very decision where you left them.
      </Shelf>
      <Shelf
        title="Open seats"
        matches={open}
        row={(match) => (
          <Row key={match.id} match={match} to={`#/sit/${match.id}`}>
            {`${gameOf(match)} · ${match.terms ? pace(match.terms) : ""}`}
          </Row>
        )}
      />
      <Shelf title="Finished" matches={finished} row={row} />
      {away.length > 0 && (
        <section class="put-away" aria-label="Games put away">
          <h3>
            Games put away
            <button
              ref={opener}
              type="button"
              class="link"
              aria-expanded={showsAway}
              onClick={() => setShowsAway(!showsAway)}
            >
              {showsAway ? "Hide" : `Show ${away.length}`}
            </button>
          </h3>
          {showsAway && <p>They are kept as they were. Any deadline still runs.</p>}
          {showsAway && away.map(row)}
        </section>
      )}
    </>
  );
}

interface ShelfProps {
  title: string;
  matches: Summary[];
  /** So many are shown even if they are more than a few. */
  least?: number;
  row(match: Summary): ComponentChildren;
  /** For when there are none. Without it the shelf is left out. */
  children?: string;
}

function Shelf({ title, matches, least = 0, row, children }: ShelfProps) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? matches : matches.slice(0, Math.max(FEW, least));
  if (!matches.length && !children) return null;
  return (
    <section aria-label={title}>
      <h3>
        {title}
        {shown.length < matches.length && (
          <button type="button" class="link" onClick={() => setShowsAll(true)}>
            Show all {matches.length}
          </button>
        )}
      </h3>
      {shown.length ? shown.map(row) : <p>{children}</p>}
    </section>
  );
}

function Row({
  match,
  id,
  to,
  isFeatured,
  children,
}: {
  match: Summary;
  id?: string;
  to: string;
  isFeatured?: boolean;
  children: string;
}) {
  return (
    <a id={id} class={`match${isFeatured ? " featured" : ""}`} href={to}>
      {isFeatured && <MatchThumbnail match={match} />}
      <div>
        <h2>
          {titleOf(match)} {isMine(match) && <span class="who side-a">Your turn</span>}
          <Icon name="icon-next" />
        </h2>
        <p>{children}</p>
        <Sitters match={match} />
      </div>
    </a>
  );
}

export function Sitters({ match: { sides, seats = [], mine = [] } }: { match: Summary }) {
  const sittersOf = (side: string) =>
    new Set(seats.filter((each) => each.side === side).map((each) => sitter(each, mine.includes(each.seat))));
  return (
    <p class="players">
      {Object.entries(sides).map(([side, name]) => (
        <span key={side}>
          <SideIcon letter={letterOf(sides, side)} /> {name}: <bdi>{[...sittersOf(side)].join(", ")}</bdi>
        </span>
      ))}
    </p>
  );
}

function stage({ result, progress, sides }: Summary): string {
  if (!result) return progress;
  return result.winner ? `${sideName(sides, result.winner)} victory` : "a draw";
}

function when(match: Summary): string {
  const { result, deadline, updated, seats, waiting_for } = match;
  const time = deadline && !result ? timeLeft(deadline - Date.now() / 1000) : ago(updated);
  const awaited = !isMine(match) && seats?.find(({ seat }) => seat === waiting_for)?.name;
  if (match.played_elsewhere) return `from a record, added ${time}`;
  return awaited ? `waiting for ${awaited} · ${time}` : time;
}

function MatchThumbnail({ match }: { match: Summary }) {
  const { value } = useAnswer(match.id, async () =>
    request<MatchInfo>(`/matches/${match.id}/info`, undefined, (await ticketsFor(match.id)).spectator),
  );
  return <Thumbnail kind="thumbnail" picture={value} />;
}
