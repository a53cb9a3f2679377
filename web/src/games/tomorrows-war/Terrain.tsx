/** The printed map, drawn from its polygons. */
import { useMemo } from "preact/hooks";
import type { Point } from "../../board/Viewport";
import { upTo } from "../../frame/words";
import { Bunker, LowBuilding, TallBuilding } from "./Buildings";
import {
  at,
  bearing,
  between,
  boundsOf,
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
import { inches, onBoard } from "./types";

const LEVEL = 75;
const ROOFS = { "low-building": LowBuilding, "tall-building": TallBuilding, bunker: Bunker };

export function Terrain({ scenery }: { scenery: Scenery }) {
  return useMemo(() => draw(scenery), [scenery]);
}

function draw({ size, areas }: Scenery) {
  const { x: width, y: height } = onBoard(size);
  const having = (...kinds: Area["kind"][]) => areas.filter((area) => kinds.includes(area.kind));
  const each = (kinds: Area["kind"][], Part: typeof Rise) =>
    having(...kinds).map((area, place) => <Part key={place} area={area} outline={area.points.map(onBoard)} />);
  return (
    <svg class="terrain inert" width={width} height={height} aria-hidden="true">
      <rect width={width} height={height} fill="var(--ground)" />
      <Meadow width={width} height={height} />
      {each(["hill", "cliff"], Rise)}
      <Merged areas={having("road")} name="road" />
      <Merged areas={having("shallow-water", "deep-water")} name="water" />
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
}

function Meadow({ width, height }: { width: number; height: number }) {
  const spot = (seed: number) => ({ x: scatter(seed + 0.1) * width, y: scatter(seed + 0.7) * height });
  const patches = upTo(Math.round((width * height) / 16000));
  const tufts = upTo(patches.length * 4).map((seed) => `${line([spot(seed + 900)])}l-2-3m4 3v-4.5m2 4.5l2-3`);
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
function Merged({ areas, name }: { areas: Area[]; name: string }) {
  const outlines = areas.map((area) => ring(area.points.map(onBoard)));
  return (
    <>
      <path d={outlines.join("")} class={`${name}-edge`} />
      {outlines.map((outline) => (
        <path key={outline} d={outline} class={name} />
      ))}
    </>
  );
}

function Rise({ area, outline }: Props) {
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
      <path d={ring(outline)} class="rise" fill={`var(--level-${Math.min(Math.ceil(area.top / LEVEL) || 1, 3)})`} />
      <path d={hachures.join("")} class="hachures" />
      <path d={edges} class="cliff" />
    </>
  );
}

function Water({ area, outline }: Props) {
  const isDeep = area.kind === "deep-water";
  const marks = strew(outline, isDeep ? 52 : 26, isDeep ? 14 : 6);
  return (
    <>
      {isDeep && <path d={ring(outline)} class="deep" />}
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

function Rubble({ outline }: Props) {
  return (
    <>
      <path d={ring(outline)} class="rubble" />
      <g opacity=".85">
        <Strewn outline={outline} symbol="terrain-rock" size={17} />
      </g>
    </>
  );
}

function Woods({ outline }: Props) {
  return (
    <>
      <path d={ring(outline)} class="woods" />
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

/** The height of each hill, and with `all` of everything that stands up. */
export function Heights({ scenery, all }: { scenery: Scenery; all: boolean }) {
  const places = useMemo(() => scenery.areas.map((area, place) => clearPlace(scenery, area, place)), [scenery]);
  return (
    <g class="inert">
      {scenery.areas.map(
        (area, place) =>
          area.top > area.base &&
          (all || area.kind === "hill" || area.kind === "cliff") && (
            <g key={place} transform={at(places[place] as Point)}>
              <text class="height upright" y="4">
                {inches(area.top, 2)} high
              </text>
            </g>
          ),
      )}
    </g>
  );
}

/** Somewhere in an area that nothing drawn later covers. */
function clearPlace({ areas }: Scenery, area: Area, place: number): Point {
  const outline = area.points.map(onBoard);
  const later = areas.slice(place + 1).map((each) => each.points.map(onBoard));
  const isClear = (point: Point) =>
    [-INCH, 0, INCH].every((x) => !later.some((other) => isInside(shifted(point, x, 0), other)));
  const { left, right, top, bottom } = boundsOf(outline);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return strew(outline, 20, 24).findLast(isClear) ?? middle;
}
