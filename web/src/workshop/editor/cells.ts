/** Tools for maps of squares or hexes. A cell is its column × 100 + its row, both counted from 1. */
import type { Point } from "../../board/Viewport";
import { upTo } from "../../frame/words";
import type { Thing, Tool } from "./adapter";
import { clamp, type Loose, listAt, type Path, setAt, valueAt } from "./data";

export const cellAt = (column: number, row: number) => column * 100 + row;
export const columnOf = (cell: number) => Math.floor(cell / 100);
export const rowOf = (cell: number) => cell % 100;

/** One draft's map. */
export interface Cells {
  columns: number;
  rows: number;
  /** The nearest that is on the map. */
  under(point: Point): number;
  centre(cell: number): Point;
  /** An SVG path round them. */
  outline(cells: number[]): string;
  name(cell: number): string;
  /** Those on the map, of the cells that a file names. */
  read(parts: string[]): number[];
  /** What stands between two corners in a rectangle's name. Without it, each cell is named. */
  dash?: string;
}

const from = (a: number, b: number) => upTo(Math.abs(a - b) + 1).map((step) => Math.min(a, b) + step - 1);

export const box = (a: number, b: number) =>
  from(columnOf(a), columnOf(b)).flatMap((column) => from(rowOf(a), rowOf(b)).map((row) => cellAt(column, row)));

/** Cells as a file names them: in few rectangles. */
export function written({ name, dash }: Pick<Cells, "name" | "dash">, cells: Iterable<number>): string[] {
  if (!dash) return [...cells].map(name);
  const left = new Set([...cells].sort((a, b) => a - b));
  const parts = [];
  for (const first of left) {
    let last = first;
    while (left.has(last + 1)) last++;
    while (box(first, last + 100).every((cell) => left.has(cell))) last += 100;
    for (const cell of box(first, last)) left.delete(cell);
    parts.push(first === last ? name(first) : name(first) + dash + name(last));
  }
  return parts;
}

export const EDGE_NAMES = ["north", "east", "south", "west"] as const;
export type Edge = (typeof EDGE_NAMES)[number];

/** The side of a rectangle at the origin that a point is nearest to. */
export function nearestEdge({ x, y }: Point, width: number, height: number): Edge {
  const gaps = [y, width - x, height - y, x];
  return EDGE_NAMES[gaps.indexOf(Math.min(...gaps))] as Edge;
}

export function edgeCells({ columns, rows }: Cells, edge: Edge) {
  const [first, last] = [cellAt(1, 1), cellAt(columns, rows)];
  return box(
    edge === "east" ? cellAt(columns, 1) : edge === "south" ? cellAt(1, rows) : first,
    edge === "west" ? cellAt(1, rows) : edge === "north" ? cellAt(columns, 1) : last,
  );
}

