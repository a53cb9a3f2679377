import { useLayoutEffect, useRef } from "preact/hooks";
import { PANNED, type Point } from "./Viewport";

const LETTER_WIDTH = 6.6;
const KEEP_CLEAR = 4;

/** How far something at `middle` must move to lie between `low` and `high`. It goes no further than `half` its size. */
function nudge(middle: number, half: number, low: number, high: number) {
  const wanted = Math.min(Math.max(middle, low + KEEP_CLEAR + half), high - KEEP_CLEAR - half) - middle;
  return Math.min(Math.max(wanted, -half), half);
}

function keepInView(label: SVGGElement, width: number) {
  label.removeAttribute("transform");
  const box = (label.firstElementChild as Element).getBoundingClientRect();
  const room = (label.ownerSVGElement as SVGSVGElement).getBoundingClientRect();
  if (!box.width) return;
  const shrink = Math.min(1, (room.width - 2 * KEEP_CLEAR) / box.width);
  const x = nudge(box.x + box.width / 2, (shrink * box.width) / 2, room.left, room.right);
  const y = nudge(box.y + box.height / 2, (shrink * box.height) / 2, room.top, room.bottom);
  const zoom = box.width / width;
  label.setAttribute("transform", `translate(${x / zoom} ${y / zoom}) scale(${shrink})`);
}

/** A dark label on the board, centred on a point and kept within the part of the board that is in view. */
export function Callout({ at, lead, text }: { at: Point; lead?: string; text: string }) {
  const width = Math.max((lead?.length ?? 0) * LETTER_WIDTH * 1.3, text.length * LETTER_WIDTH) + 20;
  const height = lead ? 48 : 24;
  const label = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const board = label.current?.ownerSVGElement;
    const place = () => label.current && keepInView(label.current, width);
    place();
    board?.addEventListener(PANNED, place);
    return () => board?.removeEventListener(PANNED, place);
  });
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g ref={label} class="callout">
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="6" />
        {lead && (
          <text y="-3" class="lead">
            {lead}
          </text>
        )}
        <text y={lead ? 15 : 5}>{text}</text>
      </g>
    </g>
  );
}
