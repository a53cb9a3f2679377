/** What is drawn while an event plays: on the board, and on the stage above it. */
import { Banner } from "../../board/Banner";
import { CasedLine } from "../../board/CasedLine";
import { letterOf } from "../../frame/Icon";
import { signed } from "../../frame/words";
import type { Session } from "../../match/session";
import { CardLine } from "./Cards";
import { type Grid, NOWHERE, SQUARE, translate } from "./grid";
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
function wordsOf(cue: Cue, text: string) {
  if (cue.kind === "intent") return text.replace(cue.model?.name ?? "", "").trim();
  if (cue.kind === "harm" && cue.number) return `${cue.number} Wound${cue.number > 1 ? "s" : ""}`;
  const plain: Partial<Record<Cue["kind"], string>> = { hit: "Hit", miss: "Missed", enter: "Enters" };
  return plain[cue.kind] ?? (cue.model && cue.note);
}

export function Happening({ session, grid }: { session: Session; grid: Grid }) {
  const { view, cue } = tableOf(session);
  const at = (square: number | undefined) =>
    square === undefined || square === NOWHERE ? undefined : grid.centre(square);
  const opening = testInHand(session)[0]?.cue;
  const [from, to] = ["aim", "intent"].includes(opening?.kind ?? "") ? [at(opening?.origin), at(opening?.square)] : [];
  const model = at(cue?.model?.square);
  const spot = at(cue?.square) ?? model ?? at(figureOf(view, cue?.target)?.square);
  const isHarm = cue?.kind === "harm" || cue?.kind === "blast";
  const words = cue && wordsOf(cue, session.current?.text ?? "");
  const said = cue?.kind === "intent" ? model : spot;
  return (
    <g class={`inert${isHarm ? " harm" : ""}`}>
      {from && to && <CasedLine points={shortened(from, to)} tone={opening?.kind === "aim" ? "danger" : "paper"} />}
      {isHarm && spot && (
        <g key={session.log.length} transform={translate(spot)}>
          <circle r={SQUARE * (cue.kind === "blast" ? 1.4 : 0.7)} class="burst" />
        </g>
      )}
      {words && said && <Label grid={grid} at={said} from={cue?.kind === "intent" ? to : from} text={words} />}
    </g>
  );
}

export function Stage({ session, grid }: { session: Session; grid: Grid }) {
  const { scenery, sides, cue } = tableOf(session);
  if (cue?.kind === "banner") return <Banner text={cue.note ?? ""} />;
  const events = testInHand(session);
  const drawn = events.filter((event) => event.cue?.kind === "draw").slice(-MOST_SHOWN);
  const face = cue && ["card", "battle", "infect"].includes(cue.kind) ? scenery.faces[cue.card ?? ""] : undefined;
  // Keep clear of the square under attack.
  const square = events[0]?.cue?.square;
  const isLow = square !== undefined && grid.row(square) >= grid.floor.rows / 2;
  return (
    <div class={`stage${isLow ? " top" : ""}`}>
      {face ? (
        <figure>
          <ul>
            <h3>{face.kind}</h3>
            <CardLine face={face} />
          </ul>
        </figure>
      ) : (
        drawn.map((event) => (
          <figure key={session.log.indexOf(event)} class={`side-${letterOf(sides, event.side)}`}>
            <span class="cando">{event.cue?.number}</span>
            <figcaption>
              <b>{event.cue?.note}</b>
              <small>
                {event.cue?.terms
                  ?.map(({ label, value }, place) => `${label} ${place ? signed(value) : value}`)
                  .join(", ")}
              </small>
            </figcaption>
          </figure>
        ))
      )}
    </div>
  );
}
