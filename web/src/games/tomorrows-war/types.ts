import type { Point } from "../../board/Viewport";
import { type EventWith, partsOf } from "../../match/parts";
import { INCH } from "./plane";
import type { Aids, Cue, Orders, Piece, Scenery, View } from "./schema";

export type GameEvent = EventWith<Cue>;
/** A place as the server gives it, in hundredths of an inch. */
export type Spot = [number, number];

export const tableOf = partsOf<View, Scenery, Aids, Orders, Cue>;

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
