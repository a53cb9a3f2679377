/** Fire that is on its way: one's own missions, and those of the enemy that an observer's laser shows. */
import type { View } from "../schema";
import { letterOf } from "../types";
import { LOADS, whenDue } from "../words";
import { at, centre, hexName } from "./grid";

export function Missions({ view }: { view: View }) {
  const marked = view.missions.filter((mission) => mission.hex);
  return (
    <g class="inert">
      {marked.map((mission, place) => {
        const hex = mission.hex ?? 0;
        const before = marked.slice(0, place).filter((each) => each.hex === hex).length;
        const words = `${LOADS[mission.payload ?? ""] ?? "Marked"}, ${whenDue(mission, view)}`;
        const width = 10 + words.length * 5.3;
        const away = centre(hex).y > 60 ? -1 : 1;
        return (
          <g
            key={place}
            transform={at(centre(hex))}
            class={`mission side-${letterOf(mission.side)}`}
            data-mission={hexName(hex)}
          >
            {["casing", "sights"].map((layer) => (
              <path key={layer} d={SIGHTS} class={layer} />
            ))}
            <g transform={`translate(0 ${away * (35 + 16 * before)})`}>
              <rect x={-width / 2} y="-7.5" width={width} height="15" rx="3" />
              <text y="4">{words}</text>
            </g>
          </g>
        );
      })}
    </g>
  );
}

const SIGHTS = "M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0M0-27v12M0 27v-12M-27 0h12M27 0h-12";
