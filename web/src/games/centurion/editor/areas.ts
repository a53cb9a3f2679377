/** The hexes that a file names as "1511", "1511 r2", "0101:0522" or "0111-3011". It decides no rule. */
import { box } from "../../../workshop/editor/cells";
import { columnOf, type Grid, rowOf } from "../board/grid";

const STEPS = [
  [-1, 100, 101, 1, -99, -100],
  [-1, 99, 100, 1, -100, -101],
];

/** Steps to the south-east, and steps to the south. */
function offset(from: number, to: number): [number, number] {
  const sink = (hex: number) => (columnOf(hex) + 1) >> 1;
  return [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from) - sink(to) + sink(from)];
}

function distance(from: number, to: number) {
  const [q, r] = offset(from, to);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** The straightest chain of hexes, the first left out. A tie goes to the lower number. */
function leg(from: number, to: number): number[] {
  const [q, r] = offset(from, to);
  const stray = (hex: number) => Math.abs(offset(from, hex)[0] * r - offset(from, hex)[1] * q);
  const chain = [from];
  for (let left = distance(from, to) - 1; left >= 0; left--) {
    const last = chain.at(-1) as number;
    const nearer = (STEPS[columnOf(last) % 2] ?? [])
      .map((step) => last + step)
      .filter((hex) => distance(hex, to) === left);
    chain.push(nearer.sort((a, b) => stray(a) - stray(b) || a - b)[0] ?? to);
  }
  return chain.slice(1);
}

/** The hexes written in a part, or none if any is off the grid. */
export function stopsOf(grid: Grid, part: string): number[] {
  const stops = part
    .replace(/r\s*\d+\s*$/i, "")
    .split(/[-–:]/)
    .map(Number);
  return stops.every((hex) => Number.isInteger(hex) && grid.hex(columnOf(hex), rowOf(hex))) ? stops : [];
}

export function hexesOf(grid: Grid, part: string): number[] {
  const stops = stopsOf(grid, part);
  const [first, last = 0] = stops;
  const radius = /r\s*(\d+)/i.exec(part)?.[1];
  if (!first) return [];
  if (radius) return grid.hexes.filter((hex) => distance(first, hex) <= Number(radius));
  if (part.includes(":")) return box(first, last);
  const legs = stops.slice(1).flatMap((stop, place) => leg(stops[place] as number, stop));
  // A line along the top or bottom edge may swing outside it.
  return [first, ...legs.map((hex) => (rowOf(hex) === 0 ? hex + 1 : rowOf(hex) > grid.rows ? hex - 1 : hex))];
}
