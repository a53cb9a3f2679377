/** Placing a force. The layout stays here until it is confirmed; the server checks each change. */
import { useState } from "preact/hooks";
import { useAnswer } from "../../api/request";
import { recall, remember } from "../../api/stored";
import type { Session } from "../../match/session";
import { CORNERS, type Grid } from "./grid";
import type { Answer, Spot, View } from "./schema";
import { counterOf, tableOf } from "./types";
import type { Place } from "./useDraftAnswer";

type Layout = Record<string, Spot>;

interface Held {
  moment?: string;
  layout: Layout;
  /** The unit picked by hand, the one placed last, and the ready-made layout in use. */
  unit?: string;
  last?: string;
  stock?: number;
}

export function useSetUp(session: Session, grid: Grid | null) {
  const { view, aids } = tableOf(session);
  const isActive = session.shown.decision?.kind === "set-up" && !session.handover && !session.current;
  const moment = `${location.hash} ${session.moment}`;
  const [held, hold] = useState(() => recall<Held>("set-up", { layout: {} }));
  // Also in the browser's storage, so that a reload does not undo the work.
  const setHeld = (next: Held) => {
    remember("set-up", next);
    hold(next);
  };
  const state: Held = held.moment === moment ? held : { layout: {} };
  const units = aids?.actors ?? [];
  const unit = state.unit ?? units.find((id) => !state.layout[id]);
  const textOf = (layout: Layout) =>
    Object.entries(layout)
      .map(([id, spot]) => `${id} ${grid?.name(spot.square)} ${spot.facing ?? ""}`)
      .join(",");
  const check = async (layout: Layout, next?: string) =>
    (await session.query<Answer>({ ask: "draft", text: textOf(layout), unit: next })).draft;
  const draft = useAnswer(isActive && aids ? `${moment}${textOf(state.layout)}${unit}` : null, () =>
    check(state.layout, unit),
  ).value;
  if (!isActive) return undefined;

  const stock = Object.entries(aids?.layouts ?? {});
  const select = (id: string | undefined) => setHeld({ ...state, moment, unit: id });
  const turnable = [state.unit, state.last].find((id) => state.layout[id ?? ""]?.facing);
  return {
    turnable: counterOf(view, turnable)?.name,
    units,
    unit,
    layout: state.layout,
    squares: unit ? (draft?.squares ?? aids?.squares ?? []) : [],
    key: draft?.key,
    refusal: draft?.refusal,
    stockName: stock[state.stock ?? -1]?.[0],
    select,
    cancel: state.unit ? () => select(undefined) : undefined,
    /** The view with the units where the player has put them so far. */
    view: { ...view, counters: view.counters.map((counter) => ({ ...counter, ...state.layout[counter.id] })) } as View,
    quick() {
      const next = ((state.stock ?? -1) + 1) % stock.length;
      setHeld({ moment, layout: stock[next]?.[1] ?? {}, stock: next });
    },
    turn(by: number) {
      const spot = state.layout[turnable ?? ""];
      if (!turnable || !spot?.facing) return;
      const facings = Object.keys(CORNERS) as NonNullable<Spot["facing"]>[];
      const facing = facings.at((facings.indexOf(spot.facing) + by) % facings.length) ?? null;
      setHeld({ ...state, layout: { ...state.layout, [turnable]: { ...spot, facing } } });
    },
    async click(place: Place) {
      if (place.unit && units.includes(place.unit) && (!state.unit || place.unit === unit)) return select(place.unit);
      if (!unit) return session.tell({ text: "Click one of your units first, to move it." });
      const { [unit]: _, ...others } = state.layout;
      const placed = await check({ ...others, [unit]: { square: place.square, facing: null } }).catch(() => null);
      if (placed?.layout) setHeld({ moment, layout: placed.layout, last: unit });
      session.tell(
        placed?.refusal && !placed.layout ? { text: placed.refusal.reason, rule: placed.refusal.rule } : null,
      );
    },
  };
}

export type SetUp = NonNullable<ReturnType<typeof useSetUp>>;
