/** The keys that mean the same in every game, for the menu. docs/playing.md tells the same. */
export type Keys = [key: string, does: string][];

export const COMMON_KEYS: Keys = [
  ["Enter", "Confirm: the filled button"],
  ["Esc", "Cancel the last thing picked, or put a tool or a notice away"],
  ["N, T", "Pick the next unit, or the next target. With Shift, the one before"],
  ["Arrows, Space", "Move the cursor on the board, and click there"],
  ["J", "Jump to the next marked place; in a tutorial, to where the lesson points"],
  ["V", "The next way to do what is picked"],
  ["Q, E", "Turn left, turn right"],
  ["1 to 9", "The panel’s cards or numbered buttons"],
  ["D, M", "Decline, pass or end; decline for this enemy’s whole move"],
  ["G", "Suggest a set-up, a move or orders"],
  ["U", "Undo"],
  ["?, Y", "Against the computer: a hint, and play it"],
  ["S", "The sight tool"],
  ["L", "List the units"],
  ["C", "The panel’s next page"],
  ["K, P", "Skip the animation; pause a watched game"],
  ["H", "At one screen: take over as the next player"],
  ["+, −, 0", "Zoom in, zoom out, fit the board"],
  ["Shift + arrows", "Pan the board"],
  ["/, !", "With friends: chat; point at the map (or Alt + click)"],
];
