/** How events look while they are played back. The server's next view replaces whatever this makes. */
import type { View } from "./schema";
import type { GameEvent } from "./types";

const DURATIONS = {
  step: 380,
  change: 700,
  harm: 950,
  aim: 1100,
  play: 1000,
  draw: 1000,
  "end-turn": 1200,
  hand: 450,
  banner: 1000,
};
// What players did themselves needs no telling, except where chance came into it.
const OWN_DURATIONS = { ...DURATIONS, step: 170, change: 450, aim: 600, play: 0, hand: 0 };
const QUICK_RULES: Record<string, number> = {
  "house.setup": 110,
  "turn.cleanup-hand": 0,
  "turn.bid-cost": 0,
  "turn.deal": 0,
  "impulse.discard": 550,
};
const UNCUED = 700;

export function duration(event: GameEvent, seat: string | null): number {
  const isOwn = seat !== null && event.side === seat;
  if (event.to || !event.cue) return isOwn ? 0 : UNCUED;
  return Math.min(
    (isOwn ? OWN_DURATIONS : DURATIONS)[event.cue.kind],
    QUICK_RULES[event.rule] ?? Number.POSITIVE_INFINITY,
  );
}

export function afterEvent(view: View, { cue, side, rule }: GameEvent): View {
  if (cue?.unit) {
    const { unit } = cue;
    return { ...view, counters: view.counters.map((each) => (each.id === unit.id ? { ...each, ...unit } : each)) };
  }
  const drawn = (count: number) => ({ ...view, deck: Math.max(view.deck - count, 0) });
  const discards = [...view.discards, cue?.card ?? 0];
  if (cue?.kind === "end-turn") return { ...drawn(1), end_turns: view.end_turns + 1 };
  if (cue?.kind === "draw" && rule !== "turn.bid") return { ...drawn(1), discards };
  const hand = view.hands[side ?? ""];
  if (!side || !hand) return view;
  if (cue?.kind === "play") {
    const cards = hand.cards.filter((card) => card !== cue.card);
    return {
      ...view,
      discards,
      hands: { ...view.hands, [side]: { ...hand, cards, size: Math.max(hand.size - 1, 0) } },
    };
  }
  const count = cue?.count ?? 0;
  return { ...drawn(count), hands: { ...view.hands, [side]: { ...hand, size: hand.size + count } } };
}
