import { request, useAnswer } from "../api/request";
import type { GameInfo, MatchInfo, Summary } from "../api/schema";
import { ticketsFor } from "../api/stored";
import { Icon, letterOf, SideIcon } from "../frame/Icon";
import { sideName } from "../frame/sides";
import { titleOf } from "../frame/words";
import { Thumbnail } from "../games/Thumbnail";

export const isMine = (match: Summary) => match.players[match.waiting_for ?? ""] === "human";

export function Matches({ matches, games }: { matches: Summary[]; games: GameInfo[] }) {
  // Between two battles a campaign is still running.
  const goesOn = (match: Summary) => !!match.campaign?.next && !matches.some((each) => each.previous === match.id);
  const running = matches.filter((match) => !match.result || goesOn(match));
  const finished = matches.filter((match) => !running.includes(match));
  const featured = running.find(isMine) ?? running[0];
  const row = (match: Summary) => (
    <a key={match.id} class={`match${match === featured ? " featured" : ""}`} href={`#/match/${match.id}`}>
      {match === featured && <MatchThumbnail match={match} />}
      <div>
        <h2>
          {titleOf(match)} {isMine(match) && <span class="who side-a">Your turn</span>}
          <Icon name="icon-next" />
        </h2>
        <p>
          {games.find((game) => game.id === match.game)?.title} · {stage(match)}
          {match.result && goesOn(match) && ", with a battle to come"} ·{" "}
          {new Date(match.updated * 1000).toLocaleDateString()}
        </p>
        <p class="players">
          {Object.entries(match.sides).map(([side, name]) => (
            <span key={side}>
              <SideIcon letter={letterOf(match.sides, side)} /> {name}:{" "}
              {match.players[side] === "human" ? "You" : "Computer"}
            </span>
          ))}
        </p>
      </div>
    </a>
  );
  return (
    <>
      <section>
        <h3>Continue</h3>
        {featured ? (
          [featured, ...running.filter((match) => match !== featured)].map(row)
        ) : (
          <p>Games that you start are kept here, at the very decision where you left them.</p>
        )}
      </section>
      {finished.length > 0 && (
        <section>
          <h3>Finished</h3>
          {finished.map(row)}
        </section>
      )}
    </>
  );
}

function stage({ result, progress, sides }: Summary): string {
  if (!result) return progress;
  return result.winner ? `${sideName(sides, result.winner)} victory` : "a draw";
}

function MatchThumbnail({ match }: { match: Summary }) {
  const { value } = useAnswer(match.id, async () =>
    request<MatchInfo>(`/matches/${match.id}/info`, undefined, (await ticketsFor(match.id)).spectator),
  );
  return <Thumbnail kind="thumbnail" picture={value} />;
}
