/** How events look while they are played back. The server's next view replaces whatever this makes. */
import type { Cue, Figure, Stance, View } from "./schema";
import { figureOf, type GameEvent } from "./types";

const DURATIONS: Record<Cue["kind"], number> = {
  activate: 400,
  intent: 1300,
  step: 220,
  enter: 700,
  leave: 700,
  change: 700,
  harm: 1000,
  door: 400,
  aim: 900,
  draw: 900,
  hit: 700,
  miss: 800,
  blast: 900,
  alarm: 250,
  battle: 1000,
  capture: 1100,
  infect: 1300,
  card: 2200,
  banner: 900,
};
// What players did themselves needs no telling, except where chance came into it.
const OWN_DURATIONS = { ...DURATIONS, activate: 0, step: 130, door: 200, aim: 500, change: 450, card: 1300 };
const UNCUED = 500;

export function duration(event: GameEvent, seat: string | null): number {
  const isOwn = seat !== null && event.side === seat.split("/")[0];
  if (event.to || !event.cue) return isOwn || !event.side ? 0 : UNCUED;
  return (isOwn ? OWN_DURATIONS : DURATIONS)[event.cue.kind];
}

export function afterEvent(view: View, { cue, side }: GameEvent): View {
  if (!cue) return view;
  const next = { ...view };
  if (cue.model) next.figures = withStance(view, cue.model);
  if (cue.kind === "door" && cue.door && cue.note) next.doors = { ...view.doors, [cue.door]: cue.note };
  if (cue.kind === "alarm" && cue.area !== undefined) next.alarms = view.alarms.with(cue.area, cue.number ?? 0);
  else if (cue.kind === "alarm") next.alarms = view.alarms.map(() => 0);
  if (cue.kind === "banner") {
    const turn = Number(cue.note?.match(/\d+/)?.[0]);
    Object.assign(next, { is_cyber: false, turn: turn || view.turn, step: turn ? "Startup" : cue.note });
  }
  if (cue.kind === "activate" || cue.kind === "intent") next.active = cue.model?.id ?? "";
  const terminal = cue.kind === "capture" && view.terminals[cue.target ?? ""];
  if (terminal && !cue.model)
    next.terminals = { ...view.terminals, [cue.target ?? ""]: { ...terminal, holder: side ?? null } };
  return next;
}

function withStance(view: View, stance: Stance): Figure[] {
  if (figureOf(view, stance.id))
    return view.figures.map((each) => (each.id === stance.id ? { ...each, ...stance } : each));
  return [...view.figures, newcomer(stance)];
}

/** Enough of a model to draw it until the next view comes. */
function newcomer(stance: Stance): Figure {
  const tokens = { activated: false, disconnected: false, holding: false, is_character: false };
  const cards = { items: [], adrenaline: [], adrenaline_points: 0, skills: [], armour: [] };
  return { ...tokens, ...cards, ap: null, player: 1, remark: "", most_wounds: stance.wounds, ...stance };
}
