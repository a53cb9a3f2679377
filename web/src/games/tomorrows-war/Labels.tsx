/** The names and states of units and markers, and the board's other words. */

import { capitalised, percent } from "../../frame/words";
import type { Caption } from "./captions";
import { extremesOf, type Pose } from "./Models";
import { havenOf, lastSeen, standing } from "./Pieces";
import { around, type Box, boxesAlong, Room } from "./placing";
import { boundsOf, centreOf, INCH } from "./plane";
import { costPlace, ghostBox } from "./Route";
import type { Piece, Scenery, View } from "./schema";
import { statesOf } from "./states";
import { sizeOf, type Tag, Tags, Upright } from "./Tags";
import { isLong, oddsPlace } from "./Targets";
import { homeOf, letterOf, onBoard } from "./types";
import type { Order } from "./useOrder";

const ODDS_SIZE = { x: 135, y: 50 };
const COST_SIZE = { x: 100, y: 26 };

interface Subject {
  key: string;
  box: Box;
  tags: Tag[];
  prefersBelow: boolean;
}

interface Props {
  scenery: Scenery;
  view: View;
  order: Order;
  zoom: number;
  pose(piece: Piece): Pose;
  captions: Caption[];
}

export function Labels(props: Props) {
  const subjects = [...units(props), ...markers(props)];
  const room = roomLeft(props, subjects);
  const names = subjects.map(({ key, box, tags, prefersBelow }) => (
    <Tags key={key} point={room.beside(box, sizeOf(tags), prefersBelow)} tags={tags} />
  ));
  const captions = props.captions.map(({ words, tone, places }, number) => {
    const point = room.clear(places, sizeOf([{ words }]));
    return (
      point && (
        <Upright key={number} point={point}>
          <text class={`caption ${tone}`} y="4">
            {words}
          </text>
        </Upright>
      )
    );
  });
  return (
    <>
      {captions}
      {names}
    </>
  );
}

/** What the models, and the lines and figures of the order in hand, leave free. */
function roomLeft({ scenery, view, order: { piece, course, chosen }, zoom }: Props, subjects: Subject[]): Room {
  const shot = chosen?.origin && chosen.aim ? [chosen.origin, chosen.aim].map(onBoard) : [];
  const paths = [course?.path, view.activity?.move?.path].map((path) => path?.map(onBoard) ?? []);
  const ghost = piece && course ? [ghostBox({ scenery, piece, course })] : [];
  const taken = [...subjects.map(({ box }) => box), ...ghost, ...[shot, ...paths].flatMap(boxesAlong)];
  const room = new Room(onBoard(scenery.size), zoom, taken);
  if (chosen && isLong(chosen, zoom)) room.take(oddsPlace(chosen, zoom), ODDS_SIZE);
  if (piece && course) {
    const { point, lift } = costPlace({ scenery, piece, course });
    room.take({ x: point.x, y: point.y - lift / zoom }, COST_SIZE);
  }
  return room;
}

/** The odds against a unit, unless its line of fire already has them. */
function oddsAt({ order, zoom }: Props, piece: Piece): Tag[] {
  const { chosen } = order;
  const offer = piece.id === chosen?.target ? chosen : order.bestAt(piece.id);
  const isShown = offer?.chance != null && !order.isDragging && !(offer === chosen && isLong(offer, zoom));
  return isShown ? [{ words: percent(offer.chance ?? 0), tone: "odds" }] : [];
}

/** On the board its colour tells the side, so a long name can do without the force's word. */
function shortName(scenery: Scenery, name: string): string {
  const [first = "", ...rest] = name.split(" ");
  const isForce = scenery.components.forces.some((force) => force.name.includes(first));
  return isForce && rest.length > 1 ? capitalised(rest.join(" ")) : name;
}

function units(props: Props): Subject[] {
  const { scenery, view, pose } = props;
  return standing(view).map((piece) => {
    const name = { words: shortName(scenery, piece.name), tone: `side-${letterOf(scenery, piece.side)}` };
    return {
      key: piece.id,
      box: boundsOf(extremesOf({ scenery, piece, pose: pose(piece) })),
      tags:
        piece.status === "wreck"
          ? [{ words: "Wreck", tone: "wreck" }]
          : [name, ...oddsAt(props, piece), ...statesOf(scenery, view, piece)],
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
