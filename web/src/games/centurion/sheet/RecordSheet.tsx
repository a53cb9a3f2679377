/** A vehicle's six armor grids and the components under them. It needs a design and a sheet, and no map. */
import type { ComponentChildren } from "preact";
import { capitalised, upTo } from "../../../frame/words";
import type { Box, Design, Scenery, RecordSheet as Whole } from "../schema";
import type { Section } from "../types";
import { blocksOf, captionOf } from "./blocks";
import "./sheet.css";

export const BOX = 13;
const GRID = 10 * BOX;
export const WIDTH = 4 * GRID + 9;
const HEADING = 22;
const COLUMN_NUMBERS = 15;
const COLUMNS = upTo(10);
const TIERS: [Section, number][][] = [
  [
    ["turret", 0],
    ["bottom", GRID + 20],
  ],
  (["stern", "left", "front", "right"] as const).map((section, place) => [section, place * (GRID + 3)]),
];

export type Marks = Pick<Whole, "gone" | "pending" | "doomed" | "lost" | "shield_factors">;

/** A template on the sheet: landing now, or as a preview. */
export interface Strike {
  /** A new key plays the landing again. */
  key: string;
  section: Section;
  /** 0 for row damage. */
  column: number;
  covered: Box[];
  marked: Box[];
  widowed: Box[];
  motion?: "lands" | "falls";
}

interface Props {
  design: Design;
  sheet: Marks;
  parts: Scenery["parts"];
  strike?: Strike;
  /** Every section shows its column numbers, as on paper. */
  isNumbered?: boolean;
  /** Makes the struck section's columns pickable. */
  onColumn?(column: number): void;
  /** One section alone. */
  only?: Section;
  /** Makes every box pickable. */
  onBox?(box: Box): void;
  /** Goes in the free corner, beside the turret and the bottom. */
  children?: ComponentChildren;
}

export function RecordSheet({ children, only, onBox, ...props }: Props) {
  const { design } = props;
  const depth = (section: Section) => design.depth[section] ?? 0;
  let height = 0;
  const tiers: typeof TIERS = only ? [[[only, 0]]] : TIERS;
  const sections = tiers.flatMap((tier) => {
    // Internals line up, so a thinner section starts lower.
    const internals = height + HEADING + COLUMN_NUMBERS + Math.max(...tier.map(([section]) => depth(section))) * BOX;
    height = internals + 3 + Math.max(...tier.map(([section]) => design.parts[section]?.length ?? 0)) * BOX;
    return tier.map(([section, x]) => ({ section, x, y: internals - depth(section) * BOX }));
  });
  const cornerHeight = Math.min(...sections.slice(2).map(({ y }) => y)) - HEADING - 2 * COLUMN_NUMBERS;
  return (
    <div class={`record-sheet${only ? " alone" : ""}`}>
      <svg
        viewBox={`0 0 ${only ? GRID : WIDTH} ${height + 1}`}
        role="img"
        aria-label={`Record sheet of a ${design.vehicle.name}`}
      >
        {sections.map(({ section, x, y }) => (
          <g key={section} transform={`translate(${x} ${y})`} data-section={section}>
            <Armor section={section} {...props} />
            <Internals section={section} {...props} />
            {props.strike && <Landing section={section} design={design} strike={props.strike} />}
            {onBox && <Boxes section={section} design={design} onBox={onBox} />}
          </g>
        ))}
      </svg>
      {only ? (
        <div>{children}</div>
      ) : (
        <div class="sheet-corner" style={{ maxHeight: `${(cornerHeight / height) * 100}%` }}>
          {children}
        </div>
      )}
    </div>
  );
}

type SectionProps = Omit<Props, "children"> & { section: Section };
type Cell = [row: number, column: number];

const cellsIn = (boxes: Box[] | undefined, section: Section): Cell[] =>
  (boxes ?? []).filter((box) => box[0] === section).map(([, row, column]) => [row, column]);
const isGone = (sheet: Marks, section: Section, [row, column]: Cell) =>
  (((sheet.gone[section]?.[row] ?? 0) >> (column - 1)) & 1) === 1;
const rowsOf = (first: number, count: number): Cell[] =>
  upTo(count).flatMap((row) => COLUMNS.map((column): Cell => [first + row - 1, column]));
const corner = ([row, column]: Cell, depth: number) => ({
  x: (column - 1) * BOX,
  y: row * BOX + (row < depth ? 0 : 3),
});

function squares(cells: Cell[], depth: number, inset = 0.5) {
  const side = BOX - 2 * inset;
  return cells
    .map((cell) => corner(cell, depth))
    .map(({ x, y }) => `M${x + inset} ${y + inset}h${side}v${side}h${-side}z`)
    .join("");
}

