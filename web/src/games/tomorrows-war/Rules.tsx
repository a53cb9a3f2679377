import { upTo } from "../../frame/words";
import { INCH } from "./plane";

const RULED_EVERY = 6;

/** Inches along two edges. */
export function Rules({ width, height }: { width: number; height: number }) {
  const marks = (length: number) => upTo(Math.ceil(length / INCH / RULED_EVERY) - 1).map((n) => n * RULED_EVERY);
  return (
    <g class="board-labels" font-size={Math.min(Math.max(width / 64, 12), 18)}>
      {marks(width).map((inch) => (
        <text key={inch} x={inch * INCH} y="-6">
          {inch}″
        </text>
      ))}
      {marks(height).map((inch) => (
        <text key={inch} x="-17" y={inch * INCH + 4}>
          {inch}″
        </text>
      ))}
    </g>
  );
}
