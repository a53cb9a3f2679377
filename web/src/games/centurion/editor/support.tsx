/** What a side has from off the map, and its minefields. */
import { upTo } from "../../../frame/words";
import type { Adapter, Hint, Thing, Tool } from "../../../workshop/editor/adapter";
import { listed, named, setAt, valueAt } from "../../../workshop/editor/data";
import { countOf, nameOfType } from "../../../workshop/editor/groups";
import { ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { letterOf } from "../types";
import { ROUNDS } from "../words";
import type { Atlas } from "./atlas";
import type { Battery, Components, Fighter, Scenario, Ship, Support } from "./schema";
import { SIDE_NAMES } from "./sides";

const LOADS = { ...ROUNDS, dfm: "DFM", sss: "SSS", pod: "Painting pod" };
const FIRST_MINEFIELDS = 3;
const MOST_TURNS = 50;

const onTurns = (turns: number[]) =>
  turns.length ? `on turn${turns.length > 1 ? "s" : ""} ${listed(turns.map(String))}` : "on no turn";

function inBrief({ artillery = [], thor = [], ships = [], fighters = [], satellite, minefields }: Support) {
  const parts = [
    artillery.length && countOf(artillery.length, "battery", "batteries"),
    thor.length && "Thor",
    ships.length && countOf(ships.length, "ship"),
    fighters.length && countOf(fighters.length, "fighter"),
    satellite && "a satellite",
    minefields && countOf(minefields, "minefield"),
  ];
  return parts.filter(Boolean).join(", ") || "none";
}

export function support({ warships = [], aircraft = [] }: Components, atlas: Atlas) {
  const { mark } = atlas;
  const ofKind = (kind: string) => named(aircraft.filter((each) => each.kind === kind));
  const turns: Hint<Scenario> = {
    isSet: true,
    choices: (draft) => Object.fromEntries(upTo(Math.min(draft.turns, MOST_TURNS)).map((turn) => [turn, `${turn}`])),
  };
  const baysOf = ({ type }: Ship) => warships.find(({ id }) => id === type)?.bays ?? [];
  const hints: Adapter<Scenario>["hints"] = {
    "Scenario.support": { title: "Artillery, air, orbit and mines", keys: SIDE_NAMES, each: { folded: inBrief } },
    "Support.artillery": { title: "Artillery batteries" },
    "Support.thor": { ...turns, title: "Thor" },
    "Support.ships": { title: "Ships in orbit", fresh: () => ({ type: warships[0]?.id ?? "", turns: [1] }) },
    "Support.fighters": { fresh: () => ({ turns: [1] }) },
    "Support.satellite": { title: "A satellite" },
    "Support.mine_zone": {
      title: "Mine zone",
      pick: mark.many,
      none: "Anywhere",
      help: "",
      shown: ({ minefields }, draft) => minefields || draft.budget,
    },
    "Battery.rounds": { choices: ROUNDS, isSet: true },
    "Battery.stock": {
      title: "Limited rounds",
      help: "",
      keys: ROUNDS,
      none: "No limit",
      folded: (stock) => listed(Object.keys(stock).map((round) => `${stock[round]} ${nameOfType(ROUNDS, round)}`)),
    },
    "Ship.type": { choices: named(warships) },
    "Ship.turns": turns,
    "Ship.bays": {
      title: "Laser bays that fire",
      help: "",
      none: "All",
      isSet: true,
      choices: (_, ship) => Object.fromEntries(baysOf(ship).map((damage, n) => [n + 1, `Bay ${n + 1}: ${damage}`])),
    },
    "Fighter.type": { choices: ofKind("fighter") },
    "Fighter.turns": turns,
    "Fighter.load": { choices: LOADS },
    "Fighter.gunnery": { title: "Gunnery skill" },
    "Satellite.type": { choices: ofKind("satellite") },
    "Satellite.row": { title: "Row of the altitude track" },
  };

  const mineTool = (side: string): Tool<Scenario> => ({
    name: "Minefields",
    icon: (
      <ZoneSwatch tone={letterOf(side)}>
        <use href="#cen-mine" x="-16" y="-16" width="32" height="32" style={{ color: "var(--ink)" }} />
      </ZoneSwatch>
    ),
    hint: "Drag over the hexes in which this side may lay its secret minefields.",
    gesture: "box",
    isOnce: true,
    opens: ["support", side, "mine_zone"],
    apply(draft, points) {
      const [zone, count] = [mark.boxed(draft, points), ["support", side, "minefields"]];
      setAt(draft, count, valueAt(draft, count) || Math.min(FIRST_MINEFIELDS, atlas.cells(draft).read(zone).length));
      setAt(draft, ["support", side, "mine_zone"], zone);
    },
  });

  const mineZones = (draft: Scenario): Thing<Scenario>[] =>
    Object.entries(draft.support ?? {}).flatMap(([side, { minefields = 0, mine_zone = [] }]) => {
      const path = ["support", side, "mine_zone"];
      return mark
        .region(draft, path, atlas.cells(draft).read(mine_zone), countOf(minefields, "minefield"), letterOf(side))
        .map((zone) => ({ ...zone, fields: [["support", side, "minefields"], path] }));
    });

  const names = {
    Battery: ({ rounds }: Battery) =>
      `A battery with ${rounds ? listed(rounds.map((round) => nameOfType(ROUNDS, round))) || "no rounds" : "all rounds"}`,
    Ship: ({ type, turns }: Ship) => `${nameOfType(named(warships), type)}, ${onTurns(turns)}`,
    Fighter: ({ type = "strike-fighter", turns }: Fighter) => `${nameOfType(named(aircraft), type)}, ${onTurns(turns)}`,
  };
  return { hints, mineTool, mineZones, names };
}
