/** The pointer in board units, and dragging. */
import type { Point } from "../../board/Viewport";

/** In pixels: less is a click. */
const SLOP = 5;

export function pointOf(event: MouseEvent): Point {
  const matrix = document.querySelector<SVGGElement>(".tabletop")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return { x, y };
}

interface Drag {
  /** `from` is where the press was. */
  move(point: Point, from: Point): void;
  press?(): void;
  click?(point: Point): void;
  dragging?(isDragging: boolean): void;
}

/** Props that make a shape draggable. The window listens, since the shape may be redrawn meanwhile. */
export function draggable({ move, press, click, dragging }: Drag) {
  const onPointerDown = (first: PointerEvent) => {
    if (first.button || !first.isPrimary) return;
    const from = pointOf(first);
    const listening = new AbortController();
    const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
      addEventListener(type, (event) => event.pointerId === first.pointerId && handle(event), listening);
    let hasMoved = false;
    const end = (event: PointerEvent) => {
      listening.abort();
      if (hasMoved) dragging?.(false);
      else if (event.type === "pointerup") click?.(from);
    };
    listen("pointermove", (event) => {
      if (!hasMoved && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < SLOP) return;
      if (!hasMoved) dragging?.(true);
      hasMoved = true;
      move(pointOf(event), from);
    });
    listen("pointerup", end);
    listen("pointercancel", end);
    press?.();
  };
  return { "data-drag": "", onPointerDown };
}
