/** What lies on the board, the handles of what is selected, and a flag on each problem. */
import type { Point } from "../../../board/Viewport";
import type { Thing } from "../adapter";
import { isWithin, type Path } from "../data";
import type { Work } from "../drafts";
import { useEditor } from "../useEditor";
import { Labels } from "./Labels";
import type { Gesture } from "./useGesture";

const at = ({ x, y }: Point) => `translate(${x} ${y})`;

interface Props {
  things: Thing<Work>[];
  chosen: Thing<Work>[];
  /** Only what is chosen can be pressed. */
  isStill: boolean;
  onPress(event: PointerEvent, thing: Thing<Work>): void;
}

export function Things({ things, chosen, isStill, onPress }: Props) {
  return (
    <>
      {things.map((thing, place) => (
        <g
          key={place}
          class={`ed-thing${thing.move ? " movable" : ""}${isStill && !chosen.includes(thing) ? " inert" : ""}`}
          data-thing={thing.name}
          data-drag={thing.move && ""}
          onPointerDown={(event) => onPress(event, thing)}
        >
          <title>{thing.name}</title>
          <path d={thing.outline} class={thing.tone ? `ed-zone tone-${thing.tone}` : "ed-hit"} />
          {thing.art && (
            <g class="inert" transform={at(thing.at)}>
              {thing.art}
            </g>
          )}
        </g>
      ))}
      <g class="inert">
        {["ed-chosen casing", "ed-chosen"].map((name) => (
          <path key={name} class={name} d={chosen.map((thing) => thing.outline).join("")} />
        ))}
        <Labels things={things} />
      </g>
    </>
  );
}

export function Handles({
  thing: { corners = [], moveCorner },
  carry,
}: {
  thing: Thing<Work>;
  carry: Gesture["carry"];
}) {
  return corners.map(({ x, y }, corner) => (
    <circle
      key={corner}
      class="ed-handle"
      cx={x}
      cy={y}
      data-drag=""
      onPointerDown={(event) => carry(event, (work, to) => moveCorner?.(work, corner, to))}
    />
  ));
}

/** The innermost thing that a place lies in, or else the first that lies within it. */
export function thingAt(things: Thing<Work>[], path: Path) {
  const around = things.filter((thing) => isWithin(path, thing.path)).sort((a, b) => b.path.length - a.path.length);
  return around[0] ?? (path.length > 1 ? things.find((thing) => isWithin(thing.path, path)) : undefined);
}

export function Flags() {
  const { problems, things } = useEditor();
  const faulty = new Set(problems.flatMap(({ path }) => thingAt(things, path) ?? []));
  return [...faulty].map((thing) => (
    <g key={thing.path.join()} class="ed-flag inert" data-flag={thing.name}>
      <path d={thing.outline} />
      <g transform={at(thing.at)}>
        <g class="ed-unzoomed">
          <circle cx="15" cy="-15" r="10" />
          <text x="15" y="-10">
            !
          </text>
        </g>
      </g>
    </g>
  ));
}
