/** One unit's counter, centred on the origin. */
import type { Counter, Design, Scenery } from "../schema";
import { isInstallation, isWreck, letterOf } from "../types";

const LIGHT_TONS = 150;
const HEAVY_TONS = 350;

/** The silhouette follows from the design, so that a home-built vehicle has one too. */
export function silhouetteOf({ vehicle, mounts }: Design, side: string) {
  const has = (kind: string) => Object.values(mounts).some((mount) => mount.weapon.kind === kind);
  if (vehicle.drive === "ground") return vehicle.carries_squad ? "unit-apc" : "unit-tank";
  if (has("engineering")) return "cen-engineer";
  if (has("artillery")) return "cen-artillery";
  const weight = vehicle.tons < LIGHT_TONS ? "light" : vehicle.tons > HEAVY_TONS ? "heavy" : "tank";
  return `cen-${vehicle.carries_squad ? "apc" : weight}-${letterOf(side)}`;
}

export function InstallationArt({ side, isWrecked }: { side: string; isWrecked?: boolean }) {
  return (
    <g class={`counter side-${letterOf(side)}`}>
      <use href="#cen-bastion" x="-23" y="-23" width="46" height="46" class="plate" />
      <use href={isWrecked ? "#marker-wreck" : "#cen-turret"} x="-15" y="-15" width="30" height="30" class="figure" />
    </g>
  );
}

export function VehicleArt({ design, side }: { design: Design; side: string }) {
  if (isInstallation(design)) return <InstallationArt side={side} />;
  return (
    <g class={`counter side-${letterOf(side)}`}>
      <use href={`#cen-counter-${letterOf(side)}`} x="-18.5" y="-18.5" width="37" height="37" class="plate" />
      <use href={`#${silhouetteOf(design, side)}`} x="-13.5" y="-12.5" width="27" height="27" class="figure" />
    </g>
  );
}

export function SquadArt({ side, isReduced }: { side: string; isReduced?: boolean }) {
  return (
    <g class={`counter side-${letterOf(side)}`}>
      <use href={`#counter-${letterOf(side)}`} x="-16" y="-16" width="32" height="32" class="plate edged" />
      <use
        href={`#unit-infantry${isReduced ? "-reduced" : ""}`}
        x="-14"
        y="-14"
        width="28"
        height="28"
        class="figure"
      />
    </g>
  );
}

export function CounterArt({ counter, scenery, upright }: { counter: Counter; scenery: Scenery; upright?: boolean }) {
  const design = scenery.designs[counter.type];
  if (counter.kind === "installation") return <InstallationArt side={counter.side} isWrecked={isWreck(counter)} />;
  if (isWreck(counter)) return <use href="#marker-wreck" x="-21" y="-21" width="42" height="42" />;
  if (!design) return <SquadArt side={counter.side} isReduced={counter.kind === "crew" || counter.broken} />;
  return (
    <g transform={`rotate(${upright ? 0 : counter.facing * 60})`}>
      <VehicleArt design={design} side={counter.side} />
    </g>
  );
}

export function Portrait({ counter, scenery, size }: { counter: Counter; scenery: Scenery; size: number }) {
  return (
    <svg class="portrait" width={size} height={size} viewBox="-24 -28 48 48" aria-hidden="true">
      <CounterArt counter={counter} scenery={scenery} upright />
    </svg>
  );
}
