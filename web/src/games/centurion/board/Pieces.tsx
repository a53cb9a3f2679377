/** What stands on the map: counters with their tags, craters and the objective. */
import type { Point } from "../../../board/Viewport";
import { figure, upTo } from "../../../frame/words";
import type { Counter, Scenery, View } from "../schema";
import { isStanding, isWreck, letterOf } from "../types";
import { CounterArt } from "./CounterArt";
import { at, centre, type Grid, toward } from "./grid";

/** A stack of this many spreads out under the pointer. */
const CROWD = 3;
/** How far off a flying vehicle's shadow falls. */
const SHADOWS = { ttf: "5 7", laf: "11 15" };
const stackIn = (view: View, hex: number | undefined) =>
  view.counters.filter((each) => each.hex === hex && isStanding(each));
const spreadRadius = (stack: Counter[]) => 12 + 8 * stack.length;

/** Where a counter is drawn, and how large: those that share a hex stand in a ring. */
export function spotOf(view: View, counter: Counter, isSpread = false): Point & { scale: number } {
  const stack = stackIn(view, counter.hex);
  const place = stack.findIndex((each) => each.id === counter.id);
  if (stack.length < 2 || place < 0) return { ...centre(counter.hex), scale: 1 };
  const isPair = stack.length === 2;
  const radius = isSpread ? spreadRadius(stack) : isPair ? 13 : 15;
  const spot = toward(centre(counter.hex), 300 + (place / stack.length) * 360, radius);
  return { ...spot, scale: isSpread ? 1 : isPair ? 0.7 : 0.56 };
}

interface Props {
  view: View;
  scenery: Scenery;
  selected?: string;
  /** Those that can be picked. */
  ready?: string[];
  hovered?: number;
  /** Without tags, for a thumbnail. */
  plain?: boolean;
}

export function Pieces({ view, scenery, selected, ready = [], hovered, plain }: Props) {
  const crowd = stackIn(view, hovered);
  const spread = crowd.length >= CROWD ? hovered : undefined;
  const standing = view.counters.filter(isStanding);
  const placed = (counter: Counter) => {
    const { x, y, scale } = spotOf(view, counter, counter.hex === spread);
    return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
  };
  return (
    <>
      {view.counters
        .filter((counter) => counter.hex && isWreck(counter))
        .map((counter) => (
          <g key={counter.id} style={placed(counter)} data-unit={counter.id}>
            <CounterArt counter={counter} scenery={scenery} />
          </g>
        ))}
      {spread && (
        <circle transform={at(centre(spread))} r={spreadRadius(crowd) + 24} class="spread" data-stack={spread} />
      )}
      {standing.map((counter) => (
        <g key={counter.id} class="piece clickable" style={placed(counter)} data-unit={counter.id}>
          {counter.hull_down && <use href="#cen-crater" x="-28" y="-28" width="56" height="56" class="inert" />}
          {counter.id === selected ? (
            <circle r="25" class="halo" />
          ) : (
            ready.includes(counter.id) && (
              <g class="inert">
                <circle r="22" class="ring casing ready" />
                <circle r="22" class="ring ready" />
              </g>
            )
          )}
          {counter.mode !== "nf" && (
            <g transform={`translate(${SHADOWS[counter.mode]})`} class="cast inert">
              <CounterArt counter={counter} scenery={scenery} />
            </g>
          )}
          {counter.status === "hidden" && <circle r="25" class="lair inert" />}
          <g opacity={counter.concealed || counter.submerged || counter.status === "hidden" ? 0.6 : 1}>
            <CounterArt counter={counter} scenery={scenery} />
          </g>
        </g>
      ))}
      {!plain &&
        standing.map((counter) => (
          <g key={counter.id} class="piece inert" style={placed(counter)}>
            <Tags
              counter={counter}
              view={view}
              isCramped={counter.hex !== spread && stackIn(view, counter.hex).length > 1}
            />
          </g>
        ))}
    </>
  );
}

