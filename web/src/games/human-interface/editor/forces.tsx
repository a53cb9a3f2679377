/** The teams, OPFOR and bystanders. */
import { letterOf } from "../../../frame/Icon";
import { OPFOR } from "../../../frame/sides";
import type { Muster, Side, Thing } from "../../../workshop/editor/adapter";
import { listAt, named, type Path, unused } from "../../../workshop/editor/data";
import { nameOfType } from "../../../workshop/editor/groups";
import { ArrivalSwatch, Swatch, ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { FigureArt } from "../FigureArt";
import type { Plan } from "./plan";
import type { Arrival, Components, Force, Post, Profile, Scenario } from "./schema";

const NEUTRAL = "neutral";
const LATER_TURN = 3;

export const sidesOf = ({ forces }: Scenario): Side[] =>
  forces.map(({ side, name }, place) => ({ id: side, name, letter: "ab".charAt(place) }));

const everySide = (draft: Scenario): Side[] => [
  ...sidesOf(draft),
  { id: OPFOR, name: "OPFOR", letter: letterOf(named(sidesOf(draft)), OPFOR) ?? "b" },
  { id: NEUTRAL, name: "Bystanders", letter: "" },
];

export function forces(components: Components, plan: Plan) {
  const names = named(components.profiles);
  const { mark } = plan;
  const profileOf = (id: string) => components.profiles.find((each) => each.id === id);
  const nameOf = ({ profile }: { profile: string }) => nameOfType(names, profile);
  const art = (id: string, letter: string | undefined, bare?: boolean) => {
    const { short = id, symbol } = profileOf(id) ?? {};
    return <FigureArt figure={{ name: short }} symbol={symbol} letter={letter || undefined} bare={bare} />;
  };
  const teamOf = (draft: Scenario, side: string): Path => [
    "forces",
    draft.forces.findIndex((each) => each.side === side),
  ];
  const recruit = (profile: string) => {
    const { one_role, roles = [] } = profileOf(profile) ?? {};
    return { profile, ...(one_role && { role: roles[0] }) };
  };

  /** Any model may serve any side, but some are the usual ones. */
  function isUsual(draft: Scenario, side: string, { faction: id, cost }: Profile) {
    const own = draft.forces.find((each) => each.side === side)?.faction;
    const faction = components.factions.find((each) => each.id === id);
    if (side === NEUTRAL) return !cost;
    return own ? id === own || faction?.for_hire : faction?.guards_terminals;
  }

  const muster: Muster<Scenario> = {
    sides: everySide,
    units: (draft, side) =>
      draft.forces.some((each) => each.side === side.id && each.budget != null)
        ? []
        : components.profiles.map((each) => ({
            id: each.id,
            name: each.name,
            note: `${each.cost} points`,
            icon: <Swatch box="-27 -28 54 54">{art(each.id, side.letter, true)}</Swatch>,
            isForeign: !isUsual(draft, side.id, each),
          })),
    place(draft, side, profile, point) {
      const at = plan.cells(draft).name(plan.cells(draft).under(point));
      if (side === OPFOR || side === NEUTRAL)
        listAt(draft, side === OPFOR ? ["opfor", "others"] : ["neutrals"]).push({ profile, at });
      else listAt(draft, [...teamOf(draft, side), "roster"]).push({ ...recruit(profile), at });
    },
    arrivals(draft, side) {
      const tone = everySide(draft).find(({ id }) => id === side)?.letter;
      if (!tone) return [];
      return side === OPFOR
        ? [{ ...mark.many(["opfor", "entries"]), name: "Entry points", icon: <ArrivalSwatch tone={tone} /> }]
        : [
            {
              ...mark.many([...teamOf(draft, side), "start"]),
              name: "Start squares",
              icon: <ZoneSwatch tone={tone} />,
            },
          ];
    },
    groups(draft, side) {
      if (side === NEUTRAL) return [];
      if (side !== OPFOR) return [{ name: "On the next start square", list: [...teamOf(draft, side), "roster"] }];
      return [
        { name: "In the Security Protocol, which keeps coming", list: ["opfor", "protocol"] },
        { name: "In by an entry point, on a later turn", list: ["opfor", "others"] },
      ];
    },
    join(list, profile, path) {
      const post: Post | undefined = path[1] === "protocol" ? list.find((each) => each.profile === profile) : undefined;
      if (post) post.count = (post.count ?? 1) + 1;
      else
        list.push(
          path[0] === "forces" ? recruit(profile) : { profile, ...(path[1] === "others" && { turn: LATER_TURN }) },
        );
    },
  };

  function things(draft: Scenario): Thing<Scenario>[] {
    const opfor = everySide(draft).at(-2)?.letter;
    const model = (path: Path, field: Path, each: { profile: string }, letter?: string) =>
      mark.piece(draft, path, field, nameOf(each), art(each.profile, letter));
    const teams = draft.forces.flatMap(({ name, start, roster = [] }, number) => {
      const [team, letter] = [["forces", number], "ab".charAt(number)];
      const unplaced = roster.filter(({ at }) => !at);
      const members = roster.flatMap((each, line) => {
        const path = [...team, "roster", line];
        if (each.at) return model(path, [...path, "at"], each, letter);
        const place = unplaced.indexOf(each);
        return place < start.length ? model(path, [...team, "start", place], each, letter) : [];
      });
      const zone = mark.region(draft, team, plan.cells(draft).read(start), unplaced.length ? "" : name, letter);
      return [...zone, ...members];
    });
    const { entries = [], protocol = [], others = [] } = draft.opfor ?? {};
    return [
      ...entries.map((_, n) =>
        mark.piece(draft, ["opfor", "entries", n], ["opfor", "entries", n], `Entry point ${n + 1}`),
      ),
      ...teams,
      ...protocol.flatMap((post, n) =>
        (post.at ?? []).map((_, place) =>
          model(["opfor", "protocol", n], ["opfor", "protocol", n, "at", place], post, opfor),
        ),
      ),
      ...others.flatMap((each, n) =>
        each.at ? model(["opfor", "others", n], ["opfor", "others", n, "at"], each, opfor) : [],
      ),
      ...(draft.neutrals ?? []).map((each, n) => model(["neutrals", n], ["neutrals", n, "at"], each)),
    ];
  }

  return {
    muster,
    things,
    freshTeam(others: Force[]): Force {
      const free = components.factions.find(({ id }) => others.every(({ faction }) => faction !== id));
      const { id = "", name = "Team" } = free ?? {};
      const taken = others.map(({ side }) => side);
      return { side: unused(taken, (number) => `team-${number}`), name, faction: id, start: [], roster: [] };
    },
    names: {
      Recruit: nameOf,
      Reserve: nameOf,
      Neutral: nameOf,
      Veteran: nameOf,
      Post: (post: Post) => `${post.count ?? 1} × ${nameOf(post)}`,
      Arrival: (each: Arrival) => `${nameOf(each)} ${each.at ? `in ${each.at}` : `on turn ${each.turn ?? 1}`}`,
      Kept: ({ item }: { item: string }) => nameOfType(named(components.equipment), item),
    },
  };
}
