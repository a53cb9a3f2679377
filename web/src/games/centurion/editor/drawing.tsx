/** The map: how it is drawn, painted and sized. */
import { useMemo } from "preact/hooks";
import type { Point } from "../../../board/Viewport";
import { upTo } from "../../../frame/words";
import type { Adapter, Thing, Tool } from "../../../workshop/editor/adapter";
import { cellAt } from "../../../workshop/editor/cells";
import { clamp, named, type Path, setAt } from "../../../workshop/editor/data";
import { NumberBox } from "../../../workshop/editor/form/Controls";
import { Labelled } from "../../../workshop/editor/form/Field";
import { Swatch, ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { centre, columnOf, hexName, rowOf } from "../board/grid";
import { Craters } from "../board/Pieces";
import { Terrain } from "../board/Terrain";
import type { BuildingView, Tile, View } from "../schema";
import { hexesOf, stopsOf } from "./areas";
import { type Atlas, type Ground, gridOf, groundOf, MOST, riversOf, setGround } from "./atlas";
import type { Components, MapSheet, Scenario } from "./schema";

const HIGHEST_BRUSH = 5;
const BUILDINGS = [
  { name: "Houses", storeys: 1, armor: 10 },
  { name: "Town block", storeys: 2, armor: 15 },
  { name: "Tower block", storeys: 4, armor: 25 },
];

/** As the board of a game takes it. */
function mapOf(laid: { sheet: MapSheet; shift: number }[], size: { columns: number; rows: number }) {
  const grounds = laid.flatMap(({ sheet, shift }) =>
    [...groundOf(sheet)].map(([hex, each]) => ({ ...each, hex: hex + shift })),
  );
  const courses = (parts: (sheet: MapSheet) => string[]) =>
    laid
      .flatMap(({ sheet, shift }) => parts(sheet).map((part) => hexesOf(gridOf(sheet), part).map((hex) => hex + shift)))
      .filter((course) => course.length);
  const tiles = grounds.map(
    ({ hex, terrain, level }): Tile => ({ hex, terrain: terrain ?? "clear", level: level ?? 0 }),
  );
  const [roads, rivers] = [
    courses(({ roads = [] }) => roads),
    courses((sheet) => riversOf(sheet).flatMap(({ area }) => area)),
  ];
  const buildings = grounds.flatMap(({ hex, terrain, storeys = 1 }) =>
    terrain === "building" ? ({ hex, storeys } as BuildingView) : [],
  );
  return { grid: gridOf(size), map: { ...size, tiles, roads, rivers }, buildings };
}

function sample(parts: Partial<MapSheet>) {
  const sheet = { id: "", name: "", columns: 3, rows: 3, ...parts };
  const { x, y } = centre(202);
  return (
    <Swatch box={`${x - 32} ${y - 32} 64 64`}>
      <Terrain {...mapOf([{ sheet, shift: 0 }], sheet)} plain />
    </Swatch>
  );
}

/** The nearest hex on a sheet. */
const onSheet = (sheet: MapSheet, column: number, row: number) =>
  hexName(cellAt(clamp(column, 1, sheet.columns), clamp(row, 1, sheet.rows)));

function resize(sheet: MapSheet, size: { columns: number; rows: number }) {
  const [before, ground] = [gridOf(sheet), groundOf(sheet)];
  Object.assign(sheet, size);
  const cut = (part: string) =>
    hexesOf(gridOf(sheet), part).length
      ? part
      : stopsOf(before, part)
          .map((hex) => onSheet(sheet, columnOf(hex), rowOf(hex)))
          .join("-");
  if (sheet.roads) sheet.roads = sheet.roads.map(cut);
  setGround(
    sheet,
    ground,
    riversOf(sheet).flatMap(({ area }) => area.map(cut)),
  );
}

export function drawing(components: Components, atlas: Atlas) {
  const names = named(components.terrain);
  const brush = (name: string, change: Ground, note?: string): Tool<Scenario> => ({
    name,
    note,
    icon: sample({ features: [{ ...change, area: ["0202"] }] }),
    hint: "Click or drag over hexes.",
    gesture: "paint",
    apply: (draft, points) =>
      atlas.paint(draft, new Set(points.map(atlas.cells(draft).under)), {
        ...(change.terrain && { storeys: undefined, armor: undefined }),
        ...change,
      }),
  });
  const stopAt = (draft: Scenario, { sheet, shift }: { sheet: MapSheet; shift: number }, point: Point) => {
    const hex = atlas.cells(draft).under(point);
    return onSheet(sheet, columnOf(hex) - columnOf(shift), rowOf(hex) - rowOf(shift));
  };
  const course = (
    name: string,
    looks: Partial<MapSheet>,
    lay: (sheet: MapSheet, part: string) => void,
  ): Tool<Scenario> => ({
    name,
    icon: sample(looks),
    hint: "Drag a stretch, or click along its way and then the last hex again.",
    gesture: "line",
    apply(draft, points) {
      const own = points[0] && atlas.own(draft, atlas.cells(draft).under(points[0]));
      const stops = own
        ? points.map((point) => stopAt(draft, own, point)).filter((stop, n, all) => stop !== all[n + 1])
        : [];
      if (own && stops.length > 1) lay(own.sheet, stops.join("-"));
    },
  });
  const brushes = {
    Terrain: [
      ...(["clear", "light-woods", "heavy-woods", "lake", "rubble"] as const).map((terrain) =>
        brush(names[terrain] ?? terrain, { terrain }),
      ),
      ...BUILDINGS.map(({ name, ...built }) => brush(name, { terrain: "building", ...built }, `${built.storeys} high`)),
      course("Road", { roads: ["0201-0203"] }, (sheet, part) =>
        Object.assign(sheet, { roads: [...(sheet.roads ?? []), part] }),
      ),
      course("River", { features: [{ terrain: "river", area: ["0201-0203"] }] }, (sheet, part) => {
        const rivers = [...riversOf(sheet).flatMap(({ area }) => area), part];
        setGround(
          sheet,
          groundOf({ ...sheet, features: [...(sheet.features ?? []), { terrain: "river", area: [part] }] }),
          rivers,
        );
      }),
      {
        ...atlas.mark.many(["craters"]),
        name: "Crater",
        icon: (
          <ZoneSwatch tone="goal">
            <use href="#cen-crater" x="-18" y="-18" width="36" height="36" />
          </ZoneSwatch>
        ),
      },
    ],
    Levels: [0, ...upTo(HIGHEST_BRUSH)].map((level) => brush(`Level ${level}`, { level })),
  };

  /** Roads and rivers on the scenario's own sheets, each with a handle at every bend. */
  function things(draft: Scenario): Thing<Scenario>[] {
    return atlas.laid(draft).flatMap((laid) => {
      const { sheet, shift } = laid;
      const own = ["maps", draft.maps?.indexOf(sheet) ?? -1];
      const thing = (path: Path, part: string, name: string): Thing<Scenario> | [] => {
        const hexes = hexesOf(gridOf(sheet), part).map((hex) => hex + shift);
        const stops = /[r:]/i.test(part) ? [] : stopsOf(gridOf(sheet), part);
        const moveCorner = (work: Scenario, corner: number, to: Point) =>
          setAt(
            work,
            path,
            stops
              .map(hexName)
              .with(corner, stopAt(work, laid, to))
              .join("-"),
          );
        const [middle, corners] = [hexes[hexes.length >> 1], stops.map((hex) => centre(hex + shift))];
        return middle
          ? { path, name, at: centre(middle), outline: atlas.cells(draft).outline(hexes), corners, moveCorner }
          : [];
      };
      const rivers = (sheet.features ?? []).flatMap(({ terrain, area }, number) =>
        terrain === "river"
          ? area.flatMap((part, n) => thing([...own, "features", number, "area", n], part, "River"))
          : [],
      );
      const roads = (sheet.roads ?? []).flatMap((part, n) => thing([...own, "roads", n], part, "Road"));
      return draft.maps?.includes(sheet) ? [...rivers, ...roads] : [];
    });
  }

  return {
    things,
    brushes: () => brushes,
    Ground({ draft }) {
      const [laid, { columns, rows, read }] = [atlas.laid(draft), atlas.cells(draft)];
      const drawn = useMemo(() => mapOf(laid, { columns, rows }), [JSON.stringify(laid)]);
      const craters = Object.fromEntries(read(draft.craters ?? []).map((hex) => [hex, 1]));
      return (
        <>
          <Terrain {...drawn} />
          <Craters view={{ craters } as View} />
        </>
      );
    },
    MapSettings: ({ draft, edit }) =>
      (draft.maps ?? []).map(({ name, columns, rows }, number) =>
        (["columns", "rows"] as const).map((way) => {
          const [title, size] = [`${name}: ${way}`, { columns, rows }];
          const set = (count: number) =>
            edit(({ maps = [] }) => maps[number] && resize(maps[number], { ...size, [way]: count }));
          return (
            <Labelled key={title} title={title}>
              <NumberBox label={title} value={size[way]} least={1} most={MOST[way]} isPatient onChange={set} />
            </Labelled>
          );
        }),
      ),
  } satisfies Partial<Adapter<Scenario>>;
}
