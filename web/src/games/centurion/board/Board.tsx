/** The playing board: the layers in their order, and the pointer. */
import { useRef } from "preact/hooks";
import { Banner } from "../../../board/Banner";
import { Viewport } from "../../../board/Viewport";
import { latestPlaces } from "../../../match/latest";
import type { Session } from "../../../match/session";
import type { Cue } from "../schema";
import { counterOf, hexOf, type Place, tableOf } from "../types";
import type { Controls } from "../useControls";
import { AimMarks, AimShade } from "./Aim";
import { Aircraft } from "./Aircraft";
import { Missions } from "./Missions";
import { Wedges } from "./Wedges";
import { Works } from "./Works";
import "./support.css";
import { Brackets, FireLines, Happening, pointOf, RangeLine } from "./Fire";
import { at, centre, type Grid, hexagon, hexName } from "./grid";
import { Craters, Objective, Pieces } from "./Pieces";
import { calloutFor, HazardCallout, ReachShade, RouteLine, RouteMarks, Trail } from "./Routes";
import { SightLine, SightShade } from "./Sight";
import { Terrain } from "./Terrain";
import { hintedPlace } from "./useSteering";

interface Props {
  session: Session;
  grid: Grid;
  controls: Controls;
  cursor: number | undefined;
  isPhone: boolean;
}

