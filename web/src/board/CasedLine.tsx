import type { Point } from "./Viewport";

/** A line in an ink casing, so that it reads on any terrain. */
export function CasedLine({ points, tone }: { points: Point[]; tone: "accent" | "danger" | "paper" }) {
  const list = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <g class="inert">
      <polyline points={list} class="cased casing" />
      <polyline points={list} class={`cased ${tone}`} />
    </g>
  );
}
