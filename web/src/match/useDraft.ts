import { useRef, useState } from "preact/hooks";

/** State that starts afresh whenever the occasion changes. An empty occasion is a pause, which changes nothing. */
export function useDraft<T>(occasion: string, fresh: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ occasion, value: fresh });
  const latest = useRef(occasion);
  if (occasion) latest.current = occasion;
  return [held.occasion === latest.current ? held.value : fresh, (value) => setHeld({ occasion, value })];
}
