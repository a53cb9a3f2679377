/** The kinds of goal that the shipped missions use, and their words. */
import type { Choices, GoalKind } from "../../../workshop/editor/adapter";
import { listed, named } from "../../../workshop/editor/data";
import { nameOfType } from "../../../workshop/editor/groups";
import { HIGHER_SCORE_WINS, scoring, WIN_ON_POINTS, winning } from "../../../workshop/editor/sentences";
import { namesOfTerminals } from "./fittings";
import type { Components, Measure, Scenario } from "./schema";

const isSkirmish = ({ forces }: Scenario) => forces.length > 1;
const some = (count: string, side: string, at_least = 1) => ({ of: { count, side }, at_least });
const lastTurn = ({ turns }: Scenario) => ({ of: { count: "turn" }, at_least: turns });

/** What a measure may be narrowed to. */
export function narrowings(components: Components, { count }: Measure, draft: Scenario): Choices {
  const { terminals = [], objectives = [] } = draft;
  if (count === "held" || count === "manned") return namesOfTerminals(terminals);
  if (count !== "secured") return named(components.profiles);
  return { ...namesOfTerminals(terminals.filter(({ colour = "white" }) => colour === "white")), ...named(objectives) };
}

const everyObjective = (side: string, { terminals = [], objectives = [] }: Scenario) =>
  some("secured", side, objectives.length + terminals.filter(({ colour = "white" }) => colour === "white").length || 1);

export const goalKinds: GoalKind<Scenario>[] = [
  { name: "Win by securing objectives", make: (side, _, draft) => winning(side, everyObjective(side, draft)) },
  { name: "Win by leaving", make: (side) => winning(side, some("exited", side)) },
  {
    name: "Win by securing, then leaving",
    make: (side, _, draft) => winning(side, everyObjective(side, draft), some("exited", side)),
  },
  {
    name: "Win by manning a terminal to the end",
    make: (side, _, draft) => winning(side, some("manned", side), lastTurn(draft)),
  },
  {
    name: "Win by surviving to the end",
    make: (side, _, draft) => winning(side, some("standing", side), lastTurn(draft)),
  },
  { name: "Win by taking out a model", make: (side) => winning(side, { of: { count: "removed" }, at_least: 1 }) },
  { name: "Score for terminals held", make: (side) => scoring(side, { count: "held", side }, "turn-end") },
  { name: "Score for objectives", make: (side) => scoring(side, { count: "secured", side }) },
  {
    name: "Score for knocking out enemies",
    make: (side, enemy) => scoring(side, { count: "fallen", side: enemy }, "always", 2),
    isOffered: isSkirmish,
  },
  {
    name: "Score for infecting the enemy",
    make: (side, enemy) => scoring(side, { count: "infections", side: enemy }, "turn-end"),
    isOffered: isSkirmish,
  },
  WIN_ON_POINTS,
  { ...HIGHER_SCORE_WINS, isOffered: isSkirmish },
];

export function counted(components: Components, measure: Measure, draft: Scenario) {
  const whose = draft.forces.find(({ side }) => side === measure.side)?.name ?? "any team";
  const names = (measure.of ?? []).map((id) => nameOfType(narrowings(components, measure, draft), id));
  const which = names.length ? ` (${listed(names, "or")})` : "";
  const words: Record<string, string> = {
    exited: `Character{|s}${which} of ${whose} gone by an exit`,
    standing: `Character{|s}${which} of ${whose} still standing`,
    removed: `model{|s}${which} taken out`,
    secured: `objective{|s}${which} secured by ${whose}`,
    held: `terminal{|s}${which} held by ${whose}`,
    manned: `terminal{|s}${which} held by ${whose} with a Hacker beside {it|them}`,
    fallen: `Character{|s} of ${whose} knocked out`,
    infections: `infection{|s} in the Network of ${whose}`,
  };
  return words[measure.count];
}
