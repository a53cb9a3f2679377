/** The kinds of goal that the shipped scenarios use, and their words. */
import type { GoalKind } from "../../../workshop/editor/adapter";
import { named } from "../../../workshop/editor/data";
import { areaInWords, goalAreas, unitsInWords } from "../../../workshop/editor/groups";
import { HIGHER_SCORE_WINS, scoring, WIN_ON_POINTS, WIN_OTHERWISE, winning } from "../../../workshop/editor/sentences";
import type { Atlas } from "./atlas";
import { SIDE_NAMES } from "./forces";
import type { Components, Measure, Scenario } from "./schema";

const PER_AREA = ["then", "per", "area"];
const IF_AREA = ["if", 0, "of", "area"];
const hasMap = (draft: Scenario) => !draft.skirmish;
const isSkirmish = (draft: Scenario) => draft.skirmish;

const goalKinds: GoalKind<Scenario>[] = [
  {
    name: "Score for holding squares",
    make: (side) => scoring(side, { count: "held", side }),
    mark: PER_AREA,
    isOffered: hasMap,
  },
  {
    name: "Score for entering squares",
    make: (side) => scoring(side, { count: "entered", side }),
    mark: PER_AREA,
    isOffered: hasMap,
  },
  { name: "Score for eliminating enemies", make: (side, enemy) => scoring(side, { count: "eliminated", side: enemy }) },
  { name: "Score for leaving by an edge", make: (side) => scoring(side, { count: "exited", side }) },
  {
    name: "Score for Stashes",
    make: (side) => scoring(side, { count: "stashes", side }, "turn-end", 5),
    isOffered: isSkirmish,
  },
  { name: "Score for unspent PP", make: (side) => scoring(side, { count: "unspent", side }), isOffered: isSkirmish },
  {
    name: "Win by standing on a square",
    make: (side) => winning(side, { of: { count: "standing", side }, at_least: 1 }),
    mark: IF_AREA,
    isOffered: hasMap,
  },
  {
    name: "Win by holding squares",
    make: (side) => winning(side, { of: { count: "held", side }, at_least: 1 }),
    mark: IF_AREA,
    isOffered: hasMap,
  },
  {
    name: "Win by eliminating enemies",
    make: (side, enemy) => winning(side, { of: { count: "eliminated", side: enemy }, at_least: 1 }),
  },
  WIN_ON_POINTS,
  HIGHER_SCORE_WINS,
  WIN_OTHERWISE,
];

export function goals(components: Components, atlas: Atlas) {
  const [names, terrains] = [named(components.units), named(components.terrain)];
  return {
    goalKinds,
    counted({ count, side, area, terrain, types, by_price }: Measure) {
      const whose = SIDE_NAMES[side ?? ""] ?? "either side";
      const where = areaInWords(area) ?? "an area yet to be marked";
      const squares = `${terrain ? `${terrains[terrain]?.toLowerCase()} ` : ""}square{|s} of ${where}`;
      const units = unitsInWords(side === "killers" ? "Killer" : "Militia", names, types, by_price && "PP");
      const words: Record<string, string> = {
        entered: `${squares} entered by the ${whose}`,
        held: `${squares} held by the ${whose}`,
        standing: `${units} standing in ${where}`,
        eliminated: `${units} eliminated`,
        exited: `${units} gone by the exit edge`,
        unspent: `PP left unspent by the ${whose}`,
        stashes: `Stash{|es} occupied by the ${whose}`,
      };
      return words[count];
    },
    objectives: (draft: Scenario) =>
      goalAreas(draft.goals).flatMap(({ path, area, name }) =>
        atlas.mark.region(draft, path, atlas.cells(draft).read(area), name, "goal"),
      ),
  };
}
