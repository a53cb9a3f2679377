/** What a player has picked so far, and what the server says of it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../../api/request";
import type { Session } from "../../../match/session";
import type { Answer } from "../schema";
import { tableOf } from "../types";

/** State that starts afresh whenever the occasion changes. */
export function useDraft<T>(occasion: string, fresh: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ occasion, value: fresh });
  return [held.occasion === occasion || !occasion ? held.value : fresh, (value) => setHeld({ occasion, value })];
}

/** While a new query is out, the last answer about the same subject stays up, so that nothing flickers. */
export function useQuery(session: Session, subject: string, query: object | undefined) {
  const { ask } = tableOf(session);
  const key = query ? `${subject} ${JSON.stringify(query)}` : null;
  const { value, error } = useAnswer(key, () => ask(query ?? {}));
  useEffect(() => error && session.tell({ text: error.message }), [error]);
  const last = useRef<{ subject: string; answer: Answer }>(undefined);
  if (value || error || !query) last.current = value && { subject, answer: value };
  return { answer: last.current?.subject === subject ? last.current.answer : undefined, isFresh: !!value };
}

/** Tell the player why a click does nothing. */
export async function explain(session: Session, query: { unit?: string; hex?: number; target?: string }) {
  const { refusal } = await tableOf(session).ask({ ask: "why", ...query });
  if (refusal) session.tell({ text: refusal.reason, rule: refusal.rule });
}
