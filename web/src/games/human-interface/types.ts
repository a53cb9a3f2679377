import { type EventWith, partsOf } from "../../match/parts";
import type { Aids, Cue, Figure, Orders, Scenery, View } from "./schema";

export type GameEvent = EventWith<Cue>;

export const tableOf = partsOf<View, Scenery, Aids, Orders, Cue>;

/** Something that can be clicked, named as the server's offers name it: "model:morgan", "square:12". */
export type Thing = string;
type ThingKind = "model" | "square" | "door" | "terminal" | "program" | "slot" | "network" | "card";
export const thing = (kind: ThingKind, id: string | number): Thing => `${kind}:${id}`;
export const idOf = (kind: ThingKind, each: Thing | undefined) =>
  each?.startsWith(`${kind}:`) ? each.slice(kind.length + 1) : undefined;

export const figureOf = (view: View, id: string | null | undefined) => view.figures.find((each) => each.id === id);

export const seatOf = ({ team, player }: Figure) => (player > 1 ? `${team}/${player}` : team);

/** Whether this seat answers for the model, and so can give it standing orders. */
export const isRunBy = (seat: string | null, figure: Figure) => seat === seatOf(figure);
