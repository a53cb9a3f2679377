import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key by itself does nothing to the game. */
export const isPassive = (key: string) => ["Tab", "Shift", "Control", "Alt", "Meta"].includes(key);

/** Whether the focused control has its own use for the key. */
function isTaken({ key, target }: KeyboardEvent) {
  const within = (selector: string) => !!(target as Element).closest(selector);
  if (within("[type=radio], [type=checkbox]")) return key === " " || key.startsWith("Arrow");
  return within("input, select, textarea") || ((key === "Enter" || key === " ") && within("button, a, summary"));
}

/**
 * Calls `handle` for keys pressed outside dialogs and form fields; it returns true for those that it takes.
 * With `isFirst` it is asked before the others.
 */
export function useKeys(handle: (event: KeyboardEvent) => boolean | undefined, isFirst = false) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (isTaken(event) || document.querySelector("dialog[open]")) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen, isFirst);
    return () => removeEventListener("keydown", listen, isFirst);
  }, []);
}
