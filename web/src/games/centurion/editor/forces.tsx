/** Platoons, their zones and their edges. */
import type { Point } from "../../../board/Viewport";
import type { Muster, Thing, Tool } from "../../../workshop/editor/adapter";
import { Count } from "../../../workshop/editor/board/Marks";
import { edgeCells, nearestEdge } from "../../../workshop/editor/cells";
import { listAt, named, valueAt } from "../../../workshop/editor/data";
import { headcount, join, nameOfLine, nameOfType, post, withoutEmpty } from "../../../workshop/editor/groups";
import { ArrivalSwatch, Swatch, ZoneSwatch } from "../../../workshop/editor/panel/Palette";
import { InstallationArt, SquadArt, VehicleArt } from "../board/CounterArt";
import type { Design } from "../schema";
import { letterOf } from "../types";
import type { Atlas } from "./atlas";
import { type Garage, SQUADS } from "./garage";
import type { Components, Feature, Platoon, Recruit, Scenario } from "./schema";
import { SIDE_NAMES } from "./sides";

export const COMPASS = ["n", "ne", "se", "s", "sw", "nw"] as const;
const FULL_PLATOON = 3;

const manner = ({ zone, enters, arrives = 1 }: Platoon) =>
  enters ? `from the ${enters} on turn ${arrives}` : zone?.length ? "set-up zone" : "placed on the map";

/** Whether a platoon has room for one more. */
function fits(units: Recruit[], type: string) {
  const isAlike = (each: Recruit) => (type in SQUADS ? each.type in SQUADS || each.carrying : !(each.type in SQUADS));
  return units.filter(isAlike).reduce((sum, { count = 1 }) => sum + count, 0) < FULL_PLATOON;
}

