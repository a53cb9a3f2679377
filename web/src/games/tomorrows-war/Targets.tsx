/** What can be aimed at, with the odds; the points at which a reaction may come; and where a lesson or a hint points. */
import { percent } from "../../frame/words";
import type { Session } from "../../match/session";
import { goalOf } from "./lesson";
import { extremesOf } from "./Models";
import { Note } from "./Overlays";
import { poseOf, standing } from "./Pieces";
import { at, bearing, boundsOf, distance, INCH, line, towards } from "./plane";
import type { Offer, Piece, Scenery } from "./schema";
import { handleOf, inches, onBoard, pieceOf, type Spot, tableOf } from "./types";
import type { Order } from "./useOrder";

const CORNER = 13;
const SHORTEST_LABELLED = 200;

interface Props {
  session: Session;
  order: Order;
}

function boxOf(scenery: Scenery, piece: Piece, margin: number) {
  const { left, top, right, bottom } = boundsOf(extremesOf({ scenery, piece, pose: poseOf(piece) }));
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Whether a line of fire has room on the screen for its odds. */
export const isLong = ({ origin, aim }: Offer, zoom: number) =>
  !!origin && !!aim && distance(onBoard(origin), onBoard(aim)) * zoom > SHORTEST_LABELLED;

/** On the line of fire, just clear of the target. */
export function oddsPlace({ origin, aim }: Offer, zoom: number) {
  const [from, to] = [onBoard(aim as Spot), onBoard(origin as Spot)];
  return towards(from, bearing(from, to), SHORTEST_LABELLED / 2 / zoom);
}

export function Targets({ session, order, zoom }: Props & { zoom: number }) {
  const { view, scenery } = tableOf(session);
  const { chosen, moments } = order;
  const isOnPath = new Set(moments.map(({ aim }) => aim?.join())).size > 1;
  return (
    <>
      {standing(view).map((piece) => {
        const offer = chosen?.target === piece.id ? chosen : order.bestAt(piece.id);
        if (!offer || offer.refusal) return null;
        const { left, top, right, bottom } = boxOf(scenery, piece, 3);
        const c = CORNER;
        const d = `M${left} ${top + c}v${-c}h${c}M${right - c} ${top}h${c}v${c}M${right} ${bottom - c}v${c}h${-c}M${left + c} ${bottom}h${-c}v${-c}`;
        return (
          <g key={piece.id} class="inert" data-target={piece.id}>
            <path d={d} class="cased casing" />
            <path d={d} class="cased" />
          </g>
        );
      })}
      {chosen?.origin && chosen.aim && chosen.chance !== null && isLong(chosen, zoom) && (
        <Note
          point={oddsPlace(chosen, zoom)}
          lead={`${percent(chosen.chance)} ${chosen.previews[0]?.caption}`}
          text={`range ${inches(chosen.range ?? 0)}`}
        />
      )}
      {isOnPath &&
        moments.map(
          (offer, place) =>
            offer.aim && (
              // biome-ignore lint/a11y/noStaticElementInteractions: the panel has the same choices
              <g
                key={offer.moment}
                transform={at(onBoard(offer.aim))}
                class={`point clickable${offer === chosen ? " chosen" : ""}`}
                onClick={() => order.pick(offer)}
              >
                <g class="upright">
                  <title>{offer.moment}</title>
                  <circle r="11" />
                  <text y="4.500">{place + 1}</text>
                </g>
              </g>
            ),
        )}
    </>
  );
}

const Ring = ({ spot }: { spot: Spot }) => (
  <g class="inert" transform={at(onBoard(spot))}>
    <circle r={INCH} class="hint-ground" />
    <circle r={INCH} class="hint" data-goal />
  </g>
);

export function Hints({ session, order }: Props) {
  const { view, scenery } = tableOf(session);
  const { lesson, chosen } = order;
  const pupil = pieceOf(view, lesson.unit);
  const handle = handleOf(pupil);
  const around = (piece: Piece | undefined) => {
    if (!piece?.spots.length) return null;
    const { left, top, right, bottom } = boxOf(scenery, piece, 8);
    return (
      <rect
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        rx="14"
        class="hint inert"
        data-hint={piece.id}
      />
    );
  };
  const advised = goalOf(session.notice?.choices ?? []);
  if (advised) return <Ring spot={advised} />;
  if (lesson.goal && handle && (order.piece !== pupil || order.route?.waypoints.at(-1) !== lesson.goal)) {
    const [from, to] = [onBoard(handle), onBoard(lesson.goal)];
    const tip = towards(from, bearing(from, to), distance(from, to) - INCH - 6);
    const barb = (turn: number) => towards(tip, bearing(to, from) + turn, 14);
    return (
      <g class="inert">
        {around(pupil)}
        <path
          d={line([towards(from, bearing(from, to), 1.5 * INCH), tip]) + line([barb(30), tip, barb(-30)])}
          class="hint-arrow"
        />
        <Ring spot={lesson.goal} />
      </g>
    );
  }
  if (pupil && order.piece !== pupil) return around(pupil);
  const wanted = order.offers.find(lesson.isWanted);
  return wanted && wanted.target !== chosen?.target ? around(pieceOf(view, wanted.target)) : null;
}
