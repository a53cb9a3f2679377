/** Where the alarms will draw OPFOR, if the team does nothing more. */

import type { Session } from "../../match/session";
import { useQuery } from "../../match/useQuery";
import { RuleLink } from "../../rules/Rules";
import { type Grid, NOWHERE, translate } from "./grid";
import { shortened } from "./Overlays";
import type { Answer, Foray } from "./schema";
import { figureOf, tableOf } from "./types";
import type { Chooser } from "./useChooser";

/** While a route is pointed at, the forecast is for the model standing at its end. */
export function useForecast(session: Session, chooser: Chooser, isOn: boolean) {
  const { shown } = chooser;
  const end = shown?.kind === "route" ? shown.route.at(-1) : undefined;
  const query = isOn && !session.isBusy ? { ask: "forecast", square: end } : undefined;
  return useQuery<Answer>(session, session.moment, query).answer?.forays ?? undefined;
}

export function Forays({ grid, session, forays }: { grid: Grid; session: Session; forays: Foray[] }) {
  const { view, scenery } = tableOf(session);
  return (
    <g class="forays inert">
      {forays.map(({ model, route, target }) => {
        const end = grid.centre(route.at(-1) ?? 0);
        const prey = figureOf(view, target)?.square ?? NOWHERE;
        const [muzzle = end, mark = end] = prey === NOWHERE ? [] : shortened(end, grid.centre(prey));
        return (
          <g key={model} data-foray={model}>
            <polyline points={grid.line(route)} class="trail casing" />
            <polyline points={grid.line(route)} class="trail" />
            {prey !== NOWHERE && <path d={`M${muzzle.x} ${muzzle.y}L${mark.x} ${mark.y}`} class="threat" />}
            {route.length > 1 && (
              <g transform={translate(end)} class="ghost">
                <path d="M-11-17H11L17-11V11L11 17H-11L-17 11V-11Z" />
                <use
                  href={`#hi-${scenery.sheets[figureOf(view, model)?.profile ?? ""]?.symbol}`}
                  x="-14"
                  y="-14"
                  width="28"
                  height="28"
                />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

export function ForayList({ forays = [] }: { forays: Foray[] | undefined }) {
  return (
    <section class="forecast">
      <h3>
        Where OPFOR will go <span>if the team stops here</span>
      </h3>
      {forays.map(({ model, why }) => (
        <p key={model}>
          <span>{why.text}</span> <RuleLink id={why.rule} />
        </p>
      ))}
    </section>
  );
}
