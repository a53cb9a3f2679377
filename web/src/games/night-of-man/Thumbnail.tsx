import { useMemo } from "preact/hooks";
import type { Picture } from "../../api/schema";
import { Grid } from "./grid";
import { Flags, Markers, Pieces } from "./Pieces";
import type { Scenery, View } from "./schema";
import { Terrain } from "./Terrain";

export function Thumbnail({ picture, cropped }: { picture: Picture; cropped?: boolean }) {
  const view = picture.view as View;
  const grid = useMemo(() => view.map && new Grid(view.map), [view.map]);
  if (!grid) return null;
  return (
    <svg
      viewBox={`0 0 ${grid.width} ${grid.height}`}
      preserveAspectRatio={`xMidYMid ${cropped ? "slice" : "meet"}`}
      role="img"
      aria-label={`The map of ${picture.scenario.title}`}
    >
      <Terrain grid={grid} />
      <Markers view={view} grid={grid} />
      <Pieces view={view} grid={grid} scenery={picture.scenery as Scenery} />
      <Flags view={view} grid={grid} />
    </svg>
  );
}
