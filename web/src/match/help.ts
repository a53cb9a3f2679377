/** The keys that mean the same in every game, for the menu. docs/playing.md tells the same. */
export type Keys = [key: string, does: string][];

const COMMON = {
  confirm: ["Enter", "Confirm: the filled button"],
  cancel: ["Esc", "Cancel the last thing picked, or put a tool or a notice away"],
  rounds: ["N, T", "Pick the next unit, or the next target. With Shift, the one before"],
  cursor: ["Arrows, Space", "Move the cursor on the board, and click there"],
  jump: ["J", "Jump to the next marked place; in a tutorial, to where the lesson points"],
  way: ["V", "The next way to do what is picked"],
  turn: ["Q, E", "Turn left, turn right"],
  numbers: ["1 to 9", "The panel’s cards or numbered buttons"],
  decline: ["D", "Decline, pass or end"],
  hush: ["M", "Decline for this enemy’s whole move"],
  suggest: ["G", "Suggest a set-up, a move or orders"],
  undo: ["U", "Undo"],
  hint: ["?, Y", "A hint, and play it"],
  sight: ["S", "The sight tool"],
  units: ["L", "List the units"],
  page: ["C", "The panel’s next page"],
  skip: ["K", "Skip the animation"],
  pause: ["P", "Pause, or play on"],
  handover: ["H", "Take over as the next player"],
  zoom: ["+, −, 0", "Zoom in, zoom out, fit the board"],
  pan: ["Shift + arrows", "Pan the board"],
  chat: ["/", "Chat"],
  point: ["!", "Point at the map (or Alt + click)"],
  frames: [", .", "Back, next"],
  turns: ["< >", "The turn before, the next turn"],
} satisfies Record<string, Keys[number]>;

export type CommonKey = keyof typeof COMMON;

/** These need a decision to answer, which a spectator and a replay never have. */
export const ANSWERING: CommonKey[] = ["rounds", "jump", "way", "turn", "numbers", "decline", "hush", "suggest"];
/** A table has these, but for those that its game says it lacks. */
export const OF_A_TABLE: CommonKey[] = [...ANSWERING, "cursor", "sight", "units", "page", "zoom", "pan"];

/** The rows for these keys, in the usual order. */
export const commonKeys = (keys: (CommonKey | false)[]): Keys =>
  Object.entries(COMMON).flatMap(([name, row]) => (keys.includes(name as CommonKey) ? [row] : []));
