/** Every unit on the table, with its name and states; and objectives, civilians and last-known markers. */
import { Icon } from "../../frame/Icon";
import { extremesOf, FigureArt, Models, type Pose } from "./Models";
import { at, boundsOf, centreOf, INCH, ring, shifted } from "./plane";
import type { Piece, Scenery, View } from "./schema";
import { statesOf } from "./states";
import { Tags } from "./Tags";
import { letterOf, onBoard, type Spot } from "./types";

const HOLDING_RANGE = 3 * INCH;
const HEIGHTS = { ground: 0, noe: 1, high: 2 };

interface Props {
  scenery: Scenery;
  view: View;
}

export const poseOf = ({ spots, facing }: { spots: Spot[]; facing: number }): Pose => ({
  points: spots.map(onBoard),
  facing,
});

/** Those that can be drawn, lowest first. */
export const standing = (view: View) =>
  view.pieces.filter((piece) => piece.spots.length).sort((a, b) => HEIGHTS[a.altitude] - HEIGHTS[b.altitude]);

type Posing = { pose?(piece: Piece): Pose };

export function Pieces({ scenery, view, pose = poseOf }: Props & Posing) {
  return (
    <g class="inert">
      {standing(view).map((piece) => (
        <g key={piece.id} class={piece.hidden ? "models hiding" : "models"}>
          <Models scenery={scenery} piece={piece} pose={pose(piece)} />
        </g>
      ))}
    </g>
  );
}

export function Labels({ scenery, view, pose = poseOf }: Props & Posing) {
  return (
    <>
      {standing(view).map((piece) => {
        if (piece.status === "wreck") return null;
        const { left, right, top, bottom } = boundsOf(extremesOf({ scenery, piece, pose: pose(piece) }));
        const x = Math.min(Math.max((left + right) / 2, 1.5 * INCH), onBoard(scenery.size).x - 1.5 * INCH);
        const name = { words: piece.name, tone: `side-${letterOf(scenery, piece.side)}` };
        const isAtTop = top < 2 * INCH;
        const point = { x, y: isAtTop ? bottom + 5 : top - 5 };
        return <Tags key={piece.id} point={point} above={!isAtTop} tags={[name, ...statesOf(scenery, view, piece)]} />;
      })}
    </>
  );
}

export function Markers({ scenery, view }: Props) {
  const { x: width, y: height } = onBoard(scenery.size);
  const edges = {
    north: `M0 0H${width}`,
    south: `M0 ${height}H${width}`,
    west: `M0 0V${height}`,
    east: `M${width} 0V${height}`,
  };
  return (
    <g class="inert">
      {scenery.sides.map(({ id, home, exit, evacuation }) => (
        <g key={id} class={`army side-${letterOf(scenery, id)}`}>
          <path d={edges[home]} class="home" />
          {exit && <path d={edges[exit]} class="exit" />}
          {evacuation && <path d={ring(evacuation.map(([x, y]) => ({ x: x * INCH, y: y * INCH })))} class="haven" />}
        </g>
      ))}
      {scenery.objectives.map((site) => (
        <g
          key={site.id}
          transform={at(onBoard(site.at))}
          class={`objective side-${view.held[site.id] && letterOf(scenery, view.held[site.id])}`}
        >
          <circle r={HOLDING_RANGE} class="casing" />
          <circle r={HOLDING_RANGE} />
          <circle r="12" class="disc" />
          <g transform="translate(-8 -8)">
            <Icon name="marker-flag" size={16} />
          </g>
        </g>
      ))}
      {scenery.civilians.map(({ id }) => {
        const spot = view.civilians[id]?.at;
        return (
          spot && (
            <g key={id} transform={at(onBoard(spot))} class="figure civilian">
              <circle r="11" class="base" />
              <use href="#tw-civilian" y="-2" />
            </g>
          )
        );
      })}
      {lastSeen(view).map(({ piece, spot }) => (
        <g key={piece.id} transform={at(onBoard(spot))} class={`last-seen side-${letterOf(scenery, piece.side)}`}>
          <circle r="17" />
          <text y="8">?</text>
        </g>
      ))}
    </g>
  );
}

const lastSeen = (view: View) =>
  view.pieces.flatMap((piece) =>
    piece.hidden && piece.last_seen && !piece.spots.length ? [{ piece, spot: piece.last_seen.at }] : [],
  );

export function MarkerLabels({ scenery, view }: Props) {
  const { x: width, y: height } = onBoard(scenery.size);
  const middles = {
    north: { x: width / 2, y: 4 },
    south: { x: width / 2, y: height - 30 },
    west: { x: 2.5 * INCH, y: height / 2 },
    east: { x: width - 2.5 * INCH, y: height / 2 },
  };
  const label = (key: string, point: { x: number; y: number }, words: string) => (
    <Tags key={key} point={point} tags={[{ words, tone: "paper" }]} />
  );
  const nameOf = (side: string | null | undefined) => scenery.sides.find(({ id }) => id === side)?.name;
  return (
    <>
      {scenery.objectives.map(({ id, name, at: spot }) =>
        label(
          id,
          shifted(onBoard(spot), 0, HOLDING_RANGE - 8),
          view.held[id] ? `${name}: ${nameOf(view.held[id])}` : name,
        ),
      )}
      {scenery.civilians.map(({ id, name }) => {
        const spot = view.civilians[id]?.at;
        return spot && label(id, shifted(onBoard(spot), 0, 14), name);
      })}
      {lastSeen(view).map(({ piece, spot }) =>
        label(piece.id, shifted(onBoard(spot), 0, 20), `${piece.name}, last seen turn ${piece.last_seen?.turn}`),
      )}
      {scenery.sides.map(({ id, name, exit }) => exit && label(id, middles[exit], `${name} exit`))}
      {scenery.sides.map(
        ({ id, evacuation }) =>
          evacuation && label(id, centreOf(evacuation.map(([x, y]) => ({ x: x * INCH, y: y * INCH }))), "Evacuation"),
      )}
    </>
  );
}

/** One figure, for the panel. */
export function FigureIcon({ scenery, piece, place }: { scenery: Scenery; piece: Piece; place: number }) {
  const figure = piece.figures[place];
  return (
    <svg viewBox="-15 -17 30 32" width="30" height="32" aria-hidden="true">
      {figure && <FigureArt scenery={scenery} figure={figure} letter={letterOf(scenery, piece.side)} facing={0} />}
    </svg>
  );
}
