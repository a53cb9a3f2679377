/** A draft's map sheets, joined into one map, and changes to them. */
import type { Point } from "../../../board/Viewport";
import { type Cells, cellAt, markers, written } from "../../../workshop/editor/cells";
import { clamp, unused } from "../../../workshop/editor/data";
import { ACROSS, centre, columnOf, Grid, hexName, RADIUS, rowOf } from "../board/grid";
import { hexesOf } from "./areas";
import type { Components, Feature, MapSheet, Scenario } from "./schema";

const BLANK = { columns: 24, rows: 16 };
export const MOST = { columns: 300, rows: 98 };
const MOST_PARTS = 200;
const NAMING = { name: hexName, dash: ":" };

/** What one hex is like. */
export type Ground = Omit<Feature, "area">;

const grids = new Map<number, Grid>();

export function gridOf({ columns, rows }: { columns: number; rows: number }) {
  const size = cellAt(clamp(columns, 1, MOST.columns), clamp(rows, 1, MOST.rows));
  if (!grids.has(size)) grids.set(size, new Grid(columnOf(size), rowOf(size)));
  return grids.get(size) as Grid;
}

/** By hex of the sheet. Those left out are clear, at level 0. */
export function groundOf(sheet: MapSheet): Map<number, Ground> {
  const found = new Map<number, Ground>();
  for (const { area, level, terrain, storeys, armor } of sheet.features ?? []) {
    const change = { ...(level != null && { level }), ...(terrain && { terrain, storeys, armor }) };
    for (const hex of area.flatMap((part) => hexesOf(gridOf(sheet), part)))
      found.set(hex, { ...found.get(hex), ...change });
  }
  return found;
}

export const riversOf = (sheet: MapSheet) => (sheet.features ?? []).filter(({ terrain }) => terrain === "river");

/** Writes a sheet's features afresh: levels, then rivers, which keep their courses, then all other terrain. */
export function setGround(
  sheet: MapSheet,
  ground: Map<number, Ground>,
  rivers = riversOf(sheet).flatMap(({ area }) => area),
) {
  const grid = gridOf(sheet);
  const wet = new Set(rivers.flatMap((part) => hexesOf(grid, part)));
  const features = (describe: (each: Ground, hex: number) => Ground | false): Feature[] => {
    const alike = new Map<string, number[]>();
    for (const [hex, each] of ground) {
      const key = grid.hex(columnOf(hex), rowOf(hex)) && JSON.stringify(describe(each, hex) || undefined);
      if (key) alike.set(key, [...(alike.get(key) ?? []), hex]);
    }
    return [...alike.keys()].sort().flatMap((key) => {
      const parts = written(NAMING, alike.get(key) ?? []);
      return Array.from({ length: Math.ceil(parts.length / MOST_PARTS) }, () => ({
        ...JSON.parse(key),
        area: parts.splice(0, MOST_PARTS),
      }));
    });
  };
  sheet.features = [
    ...features(({ level }) => !!level && { level }),
    ...(rivers.length ? [{ terrain: "river" as const, area: rivers }] : []),
    ...features(
      ({ terrain, storeys, armor }, hex) =>
        !!terrain && terrain !== "river" && (terrain !== "clear" || wet.has(hex)) && { terrain, storeys, armor },
    ),
  ];
}

export class Atlas {
  readonly mark = markers((draft: Scenario) => this.cells(draft), "hex");

  constructor(private readonly components: Components) {}

  all = (draft?: Scenario) => [...this.components.sheets, ...(draft?.maps ?? [])];

  blankSheet(draft?: Scenario): MapSheet {
    const taken = this.all(draft).map(({ id }) => id);
    const id = unused(taken, (number) => `map-${number}`);
    return { id, name: `My ${id.replace("-", " ")}`, ...BLANK };
  }

  /** Each sheet, where it is listed, and what is added to its hexes' numbers. */
  laid(draft: Scenario) {
    let top = 0;
    return draft.sheets.flatMap((ids, row) => {
      let left = 0;
      const sheets = ids.flatMap((id, column) => {
        const sheet = this.all(draft).findLast((each) => each.id === id);
        const shift = cellAt(left, top);
        left += sheet?.columns ?? 0;
        return sheet ? { sheet, row, column, shift } : [];
      });
      top += sheets[0]?.sheet.rows ?? 0;
      return sheets;
    });
  }

  cells(draft: Scenario) {
    const corners = this.laid(draft).map(({ sheet, shift }) => [
      columnOf(shift) + sheet.columns,
      rowOf(shift) + sheet.rows,
    ]);
    const [columns = 0, rows = 0] = [0, 1].map((way) => Math.max(0, ...corners.map((each) => each[way] ?? 0)));
    const grid = gridOf(columns ? { columns, rows } : BLANK);
    const under = ({ x, y }: Point) =>
      grid.under({
        x: clamp(x, RADIUS, grid.width - RADIUS),
        y: clamp(y, ACROSS * 0.51, grid.height - ACROSS * 0.51),
      }) ?? cellAt(1, 1);
    const read = (parts: string[]) => parts.flatMap((part) => hexesOf(grid, part));
    const outline = (hexes: number[]) => grid.outline(hexes);
    return { ...NAMING, grid, columns: grid.columns, rows: grid.rows, under, centre, outline, read } satisfies Cells & {
      grid: Grid;
    };
  }

  /** The sheet to change for a hex. One that is printed, or laid twice, is first copied. */
  own(draft: Scenario, hex: number) {
    const laid = this.laid(draft);
    const found = laid.find(({ sheet, shift }) =>
      gridOf(sheet).hex(columnOf(hex) - columnOf(shift), rowOf(hex) - rowOf(shift)),
    );
    if (!found) return undefined;
    const { sheet, row, column } = found;
    if (draft.maps?.includes(sheet) && laid.filter((each) => each.sheet === sheet).length === 1) return found;
    const { columns, rows, roads = [] } = sheet;
    const copy: MapSheet = { ...this.blankSheet(draft), columns, rows, roads: [...roads] };
    setGround(
      copy,
      groundOf(sheet),
      riversOf(sheet).flatMap(({ area }) => area),
    );
    draft.maps = [...(draft.maps ?? []), copy];
    draft.sheets[row]?.splice(column, 1, copy.id);
    return { ...found, sheet: copy };
  }

  paint(draft: Scenario, hexes: Iterable<number>, change: Ground) {
    const grounds = new Map<MapSheet, Map<number, Ground>>();
    for (const hex of hexes) {
      const { sheet, shift = 0 } = this.own(draft, hex) ?? {};
      if (!sheet) continue;
      const ground = grounds.get(sheet) ?? groundOf(sheet);
      grounds.set(sheet, ground.set(hex - shift, { ...ground.get(hex - shift), ...change }));
    }
    for (const [sheet, ground] of grounds) setGround(sheet, ground);
  }
}
