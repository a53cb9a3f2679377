/** Counters and markers where the view puts them. */

import { capitalised } from "../../frame/words";
import { CounterArt } from "./CounterArt";
import { type Grid, SQUARE } from "./grid";
import type { Counter, Scenery, View } from "./schema";
import { letterOf, NOWHERE } from "./types";

const COUNTER = 56;
// By how many share the square: each counter's scale, and where they go.
const STACKS = [
  { scale: 0.91, spots: [[8.5, 8.5]] },
  {
    scale: 0.68,
    spots: [
      [1, 3],
      [29, 29],
    ],
  },
  {
    scale: 0.56,
    spots: [
      [2, 3],
      [35, 35],
      [35, 3],
      [2, 35],
    ],
  },
] as const;

export function placeOf(view: View, grid: Grid, counter: Counter) {
  const stack = view.counters.filter((other) => other.square === counter.square);
  const { scale, spots } = STACKS[Math.min(stack.length, STACKS.length) - 1] ?? STACKS[0];
  const [dx, dy] = spots[stack.indexOf(counter)] ?? spots[0];
  const { x, y } = grid.corner(counter.square);
  return { x: x + dx, y: y + dy, scale, size: COUNTER * scale };
}

interface Props {
  view: View;
  scenery: Scenery;
  grid: Grid;
  ringOf?(counter: Counter): "selected" | "ready" | undefined;
}

export function Pieces({ view, scenery, grid, ringOf }: Props) {
  const onMap = view.counters.filter((counter) => counter.square !== NOWHERE);
  const covered = [...new Set(onMap.map((counter) => counter.square))].filter((square) => view.cover[square]);
  return (
    <g>
      {onMap.map((counter) => {
        const { x, y, scale } = placeOf(view, grid, counter);
        const passenger = view.counters.find((other) => other.id === counter.passenger && other.status === "riding");
        return (
          <g
            key={counter.id}
            class="piece"
            data-unit={counter.id}
            style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
          >
            <CounterArt counter={counter} scenery={scenery} passenger={passenger} ring={ringOf?.(counter)} />
          </g>
        );
      })}
      {covered.map((square) => (
        <g
          key={square}
          transform={`${grid.at(square)} translate(-4 ${onMap.filter((c) => c.square === square).length > 1 ? 46 : 24})`}
          class="inert"
        >
          <use
            href={`#marker-cover-${"wW".includes(grid.letter(square) ?? " ") ? "woods" : "building"}`}
            width="18"
            height="18"
          />
          <text x="9" y="14.5" class="badge">
            {view.cover[square]}
          </text>
        </g>
      ))}
    </g>
  );
}

export function Markers({ view, grid }: { view: View; grid: Grid }) {
  const marker = (name: string, square: number, size: number) => (
    <use
      key={`${name}${square}`}
      href={`#marker-${name}`}
      transform={grid.at(square)}
      x={(SQUARE - size) / 2}
      y={(SQUARE - size) / 2}
      width={size}
      height={size}
    />
  );
  const exits = Object.entries(view.exits).map(([side, edge]) => {
    const [x, y] = [edge === "east" ? grid.width - 3 : 3, edge === "south" ? grid.height - 3 : 3];
    const d = edge === "east" || edge === "west" ? `M${x} 0V${grid.height}` : `M0 ${y}H${grid.width}`;
    const label = {
      north: `translate(${grid.width / 2} 22)`,
      south: `translate(${grid.width / 2} ${y - 8})`,
      east: `translate(${x - 8} ${grid.height / 2}) rotate(-90)`,
      west: `translate(${x + 19} ${grid.height / 2}) rotate(-90)`,
    };
    return (
      <g key={side} style={{ color: `var(--side-${letterOf(side)})` }}>
        <path d={d} class="exit" />
        <text class="exit-label" transform={label[edge]}>
          {capitalised(side)} exit
        </text>
      </g>
    );
  });
  return (
    <g class="inert">
      {exits}
      {view.wrecks.map((square) => marker("wreck", square, 56))}
      {view.stashes.map((square) => marker("stash", square, 40))}
      <path d={grid.area([...view.stashes, ...view.objectives.map((each) => each.square)], 3)} class="objective" />
      <path d={grid.area(view.fires)} fill="#e8762c" opacity=".35" />
      <path d={grid.area(view.assaults, 1)} class="assault" />
    </g>
  );
}

/** Drawn over the counters, so that a unit never hides them. */
export function Flags({ view, grid }: { view: View; grid: Grid }) {
  const isStacked = (square: number) => view.counters.filter((counter) => counter.square === square).length > 1;
  return (
    <g class="inert">
      {view.objectives.map(({ square, claimed_by }) => (
        <g
          key={square}
          transform={`${grid.at(square)} translate(52 ${isStacked(square) ? 0 : 50})`}
          style={{ color: claimed_by ? `var(--side-${letterOf(claimed_by)})` : "var(--paper)" }}
        >
          <use
            href={claimed_by ? `#side-${letterOf(claimed_by)}` : "#marker-flag"}
            class={claimed_by ? "claimed" : ""}
            width="18"
            height="18"
          />
          {claimed_by && <use href="#icon-check" x="3" y="3" width="12" height="12" style={{ color: "#fff" }} />}
        </g>
      ))}
      {view.fires.map((square) => (
        <use key={square} href="#marker-fire" transform={grid.at(square)} x="46" y="-2" width="24" height="24" />
      ))}
    </g>
  );
}
