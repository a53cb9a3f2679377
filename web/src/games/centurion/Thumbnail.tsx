import { useMemo } from "preact/hooks";
import type { Picture } from "../../api/schema";
import { centre, Grid, NOWHERE } from "./board/grid";
import { Craters, Objective, Pieces } from "./board/Pieces";
import { Terrain } from "./board/Terrain";
import type { Counter, Scenery, View } from "./schema";

const CLOSE_UP = { width: 560, height: 400 };
const INWARD = { north: 3, east: 5, south: 0, west: 2 };
/** For the close-up: columns and rows from the map's middle, and a facing. */
const POSES: Record<string, [number, number, number][]> = {
  renegade: [
    [-3, -1, 2],
    [-1, 1, 1],
    [-4, 1, 1],
  ],
  tog: [
    [2, -1, 4],
    [4, -1, 4],
    [3, 1, 5],
  ],
};

export function Thumbnail({ picture, cropped }: { picture: Picture; cropped?: boolean }) {
  const scenery = picture.scenery as Scenery;
  const grid = useMemo(() => new Grid(scenery.map.columns, scenery.map.rows), [scenery]);
  const given = picture.view as View;
  const view = { ...given, counters: cropped ? posed(given, grid) : linedUp(given, grid) };
  const middle = centre(fromMiddle(grid, 0, 0));
  const { width, height } = cropped ? CLOSE_UP : grid;
  return (
    <svg
      viewBox={`${cropped ? `${middle.x - width / 2} ${middle.y - height / 2}` : "0 0"} ${width} ${height}`}
      preserveAspectRatio={`xMidYMid ${cropped ? "slice" : "meet"}`}
      role="img"
      aria-label={`The map of ${picture.scenario.title}`}
    >
      <Terrain grid={grid} map={scenery.map} buildings={view.buildings} ground={view.ground} plain />
      <Objective grid={grid} hexes={scenery.objectives} />
      <Craters view={view} />
      <Pieces view={view} scenery={scenery} plain />
    </svg>
  );
}

const fromMiddle = (grid: Grid, columns: number, rows: number) =>
  grid.hex(Math.ceil(grid.columns / 2) + columns, Math.ceil(grid.rows / 2) + rows) ?? NOWHERE;

/** A few vehicles of each side, brought together in the middle. */
function posed(view: View, grid: Grid): Counter[] {
  return Object.entries(POSES).flatMap(([side, poses]) => {
    const vehicles = view.counters.filter((counter) => counter.side === side && counter.sheet);
    return poses.flatMap(([columns, rows, facing], place): Counter | [] => {
      const counter = vehicles[Math.floor((place * vehicles.length) / poses.length)];
      return counter
        ? { ...counter, id: `${side} ${place}`, status: "on-map", hex: fromMiddle(grid, columns, rows), facing }
        : [];
    });
  });
}

/** Units that have yet to enter stand along their own edge. */
function linedUp(view: View, grid: Grid): Counter[] {
  const edgeOf = (counter: Counter) => (counter.status === "waiting" ? view.platoons[counter.platoon]?.enters : null);
  return view.counters.map((counter) => {
    const edge = edgeOf(counter);
    if (!edge) return counter;
    const line = view.counters.filter((each) => edgeOf(each) === edge);
    const along = line.indexOf(counter) - Math.floor(line.length / 2);
    const [column, row] = [Math.ceil(grid.columns / 2) + along, Math.ceil(grid.rows / 2) + along];
    const hexes = {
      north: grid.hex(column, 1),
      south: grid.hex(column, grid.rows),
      west: grid.hex(1, row),
      east: grid.hex(grid.columns, row),
    };
    return { ...counter, status: "on-map", hex: hexes[edge] ?? NOWHERE, facing: INWARD[edge] };
  });
}
