/** Rounds from off the map as they are played back: the fall with its scatter, and the blast. */
import { Callout } from "../../../board/Callout";
import { CasedLine } from "../../../board/CasedLine";
import type { Cue } from "../schema";
import { LOADS } from "../words";
import { noise } from "./curves";
import { at, centre, type Grid, hexName } from "./grid";

/** A larger blast is one flash, with bursts in only some of its hexes. */
const MOST_BURSTS = 19;

export function Falling({ grid, cue }: { grid: Grid; cue: Cue }) {
  const aimed = cue.origin || cue.hex;
  if (!aimed) return null;
  const point = centre(cue.hex || aimed);
  const lead = cue.hex === aimed ? "On target" : cue.hex ? `Scatters to ${hexName(cue.hex)}` : "Lost off the map";
  return (
    <g class="inert">
      <use href="#marker-target" transform={at(centre(aimed))} x="-24" y="-24" width="48" height="48" />
      {cue.hex !== aimed && <CasedLine points={[centre(aimed), point]} tone="danger" />}
      <g transform={at(point)} class={`incoming ${cue.note}`}>
        <circle r="9" class="mark" />
        <path d="M-50-190L0 0" pathLength={100} class="casing" />
        <path d="M-50-190L0 0" pathLength={100} />
      </g>
      <Callout
        at={{ x: point.x, y: point.y + (point.y < grid.height - 100 ? 62 : -62) }}
        lead={lead}
        text={`${LOADS[cue.note ?? ""] ?? "Round"}${cue.die ? `: rolled ${cue.die}, needed ${cue.number}` : ""}`}
      />
    </g>
  );
}

export function Blast({ grid, cue }: { grid: Grid; cue: Cue }) {
  const hexes = cue.hexes?.length ? cue.hexes : cue.hex ? [cue.hex] : [];
  return (
    <g class={`inert struck-area ${cue.note}`}>
      <path d={grid.outline(hexes)} fill-rule="evenodd" class="flash" />
      {hexes
        .filter((hex) => noise(hex) < MOST_BURSTS / hexes.length)
        .map((hex) => (
          <g key={hex} transform={at(centre(hex))}>
            <g class="burst" style={{ "--after": noise(hex, 5) }}>
              <use href="#cen-burst" x="-24" y="-24" width="48" height="48" />
            </g>
          </g>
        ))}
    </g>
  );
}

/** Smoke, mines or new ground: the hexes are pointed out as they change. */
export function Changing({ grid, cue }: { grid: Grid; cue: Cue }) {
  return <path d={grid.outline(cue.hexes?.length ? cue.hexes : cue.hex ? [cue.hex] : [])} class="changing inert" />;
}
