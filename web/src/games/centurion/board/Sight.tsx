/** The sight tool: shades what a hex cannot see, its dead zones and its arc, and names the hex that blocks. */
import { useState } from "preact/hooks";
import { useAnswer } from "../../../api/request";
import { Callout } from "../../../board/Callout";
import { CasedLine } from "../../../board/CasedLine";
import type { Session } from "../../../match/session";
import type { Sight } from "../schema";
import { counterOf, type Place, tableOf } from "../types";
import { area, at, centre, type Grid, hexagon, hexName } from "./grid";

export interface Eye {
  hex: number;
  facing?: number;
  storey?: number;
  mode?: string;
}

/** The eye follows the pointer until a click fixes it. */
export function useSight(session: Session, hover: Place | undefined) {
  const { view, ask } = tableOf(session);
  const [tool, setTool] = useState<{ fixed?: Eye }>();
  const eyeAt = ({ hex, unit }: Place): Eye => {
    const counter = counterOf(view, unit);
    return { hex, facing: counter?.sheet ? counter.facing : undefined, storey: counter?.storey, mode: counter?.mode };
  };
  const eye = tool && (tool.fixed ?? (hover && eyeAt(hover)));
  const key = eye ? JSON.stringify([eye, view.turn, view.smoke]) : null;
  const sight = useAnswer(key, () => ask({ ask: "sight", ...eye })).value?.sight ?? undefined;
  return {
    isOn: !!tool,
    isFixed: !!tool?.fixed,
    eye,
    sight,
    toggle: (from?: Eye) => setTool(tool ? undefined : { fixed: from }),
    close: () => setTool(undefined),
    fix: (place: Place) => setTool({ fixed: tool?.fixed?.hex === place.hex ? undefined : eyeAt(place) }),
    turn: (by: number) => eye && setTool({ fixed: { ...eye, facing: ((eye.facing ?? -by) + by + 6) % 6 } }),
  };
}

export function SightShade({ grid, sight }: { grid: Grid; sight: Sight }) {
  const hidden = (isDead: boolean) =>
    sight.blocked.filter((each) => each.is_dead_zone === isDead).map((each) => each.hex);
  return (
    <g class="inert">
      <path d={area(hidden(false))} class="out-of-sight" />
      <path d={area(hidden(true))} class="dead-zone" />
      <path d={grid.outline(sight.arc)} class="arc" />
    </g>
  );
}

export function SightLine({ sight, eye, to }: { sight: Sight; eye: Eye; to?: number }) {
  const blocked = sight.blocked.find((each) => each.hex === to);
  const end = to && to !== eye.hex ? centre(to) : undefined;
  const arc = eye.facing === undefined || !to ? "" : sight.arc.includes(to) ? " · in the hull’s arc" : " · turret only";
  return (
    <g class="inert">
      {end && <CasedLine points={[centre(eye.hex), end]} tone={blocked ? "danger" : "accent"} />}
      {blocked && <path d={hexagon(centre(blocked.by), 25)} class="blocker" />}
      <use href="#marker-target" transform={at(centre(eye.hex))} x="-30" y="-30" width="60" height="60" />
      {end && to && (
        <Callout
          at={{ x: end.x, y: end.y + (end.y > 60 ? -40 : 40) }}
          text={`${hexName(to)} · range ${sight.ranges[to]} · ${blocked?.reason ?? `clear${arc}`}`}
        />
      )}
    </g>
  );
}
