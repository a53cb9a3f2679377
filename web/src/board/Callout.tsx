import type { Point } from "./Viewport";

const LETTER_WIDTH = 6.6;

/** A dark label on the board, centred on a point and kept within the board's width. */
export function Callout({
  at,
  lead,
  text,
  boardWidth,
}: {
  at: Point;
  lead?: string;
  text: string;
  boardWidth: number;
}) {
  const width = Math.max((lead?.length ?? 0) * LETTER_WIDTH * 1.3, text.length * LETTER_WIDTH) + 20;
  const height = lead ? 48 : 24;
  const x = Math.min(Math.max(at.x, width / 2), boardWidth - width / 2);
  return (
    <g class="callout" transform={`translate(${x} ${at.y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="6" />
      {lead && (
        <text y="-3" class="lead">
          {lead}
        </text>
      )}
      <text y={lead ? 15 : 5}>{text}</text>
    </g>
  );
}
