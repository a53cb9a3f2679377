/** The printed map, drawn from its data: ground, contours, water, roads, woods and roofs under a faint grid. */
import { useId, useMemo } from "preact/hooks";
import type { Point } from "../../../board/Viewport";
import { upTo } from "../../../frame/words";
import type { BuildingView, Map as MapData, Tile, View } from "../schema";
import { blob, course, dotted, flowing, noise, patch } from "./curves";
import { apart, at, centre, FACINGS, type Grid, hexName, RADIUS, toward, written } from "./grid";

const ROAD_CLEARANCE = 13;
const LEVEL_COLOURS = ["var(--level-1)", "var(--level-2)", "var(--level-3)", "#a98450", "#987446"];

interface Props {
  grid: Grid;
  map: MapData;
  buildings: BuildingView[];
  /** Terrain that is no longer the map's. */
  ground?: View["ground"];
  /** Without hex numbers and level names, for a thumbnail. */
  plain?: boolean;
}

export function Terrain({ grid, map, buildings, ground = {}, plain }: Props) {
  const clip = useId();
  // The same vnode is not drawn again, and this one has thousands of parts.
  return useMemo(() => {
    const terrain: View["ground"] = {
      ...Object.fromEntries(map.tiles.map((tile) => [tile.hex, tile.terrain])),
      ...ground,
    };
    for (const { hex, storeys } of buildings) if (!storeys && terrain[hex] === "building") terrain[hex] = "rubble";
    const of = (...terrains: Tile["terrain"][]) =>
      grid.hexes.filter((hex) => terrains.includes(terrain[hex] ?? "clear"));
    const wasWooded = map.tiles.filter((tile) => tile.terrain.endsWith("woods")).map((tile) => tile.hex);
    const burnt = grid.hexes.filter((hex) => ["clear", "rubble"].includes(ground[hex] ?? ""));
    const roads = map.roads.map((road) => course(grid, road, 3));
    const rivers = map.rivers.map((river) => course(grid, river, 5));
    const tarmac = roads.flatMap(dotted);
    const isFree = (point: Point) => tarmac.every((each) => apart(each, point) > ROAD_CLEARANCE);
    return (
      <g class="terrain" clip-path={`url(#${clip})`}>
        <clipPath id={clip}>
          <rect width={grid.width} height={grid.height} rx="5" />
        </clipPath>
        <Ground grid={grid} />
        <Hills grid={grid} tiles={map.tiles} />
        <path d={blob(grid, of("light-woods", "heavy-woods"), 8)} fill="var(--woods-floor)" />
        <path d={blob(grid, of("heavy-woods"), 8)} fill="#86a06c" />
        <path
          d={blob(
            grid,
            of("building", "rubble").filter((hex) => !wasWooded.includes(hex)),
            2,
          )}
          class="paving"
        />
        <path d={blob(grid, burnt, 10)} class="scorched" />
        <Water rivers={rivers.map(flowing).join("")} lakes={blob(grid, of("lake"), 8)} />
        <path d={roads.map(flowing).join("")} class="road edge" />
        <path d={roads.map(flowing).join("")} class="road" />
        <Bridges roads={roads} rivers={rivers} />
        {of("light-woods").map((hex) => (
          <Trees key={hex} hex={hex} isFree={isFree} />
        ))}
        {of("heavy-woods").map((hex) => (
          <Trees key={hex} hex={hex} isFree={isFree} heavy />
        ))}
        {of("rubble").map((hex) => (
          <use key={hex} href="#terrain-rough" transform={at(centre(hex))} x="-24" y="-24" width="48" height="48" />
        ))}
        {buildings.map((each) => each.storeys > 0 && <Roofs key={each.hex} building={each} isFree={isFree} />)}
        <path d={grid.hexes.map(upperSides).join("") + grid.outline(grid.hexes)} class="hex-grid" />
        {!plain && <Labels grid={grid} tiles={map.tiles} buildings={buildings} />}
      </g>
    );
  }, [grid, map, buildings.map((each) => each.storeys).join(), JSON.stringify(ground)]);
}

/** Three sides of each hex, so that none is drawn twice. */
const upperSides = (hex: number) =>
  `M${[-90, -30, 30, 90].map((angle) => written(toward(centre(hex), angle, RADIUS))).join("L")}`;

function Ground({ grid }: { grid: Grid }) {
  const spots = (share: number, salt: number) =>
    grid.hexes.filter((hex) => noise(hex, salt) < share).map((hex) => toward(centre(hex), noise(hex) * 360, 14));
  const patches = (salt: number) => spots(0.08, salt).map((spot) => patch(spot, 25 + noise(spot.y) * 55));
  const tufts = spots(0.3, 3).map((spot) => `M${written(spot)}l-2-3m4 3v-4.5m2 4.5l2-3`);
  return (
    <>
      <rect width={grid.width} height={grid.height} fill="var(--ground)" />
      <path d={patches(1).join("")} fill="#e9e2bf" opacity="0.45" />
      <path d={patches(2).join("")} fill="#c3cb98" opacity="0.36" />
      <path d={tufts.join("")} fill="none" stroke="#87905a" opacity="0.42" />
    </>
  );
}

function Hills({ grid, tiles }: { grid: Grid; tiles: Tile[] }) {
  const levels = [...new Set(tiles.map((tile) => tile.level))].filter(Boolean).sort((a, b) => a - b);
  return (
    <>
      {levels.map((level) => {
        const hexes = tiles.filter((tile) => tile.level >= level).map((tile) => tile.hex);
        const contour = blob(grid, hexes, 9);
        return (
          <g key={level} fill-rule="evenodd">
            <path d={contour} fill="#5a4520" opacity="0.17" transform="translate(3 5)" />
            <path d={contour} fill={LEVEL_COLOURS[level - 1] ?? LEVEL_COLOURS.at(-1)} class="contour" />
          </g>
        );
      })}
    </>
  );
}

