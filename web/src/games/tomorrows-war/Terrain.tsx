/** The printed map, drawn from its polygons. */
import { useMemo } from "preact/hooks";
import type { Point } from "../../board/Viewport";
import { upTo } from "../../frame/words";
import { Bunker, LowBuilding, TallBuilding } from "./Buildings";
import {
  at,
  bearing,
  between,
  distance,
  edgesOf,
  INCH,
  isInside,
  line,
  ring,
  scatter,
  shifted,
  strew,
  towards,
} from "./plane";
import type { Area, Scenery } from "./schema";
import { onBoard, type Spot } from "./types";

const LEVEL = 75;
/** A corner's curve starts this far from it, divided by its bend in degrees. */
const EASING = 36 * INCH;
const ROOFS = { "low-building": LowBuilding, "tall-building": TallBuilding, bunker: Bunker };

export function Terrain({ scenery }: { scenery: Scenery }) {
  return useMemo(() => draw(scenery), [scenery]);
}

function draw({ size, areas }: Scenery) {
  const { x: width, y: height } = onBoard(size);
  const having = (...kinds: Area["kind"][]) => areas.filter((area) => kinds.includes(area.kind));
  const edgeOf = (area: Area) => softened(area, areas, size);
  const each = (kinds: Area["kind"][], Part: typeof Rise) =>
    having(...kinds).map((area, place) => (
      <Part key={place} area={area} outline={area.points.map(onBoard)} edge={edgeOf(area)} />
    ));
  return (
    <svg class="terrain inert" width={width} height={height} aria-hidden="true">
      <rect width={width} height={height} fill="var(--ground)" />
      <Meadow width={width} height={height} />
      {each(["hill", "cliff"], Rise)}
      <Merged outlines={having("road").map(edgeOf)} name="road" />
      <Merged outlines={having("shallow-water", "deep-water").map(edgeOf)} name="water" />
      {each(["shallow-water", "deep-water"], Water)}
      {each(["rubble"], Rubble)}
      {each(["trench"], Trench)}
      {each(["woods"], Woods)}
      {each(["wall"], Wall)}
      {each(["low-building", "tall-building", "bunker"], Building)}
    </svg>
  );
}

interface Props {
  area: Area;
  outline: Point[];
  edge: string;
}

const tuft = (point: Point) => `${line([point])}l-2-3m4 3v-4.5m2 4.5l2-3`;

/** An outline with its blunt corners eased, by less than a sixth of an inch. Those where shapes meet stay sharp. */
function softened(area: Area, areas: Area[], [east, south]: Spot): string {
  const outline = area.points.map(onBoard);
  const shared = new Set(areas.flatMap((other) => (other === area ? [] : other.points.map(String))));
  const corners = area.points.map(([x, y], place) => {
    const [before, corner, after] = [-1, 0, 1].map((step) => outline.at((place + step) % outline.length)) as [
      Point,
      Point,
      Point,
    ];
    const bend = Math.abs(((bearing(corner, after) - bearing(before, corner) + 540) % 360) - 180);
    const isSharp = bend > 80 || area.cliffs.length || shared.has(`${x},${y}`) || !(x % east && y % south);
    const eased = (to: Point) =>
      between(corner, to, isSharp ? 0 : Math.min(0.5, EASING / Math.max(bend, 20) / distance(corner, to)));
    return `${place ? "L" : "M"}${eased(before).x} ${eased(before).y}Q${corner.x} ${corner.y} ${eased(after).x} ${eased(after).y}`;
  });
  return `${corners.join("")}Z`;
}

function Meadow({ width, height }: { width: number; height: number }) {
  const spot = (seed: number) => ({ x: scatter(seed + 0.1) * width, y: scatter(seed + 0.7) * height });
  const patches = upTo(Math.round((width * height) / 16000));
  const tufts = upTo(patches.length * 4).map((seed) => tuft(spot(seed + 900)));
  return (
    <>
      {patches.map((seed) => (
        <ellipse
          key={seed}
          transform={`${at(spot(seed))} rotate(${scatter(seed + 0.3) * 180})`}
          rx={45 + scatter(seed + 0.4) * 70}
          ry={30 + scatter(seed + 0.5) * 30}
          class={seed % 2 ? "lush" : "dry"}
        />
      ))}
      <path d={tufts.join("")} class="tufts" />
    </>
  );
}

