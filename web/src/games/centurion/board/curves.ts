/** The hand-drawn look of the map: rounded shapes that keep to their hexes, and the same wobble every time. */
import type { Point } from "../../../board/Viewport";
import { ACROSS, apart, between, centre, columnOf, type Grid, RADIUS, rowOf, written } from "./grid";

/** A fixed number from 0 to 1 for any numbers. */
export function noise(...seeds: number[]) {
  const value = Math.sin(seeds.reduce((sum, seed, place) => sum + seed * (12.9898 + 65.233 * place), 0)) * 43758.5453;
  return value - Math.floor(value);
}

const wobbled = ({ x, y }: Point, reach: number): Point => ({
  // A slow sway, and a little roughness on top.
  x: x + (Math.sin(y / 23 + x / 71) * 0.6 + noise(x, y) - 0.5) * reach,
  y: y + (Math.sin(x / 27 + y / 83) * 0.6 + noise(y, x) - 0.5) * reach,
});

/** A point near the map's edge, moved past it, so that a shape runs off the map instead of rounding off. */
function bled(grid: Grid, { x, y }: Point): Point {
  const past = (value: number, size: number, near: number) =>
    value < near ? -RADIUS : value > size - near ? size + RADIUS : value;
  return { x: past(x, grid.width, RADIUS * 0.6), y: past(y, grid.height, ACROSS * 0.55) };
}

function rounded(points: Point[]) {
  const middle = (place: number) => between(points.at(place - 1) as Point, points[place % points.length] as Point);
  return `M${written(middle(0))}${points.map((point, place) => `Q${written(point)} ${written(middle(place + 1))}`).join("")}Z`;
}

/** A soft outline that passes close to the middle of every outer hexside. */
export function blob(grid: Grid, hexes: number[], wobble = 6) {
  return grid
    .loops(hexes)
    .map((loop) => loop.map((corner, place) => between(corner, loop.at(place - 1) as Point)))
    .map((loop) => rounded(loop.map((point) => bled(grid, wobbled(point, wobble)))))
    .join("");
}

export function patch({ x, y }: Point, radius: number) {
  const points = Array.from({ length: 7 }, (_, place) => {
    const [angle, reach] = [(place / 7) * 2 * Math.PI, radius * (0.55 + noise(x, place) * 0.7)];
    return { x: x + Math.cos(angle) * reach * 1.3, y: y + Math.sin(angle) * reach };
  });
  return rounded(points);
}

/** Where a road or river runs: through the hexsides that link its hexes, and on off the map. */
export function course(grid: Grid, hexes: number[], wobble: number): Point[] {
  const centres = hexes.map(centre);
  const sides = centres.slice(1).map((point, place) => wobbled(between(point, centres[place] as Point), wobble));
  const end = (place: number): Point => {
    const hex = hexes.at(place) as number;
    const { x, y } = sides.at(place) ?? centre(hex);
    const runsAcross = Math.abs(x - centre(hex).x) > RADIUS / 2;
    if (runsAcross && [1, grid.columns].includes(columnOf(hex)))
      return { x: columnOf(hex) > 1 ? grid.width + RADIUS : -RADIUS, y };
    if ([1, grid.rows].includes(rowOf(hex))) return { x, y: rowOf(hex) > 1 ? grid.height + RADIUS : -RADIUS };
    return centre(hex);
  };
  return [end(0), ...sides, end(-1)];
}

export function flowing(points: Point[]) {
  const bends = points
    .slice(1, -1)
    .map((point, place) => `Q${written(point)} ${written(between(point, points[place + 2] as Point))}`);
  return `M${written(points[0] as Point)}${bends.join("")}L${written(points.at(-1) as Point)}`;
}

/** Points every few units along a course, for keeping trees and roofs off it. */
export function dotted(points: Point[]): Point[] {
  return points.slice(1).flatMap((end, place) => {
    const start = points[place] as Point;
    const count = Math.ceil(apart(start, end) / 6);
    return Array.from({ length: count }, (_, step) => between(start, end, step / count));
  });
}
