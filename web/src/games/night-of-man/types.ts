import type { Event_Any_ } from "../../api/schema";
import type { Session } from "../../match/session";
import type { Aids, Cue, Orders, Scenery, View } from "./schema";

export type GameEvent = Omit<Event_Any_, "cue"> & { cue?: Cue | null };

/** What the frame holds as unknown, with this game's types. */
export function tableOf(session: Session) {
  return {
    view: session.shown.view as View,
    scenery: session.info.scenery as Scenery,
    aids: session.decision?.aids as Aids | undefined,
    orders: session.shown.orders as Orders,
    log: session.log as GameEvent[],
    cue: (session.current as GameEvent | null)?.cue ?? undefined,
  };
}

export const NOWHERE = -1;
export const counterOf = (view: View, id: string | null | undefined) => view.counters.find((each) => each.id === id);
export const letterOf = (side: string | null | undefined) => (side === "killers" ? "b" : "a");
