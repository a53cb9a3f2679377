/** Over the board while events play: the card just played, the cards turned for an attack, and banners. */
import { Banner } from "../../board/Banner";
import type { Session } from "../../match/session";
import { CardFace, cardOf, Values } from "./Card";
import type { Grid } from "./grid";
import { type GameEvent, tableOf } from "./types";

const MOST_SHOWN = 6;
// Prompts that come between an attack's cards.
const MID_ATTACK = ["light-wounds", "critical-hit", "glancing-shot", "hit", "retreat"];

/** The events of the attack or bid being resolved, from its start. */
export function attackInHand(session: Session): GameEvent[] {
  const { log, cue } = tableOf(session);
  if (!cue && !MID_ATTACK.includes(session.decision?.kind ?? "")) return [];
  const start = log.findLastIndex(({ cue, rule }) => {
    const isReaction = /^(reaction|support)\./.test(rule);
    return ["aim", "banner", "hand", "step"].includes(cue?.kind ?? "") || (cue?.kind === "play" && !isReaction);
  });
  return log.slice(Math.max(start, 0));
}

export function Stage({ session, grid }: { session: Session; grid: Grid | null }) {
  const { scenery, cue } = tableOf(session);
  const events = attackInHand(session);
  const drawn = events.filter((event) => event.cue?.kind === "draw").slice(-MOST_SHOWN);
  const single = cue?.kind === "play" || cue?.kind === "end-turn" ? cue : undefined;
  if (cue?.kind === "banner") return <Banner text={cue.note ?? ""} />;
  // Keep clear of the square under attack.
  const square = events[0]?.cue?.square;
  const isLow = grid && square !== undefined && grid.row(square) >= grid.rows / 2;
  return (
    <div class={`stage${isLow ? " top" : ""}`}>
      {drawn.map(({ cue, side }) => (
        <figure key={cue?.card} class={cue?.scores ? "scores" : ""}>
          <span class="card">
            <Values card={cardOf(scenery, cue?.card ?? 0)} />
          </span>
          <figcaption>{cue?.note?.startsWith("Bids") ? session.info.scenario.sides[side ?? ""] : cue?.note}</figcaption>
        </figure>
      ))}
      {single?.card && (
        <figure key={`played ${single.card}`}>
          <CardFace scenery={scenery} number={single.card} played={single.note} />
          <figcaption>{single.kind === "end-turn" ? "End Turn" : single.note ? "Played" : "Discarded"}</figcaption>
        </figure>
      )}
    </div>
  );
}
