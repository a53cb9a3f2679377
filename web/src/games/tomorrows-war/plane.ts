/** Plane geometry for drawing. It decides no rule. */
import type { Point } from "../../board/Viewport";

/** Board units to the inch. */
export const INCH = 32;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
export const shifted = (point: Point, x: number, y: number): Point => ({ x: point.x + x, y: point.y + y });
/** Degrees clockwise from north. */
export const bearing = (from: Point, to: Point) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
export const towards = (from: Point, degrees: number, length: number) =>
  shifted(from, Math.sin((degrees * Math.PI) / 180) * length, -Math.cos((degrees * Math.PI) / 180) * length);

export const centreOf = (points: Point[]): Point => ({
  x: points.reduce((sum, point) => sum + point.x, 0) / points.length,
  y: points.reduce((sum, point) => sum + point.y, 0) / points.length,
});

export function boundsOf(points: Point[]) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export const legsOf = (points: Point[]) =>
  points.slice(1).map((point, place): [Point, Point] => [points[place] as Point, point]);
export const edgesOf = (outline: Point[]) => legsOf([...outline, ...outline.slice(0, 1)]);
export const lengthOf = (points: Point[]) => legsOf(points).reduce((sum, [a, b]) => sum + distance(a, b), 0);

/** The point so far along a line. */
export function along(points: Point[], length: number): Point {
  let left = length;
  for (const [a, b] of legsOf(points)) {
    if (left < distance(a, b)) return between(a, b, left / distance(a, b));
    left -= distance(a, b);
  }
  return points.at(-1) as Point;
}

export function isInside(point: Point, outline: Point[]): boolean {
  const crosses = ([a, b]: [Point, Point]) =>
    a.y > point.y !== b.y > point.y && point.x < a.x + ((point.y - a.y) / (b.y - a.y)) * (b.x - a.x);
  return edgesOf(outline).filter(crosses).length % 2 === 1;
}

/** How far a point is from the nearest edge. */
export function clearance(point: Point, outline: Point[]): number {
  const gap = ([a, b]: [Point, Point]) => {
    const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
    return distance(point, between(a, b, Math.min(Math.max(share, 0), 1)));
  };
  return Math.min(...edgesOf(outline).map(gap));
}

export const line = (points: Point[]) =>
  points.map(({ x, y }, place) => `${place ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
export const ring = (points: Point[]) => `${line(points)}Z`;
export const at = ({ x, y }: Point) => `translate(${x} ${y})`;

/** The same scatter on every drawing, from 0 to 1. */
export const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Points strewn over a shape, about `spacing` apart and no nearer its edge than `margin`. */
export function strew(outline: Point[], spacing: number, margin: number): (Point & { luck: number })[] {
  const { left, top, right, bottom } = boundsOf(outline);
  const points = [];
  for (let y = top + margin, row = 0; y < bottom; y += spacing * 0.87, row++) {
    for (let x = left + margin + ((row % 2) * spacing) / 2; x < right; x += spacing) {
      const seed = x * 0.37 + y * 1.71;
      const point = shifted(
        { x, y },
        (scatter(seed) - 0.5) * spacing * 0.55,
        (scatter(seed + 1) - 0.5) * spacing * 0.55,
      );
      if (isInside(point, outline) && clearance(point, outline) >= margin)
        points.push({ ...point, luck: scatter(seed + 2) });
    }
  }
  return points;
}
