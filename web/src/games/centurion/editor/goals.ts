/** The kinds of goal that the shipped scenarios use, and their words. */
import type { Choices, GoalKind } from "../../../workshop/editor/adapter";
import { areaInWords, goalAreas, unitsInWords } from "../../../workshop/editor/groups";
import {
  bonus,
  HIGHER_SCORE_WINS,
  scoring,
  WIN_ON_POINTS,
  WIN_OTHERWISE,
  winning,
} from "../../../workshop/editor/sentences";
import type { Atlas } from "./atlas";
import type { Measure, Scenario } from "./schema";
import { SIDE_NAMES } from "./sides";

const PER_AREA = ["then", "per", "area"];
const IF_AREA = ["if", 0, "of", "area"];

const hasInstallation = ({ platoons = [], budget }: Scenario) =>
  budget || platoons.some(({ units }) => units.some(({ type }) => type.startsWith("installation-")));

export const goalKinds: GoalKind<Scenario>[] = [
  {
    name: "Score for being alone in an area",
    make: (side, enemy) =>
      bonus(
        side,
        50,
        { of: { count: "standing", side }, at_least: 1 },
        { of: { count: "standing", side: enemy }, at_most: 0 },
      ),
    mark: IF_AREA,
  },
  {
    name: "Score for units in an area",
    make: (side) => scoring(side, { count: "standing", side }, "always", 10),
    mark: PER_AREA,
  },
  {
    name: "Score for destroying enemies",
    make: (side, enemy) => scoring(side, { count: "lost", side: enemy, by_price: true }),
  },
  {
    name: "Score for leaving the map",
    make: (side) => scoring(side, { count: "exited", side, by_price: true }),
    mark: PER_AREA,
  },
  {
    name: "Score once enough have left",
    make: (side) => bonus(side, 75, { of: { count: "exited", side }, at_least: 3 }),
    mark: IF_AREA,
  },
  {
    name: "Score while a shield is up",
    make: (side) => bonus(side, 75, { of: { count: "shields", side }, at_least: 1 }),
    isOffered: hasInstallation,
  },
  {
    name: "Score for ending enemy shields",
    make: (side, enemy) => bonus(side, 75, { of: { count: "shields", side: enemy }, at_most: 0 }),
    isOffered: hasInstallation,
  },
  {
    name: "Score for unspent points",
    make: (side) => scoring(side, { count: "unspent", side }),
    isOffered: ({ budget }) => budget,
  },
  {
    name: "Win by destroying enemies",
    make: (side, enemy) => winning(side, { of: { count: "lost", side: enemy }, at_least: 1 }),
  },
  {
    name: "Win by crippling enemies",
    make: (side, enemy) => winning(side, { of: { count: "crippled", side: enemy }, at_least: 1 }),
  },
  WIN_ON_POINTS,
  HIGHER_SCORE_WINS,
  WIN_OTHERWISE,
];

export function counted(names: Choices, { count, side, area, types, by_price }: Measure) {
  const whose = SIDE_NAMES[side ?? ""] ?? "either side";
  const units = unitsInWords(side === "tog" ? "TOG" : "Renegade", names, types, by_price && "point{|s}");
  const words: Record<string, string> = {
    standing: `${units} standing ${area?.length ? `in ${areaInWords(area)}` : "on the map"}`,
    lost: `${units} destroyed`,
    exited: `${units} gone off the map${area?.length ? ` from ${areaInWords(area)}` : ""}`,
    crippled: `${units} with a component hit`,
    shields: `installation{|s} of ${whose} with the shield up`,
    unspent: `point{|s} left unspent by ${whose}`,
  };
  return words[count];
}

export const objectives = (atlas: Atlas, draft: Scenario) =>
  goalAreas(draft.goals).flatMap(({ path, area, name }) =>
    atlas.mark.region(draft, path, atlas.cells(draft).read(area), name, "goal"),
  );
