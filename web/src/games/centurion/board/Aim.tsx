/** A round being aimed: where it may go, what it covers, and where a miss may fall. */
import { percent } from "../../../frame/words";
import type { Aiming } from "../orders/useAiming";
import { at, centre, type Grid, hexName } from "./grid";
import { Wedges } from "./Wedges";

/** A scatter less likely than this gets a dot, and no figure. */
const WORTH_A_FIGURE = 0.005;

/** Under the counters. */
export function AimShade({ grid, aiming: { way, hexes, fall } }: { grid: Grid; aiming: Aiming }) {
  const zones = fall && !fall.refusal ? fall.zones : [];
  return (
    <g class="inert">
      {hexes.length > 0 && (
        <path
          d={grid.outline(hexes)}
          class="reach aimable"
          fill-rule="evenodd"
          data-reach={hexes.map(hexName).join(" ")}
        />
      )}
      {zones.map(({ label, hexes }, place) => (
        <path
          key={label}
          d={grid.outline(hexes)}
          class={`zone zone-${place}${way.is_harmless ? " harmless" : ""}`}
          fill-rule="evenodd"
          data-zone={hexes.map(hexName).join(" ")}
        />
      ))}
    </g>
  );
}

/** Over the counters. */
export function AimMarks({ aiming: { fall, isFixed } }: { aiming: Aiming }) {
  if (!fall || fall.refusal) return null;
  return (
    <>
      <g class="scatter inert">
        {Object.entries(fall.scatter).map(([hex, chance]) => (
          <g key={hex} transform={`${at(centre(Number(hex)))} translate(0 14)`} data-scatter={hexName(Number(hex))}>
            {chance < WORTH_A_FIGURE ? (
              <circle cy="-14" r="2.5" />
            ) : (
              <>
                <rect x="-12" y="-7" width="24" height="14" rx="7" />
                <text y="4">{percent(chance)}</text>
              </>
            )}
          </g>
        ))}
      </g>
      <g transform={at(centre(fall.hex))}>
        <use href="#marker-target" x="-24" y="-24" width="48" height="48" class="inert" opacity={isFixed ? 1 : 0.6} />
        {isFixed && <Wedges facings={fall.directions} chosen={fall.direction} verb="Towards the" />}
      </g>
    </>
  );
}
