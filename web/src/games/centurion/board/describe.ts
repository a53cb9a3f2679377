import { figure } from "../../../frame/words";
import type { Scenery, View } from "../schema";
import { hexName } from "./grid";

/** One line on a hex, from the terrain chart. */
export function describeHex(view: View, { map, components }: Scenery, hex: number) {
  const tile = map.tiles.find((each) => each.hex === hex);
  const building = view.buildings.find((each) => each.hex === hex);
  const now = view.ground[hex] ?? tile?.terrain ?? "clear";
  const id = now === "building" && building?.storeys === 0 ? "rubble" : now;
  const mines = view.minefields.filter((each) => each.hex === hex);
  const terrain = components.terrain.find((each) => each.id === id);
  const craters = view.craters[hex];
  return [
    `${hexName(hex)}: ${terrain?.name}${building?.storeys ? `, ${building.storeys} high` : ""}`,
    map.roads.some((road) => road.includes(hex)) && "road",
    `level ${tile?.level ?? 0}`,
    terrain?.grav && `${terrain.grav} VP`,
    `speed limit ${terrain?.limit ?? 20}`,
    terrain?.cover && `cover ${figure(terrain.cover)}`,
    building?.shield && `shield ${building.shield}`,
    view.smoke.includes(hex) && "smoke",
    view.paths[hex] && "a cut path",
    ...mines.map(({ side, is_secret }) => `${is_secret ? "secret " : ""}${side === view.side ? "own " : ""}mines`),
    view.lanes[hex] && "a cleared lane",
    craters && `${craters} crater${craters > 1 ? "s" : ""}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
