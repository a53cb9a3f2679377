/** Units, set-up zones, and the edges that forces enter and leave by. */
import type { Point } from "../../../board/Viewport";
import type { Adapter, Side, Thing, Tool } from "../../../workshop/editor/adapter";
import { Count } from "../../../workshop/editor/board/Marks";
import { edgeCells, nearestEdge } from "../../../workshop/editor/cells";
import { listAt, named, setAt } from "../../../workshop/editor/data";
import { headcount, join, nameOfLine, post, withoutEmpty } from "../../../workshop/editor/groups";
import { ArrivalSwatch, Swatch, ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { CounterArt } from "../CounterArt";
import { SQUARE } from "../grid";
import type { Counter, Scenery } from "../schema";
import { letterOf } from "../types";
import type { Atlas } from "./atlas";
import type { Components, Force, Recruit, Scenario } from "./schema";

export const SIDES: Side[] = [
  { id: "militia", name: "Militia", letter: "a" },
  { id: "killers", name: "Killers", letter: "b" },
];
export const SIDE_NAMES = named(SIDES);

function Art({ components, recruit, side }: { components: Components; recruit: Recruit; side: string }) {
  const counterOf = ({ type, reduced = false, facing = null, wounds = 0 }: Recruit) => {
    const front = components.units.find(({ id }) => id === type);
    const shown = { ...front, ...(reduced && front?.reduced) };
    const figures = { weapons: [{ hef: shown.hef, apf: shown.apf }], mf: shown.mf, af: front?.af ?? null };
    return { id: type, type, side, reduced, facing, wounds, build: [], ...figures } as unknown as Counter;
  };
  return (
    <>
      <g transform="translate(-28 -28)">
        <CounterArt
          counter={counterOf(recruit)}
          scenery={{ components } as Scenery}
          passenger={recruit.carrying ? counterOf({ type: recruit.carrying }) : undefined}
        />
      </g>
      <Count count={recruit.count} offset={26} />
    </>
  );
}

const manner = ({ zone, enters }: Force) =>
  enters ? `entering from the ${enters}` : zone?.length ? "set-up zone" : "placed on the map";
const nameOfForce = (force: Force) => `${SIDE_NAMES[force.side]}, ${manner(force)}: ${headcount(force.units)}`;

export function forces(components: Components, atlas: Atlas) {
  const names = named(components.units);
  const { mark } = atlas;
  const edgeAt = (draft: Scenario, point: Point = { x: 0, y: 0 }) =>
    nearestEdge(point, atlas.cells(draft).columns * SQUARE, atlas.cells(draft).rows * SQUARE);
  const byEdge = {
    gesture: "place",
    isOnce: true,
    cursor: (draft, point) => atlas.cells(draft).outline(edgeCells(atlas.cells(draft), edgeAt(draft, point))),
  } satisfies Partial<Tool<Scenario>>;

  const arrivals = (side: string): Tool<Scenario>[] => [
    {
      name: "Set-up zone",
      icon: <ZoneSwatch tone={letterOf(side)} />,
      hint: "Drag over the squares that the player may set up in.",
      gesture: "box",
      isOnce: true,
      apply: (draft, points) => listAt(draft, ["forces"]).push({ side, zone: mark.boxed(draft, points), units: [] }),
    },
    {
      ...byEdge,
      name: "Reinforce",
      icon: <ArrivalSwatch tone={letterOf(side)} />,
      hint: "Click by the edge that they enter from.",
      apply: (draft, [point]) => listAt(draft, ["forces"]).push({ side, enters: edgeAt(draft, point), units: [] }),
    },
    {
      ...byEdge,
      name: "Exit edge",
      icon: <ArrivalSwatch tone="goal" />,
      hint: "Click by the edge that this side may leave by.",
      apply: (draft, [point]) => setAt(draft, ["exits", side], edgeAt(draft, point)),
    },
  ];

  function things(draft: Scenario, objectives: Thing<Scenario>[]): Thing<Scenario>[] {
    const cells = atlas.cells(draft);
    const zones = (draft.forces ?? []).flatMap((force, number) => {
      const covered = force.enters ? edgeCells(cells, force.enters) : cells.read(force.zone ?? []);
      const name = `${force.enters ? "Enter" : SIDE_NAMES[force.side]}: ${headcount(force.units)}`;
      return mark.region(draft, ["forces", number], covered, name, letterOf(force.side));
    });
    const exits = Object.entries(draft.exits ?? {}).flatMap(([side, edge]) =>
      mark
        .region(draft, ["exits", side], edgeCells(cells, edge), `${SIDE_NAMES[side]} exit`, "goal")
        .map((zone) => ({ ...zone, fields: [zone.path] })),
    );
    const units = (draft.forces ?? []).flatMap(({ side, units }, number) =>
      units.flatMap((recruit, line) => {
        const path = ["forces", number, "units", line];
        const art = <Art components={components} recruit={recruit} side={side} />;
        return recruit.at ? mark.piece(draft, path, [...path, "at"], nameOfLine(names, recruit), art) : [];
      }),
    );
    return [...objectives, ...zones, ...exits, ...units];
  }

  return {
    things,
    names: {
      Force: nameOfForce,
      Recruit: (line: Recruit) => nameOfLine(names, line),
      Board: ({ id }) => `Board ${id}`,
    },
    settle(draft) {
      if (draft.forces) draft.forces = withoutEmpty(draft.forces);
      // In a skirmish the players choose these. Forces are left for the author to remove.
      if (draft.skirmish && !draft.forces?.length)
        for (const field of ["forces", "boards", "exits"] as const) delete draft[field];
    },
    muster: {
      units: (draft, side) =>
        (draft.skirmish ? [] : components.units)
          .filter((each) => each.side === side.id && each.nature !== "spiderbot")
          .map(({ id, name, price }) => ({
            id,
            name,
            note: `${price} PP`,
            icon: (
              <Swatch box="-35 -35 70 70">
                <Art components={components} recruit={{ type: id }} side={side.id} />
              </Swatch>
            ),
          })),
      place(draft, side, type, point) {
        const at = atlas.cells(draft).name(atlas.cells(draft).under(point));
        post(listAt<Force>(draft, ["forces"]), side, { type, at }, (force) => !force.enters && !force.zone?.length);
      },
      arrivals: (draft, side) => (draft.skirmish ? [] : arrivals(side)),
      groups: (draft, side) =>
        (draft.forces ?? []).flatMap((force, number) =>
          force.side === side && (force.enters || force.zone?.length)
            ? {
                name: force.enters ? `In from the ${force.enters}` : `In the zone ${force.zone?.[0]}`,
                list: ["forces", number, "units"],
              }
            : [],
        ),
      join,
    },
  } satisfies Partial<Omit<Adapter<Scenario>, "things">> & { things: typeof things };
}
