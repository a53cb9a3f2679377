/** Text from a spreadsheet's clipboard. */
import type { ColumnInfo } from "../../api/schema";

const plain = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}*]/gu, "");

/** Tabs part the cells. One that holds a line break comes in quotes. */
export function blockOf(text: string): string[][] {
  const block: string[][] = [[]];
  const cells = `${text.replace(/\r\n?/g, "\n").replace(/\n+$/, "")}\n`.matchAll(
    /(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g,
  );
  for (const [, quoted, bare = "", end] of cells) {
    block.at(-1)?.push((quoted?.replaceAll('""', '"') ?? bare).replace(/^'(?='*[=+\-@])/, ""));
    if (end === "\n") block.push([]);
  }
  return block.filter((line) => line.length);
}

export function hasHeader([first = []]: string[][], columns: ColumnInfo[]) {
  const titles = columns.map(({ title }) => plain(title));
  return first.filter((cell) => titles.includes(plain(cell))).length >= Math.max(2, first.length / 2);
}

/** The first letters of a choice will do, if no other begins so. */
export function completed(text: string, { choices, shape }: ColumnInfo) {
  const complete = (word: string) => {
    const found = choices.filter((choice) => plain(choice).startsWith(plain(word)));
    return /^\s*[a-z*]/i.test(word) && found.length === 1 ? found[0] : word.trim();
  };
  if (shape === "list") return text.split(",").map(complete).join(", ");
  return shape === "value" ? (complete(text) ?? text) : text;
}
