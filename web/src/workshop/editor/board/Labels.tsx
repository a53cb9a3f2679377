/** The names of zones, kept clear of counters and of each other. */
import type { Thing } from "../adapter";
import type { Work } from "../drafts";
import { useEditor } from "../useEditor";

/** Labels keep their size on the screen. These shares of the board's longer side are their rough size when it fits. */
const [WIDE, TALL] = [0.25, 0.045];
const LINE_EM = 1.3;

export function Labels({ things }: { things: Thing<Work>[] }) {
  const { adapter, draft } = useEditor();
  const { width, height, step } = adapter.board(draft);
  const side = Math.max(width, height);
  const taken: { x: number; y: number }[] = [];
  return things.map(({ tone, art, name, at }, place) => {
    if (!tone || art || !name) return null;
    const isCovered = (y: number) =>
      things.some((each) => each.art && Math.abs(each.at.x - at.x) < 2 * step.x && Math.abs(each.at.y - y) < step.y);
    const y = [0, -1.5, 1.5].map((steps) => at.y + steps * step.y).find((y) => y > 0 && !isCovered(y)) ?? at.y;
    const near = taken.filter((each) => Math.abs(each.x - at.x) < side * WIDE && Math.abs(each.y - y) < side * TALL);
    // It goes on the next line under the first that it would run into.
    const line = near[0]?.y ?? y;
    taken.push({ x: at.x, y: line });
    // A label by the edge runs inwards.
    const edge = at.x < width * 0.12 ? "west" : at.x > width * 0.88 ? "east" : "";
    return (
      <text key={place} class={`ed-label tone-${tone} ${edge}`} x={at.x} y={line} dy={`${near.length * LINE_EM}em`}>
        {name}
      </text>
    );
  });
}
