/** The table, layer by layer, and what pressing on it does. */
import { useMemo, useRef, useState } from "preact/hooks";
import { CasedLine } from "../../board/CasedLine";
import { type Point, Viewport } from "../../board/Viewport";
import { latestPlaces } from "../../match/latest";
import type { Session } from "../../match/session";
import { Declared, Effects, useMotion } from "./Action";
import { type Caption, ofArcs, ofGuides, ofHeights } from "./captions";
import { Labels } from "./Labels";
import { goalOf } from "./lesson";
import { Footprint } from "./Models";
import { Arcs, Faces, Regions, SightShade, ToolMarks } from "./Overlays";
import { Markers, Pieces, poseOf, standing } from "./Pieces";
import { distance, INCH, ring, shifted } from "./plane";
import { draggable, pointOf } from "./pointer";
import { Ghost, Handles, Path } from "./Route";
import { Rules } from "./Rules";
import type { Cue, Piece } from "./schema";
import { Hints, Targets } from "./Targets";
import { Terrain } from "./Terrain";
import { handleOf, onBoard, onTable, pieceOf, type Spot, tableOf, vehicleOf } from "./types";
import type { Order } from "./useOrder";
import type { Pin, Tools } from "./useTools";

const MARGIN = 28;
/** Labels are laid out afresh at steps of this much in the zoom. */
const ZOOM_STEP = 1.1;

interface Props {
  session: Session;
  order: Order;
  tools: Tools;
  /** The unit that the player is looking at. */
  inspected: Piece | undefined;
  onInspect(unit: string | undefined): void;
}

export function Board({ session, order, tools, inspected, onInspect }: Props) {
  const { view, scenery, aids, cue } = tableOf(session);
  const { x: width, y: height } = onBoard(scenery.size);
  const { piece, course, chosen } = order;
  const [zoom, setZoom] = useState(1);
  // A drag outlives the drawing that it began in.
  const latest = useRef(order);
  latest.current = order;
  const spotOf = ({ x, y }: Point) =>
    onTable({ x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), height) });
  const pinAt = (point: Point): Pin => {
    const near = standing(view).find((each) =>
      each.spots.some((spot) => distance(onBoard(spot), point) < INCH / (each.figures.length ? 2 : 1)),
    );
    return { spot: spotOf(point), unit: near?.id };
  };

  const onGround = (event: MouseEvent) => {
    onInspect(undefined);
    if (piece && (order.reach.length || aids?.zone.length)) order.goTo(spotOf(pointOf(event)), event.shiftKey);
  };
  const pressable = (each: Piece) => {
    if (aids?.actors.includes(each.id)) {
      const handle = onBoard(handleOf(each) as Spot);
      return draggable({
        press: () => each.id !== piece?.id && order.select(each.id),
        click: () => onInspect(undefined),
        move: (point, from) => {
          // Until it has left the unit, the drag keeps the grip's distance from the handle.
          const share = Math.max(0, 1 - distance(point, from) / (2 * INCH));
          latest.current.reroute({
            waypoints: [spotOf(shifted(point, (handle.x - from.x) * share, (handle.y - from.y) * share))],
          });
        },
        dragging: order.setDragging,
      });
    }
    const onClick = () => {
      const offer = order.bestAt(each.id);
      onInspect(each.id);
      if (offer) order.pick(offer);
      else if (each.side === view.side && aids) void session.explain({ ask: "offers", unit: each.id });
    };
    return { onClick };
  };

  const aimedAt = pieceOf(view, chosen?.target);
  const [armoured] = [inspected ?? aimedAt, piece].flatMap((each) => {
    const vehicle = each?.status === "on-table" && vehicleOf(scenery, each);
    return vehicle ? [{ vehicle, pose: poseOf(each === piece && course ? course : each) }] : [];
  });
  const heights = useMemo(() => ofHeights(scenery), [scenery]);
  const aidCaptions = [
    ...ofGuides(scenery, order.reach, ""),
    ...(armoured ? ofArcs(armoured.vehicle, armoured.pose) : []),
    ...ofGuides(scenery, order.guides, "of-range"),
  ];
  const captions = [
    ...(tools.tool ? [] : aidCaptions),
    ...heights.filter(({ isGround }) => isGround || tools.tool === "sight"),
  ];
  const isSkimming = piece && (order.noe || vehicleOf(scenery, piece)?.moves === "noe");
  const halo = (each: Piece, margin: number) => (
    <g key={each.id} class="inert" data-ready={each.id}>
      <Footprint scenery={scenery} piece={each} pose={poseOf(each)} margin={margin} name="halo casing" />
      <Footprint scenery={scenery} piece={each} pose={poseOf(each)} margin={margin} name="halo" />
    </g>
  );

  return (
    <Viewport
      width={width}
      height={height}
      margin={MARGIN}
      touchScale={0.62}
      focus={focusOf(session, order, tools)}
      label="The board"
      onZoom={(scale) => setZoom(ZOOM_STEP ** Math.round(Math.log(scale) / Math.log(ZOOM_STEP)))}
    >
      <g class="tabletop">
        <Rules width={width} height={height} />
        <Terrain scenery={scenery} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys do the same */}
        <rect width={width} height={height} class="catch" onClick={onGround} />
        <Markers scenery={scenery} view={view} />
        {!!aids?.zone.length && <path d={ring(aids.zone.map(onBoard))} class="reach inert" />}
        <svg width={width} height={height} aria-hidden="true">
          {!tools.tool && <Regions guides={order.reach} name="reach" />}
          {!tools.tool && <Regions guides={order.guides} name="range" />}
          <SightShade scenery={scenery} tools={tools} />
          {!tools.tool && armoured && <Arcs pose={armoured.pose} />}
        </svg>
        {(isSkimming || (tools.tool === "sight" && tools.eye === "noe")) && <Faces scenery={scenery} />}

        {!cue && <Declared scenery={scenery} view={view} />}
        {course && <Path course={course} />}
        {!order.isDragging && chosen?.origin && chosen.aim && (
          <CasedLine points={[chosen.origin, chosen.aim].map(onBoard)} tone="paper" />
        )}
        {standing(view).map((each) =>
          each === piece ? !course && halo(each, 4) : aids?.actors.includes(each.id) && halo(each, 1.5),
        )}
        <Moving session={session} order={order} zoom={zoom} captions={captions} />
        {piece && course && <Ghost scenery={scenery} piece={piece} course={course} />}
        {standing(view).map((each) => (
          <g
            key={each.id}
            data-unit={each.id}
            class={aids?.actors.includes(each.id) ? "grab" : "clickable"}
            onPointerEnter={(event) => event.pointerType === "mouse" && !event.buttons && onInspect(each.id)}
            onPointerLeave={(event) => event.pointerType === "mouse" && onInspect(undefined)}
            {...pressable(each)}
          >
            <Footprint scenery={scenery} piece={each} pose={poseOf(each)} margin={9} name="catch" />
          </g>
        ))}
        {!tools.tool && !order.isDragging && <Targets session={session} order={order} zoom={zoom} />}
        {piece && course && <Handles scenery={scenery} piece={piece} course={course} order={order} spotOf={spotOf} />}
        <Hints session={session} order={order} />
        <Effects session={session} />
        {tools.tool && (
          // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys and Space do the same
          <rect
            width={width}
            height={height}
            class="catch measuring"
            onPointerMove={(event) => !event.buttons && tools.point(pinAt(pointOf(event)))}
            onClick={(event) => tools.tool === "sight" && tools.click(pinAt(pointOf(event)))}
            {...(tools.tool === "ruler" &&
              draggable({
                move: (point, from) => tools.measure(pinAt(from), pinAt(point)),
                click: (point) => tools.click(pinAt(point)),
              }))}
          />
        )}
        <ToolMarks tools={tools} />
      </g>
    </Viewport>
  );
}

