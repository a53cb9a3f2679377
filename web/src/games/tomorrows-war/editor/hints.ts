/** Words and choices for the fields of a scenario. */

import type { Point } from "../../../board/Viewport";
import type { Adapter, Hint } from "../../../workshop/editor/adapter";
import { filled, named } from "../../../workshop/editor/data";
import { EDGES } from "../../../workshop/editor/form/hints";
import { bearing, between, centreOf, edgesOf } from "../plane";
import { rowsOf, unitsOf } from "./forces";
import { markOutline, markPlace, onBoard } from "./outlines";
import type { Components, Recruit, Scenario, Shape } from "./schema";

const WAYS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const DICE = Object.fromEntries([6, 8, 10, 12].map((sides) => [sides, `D${sides}`]));
const FACES = Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face - 1, `On a ${face}`]));
const AID = {
  dead: "Dead",
  serious: "Seriously wounded",
  light: "Lightly wounded",
  recovers: "Recovers",
  removed: "Removed",
};
const MOBILITY = { wheeled: "Wheeled", tracked: "Tracked", walker: "Walker", noe: "Nap-of-earth", flier: "Flier" };
const DAMAGE = {
  "no-effect": "No effect",
  rattled: "Rattled",
  "crew-hit": "Crew hit",
  "weapon-out": "Weapon out",
  immobilised: "Immobilised",
  destroyed: "Destroyed",
};
const SHARES = { full: "All of it", half: "Half", "half-rear-or-top": "Half, at the rear or top only", none: "None" };

function namesOfEdges({ points }: Shape) {
  const corners = points.map(onBoard);
  const way = (edge: [Point, Point]) => WAYS.at(Math.round(bearing(centreOf(corners), between(...edge)) / 45));
  return Object.fromEntries(edgesOf(corners).map((edge, n) => [n, `Edge ${n + 1}, to the ${way(edge)}`]));
}

