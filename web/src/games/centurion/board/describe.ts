import { figure } from "../../../frame/words";
import type { Scenery, View } from "../schema";
import { hexName } from "./grid";

/** One line on a hex, from the terrain chart. */
export function describeHex(view: View, { map, components }: Scenery, hex: number) {
  const tile = map.tiles.find((each) => each.hex === hex);
  const building = view.buildings.find((each) => each.hex === hex);
  const id = building?.storeys === 0 ? "rubble" : (tile?.terrain ?? "clear");
  const terrain = components.terrain.find((each) => each.id === id);
  const craters = view.craters[hex];
  return [
    `${hexName(hex)}: ${terrain?.name}${building?.storeys ? `, ${building.storeys} high` : ""}`,
    map.roads.some((road) => road.includes(hex)) && "road",
    `level ${tile?.level ?? 0}`,
    terrain?.grav && `${terrain.grav} VP`,
    `speed limit ${terrain?.limit ?? 20}`,
    terrain?.cover && `cover ${figure(terrain.cover)}`,
    craters && `${craters} crater${craters > 1 ? "s" : ""}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
