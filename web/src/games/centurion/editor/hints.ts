/** Words and choices for the fields of a scenario. */
import type { Adapter, Hint } from "../../../workshop/editor/adapter";
import { named, type Path, valueAt } from "../../../workshop/editor/data";
import { EDGES } from "../../../workshop/editor/form/hints";
import { COMPASS as COMPASS_NAMES } from "../board/grid";
import { PLACES } from "../panel/Sheets";
import type { Atlas } from "./atlas";
import { COMPASS } from "./forces";
import { type Garage, SQUADS } from "./garage";
import type { Components, Measure, Recruit, Scenario } from "./schema";
import { SIDE_NAMES } from "./sides";

const LANDINGS = { drop: "Dropped from a landing craft", landing: "In a landing craft that lands" };

const hasDrop = ({ platoons = [], budget }: Scenario) =>
  [...platoons.map(({ by }) => by), ...Object.values(budget?.by ?? {})].includes("drop");

export function hints(components: Components, garage: Garage, atlas: Atlas): Adapter<Scenario>["hints"] {
  const { one, many } = atlas.mark;
  const units = (draft: Scenario) => garage.names(draft);
  const vehicleOf = ({ type }: Recruit, draft: Scenario) => garage.find(draft, type);
  const isGrav = (recruit: Recruit, draft: Scenario) => {
    const vehicle = vehicleOf(recruit, draft);
    return vehicle && vehicle.drive !== "ground";
  };
  const isSquad = ({ type }: Recruit) => type in SQUADS;
  const ofUnits = { shown: ({ count }: Measure) => !["shields", "unspent", "score", "turn"].includes(count) };
  const enters = { shown: (platoon: { enters?: string }) => platoon.enters };
  const isMobile = (recruit: Recruit, draft: Scenario) => vehicleOf(recruit, draft) || isSquad(recruit);
  const startsOnMap = (draft: Scenario, path: Path) => !valueAt(draft, path.slice(0, 2))?.enters;
  /** A platoon that enters takes its stance as it comes on. */
  const stance = (applies: (recruit: Recruit, draft: Scenario) => unknown): Hint<Scenario> => ({
    shown: (recruit, draft, path) => applies(recruit, draft) && startsOnMap(draft, path),
  });
  const rare = { isRare: true };
  return {
    "Scenario.sheets": {
      title: "Map sheets",
      adding: "Add a row of sheets to the south",
      keys: Object.fromEntries(["First", "Second", "Third"].map((word, row) => [row, `${word} row, west to east`])),
      help: "Painting on a printed sheet makes a copy of it that is your own.",
      choices: (draft) => named(atlas.all(draft)),
    },
    "Scenario.maps": { title: "Map sheets of your own", fresh: (draft) => atlas.blankSheet(draft) },
    "Scenario.craters": { pick: many, shown: () => false },
    "Scenario.platoons": {
      fresh: () => ({ side: "renegade", enters: "west", units: [] }),
      shown: (draft) => !draft.budget,
    },
    "Scenario.budget": {
      title: "A points battle: the players buy their forces",
      fresh: () => ({ points: 200, edges: { renegade: "west", tog: "east" } }),
    },
    "Scenario.leadership": { title: "Leadership ratings", keys: SIDE_NAMES, none: "As usual", ...rare },
    "Scenario.grades": { title: "Troop quality", keys: SIDE_NAMES, none: "As usual", ...rare },
    "Scenario.home": { title: "Home edges", keys: SIDE_NAMES, choices: EDGES, none: "As usual", ...rare },
    "Scenario.counts_from_landing": { title: "The clock waits for the drop", shown: (draft) => hasDrop(draft) },
    "Scenario.ends_if": {
      title: "It ends early if",
      isInline: true,
      fresh: () => ({ of: { count: "standing", side: "tog" }, at_most: 0 }),
    },
    "Scenario.carried": { title: "Carried from earlier battles", help: "A campaign fills this in by itself." },
    "Scenario.depot": { title: "The depot before this battle", shown: ({ campaign }) => campaign },
    "Scenario.designs": {
      title: "Designs that it holds",
      help: "A saved design is copied here when you place it, and goes when its last unit does.",
      shown: () => false,
    },
    "Vehicle.id": { title: "Id, by which the file names it", ...rare },
    "Vehicle.letter": { title: "Letter on its counters" },
    "Vehicle.side": { title: "Fielded by", choices: SIDE_NAMES, none: "Either side" },
    "Vehicle.weapons": { keys: PLACES, choices: named(components.weapons) },
    "Vehicle.carries_squad": { title: "Squad bay" },
    "Vehicle.digger": { title: "Digging cannon" },
    "Vehicle.home_built": { title: "Made in the designer", ...rare },
    "MapSheet.id": rare,
    "Feature.area": {
      title: "Hexes",
      help: "Such as 1511, 1511 r2 (all within 2), 0101:0522 (a box) or 0111-3011 (a line).",
    },
    "Feature.terrain": { choices: named(components.terrain) },
    "Feature.storeys": { shown: ({ terrain }) => terrain === "building" },
    "Feature.armor": { title: "Boxes in each storey", shown: ({ terrain }) => terrain === "building" },
    "Platoon.side": { choices: SIDE_NAMES },
    "Platoon.zone": { title: "Zone", pick: many },
    "Platoon.enters": { title: "Enters from", choices: EDGES },
    "Platoon.arrives": { title: "On turn", ...enters },
    "Platoon.velocity": { title: "At a velocity of up to", ...enters },
    "Platoon.by": { title: "By air", choices: LANDINGS, none: "No", ...enters },
    "Platoon.grade": { title: "Troop quality", none: "Its Century’s" },
    "Budget.edges": { title: "Edges to enter by", keys: SIDE_NAMES, choices: EDGES },
    "Budget.velocity": { title: "At a velocity of up to" },
    "Budget.defender": { choices: SIDE_NAMES },
    "Budget.objective": { title: "The defender may set up on", pick: many },
    "Budget.by": { title: "By air", keys: SIDE_NAMES, choices: LANDINGS, none: "No" },
    "Budget.home_built": { title: "Home-built vehicles must be fielded" },
    "Recruit.type": { title: "Unit", choices: units },
    "Recruit.count": { title: "How many", shown: isMobile },
    "Recruit.at": { title: "Hex", pick: one, none: "The player’s choice", ...stance(() => true) },
    "Recruit.facing": {
      choices: Object.fromEntries(COMPASS.map((way, n) => [way, COMPASS_NAMES[n] ?? way])),
      ...stance(vehicleOf),
    },
    "Recruit.velocity": stance(isGrav),
    "Recruit.grounded": stance(isGrav),
    "Recruit.hull_down": { title: "Hull down, in a crater of its own", ...stance(isMobile) },
    "Recruit.hidden": stance(isMobile),
    "Recruit.officer": {
      shown: (recruit, draft) => isGrav(recruit, draft) && vehicleOf(recruit, draft)?.carries_squad,
    },
    "Recruit.carrying": { choices: SQUADS, shown: vehicleOf },
    "Recruit.centurion": { title: "The Centurion’s own vehicle", shown: vehicleOf },
    "Recruit.gunnery": { title: "Gunnery skill", shown: (recruit) => !isSquad(recruit) },
    "Recruit.men": { title: "Troopers", shown: (recruit) => isSquad(recruit) || recruit.carrying },
    "Recruit.storey": { title: "Indoors, on storey", ...stance(isSquad) },
    "Recruit.mode": {
      choices: { nf: "Normal flight", ttf: "Tree-top flight", laf: "Low-altitude flight" },
      ...stance(isGrav),
    },
    "Measure.count": {
      choices: {
        standing: "Units standing in an area",
        lost: "Units destroyed",
        exited: "Units that have left the map",
        crippled: "Vehicles with a component hit",
        shields: "Installations with the shield up",
        unspent: "Unspent points",
        score: "Points scored",
        turn: "The turn’s number",
      },
    },
    "Measure.area": {
      title: "Hexes",
      pick: many,
      none: "The whole map",
      shown: ({ count }) => ["standing", "exited"].includes(count),
    },
    "Measure.types": { title: "Only these units", choices: units, none: "Any", ...ofUnits },
    "Measure.by_price": { title: "Count their scenario points", ...ofUnits },
  };
}
