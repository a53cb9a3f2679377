import { type ComponentChildren, createContext } from "preact";
import type { Pointing } from "../board/Pointing";
import type { CommonKey } from "./help";

/** What a kind of session, such as a match or a replay, adds to the table's frame. */
export interface Fittings {
  /** A class for the whole table. */
  look?: string;
  /** In the top bar. */
  status?: ComponentChildren;
  /** In the prompt bar: after the game's own tools, and in place of its answers. */
  controls?: ComponentChildren;
  answers?: ComponentChildren;
  /** Over the board. */
  overlay?: ComponentChildren;
  /** Above the game's own panel. */
  panel?: ComponentChildren;
  /** Buttons for the menu. */
  menu?: ComponentChildren;
  /** Buttons for the end screen, before the usual ones. Without any, the end screen does not open. */
  ending?: ComponentChildren;
  pointing?: Pointing;
  /** The keys that these fittings bring, for the menu. */
  keys?: (CommonKey | false)[];
  /** The menu shows the standing orders. */
  takesOrders?: boolean;
}

export const FittingsContext = createContext<Fittings>({});
