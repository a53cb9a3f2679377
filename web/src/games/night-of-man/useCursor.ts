/** The keyboard's pointer: arrows move it, N jumps to the next thing worth clicking, Space clicks. */
import { useState } from "preact/hooks";
import { ARROWS } from "../../board/Viewport";
import { useKeys } from "../../frame/keys";
import type { Grid } from "./grid";
import type { View } from "./schema";
import { counterOf, NOWHERE } from "./types";
import type { DraftAnswer, Place } from "./useDraftAnswer";

export const KEYS: [string, string][] = [
  ["Arrows", "Move the cursor on the board"],
  ["Space", "Click at the cursor"],
  ["N", "Jump to the next unit that can act, or the next target"],
  ["1 to 4", "Pick a card; again for its other block"],
  ["V", "The next way to fire or arrive"],
  ["Esc", "Put down the unit or card"],
  ["D, M, I", "Decline; for this move; for this impulse"],
  ["E", "Pass, stop or end"],
  ["S", "The sight tool"],
];

export function useCursor(view: View, grid: Grid | null, draft: DraftAnswer, onClick: (place: Place) => void) {
  const [cursor, setCursor] = useState<Place>();
  const point = (place: Place) => {
    setCursor(place);
    draft.setHover(place);
  };
  const placeAt = (square: number): Place => ({
    square,
    unit: view.counters.find((counter) => counter.square === square)?.id,
  });
  // The mouse takes over as soon as it moves.
  const live = cursor && draft.hover === cursor ? cursor : undefined;

  useKeys((event) => {
    const arrow = !event.shiftKey && ARROWS[event.key];
    if (!grid) return false;
    if (arrow) {
      const marked = draft.offers.find((offer) => offer.square !== NOWHERE)?.square;
      const starts = [
        live?.square,
        counterOf(view, draft.unit)?.square,
        marked,
        counterOf(view, draft.actors[0])?.square,
      ];
      const start = starts.find((square) => square !== undefined && square !== NOWHERE) ?? grid.squares.length >> 1;
      point(placeAt(grid.shifted(start, arrow.x, arrow.y)));
    } else if (event.key.toLowerCase() === "n") {
      const targets = draft.offers.flatMap((offer) => offer.target || []);
      const ids = [...new Set([...targets, ...draft.actors])].filter((id) => counterOf(view, id)?.square !== NOWHERE);
      const next = counterOf(view, ids[(ids.indexOf(live?.unit ?? "") + 1) % ids.length]);
      if (next) point({ square: next.square, unit: next.id });
    } else if (event.key === " " && live)
      onClick(counterOf(view, live.unit)?.square === live.square ? live : placeAt(live.square));
    else return false;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    return true;
  });
  return live?.square;
}
