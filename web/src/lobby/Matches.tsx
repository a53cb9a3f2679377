import { request, useAnswer } from "../api/request";
import type { GameInfo, MatchInfo, Summary } from "../api/schema";
import { ticketsFor } from "../api/stored";
import { Icon, letterOf, SideIcon } from "../frame/Icon";
import { Thumbnail } from "../games/Thumbnail";

export const isMine = (match: Summary) => match.players[match.waiting_for ?? ""] === "human";

export function Matches({ matches, games }: { matches: Summary[]; games: GameInfo[] }) {
  const running = matches.filter((match) => !match.result);
  const finished = matches.filter((match) => match.result);
  const featured = running.find(isMine) ?? running[0];
  const row = (match: Summary) => (
    <a key={match.id} class={`match${match === featured ? " featured" : ""}`} href={`#/match/${match.id}`}>
      {match === featured && <MatchThumbnail match={match} />}
      <div>
        <h2>
          {match.title} {isMine(match) && <span class="who side-a">Your turn</span>}
          <Icon name="icon-next" />
        </h2>
        <p>
          {games.find((game) => game.id === match.game)?.title} · {stage(match)} ·{" "}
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
  return result.winner ? `${sides[result.winner] ?? result.winner} victory` : "a draw";
}

function MatchThumbnail({ match }: { match: Summary }) {
  const { value } = useAnswer(match.id, async () =>
    request<MatchInfo>(`/matches/${match.id}/info`, undefined, (await ticketsFor(match.id)).spectator),
  );
  return <Thumbnail kind="thumbnail" picture={value} />;
}
