/** Fighters over the battlefield and landing craft on it. */
import type { Craft, Missile, View } from "../schema";
import { craftHex, letterOf } from "../types";
import { centre } from "./grid";

const SYMBOLS: Record<Craft["kind"] | Missile["kind"], string> = {
  fighter: "cen-fighter",
  carrier: "cen-lander",
  satellite: "cen-satellite",
  hell: "cen-missile",
  sss: "cen-missile",
  "stand-off": "cen-missile",
  cluster: "cen-javelins",
};

/** A craft or a missile, centred on the origin. */
export function CraftArt({ of: { kind, side }, size }: { of: Craft | Missile; size: number }) {
  return (
    <g class={`craft side-${letterOf(side)}`} transform={kind === "stand-off" ? "rotate(180)" : undefined}>
      <use href={`#${SYMBOLS[kind]}`} x={-size / 2} y={-size / 2} width={size} height={size} />
    </g>
  );
}

export function Aircraft({ view }: { view: View }) {
  return (
    <>
      {view.craft.map((craft) => {
        const hex = craftHex(view, craft);
        const { x, y } = centre(hex);
        const isFlying = craft.task !== "land";
        const [size, turned] = [isFlying ? 46 : 64, `rotate(${(craft.facing ?? 0) * 60})`];
        const lift = isFlying ? 12 : 0;
        return (
          hex > 0 && (
            <g
              key={craft.id}
              class="piece clickable"
              style={{ transform: `translate(${x - lift}px, ${y - lift}px)` }}
              data-unit={craft.id}
            >
              <g transform={`translate(${lift + 2} ${lift + 3}) ${turned}`} class="cast inert">
                <CraftArt of={craft} size={size} />
              </g>
              <g transform={turned}>
                <CraftArt of={craft} size={size} />
              </g>
              <g transform="translate(0 -30)" class="tags">
                <rect x="-14" y="-7" width="28" height="14" rx="3" />
                <text y="4.3">{craft.id}</text>
              </g>
            </g>
          )
        );
      })}
    </>
  );
}
