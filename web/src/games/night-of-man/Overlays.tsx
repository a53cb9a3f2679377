/** What is drawn on the board to offer, preview and explain. */

import { Callout } from "../../board/Callout";
import { CasedLine } from "../../board/CasedLine";
import { percent } from "../../frame/words";
import { CORNERS, type Grid, SQUARE } from "./grid";
import { placeOf } from "./Pieces";
import type { Counter, Offer, Preview, View } from "./schema";
import { counterOf, NOWHERE } from "./types";

/** Squares that can be clicked, with what it costs to get there and whether the way is under fire. */
export function Reach({ view, grid, offers, squares }: { view: View; grid: Grid; offers: Offer[]; squares: number[] }) {
  const occupied = view.counters.map((counter) => counter.square);
  const first = new Map(
    offers.toReversed().flatMap((offer) => (offer.square === NOWHERE ? [] : [[offer.square, offer]])),
  );
  return (
    <g class="inert">
      <path d={grid.area([...first.keys(), ...squares], 3)} class="reach" />
      {[...first].map(([square, { route, facing }]) =>
        route.length === 0 ? (
          <circle
            key={square}
            data-choice={square}
            cx={grid.centre(square).x}
            cy={grid.centre(square).y}
            r="5"
            class="cost"
          />
        ) : (
          <g key={square} transform={grid.at(square)} data-reach={square} opacity={occupied.includes(square) ? 0 : 1}>
            {route.some((leg) => leg.seen_by.length) && (
              <>
                <rect x="15" y="5" width="23" height="16" rx="4" class="cost exposed" />
                <use href="#icon-sight" x="23" y="6.5" width="13" height="13" style={{ color: "#fff" }} />
              </>
            )}
            {facing && (
              <path
                d="M-5-5H5V5Z"
                class="cost"
                transform={`translate(13 30) rotate(${90 * Object.keys(CORNERS).indexOf(facing)})`}
              />
            )}
            <rect x="5" y="5" width="16" height="16" rx="4" class="cost" />
            <text x="13" y="17.5" class="cost-figure">
              {route.at(-1)?.spent}
            </text>
          </g>
        ),
      )}
    </g>
  );
}

export function Brackets({ view, grid, units, tone }: { view: View; grid: Grid; units: string[]; tone?: string }) {
  return view.counters.map((counter) => {
    if (!units.includes(counter.id) || counter.square === NOWHERE) return null;
    const { x, y, size } = placeOf(view, grid, counter);
    return (
      <use
        key={counter.id}
        href="#marker-target"
        class={`inert ${tone ?? ""}`}
        data-target={counter.id}
        x={x - 8}
        y={y - 8}
        width={size + 16}
        height={size + 16}
      />
    );
  });
}

/** The quadrant that a faced unit has in front of it. */
export function FrontArc({ grid, counter }: { grid: Grid; counter: Counter }) {
  const corner = CORNERS[counter.facing ?? ""];
  if (!corner || counter.square === NOWHERE) return null;
  const { x, y } = grid.centre(counter.square);
  const reach = 1.5 * SQUARE;
  return (
    // An inner svg clips the arc to the board.
    <svg width={grid.width} height={grid.height} aria-hidden="true">
      <path
        d={`M${x} ${y}h${corner.x * reach}A${reach} ${reach} 0 0 ${corner.x * corner.y > 0 ? 1 : 0} ${x} ${y + corner.y * reach}z`}
        class="front-arc inert"
      />
    </svg>
  );
}

export function RouteLine({ view, grid, offer }: { view: View; grid: Grid; offer: Offer }) {
  const start = counterOf(view, offer.unit)?.square ?? NOWHERE;
  const squares = [start, ...offer.route.map((leg) => leg.square)].filter((square) => square !== NOWHERE);
  const watchers = view.counters.filter((counter) => offer.route.some((leg) => leg.seen_by.includes(counter.id)));
  const end = grid.centre(offer.square);
  const isBelow = end.y < 60 || (grid.centre(squares.at(-2) ?? offer.square).y < end.y && end.y < grid.height - 60);
  const risk =
    watchers.length > 2
      ? `Seen by ${watchers.length} enemies`
      : `Seen by ${watchers.map((each) => each.name).join(" and ")}`;
  return (
    <g class="inert">
      <path
        d={grid.area(
          offer.route.flatMap((leg) => (leg.seen_by.length ? leg.square : [])),
          2,
        )}
        fill="url(#exposed)"
      />
      <Brackets view={view} grid={grid} units={watchers.map((each) => each.id)} tone="threat" />
      <CasedLine points={squares.map(grid.centre)} tone="accent" />
      {offer.route.map((leg, place) => (
        <g
          key={place}
          transform={`${grid.at(leg.square)} translate(34 34)`}
          class={leg.seen_by.length ? "waypoint exposed" : "waypoint"}
        >
          <circle r="11" />
          <text y="5">{leg.spent}</text>
        </g>
      ))}
      {!offer.preview && (
        <Callout
          at={{ x: end.x, y: end.y + (isBelow ? 48 : -48) }}
          text={`${grid.name(offer.square)}${watchers.length ? ` · ${risk}` : ""}`}
        />
      )}
    </g>
  );
}

/** The corners of a square that a unit could arrive facing. Each can be clicked. */
export function Facings({ grid, offers, current }: { grid: Grid; offers: Offer[]; current?: Offer }) {
  return offers.map((offer) => {
    const corner = CORNERS[offer.facing];
    if (!corner || offer.ending) return null;
    const { x, y } = grid.centre(offer.square);
    return (
      <path
        key={offer.label}
        data-square={offer.square}
        data-facing={offer.facing}
        d={`M${x + corner.x * 33} ${y + corner.y * 33}h${-corner.x * 20}l${corner.x * 20} ${-corner.y * 20}z`}
        class={offer.facing === current?.facing ? "facing current" : "facing"}
      />
    );
  });
}

/** Lines of fire, drawn under the counters. */
export function Aim({ grid, from, to, tone }: { grid: Grid; from: number[]; to: number; tone: "accent" | "danger" }) {
  return from.map(
    (square) =>
      square !== NOWHERE && <CasedLine key={square} points={[grid.centre(square), grid.centre(to)]} tone={tone} />,
  );
}

export function Odds({ view, grid, preview }: { view: View; grid: Grid; preview: Preview }) {
  const to = grid.centre(preview.square);
  const from = preview.origin === NOWHERE ? undefined : grid.centre(preview.origin);
  // Above the target or below it: whichever stays on the board and hides less.
  const clutter = (dy: number) => {
    if (grid.letter(preview.square, 0, dy) === undefined) return Number.POSITIVE_INFINITY;
    const under = [-1, 0, 1].map((dx) => grid.shifted(preview.square, dx, dy));
    return (
      view.counters.filter((counter) => under.includes(counter.square)).length +
      (from && (from.y - to.y) * dy > 0 ? 0.5 : 0)
    );
  };
  const below = clutter(1) < clutter(-1);
  return (
    <Callout
      at={{ x: to.x, y: to.y + (below ? 64 : -70) }}
      lead={`${percent(preview.chance)} ${preview.caption}`}
      text={preview.summary}
    />
  );
}