export function hints(components: Components): Adapter<Scenario>["hints"] {
  const among = (table: Parameters<typeof rowsOf>[2]): Hint<Scenario> => ({
    choices: (draft) => named(rowsOf(components, draft, table)),
  });
  const sides: Hint<Scenario> = { choices: (draft) => named(draft.sides) };
  const objectives: Hint<Scenario> = { choices: (draft) => named(draft.objectives) };
  const vehicleOf = ({ type }: Recruit, draft: Scenario) =>
    rowsOf(components, draft, "vehicles").find(({ id }) => id === type);
  const squadOf = ({ type }: Recruit, draft: Scenario) =>
    rowsOf(components, draft, "infantry").find(({ id }) => id === type);
  const id = { title: "Id, by which the file names it", isRare: true };
  const listing = { shown: () => false };
  const chartHeight = ({ kind }: Shape) => components.terrain.find((each) => each.id === kind)?.height;
  return {
    "Scenario.size": { title: "Size in inches", keys: { 0: "West to east", 1: "North to south" } },
    "Scenario.initiative": { ...sides, title: "First initiative" },
    "Scenario.sides": { title: "The two sides" },
    "Scenario.forces": {
      title: "Groups",
      fresh: (draft) => ({ side: draft.sides[0]?.id, turn: 1, units: [] }),
    },
    "Scenario.terrain": { ...listing, help: "Each piece stands on the hills listed before it." },
    "Scenario.objectives": listing,
    "Scenario.civilians": listing,
    "Scenario.tables": { title: "Units, weapons and charts for this scenario alone", folded: filled },
    "Army.id": id,
    "Army.force": { ...among("forces"), title: "Initiative die and Grid as" },
    "Army.home": { title: "Home edge", choices: EDGES },
    "Army.exit": { title: "May leave by", choices: EDGES },
    "Army.grid": { title: "Its Grid starts" },
    "Army.grid_from": { ...objectives, title: "Switched on by holding", shown: ({ grid }) => grid === "off" },
    "Army.evacuation": { title: "Evacuation zone", pick: markOutline },
    "Shape.kind": { choices: named(components.terrain) },
    "Shape.points": { title: "Outline", pick: markOutline },
    "Shape.height": { title: "Height in inches", none: "As on the chart", shown: chartHeight },
    "Shape.slopes": {
      title: "Edges that are slopes",
      choices: (_, shape) => namesOfEdges(shape),
      isSet: true,
      shown: ({ kind }) => kind === "cliff",
    },
    "Marker.id": id,
    "Marker.at": { title: "Place", pick: markPlace },
    "Bystander.id": id,
    "Bystander.at": { title: "Place", pick: markPlace },
    "Group.side": sides,
    "Bystander.side": { ...sides, title: "Goes only with" },
    "Group.zone": { title: "Zone to set up in", pick: markOutline },
    "Group.turn": { title: "Arrives on turn", none: "Before play" },
    "Recruit.type": { title: "Unit", choices: (draft) => named(unitsOf(components, draft)) },
    "Recruit.count": { title: "How many" },
    "Recruit.at": { title: "Place", pick: markPlace, none: "The player’s choice" },
    "Recruit.facing": { title: "Facing, in degrees from north", none: "Away from home", shown: vehicleOf },
    "Recruit.hidden": {
      title: "Starts hidden",
      shown: (line, draft) => squadOf(line, draft)?.attributes?.includes("stealthy"),
    },
    "Recruit.noe": { title: "Starts at NOE height", shown: (line, draft) => vehicleOf(line, draft)?.moves === "flier" },
    "Recruit.carries": {
      ...among("infantry"),
      title: "Passengers",
      shown: (line, draft) => vehicleOf(line, draft)?.seats,
    },
    "*.id": { help: "What the file calls it. A shipped row with the same id is replaced." },
    "*.note": { isRare: true },
    "*.quality": { title: "Troop Quality", choices: DICE },
    "*.morale": { choices: DICE },
    "*.attributes": { isSet: true },
    "Infantry.force": among("forces"),
    "Infantry.armour": { ...among("body_armour"), title: "Body armour" },
    "Infantry.small_arms": among("weapons"),
    "Infantry.weapons": { ...among("weapons"), title: "Support weapons" },
    "Infantry.leader": { title: "Has a leader" },
    "Infantry.leader_weapon": { ...among("weapons"), title: "Leader’s weapon", none: "Small arms" },
    "Vehicle.force": among("forces"),
    "Vehicle.main": { ...among("weapons"), title: "Main weapon" },
    "Vehicle.support": { ...among("weapons"), title: "Other weapons" },
    "Vehicle.seats": { title: "Seats for passengers" },
    "Vehicle.point_defence": { choices: DICE },
    "Vehicle.armour": { keys: { front: "Front", side: "Side", rear: "Rear", top: "Top" } },
    "Plate.dice": { title: "How many dice" },
    "Plate.die": { title: "Of which kind", choices: DICE },
    "Vehicle.size": { title: "Model, in inches", keys: { 0: "Length", 1: "Width", 2: "Height" } },
    "Vehicle.moves": { title: "How it moves", choices: MOBILITY },
    "Weapon.support": { title: "Support class", none: "Small arms" },
    "Weapon.squad_dice": { title: "Dice added to its squad" },
    "Weapon.ap": { title: "AP dice", help: "Against infantry, when it fires alone or is mounted." },
    "Weapon.at": { title: "AT dice" },
    "Weapon.gun": { title: "Damages vehicles as a gun that is" },
    "Weapon.power": { title: "ATGM power" },
    "Weapon.suppressed": { title: "Has a suppressor" },
    "Weapon.piercing": { title: "Dice off armour" },
    "Weapon.damage": { title: "Added to the damage roll" },
    "Weapon.blast": { title: "Dice off terrain cover" },
    "Weapon.top_attack": { title: "Strikes top armour" },
    "BodyArmour.dice": { title: "Dice added to Defence" },
    "Force.tech": { title: "Tech Level" },
    "Force.initiative": { title: "Initiative die", choices: DICE },
    "Force.grid": { title: "Grid die", choices: DICE, none: "Off the Grid" },
    "Terrain.id": { title: "Terrain", choices: named(components.terrain) },
    "Terrain.height": { title: "Height in inches" },
    "Terrain.cost": { title: "Cost of an inch, or of crossing a wall", none: "Cannot enter" },
    "DamageRow.class": { title: "Vehicle class" },
    "DamageRow.results": { title: "Lowest modified roll for", keys: DAMAGE, none: "Never" },
    "NonAtRow.class": { title: "Vehicle class" },
    "NonAtRow.without": { title: "Firepower without a Heavy weapon", choices: SHARES },
    "NonAtRow.heavy": { title: "Firepower with a Heavy weapon", choices: SHARES },
    "FirstAid.ordinary": { title: "Without a medic", keys: FACES, choices: AID },
    "FirstAid.medic": { title: "With a medic", keys: FACES, choices: AID },
    "FirstAid.irregular": { title: "Irregulars", keys: FACES, choices: AID },
    "Tables.damage": { title: "Damage to vehicles" },
    "Tables.non_at": { title: "Squad fire at vehicles" },
    "Measure.count": {
      choices: {
        held: "Objectives held",
        kills: "Kills made",
        exited: "Units that have left",
        "vehicles-exited": "Vehicles that have left",
        evacuated: "Civilians evacuated",
        able: "Units still in the fight",
        hidden: "Hidden units",
        score: "Points scored",
        turn: "The turn’s number",
        final: "1 once the game is ending",
      },
    },
    "Measure.objectives": { ...objectives, title: "Only these", none: "Any", shown: ({ count }) => count === "held" },
  };
}
