/** Units and the order in hand, in words. */
import { facts, percent } from "../../frame/words";
import type { UnitLine } from "../../match/Units";
import type { Piece, Scenery, View } from "./schema";
import { statesOf } from "./states";
import { handleOf, inches, pieceOf, type Spot } from "./types";
import type { Order } from "./useOrder";
import type { Tools } from "./useTools";

const FATES = { waiting: "to come", gone: "gone", captured: "captured", exited: "off the table" };

/** Of a unit that the table does not show. */
export const fateOf = (view: View, piece: Piece) =>
  piece.status === "riding"
    ? `aboard ${pieceOf(view, piece.carrier)?.name}`
    : (FATES[piece.status as keyof typeof FATES] ?? "hidden");

/** From the table's north-west corner. */
const nameOf = ([x, y]: Spot) => `${inches(x)} east, ${inches(y)} south`;

export const unitLines = (scenery: Scenery, view: View): UnitLine[] =>
  view.pieces.map((piece) => {
    const [spot, seen] = [handleOf(piece), piece.last_seen];
    const figures = piece.figures.length;
    return {
      ...piece,
      place: spot ? nameOf(spot) : facts(fateOf(view, piece), seen && `last seen ${nameOf(seen.at)}`),
      state: facts(
        piece.status === "wreck" && "wrecked",
        figures && `${figures} figure${figures > 1 ? "s" : ""}`,
        ...statesOf(scenery, view, piece).map(({ words }) => words),
      ),
    };
  });

export function describeTool(view: View, { start, cursor, gap, sight }: Tools) {
  if (!cursor) return undefined;
  const length = start && Math.hypot(cursor.spot[0] - start.spot[0], cursor.spot[1] - start.spot[1]);
  const span =
    gap?.gap == null
      ? length && `${inches(length)} from the start`
      : `${inches(gap.gap, 2)} base to base, ${gap.sees ? "in sight" : "out of sight"}`;
  return facts(pieceOf(view, cursor.unit)?.name ?? nameOf(cursor.spot), span, sight?.ground);
}

export function describeOrder(view: View, order: Order) {
  const { piece, goal, held, course, chosen, refusal, isDragging } = order;
  if (!piece || isDragging) return undefined;
  const inHand = held && order.placeOf(held);
  if (inHand) return facts(`${held.of} ${held.place + 1} at ${nameOf(inHand)}`, (refusal ?? course?.short)?.reason);
  return facts(
    goal && `to ${nameOf(goal)}`,
    course?.pace && `${inches(course.cost)} ${course.pace}`,
    course?.risks.length && `seen by ${course.risks.map(({ unit }) => pieceOf(view, unit)?.name).join(" and ")}`,
    refusal?.reason ?? chosen?.label,
    pieceOf(view, chosen?.target)?.name,
    chosen?.chance != null && percent(chosen.chance),
  );
}
