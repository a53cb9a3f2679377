/** Words and choices for the fields of a mission. */
import type { Adapter, Hint } from "../../../workshop/editor/adapter";
import { filled, named, spelt } from "../../../workshop/editor/data";
import { narrowings } from "./goals";
import type { Plan } from "./plan";
import type { Components, Force, Scenario } from "./schema";

const DECKS = ["adrenaline", "responses", "agendas", "collateral", "events", "hidden"] as const;
const COLOURS = { white: "White", green: "Green", orange: "Orange", blue: "Blue", red: "Red" };

export function hints(
  components: Components,
  plan: Plan,
  freshTeam: (others: Force[]) => Force,
): Adapter<Scenario>["hints"] {
  const { one, many } = plan.mark;
  const profile: Hint<Scenario> = { title: "Model", choices: named(components.profiles) };
  const equipment = named(components.equipment);
  const kit = { choices: equipment, none: "Its usual kit" };
  const square = { title: "Square", pick: one, fresh: () => "A1" };
  const rolesOf = (id: string) => components.profiles.find((each) => each.id === id && each.one_role)?.roles;
  const role: Hint<Scenario> = { title: "Class", none: "Its first", shown: (model) => rolesOf(model.profile) };
  const programsOf = (isIn: (faction?: string | null) => unknown) =>
    named(components.programs.filter(({ faction }) => isIn(faction)));
  const guards = programsOf((faction) => components.factions.find(({ id }) => id === faction)?.guards_terminals);
  const id = { title: "Id, by which goals name it", isRare: true };
  const needs = { title: "Needs the campaign reward", isRare: true };
  const edge = {
    title: "Square and side",
    help: "Such as “C4 east”. You can also drag it on the map.",
    fresh: () => "A1 east",
  };
  const listing = (title: string) => ({ title, shown: () => false });
  return {
    "Scenario.areas": { title: "Tiles laid" },
    "Scenario.doors": listing("Doors"),
    "Scenario.gaps": listing("Gaps in walls"),
    "Scenario.terminals": listing("Terminals"),
    "Scenario.objectives": listing("Objectives"),
    "Scenario.exits": { pick: many },
    "Scenario.forces": {
      title: "Teams",
      help: "One team plays against OPFOR. A second makes it a skirmish.",
      fresh: (draft) => freshTeam(draft.forces),
    },
    "Scenario.opfor": { title: "OPFOR" },
    "Scenario.neutrals": listing("Bystanders"),
    "Scenario.cyber_from": { title: "Cyberwarfare begins on turn" },
    "Scenario.collateral": { title: "What draws Collateral Damage", isSet: true },
    "Scenario.stacked": {
      title: "Cards on top of each deck",
      folded: filled,
      keys: Object.fromEntries(DECKS.map((deck) => [deck, spelt(deck)])),
      choices: (_, __, path) => named(components[DECKS.find((deck) => deck === path[1]) ?? "events"]),
    },
    "Scenario.specials": { title: "Special rules" },
    "Scenario.rewards": { title: "Rewards that a campaign remembers" },
    "Scenario.carried": { title: "Carried from earlier missions", help: "A campaign fills this in by itself." },
    "Area.tile": { choices: named(components.tiles) },
    "Area.at": { ...square, title: "North-west square" },
    "Area.face": {
      title: "Side up",
      choices(_, area) {
        const tile = components.tiles.find((each) => each.id === area.tile);
        return { a: `A, with TAC ${tile?.tac_a}`, b: `B, with TAC ${tile?.tac_b}` };
      },
    },
    "Area.turned": { title: "Turned a quarter" },
    "Area.decor": { title: "Furnished as" },
    "Gap.edge": edge,
    "Door.edge": edge,
    "Door.colour": { choices: COLOURS },
    "Door.locked": { none: "If its colour’s terminal is on the map" },
    "Door.lift": { title: "A lift’s entrance, always open" },
    "Terminal.id": id,
    "Terminal.at": square,
    "Terminal.colour": { choices: { ...COLOURS, white: "White: a Basic Terminal" } },
    "Terminal.strength": { help: "Left empty, a Security Terminal has 1, and a Basic Terminal is used by hand." },
    "Terminal.zone": {
      title: "Areas in its zone",
      choices: ({ areas }) => Object.fromEntries(areas.map(({ name }) => [name, name])),
      none: "Its own and those that touch it",
    },
    "Terminal.guards": { title: "Its first guards", choices: guards, none: "Drawn at random" },
    "Objective.id": id,
    "Objective.at": square,
    "Force.side": id,
    "Force.faction": { choices: named(components.factions) },
    "Force.start": { title: "Start squares", pick: many },
    "Force.roster": { shown: ({ budget }) => budget == null },
    "Force.reserves": { title: "Reserves, who may be hired in a member’s place", isRare: true },
    "Force.budget": { title: "Or points to build a team", none: "A fixed roster" },
    "Force.ready": { title: "Ready-made teams", shown: ({ budget }) => budget != null },
    "Force.credits": { title: "Credits for the shop", isRare: true },
    "Force.shock": { title: "Extra Cybershock", isRare: true },
    "Force.hand": {
      title: "Dealt first",
      choices: (_, force) => programsOf((faction) => !faction || faction === force.faction),
      isRare: true,
    },
    "Force.infected": { title: "Starts infected by", choices: guards, isRare: true },
    "ReadyTeam.members": {
      help: "One Leader, and one or two Hackers.",
      choices: Object.fromEntries(
        components.profiles.flatMap(
          ({ id, name }) => rolesOf(id)?.map((role) => [`${id}:${role}`, `${name}, ${role}`]) ?? [[id, name]],
        ),
      ),
      isOpen: true,
    },
    "Recruit.profile": profile,
    "Recruit.role": role,
    "Recruit.kit": kit,
    "Recruit.issued": { title: "Also issued", choices: equipment },
    "Recruit.at": { title: "Square", pick: one, none: "The next start square" },
    "Recruit.required": { title: "No reserve may take its place" },
    "Recruit.unconscious": { title: "A captive, lying unconscious" },
    "Reserve.profile": profile,
    "Reserve.needs": needs,
    "Opfor.protocol": { title: "Security Protocol", help: "OPFOR keeps these numbers up." },
    "Opfor.others": { title: "Single models" },
    "Opfor.entries": { title: "Entry points", pick: many },
    "Opfor.master_key": { title: "Master Key from turn", help: "They then open locked doors. 0 for never." },
    "Opfor.responses": { title: "Uses Response cards" },
    "Post.profile": profile,
    "Post.count": { title: "How many" },
    "Post.at": { title: "Start in", pick: many, none: "The entry points" },
    "Post.kit": kit,
    "Arrival.profile": profile,
    "Arrival.at": { title: "Square", pick: one, none: "An entry point" },
    "Arrival.turn": { title: "Comes on turn", shown: ({ at }) => !at },
    "Arrival.kit": kit,
    "Neutral.profile": profile,
    "Neutral.at": square,
    "Special.text": { title: "As the players read it", isLong: true },
    "Special.stat": {
      title: "Changes",
      choices: { ap: "AP", sr: "SR", tac: "TAC", guards: "Guards at Security Terminals" },
    },
    "Special.n": { title: "By" },
    "Special.profile": { ...profile, none: "Everyone" },
    "Special.per": { title: "For each…", fresh: () => ({ count: "turn" }) },
    "Special.needs": needs,
    "Reward.id": { title: "Id, by which later missions name it", fresh: () => "reward" },
    "Reward.text": { title: "As the players read it", isLong: true },
    "Reward.if": { title: "Earned if", isInline: true, fresh: () => ({ of: { count: "secured" }, at_least: 1 }) },
    "Veteran.profile": profile,
    "Veteran.role": role,
    "Kept.item": { choices: equipment },
    "Carried.gone": { choices: profile.choices },
    "Measure.count": {
      choices: {
        secured: "Objectives and Basic Terminals secured",
        exited: "Characters who have left",
        standing: "Characters standing",
        fallen: "Characters knocked out",
        removed: "Models taken out",
        held: "Terminals held",
        manned: "Terminals held, with a Hacker beside",
        infections: "Infections in a Network",
        score: "Points scored",
        turn: "The turn’s number",
      },
    },
    "Measure.side": { none: "Any team’s", shown: ({ count }) => count !== "turn" && count !== "removed" },
    "Measure.of": {
      title: "Only these",
      choices: (draft, measure) => narrowings(components, measure, draft),
      none: "Any",
      shown: ({ count }) => !["fallen", "infections", "score", "turn"].includes(count),
    },
  };
}
