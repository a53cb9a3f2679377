/** Hexes and units in words. */

import { capitalised, facts, figure } from "../../../frame/words";
import type { UnitLine } from "../../../match/Units";
import type { Counter, Scenery, View } from "../schema";
import { craftHex, isInPlay, type Place } from "../types";
import { counted, MODES } from "../words";
import { COMPASS, hexName } from "./grid";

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

const ENDS: Partial<Record<Counter["status"], string>> = { lifeless: "crew dead", absent: "" };
const OFF_THE_MAP: Partial<Record<Counter["status"], string>> = {
  hidden: "somewhere",
  aboard: "in a landing craft",
  absent: "in the depot",
};

function whereIs({ hex, carrier, status, edge }: Counter) {
  const away = edge ? `circling to the ${edge}` : (OFF_THE_MAP[status] ?? "off the map");
  return hex ? hexName(hex) : carrier ? `aboard ${carrier}` : away;
}

/** One line on a unit, to go under its name. */
export function situation(counter: Counter, role: string | undefined) {
  const { hex, status, mode } = counter;
  const motion = counter.kind === "grav" && hex > 0 && `velocity ${figure(counter.velocity)}`;
  const state = isInPlay(counter) ? (status === "hidden" ? "hidden" : motion) : (ENDS[status] ?? status);
  return [
    counter.withdrawing && "Withdrawing",
    role ?? "Infantry",
    counter.grade !== "regular" && capitalised(counter.grade),
    whereIs(counter),
    state,
    mode !== "nf" && mode.toUpperCase(),
    counter.painted && "painted",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What is at the cursor, and whether a move may end there. */
export function describeCursor(
  view: View,
  scenery: Scenery,
  { hex }: Place,
  ends: { hex: number; is_safe: boolean }[] = [],
) {
  const end = ends.find((each) => each.hex === hex);
  const names = view.counters.flatMap((counter) => (counter.hex === hex ? counter.name : []));
  return facts(...names, describeHex(view, scenery, hex), end && (end.is_safe ? "a safe end" : "a risky end"));
}

function stateOf(counter: Counter) {
  const { sheet, hex, status } = counter;
  if (!isInPlay(counter)) return ENDS[status] || status;
  const hits = Object.keys(sheet?.lost ?? {}).length;
  return facts(
    sheet ? hex && `facing ${COMPASS[counter.facing]?.toLowerCase()}` : `${counter.men} men`,
    counter.kind === "grav" && `velocity ${figure(counter.velocity)}`,
    counter.mode !== "nf" && `${MODES[counter.mode]} flight`,
    counter.hull_down ? "dug in" : counter.grounded && "grounded",
    (counter.concealed || status === "hidden") && "hidden",
    counter.painted && "painted",
    hits && `${counted(hits, "component")} hit`,
    counter.withdrawing && "withdrawing",
    counter.is_centurion && "the Centurion",
  );
}

export const unitLines = (view: View): UnitLine[] => [
  ...view.counters
    .filter(({ status }) => status !== "merged")
    .map((counter) => ({ ...counter, place: whereIs(counter), state: stateOf(counter) })),
  ...view.craft.map((craft) => ({
    ...craft,
    place: craftHex(view, craft) ? `over ${hexName(craftHex(view, craft))}` : "off the map",
    state: craft.status ?? "due",
  })),
];
