/** Tiles, doors, gaps, terminals, objectives and exits: their tools, and how they lie on the board. */
import type { Point } from "../../../board/Viewport";
import type { Thing, Tool } from "../../../workshop/editor/adapter";
import { box, cellAt } from "../../../workshop/editor/cells";
import { clamp, listAt, type Path, setAt, spelt, unused } from "../../../workshop/editor/data";
import { Swatch } from "../../../workshop/editor/panel/Palette";
import { Door as DoorArt, ObjectiveArt, TerminalArt } from "../Fixtures";
import { FloorPlan } from "../FloorPlan";
import { mean, SQUARE } from "../grid";
import { gridOf, MOST, PLOT, type Plan, stretchOf } from "./plan";
import type { Area, Components, Door, Gap, Scenario, Terminal, Tile } from "./schema";

const COLOURS = ["white", "green", "orange", "blue", "red"] as const;
const DECORS: Record<string, Area["decor"]> = {
  office: "office",
  hall: "lobby",
  lift: "lift",
  "small-room": "storage",
};
const EMPTY = gridOf({});
const REACH = 12;

const nameOfTerminal = ({ name, colour = "white" }: Terminal) =>
  name || `${colour === "white" ? "Basic" : spelt(colour)} terminal`;
const nameOfDoor = ({ colour = "white", lift }: Door, number: number) =>
  lift ? "Lift entrance" : `${colour === "white" ? "Door" : `${spelt(colour)} door`} ${number}`;

function terminalArt({ colour = "white" }: Partial<Terminal>) {
  const mark = colour === "white" ? ">_" : colour.charAt(0).toUpperCase();
  return <TerminalArt terminal={{ id: "", name: "", mark, colour, square: 0, strength: 0, zone: [] }} />;
}

/** Drawn about its own middle. */
function doorArt(door: Door, mark: string, isLocked: boolean) {
  const { colour = "white" } = door;
  const { edges } = stretchOf({ ...door, edge: door.edge.replace(/^\s*\w+/, "B2") });
  const { x, y } = EMPTY.span(edges);
  const letter = colour === "white" ? "" : colour.charAt(0).toUpperCase();
  const art = { id: "", name: "", colour, edges, mark: [letter, mark].filter(Boolean).join("·") };
  return (
    <g transform={`translate(${-x} ${-y})`}>
      <DoorArt grid={EMPTY} door={art} state={isLocked ? "locked" : "closed"} />
    </g>
  );
}

export function onFloor(art: Thing<Scenario>["art"]) {
  return (
    <Swatch box="-30 -30 60 60">
      <rect x="-30" y="-30" width="60" height="60" fill="#dfe3e0" />
      {art}
    </Swatch>
  );
}