function Water({ rivers, lakes }: { rivers: string; lakes: string }) {
  const layers: [string, number][] = [
    ["#c0c996", 14],
    ["var(--water-edge)", 3],
    ["var(--water)", 0],
  ];
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {layers.map(([colour, bank]) => (
        <g key={colour} stroke={colour}>
          <path d={rivers} fill="none" stroke-width={16 + bank} />
          <path d={lakes} fill={colour} stroke-width={bank} />
        </g>
      ))}
      <path d={rivers} fill="none" stroke="#80b3c8" stroke-width="6" />
      <path d={lakes} fill="#80b3c8" stroke="var(--water)" stroke-width="0" opacity="0.55" />
    </g>
  );
}

function Bridges({ roads, rivers }: { roads: Point[][]; rivers: Point[][] }) {
  const crossings = roads.map(dotted).flatMap((road) =>
    rivers.map(dotted).flatMap((river) => {
      const gaps = road.map((point) => Math.min(...river.map((each) => apart(each, point))));
      const place = gaps.indexOf(Math.min(...gaps));
      const [before, middle, after] = [road[place - 3], road[place], road[place + 3]];
      if (!before || !middle || !after || (gaps[place] as number) > 8) return [];
      return `${at(middle)} rotate(${(Math.atan2(after.y - before.y, after.x - before.x) * 180) / Math.PI})`;
    }),
  );
  return (
    <>
      {crossings.map((place) => (
        <use key={place} href="#cen-bridge" transform={place} x="-25" y="-10" width="50" height="20" />
      ))}
    </>
  );
}

function Trees({ hex, heavy, isFree }: { hex: number; heavy?: boolean; isFree(point: Point): boolean }) {
  const count = heavy ? 5 : 4;
  const spots = upTo(count).map((tree) =>
    toward(centre(hex), (tree / count + noise(hex)) * 360, 11 + noise(hex, tree) * 7),
  );
  return (
    <>
      {[...spots, ...(heavy ? [centre(hex)] : [])].filter(isFree).map((spot) => {
        const size = (heavy ? 22 : 16) + noise(spot.x, spot.y) * 6;
        const [x, y] = [spot.x - size / 2, spot.y - size / 2];
        return <use key={x} href={`#terrain-tree${heavy ? "-heavy" : ""}`} x={x} y={y} width={size} height={size} />;
      })}
    </>
  );
}

function Roofs({ building: { hex, storeys }, isFree }: { building: BuildingView; isFree(point: Point): boolean }) {
  const { x, y } = centre(hex);
  const corners = (wide: number, deep: number) =>
    [-1, 1].flatMap((across) => [-1, 1].map((down) => ({ x: x + across * wide, y: y + down * deep }))).filter(isFree);
  const usual = corners(9.5, 10);
  // A road through the middle pushes the houses to either side.
  const blocks = usual.length ? usual : corners(16.5, 9);
  const isWhole = usual.length === 4 && (storeys > 2 || noise(hex) < 0.3);
  const shadow = 1 + storeys * 0.9;
  return (
    <g class={`roofs tone-${Math.floor(noise(hex, 7) * 3)}${storeys > 2 ? " tall" : ""}`}>
      {(isWhole ? [{ x, y }] : blocks).map((spot) => {
        const [wide, deep] = [1, 2].map((salt) => (isWhole ? 28 : 13) + noise(spot.x, spot.y, salt) * 5) as [
          number,
          number,
        ];
        return (
          <g key={written(spot)} transform={at({ x: spot.x - wide / 2, y: spot.y - deep / 2 })}>
            <path d={`M0 0h${wide}l${shadow} ${shadow}v${deep}h${-wide}l${-shadow} ${-shadow}z`} class="shadow" />
            <rect width={wide} height={deep} class="roof" />
            <rect x="2.5" y="2.5" width={wide - 5} height={deep - 5} class="deck" />
            <rect x={wide * 0.55} y={deep * 0.25} width={wide * 0.2} height={deep * 0.2} class="vent" />
          </g>
        );
      })}
    </g>
  );
}

function Labels({ grid, tiles, buildings }: { grid: Grid; tiles: Tile[]; buildings: BuildingView[] }) {
  // A hill is named at the foot of each of its levels, where it is clear.
  const named: Tile[] = [];
  const southFirst = tiles
    .filter((tile) => tile.level && tile.terrain === "clear")
    .sort((a, b) => centre(b.hex).y - centre(a.hex).y);
  for (const tile of southFirst) {
    const isEdge = FACINGS.some((facing) => !grid.neighbour(tile.hex, facing));
    const isNear = (other: Tile) => other.level === tile.level && apart(centre(other.hex), centre(tile.hex)) < 330;
    if (!isEdge && !named.some(isNear)) named.push(tile);
  }
  return (
    <>
      <g class="hex-numbers">
        {grid.hexes.map((hex) => (
          <text key={hex} x={centre(hex).x} y={centre(hex).y - 15} data-hex={hexName(hex)}>
            {hexName(hex)}
          </text>
        ))}
      </g>
      {named.map(({ hex, level }) => (
        <text key={hex} x={centre(hex).x} y={centre(hex).y + 6} class="level-name">
          Level {level}
        </text>
      ))}
      {buildings.map(
        ({ hex, storeys }) =>
          storeys > 0 && (
            <g key={hex} transform={at(toward(centre(hex), 215, 15))} class="storeys">
              <rect x="-6" y="-6" width="12" height="12" rx="2" />
              <text y="3.7">{storeys}</text>
            </g>
          ),
      )}
    </>
  );
}
