import { useEffect, useState } from "preact/hooks";
import { Sheet } from "../../frame/Sheet";
import { TopBar } from "../../frame/TopBar";

const UNMENTIONED_MS = 2500;

/** The page until a match has arrived. It says so only if that takes a while. */
export function Opening() {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), UNMENTIONED_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow ? (
    <Sheet title="Opening the game…">
      <p role="status">The server has not answered yet. Your games are kept there.</p>
    </Sheet>
  ) : (
    <div class="page">
      <TopBar />
    </div>
  );
}
