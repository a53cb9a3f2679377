import { type EventWith, partsOf } from "../../match/parts";
import type { Session } from "../../match/session";
import type { Aids, Answer, Box, Counter, Craft, Cue, Design, Orders, Scenery, View } from "./schema";

export type GameEvent = EventWith<Cue>;
export type Section = Box[0];

/** What a player points at: a hex, and the unit on it, if any. */
export interface Place {
  hex: number;
  unit?: string;
}

/** What the frame holds as unknown, with this game's types. */
export function tableOf(session: Session) {
  return {
    ...partsOf<View, Scenery, Aids, Orders, Cue>(session),
    /** Changes whenever there is something new to decide. */
    moment: session.decision ? session.moment : "",
    ask: (query: object) => session.query<Answer>(query),
  };
}

export const counterOf = (view: View, id: string | null | undefined) => view.counters.find((each) => each.id === id);
export const letterOf = (side: string | null | undefined) => (side === "tog" ? "b" : "a");
export const isWreck = ({ status }: Counter) => ["wrecked", "exploded", "lifeless"].includes(status);
export const isInPlay = ({ status }: Counter) =>
  ["unplaced", "waiting", "on-map", "riding", "hidden", "aboard"].includes(status);
/** On the map, or hidden there: the view gives a hidden unit's hex only to its owner. */
export const isStanding = ({ status, hex }: Counter) => hex > 0 && (status === "on-map" || status === "hidden");
export const isInstallation = ({ vehicle }: Design) => vehicle.id.startsWith("installation-");
export const craftOf = (view: View, id: string | null | undefined) => view.craft.find((each) => each.id === id);
export const sideOf = (view: View, id: string | null | undefined) => (counterOf(view, id) ?? craftOf(view, id))?.side;

/** Where an aircraft is over the map, if it is. One in a duel is over its target. */
export function craftHex(view: View, craft: Craft): number {
  return craft.status === "aloft" && craft.task ? craft.hex || (counterOf(view, craft.target)?.hex ?? 0) : 0;
}

/** Where a target stands. A building goes by its hex's name, and a passenger is where its carrier is. */
export function hexOf(view: View, id: string | null | undefined): number {
  const [counter, craft] = [counterOf(view, id), craftOf(view, id)];
  if (craft) return craftHex(view, craft);
  return counter ? counter.hex || (counter.carrier ? hexOf(view, counter.carrier) : 0) : Number(id) || 0;
}

export const nameOf = (view: View, id: string) => (counterOf(view, id) ?? craftOf(view, id))?.name ?? `Building ${id}`;