export function forces(
  components: Components,
  garage: Garage,
  atlas: Atlas,
  mineTool: (side: string) => Tool<Scenario>,
) {
  const { mark } = atlas;

  function art(draft: Scenario, { type, facing, count }: Recruit, side: string) {
    const vehicle = garage.find(draft, type);
    if (type in SQUADS) return [<SquadArt key="art" side={side} />, <Count key="count" count={count} offset={17} />];
    if (!vehicle) return <InstallationArt side={side} />;
    const fitted = Object.values(vehicle.weapons).flat();
    const mounts = components.weapons.filter(({ id }) => fitted.includes(id)).map((weapon) => ({ weapon }));
    return (
      <>
        <g transform={`rotate(${COMPASS.indexOf(facing ?? "n") * 60})`}>
          <VehicleArt design={{ vehicle, mounts } as unknown as Design} side={side} />
        </g>
        <Count count={count} offset={17} />
      </>
    );
  }
  const edgeAt = (draft: Scenario, point: Point = { x: 0, y: 0 }) =>
    nearestEdge(point, atlas.cells(draft).grid.width, atlas.cells(draft).grid.height);

  const arrivals = (side: string): Tool<Scenario>[] => [
    {
      name: "Set-up zone",
      icon: <ZoneSwatch tone={letterOf(side)} />,
      hint: "Drag over the hexes that a new platoon may set up in.",
      gesture: "box",
      isOnce: true,
      apply: (draft, points) => listAt(draft, ["platoons"]).push({ side, zone: mark.boxed(draft, points), units: [] }),
    },
    {
      name: "Reinforce",
      icon: <ArrivalSwatch tone={letterOf(side)} />,
      hint: "Click by the edge that a new platoon enters from.",
      gesture: "place",
      isOnce: true,
      cursor: (draft, point) => atlas.cells(draft).outline(edgeCells(atlas.cells(draft), edgeAt(draft, point))),
      apply: (draft, [point]) => listAt(draft, ["platoons"]).push({ side, enters: edgeAt(draft, point), units: [] }),
    },
  ];

  const muster: Muster<Scenario> = {
    units: (draft, side) =>
      (draft.budget ? [] : Object.entries(garage.names(draft))).flatMap(([id, name]) => {
        const vehicle = garage.find(draft, id);
        const icon = <Swatch box="-24 -24 48 48">{art(draft, { type: id }, side.id)}</Swatch>;
        const needsPlace = !vehicle && !(id in SQUADS);
        return (vehicle?.side ?? side.id) === side.id
          ? { id, name, icon, note: vehicle && garage.noteOn(vehicle), needsPlace }
          : [];
      }),
    place(draft, side, type, point) {
      const { name, under, grid } = atlas.cells(draft);
      const isVehicle = !!garage.find(draft, type);
      const facing =
        point.y < grid.height / 2 ? (point.x < grid.width / 2 ? "se" : "sw") : point.x < grid.width / 2 ? "ne" : "nw";
      const hasRoom = ({ units, enters, zone }: Platoon) => !enters && !zone?.length && fits(units, type);
      post(
        listAt<Platoon>(draft, ["platoons"]),
        side,
        { type, at: name(under(point)), ...(isVehicle && { facing }) },
        hasRoom,
      );
    },
    arrivals: (draft, side) => [...(draft.budget ? [] : arrivals(side)), mineTool(side)],
    groups: (draft, side) =>
      (draft.platoons ?? []).flatMap((platoon, n) =>
        platoon.side === side && (platoon.enters || platoon.zone?.length)
          ? { name: `In ${platoon.name ?? `platoon ${n + 1}`}, ${manner(platoon)}`, list: ["platoons", n, "units"] }
          : [],
      ),
    roomIn(draft, list, type) {
      const { units, side, zone, enters, arrives, velocity, by }: Platoon = valueAt(draft, list.slice(0, -1));
      if (fits(units, type)) return list;
      const next = JSON.parse(JSON.stringify({ side, zone, enters, arrives, velocity, by, units: [] }));
      return ["platoons", listAt(draft, ["platoons"]).push(next) - 1, "units"];
    },
    join,
  };

  function things(draft: Scenario, objectives: Thing<Scenario>[], courses: Thing<Scenario>[]) {
    const [cells, platoons] = [atlas.cells(draft), draft.platoons ?? []];
    const names = garage.names(draft);
    const ground = (each: Platoon) => JSON.stringify([each.side, each.enters, each.zone]);
    const zones = platoons.flatMap((platoon, n) => {
      const { side, enters, zone = [] } = platoon;
      const covered = zone.length || !enters ? cells.read(zone) : edgeCells(cells, enters);
      // Platoons that share their ground share a label.
      const sharing = platoons.filter((each) => ground(each) === ground(platoon));
      const name = `${enters ? "Enter" : SIDE_NAMES[side]}: ${headcount(sharing.flatMap(({ units }) => units))}`;
      return sharing[0] === platoon ? mark.region(draft, ["platoons", n], covered, name, letterOf(side)) : [];
    });
    const edges = Object.entries(draft.budget?.edges ?? {}).flatMap(([side, edge]) =>
      mark
        .region(draft, ["budget", "edges", side], edgeCells(cells, edge), `Enter: ${SIDE_NAMES[side]}`, letterOf(side))
        .map((zone) => ({ ...zone, fields: [zone.path] })),
    );
    const bought = mark
      .region(draft, ["budget", "objective"], cells.read(draft.budget?.objective ?? []), "Defender’s ground", "goal")
      .map((zone) => ({ ...zone, fields: [["budget", "defender"], zone.path] }));
    const units = platoons.flatMap(({ side, units }, n) =>
      units.flatMap((recruit, line) => {
        const path = ["platoons", n, "units", line];
        return recruit.at
          ? mark.piece(draft, path, [...path, "at"], nameOfLine(names, recruit), art(draft, recruit, side))
          : [];
      }),
    );
    return [...edges, ...zones, ...bought, ...objectives, ...courses, ...units];
  }

  return {
    muster,
    things,
    settle(draft: Scenario) {
      if (draft.platoons) draft.platoons = withoutEmpty(draft.platoons);
      // A points battle lists none.
      if (draft.budget && !draft.platoons?.length) delete draft.platoons;
      garage.settle(draft);
    },
    names: {
      Platoon: (each: Platoon) =>
        `${SIDE_NAMES[each.side]}, ${each.name ? `${each.name}, ` : ""}${manner(each)}: ${headcount(each.units)}`,
      Recruit: (line: Recruit, draft: Scenario) => nameOfLine(garage.names(draft), line),
      Feature: ({ terrain, level }: Feature) =>
        terrain ? nameOfType(named(components.terrain), terrain) : `Level ${level ?? 0}`,
    },
  };
}
