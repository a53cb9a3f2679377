/** Pointing at the map, for the other people at the table. Places are in board units. */
import { createContext } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./Viewport";

export interface Mark extends Point {
  id: number;
  name: string;
  letter: string | undefined;
}

export interface Pointing {
  marks: Mark[];
  /** Missing for those who only watch. */
  point?(place: Point): void;
}

export const PointingContext = createContext<Pointing>({ marks: [] });

export function Marks({ marks }: { marks: Mark[] }) {
  return marks.map(({ id, x, y, name, letter }) => (
    <g key={id} class={`pointed side-${letter}`} transform={`translate(${x} ${y})`}>
      <g>
        <circle class="beacon" r={44} />
        <circle class="casing" r={17} />
        <circle r={17} />
        <text y={-27}>{name}</text>
      </g>
    </g>
  ));
}

const STEP = 24;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

/** Covers the board until a place is picked, by pointer or by keys, and gives it in the window's pixels. */
export function Aim({ onPick, onCancel }: { onPick(place: Point): void; onCancel(): void }) {
  const cover = useRef<HTMLButtonElement>(null);
  const [[across, down], setOffset] = useState([0, 0] as [number, number]);
  useLayoutEffect(() => cover.current?.focus(), []);
  const pick = (event: MouseEvent) => {
    const box = (cover.current as HTMLElement).getBoundingClientRect();
    const byKeys = { x: box.x + box.width / 2 + across, y: box.y + box.height / 2 + down };
    onPick(event.detail ? { x: event.clientX, y: event.clientY } : byKeys);
  };
  const press = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (step) setOffset([across + step[0], down + step[1]]);
    else if (event.key === "Escape") onCancel();
    else return;
    event.preventDefault();
  };
  return (
    <button type="button" class="aim" ref={cover} onClick={pick} onKeyDown={press}>
      <span>Pick a place to point at</span>
      <i style={{ translate: `${across}px ${down}px` }} />
    </button>
  );
}
