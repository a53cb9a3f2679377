/** Which things are at a square, where a thing is drawn, and what to say of it. */

import type { Point } from "../../board/Viewport";
import { facts, percent } from "../../frame/words";
import type { UnitLine } from "../../match/Units";
import { type Grid, NOWHERE } from "./grid";
import type { Offer, View } from "./schema";
import { figureOf, idOf, type Thing, thing } from "./types";

/** Topmost first. */
export function thingsAt(grid: Grid, view: View, square: number): Thing[] {
  const here = view.figures.filter((figure) => figure.square === square);
  return [
    ...here
      .toSorted((a, b) => Number(a.status === "unconscious") - Number(b.status === "unconscious"))
      .map(({ id }) => thing("model", id)),
    ...grid.floor.terminals.filter((terminal) => terminal.square === square).map(({ id }) => thing("terminal", id)),
    thing("square", square),
  ];
}

export function squareOf(grid: Grid, view: View, it: Thing | undefined): number {
  const terminal = grid.floor.terminals.find(({ id }) => id === idOf("terminal", it));
  return (figureOf(view, idOf("model", it)) ?? terminal)?.square ?? Number(idOf("square", it) ?? NOWHERE);
}

const doorOf = (grid: Grid, it: Thing | undefined) => grid.floor.doors.find(({ id }) => id === idOf("door", it));

export function placeOf(grid: Grid, view: View, it: Thing): Point | undefined {
  const [door, square] = [doorOf(grid, it), squareOf(grid, view, it)];
  return door ? grid.span(door.edges) : square === NOWHERE ? undefined : grid.centre(square);
}

const nameOf = (grid: Grid, square: number) =>
  `${grid.letter(square)}${grid.row(square) + 1}, ${grid.floor.rooms[grid.roomOf(square)]?.name}`;

export function describe(grid: Grid, view: View, sides: Record<string, string>, things: Thing[]): string {
  const { floor } = grid;
  const door = doorOf(grid, things[0]);
  if (door) return `${door.name}: ${view.doors[door.id]?.replace("-", ", but ")}.`;
  const square = squareOf(grid, view, things.at(-1));
  const number = grid.roomOf(square);
  const alarms = view.alarms[number] ?? 0;
  const covering = floor.terminals.filter((terminal) => terminal.zone.includes(number));
  const held = (id: string) => (view.terminals[id]?.holder ? ` (${sides[view.terminals[id].holder]})` : "");
  const known = [
    `TAC ${floor.rooms[number]?.tac}`,
    alarms > 0 && `${alarms} alarm${alarms > 1 ? "s" : ""}`,
    covering.length > 0 && `zone: ${covering.map(({ id, colour }) => colour + held(id)).join(", ")}`,
    ...[...floor.terminals, ...floor.objectives, ...view.piles].map((each) => each.square === square && each.name),
    view.mines.some((mine) => mine.square === square) && "a mine",
  ];
  return `${nameOf(grid, square)}: ${known.filter(Boolean).join(" · ")}`;
}

/** What is at the cursor, and what a click there offers. */
export function describeCursor(grid: Grid, view: View, sides: Record<string, string>, things: Thing[], offer?: Offer) {
  const odds = offer?.chance != null && `${percent(offer.chance)} ${offer.caption}`;
  const model = figureOf(view, idOf("model", things[0]));
  return facts(model?.name, describe(grid, view, sides, things), offer?.label, odds, offer?.seen && "enemies see it");
}

export const unitLines = (grid: Grid, view: View): UnitLine[] =>
  view.figures.map((figure) => ({
    ...figure,
    side: figure.team,
    place: figure.square === NOWHERE ? "off the floor" : nameOf(grid, figure.square),
    state: facts(
      figure.status !== "standing" && figure.status,
      `${figure.wounds} of ${figure.most_wounds} Wounds left`,
      figure.crippled && "crippled",
      figure.stunned && "stunned",
      figure.activated && "has activated",
      figure.reacted && "has reacted",
    ),
  }));
