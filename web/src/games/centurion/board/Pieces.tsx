/** What stands on the map: counters with their tags, craters and the objective. */
import type { Point } from "../../../board/Viewport";
import { figure, upTo } from "../../../frame/words";
import type { Counter, Scenery, View } from "../schema";
import { isWreck, letterOf } from "../types";
import { CounterArt } from "./CounterArt";
import { at, centre, type Grid, toward } from "./grid";

/** Where a counter is drawn, and how large: those that share a hex stand in a ring. */
export function spotOf(view: View, counter: Counter): Point & { scale: number } {
  const stack = view.counters.filter((each) => each.hex === counter.hex && each.status === "on-map");
  const place = stack.findIndex((each) => each.id === counter.id);
  if (stack.length < 2 || place < 0) return { ...centre(counter.hex), scale: 1 };
  const isPair = stack.length === 2;
  const spot = toward(centre(counter.hex), 300 + (place / stack.length) * 360, isPair ? 14 : 18);
  return { ...spot, scale: isPair ? 0.76 : 0.62 };
}

interface Props {
  view: View;
  scenery: Scenery;
  selected?: string;
  /** Those that can be picked. */
  ready?: string[];
  /** Without tags, for a thumbnail. */
  plain?: boolean;
}

export function Pieces({ view, scenery, selected, ready = [], plain }: Props) {
  const standing = view.counters.filter((counter) => counter.hex && counter.status === "on-map");
  const placed = (counter: Counter) => {
    const { x, y, scale } = spotOf(view, counter);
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
      {standing.map((counter) => (
        <g key={counter.id} class="piece clickable" style={placed(counter)} data-unit={counter.id}>
          {counter.hull_down && <use href="#cen-crater" x="-31" y="-31" width="62" height="62" class="inert" />}
          {counter.id === selected ? (
            <circle r="28" class="halo" />
          ) : (
            ready.includes(counter.id) && (
              <g class="inert">
                <circle r="26" class="ring casing ready" />
                <circle r="26" class="ring ready" />
              </g>
            )
          )}
          <g opacity={counter.concealed || counter.submerged ? 0.6 : 1}>
            <CounterArt counter={counter} scenery={scenery} />
          </g>
        </g>
      ))}
      {!plain &&
        standing.map((counter) => (
          <g key={counter.id} class="piece inert" style={placed(counter)}>
            <Tags counter={counter} view={view} />
          </g>
        ))}
    </>
  );
}

function stateOf(counter: Counter, view: View) {
  if (counter.concealed) return "Hidden";
  if (counter.now.watching && !counter.now.has_fired && view.phase === "movement") return "Watch";
  if (counter.submerged) return "Sunk";
  if (counter.storey) return `Level ${counter.storey}`;
  if (counter.hull_down) return "Dug in";
  return counter.grounded ? "Down" : "";
}

function Tags({ counter, view }: { counter: Counter; view: View }) {
  const figures = { grav: `v${figure(counter.velocity)}`, ground: "", squad: `×${counter.men}`, crew: "" }[
    counter.kind
  ];
  const width = 10 + (counter.id.length + figures.length) * 7 + (figures ? 3 : 0);
  const state = stateOf(counter, view);
  // The tag keeps clear of the wedge that shows the facing.
  const side = counter.sheet && [2, 3, 4].includes(counter.facing) ? -1 : 1;
  const isHurt = Object.keys(counter.sheet?.lost ?? {}).length > 0;
  const isDone = view.phase === "movement" && counter.now.has_moved;
  return (
    <g class={`tags side-${letterOf(counter.side)}`}>
      <g transform={`translate(0 ${side * (counter.sheet ? 26 : 22)})`} class={isDone ? "done" : ""}>
        <rect x={-width / 2} y="-8" width={width} height="16" rx="3" />
        <text y="4.7">
          {counter.id} <tspan>{figures}</tspan>
        </text>
        {counter.is_centurion && (
          <use href="#cen-star" x={-width / 2 - 11} y="-8" width="15" height="15" class="star" />
        )}
        {state && (
          <g transform={`translate(0 ${side * 14})`} class="state">
            <rect x="-20" y="-6.5" width="40" height="13" rx="3" />
            <text y="3.8">{state}</text>
          </g>
        )}
      </g>
      {counter.painted && <Badge x={-19} y={-side * 13} icon="cen-paint" tone="painted" />}
      {isHurt && <Badge x={21} y={side * 9} icon="marker-warning" tone="hurt" />}
      {(counter.inside || counter.outside) && <Badge x={-21} y={side * 9} icon="unit-infantry" tone="carrying" />}
    </g>
  );
}

function Badge({ x, y, icon, tone }: Point & { icon: string; tone: string }) {
  return (
    <g transform={at({ x, y })} class={`badge ${tone}`}>
      <circle r="8" />
      <use href={`#${icon}`} x="-6" y="-6.3" width="12" height="12" />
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
