import type { Picture } from "../../api/schema";
import { upTo } from "../../frame/words";
import { Markers, Pieces } from "./Pieces";
import { INCH } from "./plane";
import type { Scenery, View } from "./schema";
import { Terrain } from "./Terrain";
import { onBoard } from "./types";

/** In inches: about as much as still lets figures be made out on a card. */
const CLOSE_UP = { across: 30, down: 15, rim: 2 };

/** The part of the table that shows most of both sides. */
function closeUp({ size }: Scenery, view: View) {
  const { across, down, rim } = CLOSE_UP;
  const starts = (side: number, length: number) => upTo(Math.max(side / 100 - length, 0) + 1).map((inch) => inch - 1);
  const holds = (start: number, length: number, at: number) =>
    at / 100 > start + rim && at / 100 < start + length - rim;
  const parts = starts(size[0], across).flatMap((x) =>
    starts(size[1], down).map((y) => {
      const shown = view.pieces.filter(
        ({ spots: [spot] }) => spot && holds(x, across, spot[0]) && holds(y, down, spot[1]),
      );
      return { x, y, worth: shown.length * new Set(shown.map(({ side }) => side)).size ** 2 };
    }),
  );
  const { x = 0, y = 0 } = parts.sort((a, b) => b.worth - a.worth)[0] ?? {};
  return [x, y, Math.min(across, size[0] / 100), Math.min(down, size[1] / 100)].map((inch) => inch * INCH);
}

export function Thumbnail({ picture, cropped }: { picture: Picture; cropped?: boolean }) {
  const [view, scenery] = [picture.view as View, picture.scenery as Scenery];
  const size = onBoard(scenery.size);
  return (
    <svg
      viewBox={(cropped ? closeUp(scenery, view) : [0, 0, size.x, size.y]).join(" ")}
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
