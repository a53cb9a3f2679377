/** How events look while they are played back. The server's next view replaces whatever this makes. */
import type { Counter, Craft, Cue, View } from "./schema";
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
  plot: 400,
  fall: 1300,
  blast: 1100,
  smoke: 600,
  mines: 700,
  terrain: 500,
  craft: 600,
};
// What players did themselves needs no telling, except where chance came into it.
const OWN_DURATIONS = { ...DURATIONS, step: 90, change: 90, aim: 0, plot: 0 };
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
  if (cue.kind === "smoke") {
    const others = view.smoke.filter((hex) => !cue.hexes?.includes(hex));
    return { ...view, smoke: cue.note === "laid" ? [...others, ...(cue.hexes ?? [])] : others };
  }
  if (cue.kind === "craft")
    return { ...view, craft: view.craft.map((each) => (each.id === cue.target ? flown(each, cue) : each)) };
  if (cue.kind === "fall") {
    const landed = view.missions.findIndex((each) => each.hex === cue.origin && each.due === view.turn);
    return { ...view, missions: view.missions.filter((_, place) => place !== landed) };
  }
  const counters = view.counters.map((counter) => {
    if (counter.id === cue.unit?.id) return changed({ ...counter, ...cue.unit }, cue);
    return cue.kind === "paint" && cue.scores && counter.id === cue.target ? { ...counter, painted: true } : counter;
  });
  if (cue.kind !== "crater" || !cue.hex) return { ...view, counters };
  return { ...view, counters, craters: { ...view.craters, [cue.hex]: (view.craters[cue.hex] ?? 0) + 1 } };
}

function flown(craft: Craft, { hex = 0, number = craft.facing }: Cue): Craft {
  return hex
    ? {
        ...craft,
        hex,
        facing: number,
        status: "aloft",
        task: craft.task ?? (craft.kind === "carrier" ? "land" : "strafe"),
      }
    : { ...craft, hex };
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
