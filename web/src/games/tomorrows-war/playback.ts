/** How events look while they are played back. The server's next view replaces whatever this makes. */
import { lengthOf } from "./plane";
import type { Cue, View } from "./schema";
import { type GameEvent, onBoard } from "./types";

const DURATIONS = {
  move: 250,
  change: 650,
  harm: 1000,
  reveal: 1100,
  aim: 1000,
  roll: 1400,
  volley: 2400,
  banner: 1000,
};
const MS_PER_UNIT = 3.2;
const UNCUED = 650;

export const moveTime = (cue: Cue) => DURATIONS.move + lengthOf((cue.tracks?.[0] ?? []).map(onBoard)) * MS_PER_UNIT;

export function duration({ cue, side }: GameEvent, seat: string | null): number {
  // What players did themselves needs no telling, except where chance came into it.
  const isOwn = seat !== null && side === seat;
  if (!cue || cue.kind === "change") return isOwn ? 0 : UNCUED;
  return cue.kind === "move" ? moveTime(cue) : DURATIONS[cue.kind];
}

export function afterEvent(view: View, { cue }: GameEvent): View {
  const piece = cue?.piece;
  return piece ? { ...view, pieces: view.pieces.map((each) => (each.id === piece.id ? piece : each)) } : view;
}
