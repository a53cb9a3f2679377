import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "./schema";

export class ApiError extends Error {
  constructor(
    readonly status: number,
    problem: Problem,
  ) {
    super(problem.detail);
    this.rule = problem.rule ?? undefined;
  }
  readonly rule: string | undefined;
}

const UNREACHABLE = { detail: "The server is not answering. Start it again: your game is kept.", rule: null };

export async function request<T>(path: string, body?: unknown, token?: string, method = "POST"): Promise<T> {
  const reply = await fetch(`/api${path}`, {
    method: body === undefined ? "GET" : method,
    headers: { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) },
    body: body === undefined ? null : JSON.stringify(body),
  }).catch(() => Promise.reject(new ApiError(0, UNREACHABLE)));
  if (!reply.ok) throw new ApiError(reply.status, await reply.json());
  return reply.json();
}

/** What a promise gives, asked again whenever `key` changes. An answer to an older key is never returned. */
export function useAnswer<T>(key: string | null, ask: () => Promise<T>): { value?: T; error?: Error } {
  const [state, setState] = useState<{ key: string; value?: T; error?: Error }>();
  useLayoutEffect(() => {
    if (key === null) return;
    let wanted = true;
    ask().then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state?.key === key ? state : {};
}

export function useGet<T>(path: string | null) {
  return useAnswer(path, () => request<T>(path ?? ""));
}
