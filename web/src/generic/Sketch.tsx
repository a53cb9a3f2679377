/** A game's board as text, on paper. */
import type { GenericView, Picture } from "../api/schema";
import { letterOf } from "../frame/Icon";

// The cell of a 40 px monospaced letter.
const COLUMN = 24;
const ROW = 50;
const BORDER = 32;

/** Empty for a game that has a view of its own. */
export const genericView = (view: unknown): Partial<GenericView> =>
  view instanceof Object && "sketch" in view ? (view as GenericView) : {};

export function sizeOf(sketch: string) {
  const lines = sketch.split("\n");
  const columns = Math.max(...lines.map((line) => [...line].length));
  return { width: columns * COLUMN + 2 * BORDER, height: lines.length * ROW + 2 * BORDER };
}

/** Rules of `+`, `-` and `|` are drawn as lines, and a side's name wears its colour. */
export function Sketch({ sketch, sides }: { sketch: string; sides: Record<string, string> }) {
  const lines = sketch.split("\n");
  const grid = lines.map((line) => [...line]);
  const x = (column: number) => BORDER + (column + 0.5) * COLUMN;
  const y = (row: number) => BORDER + (row + 0.5) * ROW;
  const walls = grid.flatMap((letters, row) =>
    letters.flatMap((letter, column) => [
      /^(\+-|--|-\+)$/.test(letter + letters[column + 1]) ? `M${x(column)} ${y(row)}h${COLUMN}` : "",
      /^(\+\||\|\||\|\+)$/.test(letter + grid[row + 1]?.[column]) ? `M${x(column)} ${y(row)}v${ROW}` : "",
    ]),
  );
  const isWall = (row: number, column: number) =>
    grid[row]?.[column] === "|" && [row - 1, row + 1].some((near) => /[+|]/.test(grid[near]?.[column] ?? ""));
  const words = grid.flatMap((letters, row) => {
    const bare = letters.map((letter, column) => (isWall(row, column) ? " " : letter)).join("");
    const line = bare.replace(/[+-]{2,}/g, (rule) => (/^\++$/.test(rule) ? rule : " ".repeat(rule.length)));
    return [...line.matchAll(/\S+/g)].map(({ 0: word, index }) => {
      const column = [...line.slice(0, index)].length;
      const side = Object.keys(sides).find((id) => sides[id] === word);
      const { length } = [...word];
      return (
        <g key={`${row} ${column}`} class={side && `side-${letterOf(sides, side)}`}>
          {side && <rect x={x(column - 1)} y={y(row) - 24} width={(length + 1) * COLUMN} height={48} rx={8} />}
          <text x={[...word].map((_, place) => x(column + place)).join(" ")} y={y(row)}>
            {word}
          </text>
        </g>
      );
    });
  });
  return (
    <g class="sketch">
      <rect {...sizeOf(sketch)} rx={12} />
      <path d={walls.join("")} />
      {words}
    </g>
  );
}

export function Thumbnail({ picture }: { picture: Picture }) {
  const { sketch } = genericView(picture.view);
  if (!sketch) return null;
  const { width, height } = sizeOf(sketch);
  return (
    <svg
      class="on-paper"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`The map of ${picture.scenario.title}`}
    >
      <Sketch sketch={sketch} sides={picture.scenario.sides} />
    </svg>
  );
}
