/** The move being drawn up: its path, the stretches that the enemy sees, and the handles that change it. */
import { CasedLine } from "../../board/CasedLine";
import type { Point } from "../../board/Viewport";
import { capitalised } from "../../frame/words";
import { BASE, extremesOf, Footprint, hullOf, Models } from "./Models";
import { Note } from "./Overlays";
import { poseOf } from "./Pieces";
import { at, bearing, between, boundsOf, distance, INCH, legsOf, line, shifted, towards } from "./plane";
import { draggable } from "./pointer";
import type { Course, Piece, Scenery } from "./schema";
import { inches, onBoard, type Spot, vehicleOf } from "./types";
import type { Order } from "./useOrder";

/** A leg shorter than this has no room for a handle at its middle. */
const SHORTEST_LEG = 2.5 * INCH;

interface Props {
  scenery: Scenery;
  piece: Piece;
  course: Course;
}

export function Path({ course }: { course: Course }) {
  return (
    <g class="inert" data-path>
      {course.seen.map((stretch) => (
        <path key={stretch.join()} d={line(stretch.map(onBoard))} class="seen" />
      ))}
      <CasedLine points={course.path.map(onBoard)} tone="accent" />
    </g>
  );
}

/** Where a vehicle is turned from; nowhere for infantry. */
function knobOf(scenery: Scenery, piece: Piece, { spots, facing }: Course): Point[] {
  const vehicle = vehicleOf(scenery, piece);
  return vehicle ? spots.map((spot) => towards(onBoard(spot), facing, hullOf(vehicle).height / 2 + 28)) : [];
}

export function ghostBox({ scenery, piece, course }: Props) {
  const knob = knobOf(scenery, piece, course).flatMap((point) => [shifted(point, -12, -12), shifted(point, 12, 12)]);
  return boundsOf([...extremesOf({ scenery, piece, pose: poseOf(course) }), ...knob]);
}

/** The cost goes on the far side from where the unit came, to keep clear of the path. */
export function costPlace({ scenery, piece, course }: Props) {
  const { left, right, top, bottom } = ghostBox({ scenery, piece, course });
  const size = onBoard(scenery.size);
  const goesNorth = (course.path[0]?.[1] ?? 0) > (course.path.at(-1)?.[1] ?? 0);
  const isAbove = top > 2 * INCH && (goesNorth || bottom > size.y - 2 * INCH);
  const x = Math.min(Math.max((left + right) / 2, 2 * INCH), size.x - 2 * INCH);
  return isAbove ? { point: { x, y: top }, lift: 20 } : { point: { x, y: bottom }, lift: -20 };
}

export function Ghost(props: Props) {
  const { scenery, piece, course } = props;
  const model = { scenery, piece: { ...piece, altitude: course.altitude }, pose: poseOf(course) };
  return (
    <g class="inert" data-ghost>
      <Footprint {...model} margin={2} name="halo casing" />
      <Footprint {...model} margin={2} name="halo" />
      <Models {...model} />
      {course.pace && <Note {...costPlace(props)} text={`${inches(course.cost)} ${capitalised(course.pace)}`} />}
    </g>
  );
}

export function Handles({
  scenery,
  piece,
  course,
  order,
  spotOf,
}: Props & { order: Order; spotOf(point: Point): Spot }) {
  const { route, via, held, setDragging } = order;
  const waypoints = route?.waypoints ?? [];
  const pose = poseOf(course);
  const end = pose.points[piece.handle] as Point;
  const drag = (move: (point: Point) => void, click?: () => void) => draggable({ move, click, dragging: setDragging });
  const goal = waypoints.at(-1);
  const stops = [course.path[0] as Spot, ...waypoints.slice(0, -1), course.path.at(-1) as Spot].map(onBoard);
  const grip = (point: Point, name: string, title: string, props: object, mark?: string) => (
    <g key={name} transform={at(point)} class="grip" data-grip={name} {...props}>
      <g class="upright">
        <title>{title}</title>
        <circle r="17" class="catch" />
        <circle r={mark ? 8 : 6.5} />
        {mark && <path d={mark} />}
      </g>
    </g>
  );
  const adjust = (place: number) => (point: Point) => order.put({ of: "figure", place }, spotOf(point));
  const inHand = held && order.placeOf(held);
  const lead = drag((point) => via([...waypoints.slice(0, -1), spotOf(point)]));
  return (
    <>
      {course.short && goal && <path d={line([end, onBoard(goal)])} class="beyond inert" />}
      <g {...lead} class="grab" data-grip="goal">
        <Footprint scenery={scenery} piece={piece} pose={pose} margin={8} name="catch" />
      </g>
      {course.pace &&
        legsOf(stops).map(([a, b], leg) => {
          const insert = drag((point) => via(waypoints.toSpliced(leg, 0, spotOf(point))));
          const middle = nearest(course.path.map(onBoard), between(a, b));
          return (
            distance(a, b) > SHORTEST_LEG &&
            grip(middle, `leg-${leg}`, "Drag to add a waypoint", insert, "M-4 0h8M0-4v8")
          );
        })}
      {waypoints.slice(0, -1).map((spot, place) =>
        grip(
          onBoard(spot),
          `waypoint-${place}`,
          "Drag this waypoint, or click to remove it",
          drag(
            (point) => via(waypoints.with(place, spotOf(point))),
            () => via(waypoints.toSpliced(place, 1)),
          ),
        ),
      )}
      {order.isAdjusting &&
        pose.points.map((point, place) => (
          <circle
            key={place}
            transform={at(point)}
            r={BASE + 2}
            class="figure-grip"
            data-figure={place}
            {...drag(adjust(place))}
          />
        ))}
      {knobOf(scenery, piece, course).map((knob) =>
        grip(
          knob,
          "facing",
          "Drag to turn",
          drag((point) => order.face(bearing(end, point))),
          "M4 1a4 4 0 1 1-2-4.500M2.500-6v3h-3",
        ),
      )}
      {inHand && (
        <g transform={at(onBoard(inHand))} class="inert" data-held>
          <circle r={BASE + 5} class="cased casing" />
          <circle r={BASE + 5} class="cased paper" />
        </g>
      )}
    </>
  );
}

/** The place on a path that is nearest a point. */
function nearest(path: Point[], point: Point): Point {
  const places = legsOf(path).flatMap(([a, b]) => [0, 0.25, 0.5, 0.75].map((share) => between(a, b, share)));
  return places.sort((a, b) => distance(a, point) - distance(b, point))[0] ?? point;
}
