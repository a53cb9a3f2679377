/** Goals in words. A goal's text follows its parts until the author writes their own. */
import type { Adapter, Condition, Draft, Goal, GoalKind, Measure } from "./adapter";
import { type Loose, listed } from "./data";

export const HIGHER_SCORE = "higher-score";

export const nameOfSide = (adapter: Pick<Adapter<Loose>, "sides">, draft: Draft, id?: string | null) =>
  adapter.sides(draft).find((side) => side.id === id)?.name ?? "either side";

const agreeing = (name: string, verb: string) => `${name} ${verb}${name.endsWith("s") ? "" : "s"}`;

function counted(adapter: Adapter, draft: Draft, measure: Measure, isOne: boolean) {
  const side = nameOfSide(adapter, draft, measure.side);
  const usual = { score: `point{|s} scored by ${side}`, turn: "turn{|s} begun" }[measure.count];
  const words = adapter.counted(measure, draft) ?? usual ?? `${measure.count} (${side})`;
  return words.replace(/\{(\w*)\|(\w*)\}/g, isOne ? "$1" : "$2");
}

export function clause(adapter: Adapter, draft: Draft, condition: Condition): string {
  const { of, at_least: least, at_most: most } = condition;
  const own = adapter.clause?.(condition);
  if (own) return own;
  const limits = [least != null && `at least ${least}`, most != null && `at most ${most}`].filter(Boolean);
  const amount = least === most ? `${least == null ? "any number of" : `exactly ${least}`}` : limits.join(" and ");
  if (of.count === "turn") return `the turn is ${amount}`;
  if (of.count === "score") return `the score of ${nameOfSide(adapter, draft, of.side)} is ${amount}`;
  const isOne = (most ?? least) === 1;
  return `there ${isOne ? "is" : "are"} ${most === 0 ? "no" : amount} ${counted(adapter, draft, of, isOne)}`;
}

export function sentence(adapter: Adapter, draft: Draft, { when, if: conditions = [], then }: Omit<Goal, "text">) {
  const clauses = listed(conditions.map((each) => clause(adapter, draft, each)));
  const ending = clauses ? ` if ${clauses}.` : ".";
  if (then.win === HIGHER_SCORE) return (adapter.higherScore ?? "The higher score wins") + ending;
  const side = nameOfSide(adapter, draft, then.win ?? then.score);
  if (when === "game-end") return `${clauses ? "" : "Otherwise, "}${agreeing(side, "win")}${ending}`;
  const per = then.per ? ` for each ${counted(adapter, draft, then.per, true)}` : "";
  return `${when === "turn-end" ? "As each turn ends, " : ""}${agreeing(side, "score")} ${then.points ?? 1}${per}${ending}`;
}

/** `after`, with those texts written afresh that were not the author's own. */
export function rewording<D extends Draft>(adapter: Adapter, before: D, after: D): D {
  const ours = before.goals.flatMap((goal) => (goal.text === sentence(adapter, before, goal) ? [goal.text] : []));
  for (const goal of after.goals) if (ours.includes(goal.text)) goal.text = sentence(adapter, after, goal);
  return after;
}

/** A blank scenario's goals, with their texts. */
export function worded<D extends Draft>(adapter: Adapter<Loose>, draft: D, goals: Omit<Goal<Loose>, "text">[]): D {
  return { ...draft, goals: goals.map((goal) => ({ text: sentence(adapter, draft, goal), ...goal })) };
}

// biome-ignore-start lint/suspicious/noThenProperty: it is the file's own word
export const scoring = (side: string, per: object, when: Goal["when"] = "always", points?: number) => ({
  when,
  then: { score: side, ...(points && { points }), per },
});

export const winning = (side: string, ...conditions: Condition<object>[]) => ({
  when: "game-end" as const,
  ...(conditions.length > 0 && { if: conditions }),
  then: { win: side },
});

export const bonus = (side: string, points: number, ...conditions: Condition<object>[]) => ({
  when: "always" as const,
  if: conditions,
  then: { score: side, points },
});
// biome-ignore-end lint/suspicious/noThenProperty: it is the file's own word

export const WIN_ON_POINTS: GoalKind<Loose> = {
  name: "Win by reaching a score",
  make: (side) => winning(side, { of: { count: "score", side }, at_least: 5 }),
};
export const HIGHER_SCORE_WINS: GoalKind<Loose> = { name: "The higher score wins", make: () => winning(HIGHER_SCORE) };
export const WIN_OTHERWISE: GoalKind<Loose> = { name: "Win if nothing else decides", make: (side) => winning(side) };