function Armor({ section, design, sheet, strike, isNumbered, onColumn }: SectionProps) {
  const depth = design.depth[section] ?? 0;
  const cells = rowsOf(0, depth);
  const intact = cells.filter((cell) => !isGone(sheet, section, cell));
  const holes = cells.filter((cell) => isGone(sheet, section, cell));
  const doomed = cellsIn(sheet.doomed, section);
  const hasNumbers = isNumbered || (strike?.section === section && strike.column > 0);
  const heading = hasNumbers ? -7 - COLUMN_NUMBERS : -6;
  const shield = sheet.shield_factors[section];
  return (
    <>
      <text y={heading} class="section-name">
        {capitalised(section)} <tspan>{`${intact.length}/${cells.length}`}</tspan>
      </text>
      {!!design.vehicle.shields?.[section] && (
        <text x={GRID - 6} y={heading} class={`shield${shield ? "" : " down"}`}>
          SF {shield}
        </text>
      )}
      <path d={squares(holes, depth, 5.5)} class="holes" />
      <path d={squares(intact, depth)} class="armor" />
      {doomed.length > 0 && <path d={squares(doomed, depth)} class="doomed" />}
      {hasNumbers &&
        COLUMNS.map((column) => (
          <g
            key={column}
            transform={`translate(${(column - 1) * BOX} ${-COLUMN_NUMBERS - 1})`}
            class={`column-number${strike?.section === section && column === strike.column ? " rolled" : ""}`}
            onPointerEnter={() => onColumn?.(column)}
          >
            <rect width={BOX} height={COLUMN_NUMBERS + depth * BOX} fill="transparent" />
            <rect width={BOX} height="14" rx="2" class="plate" />
            <text x={BOX / 2} y="11">
              {column}
            </text>
          </g>
        ))}
    </>
  );
}

function Internals({ section, design, sheet, parts }: SectionProps) {
  const depth = design.depth[section] ?? 0;
  const cells = rowsOf(depth, design.parts[section]?.length ?? 0);
  const gone = cells.filter((cell) => isGone(sheet, section, cell));
  const pending = cellsIn(sheet.pending, section);
  const blocks = blocksOf(design, section).map((block) => ({
    ...block,
    ...captionOf(block),
    ...corner([depth + block.row, block.column + 1], depth),
  }));
  return (
    <>
      <path d={squares(cells, depth, 0)} class="ballistic" />
      {blocks.map(({ part, tone, x, y, width, height }) => (
        <rect key={`${x} ${y}`} x={x} y={y} width={width * BOX} height={height * BOX} class={`component ${tone}`}>
          <title>{parts[part]?.[0]}</title>
        </rect>
      ))}
      <path d={squares(cells, depth, 0)} class="box-lines inert" />
      <path d={squares(gone, depth)} class="in-force inert" />
      <path d={squares(gone, depth, 5.5)} class="holes inert" />
      {pending.length > 0 && <path d={squares(pending, depth, 1.5)} class="pending inert" />}
      {blocks.map(({ part, word, x, y, width, height }) => (
        <text
          key={`${x} ${y}`}
          x={x + (width * BOX) / 2}
          y={y + (height * BOX) / 2 + 3.7}
          class={`component-name inert${sheet.lost[part] ? " lost" : ""}`}
        >
          {word}
        </text>
      ))}
    </>
  );
}

function Landing({ section, design, strike }: { section: Section; design: Design; strike: Strike }) {
  const depth = design.depth[section] ?? 0;
  const covered = cellsIn(strike.covered, section);
  const has = (row: number, column: number) => covered.some((cell) => cell[0] === row && cell[1] === column);
  const outline = covered.flatMap(([row, column]) => {
    const { x, y } = corner([row, column], depth);
    return [
      !has(row - 1, column) && `M${x} ${y}h${BOX}`,
      !has(row + 1, column) && `M${x} ${y + BOX}h${BOX}`,
      !has(row, column - 1) && `M${x} ${y}v${BOX}`,
      !has(row, column + 1) && `M${x + BOX} ${y}v${BOX}`,
    ].filter(Boolean);
  });
  const marked = cellsIn(strike.marked, section);
  const widowed = cellsIn(strike.widowed, section);
  if (!covered.length && !marked.length && !widowed.length) return null;
  return (
    <g key={strike.key} class={`strike inert ${strike.motion ?? ""}`}>
      {strike.motion === "lands" && <path d={squares(marked, depth)} class="armor about-to-go" />}
      <path d={squares(widowed, depth)} class="doomed" />
      <g class="template">
        <path d={squares(marked, depth)} class="struck" />
        <path d={outline.join("")} class="template-edge" />
      </g>
    </g>
  );
}

function Boxes({ section, design, onBox }: { section: Section; design: Design; onBox(box: Box): void }) {
  const depth = design.depth[section] ?? 0;
  return (
    <g class="clickable" fill="transparent">
      {rowsOf(0, depth + (design.parts[section]?.length ?? 0)).map(([row, column]) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: whoever passes `onBox` offers the keyboard its own way.
        <rect
          key={`${row} ${column}`}
          {...corner([row, column], depth)}
          width={BOX}
          height={BOX}
          data-box={`${section} ${row} ${column}`}
          onClick={() => onBox([section, row, column])}
        />
      ))}
    </g>
  );
}

/** The sheet of a vehicle that has not fought. */
export function blankSheet({ vehicle }: Design): Marks {
  const shields = Object.entries(vehicle.shields ?? {}).map(([section, rating]) => [section, rating / 10]);
  return { gone: {}, pending: [], doomed: [], lost: {}, shield_factors: Object.fromEntries(shields) };
}
