import { type EventWith, partsOf } from "../../match/parts";
import type { Aids, Cue, Orders, Scenery, View } from "./schema";

export type GameEvent = EventWith<Cue>;

export const tableOf = partsOf<View, Scenery, Aids, Orders, Cue>;

export const NOWHERE = -1;
export const counterOf = (view: View, id: string | null | undefined) => view.counters.find((each) => each.id === id);
export const letterOf = (side: string | null | undefined) => (side === "killers" ? "b" : "a");
