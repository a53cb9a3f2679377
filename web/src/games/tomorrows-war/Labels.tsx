/** The names and states of units and markers, each put where it hides least. */
import type { Point } from "../../board/Viewport";
import { capitalised } from "../../frame/words";
import { extremesOf, type Pose } from "./Models";
import { havenOf, lastSeen, standing } from "./Pieces";
import { boundsOf, centreOf, INCH, shifted } from "./plane";
import type { Piece, Scenery, View } from "./schema";
import { statesOf } from "./states";
import { sizeOf, type Tag, Tags } from "./Tags";
import { homeOf, letterOf, onBoard } from "./types";

export type Box = ReturnType<typeof boundsOf>;
const GAP = 5;

interface Subject {
  key: string;
  box: Box;
  tags: Tag[];
  prefersBelow: boolean;
}

interface Props {
  scenery: Scenery;
  view: View;
  zoom: number;
  pose(piece: Piece): Pose;
  /** The odds against a unit, if it is a target. */
  odds(piece: Piece): string | undefined;
  /** Anything else to keep clear of. */
  avoid: Box[];
}

const around = (point: Point, x: number, y = x) => boundsOf([shifted(point, -x, -y), shifted(point, x, y)]);
const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

export function Labels(props: Props) {
  const { scenery, zoom } = props;
  const size = onBoard(scenery.size);
  const subjects = [...units(props), ...markers(props)];
  const taken = [...props.avoid, ...subjects.map(({ box }) => box)];
  const placed = subjects.map(({ key, box, tags, prefersBelow }) => {
    const [x, y] = [sizeOf(tags).width / zoom / 2, sizeOf(tags).height / zoom / 2];
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const upright = [box.top - GAP - y, box.bottom + GAP + y].map((level) => ({ x: middle.x, y: level }));
    const aside = [box.right + GAP + x, box.left - GAP - x].map((across) => ({ x: across, y: middle.y }));
    const places = [...(prefersBelow ? upright.reverse() : upright), ...aside].map((place) => ({
      x: Math.min(Math.max(place.x, x), size.x - x),
      y: Math.min(Math.max(place.y, y), size.y - y),
    }));
    const hides = (place: Point) => taken.reduce((sum, other) => sum + overlap(around(place, x, y), other), 0);
    const point = places.sort((a, b) => hides(a) - hides(b))[0] as Point;
    taken.push(around(point, x, y));
    return <Tags key={key} point={point} tags={tags} />;
  });
  return <>{placed}</>;
}

/** On the board its colour tells the side, so a long name can do without the force's word. */
function shortName(scenery: Scenery, name: string): string {
  const [first = "", ...rest] = name.split(" ");
  const isForce = scenery.components.forces.some((force) => force.name.includes(first));
  return isForce && rest.length > 1 ? capitalised(rest.join(" ")) : name;
}

function units({ scenery, view, pose, odds }: Props): Subject[] {
  return standing(view)
    .filter((piece) => piece.status !== "wreck")
    .map((piece) => {
      const chance = odds(piece);
      return {
        key: piece.id,
        box: boundsOf(extremesOf({ scenery, piece, pose: pose(piece) })),
        tags: [
          { words: shortName(scenery, piece.name), tone: `side-${letterOf(scenery, piece.side)}` },
          ...(chance ? [{ words: chance, tone: "odds" }] : []),
          ...statesOf(scenery, view, piece),
        ],
        // Behind it, which leaves its cover in view.
        prefersBelow: homeOf(scenery, piece) === "south",
      };
    });
}

function markers({ scenery, view }: Props): Subject[] {
  const { x: width, y: height } = onBoard(scenery.size);
  const middles = {
    north: { x: width / 2, y: 0 },
    south: { x: width / 2, y: height },
    west: { x: 0, y: height / 2 },
    east: { x: width, y: height / 2 },
  };
  const label = (key: string, box: Box, words: string) => ({
    key,
    box,
    tags: [{ words, tone: "paper" }],
    prefersBelow: true,
  });
  const holder = (id: string) => scenery.sides.find((side) => side.id === view.held[id])?.name;
  return [
    ...scenery.objectives.map(({ id, name, at }) =>
      label(`objective ${id}`, around(onBoard(at), INCH / 2), holder(id) ? `${name}: ${holder(id)}` : name),
    ),
    ...scenery.civilians.flatMap(({ id, name }) => {
      const spot = view.civilians[id]?.at;
      return spot ? [label(`civilian ${id}`, around(onBoard(spot), 12), name)] : [];
    }),
    ...lastSeen(view).map(({ piece, spot }) =>
      label(
        piece.id,
        around(onBoard(spot), 18),
        `${shortName(scenery, piece.name)}, seen turn ${piece.last_seen?.turn}`,
      ),
    ),
    ...scenery.sides.flatMap((army) => [
      ...(army.exit ? [label(`exit ${army.id}`, around(middles[army.exit], 4), `${army.name} exit`)] : []),
      ...(army.evacuation ? [label(`haven ${army.id}`, around(centreOf(havenOf(army)), 1), "Evacuation")] : []),
    ]),
  ];
}
