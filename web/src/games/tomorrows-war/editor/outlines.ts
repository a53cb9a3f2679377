/** Places and outlines in inches, and the tools and handles that change them. */
import type { Point } from "../../../board/Viewport";
import type { Thing, Tool } from "../../../workshop/editor/adapter";
import { clamp, type Path, setAt } from "../../../workshop/editor/data";
import { bearing, boundsOf, centreOf, INCH, ring, towards } from "../plane";
import type { Scenario } from "./schema";

export type Place = [number, number];

export const onBoard = ([x, y]: Place): Point => ({ x: x * INCH, y: y * INCH });

const LONGEST_SIDE = 96;

/** Within what can be drawn, whatever a file says. */
export const bounded = (place: Place) => place.map((inches) => clamp(inches, 0, LONGEST_SIDE)) as Place;

/** On the table, to the nearest of so many parts of an inch. */
export function onTable({ size }: Scenario, { x, y }: Point, parts = 4): Place {
  const inches = (length: number, most: number) => clamp(Math.round((length / INCH) * parts) / parts, 0, most);
  return [inches(x, size[0]), inches(y, size[1])];
}

export const disc = ({ x, y }: Point, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** With no corner twice running. */
export const cornersOf = (draft: Scenario, points: Point[], parts?: number) =>
  points.map((point) => onTable(draft, point, parts)).filter((each, n, all) => `${each}` !== `${all[n + 1]}`);

/** The outline of a band along a line, mitred at its bends. */
export function band(line: Point[], inches: number): Point[] {
  const side = (way: number) =>
    line.map((point, n) => {
      const [before, after] = [line[n - 1], line[n + 1]];
      const coming = before ? bearing(before, point) : bearing(point, after ?? point);
      const bend = after ? ((bearing(point, after) - coming + 540) % 360) - 180 : 0;
      const reach = (inches * INCH) / 2 / Math.max(Math.cos((bend * Math.PI) / 360), 0.4);
      return towards(point, coming + bend / 2 + way * 90, reach);
    });
  return [...side(-1), ...side(1).reverse()];
}

export const OUTLINE_HINT = "Drag a rectangle, or click each corner and then the first again.";

export const markOutline = (path: Path): Tool<Scenario> => ({
  name: "",
  hint: OUTLINE_HINT,
  gesture: "outline",
  isOnce: true,
  apply: (draft, points) => setAt(draft, path, cornersOf(draft, points)),
});

export const markPlace = (path: Path): Tool<Scenario> => ({
  name: "",
  hint: "Click the table.",
  gesture: "place",
  isOnce: true,
  apply: (draft, [point]) => point && setAt(draft, path, onTable(draft, point)),
});

/** A thing with the outline that lies in `field`. Dragged whole, it keeps its shape and stays on the table. */
export function polygon(path: Path, field: Path, places: Place[], name: string, tone?: string): Thing<Scenario>[] {
  if (!places.length) return [];
  const corners = places.map(onBoard);
  const { left, top, right, bottom } = boundsOf(corners);
  const move = (draft: Scenario, to: Point, from: Point) => {
    const shift = (length: number, least: number, most: number) =>
      clamp(Math.round((length / INCH) * 4) / 4, least, most);
    const east = shift(to.x - from.x, -left / INCH, draft.size[0] - right / INCH);
    const south = shift(to.y - from.y, -top / INCH, draft.size[1] - bottom / INCH);
    const moved = places.map(([x, y]) => onTable(draft, onBoard([x + east, y + south]), 100));
    setAt(draft, field, moved);
  };
  const moveCorner = (draft: Scenario, corner: number, to: Point) =>
    setAt(draft, [...field, corner], onTable(draft, to));
  return [{ path, name, tone, at: centreOf(corners), outline: ring(corners), corners, move, moveCorner }];
}

/** A thing at the place in its `at`. */
export function marker(
  path: Path,
  place: Place,
  name: string,
  radius: number,
  art: Thing<Scenario>["art"],
): Thing<Scenario> {
  const at = onBoard(place);
  const move = (draft: Scenario, to: Point, from: Point) =>
    setAt(draft, [...path, "at"], onTable(draft, { x: at.x + to.x - from.x, y: at.y + to.y - from.y }));
  return { path, name, at, art, outline: disc(at, radius), move };
}
