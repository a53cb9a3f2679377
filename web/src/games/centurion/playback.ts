/** How events look while they are played back. The server's next view replaces whatever this makes. */
import type { Counter, Cue, View } from "./schema";
import type { GameEvent } from "./types";

const DURATIONS: Record<Cue["kind"], number> = {
  step: 130,
  change: 260,
  harm: 1100,
  aim: 260,
  paint: 600,
  shot: 600,
  test: 800,
  hit: 1050,
  rows: 1100,
  widow: 1000,
  crater: 500,
  building: 800,
  banner: 900,
};
// What players did themselves needs no telling, except where chance came into it.
const OWN_DURATIONS = { ...DURATIONS, step: 90, change: 90, aim: 0 };
const UNCUED = 450;

export function duration({ cue, side }: GameEvent, seat: string | null): number {
  const isOwn = seat !== null && side === seat;
  if (!cue) return isOwn ? 0 : UNCUED;
  return (isOwn ? OWN_DURATIONS : DURATIONS)[cue.kind];
}

export function afterEvent(view: View, { cue }: GameEvent): View {
  if (!cue) return view;
  if (cue.kind === "banner") {
    const turn = cue.turn || view.turn;
    const counters =
      turn === view.turn ? view.counters : view.counters.map((each) => ({ ...each, painted: false, now: {} }));
    return { ...view, phase: cue.phase ?? view.phase, turn, counters };
  }
  const counters = view.counters.map((counter) => {
    if (counter.id === cue.unit?.id) return changed({ ...counter, ...cue.unit }, cue);
    return cue.kind === "paint" && cue.scores && counter.id === cue.target ? { ...counter, painted: true } : counter;
  });
  if (cue.kind !== "crater" || !cue.hex) return { ...view, counters };
  return { ...view, counters, craters: { ...view.craters, [cue.hex]: (view.craters[cue.hex] ?? 0) + 1 } };
}

function changed(counter: Counter, cue: Cue): Counter {
  const { sheet } = counter;
  if (!sheet || !cue.marked?.length) return counter;
  const gone = structuredClone(sheet.gone);
  for (const [section, row, column] of cue.marked) {
    const rows = gone[section] ?? [];
    rows[row] = (rows[row] ?? 0) | (1 << (column - 1));
  }
  return { ...counter, sheet: { ...sheet, gone, doomed: cue.doomed ?? [], pending: cue.pending ?? [] } };
}
