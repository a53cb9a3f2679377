/** What the games' lists of units have in common. */
import type { Choices, Goal } from "./adapter";
import { type Loose, listed, spelt } from "./data";

interface Line {
  type: string;
  count?: number;
  at?: unknown;
}

/** One more of a type, on a line that has nothing special if there is one. */
export function join(lines: Line[], type: string) {
  const plain = lines.find(
    (line) => line.type === type && Object.keys(line).every((key) => ["type", "count"].includes(key)),
  );
  if (plain) plain.count = (plain.count ?? 1) + 1;
  else lines.push({ type });
}

export const nameOfType = (names: Choices, type: string) => names[type] ?? spelt(type);

export function nameOfLine(names: Choices, { type, count = 1, at }: Line) {
  return `${count > 1 ? `${count} × ` : ""}${nameOfType(names, type)}${typeof at === "string" ? ` in ${at}` : ""}`;
}

/** Adds a unit that has a place to the side's group of such units, made if there is none. */
export function post<G extends { side: string; units: Line[] }>(
  groups: G[],
  side: string,
  line: G["units"][0],
  fits: (group: G) => boolean,
) {
  const group = groups.find((each) => each.side === side && fits(each));
  if (group) group.units.push(line);
  else groups.push({ side, units: [line] } as G);
}

/** Without those that are nothing but a side. */
export const withoutEmpty = <G extends { units: unknown[] }>(groups: G[]) =>
  groups.filter((group) => group.units.length || Object.keys(group).length > 2);

export function headcount(lines: Line[]) {
  return countOf(
    lines.reduce((sum, line) => sum + (line.count ?? 1), 0),
    "unit",
  );
}

export const countOf = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** The units that a measure counts, or the `worth` of them. */
export function unitsInWords(whose: string, names: Choices, types: string[] = [], worth?: string | false) {
  const kinds = types.map((type) => nameOfType(names, type));
  const units = [whose, listed(kinds, "or"), "unit"].filter(Boolean).join(" ");
  return worth ? `${worth} of ${units}s` : `${units}{|s}`;
}

const MOST_NAMED = 4;

export const areaInWords = (area: string[] = []) =>
  area.length > MOST_NAMED ? "the marked area" : area.length ? listed(area) : undefined;

/** The areas that goals speak of, each once. */
export function goalAreas(goals: Goal<Loose>[]) {
  const areas = goals.map(({ then, if: conditions = [] }): string[] => [
    ...new Set<string>([then.per, ...conditions.map(({ of }) => of)].flatMap((measure) => measure?.area ?? [])),
  ]);
  return areas.flatMap((area, number) => {
    const sharing = areas.flatMap((other, place) => (`${other}` === `${area}` ? place + 1 : []));
    const name = `Goal${sharing.length > 1 ? "s" : ""} ${sharing.join(", ")}`;
    return sharing[0] === number + 1 ? { path: ["goals", number], area, name } : [];
  });
}
