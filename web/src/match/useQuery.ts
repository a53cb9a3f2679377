import { useEffect, useRef } from "preact/hooks";
import { useAnswer } from "../api/request";
import type { Session } from "./session";

/** The server's answer. While a new query is out, the last about the same subject stays up, so that nothing flickers. */
export function useQuery<Answer>(session: Session, subject: string, query: object | undefined) {
  const key = query ? `${subject} ${JSON.stringify(query)}` : null;
  const { value, error } = useAnswer(key, () => session.query<Answer>(query ?? {}));
  useEffect(() => error && session.tell({ text: error.message }), [error]);
  const last = useRef<{ subject: string; answer: Answer }>(undefined);
  if (value || error || !query) last.current = value ? { subject, answer: value } : undefined;
  return { answer: last.current?.subject === subject ? last.current.answer : undefined, isFresh: !!value };
}
