/** Placing a force. The layout stays here until it is confirmed; the server checks each change. */
import { useState } from "preact/hooks";
import { useAnswer } from "../../api/request";
import type { Session } from "../../match/session";
import { CORNERS, type Grid } from "./grid";
import type { Answer, Spot, View } from "./schema";
import { tableOf } from "./types";
import type { Place } from "./useDraftAnswer";

type Layout = Record<string, Spot>;

export function useSetUp(session: Session, grid: Grid | null) {
  const { view, aids } = tableOf(session);
  const isActive = session.shown.decision?.kind === "set-up" && !session.handover && !session.current;
  const moment = `${session.shown.seat} ${session.shown.version}`;
  const [held, setHeld] = useState<{ moment?: string; layout: Layout; unit?: string; stock?: number }>({ layout: {} });
  const state = held.moment === moment ? held : { layout: {} as Layout };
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
  const select = (id: string) => setHeld({ ...state, moment, unit: id });
  return {
    units,
    unit,
    layout: state.layout,
    squares: unit ? (draft?.squares ?? aids?.squares ?? []) : [],
    key: draft?.key,
    refusal: draft?.refusal,
    stockName: stock[state.stock ?? -1]?.[0],
    select,
    /** The view with the units where the player has put them so far. */
    view: { ...view, counters: view.counters.map((counter) => ({ ...counter, ...state.layout[counter.id] })) } as View,
    quick() {
      const next = ((state.stock ?? -1) + 1) % stock.length;
      setHeld({ moment, layout: stock[next]?.[1] ?? {}, stock: next });
    },
    turn() {
      const spot = state.layout[unit ?? ""];
      if (!unit || !spot?.facing) return;
      const facings = Object.keys(CORNERS) as NonNullable<Spot["facing"]>[];
      const facing = facings[(facings.indexOf(spot.facing) + 1) % facings.length] ?? null;
      setHeld({ moment, unit, layout: { ...state.layout, [unit]: { ...spot, facing } } });
    },
    async click(place: Place) {
      if (place.unit && units.includes(place.unit) && (!unit || place.unit === unit)) return select(place.unit);
      if (!unit) return session.tell({ text: "Click one of your units first, to move it." });
      const { [unit]: _, ...others } = state.layout;
      const placed = await check({ ...others, [unit]: { square: place.square, facing: null } }).catch(() => null);
      if (placed?.layout) setHeld({ moment, layout: placed.layout });
      session.tell(
        placed?.refusal && !placed.layout ? { text: placed.refusal.reason, rule: placed.refusal.rule } : null,
      );
    },
  };
}

export type SetUp = NonNullable<ReturnType<typeof useSetUp>>;
