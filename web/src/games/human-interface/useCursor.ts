/** The keyboard's pointer: arrows move it, N jumps to the next thing worth clicking, Space clicks. */
import { useState } from "preact/hooks";
import { ARROWS } from "../../board/Viewport";
import { useKeys } from "../../frame/keys";
import type { Session } from "../../match/session";
import { type Grid, NOWHERE } from "./grid";
import { placeOf, squareOf, thingsAt } from "./places";
import { figureOf, idOf, type Thing, tableOf } from "./types";
import type { Chooser } from "./useChooser";

export const KEYS: [string, string][] = [
  ["Arrows", "Move the cursor on the board"],
  ["Space", "Click at the cursor"],
  ["N", "Jump to the next Character, target, door or terminal"],
  ["1 to 9", "The panel’s buttons"],
  ["V", "The next weapon, reaction, program or boost"],
  ["Esc", "Put down what is picked"],
  ["E", "End, pass or skip"],
  ["M", "No reaction to this enemy for the rest of its activation"],
  ["A", "Where the alarms will draw OPFOR"],
  ["T, C, G", "The Team, Cyber and Goals tabs"],
  ["Tab", "The cards in the panel"],
];

export function useCursor(session: Session, grid: Grid, chooser: Chooser, onClick: (things: Thing[]) => void) {
  const { view, aids } = tableOf(session);
  const [cursor, setCursor] = useState<Thing[]>();
  const point = (things: Thing[]) => {
    setCursor(things);
    chooser.setHover(things);
  };
  // The mouse takes over as soon as it moves.
  const live = cursor && chooser.hover === cursor ? cursor : undefined;
  const square = squareOf(grid, view, live?.at(-1));

  useKeys((event) => {
    const arrow = !event.shiftKey && ARROWS[event.key];
    if (arrow) {
      const own = view.figures.find((figure) => figure.team === view.side);
      const starts = [square, figureOf(view, aids?.model)?.square, own?.square, grid.squares[0]];
      const start = starts.find((each) => each !== undefined && each !== NOWHERE) ?? 0;
      point(thingsAt(grid, view, grid.onward(start, arrow)));
    } else if (event.key.toLowerCase() === "n") {
      const offered = new Set(chooser.offers.flatMap((offer) => offer.on));
      const stops = [...offered].filter((each) => !idOf("square", each) && placeOf(grid, view, each));
      const next = stops[(stops.findLastIndex((each) => live?.includes(each)) + 1) % stops.length];
      if (next) point(idOf("door", next) ? [next] : thingsAt(grid, view, squareOf(grid, view, next)));
    } else if (event.key === " " && live) onClick(square === NOWHERE ? live : thingsAt(grid, view, square));
    else return false;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    return true;
  });
  return live;
}
