import { useMemo } from "preact/hooks";
import type { Point } from "../../board/Viewport";
import { at, centreOf, clearance, INCH, isInside, strew } from "./plane";
import type { Area, Scenery } from "./schema";
import { inches, onBoard } from "./types";

/** The height of each hill, and with `all` of everything that stands up. */
export function Heights({ scenery, all }: { scenery: Scenery; all: boolean }) {
  const places = useMemo(() => scenery.areas.map((area, place) => clearPlace(scenery, area, place)), [scenery]);
  return (
    <g class="inert">
      {scenery.areas.map(
        (area, place) =>
          area.top > area.base &&
          (all || area.kind === "hill" || area.kind === "cliff") && (
            <g key={place} transform={at(places[place] as Point)}>
              <text class="height upright" y="4">
                {inches(area.top, 2)} high
              </text>
            </g>
          ),
      )}
    </g>
  );
}

/** The roomiest place in an area that nothing drawn later covers. */
function clearPlace({ areas }: Scenery, area: Area, place: number): Point {
  const outline = area.points.map(onBoard);
  const later = areas.slice(place + 1).map((each) => each.points.map(onBoard));
  const room = (point: Point) =>
    Math.min(
      clearance(point, outline),
      ...later.map((other) => (isInside(point, other) ? 0 : clearance(point, other))),
    );
  const places = strew(outline, INCH, INCH / 2).map((point) => ({ point, room: room(point) }));
  return places.sort((a, b) => b.room - a.room)[0]?.point ?? centreOf(outline);
}