export function fittings(components: Components, plan: Plan) {
  const nameAt = (draft: Scenario, point: Point) => plan.cells(draft).name(plan.cells(draft).under(point));
  /** The squares of an area whose middle is at a point. */
  const footprint = (area: Area, { x, y }: Point) => {
    const { width, height } = plan.room(area);
    const start = (at: number, size: number, most: number) =>
      clamp(Math.round(at / SQUARE - size / 2 + 0.01), 0, most - size) + 1;
    const corner = cellAt(start(x, width, MOST.columns), start(y, height, MOST.rows));
    return box(corner, corner + cellAt(width - 1, height - 1));
  };
  const lay = (draft: Scenario, area: Area, middle: Point) => plan.cells(draft).name(footprint(area, middle)[0] ?? 0);

  function tileTool(draft: Scenario, tile: Tile, turned: boolean): Tool<Scenario> {
    const decor = DECORS[tile.id] ?? (tile.id.includes("hallway") ? "hallway" : "plain");
    const area: Area = { name: "", tile: tile.id, at: "A1", ...(turned && { turned }), decor };
    const room = plan.room(area);
    const side = Math.max(room.width, room.height, 4) * SQUARE + 24;
    return {
      name: turned ? `${tile.name}, turned` : tile.name,
      note: `${Math.max(tile.count - draft.areas.filter((each) => each.tile === tile.id).length, 0)} left`,
      icon: (
        <Swatch box={`${(room.width * SQUARE - side) / 2} ${(room.height * SQUARE - side) / 2} ${side} ${side}`}>
          <FloorPlan grid={gridOf({ rooms: [room] })} />
        </Swatch>
      ),
      hint: "Click to lay it. Tiles that touch can be joined by a door.",
      gesture: "place",
      cursor: (_, point) => PLOT.outline(footprint(area, point)),
      apply(work, [point]) {
        const taken = work.areas.map(({ name }) => name);
        const name = unused(taken, (number) => `${tile.name} ${number}`);
        if (point) work.areas.push({ ...area, name, at: lay(work, area, point) });
      },
    };
  }

  const edgeAt = (draft: Scenario, point: Point) => {
    const [cell, way] = PLOT.sideUnder(point);
    return `${plan.cells(draft).name(cell)} ${way}`;
  };
  const inWall = (list: "doors" | "gaps", widest: number, parts: object) =>
    ({
      hint: "Click a wall between two tiles. Drag along it for a wider one.",
      gesture: "box",
      cursor: (_, point) => PLOT.side(...PLOT.sideUnder(point)),
      apply(draft, [from, to]) {
        if (!from || !to) return;
        const [cell, way] = PLOT.sideUnder(from);
        const along = PLOT.along(cell, way, to);
        const cells = along[0] === cell ? along.slice(0, widest) : along.slice(-widest);
        const edge = `${plan.cells(draft).name(cells[0] ?? cell)} ${way}`;
        listAt(draft, [list]).push({ edge, ...(cells.length > 1 && { width: cells.length }), ...parts });
      },
    }) satisfies Partial<Tool<Scenario>>;
  const onSquare = (list: string, make: (taken: string[]) => object) =>
    ({
      hint: "Click a square.",
      gesture: "place",
      apply(draft, [point]) {
        const taken = [...(draft.terminals ?? []), ...(draft.objectives ?? [])].map(({ id }) => id);
        if (point) listAt(draft, [list]).push({ ...make(taken), at: nameAt(draft, point) });
      },
    }) satisfies Partial<Tool<Scenario>>;
  const numbered = (word: string) => (taken: string[]) => {
    const id = unused(taken, (number) => `${word}-${number}`);
    return { id, name: spelt(id) };
  };

  const doors: Tool<Scenario>[] = [
    ...COLOURS.map((colour) => ({
      name: colour === "white" ? "Door" : `${spelt(colour)} door`,
      icon: onFloor(doorArt({ edge: "A1 south", colour }, "", colour !== "white")),
      ...inWall("doors", 2, colour === "white" ? {} : { colour }),
    })),
    {
      name: "Gap",
      icon: onFloor(<path d="M-30 0h14M30 0H16" stroke="var(--ink)" stroke-width="9" />),
      ...inWall("gaps", 12, {}),
    },
  ];
  const sites: Tool<Scenario>[] = [
    ...COLOURS.map((colour) => ({
      name: nameOfTerminal({ id: "", at: "", colour }),
      icon: onFloor(terminalArt({ colour })),
      ...onSquare("terminals", colour === "white" ? numbered("terminal") : () => ({ id: colour, colour })),
    })),
    { name: "Objective", icon: onFloor(<ObjectiveArt />), ...onSquare("objectives", numbered("objective")) },
    {
      ...plan.mark.many(["exits"]),
      name: "Exit",
      icon: onFloor(<use href="#hi-exit" x="-16" y="-16" width="32" height="32" style={{ color: "#1d6b45" }} />),
    },
  ];

  function things(draft: Scenario): Thing<Scenario>[] {
    const areas = draft.areas.map((area, number): Thing<Scenario> => {
      const { x, y, width, height } = plan.room(area);
      const at = { x: (x + width / 2) * SQUARE, y: (y + height / 2) * SQUARE };
      const path = ["areas", number];
      const move = (work: Scenario, to: Point, from: Point) =>
        setAt(work, [...path, "at"], lay(work, area, { x: at.x + to.x - from.x, y: at.y + to.y - from.y }));
      return {
        path,
        name: area.name,
        at,
        outline: PLOT.outline(box(cellAt(x + 1, y + 1), cellAt(x + width, y + height))),
        move,
      };
    });
    const opening = (path: Path, each: Door | Gap, name: string, art?: Thing<Scenario>["art"]): Thing<Scenario> => {
      const { pairs, cells, way } = stretchOf(each);
      const at = mean(pairs.flat().map(PLOT.centre));
      const half = (cells.length * SQUARE) / 2;
      const [across, down] = way === "east" || way === "west" ? [REACH, half] : [half, REACH];
      const outline = `M${at.x - across} ${at.y - down}h${2 * across}v${2 * down}h${-2 * across}z`;
      return { path, name, at, outline, art, move: (work, to) => setAt(work, [...path, "edge"], edgeAt(work, to)) };
    };
    const isLocked = ({ locked, colour = "white" }: Door) =>
      locked ?? (colour !== "white" && !!draft.terminals?.some((each) => each.colour === colour));
    const site = (path: Path, name: string, art: Thing<Scenario>["art"]) =>
      plan.mark.piece(draft, path, [...path, "at"], name, art);
    return [
      ...areas,
      ...(draft.exits ?? []).map((at, n) => plan.mark.piece(draft, ["exits", n], ["exits", n], `Exit in ${at}`)),
      ...(draft.terminals ?? []).map((each, n) => site(["terminals", n], nameOfTerminal(each), terminalArt(each))),
      ...(draft.objectives ?? []).map(({ name }, n) => site(["objectives", n], name, <ObjectiveArt />)),
      ...(draft.gaps ?? []).map((gap, n) => opening(["gaps", n], gap, `Gap at ${gap.edge}`)),
      ...(draft.doors ?? []).map((door, n) =>
        opening(["doors", n], door, nameOfDoor(door, n + 1), !door.lift && doorArt(door, `${n + 1}`, isLocked(door))),
      ),
    ];
  }

  return {
    things,
    brushes: (draft: Scenario) => ({
      Tiles: components.tiles.flatMap((tile) =>
        (tile.width === tile.height ? [false] : [false, true]).map((turned) => tileTool(draft, tile, turned)),
      ),
      Doors: doors,
      "Terminals, objectives and exits": sites,
    }),
    names: {
      Door: (door: Door, _: Scenario, path: Path) => `${nameOfDoor(door, (path[1] as number) + 1)} at ${door.edge}`,
      Gap: ({ edge }: Gap) => `Gap at ${edge}`,
      Terminal: nameOfTerminal,
    },
  };
}

export const namesOfTerminals = (terminals: Terminal[]) =>
  Object.fromEntries(terminals.map((each) => [each.id, nameOfTerminal(each)]));
