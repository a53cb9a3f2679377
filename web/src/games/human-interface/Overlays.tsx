/** What the board shows of a decision: where a model can go, what it can aim at, and what a click would do. */
import { Callout } from "../../board/Callout";
import { CasedLine } from "../../board/CasedLine";
import type { Point } from "../../board/Viewport";
import { percent } from "../../frame/words";
import type { Session } from "../../match/session";
import { type Grid, mean, NOWHERE, SQUARE, translate } from "./grid";
import { placeOf, squareOf } from "./places";
import type { Offer } from "./schema";
import { figureOf, idOf, tableOf } from "./types";
import type { Chooser } from "./useChooser";

interface Props {
  session: Session;
  grid: Grid;
  chooser: Chooser;
}

export const centred = (size: number) => ({ x: -size / 2, y: -size / 2, width: size, height: size });

/** First-Move squares are solid and later ones outlined. An eye warns that enemies see the square. */
export function Reach({ grid, chooser }: Omit<Props, "session">) {
  const squares = new Map<number, Offer>();
  for (const offer of chooser.offers.toReversed())
    for (const square of offer.on.flatMap((each) => idOf("square", each) ?? [])) squares.set(Number(square), offer);
  return (
    <g class={`inert${chooser.chosen?.kind === "attack" ? " faint" : ""}`}>
      {[...squares].map(([square, offer]) => (
        <g key={square} transform={translate(grid.centre(square))} data-reach={offer.moves}>
          {offer.moves > 1 && <rect {...centred(SQUARE - 14)} rx="5" class="later casing" />}
          <rect
            {...centred(SQUARE - (offer.moves > 1 ? 14 : 8))}
            rx="5"
            class={offer.moves > 1 ? "later" : "reach first"}
          />
          {offer.seen && <Risk icon="icon-sight" x={13} />}
          {offer.provokes && <Risk icon="marker-warning" x={-13} isGrave />}
        </g>
      ))}
    </g>
  );
}

function Risk({ icon, x, isGrave }: { icon: string; x: number; isGrave?: boolean }) {
  return (
    <g class={`risk${isGrave ? " grave" : ""}`} transform={`translate(${x} 14)`}>
      {isGrave && <circle r="9" />}
      <use href={`#${icon}`} {...centred(isGrave ? 12 : 15)} />
    </g>
  );
}

/** Brackets on whatever can be attacked, and the lesson's pointer. */
export function Marks({ session, grid, chooser }: Props) {
  const { view } = tableOf(session);
  const targets = chooser.offers.filter(
    (offer) => (offer.kind === "attack" && !offer.incoming) || offer.kind === "battle" || offer.listed,
  );
  const things = new Set(
    targets.flatMap((offer) => offer.on.filter((each) => idOf("model", each) ?? idOf("terminal", each))),
  );
  const hint = chooser.hint && placeOf(grid, view, chooser.hint);
  return (
    <g class="inert">
      {[...things].map((each) => {
        const at = placeOf(grid, view, each);
        return (
          at && (
            <use key={each} href="#marker-target" {...centred(SQUARE)} transform={translate(at)} data-target={each} />
          )
        );
      })}
      {hint && (
        <g transform={translate(hint)}>
          <rect {...centred(SQUARE)} rx="8" class="hint-casing" />
          <rect {...centred(SQUARE)} rx="8" class="hint" data-hint />
        </g>
      )}
    </g>
  );
}

export function Cursor({ at }: { at: Point }) {
  return <rect {...centred(SQUARE - 2)} rx="6" transform={translate(at)} class="cursor inert" data-cursor />;
}

/** A label beside a point, on the side away from another. */
export function Label({
  grid,
  at,
  from,
  lead,
  text,
}: {
  grid: Grid;
  at: Point;
  from?: Point;
  lead?: string;
  text: string;
}) {
  const reach = lead ? 58 : 44;
  const isBelow = from && from.y < at.y ? at.y + reach < grid.height : at.y < reach;
  return <Callout at={{ x: at.x, y: at.y + (isBelow ? reach : -reach) }} lead={lead} text={text} />;
}

/** A cross on what blocks a line, which lies in the middle of these squares. */
export function Blocked({ grid, squares }: { grid: Grid; squares: number[] }) {
  if (!squares.length) return null;
  return <use href="#hi-down" class="blocked" {...centred(26)} transform={translate(mean(squares.map(grid.centre)))} />;
}

export function Intent({ session, grid, chooser }: Props) {
  const { view, aids } = tableOf(session);
  const { shown, hover, preview } = chooser;
  const actor = figureOf(view, shown?.model || aids?.model)?.square ?? NOWHERE;
  const from = actor === NOWHERE ? undefined : grid.centre(actor);
  const barred = aids?.barred[idOf("model", hover?.[0]) ?? ""];
  if (barred && from && !chooser.picked.tool) {
    const to = grid.centre(squareOf(grid, view, hover?.[0]));
    return (
      <g class="inert">
        <CasedLine points={[from, to]} tone="danger" />
        <Blocked grid={grid} squares={barred.blocker} />
        <Label grid={grid} at={to} from={from} text={barred.why.reason} />
      </g>
    );
  }
  const to = shown?.on.map((each) => placeOf(grid, view, each)).find(Boolean);
  if (!shown || !to) return null;
  const isAimed = shown.kind === "attack" || shown.kind === "battle";
  return (
    <g class="inert">
      {shown.blast.length > 0 && <path d={grid.fill(shown.blast)} class="blast-area" />}
      {shown.route.length > 1 && <CasedLine points={shown.route.map(grid.centre)} tone="accent" />}
      {shown.route.length > 1 && <circle r="7" transform={translate(to)} class="route-end" />}
      {isAimed && from && <CasedLine points={shortened(from, to)} tone={shown.incoming ? "danger" : "accent"} />}
      <Label
        grid={grid}
        at={to}
        from={from}
        lead={shown.chance === null ? undefined : `${percent(preview?.chance ?? shown.chance)} ${shown.caption}`}
        text={shown.detail || shown.label}
      />
    </g>
  );
}

/** A line between two counters that leaves both readable. */
export function shortened(from: Point, to: Point): Point[] {
  const share = Math.min(0.45, 22 / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return [share, 1 - share].map((part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }));
}
