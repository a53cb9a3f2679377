/** Who shoots at whom: declared and drafted orders as arrows, and each roll as it is played back. */
import { Callout } from "../../../board/Callout";
import type { Point } from "../../../board/Viewport";
import type { Cue, Order, View } from "../schema";
import { counterOf, hexOf, letterOf } from "../types";
import { Blast, Changing, Falling } from "./Blasts";
import { apart, at, between, centre, type Grid, written } from "./grid";
import { spotOf } from "./Pieces";

const CLEARANCE = 24;

export function pointOf(view: View, id: string): Point {
  const counter = counterOf(view, id);
  return counter?.hex ? spotOf(view, counter) : centre(hexOf(view, id));
}

function Arrow({ from, to, tone }: { from: Point; to: Point; tone: string }) {
  const length = apart(from, to);
  if (length < 2 * CLEARANCE - 8) return null;
  const [start, end] = [between(from, to, (CLEARANCE - 6) / length), between(to, from, CLEARANCE / length)];
  const line = `M${written(start)}L${written(between(end, start, 6 / length))}`;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class={`arrow ${tone}`}>
      <path d={line} class="casing" />
      <path d={line} class="shaft" />
      <path d="M0 0l-13-6v12z" transform={`${at(end)} rotate(${angle})`} class="head" />
    </g>
  );
}

export function FireLines({ view, drafted, selected }: { view: View; drafted: Order[]; selected?: string }) {
  const declared = view.counters.flatMap((counter) => {
    const { shots = [], paints, has_fired } = counter.now;
    const targets = view.stage.includes("paint") ? [paints ?? ""] : has_fired ? [] : shots.map((shot) => shot.target);
    const tone = `side-${letterOf(counter.side)}`;
    return view.phase === "combat" ? [...new Set(targets)].map((target) => ({ unit: counter.id, target, tone })) : [];
  });
  const drafts = drafted.flatMap(({ unit, targets }) =>
    targets.map((target) => ({ unit, target, tone: !selected || unit === selected ? "draft" : "draft other" })),
  );
  return (
    <g class="inert">
      {[...declared, ...drafts]
        .filter(({ unit, target }) => hexOf(view, unit) && hexOf(view, target))
        .map(({ unit, target, tone }) => (
          <Arrow key={`${unit} ${target} ${tone}`} from={pointOf(view, unit)} to={pointOf(view, target)} tone={tone} />
        ))}
    </g>
  );
}

export function Brackets({ view, target }: { view: View; target: string }) {
  return (
    <use
      href="#marker-target"
      transform={at(pointOf(view, target))}
      x="-32"
      y="-32"
      width="64"
      height="64"
      class="inert"
      data-target={target}
    />
  );
}

export function RangeLine({
  taken,
  from,
  to,
  text,
}: {
  /** Hexes that its label keeps clear of. */
  taken: number[];
  from: Point;
  to: Point;
  text: string;
}) {
  const isFree = (point: Point) => taken.every((hex) => apart(centre(hex), point) > 52);
  const spot = [0.5, 0.6, 0.4, 0.7, 0.3].map((share) => between(from, to, share)).find(isFree);
  if (apart(from, to) < 110) return null;
  return (
    <g class="inert">
      <path d={`M${written(from)}L${written(to)}`} class="range-line" />
      {spot && <Callout at={spot} text={text} />}
    </g>
  );
}

const VERDICTS: Record<string, [string, string]> = {
  shot: ["Miss", "Hit"],
  paint: ["Not painted", "Painted"],
  test: ["Failed", "Passed"],
};

/** The event in hand. */
export function Happening({ grid, view, cue }: { grid: Grid; view: View; cue: Cue }) {
  if (cue.kind === "fall") return <Falling grid={grid} cue={cue} />;
  if (cue.kind === "blast") return <Blast grid={grid} cue={cue} />;
  if (["smoke", "mines", "terrain", "plot"].includes(cue.kind)) return <Changing grid={grid} cue={cue} />;
  const isAimed = ["aim", "paint", "shot"].includes(cue.kind);
  const subject = (isAimed ? cue.target : cue.unit?.id) ?? "";
  const hex = hexOf(view, subject) || cue.hex;
  if (!hex) return null;
  const point = hexOf(view, subject) ? pointOf(view, subject) : centre(hex);
  const origin = cue.origin ? centre(cue.origin) : undefined;
  const from = isAimed ? (cue.unit && hexOf(view, cue.unit.id) ? pointOf(view, cue.unit.id) : origin) : undefined;
  const verdict = VERDICTS[cue.kind]?.[Number(!!cue.scores)];
  const words = verdict ? `Rolled ${cue.die}, needed ${cue.number ?? 0}` : cue.kind === "harm" && cue.note;
  const isBlast = ["hit", "rows", "building", "crater"].includes(cue.kind);
  return (
    <g class="inert">
      {from && cue.kind === "aim" && <Arrow from={from} to={point} tone="draft" />}
      {from && cue.kind !== "aim" && (
        <g class={`tracer ${cue.kind === "paint" ? "painting" : cue.note}`}>
          <path d={`M${written(from)}L${written(point)}`} pathLength={100} class="casing" />
          <path d={`M${written(from)}L${written(point)}`} pathLength={100} />
        </g>
      )}
      {isBlast && (
        <g transform={at(point)}>
          <circle r="26" class="blast" />
        </g>
      )}
      {words && <Callout at={{ x: point.x, y: point.y + (point.y > 90 ? -60 : 60) }} lead={verdict} text={words} />}
    </g>
  );
}
