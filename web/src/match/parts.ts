import type { Event_Any_ } from "../api/schema";
import type { Session } from "./session";

export type EventWith<Cue> = Omit<Event_Any_, "cue"> & { cue?: Cue | null };

/** What the frame holds as unknown, with one game's types. */
export function partsOf<View, Scenery, Aids, Orders, Cue>(session: Session) {
  return {
    view: session.shown.view as View,
    scenery: session.info.scenery as Scenery,
    sides: session.info.scenario.sides,
    aids: session.decision?.aids as Aids | undefined,
    orders: session.shown.orders as Orders,
    log: session.log as EventWith<Cue>[],
    cue: (session.current as EventWith<Cue> | null)?.cue ?? undefined,
  };
}