/** Edges first and fills over them, so that pieces which touch read as one. */
function Merged({ outlines, name }: { outlines: string[]; name: string }) {
  return (
    <>
      <path d={outlines.join("")} class={`${name}-edge`} />
      {outlines.map((outline) => (
        <path key={outline} d={outline} class={name} />
      ))}
    </>
  );
}

function Rise({ area, outline, edge }: Props) {
  const cliffs = area.cliffs.map(([a, b]): [Point, Point] => [onBoard(a), onBoard(b)]);
  const hachures = cliffs.flatMap(([a, b]) => {
    const right = bearing(a, b) + 90;
    const outwards = isInside(towards(between(a, b), right, 2), outline) ? right + 180 : right;
    const count = Math.ceil(distance(a, b) / 6);
    return upTo(count).map((n) => {
      const top = between(a, b, (n - 0.5) / count);
      return line([top, towards(top, outwards, n % 2 ? 12 : 7)]);
    });
  });
  const edges = cliffs.map(line).join("");
  return (
    <>
      <path d={edges} class="cliff-foot" />
      <path d={edge} class="rise" fill={`var(--level-${Math.min(Math.ceil(area.top / LEVEL) || 1, 3)})`} />
      <path d={strew(outline, 46, 14).map(tuft).join("")} class="tufts" />
      <path d={hachures.join("")} class="hachures" />
      <path d={edges} class="cliff" />
    </>
  );
}

function Water({ area, outline, edge }: Props) {
  const isDeep = area.kind === "deep-water";
  const marks = strew(outline, isDeep ? 52 : 26, isDeep ? 14 : 6);
  return (
    <>
      {isDeep && <path d={edge} class="deep" />}
      {marks.map((point) =>
        isDeep || point.luck < 0.3 ? (
          <path key={at(point)} transform={at(point)} d="M-8 0q4-3 8 0t8 0" class="ripple" />
        ) : (
          <ellipse key={at(point)} transform={at(point)} rx={1.5 + point.luck * 2} ry="2" class="pebble" />
        ),
      )}
    </>
  );
}

function Strewn({ outline, symbol, size }: { outline: Point[]; symbol: string; size: number }) {
  return (
    <>
      {strew(outline, size * 0.85, size * 0.3).map((point) => {
        const across = size * (0.75 + point.luck * 0.4);
        const corner = shifted(point, -across / 2, -across / 2);
        return <use key={at(point)} href={`#${symbol}`} {...corner} width={across} height={across} />;
      })}
    </>
  );
}

function Rubble({ outline, edge }: Props) {
  return (
    <>
      <path d={edge} class="rubble" />
      <g opacity=".85">
        <Strewn outline={outline} symbol="terrain-rock" size={17} />
      </g>
    </>
  );
}

function Woods({ outline, edge }: Props) {
  return (
    <>
      <path d={edge} class="woods" />
      <Strewn outline={outline} symbol="terrain-tree" size={34} />
    </>
  );
}

function Trench({ outline }: Props) {
  return (
    <>
      <path d={ring(outline)} fill="url(#tw-planks)" class="parapet" />
      <path d={ring(outline)} class="sandbags" />
    </>
  );
}

function Wall({ outline }: Props) {
  const [a, b] = edgesOf(outline).sort((p, q) => distance(...q) - distance(...p))[0] as [Point, Point];
  const inwards = bearing(a, b) + (isInside(towards(between(a, b), bearing(a, b) + 90, 1), outline) ? 90 : -90);
  const thickness = Math.min(...edgesOf(outline).map((edge) => distance(...edge)));
  const count = Math.round(distance(a, b) / 13);
  const joints = upTo(Math.max(count - 1, 0)).map((n) => between(a, b, n / count));
  return (
    <>
      <path d={ring(outline)} transform="translate(2 3)" class="cast" />
      <path d={ring(outline) + joints.map((p) => line([p, towards(p, inwards, thickness)])).join("")} class="wall" />
    </>
  );
}

function Building({ area, outline }: Props) {
  const Roof = ROOFS[area.kind as keyof typeof ROOFS];
  const cast = ((area.top - area.base) / 100) * 4;
  const far = (point: Point) => shifted(point, cast, cast * 1.2);
  return (
    <>
      <g class="cast">
        {edgesOf(outline).map(([a, b]) => (
          <path key={line([a, b])} d={ring([a, b, far(b), far(a)])} />
        ))}
      </g>
      <Roof outline={outline} />
      <path d={ring(outline)} class="blocks" />
    </>
  );
}
