import { useLayoutEffect, useReducer } from "preact/hooks";
import { useAnswer } from "../api/request";
import { ComponentsOf } from "../frame/StandIns";
import { gameModule } from "../games/registry";
import { RulesProvider } from "../rules/Rules";
import { type Fittings, FittingsContext } from "./fittings";
import type { Session } from "./session";

/** The game's own table for a session, drawn afresh, fittings and all, whenever the session changes. */
export function Playing<S extends Session>({ session, fit }: { session: S; fit(session: S): Fittings }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  session.onChange = redraw;
  const { Table } = gameModule(session.info.scenario.game);
  // Nothing is played back until there is a table to show it on.
  const isLoaded = !!useAnswer("table", Table.preload).value;
  useLayoutEffect(() => {
    if (!isLoaded) return;
    session.start();
    return () => session.close();
  }, [session, isLoaded]);
  return (
    <RulesProvider game={session.info.scenario.game}>
      <FittingsContext.Provider value={fit(session)}>
        <ComponentsOf scenario={session.info.scenario}>
          <Table session={session} />
        </ComponentsOf>
      </FittingsContext.Provider>
    </RulesProvider>
  );
}
