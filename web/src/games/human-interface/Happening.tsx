/** What is drawn while an event plays: on the board, and on the stage above it. */
import { Banner } from "../../board/Banner";
import { CasedLine } from "../../board/CasedLine";
import { letterOf } from "../../frame/Icon";
import { OPFOR } from "../../frame/sides";
import type { Session } from "../../match/session";
import { CardLine } from "./Cards";
import { Portrait } from "./FigureArt";
import { boxOf, type Grid, NOWHERE, SQUARE, translate } from "./grid";
import { Label, shortened } from "./Overlays";
import type { Cue } from "./schema";
import { figureOf, type GameEvent, tableOf } from "./types";

const IN_A_TEST: Cue["kind"][] = ["draw", "hit", "miss", "harm", "change", "alarm"];
// Prompts that come between a test's cards and its result.
const MID_TEST = ["card-text", "ability", "pay"];
const MOST_SHOWN = 2;

/** The events of the attack, battle or test being resolved, from its start. */
function testInHand(session: Session): GameEvent[] {
  const { log, cue } = tableOf(session);
  if (!cue && !MID_TEST.includes(session.decision?.kind ?? "")) return [];
  return log.slice(
    Math.max(
      log.findLastIndex((event) => event.cue && !IN_A_TEST.includes(event.cue.kind)),
      0,
    ),
  );
}

/** What floats over the model that an event is about. */
function wordsOf(cue: Cue) {
  if (cue.kind === "harm" && cue.number) return `${cue.number} Wound${cue.number > 1 ? "s" : ""}`;
  const plain: Partial<Record<Cue["kind"], string>> = { hit: "Hit", miss: "Missed", enter: "Enters" };
  return plain[cue.kind] ?? (cue.model && cue.note);
}

/** While an OPFOR model walks: why it does. */
function reasonInHand(session: Session): GameEvent | undefined {
  const { log, cue } = tableOf(session);
  const last = log.findLast((event) => event.cue && event.cue.kind !== "step" && event.cue.kind !== "door");
  return cue && session.current?.side === OPFOR && last?.cue?.kind === "intent" ? last : undefined;
}

export function Happening({ session, grid }: { session: Session; grid: Grid }) {
  const { view, cue } = tableOf(session);
  const at = (square: number | undefined) =>
    square === undefined || square === NOWHERE ? undefined : grid.centre(square);
  const opening = testInHand(session)[0]?.cue;
  const [from, to] = opening?.kind === "aim" ? [at(opening.origin), at(opening.square)] : [];
  const spot = at(cue?.square) ?? at(cue?.model?.square);
  const isHarm = cue?.kind === "harm" || cue?.kind === "blast";
  const words = cue && wordsOf(cue);
  const intent = reasonInHand(session)?.cue;
  const goal = grid.floor.rooms[intent?.area ?? NOWHERE];
  const prey = at(figureOf(view, intent?.target)?.square);
  return (
    <g class={`inert${isHarm ? " harm" : ""}`}>
      {goal && <rect {...boxOf(goal)} class="quarry" />}
      {prey && <circle r={SQUARE * 0.62} transform={translate(prey)} class="quarry" />}
      {from && to && <CasedLine points={shortened(from, to)} tone="danger" />}
      {isHarm && spot && (
        <g key={session.log.length} transform={translate(spot)}>
          <circle r={SQUARE * (cue.kind === "blast" ? 1.4 : 0.7)} class="impact" />
        </g>
      )}
      {words && spot && <Label grid={grid} at={spot} from={from} text={words} />}
    </g>
  );
}

export function Stage({ session, grid }: { session: Session; grid: Grid }) {
  const { scenery, sides, cue } = tableOf(session);
  if (cue?.kind === "banner") return <Banner text={cue.note ?? ""} />;
  const events = testInHand(session);
  const drawn = events.filter((event) => event.cue?.kind === "draw").slice(-MOST_SHOWN);
  const face = cue && ["card", "battle", "infect"].includes(cue.kind) ? scenery.faces[cue.card ?? ""] : undefined;
  const reason = reasonInHand(session);
  const walker = reason?.cue?.model;
  // Keep clear of whoever is walking or under attack.
  const square = walker?.square ?? events[0]?.cue?.square;
  const isLow = square !== undefined && grid.row(square) >= grid.floor.rows / 2;
  return (
    <div class={`stage${isLow ? " top" : ""}`}>
      {walker && (
        <figure class="reason">
          <Portrait
            figure={walker}
            symbol={scenery.sheets[walker.profile]?.symbol}
            letter={letterOf(sides, OPFOR)}
            size={40}
          />
          <figcaption>{reason.text}</figcaption>
        </figure>
      )}
      {face ? (
        <figure>
          <div>
            <h3>{face.kind}</h3>
            <ul>
              <CardLine face={face} />
            </ul>
          </div>
        </figure>
      ) : (
        drawn.map((event) => (
          <figure key={session.log.indexOf(event)} class={`side-${letterOf(sides, event.side)}`}>
            <span class="cando">{event.cue?.number}</span>
            <figcaption>{event.text}</figcaption>
          </figure>
        ))
      )}
    </div>
  );
}
