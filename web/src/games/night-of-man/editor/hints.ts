/** Words and choices for the fields of a scenario. */
import type { Adapter } from "../../../workshop/editor/adapter";
import { type Loose, named, type Path, valueAt } from "../../../workshop/editor/data";
import { EDGES } from "../../../workshop/editor/form/hints";
import type { Atlas } from "./atlas";
import { SIDE_NAMES } from "./forces";
import type { Components, Measure, Recruit, Scenario } from "./schema";

export function hints(components: Components, atlas: Atlas): Adapter<Scenario>["hints"] {
  const typeOf = ({ type }: Recruit) => components.units.find(({ id }) => id === type);
  const unitsOf = (side?: string | null) => components.units.filter((each) => !side || each.side === side);
  const fielded = (draft: Scenario, path: Path) =>
    unitsOf(valueAt(draft, path.slice(0, 2))?.side).filter(({ nature }) => nature !== "spiderbot");
  const counting = (...counts: string[]) => ({ shown: ({ count }: Measure) => counts.includes(count) });
  const [ofSquares, ofUnits] = [counting("entered", "held", "standing"), counting("standing", "eliminated", "exited")];
  const isPrinted = (board: Loose) => components.boards.includes(board);
  return {
    "Scenario.end_turns": { title: "End Turn cards that end a turn" },
    "Scenario.boards": {
      title: "Boards, west to east",
      shown: (draft) => !draft.skirmish,
      help: "Painting on a printed board makes a copy of it that is your own.",
      choices: (draft) =>
        Object.fromEntries(
          atlas.all(draft).map((each) => [each.id, `Board ${each.id}, ${isPrinted(each) ? "printed" : "your own"}`]),
        ),
    },
    "Scenario.maps": {
      title: "Boards of your own",
      fresh: (draft) => ({ id: atlas.unusedId(draft), rows: Array(atlas.cells(draft).rows).fill(".......") }),
    },
    "Scenario.forces": {
      fresh: () => ({ side: "militia", enters: "west", units: [] }),
      shown: (draft) => !draft.skirmish,
    },
    "Scenario.exits": { title: "Edges to leave by", keys: SIDE_NAMES, choices: EDGES, shown: () => false },
    "Scenario.skirmish": { title: "A skirmish: the players buy forces and lay boards", fresh: () => ({ points: 150 }) },
    "Skirmish.points": { title: "Purchase points" },
    "Board.id": { title: "Number" },
    "Board.rows": { title: "Rows, a letter to a square", isRare: true },
    "Board.walls": { isRare: true },
    "Force.side": { choices: SIDE_NAMES },
    "Force.zone": { title: "Set-up zone", pick: atlas.mark.many },
    "Force.enters": { title: "Or enters from", choices: EDGES },
    "Recruit.type": { title: "Unit", choices: (draft, _, path) => named(fielded(draft, path)) },
    "Recruit.count": { title: "How many" },
    "Recruit.at": { title: "Square", pick: atlas.mark.one, none: "The player’s choice" },
    "Recruit.facing": {
      choices: { ne: "North-east", se: "South-east", sw: "South-west", nw: "North-west" },
      none: "Towards the middle",
      shown: (recruit) => recruit.at && typeOf(recruit)?.af != null,
    },
    "Recruit.reduced": { title: "Starts reduced", shown: (recruit) => typeOf(recruit)?.reduced },
    "Recruit.carrying": {
      title: "Passenger",
      choices: (draft, _, path) => named(fielded(draft, path).filter((each) => each.class === "L")),
      shown: (recruit) => typeOf(recruit)?.carrier,
    },
    "Recruit.wounds": { title: "Wound markers", shown: (recruit) => typeOf(recruit)?.max_wounds },
    "Recruit.build": {
      title: "Enhancements",
      choices: { player: "The player builds it", ...named(components.enhancements) },
      none: "Its usual build",
      shown: (recruit) => typeOf(recruit)?.nature === "walker",
    },
    "Measure.count": {
      choices: {
        held: "Squares held (last occupied)",
        entered: "Squares ever entered",
        standing: "Units standing in an area",
        eliminated: "Units eliminated",
        exited: "Units that have left the map",
        stashes: "Stashes occupied",
        unspent: "Unspent PP",
        score: "Points scored",
        turn: "The turn’s number",
      },
    },
    "Measure.area": { title: "Squares", pick: atlas.mark.many, ...ofSquares },
    "Measure.terrain": { title: "Only terrain", choices: named(components.terrain), none: "Any", ...ofSquares },
    "Measure.types": {
      title: "Only these units",
      choices: (_, { side }) => named(unitsOf(side)),
      none: "Any",
      ...ofUnits,
    },
    "Measure.by_price": { title: "Count their price in PP", ...ofUnits },
  };
}
