import { useRef } from "preact/hooks";
import { Callout } from "../../board/Callout";
import { Coordinates } from "../../board/Coordinates";
import { Viewport } from "../../board/Viewport";
import { latestPlaces } from "../../match/latest";
import type { Session } from "../../match/session";
import { mainAnswer } from "./Answers";
import { type Grid, SQUARE } from "./grid";
import { Aim, Brackets, Facings, FrontArc, Odds, Reach, RouteLine } from "./Overlays";
import { Flags, Markers, Pieces } from "./Pieces";
import { SightLine, SightShade, useSight } from "./Sight";
import { attackInHand } from "./Stage";
import type { Counter, Cue } from "./schema";
import { Terrain } from "./Terrain";
import { counterOf, NOWHERE, tableOf } from "./types";
import type { DraftAnswer, Gesture, Place } from "./useDraftAnswer";
import type { SetUp } from "./useSetUp";

interface Props {
  session: Session;
  grid: Grid;
  draft: DraftAnswer;
  setUp: SetUp | undefined;
  /** The sight tool's square, while the tool is on. */
  eye: number | undefined;
  cursor: number | undefined;
  onClick(place: Place, gesture: Gesture): void;
}

const MARGIN = 26;
const TOUCH_SCALE = 44 / SQUARE;

