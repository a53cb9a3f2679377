/** What the common keys mean on this board. */
import { useCursor, useRound, useTurning } from "../../board/steering";
import { CORNERS, type Grid } from "./grid";
import type { View } from "./schema";
import { counterOf, NOWHERE } from "./types";
import type { DraftAnswer, Place } from "./useDraftAnswer";
import type { SetUp } from "./useSetUp";

export function useSteering(
  view: View,
  grid: Grid | null,
  draft: DraftAnswer,
  setUp: SetUp | undefined,
  onClick: (place: Place) => void,
) {
  const { picked, offers, variants, chosen } = draft;
  const placeAt = (square: number): Place => ({
    square,
    unit: view.counters.find((counter) => counter.square === square)?.id,
  });
  const placeOf = (unit: string | undefined): Place => ({ square: counterOf(view, unit)?.square ?? NOWHERE, unit });
  const squares = [...new Set(setUp?.squares ?? offers.map((offer) => offer.square))].filter((n) => n !== NOWHERE);

  const { cursor, point } = useCursor<Place>({
    hover: draft.hover,
    setHover: draft.setHover,
    step(from, { x, y }) {
      const starts = [from?.square, placeOf(draft.unit).square, squares[0], placeOf(draft.actors[0]).square];
      const start = starts.find((square) => square !== undefined && square !== NOWHERE);
      return grid ? placeAt(grid.shifted(start ?? grid.squares.length >> 1, x, y)) : undefined;
    },
    marked: squares.map(placeAt),
    hinted: draft.hinted,
    isSame: (one, other) => one.square === other.square,
    click: (place) => onClick(placeOf(place.unit).square === place.square ? place : placeAt(place.square)),
  });

  useRound(
    "unit",
    setUp?.units ?? draft.actors,
    (id) => id === (setUp?.unit ?? picked.unit),
    (unit) => {
      if (setUp) setUp.select(unit);
      else draft.pick({ unit, block: picked.block });
      point(placeOf(unit));
    },
  );
  useRound(
    "target",
    [...new Set(offers.flatMap((offer) => offer.target || []))],
    (id) => id === chosen?.target,
    (id) => {
      draft.pin(placeOf(id));
      point(placeOf(id));
    },
  );
  useRound("way", variants, (offer) => offer === chosen, draft.vary);

  const facings = Object.keys(CORNERS).flatMap(
    (facing) => variants.find((offer) => offer.facing === facing && offer.ending === chosen?.ending) ?? [],
  );
  const turn = (by: number) => {
    const next = facings.at((facings.findIndex(({ facing }) => facing === chosen?.facing) + by) % facings.length);
    if (next) draft.vary(next);
  };
  useTurning(setUp?.turn ?? turn);
  return cursor?.square === NOWHERE ? undefined : cursor;
}
