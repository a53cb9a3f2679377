/** Where hexes lie on the drawing. A hex is its printed number; even columns sit half a hex lower. */
import type { Point } from "../../../board/Viewport";
import { upTo } from "../../../frame/words";

export const NOWHERE = 0;
export const RADIUS = 28;
export const ACROSS = RADIUS * Math.sqrt(3);
const COLUMN = 1.5 * RADIUS;
/** Facings run clockwise from north. */
export const FACINGS = [0, 1, 2, 3, 4, 5];
export const COMPASS = ["North", "North-east", "South-east", "South", "South-west", "North-west"];

export const toward = (from: Point, degrees: number, length: number): Point => ({
  x: from.x + length * Math.sin((degrees * Math.PI) / 180),
  y: from.y - length * Math.cos((degrees * Math.PI) / 180),
});
export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const written = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
export const at = (point: Point) => `translate(${written(point)})`;
export const hexagon = (point: Point, radius = RADIUS) =>
  `M${FACINGS.map((facing) => written(toward(point, facing * 60 - 30, radius))).join("L")}Z`;

export const columnOf = (hex: number) => Math.floor(hex / 100);
export const rowOf = (hex: number) => hex % 100;
export const hexName = (hex: number) => `${hex}`.padStart(4, "0");
const middle = (column: number, row: number): Point => ({
  x: RADIUS + (column - 1) * COLUMN,
  y: (row - (column % 2 ? 0.5 : 0)) * ACROSS,
});
export const centre = (hex: number) => middle(columnOf(hex), rowOf(hex));
export const area = (hexes: number[], radius = RADIUS) => hexes.map((hex) => hexagon(centre(hex), radius)).join("");

export class Grid {
  readonly hexes: number[];
  readonly width: number;
  readonly height: number;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.hexes = upTo(columns).flatMap((column) => upTo(rows).map((row) => column * 100 + row));
    this.width = columns * COLUMN + RADIUS / 2;
    this.height = (rows + 0.5) * ACROSS;
  }

  hex(column: number, row: number): number | undefined {
    return column >= 1 && column <= this.columns && row >= 1 && row <= this.rows ? column * 100 + row : undefined;
  }

  /** The hex that holds a point, if it is on the map. */
  under(point: Point): number | undefined {
    const left = Math.floor((point.x - RADIUS) / COLUMN) + 1;
    const [nearest] = [left, left + 1]
      .map((column) => {
        const row = Math.round((point.y - middle(column, 0).y) / ACROSS);
        return { column, row, far: apart(point, middle(column, row)) };
      })
      .sort((a, b) => a.far - b.far);
    return nearest && this.hex(nearest.column, nearest.row);
  }

  neighbour(hex: number, facing: number) {
    return this.under(toward(centre(hex), facing * 60, ACROSS));
  }

  shifted(hex: number, columns: number, rows: number) {
    return this.hex(columnOf(hex) + columns, rowOf(hex) + rows) ?? hex;
  }

  /** The hexsides round a set of hexes, as closed loops of corners. */
  loops(hexes: Iterable<number>): Point[][] {
    const inside = new Set(hexes);
    const key = ({ x, y }: Point) => `${Math.round(x / (RADIUS / 2))} ${Math.round(y / (ACROSS / 2))}`;
    const next = new Map<string, Point>();
    for (const hex of inside) {
      const corner = (facing: number) => toward(centre(hex), facing * 60 - 30, RADIUS);
      for (const facing of FACINGS)
        if (!inside.has(this.neighbour(hex, facing) ?? NOWHERE)) next.set(key(corner(facing)), corner(facing + 1));
    }
    const loops = [];
    for (const start of next.keys()) {
      const loop = [];
      for (let from = start, to = next.get(from); to; from = key(to), to = next.get(from)) {
        next.delete(from);
        loop.push(to);
      }
      loops.push(loop);
    }
    return loops;
  }

  outline(hexes: Iterable<number>) {
    return this.loops(hexes)
      .map((loop) => `M${loop.map(written).join("L")}Z`)
      .join("");
  }
}
