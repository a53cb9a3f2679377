import { useMemo } from "preact/hooks";
import type { Picture } from "../../api/schema";
import { centre, Grid } from "./board/grid";
import { Craters, Objective, Pieces } from "./board/Pieces";
import { Terrain } from "./board/Terrain";
import type { Counter, Scenery, View } from "./schema";
import { isInPlay } from "./types";

const CLOSE_UP = { width: 720, height: 440 };
const INWARD = { north: 3, east: 5, south: 0, west: 2 };

export function Thumbnail({ picture, cropped }: { picture: Picture; cropped?: boolean }) {
  const scenery = picture.scenery as Scenery;
  const grid = useMemo(() => new Grid(scenery.map.columns, scenery.map.rows), [scenery]);
  const view = linedUp(picture.view as View, grid, cropped ? Math.max(Math.floor(grid.columns / 2) - 4, 1) : 1);
  const middle = centre(grid.hex(Math.ceil(grid.columns / 2), Math.ceil(grid.rows / 2)) ?? 0);
  const { width, height } = cropped ? CLOSE_UP : grid;
  return (
    <svg
      viewBox={`${cropped ? `${middle.x - width / 2} ${middle.y - height / 2}` : "0 0"} ${width} ${height}`}
      preserveAspectRatio={`xMidYMid ${cropped ? "slice" : "meet"}`}
      role="img"
      aria-label={`The map of ${picture.scenario.title}`}
    >
      <Terrain grid={grid} map={scenery.map} buildings={view.buildings} plain />
      <Objective grid={grid} hexes={scenery.objectives} />
      <Craters view={view} />
      <Pieces view={view} scenery={scenery} plain />
    </svg>
  );
}

/** Units that have yet to enter, drawn some way in from their own edge. */
function linedUp(view: View, grid: Grid, depth: number): View {
  const edgeOf = (counter: Counter) => (counter.status === "waiting" ? view.platoons[counter.platoon]?.enters : null);
  const counters = view.counters.filter(isInPlay).map((counter): Counter => {
    const edge = edgeOf(counter);
    if (!edge) return counter;
    const line = view.counters.filter((each) => edgeOf(each) === edge);
    const place = line.indexOf(counter);
    const [along, inward] = [place - Math.floor(line.length / 2), depth + (depth > 1 ? place % 3 : 0)];
    const [column, row] = [Math.ceil(grid.columns / 2) + along, Math.ceil(grid.rows / 2) + along];
    const hex = {
      north: grid.hex(column, inward),
      south: grid.hex(column, grid.rows + 1 - inward),
      west: grid.hex(inward, row),
      east: grid.hex(grid.columns + 1 - inward, row),
    }[edge];
    return { ...counter, status: "on-map", hex: hex ?? 0, facing: INWARD[edge] };
  });
  return { ...view, counters };
}
