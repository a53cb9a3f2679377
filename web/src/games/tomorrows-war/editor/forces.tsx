/** Units, set-up zones, reinforcements and evacuation zones. */
import { upTo } from "../../../frame/words";
import type { Muster, Side, Thing, Tool } from "../../../workshop/editor/adapter";
import { Count } from "../../../workshop/editor/board/Marks";
import { nearestEdge } from "../../../workshop/editor/cells";
import { named, setAt, spelt } from "../../../workshop/editor/data";
import { headcount, join, nameOfLine, post, withoutEmpty } from "../../../workshop/editor/groups";
import { ArrivalSwatch, ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { BASE, FigureArt, OUTWARDS, VehicleArt } from "../Models";
import { at, INCH, towards } from "../plane";
import type { Scenery } from "../schema";
import { cornersOf, marker, markOutline, OUTLINE_HINT, onTable, polygon } from "./outlines";
import type { Components, DamageRow, Group, NonAtRow, Recruit, Scenario } from "./schema";

const LATER_TURN = 2;

export const sidesOf = ({ sides }: Scenario): Side[] =>
  sides.map(({ id, name }, place) => ({ id, name, letter: place ? "b" : "a" }));

/** The rows of one table, with the scenario's own in. */
export function rowsOf<K extends "infantry" | "vehicles" | "forces" | "weapons" | "body_armour">(
  components: Components,
  draft: Scenario,
  table: K,
) {
  const own: { id: string }[] = draft.tables?.[table] ?? [];
  return [...components[table].filter(({ id }) => own.every((each) => each.id !== id)), ...own] as Components[K];
}

export const unitsOf = (components: Components, draft: Scenario) => [
  ...rowsOf(components, draft, "infantry"),
  ...rowsOf(components, draft, "vehicles"),
];

export function forces(components: Components) {
  const namesIn = (draft: Scenario) => named(unitsOf(components, draft));
  const letterOf = (draft: Scenario, side: string) => (draft.sides[0]?.id === side ? "a" : "b");

  /** A unit drawn about its middle, and how far that reaches. */
  function models(draft: Scenario, type: string, letter: string, facing: number) {
    const vehicle = rowsOf(components, draft, "vehicles").find(({ id }) => id === type);
    if (vehicle) {
      const art = <VehicleArt vehicle={vehicle} letter={letter} />;
      return { radius: (vehicle.size[0] * INCH) / 2 + 4, art: <g transform={`rotate(${facing})`}>{art}</g> };
    }
    const {
      figures = 1,
      weapons = [],
      leader = true,
      small_arms = "rifle",
    } = rowsOf(components, draft, "infantry").find(({ id }) => id === type) ?? {};
    const scenery = { components: { weapons: rowsOf(components, draft, "weapons") } } as Scenery;
    const spread = figures > 1 ? (BASE + 1) / Math.sin(Math.PI / figures) : 0;
    const art = upTo(Math.min(figures, 12)).map((n) => {
      const figure = { weapon: weapons[n - (leader ? 2 : 1)] ?? small_arms, leader: leader && n === 1 };
      return (
        <g key={n} transform={at(towards({ x: 0, y: 0 }, facing + ((n - 1) * 360) / figures, spread))}>
          <FigureArt scenery={scenery} figure={figure} letter={letter} facing={facing} />
        </g>
      );
    });
    return { radius: spread + BASE + 4, art };
  }

  const zoneTool = (side: string, parts: object) =>
    ({
      hint: OUTLINE_HINT,
      gesture: "outline",
      isOnce: true,
      apply: (draft, points) => draft.forces.push({ side, ...parts, zone: cornersOf(draft, points), units: [] }),
    }) satisfies Partial<Tool<Scenario>>;
  const manner = ({ zone, turn }: Group) =>
    turn ? `arriving on turn ${turn}` : zone?.length ? "set-up zone" : "placed on the table";

  const muster: Muster<Scenario> = {
    units(draft, side) {
      const own = draft.sides.find(({ id }) => id === side.id)?.force;
      const forces = named(rowsOf(components, draft, "forces"));
      return unitsOf(components, draft).map(({ id, name, force }) => {
        const { radius, art } = models(draft, id, side.letter, 0);
        const icon = (
          <ZoneSwatch tone={side.letter}>
            <g transform={`scale(${23 / radius})`}>{art}</g>
          </ZoneSwatch>
        );
        return { id, name, icon, isForeign: force !== own, note: force === own ? undefined : forces[force] };
      });
    },
    place: (draft, side, type, point) =>
      post(draft.forces, side, { type, at: onTable(draft, point) }, (group) => !group.turn && !group.zone?.length),
    arrivals(draft, side) {
      const [tone, army] = [letterOf(draft, side), ["sides", draft.sides.findIndex(({ id }) => id === side)]];
      return [
        { ...zoneTool(side, {}), name: "Set-up zone", icon: <ZoneSwatch tone={tone} /> },
        {
          ...zoneTool(side, { turn: Math.min(LATER_TURN, draft.turns) }),
          name: "Reinforce",
          icon: <ArrivalSwatch tone={tone} />,
        },
        {
          name: "Exit edge",
          icon: <ArrivalSwatch tone="goal" />,
          hint: "Click by the edge that this side may leave by.",
          gesture: "place",
          isOnce: true,
          apply: (work, [point]) =>
            point && setAt(work, [...army, "exit"], nearestEdge(point, work.size[0] * INCH, work.size[1] * INCH)),
        },
        { ...markOutline([...army, "evacuation"]), name: "Evacuation zone", icon: <ZoneSwatch tone="goal" /> },
      ];
    },
    groups: (draft, side) =>
      draft.forces.flatMap((group, n) =>
        group.side === side && group.zone?.length
          ? { name: `In zone ${n + 1}${group.turn ? `, on turn ${group.turn}` : ""}`, list: ["forces", n, "units"] }
          : [],
      ),
    join,
  };

  /** Zones lie under the terrain, so that it can still be picked up. */
  function things(draft: Scenario, features: Thing<Scenario>[]): Thing<Scenario>[] {
    const zones = draft.forces.flatMap(({ side, zone = [], turn, units }, n) => {
      const name = `Zone ${n + 1}${turn ? `, turn ${turn}` : ""}: ${headcount(units)}`;
      return polygon(["forces", n], ["forces", n, "zone"], zone, name, letterOf(draft, side));
    });
    const havens = draft.sides.flatMap(({ evacuation = [] }, n) =>
      polygon(["sides", n, "evacuation"], ["sides", n, "evacuation"], evacuation, "Evacuation", "goal"),
    );
    const units = draft.forces.flatMap(({ side, units }, n) =>
      units.flatMap((recruit, line) => {
        const home = draft.sides.find(({ id }) => id === side)?.home ?? "south";
        const { radius, art } = models(draft, recruit.type, letterOf(draft, side), recruit.facing ?? OUTWARDS[home]);
        const drawn = [art, <Count key="count" count={recruit.count} offset={radius * 0.7} />];
        return recruit.at
          ? marker(["forces", n, "units", line], recruit.at, nameOfLine(namesIn(draft), recruit), radius, drawn)
          : [];
      }),
    );
    return [...zones, ...havens, ...features, ...units];
  }

  return {
    muster,
    things,
    settle(draft: Scenario) {
      draft.forces = withoutEmpty(draft.forces);
    },
    names: {
      Group: (group: Group, draft: Scenario) =>
        `${named(draft.sides)[group.side]}, ${manner(group)}: ${headcount(group.units)}`,
      Recruit: (line: Recruit, draft: Scenario) => nameOfLine(namesIn(draft), line),
      DamageRow: (row: DamageRow) => `${spelt(row.gun)} against ${row.class}`,
      NonAtRow: (row: NonAtRow) => `Against ${row.class}`,
    },
  };
}
