/** The draft on the game's own board, with whatever is being drawn or carried. */
import { useMemo, useState } from "preact/hooks";
import { CasedLine } from "../../../board/CasedLine";
import { ARROWS, type Point, Viewport } from "../../../board/Viewport";
import { useKeys } from "../../../frame/keys";
import type { Thing } from "../adapter";
import { clamp, isSame, isWithin } from "../data";
import type { Work } from "../drafts";
import { useEditor } from "../useEditor";
import { Photo, photoThing } from "./Photo";
import { Flags, Handles, Things } from "./Things";
import type { Gesture } from "./useGesture";

const MARGIN = 48;

export function Board({ gesture }: { gesture: Gesture }) {
  const editor = useEditor();
  const { adapter, draft, tool, selected, isAdjustingPhoto } = editor;
  const { width, height, step } = adapter.board(draft);
  const shown = gesture.preview ?? draft;
  const things = useMemo(() => (shown === draft ? editor.things : adapter.things(shown)), [shown, editor.things]);
  const [pointer, setPointer] = useState<Point & { isKey?: boolean }>();
  const photo = isAdjustingPhoto && shown.tracing ? [photoThing(shown.tracing)] : undefined;
  const chosen = photo ?? things.filter((thing) => selected && isWithin(thing.path, selected));
  const held = photo?.[0] ?? chosen.find((thing) => selected && isSame(thing.path, selected));

  useKeys(({ key, shiftKey }) => {
    const way = !shiftKey && ARROWS[key];
    const onward = (from: Point, { x, y }: Point) => ({ x: from.x + x * step.x, y: from.y + y * step.y });
    if (way && !tool && held?.move) editor.edit((work) => held.move?.(work, onward(held.at, way), held.at));
    else if (way) {
      // Space is then the board's, and not the last button's.
      (document.activeElement as HTMLElement | null)?.blur();
      const { x, y } = pointer ? onward(pointer, way) : { x: step.x / 2, y: step.y / 2 };
      setPointer({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1), isKey: true });
    } else if (key === " " && pointer && tool) gesture.tap(pointer, true);
    else if (key === " " && pointer) editor.select(nearest(things, pointer, step.x)?.path);
    else if (key === "Backspace" && gesture.corners.length) gesture.setCorners(gesture.corners.slice(0, -1));
    else if ((key === "Delete" || key === "Backspace") && selected && !tool) editor.remove(selected);
    else return false;
    return true;
  });

  const onPress = (event: PointerEvent, thing: Thing<Work>) => {
    if (tool || event.button || !event.isPrimary) return;
    if (!photo) editor.select(thing.path);
    if (thing.move) gesture.carry(event, thing.move);
  };
  const trail = [...gesture.corners, ...(pointer ? [pointer] : [])];
  return (
    <Viewport
      width={width}
      height={height}
      margin={MARGIN}
      touchScale={0}
      focus={pointer?.isKey ? [pointer] : []}
      label="The map. Arrow keys move a cursor, and Space uses the tool in hand."
    >
      <g
        ref={gesture.surface}
        class={tool ? "ed-surface drawing" : "ed-surface"}
        data-drag={tool ? "" : undefined}
        onPointerDown={(event) => !event.button && event.isPrimary && gesture.press(event)}
        onPointerMove={(event) =>
          setPointer(tool && event.pointerType === "mouse" ? gesture.pointOf(event) : undefined)
        }
        onPointerLeave={() => setPointer(undefined)}
      >
        <rect x={-MARGIN} y={-MARGIN} width={width + 2 * MARGIN} height={height + 2 * MARGIN} fill="transparent" />
        {shown.tracing && <Photo tracing={shown.tracing} />}
        <g class="inert" opacity={1 - (shown.tracing?.strength ?? 0) / 100}>
          <adapter.Ground draft={shown} />
        </g>
        <rect
          class="ed-sheet"
          width={width}
          height={height}
          onPointerDown={() => !tool && !photo && editor.select(undefined)}
        />
        <Things things={[...things, ...(photo ?? [])]} chosen={chosen} onPress={onPress} isStill={!!photo} />
        {shown === draft && <Flags />}
        {held && !tool && <Handles thing={held} carry={gesture.carry} />}
        <g class="inert">
          {pointer && (tool || pointer.isKey) && (
            <path class="ed-cursor" d={(tool?.cursor ?? adapter.cursor)(draft, pointer)} />
          )}
          {gesture.corners.length > 0 && <CasedLine points={trail} tone="accent" />}
          {gesture.corners.map(({ x, y }, place) => (
            <circle key={place} class="ed-handle" cx={x} cy={y} />
          ))}
        </g>
      </g>
    </Viewport>
  );
}

function nearest(things: Thing<Work>[], point: Point, within: number) {
  const gap = ({ at }: Thing<Work>) => Math.hypot(at.x - point.x, at.y - point.y);
  return things
    .filter((thing) => gap(thing) < within)
    .reverse()
    .sort((a, b) => gap(a) - gap(b))[0];
}
