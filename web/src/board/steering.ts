/** The keys that work any board: a cursor, rounds of units, targets and ways, and turning. */
import { useKeys } from "../frame/keys";
import { useDraft } from "../match/useDraft";
import { focusBoard } from "./focus";
import { ARROWS, type Point } from "./Viewport";

const ROUNDS = { unit: "n", target: "t", way: "v", place: "j", page: "c", moment: "w", mode: "f", grip: "i" };
const TURNS: Record<string, 1 | -1> = { q: -1, e: 1 };

/** A key that goes round some things, and with Shift goes back. */
export function useRound<T>(of: keyof typeof ROUNDS, all: T[], isCurrent: (each: T) => boolean, go: (next: T) => void) {
  useKeys(({ key, shiftKey }) => {
    if (key.toLowerCase() !== ROUNDS[of] || !all.length) return false;
    const place = all.findIndex(isCurrent);
    go(all.at(shiftKey ? Math.max(place, 0) - 1 : (place + 1) % all.length) as T);
    focusBoard();
    return true;
  });
}

/** Q and E. `by` is 1 for clockwise. */
export function useTurning(turn: ((by: 1 | -1) => void) | false | undefined, isFirst = false) {
  useKeys(({ key }) => {
    const by = TURNS[key.toLowerCase()];
    if (by && turn) turn(by);
    return !!(by && turn);
  }, isFirst);
}

/** The way that an arrow key points. With Shift the arrows pan instead. */
export const arrowOf = ({ key, shiftKey }: KeyboardEvent) => (shiftKey ? undefined : ARROWS[key]);

interface Steering<Place> {
  /** The cursor is the hover, so it shows whatever pointing would. */
  hover: Place | undefined;
  setHover(place: Place): void;
  /** Without a cursor yet, the game chooses where to start. */
  step(from: Place | undefined, arrow: Point): Place | undefined;
  /** What can be clicked now, and where a lesson points. */
  marked: Place[];
  hinted: Place | undefined;
  isSame(one: Place, other: Place): boolean;
  click(place: Place): void;
  /** The cursor starts afresh when this changes. */
  occasion?: string;
}

/** The keyboard's pointer on a board of squares or hexes. */
export function useCursor<Place>({ hover, marked, hinted, occasion = "always", ...board }: Steering<Place>) {
  const [held, hold] = useDraft<Place | undefined>(occasion, undefined);
  // The mouse takes over as soon as it moves.
  const cursor = held === hover ? held : undefined;
  const point = (place: Place) => {
    hold(place);
    board.setHover(place);
  };
  useRound("place", hinted ? [hinted] : marked, (each) => !!cursor && board.isSame(each, cursor), point);
  useKeys((event) => {
    const arrow = arrowOf(event);
    const next = arrow && board.step(cursor, arrow);
    if (next) point(next);
    else if (event.key === " " && cursor) board.click(cursor);
    else return false;
    focusBoard();
    return true;
  });
  return { cursor, point };
}
