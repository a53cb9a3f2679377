/** What the common keys mean on this board. */
import { useCursor, useRound } from "../../../board/steering";
import type { End, Scenery, View } from "../schema";
import { hexOf, type Place } from "../types";
import type { Controls } from "../useControls";
import { apart, centre, type Grid } from "./grid";

/** Where on the map a lesson wants the next click. */
export function hintedPlace(view: View, { hint, picking }: Controls): Place | undefined {
  const [kind, name] = hint?.split(" ") ?? [];
  const unit = kind === "unit" ? name : undefined;
  const hex = unit ? hexOf(view, unit) : kind === "hex" ? Number(name) : picking?.wanted?.hex;
  return hex ? { hex, unit } : undefined;
}

/** J's order: the safe ends before the risky, and each from the nearest to a goal outwards. */
function bestFirst(ends: End[], goals: number[]) {
  const gap = (hex: number) => (goals.length ? Math.min(...goals.map((goal) => apart(centre(hex), centre(goal)))) : 0);
  return ends
    .map((end) => ({ ...end, gap: gap(end.hex) }))
    .sort((a, b) => Number(b.is_safe) - Number(a.is_safe) || a.gap - b.gap)
    .map((end) => end.hex);
}

export function useSteering(view: View, { objectives }: Scenery, grid: Grid, controls: Controls) {
  const { moving, declaring, picking, aiming, selected, target } = controls;
  const placeAt = (hex: number): Place => ({ hex, unit: view.counters.find((counter) => counter.hex === hex)?.id });
  const enemies = view.counters.filter((each) => each.side !== view.side && each.status === "on-map");
  const goals = objectives.length ? objectives : enemies.flatMap((each) => each.hex || []);
  const ends = moving?.reach && bestFirst(moving.reach.ends, goals);
  const hexes = ends ?? aiming?.hexes ?? picking?.hexes ?? [];

  const { cursor, point } = useCursor<Place>({
    hover: controls.hover,
    setHover: controls.setHover,
    step(from, { x, y }) {
      const starts = [from?.hex, moving?.course?.hex, aiming?.fall?.hex, hexOf(view, selected), hexes[0]];
      return placeAt(grid.shifted(starts.find(Boolean) ?? (grid.hexes[0] as number), x, y));
    },
    marked: [...new Set(hexes)].map(placeAt),
    hinted: hintedPlace(view, controls),
    isSame: (one, other) => one.hex === other.hex,
    click: controls.click,
    occasion: selected ?? "",
  });

  // Where a click on a unit is the whole answer, the key only points at it. While aiming, the bar has the round.
  const offered = picking?.units.filter((id) => hexOf(view, id)) ?? [];
  useRound(
    "unit",
    aiming ? [] : ((moving ?? declaring)?.actors ?? [...new Set(offered)]),
    (id) => id === (picking ? cursor?.unit : selected),
    (unit) => (picking ? point({ hex: hexOf(view, unit), unit }) : controls.pickUnit(unit)),
  );
  const targets = aiming ? [] : (declaring?.targets ?? enemies.map((each) => each.id));
  useRound("target", targets, (id) => id === target, controls.pickUnit);
  useRound(
    "target",
    aiming ? [...new Set(enemies.map((each) => each.hex))] : [],
    (hex) => hex === aiming?.fall?.hex,
    (hex) => aiming?.aim(hex),
  );
  return cursor;
}
