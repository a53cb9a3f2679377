/** Putting words on the board where they hide least. */
import type { Point } from "../../board/Viewport";
import { along, boundsOf, lengthOf, shifted } from "./plane";

export type Box = ReturnType<typeof boundsOf>;
const GAP = 5;
const LINE_STEP = 14;

export const around = (point: Point, x: number, y = x) => boundsOf([shifted(point, -x, -y), shifted(point, x, y)]);

/** Small boxes that cover a line. */
export const boxesAlong = (points: Point[]) =>
  Array.from({ length: lengthOf(points) / LINE_STEP }, (_, step) =>
    around(along(points, step * LINE_STEP), LINE_STEP / 2),
  );

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** The room left on a table. Sizes are in pixels, and everything else in board units. */
export class Room {
  constructor(
    private readonly table: Point,
    private readonly zoom: number,
    private readonly taken: Box[],
  ) {}

  /** Above, below or beside a box. */
  beside(box: Box, size: Point, prefersBelow: boolean): Point {
    const { x, y } = this.half(size);
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const upright = [box.top - GAP - y, box.bottom + GAP + y].map((level) => ({ x: middle.x, y: level }));
    const aside = [box.right + GAP + x, box.left - GAP - x].map((across) => ({ x: across, y: middle.y }));
    const places = [...(prefersBelow ? upright.reverse() : upright), ...aside].map((place) => ({
      x: Math.min(Math.max(place.x, x), this.table.x - x),
      y: Math.min(Math.max(place.y, y), this.table.y - y),
    }));
    return this.take(places.sort((a, b) => this.hides(a, size) - this.hides(b, size))[0] as Point, size);
  }

  /** The first of some places that is wholly clear, if any is. */
  clear(places: Point[], size: Point): Point | undefined {
    const { x, y } = this.half(size);
    const fits = (place: Point) =>
      place.x >= x && place.y >= y && place.x <= this.table.x - x && place.y <= this.table.y - y;
    const found = places.find((place) => fits(place) && !this.hides(place, size));
    return found && this.take(found, size);
  }

  take(place: Point, size: Point): Point {
    const { x, y } = this.half(size);
    this.taken.push(around(place, x, y));
    return place;
  }

  private half = ({ x, y }: Point) => ({ x: x / this.zoom / 2, y: y / this.zoom / 2 });

  private hides(place: Point, size: Point) {
    const { x, y } = this.half(size);
    const box = around(place, x, y);
    return this.taken.reduce((sum, other) => sum + overlap(box, other), 0);
  }
}
