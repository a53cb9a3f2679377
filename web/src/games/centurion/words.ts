/** The optional chapters' names for things. */
import type { Counter, Mission, View } from "./schema";

export const ROUNDS: Record<string, string> = {
  "hafe-i": "HAFE-I",
  glad: "GLAD",
  hell: "HELL",
  adm: "ADM",
  ama: "AMA",
  smoke: "Smoke",
  crater: "Crater",
};
export const LOADS: Record<string, string> = {
  ...ROUNDS,
  dfm: "DFM",
  sss: "SSS",
  pod: "Painting pod",
  bay: "Laser bay",
  barrage: "Barrage",
  thor: "Thor",
};
export const MODES: Record<Counter["mode"], string> = { nf: "Normal", ttf: "Tree-top", laf: "Low-altitude" };
export const SOURCE_ICONS: Record<Mission["source"], string> = {
  battery: "cen-shell",
  gun: "cen-shell",
  bomb: "cen-shell",
  bay: "cen-ship",
  barrage: "cen-ship",
  thor: "cen-thor",
};

export const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
export const listed = (things: unknown[]) =>
  things.length > 1 ? `${things.slice(0, -1).join(", ")} and ${things.at(-1)}` : `${things[0] ?? ""}`;
export const turnsOf = (turns: number[]) => `turn${turns.length > 1 ? "s" : ""} ${listed(turns)}`;

export function whenDue({ due }: Mission, { turn }: View) {
  return due <= turn ? "this turn" : due === turn + 1 ? "next turn" : `in ${due - turn} turns`;
}
