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
    "Infantry.force": among("forces"),
    "Infantry.armour": among("body_armour"),
    "Infantry.small_arms": among("weapons"),
    "Infantry.weapons": among("weapons"),
    "Infantry.leader_weapon": among("weapons"),
    "Vehicle.force": among("forces"),
    "Vehicle.main": among("weapons"),
    "Vehicle.support": among("weapons"),
    "Vehicle.size": { keys: { 0: "Length", 1: "Width", 2: "Height" } },
    "Weapon.ap": { title: "AP dice" },
    "Weapon.at": { title: "AT dice" },
    "Vehicle.moves": { title: "How it moves" },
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
