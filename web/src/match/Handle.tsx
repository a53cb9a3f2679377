import { useRef, useState } from "preact/hooks";

const SWIPE_PX = 16;

/** On a phone, raises the panel over most of the board, and lowers it: by a tap, or a swipe. */
export function Handle() {
  const [isRaised, setIsRaised] = useState(false);
  const pressedAt = useRef(0);
  return (
    <button
      type="button"
      class="handle phone-only"
      aria-label="Raise the panel"
      aria-pressed={isRaised}
      onClick={() => setIsRaised(!isRaised)}
      onTouchStart={({ changedTouches }) => {
        pressedAt.current = changedTouches[0]?.clientY ?? 0;
      }}
      onTouchEnd={(event) => {
        const rise = pressedAt.current - (event.changedTouches[0]?.clientY ?? 0);
        if (Math.abs(rise) < SWIPE_PX) return;
        if (event.cancelable) event.preventDefault();
        setIsRaised(rise > 0);
      }}
    />
  );
}
