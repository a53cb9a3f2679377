/** A board that pans and zooms by mouse, touch and keyboard. Children draw in board units. */

import { select } from "d3-selection";
import { type ZoomBehavior, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../frame/Icon";
import { useKeys } from "../frame/keys";
import { PHONE } from "../frame/useIsPhone";
import { Aim, Marks, PointingContext } from "./Pointing";
import "./viewport.css";

export interface Point {
  x: number;
  y: number;
}

interface Props {
  width: number;
  height: number;
  /** Room round the board for its labels. */
  margin: number;
  /** On a touch screen the board opens no smaller than this, so that fingers can hit things. */
  touchScale: number;
  /** The same on a large screen, for a board too big to read whole. */
  deskScale?: number;
  /** Kept in view: where the action is. */
  focus: Point[];
  label: string;
  /** The scale is also the CSS variable `--zoom`. */
  onZoom?(scale: number): void;
  children: ComponentChildren;
}

/** The event that a board sends whenever it has been panned or zoomed. */
export const PANNED = "panned";
const ZOOM_STEP = 1.3;
const PAN_STEP = 80;
const KEEP_CLEAR = 36;
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A press on something marked `data-drag` is that thing's own. */
const startsPan = (event: MouseEvent) =>
  event.type === "wheel" || !(event.ctrlKey || event.button || (event.target as Element).closest("[data-drag]"));

export function Viewport({ width, height, margin, touchScale, deskScale = 0, focus, label, onZoom, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const layer = useRef<SVGGElement>(null);
  const isFitted = useRef(true);
  const behavior: ZoomBehavior<SVGSVGElement, unknown> = useMemo(
    () => zoom<SVGSVGElement, unknown>().clickDistance(6).filter(startsPan),
    [],
  );
  const selection = () => select(svg.current as SVGSVGElement);
  const size = () => (svg.current as SVGSVGElement).getBoundingClientRect();
  const fitScale = () => Math.min(size().width / (width + 1.5 * margin), size().height / (height + margin)) || 1;
  const leastScale = () => (PHONE.matches ? touchScale : deskScale);

  const fit = (least = 0) => {
    const scale = Math.max(fitScale(), least);
    behavior.scaleExtent([fitScale() * 0.8, Math.max(3, scale)]);
    behavior.transform(selection(), zoomIdentity.scale(scale));
    behavior.translateTo(selection(), (width - margin / 2) / 2, (height - margin) / 2);
    isFitted.current = true;
  };
  const reveal = (places = focus) => {
    const view = zoomTransform(svg.current as SVGSVGElement);
    const box = size();
    const isHidden = ({ x, y }: Point) => {
      const [left, top] = view.apply([x, y]);
      const edge = Math.min(KEEP_CLEAR, 32 * view.k);
      return left < edge || top < edge || left > box.width - edge || top > box.height - edge;
    };
    if (!places.some(isHidden)) return;
    const middle = (values: number[], room: number) => {
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return (high - low) * view.k < room - 2 * KEEP_CLEAR ? (low + high) / 2 : (values[0] ?? 0);
    };
    behavior.translateTo(
      selection(),
      middle(
        places.map((p) => p.x),
        box.width,
      ),
      middle(
        places.map((p) => p.y),
        box.height,
      ),
    );
  };
  const latestReveal = useRef(reveal);
  latestReveal.current = reveal;
  const latestOnZoom = useRef(onZoom);
  latestOnZoom.current = onZoom;

  useLayoutEffect(() => {
    behavior
      .extent(() => [
        [0, 0],
        [size().width, size().height],
      ])
      .translateExtent([
        [-margin, -margin],
        [width + margin / 2, height],
      ])
      .on("zoom", (event) => {
        layer.current?.setAttribute("transform", event.transform);
        layer.current?.style.setProperty("--zoom", event.transform.k);
        latestOnZoom.current?.(event.transform.k);
        svg.current?.dispatchEvent(new Event(PANNED));
        if (event.sourceEvent) isFitted.current = false;
      });
    selection().call(behavior).on("dblclick.zoom", null);
    const resized = new ResizeObserver(() => {
      if (isFitted.current) fit(leastScale());
      latestReveal.current();
    });
    resized.observe(svg.current as SVGSVGElement);
    return () => resized.disconnect();
  }, [width, height]);
  useEffect(() => reveal(), [JSON.stringify(focus)]);

  const { marks, point } = useContext(PointingContext);
  const [isAiming, setIsAiming] = useState(false);
  useEffect(() => reveal(marks.slice(-1)), [marks.at(-1)?.id]);
  const pointAt = (pixel: Point) => {
    const [x, y] = zoomTransform(svg.current as SVGSVGElement).invert([pixel.x - size().x, pixel.y - size().y]);
    point?.({ x, y });
    setIsAiming(false);
  };
  /** With Alt held, a press points, and the game never hears of it. */
  const pointOnAlt = (event: MouseEvent) => {
    if (!point || !event.altKey) return;
    event.stopPropagation();
    if (event.type === "click") pointAt({ x: event.clientX, y: event.clientY });
  };

  const zoomBy = (factor: number) => {
    isFitted.current = false;
    behavior.scaleBy(selection(), factor);
  };
  useKeys((event) => {
    const arrow = event.shiftKey && ARROWS[event.key];
    const { k } = zoomTransform(svg.current as SVGSVGElement);
    if (arrow) behavior.translateBy(selection(), (-arrow.x * PAN_STEP) / k, (-arrow.y * PAN_STEP) / k);
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0") fit();
    else if (event.key === "!" && point) setIsAiming(true);
    else return false;
    return true;
  });
  const control = (name: string, icon: string, act: () => void) => (
    <button type="button" aria-label={name} title={name} onClick={act}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class={`viewport${point ? " pointable" : ""}`}>
      <svg
        ref={svg}
        role="application"
        tabindex={0}
        aria-label={label}
        onPointerDownCapture={pointOnAlt}
        onPointerUpCapture={pointOnAlt}
        onClickCapture={pointOnAlt}
      >
        <g ref={layer}>
          {children}
          <Marks marks={marks} />
        </g>
      </svg>
      <span class="focus-ring" />
      {isAiming && <Aim onPick={pointAt} onCancel={() => setIsAiming(false)} />}
      <div class="zoom-controls">
        {point && control("Point at the map", "icon-point", () => setIsAiming(!isAiming))}
        {control("Zoom in", "icon-plus", () => zoomBy(ZOOM_STEP))}
        {control("Zoom out", "icon-minus", () => zoomBy(1 / ZOOM_STEP))}
        {control("Fit the board", "icon-fit", () => {
          fit();
          isFitted.current = leastScale() <= fitScale();
        })}
      </div>
    </div>
  );
}
