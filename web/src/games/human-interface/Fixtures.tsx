/** What stands on the floor plan and changes in play: doors, terminals, objectives, mines, loot and room labels. */
import { useMemo } from "preact/hooks";
import { letterOf } from "../../frame/Icon";
import { labelSquares } from "./furnishing";
import { boxOf, type Grid, SQUARE, translate } from "./grid";
import type { Console, DoorArt, View } from "./schema";

interface Props {
  grid: Grid;
  view: View;
  sides: Record<string, string>;
}

const JAMB = 6;
const LABEL_WIDTH = 42;

export function Zones({ grid, view, lit }: Omit<Props, "sides"> & { lit?: string }) {
  const outlines = useMemo(
    () =>
      grid.floor.terminals
        .filter((terminal) => terminal.zone.length)
        .map((terminal, place) => {
          const squares = terminal.zone.flatMap(grid.squaresOf);
          return { terminal, edge: grid.outline(squares, 8 + place * 4), floor: grid.fill(squares) };
        }),
    [grid],
  );
  return (
    <g class="inert">
      {outlines.map(({ terminal, edge, floor }) => (
        <g key={terminal.id} class={`zone ${terminal.colour}${view.terminals[terminal.id]?.holder ? " held" : ""}`}>
          {lit === terminal.id && <path d={floor} class="wash" />}
          <path d={edge} class="edge" />
        </g>
      ))}
    </g>
  );
}

interface DoorProps {
  grid: Grid;
  door: DoorArt;
  state: string;
  isOffered?: boolean;
}

export function Door({ grid, door, state, isOffered }: DoorProps) {
  const span = grid.span(door.edges);
  const half = span.length / 2 - JAMB;
  const isShut = state === "closed" || state === "locked";
  return (
    <g class={`door ${door.colour} ${isShut ? "shut" : "open"}`} transform={translate(span)}>
      <g transform={span.isUpright ? "rotate(90)" : undefined}>
        <rect x={-half} y="-4" width={2 * half} height="8" class="sill" />
        {state !== "smashed" &&
          [1, -1].map((way) => (
            <g key={way} transform={`scale(${way} 1)`}>
              <rect x="0" y="-6" width={half} height="12" class="leaf" style={{ transformOrigin: `${half}px 0` }} />
            </g>
          ))}
        <path d={`M${-half} 0h${-JAMB}M${half} 0h${JAMB}`} class="jamb" />
      </g>
      {state !== "smashed" && (
        <Plate mark={door.mark} isLocked={state.includes("locked")} isUpright={span.isUpright} isOffered={isOffered} />
      )}
    </g>
  );
}

/** A door's letter, number and lock, in a row along the door so that they cover no counter beside it. */
function Plate({
  mark,
  isLocked,
  isUpright,
  isOffered,
}: {
  mark: string;
  isLocked: boolean;
  isUpright: boolean;
  isOffered?: boolean;
}) {
  const lines = isUpright ? mark.split("·") : [mark];
  const [width, height] = isUpright ? [16, 17 + lines.length * 12] : [19 + mark.replace("·", "").length * 6.5, 16];
  const box = (margin: number) => ({
    x: -width / 2 - margin,
    y: -height / 2 - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  });
  return (
    <g class={`plate${isLocked ? " locked" : ""}`}>
      {isOffered && <rect {...box(2.5)} rx="7" class="halo" />}
      <rect {...box(0)} rx="4" />
      {lines.map((line, place) => (
        <text key={line} x={isUpright ? 0 : -6} y={-height / 2 + 12.5 + place * 12}>
          {line}
        </text>
      ))}
      <use
        href={isLocked ? "#hi-locked" : "#hi-unlocked"}
        x={width / 2 - 14}
        y={height / 2 - 14.5}
        width="12"
        height="12"
      />
    </g>
  );
}

export function TerminalArt({ terminal }: { terminal: Console }) {
  return (
    <g class={`terminal ${terminal.colour}`}>
      <circle r="25" class="glow" />
      <rect x="-17" y="-14" width="34" height="28" rx="3" class="case" />
      <rect x="-13" y="-10.5" width="26" height="15" rx="1.5" class="screen" />
      <text y="1.5">{terminal.mark}</text>
      <path d="M-12 9h24" class="keys" />
    </g>
  );
}

