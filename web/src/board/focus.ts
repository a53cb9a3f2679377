/** The board is where the keyboard's focus rests. There Enter means the filled button, and Space a click. */
import { useEffect } from "preact/hooks";
import { isPassive } from "../frame/keys";

/** A shop in the board's place has only the area round it to rest on. */
export function focusBoard() {
  const board = document.querySelector<SVGElement>(".viewport > svg") ?? document.querySelector("main");
  board?.focus({ preventScroll: true });
}

/** When the control that had the keyboard's focus goes away or is disabled, the board takes it. */
export function useKeptFocus() {
  useEffect(() => {
    let held: Element | null = null;
    const note = () => {
      held = document.querySelector(":focus-visible");
    };
    const changes = new MutationObserver(() => {
      if (!held || (held.isConnected && !held.matches(":disabled"))) return;
      if (document.activeElement === document.body || document.activeElement === held) focusBoard();
    });
    // A player who takes up the keys with the focus nowhere starts from the board.
    const start = ({ key, target }: KeyboardEvent) => target === document.body && !isPassive(key) && focusBoard();
    addEventListener("keydown", start);
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    addEventListener("focusin", note);
    return () => {
      changes.disconnect();
      removeEventListener("keydown", start);
      removeEventListener("focusin", note);
    };
  }, []);
}
