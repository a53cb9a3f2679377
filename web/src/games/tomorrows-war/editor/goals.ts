/** The kinds of goal that the shipped scenarios use, and their words. */
import type { Condition, GoalKind } from "../../../workshop/editor/adapter";
import { listed, named } from "../../../workshop/editor/data";
import { nameOfType } from "../../../workshop/editor/groups";
import {
  bonus,
  HIGHER_SCORE_WINS,
  scoring,
  WIN_ON_POINTS,
  WIN_OTHERWISE,
  winning,
} from "../../../workshop/editor/sentences";
import type { Measure, Scenario } from "./schema";

const AT_THE_END = { of: { count: "final" }, at_least: 1 };

export const goalKinds: GoalKind<Scenario>[] = [
  { name: "Score each turn for objectives", make: (side) => scoring(side, { count: "held", side }, "turn-end") },
  {
    name: "Score for an objective at the end",
    make: (side) => bonus(side, 3, AT_THE_END, { of: { count: "held", side }, at_least: 1 }),
  },
  {
    name: "Score for denying objectives",
    make: (side, enemy) => bonus(side, 3, AT_THE_END, { of: { count: "held", side: enemy }, at_most: 0 }),
  },
  { name: "Score for enemy losses", make: (side) => scoring(side, { count: "kills", side }) },
  { name: "Score for leaving by an edge", make: (side) => scoring(side, { count: "exited", side }, "always", 3) },
  {
    name: "Score for vehicles leaving",
    make: (side) => scoring(side, { count: "vehicles-exited", side }, "always", 3),
  },
  { name: "Score for evacuating civilians", make: (side) => scoring(side, { count: "evacuated", side }, "always", 3) },
  {
    name: "Win by holding an objective",
    make: (side) => winning(side, { of: { count: "held", side }, at_least: 1 }),
  },
  {
    name: "Win by beating every enemy",
    make: (side, enemy) => winning(side, { of: { count: "able", side: enemy }, at_most: 0 }),
  },
  WIN_ON_POINTS,
  HIGHER_SCORE_WINS,
  WIN_OTHERWISE,
];

export function counted({ count, side, objectives = [] }: Measure, draft: Scenario) {
  const whose = named(draft.sides)[side ?? ""] ?? "either side";
  const names = objectives.map((id) => nameOfType(named(draft.objectives), id));
  const words: Record<string, string> = {
    kills: `kill{|s} by ${whose} (an armoured vehicle counts 2, and a capture 1 more)`,
    held: `objective{|s}${names.length ? ` (${listed(names, "or")})` : ""} held by ${whose}`,
    exited: `unit{|s} of ${whose} gone by the exit edge`,
    "vehicles-exited": `vehicle{|s} of ${whose} gone by the exit edge`,
    evacuated: `civilian{|s} evacuated by ${whose}`,
    able: `unit{|s} of ${whose} still in the fight`,
    hidden: `hidden unit{|s} of ${whose}`,
    final: "end{|s} of the game",
  };
  return words[count];
}

export const clause = ({ of, at_least }: Condition) =>
  of.count === "final" ? `the game is ${at_least ? "" : "not "}ending` : undefined;