export function ObjectiveArt({ isSecured }: { isSecured?: boolean }) {
  return (
    <g class={`objective${isSecured ? " secured" : ""}`}>
      <path d="M0-21L19 0L0 21L-19 0Z" />
      <use href={isSecured ? "#icon-check" : "#marker-claimed"} x="-8" y="-9" width="18" height="18" />
    </g>
  );
}

export function Fixtures({ grid, view, sides }: Props) {
  const at = (square: number) => translate(grid.centre(square));
  return (
    <g class="inert">
      {grid.floor.terminals.map((terminal) => {
        const { holder, used } = view.terminals[terminal.id] ?? {};
        return (
          <g key={terminal.id} transform={at(terminal.square)}>
            <TerminalArt terminal={terminal} />
            {(holder || used) && (
              <g class={`holder side-${letterOf(sides, holder ?? used)}`}>
                <rect x="-22" y="14" width="44" height="13" rx="3" />
                <use href={`#side-${letterOf(sides, holder ?? used)}`} x="-18" y="16.5" width="8" height="8" />
                <text x="5" y="24.5">
                  {holder ? "Held" : "Used"}
                </text>
              </g>
            )}
          </g>
        );
      })}
      {grid.floor.objectives.map(({ id, square }) => (
        <g key={id} transform={at(square)}>
          <ObjectiveArt isSecured={!!view.secured[id]} />
        </g>
      ))}
      {view.mines.map(({ square, side, armed }) => (
        <g key={square} class={`mine side-${letterOf(sides, side)}${armed ? "" : " idle"}`} transform={at(square)}>
          <circle r="14" />
          <use href="#hi-mine" x="-11" y="-11" width="22" height="22" />
        </g>
      ))}
      {view.piles.map(({ square, letter }) => (
        <g key={letter} class="pile" transform={at(square)}>
          <use href="#marker-stash" x="-24" y="2" width="24" height="24" />
          <text x="6" y="22">
            {letter}
          </text>
        </g>
      ))}
    </g>
  );
}

/** A room that is in alarm glows red, the more so the louder it is. */
export function AlarmGlow({ grid, view }: Omit<Props, "sides">) {
  const most = Math.max(...view.alarms);
  return (
    <g class="inert">
      {grid.floor.rooms.map(
        (room, number) =>
          !!view.alarms[number] && (
            <rect key={number} {...boxOf(room)} class={`alarm-glow${view.alarms[number] === most ? " loudest" : ""}`} />
          ),
      )}
    </g>
  );
}

/** Each room's TAC and alarms, in a corner that no counter stands on. */
export function RoomLabels({ grid, view }: Omit<Props, "sides">) {
  const squares = useMemo(() => grid.floor.rooms.map((_, room) => labelSquares(grid, room)), [grid]);
  return (
    <g class="inert">
      {grid.floor.rooms.map((room, number) => {
        const places = squares[number] ?? [];
        const square = places.find((each) => view.figures.every((figure) => figure.square !== each)) ?? places[0] ?? 0;
        const { x, y } = grid.corner(square);
        const alarms = view.alarms[number] ?? 0;
        const isEast = grid.column(square) === room.x + room.width - 1;
        const isSouth = grid.row(square) === room.y + room.height - 1;
        const corner = { x: isEast ? x + SQUARE - LABEL_WIDTH - 1 : x + 1, y: isSouth ? y + SQUARE - 16 : y - 1 };
        return (
          <g key={number} class="room-label" transform={translate(corner)} data-room={room.name}>
            <rect width={LABEL_WIDTH} height="17" rx="3" />
            <text x="5" y="13">
              TAC {room.tac}
            </text>
            {alarms > 0 && (
              <g class="alarms" transform={`translate(0 ${isSouth ? -18 : 18})`}>
                <rect width={LABEL_WIDTH} height="17" rx="3" />
                <use href="#hi-alarm" x="7" y="2" width="13" height="13" />
                <text x="24" y="13">
                  {alarms}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
