import type { Event_Any_ } from "../../api/schema";
import type { Point } from "../../board/Viewport";
import type { Session } from "../../match/session";
import { INCH } from "./plane";
import type { Aids, Cue, Orders, Piece, Scenery, View } from "./schema";

export type GameEvent = Omit<Event_Any_, "cue"> & { cue?: Cue | null };
/** A place as the server gives it, in hundredths of an inch. */
export type Spot = [number, number];

/** What the frame holds as unknown, with this game's types. */
export function tableOf(session: Session) {
  return {
    view: session.shown.view as View,
    scenery: session.info.scenery as Scenery,
    aids: session.decision?.aids as Aids | undefined,
    orders: session.shown.orders as Orders,
    log: session.log as GameEvent[],
    cue: (session.current as GameEvent | null)?.cue ?? undefined,
  };
}

export const onBoard = ([x, y]: Spot): Point => ({ x: (x * INCH) / 100, y: (y * INCH) / 100 });
export const onTable = ({ x, y }: Point): Spot => [Math.round((x * 100) / INCH), Math.round((y * 100) / INCH)];
export const inches = (hundredths: number, places = 1) => `${Number((hundredths / 100).toFixed(places))}″`;
/** An id such as "weapon-team" in words. */
export const spelt = (id: string) => id.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());

export const pieceOf = (view: View, id: string | null | undefined) => view.pieces.find((each) => each.id === id);
export const letterOf = (scenery: Scenery, side: string | null | undefined) =>
  scenery.sides[0]?.id === side ? "a" : "b";
export const vehicleOf = (scenery: Scenery, piece: Piece) =>
  scenery.components.vehicles.find((each) => each.id === piece.type);
export const weaponOf = (scenery: Scenery, id: string | undefined) =>
  scenery.components.weapons.find((each) => each.id === id);
export const handleOf = (piece: Piece | undefined) => piece?.spots[piece.handle];
export const homeOf = (scenery: Scenery, piece: Piece) =>
  scenery.sides.find(({ id }) => id === piece.side)?.home ?? "south";
