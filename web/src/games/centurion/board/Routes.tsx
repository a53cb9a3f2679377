/** A move on the board: where it can end, the route picked, its facings and its risks. */
import { CasedLine } from "../../../board/CasedLine";
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import { RuleLink } from "../../../rules/Rules";
import type { Moving } from "../orders/useMoving";
import type { Counter, Course, Hazard, Reach, Scenery } from "../schema";
import { SquadArt, silhouetteOf } from "./CounterArt";
import { area, at, centre, type Grid, hexagon, hexName } from "./grid";
import { Wedges } from "./Wedges";

export function ReachShade({ grid, reach, faint }: { grid: Grid; reach: Reach; faint: boolean }) {
  const safe = reach.ends.filter((end) => end.is_safe).map((end) => end.hex);
  const risky = reach.ends.filter((end) => !end.is_safe).map((end) => end.hex);
  return (
    <g class={`reach-shade inert${faint ? " faint" : ""}`} data-reach={safe.map(hexName).join(" ")}>
      <path d={grid.outline(safe)} class="reach" fill-rule="evenodd" />
      <path d={area(risky, 25)} class="risky" data-risky={risky.map(hexName).join(" ")} />
    </g>
  );
}

export function Trail({ hexes }: { hexes: number[] }) {
  return <polyline points={hexes.map((hex) => `${centre(hex).x},${centre(hex).y}`).join(" ")} class="trail inert" />;
}

export function RouteLine({ course, from }: { course: Course; from: number }) {
  const hexes = course.legs.map((leg) => leg.hex);
  return (
    <g class="inert">
      <path d={area(hexes, 26)} class="on-route" />
      <CasedLine points={[from, ...hexes].filter(Boolean).map(centre)} tone="accent" />
    </g>
  );
}

interface Props {
  moving: Moving;
  course: Course;
  counter: Counter;
  scenery: Scenery;
}

export function RouteMarks({ moving, course, counter, scenery }: Props) {
  const design = scenery.designs[counter.type];
  const end = centre(course.hex);
  const drop = course.drops.find((each) => each.id === course.drop);
  const last = course.legs.at(-1);
  return (
    <g>
      {course.legs.map(
        (leg) => leg.hazard && <path key={leg.spent} d={hexagon(centre(leg.hex))} class="hazard inert" />,
      )}
      {drop && (
        <g transform={`${at(centre(drop.hex))} translate(16 14) scale(.6)`} class="inert" data-drop={hexName(drop.hex)}>
          <SquadArt side={counter.side} />
        </g>
      )}
      {course.legs.slice(0, -1).map((leg, place) => (
        <g
          key={place}
          transform={at(centre(leg.hex))}
          class={`waypoint inert ${leg.hazard ? "risk" : leg.turn ? "turns" : ""}`}
        >
          <circle r="10" />
          <text y="4.5">{leg.spent}</text>
        </g>
      ))}
      <g transform={at(end)}>
        <g transform={`rotate(${design ? course.facing * 60 : 0})`} class="ghost inert">
          <circle r="20" />
          <use
            href={`#${design ? silhouetteOf(design, counter.side) : "unit-infantry"}`}
            x="-16"
            y="-15"
            width="32"
            height="32"
          />
        </g>
        {design && (
          <Wedges
            facings={course.facings}
            chosen={course.facing}
            hinted={course.facings.find((facing) => moving.hint === `facing ${facing}`)}
            verb="Face"
          />
        )}
        {last && (
          <g transform="translate(0 0)" class={`waypoint inert ${last.hazard ? "risk" : ""}`}>
            <g transform={`translate(${[0, 1, 5].includes(course.facing) ? "-14 16" : "-14 -16"})`}>
              <circle r="10" />
              <text y="4.5">{last.spent}</text>
            </g>
          </g>
        )}
      </g>
    </g>
  );
}

/** A risk, told where it happens. */
export function HazardCard({ hazard, more, onSafe }: { hazard: Hazard; more: Hazard[]; onSafe?(): void }) {
  return (
    <div class="hazard-card" role="note">
      <h4>
        <Icon name="marker-warning" /> {hazard.title}
      </h4>
      <p>
        {hazard.text} <RuleLink id={hazard.rule} />
      </p>
      {more.length > 0 && <p>Also: {more.map((each) => each.title.toLowerCase()).join("; ")}.</p>}
      {onSafe && <Button onClick={onSafe}>Show safe routes</Button>}
    </div>
  );
}

const CARD = { width: 280, height: 210, gap: 46 };

/** Where the worst risk of a route is told: beside its hex, on the side away from the route. */
export function calloutFor(grid: Grid, { hazards, course }: Moving, from: number) {
  if (!hazards[0] || !course) return undefined;
  const point = centre(hazards[0].hex);
  const [start, end] = [from ? centre(from) : point, centre(course.hex)];
  const prefersAbove = point.y === end.y ? end.y <= start.y : point.y < end.y;
  const hasRoom = {
    above: Math.min(point.y, end.y) > CARD.height,
    below: Math.max(point.y, end.y) < grid.height - CARD.height,
  };
  const isAbove = !hasRoom.below || (hasRoom.above && prefersAbove);
  const y = isAbove ? Math.min(point.y, end.y) - CARD.gap : Math.max(point.y, end.y) + CARD.gap;
  const x = Math.min(Math.max(point.x, 170), grid.width - 170);
  const corners = [-1, 1].map((side) => ({ x: x + side * (CARD.width / 2 - 20), y: y + (isAbove ? -130 : 130) }));
  return { x, y, point, isAbove, corners };
}

export function HazardCallout({ moving, spot }: { moving: Moving; spot: NonNullable<ReturnType<typeof calloutFor>> }) {
  const [hazard, ...more] = moving.hazards;
  const { x, y, point, isAbove } = spot;
  if (!hazard) return null;
  return (
    <g transform={at({ x, y })}>
      {Math.abs(point.y - y) < 2 * CARD.gap && (
        <path d={`M${point.x - x} ${point.y - y + (isAbove ? -24 : 24)}L-10 ${isAbove ? -2 : 2}h20z`} class="pointer" />
      )}
      <foreignObject
        x={-CARD.width / 2}
        y={isAbove ? -CARD.height : 0}
        width={CARD.width}
        height={CARD.height}
        class={`unzoomed ${isAbove ? "above" : ""}`}
      >
        <HazardCard hazard={hazard} more={more} onSafe={moving.showSafe} />
      </foreignObject>
    </g>
  );
}