/** Apart from the board, so that only the units are drawn again while one moves. */
function Moving({ session, ...labelling }: { session: Session; order: Order; zoom: number; captions: Caption[] }) {
  const { view, scenery } = tableOf(session);
  const pose = useMotion(session);
  return (
    <>
      <Pieces scenery={scenery} view={view} pose={pose} />
      <Labels scenery={scenery} view={view} pose={pose} {...labelling} />
    </>
  );
}

/** What must stay in view. The board holds still under a drag. */
function focusOf(session: Session, order: Order, tools: Tools): Point[] {
  const { view, aids, cue } = tableOf(session);
  if (order.isDragging || tools.tool) return [];
  const placeOf = (id: string | undefined) => handleOf(pieceOf(view, id));
  const { lesson, chosen, course } = order;
  const spots = cue
    ? [cue.target, handleOf(cue.piece ?? undefined), cue.origin]
    : order.piece
      ? [
          chosen?.aim,
          course?.path.at(-1) ?? handleOf(order.piece),
          lesson.goal,
          placeOf(order.offers.find(lesson.isWanted)?.target),
        ]
      : lesson.unit
        ? [placeOf(lesson.unit), lesson.goal]
        : [...(aids?.actors ?? []), view.activity?.unit].map(placeOf);
  const advised = goalOf(session.notice?.choices ?? []);
  if (advised) return [onBoard(advised)];
  const latest = latestPlaces(session, ({ piece }: Cue) => (piece ? [handleOf(piece)] : []));
  return [...spots, ...latest].flatMap((spot) => (spot ? [onBoard(spot)] : []));
}
