/** Undo and redo, by whole copies. */
import { useRef, useState } from "preact/hooks";

const MOST_STEPS = 200;

export function useHistory<T>(first: T) {
  const [, redraw] = useState({});
  // Not state, so that two changes within one event build on each other.
  const history = useRef({ past: [] as T[], now: first, future: [] as T[], run: "" }).current;
  const travel = (from: T[], to: T[]) => {
    if (from.length) {
      to.push(history.now);
      Object.assign(history, { now: from.pop(), run: "" });
      redraw({});
    }
    return history.now;
  };
  return {
    now: history.now,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    undo: () => travel(history.past, history.future),
    redo: () => travel(history.future, history.past),
    /** Changes of the same `run`, such as typing in one field, are undone together. */
    change(next: (now: T) => T, run = ""): T {
      const now = next(history.now);
      if (JSON.stringify(now) === JSON.stringify(history.now)) return history.now;
      if (!run || run !== history.run) history.past = [...history.past.slice(1 - MOST_STEPS), history.now];
      Object.assign(history, { now, future: [], run });
      redraw({});
      return now;
    },
    /** Changes every step, and is no step itself. */
    rewrite(next: (step: T) => T) {
      const { past, now, future } = history;
      Object.assign(history, { past: past.map(next), now: next(now), future: future.map(next) });
      redraw({});
    },
  };
}
