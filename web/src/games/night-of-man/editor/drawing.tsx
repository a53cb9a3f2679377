/** The map: how it is drawn, painted and sized. */
import { useMemo } from "preact/hooks";
import type { Adapter, Tool } from "../../../workshop/editor/adapter";
import { Coordinates } from "../../../workshop/editor/board/Marks";
import { columnOf, EDGE_NAMES, type Edge, rowOf } from "../../../workshop/editor/cells";
import { named } from "../../../workshop/editor/data";
import { NumberBox } from "../../../workshop/editor/form/Controls";
import { Labelled } from "../../../workshop/editor/form/Field";
import { Swatch } from "../../../workshop/editor/panel/Palette";
import { Grid, SQUARE } from "../grid";
import type { Border } from "../schema";
import { Terrain } from "../Terrain";
import { type Atlas, resize, widthOf } from "./atlas";
import type { Components, Scenario } from "./schema";

const LETTERS = {
  clear: ".",
  road: "=",
  woods: "w",
  building: "b",
  hill: "h",
  "hill-woods": "W",
  rough: "r",
  pond: "p",
  junkyard: "j",
  "rough-junkyard": "J",
  teleporter: "t",
};
const MOST = { columns: 26, rows: 40 };

/** Each wall, and the square that it lies east or south of. */
function wallsOf(atlas: Atlas, draft: Scenario) {
  const cells = atlas.cells(draft);
  return atlas.laid(draft).flatMap((board) =>
    (board.walls ?? []).flatMap((wall) => {
      const [name, side] = wall.trim().toLowerCase().split(/\s+/);
      const [[cell], edge] = [cells.read([board.id + name]), EDGE_NAMES.find((each) => each === side)];
      if (!cell || !edge) return [];
      const facing = ({ north: "south", west: "east" } as Record<string, Edge>)[edge];
      return { wall, cell: facing ? cells.beyond(cell, edge) : cell, edge: facing ?? edge, from: cell };
    }),
  );
}

function gridOf(atlas: Atlas, draft: Scenario) {
  const [boards, { columns, rows }] = [atlas.laid(draft), atlas.cells(draft)];
  const row = (place: number) =>
    boards.map((board) => (board.rows[place] ?? "").padEnd(widthOf(board), ".").slice(0, widthOf(board))).join("");
  return new Grid({
    rows: Array.from({ length: rows }, (_, place) => row(place)),
    columns: atlas.columns(draft).map(({ name }) => name),
    walls: wallsOf(atlas, draft)
      .filter(({ cell }) => columnOf(cell) && rowOf(cell))
      .map(({ cell, edge }) => ({ square: columnOf(cell) - 1 + (rowOf(cell) - 1) * columns, edge })),
    red_borders: [],
  });
}

export const ground =
  (atlas: Atlas): Adapter<Scenario>["Ground"] =>
  ({ draft }) => {
    const grid = useMemo(() => gridOf(atlas, draft), [JSON.stringify(atlas.laid(draft))]);
    return (
      <>
        <Coordinates cells={atlas.cells(draft)} />
        <Terrain grid={grid} />
      </>
    );
  };

function sample(letter: string, walls: Border[] = []) {
  const rows = letter === "=" ? ["===", "..."] : [`.${letter}.`, "..."];
  const grid = new Grid({ rows, columns: ["", "", ""], walls, red_borders: [] });
  return (
    <Swatch box={`${SQUARE} ${walls.length ? SQUARE / 2 : 0} ${SQUARE} ${SQUARE}`}>
      <Terrain grid={grid} />
    </Swatch>
  );
}

export function brushes(components: Components, atlas: Atlas): Record<string, Tool<Scenario>[]> {
  const names: Record<string, string> = { ...named(components.terrain), "rough-junkyard": "Junkyard on rough" };
  const terrain = Object.entries(LETTERS).map(
    ([id, letter]): Tool<Scenario> => ({
      name: names[id] ?? id,
      icon: sample(letter),
      hint: "Click or drag over squares.",
      gesture: "paint",
      apply(draft, points) {
        for (const cell of new Set(points.map(atlas.cells(draft).under))) {
          const own = atlas.own(draft, cell);
          const row = own?.board.rows[own.row];
          if (own && row) own.board.rows[own.row] = row.slice(0, own.place) + letter + row.slice(own.place + 1);
        }
      },
    }),
  );
  const wall: Tool<Scenario> = {
    name: "Wall",
    icon: sample(".", [{ square: 1, edge: "south" }]),
    hint: "Click or drag along the side of a square. Begin on a wall to remove it.",
    gesture: "box",
    cursor: (draft, point) => atlas.cells(draft).side(...atlas.cells(draft).sideUnder(point)),
    apply(draft, [from, to]) {
      const cells = atlas.cells(draft);
      if (!from || !to) return;
      const [first, edge] = cells.sideUnder(from);
      const standing = (cell: number) => wallsOf(atlas, draft).find((each) => each.cell === cell && each.edge === edge);
      const isRaising = !standing(first);
      for (const cell of cells.along(first, edge, to)) {
        const old = standing(cell);
        const own = isRaising === !old && atlas.own(draft, old?.from ?? cell);
        if (!own) continue;
        const walls = own.board.walls ?? [];
        own.board.walls = old ? walls.filter((each) => each !== old.wall) : [...walls, `${own.name} ${edge}`];
      }
    },
  };
  return { Terrain: [...terrain, wall] };
}

export const MapSettings: Adapter<Scenario>["MapSettings"] = ({ draft, edit }) => {
  if (draft.skirmish) return <small>In a skirmish the players lay the boards. Turn it off under Forces.</small>;
  return (draft.maps ?? []).map((board, number) => {
    const size = { columns: widthOf(board), rows: board.rows.length };
    const set = ({ columns, rows }: typeof size) =>
      edit(({ maps = [] }) => maps[number] && resize(maps[number], columns, rows));
    return (["columns", "rows"] as const).map((way) => {
      const title = `Board ${board.id}: ${way}`;
      return (
        <Labelled key={title} title={title}>
          <NumberBox
            label={title}
            value={size[way]}
            least={2}
            most={MOST[way]}
            isPatient
            onChange={(count) => set({ ...size, [way]: count })}
          />
        </Labelled>
      );
    });
  });
};
