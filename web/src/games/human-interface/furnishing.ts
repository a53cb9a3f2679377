/** What stands along each room's walls. It is scenery: furniture blocks neither steps nor sight. */
import { type Grid, SIDES } from "./grid";
import type { Room } from "./schema";

interface Decor {
  floor: string;
  /** Set out in this order round the walls, again and again. An empty name leaves a square bare. */
  pieces: string[];
}

export const DECORS: Record<Room["decor"], Decor> = {
  plain: { floor: "#dfe2df", pieces: ["cabinets", "", "plant", "", "workstation", ""] },
  hallway: { floor: "#e8eae6", pieces: ["", "vent", "", "", "bench", "", "extinguisher", ""] },
  office: { floor: "#e3dccb", pieces: ["desk", "cabinets", "plant", "workstation", "desk", "", "workstation"] },
  lobby: { floor: "#e9e5dc", pieces: ["plant", "sofa", "plant", "", "desk", "", "sofa", "vending", ""] },
  storage: { floor: "#dad7cd", pieces: ["crates", "shelves", "barrels", "", "crates", "shelves", ""] },
  servers: { floor: "#d3dbe3", pieces: ["rack", "rack", "rack", "", "rack", "rack", "workstation", "vent"] },
  ward: { floor: "#dde8e6", pieces: ["bed", "trolley", "bed", "", "lockers", "bed", ""] },
  lab: { floor: "#e0dde9", pieces: ["lab-bench", "pod", "pod", "", "lab-bench", "trolley", ""] },
  canteen: { floor: "#ebe0d2", pieces: ["vending", "dining", "", "dining", "plant", "dining", ""] },
  security: { floor: "#d6dadf", pieces: ["console", "lockers", "", "rack", "lockers", "workstation", ""] },
  archive: { floor: "#e4dbcf", pieces: ["files", "files", "cabinets", "", "files", "workstation"] },
  plant: { floor: "#d5d8d0", pieces: ["generator", "pipes", "pipes", "barrels", "", "pipes", "vent"] },
  vault: { floor: "#e2dcc6", pieces: ["safe", "rack", "safe", "", "files", "safe"] },
  lift: { floor: "#cdd2d6", pieces: [] },
};
const WIDE = ["desk", "sofa", "shelves", "files", "bed", "lab-bench", "console", "generator"];

export interface Piece {
  name: string;
  /** Its first square, going clockwise round the room. */
  square: number;
  /** Which wall it backs on to: quarter turns from the north. */
  wall: number;
  size: number;
}

/** The squares with a job in the game, which furniture would obscure. */
function busySquares({ floor }: Grid): Set<number> {
  const doorways = [...floor.doors.flatMap((door) => door.edges), ...floor.openings].flat();
  const marked = [...floor.terminals, ...floor.objectives].map((each) => each.square);
  return new Set([...doorways, ...marked, ...floor.entries, ...floor.exits]);
}

/** The squares that could bear a room's label, best first. */
export function labelSquares(grid: Grid, room: number): number[] {
  const [squares, busy] = [grid.squaresOf(room), busySquares(grid)];
  const corners = squares.filter((square) => SIDES.filter((way) => grid.hasWall(square, way)).length > 1);
  return [...[...corners, ...squares].filter((square) => !busy.has(square)), ...squares];
}

export function furnish(grid: Grid, room: number): Piece[] {
  const { pieces } = DECORS[grid.floor.rooms[room]?.decor ?? "plain"];
  const taken = busySquares(grid).add(labelSquares(grid, room)[0] ?? 0);
  const placed: Piece[] = [];
  let next = 0;
  SIDES.forEach((way, wall) => {
    const along = grid.squaresOf(room).filter((square) => grid.hasWall(square, way));
    for (const square of wall < 2 ? along : along.toReversed()) {
      if (taken.has(square) || !pieces.length) continue;
      const second = grid.beside(square, { x: -way.y, y: way.x });
      const fits = (name: string) => !WIDE.includes(name) || (along.includes(second) && !taken.has(second));
      const wanted = pieces[next % pieces.length] ?? "";
      const name = fits(wanted) ? wanted : (pieces.filter(fits)[placed.length % pieces.filter(fits).length] ?? "");
      if (name === wanted) next++;
      if (!name) continue;
      const size = WIDE.includes(name) ? 2 : 1;
      taken.add(square).add(size === 2 ? second : square);
      placed.push({ name, square, wall, size });
    }
  });
  return placed;
}