/** The part of `Cells` that all maps of squares share. */
export function squares(columns: number, rows: number, size: number) {
  const corner = (cell: number) => ({ x: (columnOf(cell) - 1) * size, y: (rowOf(cell) - 1) * size });
  const under = ({ x, y }: Point) =>
    cellAt(clamp(Math.floor(x / size) + 1, 1, columns), clamp(Math.floor(y / size) + 1, 1, rows));
  const ways = { north: -1, east: 100, south: 1, west: -100 };
  const ends = (cell: number, edge: Edge): [string, string] => {
    const { x, y } = corner(cell);
    const round = [`${x} ${y}`, `${x + size} ${y}`, `${x + size} ${y + size}`, `${x} ${y + size}`];
    const place = EDGE_NAMES.indexOf(edge);
    return [round[place], round[(place + 1) % 4]] as [string, string];
  };
  return {
    columns,
    rows,
    under,
    centre: (cell: number) => ({ x: corner(cell).x + size / 2, y: corner(cell).y + size / 2 }),
    beyond: (cell: number, edge: Edge) => cell + ways[edge],
    side: (cell: number, edge: Edge) => `M${ends(cell, edge).join("L")}`,
    /** The side of a square that a point is nearest to, as an east or south one where it can be. */
    sideUnder(point: Point): [number, Edge] {
      const cell = under(point);
      const edge = nearestEdge({ x: point.x - corner(cell).x, y: point.y - corner(cell).y }, size, size);
      if (edge === "north" && rowOf(cell) > 1) return [cell - 1, "south"];
      return edge === "west" && columnOf(cell) > 1 ? [cell - 100, "east"] : [cell, edge];
    },
    /** The squares whose same side continues this one's, as far as a point. */
    along(cell: number, edge: Edge, point: Point) {
      const isUpright = edge === "east" || edge === "west";
      return box(
        cell,
        isUpright ? cellAt(columnOf(cell), rowOf(under(point))) : cellAt(columnOf(under(point)), rowOf(cell)),
      );
    },
    outline(cells: number[]) {
      const inside = new Set(cells);
      const sides = [...inside].flatMap((cell) =>
        EDGE_NAMES.filter((edge) => !inside.has(cell + ways[edge])).map((edge) => ends(cell, edge)),
      );
      const onward = new Map<string, typeof sides>();
      for (const side of sides) onward.set(side[0], [...(onward.get(side[0]) ?? []), side]);
      let path = "";
      for (const [first, untaken] of onward) {
        if (untaken.length) path += `M${first}`;
        for (let side = untaken.pop(); side; side = onward.get(side[1])?.pop()) path += `L${side[1]}`;
      }
      return path;
    },
  };
}

/** A condition's area, and those of its goal's other conditions that count the same in the same place. */
function withTwins(draft: unknown, path: Path): Path[] {
  if (path.at(-4) !== "if") return [path];
  const conditions = path.slice(0, -3);
  const where = ({ count, area = [] }: Loose) => `${count} ${area}`;
  return listAt(draft, conditions).flatMap(({ of }, number) =>
    where(of) === where(valueAt(draft, path.slice(0, -1))) ? [[...conditions, number, "of", "area"]] : [],
  );
}

/** The tools that mark a field of the draft. `what` is the word for a cell. */
export function markers<D>(cellsOf: (draft: D) => Cells, what: string) {
  const dragged = (draft: D, points: Point[]) => points.map(cellsOf(draft).under) as [number, number];
  return {
    /** The cells that a drag covers, as a file names them. */
    boxed: (draft: D, points: Point[]) => written(cellsOf(draft), box(...dragged(draft, points))),
    one: (path: Path): Tool<D> => ({
      name: "",
      hint: `Click a ${what}.`,
      gesture: "place",
      isOnce: true,
      apply: (draft, points) => setAt(draft, path, cellsOf(draft).name(dragged(draft, points)[0])),
    }),
    many: (path: Path): Tool<D> => ({
      name: "",
      hint: `Click or drag to mark. Begin on a marked ${what} to unmark.`,
      gesture: "box",
      apply(draft, points) {
        const [cells, [first, last]] = [cellsOf(draft), dragged(draft, points)];
        const marked = new Set(cells.read(listAt(draft, path)));
        const isMarking = !marked.has(first);
        for (const cell of box(first, last)) marked[isMarking ? "add" : "delete"](cell);
        for (const each of withTwins(draft, path)) setAt(draft, each, written(cells, marked));
      },
    }),
    /** A thing on the one cell that `field` names. One that is off the map lies in the margin. */
    piece(draft: D, path: Path, field: Path, name: string, art?: Thing<D>["art"]): Thing<D> {
      const cells = cellsOf(draft);
      const [cell = cellAt(0, 1)] = cells.read([valueAt(draft, field)]);
      const move = (work: D, to: Point) => setAt(work, field, cells.name(cells.under(to)));
      return { path, name, art, at: cells.centre(cell), outline: cells.outline([cell]), move };
    },
    region(draft: D, path: Path, covered: number[], name: string, tone: string): Thing<D>[] {
      const cells = cellsOf(draft);
      const points = covered.map(cells.centre);
      const mean = (axis: "x" | "y") => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      const [x, y] = [mean("x"), mean("y")];
      const [at] = points.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
      return at ? [{ path, name, tone, at, outline: cells.outline(covered) }] : [];
    },
  };
}
