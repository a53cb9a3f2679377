/** Playing without a pointer. The buttons have keys of their own. */
import { ARROWS, type Point } from "../../board/Viewport";
import { useKeys } from "../../frame/keys";
import type { Session } from "../../match/session";
import { targetsOf, variantsOf } from "./Choices";
import type { Offer } from "./schema";
import { type Spot, tableOf } from "./types";
import type { Order } from "./useOrder";
import type { Tools } from "./useTools";

const STEP = 50;

export const KEYS: [string, string][] = [
  ["N", "Next unit"],
  ["Arrows", "Move its goal, or a tool, half an inch"],
  ["Space", "Keep the goal as a waypoint; set an end of the ruler"],
  ["T", "Next target"],
  ["O", "Next order, or next attack on the target"],
  ["W", "When to fire or react"],
  ["Q, E", "Turn a vehicle"],
  ["S, R", "Sight tool, ruler"],
  ["1 to 9", "The panel’s numbered answers"],
  ["D", "Decline, or end the phase"],
  ["Esc", "Take back the last part of the order"],
];

const after = <T>(list: T[], isCurrent: (each: T) => boolean) => list[(list.findIndex(isCurrent) + 1) % list.length];

export function useKeyboard(session: Session, order: Order, tools: Tools) {
  const { aids, scenery } = tableOf(session);
  const { piece, chosen } = order;
  const [width, height] = scenery.size;
  const stepped = ([x, y]: Spot = [width / 2, height / 2], arrow: Point = { x: 0, y: 0 }): Spot => [
    Math.min(Math.max(x + arrow.x * STEP, 0), width),
    Math.min(Math.max(y + arrow.y * STEP, 0), height),
  ];
  const pick = (offer: Offer | undefined) => offer && order.pick(offer);
  const orders = () =>
    [...variantsOf(order, chosen?.target || "none"), ...variantsOf(order, "")].filter((each) => !each.refusal);
  const keys: Record<string, () => void> = {
    n: () => order.select(after(aids?.actors ?? [], (id) => id === piece?.id)),
    t: () => pick(after(targetsOf(order), ({ target }) => target === chosen?.target)),
    o: () => pick(after(orders(), ({ id }) => id === chosen?.id)),
    w: () => pick(after(order.moments, (offer) => offer === chosen)),
    escape: () => (tools.tool ? tools.toggle(tools.tool) : order.back()),
    " ": () =>
      tools.tool ? tools.click({ spot: stepped(tools.cursor?.spot) }) : order.goal && order.goTo(order.goal, true),
  };
  useKeys((event) => {
    const arrow = !event.shiftKey && ARROWS[event.key];
    const act = keys[event.key.toLowerCase()];
    if (arrow && tools.tool) tools.nudge({ spot: stepped(tools.cursor?.spot, arrow) });
    else if (arrow && piece) order.goTo(stepped(order.goal ?? order.course?.spots[0] ?? order.start, arrow));
    else if (act) act();
    else return false;
    return true;
  });
}
