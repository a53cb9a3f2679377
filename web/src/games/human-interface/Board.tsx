/** The floor plan with everything on it, and the pointer's way to each thing. */
import { Coordinates } from "../../board/Coordinates";
import { Viewport } from "../../board/Viewport";
import { letterOf } from "../../frame/Icon";
import { upTo } from "../../frame/words";
import { latestPlaces } from "../../match/latest";
import type { Session } from "../../match/session";
import { FigureArt } from "./FigureArt";
import { AlarmGlow, Door, Fixtures, RoomLabels, Zones } from "./Fixtures";
import { FloorPlan } from "./FloorPlan";
import { Forays } from "./Forecast";
import { type Grid, NOWHERE, SQUARE, translate } from "./grid";
import { Happening } from "./Happening";
import { Cursor, Intent, Marks, Reach } from "./Overlays";
import { placeOf, thingsAt } from "./places";
import { type Sight, SightLine, SightShade } from "./Sight";
import type { Cue, Foray } from "./schema";
import { figureOf, idOf, type Thing, tableOf, thing } from "./types";
import type { Chooser } from "./useChooser";

interface Props {
  session: Session;
  grid: Grid;
  chooser: Chooser;
  forays: Foray[] | undefined;
  sight: Sight;
  cursor: Thing[] | undefined;
  onClick(things: Thing[], isMouse: boolean): void;
}

const DOOR_REACH = 11;

export function Board({ session, grid, chooser, forays, sight, cursor, onClick }: Props) {
  const { view, scenery, sides, aids, cue } = tableOf(session);
  const pointer = (things: Thing[]) => ({
    class: `spot${sight.isOn || chooser.offersOn(things).length ? " clickable" : ""}`,
    "data-thing": things[0],
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && chooser.setHover(things),
    onClick: (event: MouseEvent) => onClick(things, (event as PointerEvent).pointerType === "mouse"),
  });
  const ringOf = (id: string) => {
    if (id === (aids?.model ?? (cue && view.active))) return "selected";
    const isReady = chooser.offersOn([thing("model", id)]).some((offer) => offer.kind === "pick" && !offer.listed);
    return isReady && !aids?.model ? "ready" : undefined;
  };
  const lit = [...(chooser.hover ?? []), ...(chooser.chosen?.on ?? [])]
    .map((each) => idOf("terminal", each))
    .find(Boolean);
  const models = cue ? [cue.model?.id, cue.target] : [aids?.model, aids?.target];
  const watched = [
    cursor?.[0],
    chooser.hint,
    ...models.map((id) => id && thing("model", id)),
    ...(cue ? [thing("square", cue.square ?? NOWHERE)] : (chooser.chosen?.on ?? [])),
    ...latestPlaces(session, ({ model }: Cue) => (model ? [thing("model", model.id)] : [])),
  ];
  const focus = watched.flatMap((each) => (each && placeOf(grid, view, each)) || []);
  const pointed = cursor?.[0] && placeOf(grid, view, cursor[0]);
  const team = view.figures.filter(
    (figure) => figure.team === view.side && figure.square !== NOWHERE && !figure.activated,
  );
  // The fallen lie under whoever stands on their square, and the one who acts passes over all.
  const layer = (id: string) => (figureOf(view, id)?.status === "unconscious" ? 0 : 1);
  const figures = view.figures.filter((figure) => figure.square !== NOWHERE).sort((a, b) => layer(a.id) - layer(b.id));
  return (
    <Viewport
      width={grid.width}
      height={grid.height + 16}
      margin={36}
      touchScale={0.78}
      focus={focus.length || session.isBusy ? focus : team.map((figure) => grid.centre(figure.square))}
      label="The board"
    >
      <g onPointerLeave={() => chooser.setHover(undefined)}>
        <Coordinates
          columns={upTo(grid.floor.columns).map((column) => grid.letter(column - 1))}
          rows={grid.floor.rows}
          size={SQUARE}
          gap={17}
        />
        <FloorPlan grid={grid} />
        <AlarmGlow grid={grid} view={view} />
        <Zones grid={grid} view={view} lit={lit} />
        {sight.isOn ? <SightShade grid={grid} sight={sight} /> : <Reach grid={grid} chooser={chooser} />}
        <Fixtures grid={grid} view={view} sides={sides} />
        {forays && <Forays grid={grid} session={session} forays={forays} />}
        <g class="inert">
          {figures.map((figure) => (
            <g
              key={figure.id}
              class={`piece${cue || figure.team !== view.side ? " acting" : ""}`}
              data-model={figure.id}
              style={{ transform: pixels(grid, figure.square) }}
            >
              <FigureArt
                figure={figure}
                symbol={scenery.sheets[figure.profile]?.symbol}
                letter={letterOf(sides, figure.team)}
                ring={ringOf(figure.id)}
              />
            </g>
          ))}
          <RoomLabels grid={grid} view={view} />
          {grid.floor.doors.map((door) => (
            <Door
              key={door.id}
              grid={grid}
              door={door}
              state={view.doors[door.id] ?? "closed"}
              isOffered={chooser.offersOn([thing("door", door.id)]).length > 0}
            />
          ))}
        </g>
        {!sight.isOn && <Marks session={session} grid={grid} chooser={chooser} />}
        {pointed && <Cursor at={pointed} />}
        {sight.isOn ? (
          <SightLine grid={grid} sight={sight} />
        ) : (
          <Intent session={session} grid={grid} chooser={chooser} />
        )}
        <Happening session={session} grid={grid} />
        {grid.squares.map((square) => (
          <rect
            key={square}
            {...grid.corner(square)}
            width={SQUARE}
            height={SQUARE}
            {...pointer(thingsAt(grid, view, square))}
          />
        ))}
        {!sight.isOn &&
          grid.floor.doors.map((door) => {
            const span = grid.span(door.edges);
            return (
              <rect
                key={door.id}
                {...{ x: -span.length / 2, y: -DOOR_REACH, width: span.length, height: 2 * DOOR_REACH }}
                transform={`${translate(span)} rotate(${span.isUpright ? 90 : 0})`}
                {...pointer([thing("door", door.id)])}
              />
            );
          })}
      </g>
    </Viewport>
  );
}

function pixels(grid: Grid, square: number) {
  const { x, y } = grid.centre(square);
  return `translate(${x}px, ${y}px)`;
}
