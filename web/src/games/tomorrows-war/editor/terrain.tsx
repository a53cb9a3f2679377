/** The table: its terrain, objectives and civilians. */
import { useMemo } from "preact/hooks";
import type { Thing, Tool } from "../../../workshop/editor/adapter";
import { listAt, named, spelt, unused } from "../../../workshop/editor/data";
import { Swatch, ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { Markers } from "../Pieces";
import { centreOf, edgesOf, INCH, isInside } from "../plane";
import { Rules } from "../Rules";
import type { Area, Scenery, View } from "../schema";
import { Terrain } from "../Terrain";
import { onTable as inHundredths } from "../types";
import { band, bounded, cornersOf, marker, OUTLINE_HINT, onBoard, onTable, type Place, polygon } from "./outlines";
import type { Components, Marker, Scenario, Shape } from "./schema";

/** In inches, for the kinds that are drawn along a line. */
const WIDTHS: Partial<Record<Shape["kind"], number>> = { road: 2, wall: 0.3, trench: 1 };
const SAMPLE = 3;

const fine = (place: Place) => inHundredths(onBoard(bounded(place)));

function sceneryOf(components: Components, draft: Pick<Scenario, "size" | "terrain" | "tables">) {
  const chart = [...components.terrain, ...(draft.tables?.terrain ?? [])];
  const areas: Area[] = [];
  for (const { kind, points, height, slopes = [] } of draft.terrain ?? []) {
    const corners = points
      .map(bounded)
      .map(onBoard)
      .filter((_, n) => `${points[n]}` !== `${points.at(n - 1)}`);
    if (corners.length < 3) continue;
    const isUnder = (each: Area) =>
      ["hill", "cliff"].includes(each.kind) &&
      isInside(
        centreOf(corners),
        each.points.map(([x, y]) => onBoard([x / 100, y / 100])),
      );
    const base = Math.max(0, ...areas.filter(isUnder).map(({ top }) => top));
    const top = base + 100 * (height ?? chart.findLast(({ id }) => id === kind)?.height ?? 0);
    const steep = kind === "cliff" ? edgesOf(corners).filter((_, edge) => !slopes.includes(edge)) : [];
    const cliffs = steep.map((edge) => edge.map(inHundredths)) as Area["cliffs"];
    areas.push({ kind, name: "", points: corners.map(inHundredths), base, top, cover: "none", cliffs, faces: [] });
  }
  return { size: fine(draft.size), areas } as Scenery;
}

/** The edges, objectives and civilians, as they are drawn in play. */
function markersOf({
  size,
  sides,
  objectives = [],
  civilians = [],
}: Pick<Scenario, "size" | "sides" | "objectives" | "civilians">) {
  const sites = (markers: Marker[]) => markers.map((each, n) => ({ ...each, id: `${n}`, at: fine(each.at) }));
  const scenery = { size: fine(size), sides, objectives: sites(objectives), civilians: sites(civilians) };
  const view = {
    held: {},
    pieces: [],
    civilians: Object.fromEntries(scenery.civilians.map((each) => [each.id, each])),
  };
  return <Markers scenery={scenery as Scenery} view={view as unknown as View} />;
}

export function terrain(components: Components) {
  const kinds = named(components.terrain);
  const nameOf = ({ name, kind }: Shape) => name || (kinds[kind] ?? spelt(kind));

  const shapeTool = ({ id: kind, name }: Components["terrain"][0]): Tool<Scenario> => {
    const width = WIDTHS[kind];
    const [top, bottom] = [(SAMPLE - (width ?? 2.2)) / 2, (SAMPLE + (width ?? 2.2)) / 2];
    const [left, right] = width ? [0, SAMPLE] : [top, bottom];
    const points: Place[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    return {
      name,
      icon: (
        <Swatch box={`0 0 ${SAMPLE * INCH} ${SAMPLE * INCH}`}>
          <Terrain scenery={sceneryOf(components, { size: [SAMPLE, SAMPLE], terrain: [{ kind, points }] })} />
        </Swatch>
      ),
      hint: width ? "Drag a stretch, or click along its way and then the last point again." : OUTLINE_HINT,
      gesture: width ? "line" : "outline",
      apply(draft, drawn) {
        const corners = cornersOf(draft, drawn);
        const points = width ? cornersOf(draft, band(corners.map(onBoard), width), 20) : corners;
        if (corners.length >= (width ? 2 : 3)) listAt(draft, ["terrain"]).push({ kind, points });
      },
    };
  };
  const markerTool = (list: "objectives" | "civilians", word: string): Tool<Scenario> => ({
    name: spelt(word),
    icon: (
      <ZoneSwatch tone="goal">
        {markersOf({ size: [0, 0], sides: [], [list]: [{ id: "", name: "", at: [0, 0] }] })}
      </ZoneSwatch>
    ),
    hint: "Click the table.",
    gesture: "place",
    apply(draft, [point]) {
      const markers = listAt<Marker>(draft, [list]);
      const taken = markers.map((each) => each.id);
      const id = unused(taken, (number) => `${word}-${number}`);
      if (point) markers.push({ id, name: spelt(id), at: onTable(draft, point) });
    },
  });
  const brushes = {
    Terrain: components.terrain.map(shapeTool),
    Markers: [markerTool("objectives", "objective"), markerTool("civilians", "civilian")],
  };

  return {
    brushes: () => brushes,
    names: { Shape: nameOf },
    Ground({ draft }: { draft: Scenario }) {
      const scenery = useMemo(
        () => sceneryOf(components, draft),
        [JSON.stringify([draft.size, draft.terrain, draft.tables?.terrain])],
      );
      const { x, y } = onBoard(bounded(draft.size));
      return (
        <>
          <Rules width={x} height={y} />
          <Terrain scenery={scenery} />
          {markersOf(draft)}
        </>
      );
    },
    things: (draft: Scenario): Thing<Scenario>[] => [
      ...(draft.terrain ?? []).flatMap((shape, n) =>
        polygon(["terrain", n], ["terrain", n, "points"], shape.points, nameOf(shape)),
      ),
      ...(["objectives", "civilians"] as const).flatMap((list) =>
        (draft[list] ?? []).map(({ at, name }, n) =>
          marker(
            [list, n],
            at,
            name,
            16,
            <text class="ed-label tone-goal" y="14" dy="1em">
              {name}
            </text>,
          ),
        ),
      ),
    ],
  };
}
