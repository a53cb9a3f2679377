/** Every unit on the table; and objectives, civilians and last-known markers. */
import { Icon } from "../../frame/Icon";
import { FigureArt, Models, type Pose } from "./Models";
import { at, INCH, ring } from "./plane";
import type { Army, Piece, Scenery, View } from "./schema";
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
          {evacuation && <path d={ring(havenOf({ evacuation }))} class="haven" />}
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

export const havenOf = ({ evacuation = [] }: Pick<Army, "evacuation">) =>
  evacuation.map(([x, y]) => ({ x: x * INCH, y: y * INCH }));

export const lastSeen = (view: View) =>
  view.pieces.flatMap((piece) =>
    piece.hidden && piece.last_seen && !piece.spots.length ? [{ piece, spot: piece.last_seen.at }] : [],
  );

/** One figure, for the panel. */
export function FigureIcon({ scenery, piece, place }: { scenery: Scenery; piece: Piece; place: number }) {
  const figure = piece.figures[place];
  return (
    <svg viewBox="-15 -17 30 32" width="30" height="32" aria-hidden="true">
      {figure && <FigureArt scenery={scenery} figure={figure} letter={letterOf(scenery, piece.side)} facing={0} />}
    </svg>
  );
}
