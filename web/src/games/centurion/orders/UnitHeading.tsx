import { Portrait } from "../board/CounterArt";
import type { Counter, Scenery } from "../schema";

/** A unit's picture and name, over a few words on it. */
export function UnitHeading({ counter, scenery, details }: { counter: Counter; scenery: Scenery; details?: string }) {
  const role = scenery.designs[counter.type]?.vehicle.role;
  const power = `${counter.kind === "grav" ? "thrust" : "MP"} ${counter.sheet?.thrust}`;
  return (
    <div class="unit-heading">
      <Portrait counter={counter} scenery={scenery} size={44} />
      <h2>
        {counter.name}
        <small>{details ?? (role ? `${role} · ${power}` : `${counter.men} men`)}</small>
      </h2>
    </div>
  );
}
