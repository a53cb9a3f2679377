/** What the common keys mean on a table with no grid: the cursor is the unit's goal, or a tool. */
import { focusBoard } from "../../board/focus";
import { arrowOf, useRound } from "../../board/steering";
import type { Point } from "../../board/Viewport";
import { useKeys } from "../../frame/keys";
import type { Session } from "../../match/session";
import { targetsOf, variantsOf } from "./Choices";
import { standing } from "./Pieces";
import { handleOf, type Spot, tableOf } from "./types";
import type { Grip, Order } from "./useOrder";
import type { Tools } from "./useTools";

const STEP = 50;
const FIGURE_STEP = 25;

export function useSteering(session: Session, order: Order, tools: Tools) {
  const { aids, scenery, view } = tableOf(session);
  const { piece, chosen, lesson, goal, held } = order;
  const [width, height] = scenery.size;
  const stepped = ([x, y]: Spot = [width / 2, height / 2], arrow: Point = { x: 0, y: 0 }, step = STEP): Spot => [
    Math.min(Math.max(x + arrow.x * step, 0), width),
    Math.min(Math.max(y + arrow.y * step, 0), height),
  ];
  const ways = [...variantsOf(order, chosen?.target || "none"), ...variantsOf(order, "")];
  const pins = standing(view).map((each) => ({ spot: handleOf(each) as Spot, unit: each.id }));
  useRound("unit", tools.tool ? pins : [], ({ unit }) => unit === tools.cursor?.unit, tools.nudge);
  useRound("unit", (!tools.tool && aids?.actors) || [], (id) => id === piece?.id, order.select);
  useRound("target", targetsOf(order), ({ target }) => target === chosen?.target, order.pick);
  useRound(
    "way",
    ways.filter((each) => !each.refusal),
    ({ id }) => id === chosen?.id,
    order.pick,
  );
  useRound("moment", order.moments, (offer) => offer === chosen, order.pick);

  const waypoints = order.route?.waypoints ?? [];
  const grips = (of: Grip["of"], spots: Spot[] = []) => spots.map((_, place) => ({ of, place }));
  // With none of them in hand, the arrows move the goal.
  const round = [
    undefined,
    ...(order.isAdjusting ? grips("figure", order.course?.spots) : []),
    ...grips("waypoint", waypoints.slice(0, -1)),
  ];
  useRound("grip", round, (each) => each?.of === held?.of && each?.place === held?.place, order.hold);

  const followLesson = () => {
    const target = order.offers.find(lesson.isWanted)?.target;
    const aimed = target && order.bestAt(target);
    if (lesson.unit && lesson.unit !== piece?.id) order.select(lesson.unit);
    else if (lesson.goal && order.route?.waypoints.at(-1) !== lesson.goal) order.goTo(lesson.goal);
    else if (aimed) order.pick(aimed);
  };
  const objectives = piece && order.reach.length ? scenery.objectives.map(({ at }) => at as Spot) : [];
  useRound("place", lesson.play.length ? [lesson] : [], () => true, followLesson);
  useRound("place", lesson.play.length ? [] : objectives, (spot) => spot === goal, order.goTo);

  useKeys((event) => {
    const arrow = arrowOf(event);
    const isRemoving = (event.key === "Delete" || event.key === "Backspace") && waypoints.length > 1;
    if (arrow && tools.tool) tools.nudge({ spot: stepped(tools.cursor?.spot, arrow) });
    else if (arrow && held)
      order.put(held, stepped(order.placeOf(held), arrow, held.of === "figure" ? FIGURE_STEP : STEP));
    else if (isRemoving) order.via(waypoints.toSpliced(held?.of === "waypoint" ? held.place : -2, 1));
    else if (arrow && piece) order.goTo(stepped(goal ?? order.course?.spots[0] ?? order.start, arrow));
    else if (event.key === " " && tools.tool) tools.click(tools.cursor ?? { spot: stepped() });
    else if (event.key === " " && goal && !held) order.goTo(goal, true);
    else return false;
    focusBoard();
    return true;
  });
}
