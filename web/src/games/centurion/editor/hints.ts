/** Words and choices for the fields of a scenario. */
import type { Adapter } from "../../../workshop/editor/adapter";
import { named } from "../../../workshop/editor/data";
import { EDGES } from "../../../workshop/editor/form/hints";
import { COMPASS as COMPASS_NAMES } from "../board/grid";
import type { Atlas } from "./atlas";
import { COMPASS, SIDE_NAMES, SQUADS, unitNames } from "./forces";
import type { Components, Measure, Recruit, Scenario } from "./schema";

const LOADS = {
  "hafe-i": "HAFE-I",
  glad: "GLAD",
  hell: "HELL",
  adm: "ADM",
  ama: "AMA",
  dfm: "DFM",
  sss: "SSS",
  pod: "Painting pod",
};
const LANDINGS = { drop: "Dropped from a landing craft", landing: "In a landing craft that lands" };

export function hints(components: Components, atlas: Atlas): Adapter<Scenario>["hints"] {
  const { one, many } = atlas.mark;
  const units = unitNames(components);
  const vehicleOf = ({ type }: Recruit) => components.vehicles.find(({ id }) => id === type);
  const isGrav = (recruit: Recruit) => vehicleOf(recruit)?.drive === "grav";
  const isSquad = ({ type }: Recruit) => type in SQUADS;
  const ofUnits = { shown: ({ count }: Measure) => !["unspent", "score", "turn"].includes(count) };
  const enters = { shown: (platoon: { enters?: string }) => platoon.enters };
  const turns = { title: "Turns", fresh: () => 1 };
  const rare = { isRare: true };
  return {
    "Scenario.sheets": {
      title: "Map sheets",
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
    "Scenario.support": { title: "Support and mines", keys: SIDE_NAMES, ...rare },
    "Scenario.leadership": { title: "Leadership ratings", keys: SIDE_NAMES, ...rare },
    "Scenario.grades": { title: "Troop quality", keys: SIDE_NAMES, ...rare },
    "Scenario.home": { title: "Home edges", keys: SIDE_NAMES, choices: EDGES, ...rare },
    "Scenario.ends_if": {
      title: "It ends early if",
      isInline: true,
      fresh: () => ({ of: { count: "standing", side: "tog" }, at_most: 0 }),
    },
    "Scenario.carried": { title: "Carried from earlier battles", help: "A campaign fills this in by itself." },
    "Scenario.depot": { title: "A campaign’s depot", ...rare },
    "MapSheet.id": rare,
    "MapSheet.origin": { title: "Where it comes from", ...rare },
    "MapSheet.origins": { title: "Fields that come from elsewhere", ...rare },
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
    "Platoon.by": { title: "By air", choices: LANDINGS, ...enters },
    "Platoon.grade": { title: "Troop quality", none: "Its Century’s" },
    "Budget.edges": { title: "Edges to enter by", keys: SIDE_NAMES, choices: EDGES },
    "Budget.velocity": { title: "At a velocity of up to" },
    "Budget.defender": { choices: SIDE_NAMES },
    "Budget.objective": { title: "The defender may set up on", pick: many },
    "Budget.by": { title: "By air", keys: SIDE_NAMES, choices: LANDINGS },
    "Recruit.type": { title: "Unit", choices: units },
    "Recruit.count": { title: "How many" },
    "Recruit.at": { title: "Hex", pick: one, none: "The player’s choice" },
    "Recruit.facing": {
      choices: Object.fromEntries(COMPASS.map((way, n) => [way, COMPASS_NAMES[n] ?? way])),
      shown: vehicleOf,
    },
    "Recruit.velocity": { shown: isGrav },
    "Recruit.grounded": { shown: isGrav },
    "Recruit.hull_down": { title: "Hull down, in a crater of its own" },
    "Recruit.carrying": { choices: SQUADS, shown: vehicleOf },
    "Recruit.centurion": { title: "The Centurion’s own vehicle", shown: vehicleOf },
    "Recruit.gunnery": { title: "Gunnery skill" },
    "Recruit.men": { title: "Troopers", shown: isSquad },
    "Recruit.storey": { title: "Indoors, on storey", shown: isSquad },
    "Recruit.mode": {
      choices: { nf: "Normal flight", ttf: "Tree-top flight", laf: "Low-altitude flight" },
      shown: isGrav,
    },
    "Support.artillery": { title: "Artillery batteries" },
    "Support.thor": { ...turns, title: "Thor" },
    "Support.ships": { title: "Ships in orbit" },
    "Support.satellite": { title: "A satellite" },
    "Support.mine_zone": { title: "Mine zone", pick: many, none: "Anywhere" },
    "Battery.rounds": { choices: LOADS },
    "Battery.stock": {
      keys: { "hafe-i": "HAFE-I", glad: "GLAD", hell: "HELL", adm: "ADM", ama: "AMA" },
      none: "No limit",
    },
    "Ship.type": { choices: named(components.warships) },
    "Ship.turns": turns,
    "Ship.bays": { title: "Laser bays", none: "All", fresh: () => 1 },
    "Fighter.type": { choices: named(components.aircraft) },
    "Fighter.turns": turns,
    "Fighter.load": { choices: LOADS },
    "Satellite.type": { choices: named(components.aircraft) },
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
