import { useRef } from "preact/hooks";
import { useAnswer } from "../../api/request";
import type { Session } from "../../match/session";
import type { Answer } from "./schema";

/** The server's answer. At one decision the last answer stays up while the next is fetched, so that nothing flickers. */
export function useQuery(session: Session, query: object | undefined): Answer & { isFresh: boolean } {
  const moment = `${session.shown.seat} ${session.shown.version}`;
  const { value, error } = useAnswer(query ? moment + JSON.stringify(query) : null, () =>
    session.query<Answer>(query ?? {}),
  );
  const last = useRef<{ moment: string; value?: Answer }>({ moment });
  if (value || error || !query || last.current.moment !== moment) last.current = { moment, value };
  return { ...last.current.value, isFresh: !!value };
}
