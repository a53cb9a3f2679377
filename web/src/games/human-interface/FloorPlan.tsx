/** What never changes in a game: floors, furniture, lights, walls, entry points and exits. */
import { useId, useMemo } from "preact/hooks";
import { DECORS, furnish } from "./furnishing";
import { type Box, boxOf, type Grid, mean, SIDES, SQUARE, translate } from "./grid";
import type { Room } from "./schema";

const HALF = SQUARE / 2;
const SQUARES_TO_A_LIGHT = 3;

export function FloorPlan({ grid }: { grid: Grid }) {
  const id = useId();
  return useMemo(() => {
    const { floor } = grid;
    const walls = grid.sides(grid.squares, (square, way) => grid.hasWall(square, way));
    return (
      <g class="floor-plan inert">
        <defs>
          <pattern id={`${id}tiles`} width={SQUARE} height={SQUARE} patternUnits="userSpaceOnUse">
            <rect width={SQUARE} height={SQUARE} class="joint" />
            <path d={`M3 ${SQUARE - 4}V3H${SQUARE - 4}`} class="bevel" />
          </pattern>
          <radialGradient id={`${id}light`}>
            <stop stop-color="#fffef4" stop-opacity=".62" />
            <stop offset="1" stop-color="#fffef4" stop-opacity="0" />
          </radialGradient>
        </defs>
        <path d={grid.outline(grid.squares)} class="footing" />
        {floor.rooms.map((room, number) => (
          <g key={number}>
            <rect {...boxOf(room)} fill={DECORS[room.decor].floor} />
            <Inlay room={room} />
            {lights(room).map((light, place) => (
              <rect key={place} {...light} fill={`url(#${id}light)`} />
            ))}
            <rect {...boxOf(room)} fill={`url(#${id}tiles)`} />
            <Stencil grid={grid} room={room} />
          </g>
        ))}
        <path d={grid.sides(grid.squares, (square, way) => grid.hasWall(square, way), 7)} class="wall-shadow" />
        {floor.rooms.flatMap((_, room) =>
          furnish(grid, room).map(({ name, square, wall, size }) => (
            <use
              key={square}
              href={`#hi-${name}`}
              {...{ x: -HALF, y: -HALF, width: size * SQUARE, height: SQUARE }}
              transform={`${translate(grid.centre(square))} rotate(${wall * 90})`}
            />
          )),
        )}
        <Exits grid={grid} />
        {floor.entries.map((square, place) => (
          <g key={square} class="entry" transform={translate(grid.centre(square))}>
            <path d="M-13-21H13L21-13V13L13 21H-13L-21 13V-13Z" />
            <text y="-3">ENTRY</text>
            <text y="13" class="number">
              {place + 1}
            </text>
          </g>
        ))}
        <path d={walls} class="wall" />
      </g>
    );
  }, [grid]);
}

/** Pools of light from the ceiling, evenly spaced. */
function lights(room: Room): Box[] {
  const box = boxOf(room);
  const [across = 1, down = 1] = [room.width, room.height].map((size) => Math.ceil(size / SQUARES_TO_A_LIGHT));
  const [width, height] = [box.width / across, box.height / down];
  return Array.from({ length: across * down }, (_, place) => ({
    x: box.x + (place % across) * width,
    y: box.y + Math.floor(place / across) * height,
    width,
    height,
  }));
}

/** What is painted or laid on the floor itself. */
function Inlay({ room }: { room: Room }) {
  const { x, y, width, height } = boxOf(room);
  const inset = (by: number) => ({ x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by });
  if (room.decor === "lift") return <rect {...inset(12)} class="hazard" />;
  if (room.decor === "hallway") return <rect {...inset(SQUARE * 0.62)} rx="4" class="runner" />;
  if (Math.min(room.width, room.height) < 4) return null;
  if (["storage", "plant"].includes(room.decor)) return <rect {...inset(SQUARE + 8)} class="hazard" />;
  return (
    <g class="emblem" transform={translate({ x: x + width / 2, y: y + height / 2 })}>
      <circle r="86" />
      <circle r="74" />
      <path d="M0-56L48-28V28L0 56L-48 28V-28ZM0-56V0L48 28M0 0L-48 28" />
    </g>
  );
}

/** The room's name, along its length. */
function Stencil({ grid, room }: { grid: Grid; room: Room }) {
  const { x, y, width, height } = boxOf(room);
  if (room.decor === "lift") return null;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const isUpright = height > width;
  const taken = [...grid.floor.terminals, ...grid.floor.objectives]
    .map(({ square }) => grid.centre(square))
    .find((at) => Math.hypot(at.x - middle.x, at.y - middle.y) < SQUARE);
  const across = taken && (isUpright ? taken.x - middle.x : taken.y - middle.y);
  // Clear of a terminal in the middle, or of the joint between two rows of tiles.
  const shift =
    across === undefined ? (Math.min(room.width, room.height) % 2 ? 4 : 17) : across > 0 ? -10 : across + 42;
  const turn = isUpright ? -90 : 0;
  return (
    <text class="stencil" y={shift} transform={`${translate(middle)} rotate(${turn})`}>
      {room.name}
    </text>
  );
}

function Exits({ grid }: { grid: Grid }) {
  const { exits } = grid.floor;
  const groups = [...new Set(exits.map(grid.roomOf))].map((room) => exits.filter((each) => grid.roomOf(each) === room));
  const isJoined = (group: number[]) =>
    group.every((square) => SIDES.some((way) => group.includes(grid.beside(square, way))));
  return (
    <g class="exits">
      <path d={grid.fill(exits)} class="pad" />
      <path d={grid.outline(exits, 7)} class="rim" />
      {groups
        .flatMap((group) => (isJoined(group) ? [group] : group.map((square) => [square])))
        .map((group) => (
          <g key={group[0]} transform={translate(mean(group.map(grid.centre)))}>
            <use href="#hi-exit" x="-9" y="-18" width="20" height="20" />
            <text y="15">EXIT</text>
          </g>
        ))}
    </g>
  );
}
