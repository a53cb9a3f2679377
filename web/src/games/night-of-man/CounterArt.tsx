/** One counter, 56 units square: silhouette, three figures and badges. */

import { figure } from "../../frame/words";
import type { Counter, Scenery } from "./schema";
import { letterOf } from "./types";

const TURNS = { ne: 0, se: 90, sw: 180, nw: 270 };
export const MARKERS = { moved: "Moved", fired: "Fired", "ops-complete": "Complete" };
const STRIPS = { a: "M0 39H56V48q0 8-8 8H8q-8 0-8-8z", b: "M0 39H56V45L45 56H11L0 45z" };
const OUTLINES = {
  a: "M8 0H48q8 0 8 8V48q0 8-8 8H8q-8 0-8-8V8q0-8 8-8z",
  b: "M11 0H45L56 11V45L45 56H11L0 45V11Z",
};

export const best = (counter: Pick<Counter, "weapons">, factor: "hef" | "apf") => {
  const values = counter.weapons.flatMap((weapon) => weapon[factor] ?? []);
  return values.length ? Math.max(...values) : null;
};

export const layersOf = (counter: Counter, scenery: Scenery) =>
  counter.build.flatMap((id) => scenery.components.enhancements.filter((each) => each.id === id && each.layer));

interface Props {
  counter: Counter;
  scenery: Scenery;
  /** Who is aboard. */
  passenger?: Counter;
  ring?: "selected" | "ready";
}

export function CounterArt({ counter, scenery, passenger, ring }: Props) {
  const letter = letterOf(counter.side);
  const symbolOf = (unit: Counter) => {
    const symbol = scenery.components.units.find((type) => type.id === unit.type)?.symbol;
    return `#unit-${symbol === "infantry" && unit.reduced ? "infantry-reduced" : symbol}`;
  };
  const turn = counter.facing ? TURNS[counter.facing] : null;
  const number = /\d+$/.exec(counter.id.replace(counter.type, ""))?.[0];
  const pips = counter.wounds + layersOf(counter, scenery).length;
  return (
    <g class={`counter side-${letter}${counter.reduced ? " reduced" : ""}`}>
      <path d={OUTLINES[letter]} class="shadow" />
      {ring && <path d={OUTLINES[letter]} class={`ring casing ${ring}`} />}
      {ring && <path d={OUTLINES[letter]} class={`ring ${ring}`} />}
      <path d={OUTLINES[letter]} class="face" />
      <path d={STRIPS[letter]} class="strip" />
      <path d={OUTLINES[letter]} class="outline" />
      <use
        href={symbolOf(counter)}
        x="-18"
        y="-18"
        width="36"
        height="36"
        class="silhouette"
        transform={`translate(28 20) rotate(${turn === null ? 0 : turn + 45})`}
      />
      {[best(counter, "hef"), best(counter, "apf"), counter.mf].map((value, place) => (
        <text key={place} x={15 + place * 13} y="52" class="figures">
          {figure(value)}
        </text>
      ))}
      {number && (
        <text x="50" y="36" class="number">
          {number}
        </text>
      )}
      {turn !== null && <path d="M45-5H61V11Z" class="wedge" transform={`rotate(${turn} 28 28)`} />}
      {counter.af !== null && (
        <g transform={`translate(${counter.facing === "nw" ? 43 : -5} -4)`}>
          <use href="#marker-armour" width="18" height="18" style={{ color: "var(--paper)" }} />
          <text x="9" y="13" class="badge">
            {figure(counter.af)}
          </text>
        </g>
      )}
      {Array.from({ length: pips }, (_, pip) => (
        <circle
          key={pip}
          cx={28 + (pip - (pips - 1) / 2) * 9}
          cy="59"
          r="3.8"
          class={counter.charging && pip === 0 ? "pip hollow" : "pip"}
        />
      ))}
      {passenger && (
        <g transform="translate(47 14)">
          <rect width="19" height="19" rx="4" class="rider" />
          <use href={symbolOf(passenger)} x="1" y="1" width="17" height="17" class="silhouette" />
        </g>
      )}
      {counter.marker && <Tab icon={counter.marker} text={MARKERS[counter.marker]} y={-8} />}
      {counter.shaken && <Tab icon="shaken" text="Shaken" y={counter.marker ? -23 : -8} />}
    </g>
  );
}

function Tab({ icon, text, y }: { icon: string; text: string; y: number }) {
  const width = 21 + text.length * 5.8;
  return (
    <g class={`tab ${icon}`} transform={`translate(${28 - width / 2} ${y})`}>
      <rect width={width} height="15" rx="3" />
      <use href={`#marker-${icon}`} x="3" y="2" width="11" height="11" />
      <text x="17" y="11.5">
        {text}
      </text>
    </g>
  );
}

export function CounterIcon({ size, ...art }: Props & { size: number }) {
  return (
    <svg class="counter-icon" width={size} height={size} viewBox="-6 -8 70 72" aria-hidden="true">
      <CounterArt {...art} />
    </svg>
  );
}