export function Board({ session, grid, controls, cursor, isPhone }: Props) {
  const { view, scenery, cue, aids } = tableOf(session);
  const { moving, declaring, picking, aiming, sight, hover, selected, target, shot } = controls;
  const layer = useRef<SVGGElement>(null);

  const mover = counterOf(view, moving?.unit);
  const course = sight.isOn ? undefined : moving?.course;
  const trail = !sight.isOn && moving?.reach?.ends.find((end) => end.hex === hover?.hex && end.hex !== course?.hex);

  const placeOf = (event: MouseEvent): Place | undefined => {
    const matrix = layer.current?.getScreenCTM()?.inverse();
    const unit = (event.target as Element).closest<SVGElement>("[data-unit]")?.dataset.unit;
    const stack = (event.target as SVGElement).dataset.stack;
    const hex =
      (hexOf(view, unit) || undefined) ??
      (stack ? Number(stack) : undefined) ??
      grid.under(new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix));
    return hex ? { hex, unit } : undefined;
  };
  const point = (event: PointerEvent) => {
    const place = placeOf(event);
    if (place?.hex !== hover?.hex || place?.unit !== hover?.unit) controls.setHover(place);
  };
  const click = (event: MouseEvent) => {
    const { target: hit, pointerType } = event as PointerEvent;
    if ((hit as Element).closest(".hazard-card")) return;
    const facing = (hit as Element).closest<SVGElement>("[data-facing]")?.dataset.facing;
    const place = placeOf(event);
    if (facing) return controls.click({ hex: 0 }, Number(facing));
    if (!place) return;
    // A finger cannot hover, so with the eye fixed its first tap points.
    const onlyPoints = pointerType === "touch" && sight.isFixed && hover?.hex !== place.hex;
    if (pointerType === "touch") controls.setHover(place);
    if (!onlyPoints) controls.click(place);
  };

  const hinted = hintedPlace(view, controls);
  const safeEnds = moving?.reach?.ends.filter((end) => end.is_safe).map((end) => end.hex) ?? [];
  const action = cue
    ? [hexOf(view, cue.target), cue.unit?.hex, cue.hex, cue.origin, cue.hexes?.[0]]
    : [
        cursor ?? hinted?.hex ?? course?.hex,
        hexOf(view, selected),
        ...(course ? [] : safeEnds),
        hexOf(view, target),
        picking?.main?.hex,
        aids?.hex,
        aiming?.isFixed ? aiming.fall?.hex : undefined,
        ...latestPlaces(session, ({ unit }: Cue) => (unit?.hex ? [unit.hex] : [])),
      ];
  const callout = moving && course && !isPhone ? calloutFor(grid, moving, mover?.hex ?? 0) : undefined;
  const origin = course?.hex ? centre(course.hex) : pointOf(view, controls.yours ?? "");
  return (
    <>
      <Viewport
        width={grid.width}
        height={grid.height}
        margin={0}
        touchScale={0.8}
        deskScale={0.95}
        focus={[...action.flatMap((hex) => (hex ? centre(hex) : [])), ...(callout?.corners ?? [])]}
        label="The board"
      >
        {/* biome-ignore lint/a11y/noStaticElementInteractions: useSteering gives the keyboard the same clicks. */}
        <g
          ref={layer}
          class={trail || aiming || sight.isOn ? "clickable" : ""}
          onPointerMove={(event) => event.pointerType !== "touch" && point(event)}
          onPointerLeave={(event) => event.pointerType !== "touch" && controls.setHover(undefined)}
          onClick={click}
        >
          <Terrain grid={grid} map={scenery.map} buildings={view.buildings} ground={view.ground} />
          <Objective grid={grid} hexes={scenery.objectives} />
          <Craters view={view} />
          <Works grid={grid} view={view} />
          {aiming && !sight.isOn && <AimShade grid={grid} aiming={aiming} />}
          {sight.sight && <SightShade grid={grid} sight={sight.sight} />}
          {moving?.reach && !sight.isOn && <ReachShade grid={grid} reach={moving.reach} faint={!!course} />}
          {picking && (
            <path d={grid.outline(picking.hexes)} class="reach" data-reach={picking.hexes.map(hexName).join(" ")} />
          )}
          {!!picking?.main?.hex && <path d={hexagon(centre(picking.main.hex), 25)} class="cursor inert" />}
          {hover && (
            <path
              d={hexagon(centre(hover.hex), 26)}
              class={`inert ${cursor ? "cursor" : "hovered"}`}
              data-cursor={cursor}
            />
          )}
          {trail && <Trail hexes={[mover?.hex ?? 0, ...trail.path].filter(Boolean)} />}
          {course && <RouteLine course={course} from={mover?.hex ?? 0} />}
          {!sight.isOn && <FireLines view={view} drafted={declaring?.orders ?? []} selected={selected} />}
          {shot?.sum && target && !declaring && hexOf(view, target) > 0 && (
            <RangeLine
              taken={[...view.counters, ...(course?.legs ?? [])].map((each) => each.hex)}
              from={origin}
              to={pointOf(view, target)}
              text={`Range ${shot.range}`}
            />
          )}
          <Pieces
            view={view}
            scenery={scenery}
            selected={selected}
            hovered={hover?.hex}
            ready={declaring?.targets ?? moving?.actors ?? picking?.units ?? aiming?.units}
          />
          <Aircraft view={view} />
          <Missions view={view} />
          {aiming && !sight.isOn && <AimMarks aiming={aiming} />}
          {target && !cue && hexOf(view, target) > 0 && <Brackets view={view} target={target} />}
          {moving && course && mover && (
            <RouteMarks moving={moving} course={course} counter={mover} scenery={scenery} />
          )}
          {picking && (
            <g transform={at(hexOf(view, aids?.unit) ? pointOf(view, aids?.unit ?? "") : centre(aids?.hex ?? 0))}>
              {!!aids?.hex && <path d={hexagon({ x: 0, y: 0 }, 25)} class="cursor inert" />}
              <Wedges facings={picking.facings.flatMap((offer) => offer.facing ?? [])} verb="Face" />
            </g>
          )}
          {hinted && (
            <circle
              transform={at(hinted.unit ? pointOf(view, hinted.unit) : centre(hinted.hex))}
              r="30"
              class="hint inert"
              data-hint
            />
          )}
          {moving && callout && <HazardCallout moving={moving} spot={callout} />}
          {sight.sight && sight.eye && <SightLine sight={sight.sight} eye={sight.eye} to={hover?.hex} />}
          {cue && <Happening key={session.log.length} grid={grid} view={view} cue={cue} />}
        </g>
      </Viewport>
      {cue?.kind === "banner" && <Banner text={cue.note ?? ""} />}
    </>
  );
}
