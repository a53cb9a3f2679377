/** How another page hands scenarios to the Balance lab. */

export interface Subject {
  /** Texts of scenario files of one game. Several are compared side by side. */
  files: { name: string; text: string }[];
  /** Packs and designs to play them with. */
  documents?: object[];
  /** Games of each, if the lab is to start at once. */
  games?: number;
}

const KEY = "holotable.lab";

export function testBalance(subject: Subject) {
  sessionStorage.setItem(KEY, JSON.stringify(subject));
  location.hash = "#/lab/own";
}

export const handedOver = (): Subject | null => JSON.parse(sessionStorage.getItem(KEY) ?? "null");
