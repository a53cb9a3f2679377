/** Where the floor plan's squares, walls and doors are drawn. */
import type { Point } from "../../board/Viewport";
import type { Layout, Room } from "./schema";

export const SQUARE = 56;
export const NOWHERE = -1;
/** Two squares side by side, and so the edge between them. */
export type Edge = number[];

export interface Box extends Point {
  width: number;
  height: number;
}

/** A stretch of wall, door or opening: its middle, its length, and whether it runs north to south. */
interface Span extends Point {
  length: number;
  isUpright: boolean;
}

export const SIDES: Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const boxOf = (room: Room): Box => ({
  x: room.x * SQUARE,
  y: room.y * SQUARE,
  width: room.width * SQUARE,
  height: room.height * SQUARE,
});

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;
export const mean = (points: Point[]): Point => ({
  x: points.reduce((sum, point) => sum + point.x, 0) / points.length,
  y: points.reduce((sum, point) => sum + point.y, 0) / points.length,
});

export class Grid {
  readonly width: number;
  readonly height: number;
  /** Every square that has a floor. */
  readonly squares: number[];
  private readonly rooms = new Map<number, number>();
  private readonly gaps = new Set<string>();

  constructor(readonly floor: Layout) {
    this.width = floor.columns * SQUARE;
    this.height = floor.rows * SQUARE;
    floor.rooms.forEach((room, number) => {
      for (let y = room.y; y < room.y + room.height; y++)
        for (let x = room.x; x < room.x + room.width; x++) this.rooms.set(y * floor.columns + x, number);
    });
    this.squares = [...this.rooms.keys()].sort((a, b) => a - b);
    for (const [a, b] of [...floor.openings, ...floor.doors.flatMap((door) => door.edges)])
      this.gaps.add(`${a} ${b}`).add(`${b} ${a}`);
  }

  column = (square: number) => square % this.floor.columns;
  row = (square: number) => Math.floor(square / this.floor.columns);
  corner = (square: number): Point => ({ x: this.column(square) * SQUARE, y: this.row(square) * SQUARE });
  centre = (square: number): Point => ({
    x: (this.column(square) + 0.5) * SQUARE,
    y: (this.row(square) + 0.5) * SQUARE,
  });
  letter = (square: number) => String.fromCharCode("A".charCodeAt(0) + this.column(square));
  roomOf = (square: number) => this.rooms.get(square) ?? NOWHERE;
  squaresOf = (room: number) => this.squares.filter((square) => this.roomOf(square) === room);

  beside(square: number, { x, y }: Point) {
    const [column, row] = [this.column(square) + x, this.row(square) + y];
    const isInside = column >= 0 && row >= 0 && column < this.floor.columns && row < this.floor.rows;
    return isInside ? row * this.floor.columns + column : NOWHERE;
  }

  /** The next square with a floor in that direction, or else this one. */
  onward(square: number, way: Point) {
    let next = this.beside(square, way);
    while (next !== NOWHERE && this.roomOf(next) === NOWHERE) next = this.beside(next, way);
    return next === NOWHERE ? square : next;
  }

  hasGap = (square: number, way: Point) => this.gaps.has(`${square} ${this.beside(square, way)}`);

  hasWall(square: number, way: Point) {
    return this.roomOf(this.beside(square, way)) !== this.roomOf(square) && !this.hasGap(square, way);
  }

  span(edges: Edge[]): Span {
    const [a = 0, b = 0] = edges[0] ?? [];
    return {
      ...mean(edges.flat().map(this.centre)),
      length: edges.length * SQUARE,
      isUpright: this.row(a) === this.row(b),
    };
  }

  /** A path along those sides of the squares that pass the test, drawn `inset` within them. */
  sides(squares: number[], passes: (square: number, way: Point) => boolean, inset = 0) {
    const half = SQUARE / 2;
    const side = (square: number, way: Point) => {
      const { x, y } = this.centre(square);
      const [before, after] = [-1, 1].map((sign) => {
        const isCorner = passes(square, { x: Math.abs(way.y) * sign, y: Math.abs(way.x) * sign });
        return isCorner ? half - inset : half;
      }) as [number, number];
      return way.x
        ? `M${x + way.x * (half - inset)} ${y - before}v${before + after}`
        : `M${x - before} ${y + way.y * (half - inset)}h${before + after}`;
    };
    return squares.flatMap((square) => SIDES.map((way) => (passes(square, way) ? side(square, way) : ""))).join("");
  }

  outline(squares: number[], inset = 0) {
    const within = new Set(squares);
    return this.sides(squares, (square, way) => !within.has(this.beside(square, way)), inset);
  }

  fill(squares: number[]) {
    return squares
      .map((square) => `M${this.corner(square).x} ${this.corner(square).y}h${SQUARE}v${SQUARE}h${-SQUARE}z`)
      .join("");
  }

  line = (squares: number[]) => squares.map((square) => `${this.centre(square).x},${this.centre(square).y}`).join(" ");
}
