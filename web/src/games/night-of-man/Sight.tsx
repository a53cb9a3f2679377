/** The sight tool: shades what a square cannot see, and names the border that blocks a line. */
import { useAnswer } from "../../api/request";
import { Callout } from "../../board/Callout";
import { CasedLine } from "../../board/CasedLine";
import type { Session } from "../../match/session";
import type { Grid } from "./grid";
import type { Answer } from "./schema";

export function useSight(session: Session, origin: number | undefined) {
  return useAnswer(origin === undefined ? null : `${origin}`, () =>
    session.query<Answer>({ ask: "sight", square: origin }),
  ).value;
}

export function SightShade({ grid, sight }: { grid: Grid; sight: Answer }) {
  return <path d={grid.area((sight.blocked ?? []).map((each) => each.square))} class="out-of-sight inert" />;
}

export function SightLine({ grid, sight, origin, to }: { grid: Grid; sight: Answer; origin: number; to?: number }) {
  const blocked = sight.blocked?.find((each) => each.square === to);
  const from = grid.centre(origin);
  const end = to === undefined || to === origin ? undefined : grid.centre(to);
  return (
    <g class="inert">
      {end && <CasedLine points={[from, end]} tone={blocked ? "danger" : "accent"} />}
      {blocked && (
        <path
          class="blocker"
          d={blocked.across === null ? grid.area([blocked.by]) : grid.sideToward(blocked.by, blocked.across)}
        />
      )}
      <use href="#marker-target" transform={grid.at(origin)} width="68" height="68" />
      {end && to !== undefined && (
        <Callout
          at={{ x: end.x, y: end.y + (end.y > 60 ? -42 : 42) }}
          text={`${grid.name(to)} · range ${sight.ranges?.[to]} · ${blocked?.why.reason ?? "clear"}`}
        />
      )}
    </g>
  );
}
