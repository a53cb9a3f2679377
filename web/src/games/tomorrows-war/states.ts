/** A unit's states in words, for its tabs on the board and for the inspector. */
import { isAble } from "./Models";
import type { Piece, Scenery, View } from "./schema";
import { vehicleOf, weaponOf } from "./types";

export interface State {
  words: string;
  rule: string;
  tone?: "warning" | "danger" | "paper";
}

export function statesOf(scenery: Scenery, view: View, piece: Piece): State[] {
  if (piece.status === "wreck") return [];
  const { marks } = piece;
  const vehicle = vehicleOf(scenery, piece);
  const down = piece.figures.filter((figure) => figure.down).length;
  const isWipedOut = !vehicle && !piece.figures.some(isAble);
  const riders = view.pieces.filter((each) => each.status === "riding" && each.carrier === piece.id).length;
  const escorted = scenery.civilians.filter(({ id }) => view.civilians[id]?.escort === piece.id);
  const lost = piece.lost_weapons.map((id) => weaponOf(scenery, id)?.name);
  const states: [unknown, string, string, State["tone"]?][] = [
    [piece.hidden, "Hidden", "hidden.effect", "paper"],
    [isWipedOut, "Wiped out", "casualty.wiped-out", "danger"],
    [down && !isWipedOut, `${down} down`, "casualty.down", "danger"],
    [piece.pinned, "Pinned", "morale.pinned", "warning"],
    [piece.react_only, "Reacts only", "aid.details", "warning"],
    [piece.reeling, "Pulled back", "morale.pull-back", "warning"],
    [piece.immobilised, "Immobilised", "vehicle.damage", "danger"],
    [lost.length, `${lost.join(", ")} out`, "vehicle.damage", "danger"],
    [vehicle && piece.crew < vehicle.crew, `Crew ${piece.crew} of ${vehicle?.crew}`, "vehicle.half-crew", "danger"],
    [marks.overwatch, "Overwatch", "overwatch.set", "paper"],
    [marks.fires, marks.fires === 1 ? "Fired" : `Fired ×${marks.fires}`, "fire.repeat"],
    [marks.lost_test, "No reactions", "reaction.lost-test"],
    [marks.slipped_away, "No reactions", "house.hidden-reaction"],
    [marks.moved, marks.rapid ? "Rapid" : "Moved", marks.rapid ? "fire.moved" : "cover.in-cover"],
    [piece.spent.length, "Launcher spent", "atgm.rearm"],
    [vehicle?.moves === "flier", piece.altitude === "high" ? "High" : "NOE", "ruling.flier-mode", "paper"],
    [riders, `${riders} aboard`, "transport.embark", "paper"],
    [escorted.length, `With ${escorted.map(({ name }) => name).join(", ")}`, "dependant.escort", "paper"],
  ];
  return states.filter(([holds]) => holds).map(([, words, rule, tone]) => ({ words, rule, tone }));
}
