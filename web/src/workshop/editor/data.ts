/** Plain data, and places in it. */

// biome-ignore lint/suspicious/noExplicitAny: forms walk data that only its JSON Schema describes
export type Loose = any;
export type Path = (string | number)[];

/** From a place as the server names it: "forces[0].zone". */
export const pathOf = (place: string): Path =>
  [...place.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([name, number]) => (number ? Number(number) : name));

export const isWithin = (path: Path, outer: Path) => outer.every((step, depth) => path[depth] === step);
export const isSame = (a: Path, b: Path) => a.length === b.length && isWithin(a, b);

export const valueAt = (data: Loose, path: Path): Loose => path.reduce((value, step) => value?.[step], data);

/** Makes the tables on the way. Undefined removes the value, and closes a list up. */
export function setAt(data: Loose, path: Path, value: unknown) {
  const last = path.at(-1) as string | number;
  let holder = data;
  for (const step of path.slice(0, -1)) {
    holder[step] ??= {};
    holder = holder[step];
  }
  if (value !== undefined) holder[last] = value;
  else if (Array.isArray(holder)) holder.splice(last as number, 1);
  else delete holder[last];
}

/** The list at a place, made if there is none. */
export function listAt<T = Loose>(data: Loose, path: Path): T[] {
  if (!valueAt(data, path)) setAt(data, path, []);
  return valueAt(data, path);
}

/** An id such as "by_price" or "hill-woods" in words. */
export const spelt = (id: string | number) =>
  `${id}`.replace(/[-_]/g, " ").replace(/^./, (letter) => letter.toUpperCase());

export const named = (rows: { id: string; name: string }[] = []) =>
  Object.fromEntries(rows.map(({ id, name }) => [id, name]));

/** The first of `make(1)`, `make(2)` and so on that is not taken. */
export function unused(taken: unknown[], make: (number: number) => string) {
  let number = 1;
  while (taken.includes(make(number))) number++;
  return make(number);
}

export const listed = (words: string[], joint = "and") =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joint} ${words.at(-1)}` : (words[0] ?? "");

/** The names of a table's parts that hold something. */
export const filled = (table: Record<string, Loose>) =>
  Object.keys(table)
    .filter((name) => table[name]?.length !== 0)
    .map(spelt)
    .join(", ");

export const clamp = (value: number, least = -Infinity, most = Infinity) => Math.min(Math.max(value, least), most);
