/** Where squares are drawn. */
import type { Point } from "../../board/Viewport";
import type { Map as BoardMap, Border } from "./schema";

export const SQUARE = 68;
export const CORNERS: Record<string, Point> = {
  ne: { x: 1, y: -1 },
  se: { x: 1, y: 1 },
  sw: { x: -1, y: 1 },
  nw: { x: -1, y: -1 },
};

export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  readonly squares: number[];

  constructor(readonly map: BoardMap) {
    this.columns = map.columns.length;
    this.rows = map.rows.length;
    this.width = this.columns * SQUARE;
    this.height = this.rows * SQUARE;
    this.squares = Array.from({ length: this.columns * this.rows }, (_, square) => square);
  }

  column = (square: number) => square % this.columns;
  row = (square: number) => Math.floor(square / this.columns);
  name = (square: number) => `${this.map.columns[this.column(square)]}${this.row(square) + 1}`;
  corner = (square: number): Point => ({ x: this.column(square) * SQUARE, y: this.row(square) * SQUARE });
  centre = (square: number): Point => ({
    x: this.corner(square).x + SQUARE / 2,
    y: this.corner(square).y + SQUARE / 2,
  });
  at = (square: number) => `translate(${this.corner(square).x} ${this.corner(square).y})`;

  /** The terrain letter of a square or one beside it; undefined off the map. */
  letter(square: number, dx = 0, dy = 0) {
    return this.map.rows[this.row(square) + dy]?.[this.column(square) + dx];
  }

  shifted(square: number, dx: number, dy: number) {
    return this.letter(square, dx, dy) === undefined ? square : square + dx + dy * this.columns;
  }

  /** A path that fills these squares. */
  area(squares: number[], inset = 0) {
    const side = SQUARE - 2 * inset;
    return squares
      .map((n) => `M${this.corner(n).x + inset} ${this.corner(n).y + inset}h${side}v${side}h${-side}z`)
      .join("");
  }

  side({ square, edge }: Border) {
    const { x, y } = this.corner(square);
    const line = edge === "north" || edge === "south" ? "h" : "v";
    return `M${edge === "east" ? x + SQUARE : x} ${edge === "south" ? y + SQUARE : y}${line}${SQUARE}`;
  }

  sideToward(square: number, neighbour: number) {
    const edge = ({ 1: "east", [-1]: "west", [this.columns]: "south" } as const)[neighbour - square] ?? "north";
    return this.side({ square, edge });
  }
}
