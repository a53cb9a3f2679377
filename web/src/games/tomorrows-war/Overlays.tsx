/** Washes and lines on the board: reach, ranges, armour arcs, sight and the ruler. */
import { Callout } from "../../board/Callout";
import { CasedLine } from "../../board/CasedLine";
import type { Point } from "../../board/Viewport";
import { upTo } from "../../frame/words";
import { ARC_LENGTH } from "./captions";
import type { Pose } from "./Models";
import { at, bearing, between, distance, INCH, line, ring, towards } from "./plane";
import type { Guide, Scenery } from "./schema";
import { Upright } from "./Tags";
import { inches, onBoard, type Spot } from "./types";
import type { Tools } from "./useTools";

const ORIGIN = { x: 0, y: 0 };

const outlineOf = (region: Spot[][][]) =>
  region.flatMap((rings) => rings.map((each) => ring(each.map(onBoard)))).join("");

/** A dark label that keeps its size. */
export function Note({ point, lift = 0, lead, text }: { point: Point; lift?: number; lead?: string; text: string }) {
  return (
    <Upright point={point}>
      <Callout at={{ x: 0, y: -lift }} lead={lead} text={text} />
    </Upright>
  );
}

export function Regions({ guides, name }: { guides: Guide[]; name: string }) {
  return (
    <g class="inert">
      {guides.map(({ label, region }) => (
        <path key={label} d={outlineOf(region)} class={name} data-region={label} />
      ))}
    </g>
  );
}

export function Arcs({
  pose: {
    points: [centre],
    facing,
  },
}: {
  pose: Pose;
}) {
  if (!centre) return null;
  const corner = (turn: number) => towards(centre, facing + turn, ARC_LENGTH);
  const rim = `A${ARC_LENGTH} ${ARC_LENGTH} 0 0 1 ${corner(45).x} ${corner(45).y}`;
  return (
    <g class="inert arcs">
      <path d={`${line([centre, corner(-45)])}${rim}Z`} class="front" />
      <path d={line([corner(-45), corner(135)]) + line([corner(45), corner(225)])} />
    </g>
  );
}

/** The steps in height that a nap-of-earth flier cannot cross. */
export function Faces({ scenery }: { scenery: Scenery }) {
  const faces = scenery.areas.flatMap((area) => area.faces.map((edge) => line(edge.map(onBoard))));
  return <path d={faces.join("")} class="faces inert" />;
}

export function SightShade({ scenery, tools }: { scenery: Scenery; tools: Tools }) {
  const { x, y } = onBoard(scenery.size);
  if (!tools.sight?.seen) return null;
  const unseen = `M0 0H${x}V${y}H0Z${outlineOf(tools.sight.seen)}`;
  return (
    <g class="inert" fill-rule="evenodd">
      <path d={unseen} class="out-of-sight" />
      <path d={unseen} fill="url(#tw-shadow)" opacity=".25" />
    </g>
  );
}

export function ToolMarks({ tools }: { tools: Tools }) {
  const { tool, start, cursor, gap } = tools;
  if (!cursor) return null;
  const end = onBoard(cursor.spot);
  const from = start && onBoard(start.spot);
  const length = from ? distance(from, end) : 0;
  const ticks = upTo(Math.floor(length / INCH)).map((inch) => {
    const point = between(from ?? ORIGIN, end, (inch * INCH) / length);
    return line([-1, 1].map((way) => towards(point, bearing(point, end) + 90, way * (inch % 6 ? 6 : 11))));
  });
  return (
    <g class="inert">
      {from && length > 0 && (
        <g class="ruler">
          <path d={ticks.join("")} />
          <CasedLine points={[from, end]} tone="paper" />
          {gap?.gap == null ? (
            <Note point={between(from, end)} text={inches((length * 100) / INCH)} />
          ) : (
            <Note
              point={between(from, end)}
              lead={inches(gap.gap, 2)}
              text={`base to base · ${gap.sees ? "in sight" : "out of sight"}`}
            />
          )}
        </g>
      )}
      <g transform={at(end)}>
        <g class="upright eye">
          <circle r={tool === "sight" ? 13 : 4} />
          {tool === "sight" && <use href="#icon-sight" x="-9" y="-9" width="18" height="18" />}
        </g>
      </g>
    </g>
  );
}
