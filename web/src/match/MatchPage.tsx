import { useLayoutEffect, useReducer } from "preact/hooks";
import { useAnswer } from "../api/request";
import { TopBar } from "../frame/TopBar";
import { gameModule } from "../games/registry";
import { RulesProvider } from "../rules/Rules";
import { Session } from "./session";

export function MatchPage({ id }: { id: string }) {
  const { value: session, error } = useAnswer(id, () => Session.open(id));
  if (session) return <Playing session={session} />;
  return (
    <div class="page">
      <TopBar />
      {error && (
        <p class="problem" role="alert">
          {error.message} <a href="#/">Back to your games</a>
        </p>
      )}
    </div>
  );
}

function Playing({ session }: { session: Session }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  session.onChange = redraw;
  useLayoutEffect(() => {
    session.start();
    return () => session.close();
  }, [session]);
  const { Table } = gameModule(session.info.scenario.game);
  return (
    <RulesProvider game={session.info.scenario.game}>
      <Table session={session} />
    </RulesProvider>
  );
}
