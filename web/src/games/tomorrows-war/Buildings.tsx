/** Roofs from above, for any outline, lit from the north-west. */
import type { Point } from "../../board/Viewport";
import { at, bearing, between, centreOf, distance, edgesOf, line, ring, scatter, strew } from "./plane";

interface Props {
  outline: Point[];
}

const TILES = [
  ["#c9ae98", "#9b7f6c"],
  ["#b9b9b1", "#8b8c88"],
];
const COURSES = [0.2, 0.4, 0.6, 0.8];

export function LowBuilding({ outline }: Props) {
  if (outline.length !== 4) return <FlatRoof outline={outline} fill="#b9b9b1" />;
  const edges = edgesOf(outline);
  const turn = distance(...(edges[0] as [Point, Point])) < distance(...(edges[1] as [Point, Point])) ? 0 : 1;
  const [a, b, c, d] = [...outline.slice(turn), ...outline.slice(0, turn)] as [Point, Point, Point, Point];
  // The ridge runs between the middles of the short walls, and stops short of both.
  const [near, far] = [between(a, b), between(c, d)];
  const hip = Math.min(distance(a, b) / 2 / distance(near, far), 0.5);
  const [p, q] = [between(near, far, hip), between(far, near, hip)];
  const slopes = [
    [a, b, p],
    [b, c, q, p],
    [c, d, q],
    [d, a, p, q],
  ];
  const middle = centreOf(outline);
  const [lit, shaded] = TILES[scatter(middle.x + middle.y) < 0.5 ? 0 : 1] as string[];
  const isLit = (slope: Point[]) => centreOf(slope).x + centreOf(slope).y < middle.x + middle.y;
  const course = (up: number) => ring([between(a, p, up), between(b, p, up), between(c, q, up), between(d, q, up)]);
  return (
    <>
      {slopes.map((slope) => (
        <path key={ring(slope)} d={ring(slope)} fill={isLit(slope) ? lit : shaded} class="roof-line" />
      ))}
      <path d={COURSES.map(course).join("")} fill="none" stroke="#2b2620" opacity=".16" />
    </>
  );
}

export function TallBuilding({ outline }: Props) {
  const turn = bearing(outline[0] as Point, outline[1] as Point);
  return (
    <>
      <FlatRoof outline={outline} fill="#8e969b" />
      {strew(outline, 44, 22).map((point) => (
        <g key={at(point)} transform={`${at(point)} rotate(${turn})`} class="roof-line">
          <rect x="-9" y="-9" width="18" height="18" fill={point.luck < 0.5 ? "#c4d3d8" : "#b3b6b2"} />
          {point.luck < 0.5 ? <path d="M0-9V9" /> : <circle r="5.500" fill="#6a7176" />}
        </g>
      ))}
    </>
  );
}

export function Bunker({ outline }: Props) {
  const middle = centreOf(outline);
  const inner = (point: Point, share: number) => between(point, middle, share);
  const slits = edgesOf(outline).map(([a, b]) => line([0.3, 0.7].map((share) => inner(between(a, b, share), 0.14))));
  return (
    <>
      <path d={ring(outline)} fill="#9c9c8f" />
      <path d={ring(outline.map((point) => inner(point, 0.28)))} fill="#c2c1b2" class="roof-line" />
      <path d={outline.map((point) => line([point, inner(point, 0.28)])).join("")} class="roof-line" />
      <path d={slits.join("")} stroke="var(--ink)" stroke-width="3" />
    </>
  );
}

function FlatRoof({ outline, fill }: Props & { fill: string }) {
  const middle = centreOf(outline);
  const deck = outline.map((point) => between(point, middle, 8 / distance(point, middle)));
  return (
    <>
      <path d={ring(outline)} fill="#c9cbc6" />
      <path d={ring(deck)} fill={fill} class="roof-line" />
    </>
  );
}
