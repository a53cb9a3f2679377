/** What the common keys mean on a table with no grid: the cursor is the unit's goal, or a tool. */
import { focusBoard } from "../../board/focus";
import { arrowOf, useRound } from "../../board/steering";
import type { Point } from "../../board/Viewport";
import { useKeys } from "../../frame/keys";
import type { Session } from "../../match/session";
import { targetsOf, variantsOf } from "./Choices";
import { type Spot, tableOf } from "./types";
import type { Order } from "./useOrder";
import type { Tools } from "./useTools";

const STEP = 50;

export function useSteering(session: Session, order: Order, tools: Tools) {
  const { aids, scenery } = tableOf(session);
  const { piece, chosen, lesson, goal } = order;
  const [width, height] = scenery.size;
  const stepped = ([x, y]: Spot = [width / 2, height / 2], arrow: Point = { x: 0, y: 0 }): Spot => [
    Math.min(Math.max(x + arrow.x * STEP, 0), width),
    Math.min(Math.max(y + arrow.y * STEP, 0), height),
  ];
  const ways = [...variantsOf(order, chosen?.target || "none"), ...variantsOf(order, "")];
  useRound("unit", aids?.actors ?? [], (id) => id === piece?.id, order.select);
  useRound("target", targetsOf(order), ({ target }) => target === chosen?.target, order.pick);
  useRound(
    "way",
    ways.filter((each) => !each.refusal),
    ({ id }) => id === chosen?.id,
    order.pick,
  );
  useRound("moment", order.moments, (offer) => offer === chosen, order.pick);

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
    if (arrow && tools.tool) tools.nudge({ spot: stepped(tools.cursor?.spot, arrow) });
    else if (arrow && piece) order.goTo(stepped(goal ?? order.course?.spots[0] ?? order.start, arrow));
    else if (event.key === " " && tools.tool) tools.click({ spot: stepped(tools.cursor?.spot) });
    else if (event.key === " " && goal) order.goTo(goal, true);
    else return false;
    focusBoard();
    return true;
  });
}
