/** Turns presses, drags and keys on the board into changes. Each gesture is one step to undo. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../board/Viewport";
import { upTo } from "../../../frame/words";
import type { Tool } from "../adapter";
import type { Work } from "../drafts";
import type { EditorState } from "../useEditor";

/** In pixels: less is a click. */
const SLOP = 5;
/** In pixels: a click as near as this to the first or the last corner ends a shape. */
const CLOSING = 10;
const LEAST_CORNERS: Record<string, number> = { box: 2, line: 2, outline: 3 };

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The points from one to another, the first left out, so that a quick stroke skips nothing. */
function towards(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.ceil(apart(from, to) / spacing);
  return upTo(count).map((n) => ({
    x: from.x + ((to.x - from.x) * n) / count,
    y: from.y + ((to.y - from.y) * n) / count,
  }));
}

function pointsFor({ gesture }: Tool<Work>, stroke: Point[]): Point[] {
  const [from, to] = [stroke[0], stroke.at(-1)] as [Point, Point];
  if (gesture === "outline") return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return gesture === "paint" ? stroke : gesture === "place" ? [to] : [from, to];
}

export function useGesture({ draft, adapter, tool, take, edit, changed }: EditorState) {
  const surface = useRef<SVGGElement>(null);
  const [preview, setPreview] = useState<Work>();
  /** Those of a shape that is being clicked out. */
  const [corners, setCorners] = useState<Point[]>([]);
  useLayoutEffect(() => setCorners([]), [tool]);
  const matrix = () => surface.current?.getScreenCTM() ?? new DOMMatrix();
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix().inverse());
    return { x, y };
  };

  /** Follows a press to its end, and shows what `change` would do meanwhile. A second finger calls it off. */
  const drag = (press: PointerEvent, change: (work: Work, stroke: Point[]) => void, end: (stroke: Point[]) => void) => {
    const stroke = [pointOf(press)];
    const listening = new AbortController();
    const stop = () => {
      listening.abort();
      setPreview(undefined);
    };
    const move = (event: PointerEvent) => {
      if (stroke.length === 1 && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLOP)
        return;
      stroke.push(...towards(stroke.at(-1) as Point, pointOf(event), adapter.board(draft).step.x / 4));
      setPreview(changed(draft, (work) => change(work, stroke)));
    };
    const release = () => {
      stop();
      end(stroke);
    };
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", release, listening);
    addEventListener("pointercancel", stop, listening);
    addEventListener("pointerdown", (event) => event.isPrimary || stop(), listening);
  };

  const use = (points: Point[]) => {
    if (!tool) return;
    const after = edit((work) => tool.apply(work, points));
    setCorners([]);
    if (tool.isOnce) take(undefined);
    tool.onUsed?.(after);
  };
  const canFinish = !!tool && corners.length >= (LEAST_CORNERS[tool.gesture] ?? Infinity);
  /** A click or a key. By keyboard a box takes two. */
  const tap = (point: Point, isKey = false) => {
    if (!tool) return;
    if (tool.gesture === "paint" || tool.gesture === "place") use([point]);
    else if (tool.gesture === "box" && (!isKey || corners[0])) use([corners[0] ?? point, point]);
    else if (![corners[0], corners.at(-1)].some((each) => each && apart(each, point) * matrix().a < CLOSING))
      setCorners([...corners, point]);
    else if (canFinish) use(corners);
  };
  const press = (event: PointerEvent) => {
    if (!tool) return;
    drag(
      event,
      (work, stroke) => corners.length || tool.apply(work, pointsFor(tool, stroke)),
      (stroke) => (stroke.length === 1 || corners.length ? tap(stroke.at(-1) as Point) : use(pointsFor(tool, stroke))),
    );
  };
  /** Drags a thing or a corner. */
  const carry = (event: PointerEvent, move: (work: Work, to: Point, from: Point) => void) => {
    const change = (work: Work, stroke: Point[]) => move(work, stroke.at(-1) as Point, stroke[0] as Point);
    drag(event, change, (stroke) => stroke.length > 1 && edit((work) => change(work, stroke)));
  };
  return { surface, pointOf, preview, corners, setCorners, canFinish, finish: () => use(corners), tap, press, carry };
}

export type Gesture = ReturnType<typeof useGesture>;
