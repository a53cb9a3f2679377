import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../match/session";
import type { Answer, AskGap, AskOffers, AskReach, AskRoute, AskSight } from "./schema";

type Query = AskReach | AskRoute | AskOffers | AskSight | AskGap;

/**
 * The answer to a query that may change faster than the server replies. One is in flight at a time, and the last
 * answer stays until the next comes, unless `scope` has changed.
 */
export function useLatest(session: Session, scope: string, query: Query | null | undefined | false | "") {
  const key = query ? `${scope} ${JSON.stringify(query)}` : null;
  const [last, setLast] = useState<{ key: string; scope: string; answer: Answer }>();
  const isWaiting = useRef(false);
  useLayoutEffect(() => {
    if (!query || !key || isWaiting.current || key === last?.key) return;
    isWaiting.current = true;
    session
      .query<Answer>(query)
      .catch((error): Answer => ({ refusal: { rule: error.rule ?? "table.choice", reason: error.message } }))
      .then((answer) => {
        isWaiting.current = false;
        setLast({ key, scope, answer });
      });
  }, [key, last]);
  return { answer: last?.scope === scope ? last.answer : undefined, isFresh: !!key && last?.key === key };
}
