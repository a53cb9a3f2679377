/** The printed map, drawn from its terrain letters. */
import { useMemo } from "preact/hooks";
import { type Grid, SQUARE } from "./grid";

const SYMBOLS: Record<string, string[]> = {
  r: ["rough"],
  w: ["woods"],
  t: ["teleporter"],
  j: ["junkyard"],
  J: ["rough", "junkyard"],
};
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The same scatter on every drawing. */
const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function Terrain({ grid }: { grid: Grid }) {
  return useMemo(() => draw(grid), [grid]);
}

function draw(grid: Grid) {
  const having = (letters: string) => grid.squares.filter((square) => letters.includes(grid.letter(square) ?? " "));
  const [hills, ponds, roads] = [having("hW"), having("p"), roadPath(grid, having("="))];
  const lines = [
    ...grid.map.columns.map((_, x) => `M${x * SQUARE} 0V${grid.height}`),
    ...grid.map.rows.map((_, y) => `M0 ${y * SQUARE}H${grid.width}`),
  ];
  const seams = grid.map.columns.map((name, x) => (x && name.endsWith("A") ? `M${x * SQUARE} 0V${grid.height}` : ""));
  return (
    <svg class="terrain" width={grid.width} height={grid.height} aria-hidden="true">
      <rect width={grid.width} height={grid.height} fill="var(--ground)" />
      <Meadow grid={grid} />
      <Blob grid={grid} squares={hills} inset={3} fill="var(--level-1)" edge="var(--contour)" />
      <Blob grid={grid} squares={hills} inset={17} fill="var(--level-2)" edge="#b3955f" />
      <path d={roads} class="road" stroke="var(--road-edge)" stroke-width="37" />
      <path d={roads} class="road" stroke="var(--road)" stroke-width="34" />
      <path d={roads} fill="none" stroke="#b9ad8a" stroke-width="1.6" stroke-dasharray="9 8" />
      <Blob grid={grid} squares={ponds} inset={6} fill="var(--water)" edge="var(--water-edge)" />
      {ponds.map((n) => (
        <path key={n} transform={grid.at(n)} d="M18 28q5-4 10 0t10 0M30 42q5-4 10 0t10 0" class="ripple" />
      ))}
      {grid.squares.flatMap((n) =>
        (SYMBOLS[grid.letter(n) ?? ""] ?? []).map((symbol) => (
          <use
            key={`${n}${symbol}`}
            href={`#terrain-${symbol}`}
            transform={grid.at(n)}
            width={SQUARE}
            height={SQUARE}
          />
        )),
      )}
      {having("W").map((n) => (
        <use key={n} href="#terrain-woods" class="hill-woods" transform={grid.at(n)} width={SQUARE} height={SQUARE} />
      ))}
      <path d={grid.area(having("b"))} fill="#cfc8b2" />
      <path d={lines.join("")} stroke="var(--grid)" opacity=".3" />
      <path d={seams.join("")} stroke="var(--grid)" stroke-width="2" opacity=".45" />
      {buildings(grid, having("b"))}
      <path d={grid.map.red_borders.map((border) => grid.side(border)).join("")} class="red-border" />
      {grid.map.walls.map(({ square, edge }) => (
        <use
          key={`${square}${edge}`}
          href="#terrain-wall"
          width={SQUARE}
          height="8"
          transform={`${grid.at(square)} ${edge === "east" ? "translate(64 0) matrix(0 1 1 0 0 0)" : "translate(0 64)"}`}
        />
      ))}
    </svg>
  );
}

function Meadow({ grid }: { grid: Grid }) {
  const spot = (n: number) => ({ x: scatter(n + 0.1) * grid.width, y: scatter(n + 0.7) * grid.height });
  const tufts = grid.squares.map((n) => `M${spot(n + 500).x} ${spot(n + 500).y}l-2-3m4 3v-4.5m2 4.5l2-3`);
  return (
    <>
      {grid.squares.slice(0, grid.squares.length / 4).map((n) => (
        <ellipse
          key={n}
          transform={`translate(${spot(n).x} ${spot(n).y}) rotate(${scatter(n + 0.3) * 180})`}
          rx={45 + scatter(n + 0.4) * 70}
          ry={30 + scatter(n + 0.5) * 30}
          fill={n % 2 ? "#c3cb98" : "#e9e2bf"}
          opacity=".3"
        />
      ))}
      <path d={tufts.join("")} fill="none" stroke="#87905a" opacity=".42" />
    </>
  );
}

/** Squares that touch, drawn as one rounded shape: thick round strokes between their centres, outline first. */
function Blob(props: { grid: Grid; squares: number[]; inset: number; fill: string; edge: string }) {
  const { grid, squares, inset, fill, edge } = props;
  const core = 8;
  const has = (n: number, dx: number, dy: number) =>
    grid.letter(n, dx, dy) && squares.includes(grid.shifted(n, dx, dy));
  const d = squares.map((n) => {
    const { x, y } = grid.centre(n);
    const box = (dx: number, dy: number) =>
      `M${x - core} ${y - core}h${2 * core + dx * SQUARE}v${2 * core + dy * SQUARE}H${x - core}z`;
    const [east, south] = [has(n, 1, 0), has(n, 0, 1)];
    return east && south && has(n, 1, 1) ? box(1, 1) : box(east ? 1 : 0, 0) + box(0, south ? 1 : 0);
  });
  const width = SQUARE - 2 * (inset + core);
  return (
    <g stroke-linejoin="round">
      <path d={d.join("")} fill={edge} stroke={edge} stroke-width={width} />
      <path d={d.join("")} fill={fill} stroke={fill} stroke-width={width - 3} />
    </g>
  );
}

function roadPath(grid: Grid, roads: number[]): string {
  return roads
    .flatMap((n) =>
      SIDES.map(([dx, dy]) => {
        const runsOff = grid.letter(n, dx, dy) === undefined && grid.letter(n, -dx, -dy) === "=";
        const reach = grid.letter(n, dx, dy) === "=" || runsOff ? SQUARE / 2 : 0;
        return `M${grid.centre(n).x} ${grid.centre(n).y}l${dx * reach} ${dy * reach}`;
      }),
    )
    .join("");
}

/** Cover the building squares with the largest rectangles that fit, a roof for each. */
function buildings(grid: Grid, squares: number[]) {
  const bare = new Set(squares);
  const isBare = (n: number, dx: number, dy: number) => grid.letter(n, dx, dy) && bare.has(grid.shifted(n, dx, dy));
  return squares.map((n) => {
    if (!bare.has(n)) return null;
    let [across, down] = [1, 1];
    while (isBare(n, across, 0)) across++;
    while (Array.from({ length: across }).every((_, dx) => isBare(n, dx, down))) down++;
    for (let i = 0; i < across * down; i++) bare.delete(grid.shifted(n, i % across, Math.floor(i / across)));
    const [symbol, wide, high] =
      across * down === 1 ? ["house", 1, 1] : Math.min(across, down) === 1 ? ["house-long", 2, 1] : ["warehouse", 2, 3];
    const turned = wide !== high && wide > high !== across > down;
    const fit = turned ? `matrix(0 ${down / wide} ${across / high} 0 0 0)` : `scale(${across / wide} ${down / high})`;
    return (
      <use
        key={n}
        href={`#terrain-${symbol}`}
        width={wide * SQUARE}
        height={high * SQUARE}
        transform={`${grid.at(n)} ${fit}`}
      />
    );
  });
}
