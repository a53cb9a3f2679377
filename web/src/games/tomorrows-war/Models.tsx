/** Figures on their bases, and vehicles at true scale. */
import type { Point } from "../../board/Viewport";
import { at, INCH, shifted, towards } from "./plane";
import type { Figure, Piece, Scenery, Vehicle, Weapon } from "./schema";
import { homeOf, letterOf, vehicleOf, weaponOf } from "./types";

export const BASE = (0.75 * INCH) / 2;
const DIAMOND = "M0-13.500L13.500 0 0 13.500-13.500 0z";

/** Art follows what a thing is, so that a player's own units are drawn too. */
function figureArt(weapon: Weapon | undefined): string {
  if (!weapon?.support) return weapon?.suppressed ? "carbine" : "rifle";
  if (weapon.suppressed) return "long-rifle";
  if (weapon.power) return "launcher";
  if (weapon.at) return weapon.piercing || weapon.support === "heavy" ? "cannon" : "launcher";
  return "machine-gun";
}

function vehicleArt(vehicle: Vehicle): string {
  return {
    flier: "gunship",
    walker: "strider",
    noe: vehicle.seats ? "grav-carrier" : "grav-tank",
    tracked: vehicle.seats ? "crawler" : "tank",
    wheeled: vehicle.class === "soft-skin" ? "truck" : "carrier",
  }[vehicle.moves];
}

export const isAble = (figure: Figure) => !figure.down && figure.wound !== "serious";

interface FigureProps {
  scenery: Scenery;
  figure: Figure;
  letter: string;
  facing: number;
}

export function FigureArt({ scenery, figure, letter, facing }: FigureProps) {
  const art = isAble(figure) ? figureArt(weaponOf(scenery, figure.weapon)) : "down";
  return (
    <g class={`figure side-${letter}${isAble(figure) ? "" : " down"}`}>
      {["rim", "base"].map((name) =>
        letter === "a" ? (
          <circle key={name} class={name} r={BASE - 0.5} />
        ) : (
          <path key={name} class={name} d={DIAMOND} />
        ),
      )}
      <use href={`#tw-${art}`} transform={`rotate(${facing})`} />
      {figure.leader && (
        <path
          class="pip leader"
          d="M-8 3l1.400 3 3.300.4-2.400 2.300.6 3.300-2.900-1.600-2.900 1.600.6-3.300-2.400-2.300 3.300-.4z"
        />
      )}
      {figure.medic && <path class="pip" d="M-9.500 4h3v2.500h2.500v3h-2.500v2.500h-3v-2.500h-2.500v-3h2.500z" />}
      {figure.wound && <path class="pip wound" d="M8 2.500c6 7 2 9.500 0 9.500s-6-2.500 0-9.500z" />}
    </g>
  );
}

export const hullOf = ({ size }: Vehicle) => ({
  x: (-size[1] * INCH) / 2,
  y: (-size[0] * INCH) / 2,
  width: size[1] * INCH,
  height: size[0] * INCH,
});

export function VehicleArt({ vehicle, letter }: { vehicle: Vehicle; letter: string }) {
  return <use class={`vehicle side-${letter}`} href={`#tw-${vehicleArt(vehicle)}`} {...hullOf(vehicle)} />;
}

/** Where a unit is drawn, which need not be where it stands. */
export interface Pose {
  points: Point[];
  facing: number;
}

interface Props {
  scenery: Scenery;
  piece: Piece;
  pose: Pose;
}

/** Infantry has no facing, and is drawn looking away from its own edge. */
export const OUTWARDS = { south: 0, west: 90, north: 180, east: 270 };
const SHADOWS = { ground: 3, noe: 8, high: 22 };

export function Models({ scenery, piece, pose: { points, facing } }: Props) {
  const vehicle = vehicleOf(scenery, piece);
  const letter = letterOf(scenery, piece.side);
  const [centre] = points;
  if (vehicle && centre) {
    const lift = SHADOWS[piece.altitude];
    return (
      <>
        <g class="cast" transform={`${at(shifted(centre, lift, lift))} rotate(${facing})`}>
          <VehicleArt vehicle={vehicle} letter="shadow" />
        </g>
        <g transform={`${at(centre)} rotate(${facing})`}>
          <VehicleArt vehicle={vehicle} letter={piece.status === "wreck" ? "wreck" : letter} />
          {piece.status === "wreck" && (
            <path class="burnt" d="M-12-14l10 4 10-10 2 14 10 6-12 6v14l-10-8-12 6 2-14-8-8z" />
          )}
        </g>
      </>
    );
  }
  return (
    <>
      {piece.figures.map(
        (figure, place) =>
          points[place] && (
            <g key={place} transform={at(points[place])}>
              <FigureArt scenery={scenery} figure={figure} letter={letter} facing={OUTWARDS[homeOf(scenery, piece)]} />
            </g>
          ),
      )}
    </>
  );
}

/** A shape a little larger than each model, to be painted as a halo or pressed. */
export function Footprint({ scenery, piece, pose, margin, name }: Props & { margin: number; name: string }) {
  const vehicle = vehicleOf(scenery, piece);
  const hull = vehicle && hullOf(vehicle);
  return (
    <g class={hull ? `${name} hull` : name}>
      {pose.points.map((point, place) =>
        hull ? (
          <rect
            key={place}
            transform={`${at(point)} rotate(${pose.facing})`}
            x={hull.x - margin}
            y={hull.y - margin}
            width={hull.width + 2 * margin}
            height={hull.height + 2 * margin}
            rx={margin + 4}
          />
        ) : (
          <circle key={place} cx={point.x} cy={point.y} r={BASE + margin} />
        ),
      )}
    </g>
  );
}

/** Points that a unit's models reach to. */
export function extremesOf({ scenery, piece, pose }: Props): Point[] {
  const vehicle = vehicleOf(scenery, piece);
  const [across, long, facing] = vehicle ? [hullOf(vehicle).x, hullOf(vehicle).y, pose.facing] : [BASE, BASE, 0];
  return pose.points.flatMap((point) =>
    [long, -long].flatMap((ahead) =>
      [across, -across].map((aside) => towards(towards(point, facing, ahead), facing + 90, aside)),
    ),
  );
}
