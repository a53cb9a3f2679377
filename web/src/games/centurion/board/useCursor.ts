/** The keyboard's pointer on the board. */

import { ARROWS } from "../../../board/Viewport";
import { useKeys } from "../../../frame/keys";
import { useDraft } from "../orders/useDraft";
import type { View } from "../schema";
import { hexOf, type Place } from "../types";
import type { Controls } from "../useControls";
import type { Grid } from "./grid";

export const KEYS: [string, string][] = [
  ["Arrows", "Move the cursor on the board"],
  ["Space", "Click at the cursor"],
  ["N", "The next unit that can act"],
  ["T", "The next target"],
  ["G", "Suggest a move, or fresh orders"],
  ["Q, E", "Turn the end facing, or a line of smoke, left and right"],
  ["[ ]", "Accelerate less, more; or another round to aim"],
  [", .", "Brake less, more"],
  ["F", "The next flight mode"],
  ["H", "Hold this unit’s fire"],
  ["D, M", "Decline opportunity fire; for this whole move"],
  ["S, R", "The sight tool; turn its arc"],
  ["Esc", "Clear the route or the target"],
];

export function useCursor(view: View, grid: Grid, controls: Controls) {
  const { moving, declaring, picking, aiming, selected, target } = controls;
  // It starts afresh from each new unit in hand.
  const [cursor, setCursor] = useDraft<Place | undefined>(selected ?? "", undefined);
  // The mouse takes over as soon as it moves.
  const live = cursor && controls.hover === cursor ? cursor : undefined;
  const after = (ids: string[], id: string | undefined) => ids[(ids.indexOf(id ?? "") + 1) % ids.length];

  useKeys((event) => {
    const arrow = !event.shiftKey && ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (arrow) {
      const starts = [
        live?.hex,
        moving?.course?.hex,
        aiming?.fall?.hex,
        hexOf(view, selected),
        moving?.reach?.ends[0]?.hex,
        picking?.hexes[0],
        aiming?.hexes[0],
      ];
      const hex = grid.shifted(starts.find(Boolean) ?? (grid.hexes[0] as number), arrow.x, arrow.y);
      const place = { hex, unit: view.counters.find((counter) => counter.hex === hex)?.id };
      setCursor(place);
      controls.setHover(place);
    } else if ((key === "n" && !aiming) || key === "t") {
      const enemies = view.counters.filter((each) => each.side !== view.side && each.status === "on-map");
      const targets = declaring?.targets ?? enemies.map((each) => each.id);
      const next = key === "n" ? after((moving ?? declaring)?.actors ?? [], selected) : after(targets, target);
      if (next) controls.pickUnit(next);
      setCursor(undefined);
    } else if (key === " " && live) controls.click(live);
    else return false;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    return true;
  });
  return live?.hex;
}
