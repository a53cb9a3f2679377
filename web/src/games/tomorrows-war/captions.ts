/** Words that can be left out where there is no room: ranges, armour and heights. */
import type { Point } from "../../board/Viewport";
import type { Pose } from "./Models";
import { centreOf, clearance, distance, INCH, isInside, strew, towards } from "./plane";
import type { Area, Guide, Scenery, Vehicle } from "./schema";
import { inches, onBoard } from "./types";

export interface Caption {
  words: string;
  tone: string;
  /** Best first. */
  places: Point[];
}

export const ARC_LENGTH = 4 * INCH;

/** Each on its outline, towards the middle of the table. */
export function ofGuides(scenery: Scenery, guides: Guide[], tone: string): Caption[] {
  const { x, y } = onBoard(scenery.size);
  const far = (point: Point) => distance(point, { x: x / 2, y: y / 2 });
  return guides.map(({ label, region }) => ({
    words: label,
    tone,
    places: region.flatMap(([outer]) => outer?.map(onBoard) ?? []).sort((a, b) => far(a) - far(b)),
  }));
}

export function ofArcs(vehicle: Vehicle, { points: [centre], facing }: Pose): Caption[] {
  return ["front", "side", "rear", "side"].map((arc, quarter) => ({
    words: `${arc} ${vehicle.armour[arc]?.dice}D${vehicle.armour[arc]?.die}`,
    tone: "",
    places: centre
      ? [0.85, 1.15].flatMap((share) =>
          [0, 25, -25].map((turn) => towards(centre, facing + quarter * 90 + turn, ARC_LENGTH * share)),
        )
      : [],
  }));
}

/** The height of everything that stands up. */
export function ofHeights({ areas }: Scenery): (Caption & { isGround: boolean })[] {
  return areas.flatMap((area, place) =>
    area.top > area.base
      ? {
          words: `${inches(area.top, 2)} high`,
          tone: "height",
          places: roomiest(area, areas.slice(place + 1)),
          isGround: area.kind === "hill" || area.kind === "cliff",
        }
      : [],
  );
}

function roomiest(area: Area, above: Area[]): Point[] {
  const outline = area.points.map(onBoard);
  const others = above.map((each) => each.points.map(onBoard));
  const room = (point: Point) =>
    Math.min(
      clearance(point, outline),
      ...others.map((other) => (isInside(point, other) ? 0 : clearance(point, other))),
    );
  const places = strew(outline, INCH, INCH / 2).map((point) => ({ point, room: room(point) }));
  const clear = places.filter((each) => each.room > 0).sort((a, b) => b.room - a.room);
  return clear.length ? clear.map(({ point }) => point) : [centreOf(outline)];
}
