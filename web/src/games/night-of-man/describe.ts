/** Squares and units in words. */
import { facts, percent } from "../../frame/words";
import type { UnitLine } from "../../match/Units";
import { layersOf } from "./CounterArt";
import type { Grid } from "./grid";
import type { Counter, Offer, Scenery, View } from "./schema";
import { counterOf, NOWHERE } from "./types";
import type { Place } from "./useDraftAnswer";

const TERRAIN: Record<string, string> = {
  ".": "clear",
  "=": "road",
  r: "rough",
  w: "woods",
  b: "building",
  h: "hill",
  W: "woods on a hill",
  p: "pond",
  t: "teleporter",
  j: "junkyard",
  J: "junkyard on rough",
};
const MARKERS = { "": "", moved: "Moved", fired: "Fired", "ops-complete": "Ops Complete" };
const AWAY: Record<string, string> = {
  waiting: "off the map",
  unplaced: "not placed",
  stowed: "not deployed",
  exited: "left the map",
};

export function describeSquare(view: View, grid: Grid, square: number): string {
  return facts(
    grid.name(square),
    TERRAIN[grid.letter(square) ?? ""],
    view.wrecks.includes(square) && "wreck",
    view.cover[square] && `cover ${view.cover[square]}`,
    view.fires.includes(square) && "on fire",
    view.stashes.includes(square) && "Stash",
    view.objectives.some((each) => each.square === square) && "objective",
  );
}

export function whereIs(view: View, grid: Grid | null, { square, status, carrier }: Counter) {
  if (status === "riding") return `aboard ${counterOf(view, carrier)?.name}`;
  return square === NOWHERE || !grid ? (AWAY[status] ?? status) : describeSquare(view, grid, square);
}

export function statesOf(view: View, scenery: Scenery, counter: Counter) {
  const layers = layersOf(counter, scenery).map((each) =>
    each.layer === "shields" && counter.charging ? "Shields (Charging)" : each.name,
  );
  return [
    counter.shaken && "Shaken",
    counter.reduced && "reduced",
    MARKERS[counter.marker],
    counter.facing && `facing ${counter.facing.toUpperCase()}`,
    counter.passenger && `carrying ${counterOf(view, counter.passenger)?.name}`,
    counter.wounds > 0 && `${counter.wounds} wound marker${counter.wounds > 1 ? "s" : ""}`,
    layers.length > 0 && `layers: ${layers.join(", ")}`,
  ];
}

export const unitLines = (view: View, scenery: Scenery, grid: Grid | null): UnitLine[] =>
  view.counters.map((counter) => ({
    ...counter,
    place: whereIs(view, grid, counter),
    state: counter.status === "eliminated" ? counter.status : facts(...statesOf(view, scenery, counter)),
  }));

/** What is at the cursor, and what a click there offers. */
export const describePlace = (view: View, grid: Grid, { square, unit }: Place, offer: Offer | undefined) =>
  facts(
    counterOf(view, unit)?.name,
    describeSquare(view, grid, square),
    offer?.label,
    offer?.preview && `${percent(offer.preview.chance)} ${offer.preview.caption}`,
    offer?.route.some((leg) => leg.seen_by.length) && "under fire on the way",
  );
