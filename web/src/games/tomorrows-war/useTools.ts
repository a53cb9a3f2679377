/** The ruler and the sight tool. */
import { useState } from "preact/hooks";
import type { Session } from "../../match/session";
import type { AskSight } from "./schema";
import type { Spot } from "./types";
import { useLatest } from "./useLatest";

export type Eye = NonNullable<AskSight["eye"]>;
export type Tools = ReturnType<typeof useTools>;

/** A place, and the unit there, if any. */
export interface Pin {
  spot: Spot;
  unit?: string;
}

interface Held {
  tool?: "ruler" | "sight";
  /** The ruler's first end. */
  start?: Pin;
  cursor?: Pin;
  /** A click has fixed the cursor, so that it no longer follows the mouse. */
  isFixed?: boolean;
}

export function useTools(session: Session) {
  const [held, setHeld] = useState<Held>({});
  const [eye, setEye] = useState<Eye>("figure");
  const { tool, start, cursor } = held;
  const scope = session.moment;
  const sight = useLatest(session, scope, tool === "sight" && cursor && { ask: "sight", point: cursor.spot, eye });
  const [from, to] = [start?.unit, cursor?.unit];
  const gap = useLatest(
    session,
    scope,
    tool === "ruler" && from && to && from !== to && { ask: "gap", units: [from, to] },
  );
  return {
    ...held,
    eye,
    setEye,
    sight: tool === "sight" && cursor ? sight.answer : undefined,
    gap: gap.isFresh ? gap.answer : undefined,
    toggle: (next: Held["tool"], pin?: Pin) => setHeld(next === tool ? {} : { tool: next, cursor: pin }),
    point: (pin: Pin) => setHeld((old) => (old.isFixed ? old : { ...old, cursor: pin })),
    nudge: (pin: Pin) => setHeld((old) => ({ ...old, cursor: pin })),
    measure: (first: Pin, last: Pin) => setHeld({ tool, start: first, cursor: last, isFixed: true }),
    click(pin: Pin) {
      const begins = tool === "ruler" && (!start || held.isFixed);
      setHeld(
        begins
          ? { tool, start: pin, cursor: pin }
          : { ...held, cursor: pin, isFixed: tool === "ruler" || !held.isFixed },
      );
    },
  };
}
