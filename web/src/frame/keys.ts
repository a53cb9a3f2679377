import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls `handle` for keys pressed outside dialogs and form fields; it returns true for those that it takes. */
export function useKeys(handle: (event: KeyboardEvent) => boolean | undefined) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const activates = (event.key === "Enter" || event.key === " ") && target.closest("button, a, summary");
      const isElsewhere = document.querySelector("dialog[open]") || target.closest("input, select, textarea");
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || activates || isElsewhere) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
