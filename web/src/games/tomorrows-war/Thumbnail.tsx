import type { Picture } from "../../api/schema";
import { Markers, Pieces } from "./Pieces";
import { centreOf, INCH } from "./plane";
import type { Scenery, View } from "./schema";
import { Terrain } from "./Terrain";
import { onBoard } from "./types";

/** A cropped picture shows about this much, so that figures can be made out. */
const CLOSE_UP = { width: 22 * INCH, height: 11 * INCH };

export function Thumbnail({ picture, cropped }: { picture: Picture; cropped?: boolean }) {
  const [view, scenery] = [picture.view as View, picture.scenery as Scenery];
  const size = onBoard(scenery.size);
  const { width, height } = cropped
    ? { width: Math.min(CLOSE_UP.width, size.x), height: Math.min(CLOSE_UP.height, size.y) }
    : { width: size.x, height: size.y };
  const models = view.pieces.flatMap((piece) => piece.spots.map(onBoard));
  const corner = ({ x, y }: { x: number; y: number }) => ({
    x: Math.min(Math.max(x - width / 2, 0), size.x - width),
    y: Math.min(Math.max(y - height / 2, 0), size.y - height),
  });
  const within = ({ x, y }: { x: number; y: number }) =>
    models.filter((model) => Math.abs(model.x - x) < width / 2 && Math.abs(model.y - y) < height / 2);
  const busiest = models.map(within).sort((a, b) => b.length - a.length)[0];
  const { x, y } = corner(busiest ? centreOf(busiest) : { x: size.x / 2, y: size.y / 2 });
  return (
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      preserveAspectRatio={`xMidYMid ${cropped ? "slice" : "meet"}`}
      role="img"
      aria-label={`The map of ${picture.scenario.title}`}
    >
      <Terrain scenery={scenery} />
      <Markers scenery={scenery} view={view} />
      <Pieces scenery={scenery} view={view} />
    </svg>
  );
}