/** The one thing most worth knowing about how a unit stands. */
function stateOf(counter: Counter, view: View) {
  if (counter.concealed || counter.status === "hidden") return "hidden";
  if (counter.kind === "installation") return "";
  if (counter.now.watching && !counter.now.has_fired && view.phase === "movement") return "watch";
  if (counter.submerged) return "sunk";
  if (counter.storey) return `lvl ${counter.storey}`;
  if (counter.kind === "squad") return `×${counter.men}`;
  if (counter.hull_down) return "dug in";
  if (counter.grounded) return "down";
  const mode = counter.mode === "nf" ? "" : ` ${counter.mode.toUpperCase()}`;
  return counter.kind === "grav" ? `v${figure(counter.velocity)}${mode}` : "";
}

function Tags({ counter, view, isCramped }: { counter: Counter; view: View; isCramped: boolean }) {
  const state = isCramped ? "" : stateOf(counter, view);
  const width = 8 + counter.id.length * 7 + (state ? 4 + state.length * (state.length > 3 ? 5.2 : 6.2) : 0);
  // The tag keeps clear of the wedge that shows the facing.
  const side = counter.sheet && [2, 3, 4].includes(counter.facing) ? -1 : 1;
  const isHurt = Object.keys(counter.sheet?.lost ?? {}).length > 0;
  const isDone = view.phase === "movement" && counter.now.has_moved;
  return (
    <g class={`tags side-${letterOf(counter.side)}`}>
      {counter.painted && <Badge x={-17} y={-side * 11} icon="cen-paint" tone="painted" />}
      {counter.withdrawing ? (
        <Badge x={17} y={-side * 11} icon="cen-retreat" tone="hurt" />
      ) : (
        counter.officer && <Badge x={17} y={-side * 11} icon="cen-radio" tone="officer" />
      )}
      {isHurt && <Badge x={19} y={side * 4} icon="marker-warning" tone="hurt" />}
      {(counter.inside || counter.outside) && <Badge x={-19} y={side * 4} icon="unit-infantry" tone="carrying" />}
      <g transform={`translate(0 ${side * 19}) scale(${isCramped ? 1.25 : 1})`} class={isDone ? "done" : ""}>
        <rect x={-width / 2} y="-7" width={width} height="14" rx="3" />
        <text y="4.3">
          {counter.id} <tspan class={state.length > 3 ? "word" : ""}>{state}</tspan>
        </text>
        {counter.is_centurion && (
          <use href="#cen-star" x={-width / 2 - 10} y="-7.5" width="14" height="14" class="star" />
        )}
      </g>
    </g>
  );
}

function Badge({ x, y, icon, tone }: Point & { icon: string; tone: string }) {
  return (
    <g transform={at({ x, y })} class={`badge ${tone}`}>
      <circle r="7" />
      <use href={`#${icon}`} x="-5" y="-5.3" width="10" height="10" />
    </g>
  );
}

export function Craters({ view }: { view: View }) {
  return (
    <g class="inert">
      {Object.entries(view.craters).flatMap(([hex, count]) =>
        upTo(count).map((crater) => {
          const { x, y } = toward(centre(Number(hex)), crater * 137, count > 1 ? 12 : 0);
          const size = count > 1 ? 24 : 34;
          return (
            <use key={`${x} ${y}`} href="#cen-crater" x={x - size / 2} y={y - size / 2} width={size} height={size} />
          );
        }),
      )}
    </g>
  );
}

export function Objective({ grid, hexes }: { grid: Grid; hexes: number[] }) {
  if (!hexes.length) return null;
  const top = hexes.map(centre).reduce((best, each) => (each.y < best.y ? each : best));
  return (
    <g class="objective inert">
      <path d={grid.outline(hexes)} class="casing" />
      <path d={grid.outline(hexes)} />
      <g transform={at({ x: top.x, y: Math.max(top.y - 25, 10) })}>
        <rect x="-32" y="-9" width="64" height="18" rx="9" />
        <text y="4.3">Objective</text>
      </g>
    </g>
  );
}
