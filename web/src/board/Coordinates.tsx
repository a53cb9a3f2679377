import { upTo } from "../frame/words";

interface Props {
  columns: string[];
  rows: number;
  /** The side of a square, and how far the labels stand from the board. */
  size: number;
  gap: number;
  fontSize?: number;
}

/** The letters and numbers by which the log names squares. */
export function Coordinates({ columns, rows, size, gap, fontSize }: Props) {
  return (
    <g class="board-labels inert" font-size={fontSize}>
      {columns.map((name, place) => (
        <text key={name} x={(place + 0.5) * size} y={-gap}>
          {name}
        </text>
      ))}
      {upTo(rows).map((row) => (
        <text key={row} x={-gap - 5} y={(row - 0.5) * size + 4}>
          {row}
        </text>
      ))}
    </g>
  );
}
