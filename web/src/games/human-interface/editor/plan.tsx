/** A draft's floor plan, as far as it can be drawn. */
import { useMemo } from "preact/hooks";
import { upTo } from "../../../frame/words";
import type { Adapter } from "../../../workshop/editor/adapter";
import { Coordinates } from "../../../workshop/editor/board/Marks";
import { type Cells, cellAt, columnOf, EDGE_NAMES, markers, rowOf, squares } from "../../../workshop/editor/cells";
import { clamp } from "../../../workshop/editor/data";
import { RoomLabels } from "../Fixtures";
import { FloorPlan } from "../FloorPlan";
import { DECORS } from "../furnishing";
import { Grid, SQUARE } from "../grid";
import type { Layout, Room, View } from "../schema";
import type { Area, Components, Door, Gap, Scenario } from "./schema";

export const MOST = { columns: 26, rows: 30 };
/** The plot starts small enough for a finger, and grows to leave room for one more tile. */
const LEAST = { columns: 16, rows: 12 };
const SPARE = 6;
/** A photo may show more than has been laid yet. */
const TRACED = { columns: 26, rows: 18 };

const name = (cell: number) => String.fromCharCode("A".charCodeAt(0) + columnOf(cell) - 1) + rowOf(cell);

export function cellOf(square: string): number | undefined {
  const [, letter, row] = /^([A-Z])([1-9]\d?)$/.exec(square.trim().toUpperCase()) ?? [];
  return letter && Number(row) <= MOST.rows
    ? cellAt(letter.charCodeAt(0) - "A".charCodeAt(0) + 1, Number(row))
    : undefined;
}

/** As the game numbers squares. */
const squareOf = (cell: number) => columnOf(cell) - 1 + (rowOf(cell) - 1) * MOST.columns;
const squaresOf = (names: string[] = []) => names.flatMap((each) => cellOf(each) ?? []).map(squareOf);

export const PLOT = squares(MOST.columns, MOST.rows, SQUARE);

/** The squares along a door or a gap, and the side of them that it lies on. */
export function stretchOf({ edge, width = 1 }: Door | Gap) {
  const [square = "", side] = edge.trim().toLowerCase().split(/\s+/);
  const [first = cellAt(1, 1), way = "west"] = [cellOf(square), EDGE_NAMES.find((each) => each === side)];
  const onward = way === "east" || way === "west" ? 1 : 100;
  const cells = upTo(clamp(width, 1, MOST.rows)).map((step) => first + (step - 1) * onward);
  const pairs = cells.map((cell) => [cell, PLOT.beyond(cell, way)]);
  return { cells, way, pairs, edges: pairs.map((pair) => pair.map(squareOf).sort((a, b) => a - b)) };
}

export const gridOf = (layout: Partial<Layout>) =>
  new Grid({
    ...MOST,
    rooms: [],
    doors: [],
    openings: [],
    terminals: [],
    objectives: [],
    entries: [],
    exits: [],
    ...layout,
  });

export class Plan {
  readonly mark = markers((draft: Scenario) => this.cells(draft), "square");

  constructor(private readonly components: Components) {}

  /** An unknown tile is drawn small, so that it can be found. */
  room({ name, tile: id, at, turned, face, decor = "plain" }: Area): Room {
    const tile = this.components.tiles.find((each) => each.id === id) ?? { width: 2, height: 2, tac_a: 0, tac_b: 0 };
    const [width, height] = turned ? [tile.height, tile.width] : [tile.width, tile.height];
    const corner = cellOf(at) ?? cellAt(1, 1);
    const [x, y] = [clamp(columnOf(corner) - 1, 0, MOST.columns - width), rowOf(corner) - 1];
    return {
      name,
      decor: decor in DECORS ? decor : "plain",
      tac: face === "b" ? tile.tac_b : tile.tac_a,
      x,
      y,
      width,
      height,
    };
  }

  cells(draft: Scenario) {
    const rooms = draft.areas.map((area) => this.room(area));
    const least = "tracing" in draft ? TRACED : LEAST;
    const extent = (way: keyof typeof MOST, ends: number[]) => clamp(Math.max(...ends) + SPARE, least[way], MOST[way]);
    const [easts, souths] = [rooms.map(({ x, width }) => x + width), rooms.map(({ y, height }) => y + height)];
    const plot = squares(extent("columns", easts), extent("rows", souths), SQUARE);
    return { ...plot, name, read: (parts: string[]) => parts.flatMap((each) => cellOf(each) ?? []) } satisfies Cells;
  }

  layout(draft: Scenario): Partial<Layout> {
    const rooms = draft.areas.map((area) => this.room(area));
    const floor = new Set(gridOf({ rooms }).squares);
    const onFloor = (names?: string[]) => squaresOf(names).filter((square) => floor.has(square));
    const sites = [...(draft.terminals ?? []), ...(draft.objectives ?? [])];
    return {
      rooms,
      doors: (draft.doors ?? []).map((door) => ({
        id: "",
        name: "",
        mark: "",
        colour: "white",
        edges: stretchOf(door).edges,
      })),
      openings: (draft.gaps ?? []).flatMap((gap) => stretchOf(gap).edges),
      // Furniture keeps clear of these. The editor draws them itself.
      objectives: squaresOf(sites.map(({ at }) => at)).map((square) => ({ id: "", name: "", square })),
      entries: onFloor(draft.opfor?.entries),
      exits: onFloor(draft.exits),
    };
  }
}

const EMPTY = { alarms: [], figures: [] } as unknown as View;

export const ground =
  (plan: Plan): Adapter<Scenario>["Ground"] =>
  ({ draft }) => {
    const [layout, cells] = [plan.layout(draft), plan.cells(draft)];
    const grid = useMemo(() => gridOf(layout), [JSON.stringify(layout)]);
    const [width, height] = [cells.columns * SQUARE, cells.rows * SQUARE];
    const lines = [
      ...upTo(cells.columns).map((column) => `M${column * SQUARE} 0V${height}`),
      ...upTo(cells.rows).map((row) => `M0 ${row * SQUARE}H${width}`),
    ];
    return (
      <>
        <rect width={width} height={height} class="ed-plot" />
        <path d={lines.join("")} class="ed-plot-lines" />
        <Coordinates cells={cells} />
        <FloorPlan grid={grid} />
        <RoomLabels grid={grid} view={EMPTY} />
      </>
    );
  };
