import type { Event_Any_ } from "../../api/schema";
import type { Session } from "../../match/session";
import type { Aids, Cue, Figure, Orders, Scenery, View } from "./schema";

export type GameEvent = Omit<Event_Any_, "cue"> & { cue?: Cue | null };

/** What the frame holds as unknown, with this game's types. */
export function tableOf(session: Session) {
  return {
    view: session.shown.view as View,
    scenery: session.info.scenery as Scenery,
    sides: session.info.scenario.sides,
    aids: session.decision?.aids as Aids | undefined,
    orders: session.shown.orders as Orders,
    log: session.log as GameEvent[],
    cue: (session.current as GameEvent | null)?.cue ?? undefined,
  };
}

/** Something that can be clicked, named as the server's offers name it: "model:morgan", "square:12". */
export type Thing = string;
export type ThingKind = "model" | "square" | "door" | "terminal" | "program" | "slot" | "network" | "card";
export const thing = (kind: ThingKind, id: string | number): Thing => `${kind}:${id}`;
export const idOf = (kind: ThingKind, each: Thing | undefined) =>
  each?.startsWith(`${kind}:`) ? each.slice(kind.length + 1) : undefined;

export const figureOf = (view: View, id: string | null | undefined) => view.figures.find((each) => each.id === id);

/** Whether this seat answers for the model, and so can give it standing orders. */
export const isRunBy = (seat: string | null, { team, player }: Figure) =>
  seat === (player > 1 ? `${team}/${player}` : team);
