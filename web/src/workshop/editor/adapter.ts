/** What a game gives the editor, from `games/<id>/editor/adapter.tsx`. D is its scenario, as plain data. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Point } from "../../board/Viewport";
import type { Loose, Path } from "./data";

export interface Measure {
  count: string;
  side?: string | null;
}

export interface Condition<M = Measure> {
  of: M;
  at_least?: number | null;
  at_most?: number | null;
}

export interface Goal<M = Measure> {
  text: string;
  when: "always" | "turn-end" | "game-end";
  if?: Condition<M>[];
  then: { score?: string | null; points?: number; per?: M | null; win?: string | null };
}

/** What the scenarios of all games have. */
export interface Draft {
  format: number;
  game: string;
  title: string;
  goals: Goal[];
  options?: Record<string, string>;
  tutorial?: unknown;
}

export interface Tool<D> {
  name: string;
  icon?: ComponentChildren;
  note?: string;
  /** What to do with it, for the prompt bar. */
  hint: string;
  /**
   * The points that `apply` is given. `paint`: all along a drag. `place`: where it ends. `box`: both its ends.
   * `line` and `outline`: each one clicked, or else a drag's ends or the corners of its rectangle.
   */
  gesture: "paint" | "place" | "box" | "line" | "outline";
  /** Changes a copy of the draft, afresh at every move of the pointer. */
  apply(draft: D, points: Point[]): void;
  /** An SVG path round what it would touch at a point, if that is not the board's usual cell. */
  cursor?(draft: D, point: Point): string;
  /** It is put down after one use. */
  isOnce?: boolean;
  /** What is selected once it has been used. */
  opens?: Path;
  onUsed?(draft: D): void;
}

/** Something on the board that has a place in the file. */
export interface Thing<D> {
  path: Path;
  name: string;
  at: Point;
  /** An SVG path round it. */
  outline: string;
  /** Drawn at `at`. */
  art?: ComponentChildren;
  /** Its outline is washed and labelled: in a side's letter, or as a "goal". */
  tone?: string;
  /** The fields to show when it is selected, if it is no entry of a list. They go when it is removed. */
  fields?: Path[];
  move?(draft: D, to: Point, from: Point): void;
  corners?: Point[];
  moveCorner?(draft: D, corner: number, to: Point): void;
}

/** Words for each value. */
export type Choices = Record<string, string>;

/** What the schema cannot say of a field. `holder` is the table that the field is in. */
export interface Hint<D> {
  title?: string;
  help?: string;
  choices?: Choices | ((draft: D, holder: Loose, path: Path) => Choices);
  /** Words for the keys of a table, or for each place in a fixed list. */
  keys?: Choices;
  /** Words for leaving it out. */
  none?: string;
  /** The field is a place, which this tool marks on the board. */
  pick?(path: Path): Tool<D>;
  /** While it is empty, it is shown only if this holds. */
  shown?(holder: Loose, draft: D, path: Path): unknown;
  /** It lies under "More". */
  isRare?: boolean;
  /** A list's entries are edited where they stand, not on pages of their own. */
  isInline?: boolean;
  isLong?: boolean;
  /** A list holds each of its choices at most once, so they are switched on and off. */
  isSet?: boolean;
  /** A table is shown folded, with these words on what it holds. */
  folded?(value: Loose): string;
  /** Words for adding to a list. */
  adding?: string;
  /** For the value under each key of a table. */
  each?: Hint<D>;
  /** A list's entries start from the choices, and may then be typed over. */
  isOpen?: boolean;
  /** A new value for it, or a new entry if it is a list. */
  fresh?(draft: D, holder: Loose): unknown;
}

export interface Side {
  id: string;
  name: string;
  letter: string;
}

export interface Unit {
  id: string;
  name: string;
  note?: string;
  icon: ComponentChildren;
  /** It is usually another side's. */
  isForeign?: boolean;
  /** It is always put on the map by hand, and joins no zone. */
  needsPlace?: boolean;
}

export interface Muster<D> {
  /** Those that may have units, if there are more than players take. */
  sides?(draft: D): Side[];
  units(draft: D, side: Side): Unit[];
  place(draft: D, side: string, unit: string, at: Point): void;
  /** Tools that each make a group: a set-up zone, reinforcements. */
  arrivals(draft: D, side: string): Tool<D>[];
  /** The lists that a unit may join without a square of its own, in the order of the file. */
  groups(draft: D, side: string): { name: string; list: Path }[];
  /** If such a list is full, begins another like it. Gives the list that the unit is to join. */
  roomIn?(draft: D, list: Path, unit: string): Path;
  /** The entry for one more unit in such a list. It may instead raise the count of one that is there. */
  join(list: Loose[], unit: string, path: Path): void;
}

export interface GoalKind<D> {
  name: string;
  make(side: string, enemy: string, draft: D): Omit<Goal<Loose>, "text">;
  /** The place within the goal that is to be marked on the board next. */
  mark?: Path;
  isOffered?(draft: D): unknown;
}

export interface Adapter<D extends Draft = Draft> {
  blank(): D;
  sides(draft: D): Side[];
  /** In board units. `step` is how far an arrow key goes. */
  board(draft: D): { width: number; height: number; step: Point };
  Ground: ComponentType<{ draft: D }>;
  /** An SVG path round the cell at a point. */
  cursor(draft: D, point: Point): string;
  /** From the lowest to the topmost. */
  things(draft: D): Thing<D>[];
  brushes(draft: D): Record<string, Tool<D>[]>;
  /** Controls for the map's size and parts, beyond its fields. */
  MapSettings?: ComponentType<{ draft: D; edit(change: (draft: D) => void): void }>;
  muster: Muster<D>;
  goalKinds: GoalKind<D>[];
  /** What a measure counts, with endings for one and for many in braces: "square{|s} held by the Militia". */
  counted(measure: Loose, draft: D): string | undefined;
  /** Words for a condition that is no count. */
  clause?(condition: Condition<Loose>): string | undefined;
  /** Words for the win by score, if any lead will not do. */
  higherScore?: string;
  /** The scenario's fields on each tab. The rest are under "More". */
  tabs: Record<"Map" | "Forces" | "Victory" | "Briefing", string[]>;
  /** By "Struct.field", or "*.field" for every Struct that has no hint of its own. */
  hints: Record<string, Hint<D>>;
  /** What an entry of a list is called, by its Struct. */
  names: Record<string, (entry: Loose, draft: D, path: Path) => string>;
  /** Clears up after any change. */
  settle?(draft: D): void;
}