export function Board({ session, grid, draft, setUp, eye, cursor, onClick }: Props) {
  const { aids, scenery, cue, ...table } = tableOf(session);
  const view = setUp?.view ?? table.view;
  const sight = useSight(session, eye);
  const pointer = useRef("mouse");
  const isLooking = eye !== undefined;
  const shown = isLooking ? undefined : draft.shown;
  const preview = shown?.preview ?? (isLooking ? undefined : (mainAnswer(session, draft)?.preview ?? aids?.preview));
  const selected = setUp ? setUp.unit : shown?.unit || draft.unit;
  const squareOf = (id: string | undefined) => counterOf(view, id)?.square ?? NOWHERE;
  const arc = counterOf(view, draft.hover?.unit ?? selected);
  const attack = attackInHand(session)[0]?.cue;
  const struck = attack?.kind === "aim" && !preview ? attack.square : undefined;

  const placeOf = ({ target }: Event): (Place & { facing?: string }) | undefined => {
    const hit = (target as Element).closest<SVGElement>("[data-unit], [data-square]")?.dataset;
    return hit && { square: hit.unit ? squareOf(hit.unit) : Number(hit.square), unit: hit.unit, facing: hit.facing };
  };
  const ringOf = (counter: Counter) => {
    if (counter.id === selected || shown?.joiners.includes(counter.id)) return "selected";
    return !setUp && !selected && draft.actors.includes(counter.id) ? "ready" : undefined;
  };
  const hinted = draft.hinted?.square;
  const action = [
    cue?.unit?.square,
    cue?.square,
    cursor,
    squareOf(aids?.target),
    squareOf(selected),
    hinted,
    ...latestPlaces(session, ({ unit }: Cue) => (unit ? [unit.square] : [])),
    ...(setUp?.squares.length ? [setUp.squares[setUp.squares.length >> 1]] : []),
  ];
  const idle = [
    ...draft.offers.map((offer) => offer.square),
    ...draft.actors.map(squareOf),
    ...view.counters.map((each) => (each.side === view.side ? each.square : NOWHERE)),
  ];
  const onMap = (squares: (number | undefined)[]) =>
    squares.filter((n): n is number => n !== undefined && n !== NOWHERE);
  const focus = onMap(action).length ? onMap(action) : onMap(session.decision ? idle : []).slice(0, 1);

  return (
    <Viewport
      width={grid.width}
      height={grid.height}
      margin={MARGIN}
      touchScale={TOUCH_SCALE}
      focus={focus.map(grid.centre)}
      label="The board"
    >
      <defs>
        <pattern id="exposed" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="3" height="9" fill="var(--danger)" opacity=".55" />
        </pattern>
      </defs>
      <Coordinates
        columns={grid.map.columns}
        rows={grid.rows}
        size={SQUARE}
        gap={8}
        fontSize={grid.columns > 16 ? 17 : 12}
      />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard works the board through the cursor */}
      <g
        class={draft.offersAt(draft.hover).length || draft.actors.includes(draft.hover?.unit ?? "") ? "clickable" : ""}
        onPointerDown={(event) => {
          pointer.current = event.pointerType;
        }}
        onPointerOver={(event) => event.pointerType === "mouse" && draft.setHover(placeOf(event))}
        onPointerLeave={(event) => event.pointerType === "mouse" && draft.setHover(undefined)}
        onClick={(event) => {
          const place = placeOf(event);
          if (place)
            onClick(place, { isMouse: pointer.current === "mouse", goesOn: event.shiftKey, facing: place.facing });
        }}
      >
        <Terrain grid={grid} />
        {grid.squares.map((square) => (
          <rect
            key={square}
            data-square={square}
            data-name={grid.name(square)}
            {...grid.corner(square)}
            width={SQUARE}
            height={SQUARE}
            fill="transparent"
          />
        ))}
        <Markers view={view} grid={grid} />
        {sight && <SightShade grid={grid} sight={sight} />}
        {!isLooking && shown?.kind !== "shot" && (
          <Reach view={view} grid={grid} offers={draft.offers} squares={setUp?.squares ?? []} />
        )}
        {!setUp && <path d={grid.area(aids?.squares ?? [], 1)} class="assault inert" />}
        {arc && <FrontArc grid={grid} counter={arc} />}
        {preview && (
          <Aim
            grid={grid}
            from={[preview.origin, ...(shown?.joiners ?? []).map(squareOf)]}
            to={preview.square}
            tone="accent"
          />
        )}
        {struck !== undefined && <Aim grid={grid} from={[attack?.origin ?? NOWHERE]} to={struck} tone="danger" />}
        <Pieces view={view} grid={grid} scenery={scenery} ringOf={ringOf} />
        <Flags view={view} grid={grid} />
        {!isLooking && (
          <Brackets
            view={view}
            grid={grid}
            units={[...draft.offers.map((offer) => offer.target), aids?.target ?? ""]}
          />
        )}
        {shown?.kind === "route" && <RouteLine view={view} grid={grid} offer={shown} />}
        {shown?.facing && <Facings grid={grid} offers={draft.offersAt({ square: shown.square })} current={shown} />}
        {preview && <Odds view={view} grid={grid} preview={preview} />}
        {struck !== undefined && (
          <use href="#marker-target" class="threat inert" transform={grid.at(struck)} width={SQUARE} height={SQUARE} />
        )}
        {cue?.unit && cue.kind !== "aim" && (
          <Outcome key={session.log.length} grid={grid} cue={cue} last={attack?.square} />
        )}
        {sight && isLooking && <SightLine grid={grid} sight={sight} origin={eye} to={draft.hover?.square} />}
        {onMap([hinted]).map((square) => (
          <path key={square} d={grid.area([square], -2)} class="hint inert" data-hint={square} />
        ))}
        {cursor !== undefined && <path d={grid.area([cursor], 1)} class="cursor inert" data-cursor />}
      </g>
    </Viewport>
  );
}

/** A word over the unit that something has just happened to. One that has left the map is told where it was hit. */
function Outcome({ grid, cue, last }: { grid: Grid; cue: Cue; last: number | undefined }) {
  const square = cue.unit?.square === NOWHERE ? (cue.kind === "harm" ? last : undefined) : cue.unit?.square;
  if (!cue.note || square === undefined) return null;
  const { x, y } = grid.centre(square);
  return (
    <g class={`inert ${cue.kind}`}>
      {cue.kind === "harm" && <circle cx={x} cy={y} r="38" class="impact" />}
      <Callout at={{ x, y: y + (y > 60 ? -48 : 48) }} text={cue.note} />
    </g>
  );
}
