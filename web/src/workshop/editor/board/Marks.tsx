/** Small drawings that the games' adapters share. */
import { upTo } from "../../../frame/words";
import { type Cells, cellAt } from "../cells";

/** The letters and numbers by which a map's squares are named. */
export function Coordinates({ cells }: { cells: Cells }) {
  return (
    <g class="board-labels" font-size={cells.columns > 16 ? 19 : 14}>
      {upTo(cells.columns).map((column) => (
        <text key={column} x={cells.centre(cellAt(column, 1)).x} y="-10">
          {cells.name(cellAt(column, 1)).slice(0, -1)}
        </text>
      ))}
      {upTo(cells.rows).map((row) => (
        <text key={row} x="-18" y={cells.centre(cellAt(1, row)).y + 5}>
          {row}
        </text>
      ))}
    </g>
  );
}

/** On a counter that stands for several. */
export function Count({ count = 1, offset }: { count?: number; offset: number }) {
  return count > 1 ? (
    <g class="ed-count" transform={`translate(${offset} ${offset})`}>
      <circle r="10" />
      <text y="4">×{count}</text>
    </g>
  ) : null;
}
