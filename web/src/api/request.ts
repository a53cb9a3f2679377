import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "./schema";
import { recall } from "./stored";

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

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof ApiError && statuses.includes(error.status);

/** The status of a request that never reached Holotable. */
export const UNREACHED = 0;
export const RETRY_MS = 3000;
const unreached = () =>
  new ApiError(UNREACHED, { detail: "The server is not answering. Your games are kept: try again soon.", rule: null });

/** The keys that a browser may hold besides its seats, and the header that carries each. */
const KEY_HEADERS = { host: "Holotable-Host", player: "Holotable-Player" };
type KeyKind = keyof typeof KEY_HEADERS;

export const heldKey = (kind: KeyKind) => recall<string | undefined>(kind, undefined);

export function credentials(token?: string): Record<string, string> {
  const headers = {
    Authorization: token && `Bearer ${token}`,
    [KEY_HEADERS.host]: heldKey("host"),
    [KEY_HEADERS.player]: heldKey("player"),
  };
  return Object.fromEntries(Object.entries(headers).filter((header): header is [string, string] => !!header[1]));
}

export function request<T>(path: string, body?: unknown, token?: string, method = "POST"): Promise<T> {
  return exchange(path, {
    method: body === undefined ? "GET" : method,
    headers: { "Content-Type": "application/json", ...credentials(token) },
    body: body === undefined ? null : JSON.stringify(body),
  });
}

/** Ask with a key that this browser has yet to accept. */
export const tryKey = <T>(path: string, kind: KeyKind, key: string) =>
  exchange<T>(path, { headers: { [KEY_HEADERS[kind]]: encodeURIComponent(key) } });

/** For a body or a reply that is not to be parsed. A refusal is thrown. */
export async function send(path: string, init: RequestInit): Promise<Response> {
  const reply = await fetch(`/api${path}`, init).catch(() => Promise.reject(unreached()));
  if (!reply.ok) throw new ApiError(reply.status, await parsed(reply));
  return reply;
}

// What is not JSON was cut short, or is a proxy's page about a server that is down.
const parsed = (reply: Response) => reply.json().catch(() => Promise.reject(unreached()));

const exchange = <T>(path: string, init: RequestInit): Promise<T> => send(path, init).then(parsed);

/** What a promise gives, asked again whenever `key` changes. An answer to an older key is never returned. */
export function useAnswer<T>(
  key: string | null,
  ask: () => Promise<T>,
  isRepeatable = false,
): { value?: T; error?: Error } {
  const [state, setState] = useState<{ key: string; value?: T; error?: Error }>();
  useLayoutEffect(() => {
    if (key === null) return;
    let wanted = true;
    const fail = (error: Error) => {
      setState({ key, error });
      if (isRepeatable && hasStatus(error, UNREACHED)) setTimeout(() => wanted && look(), RETRY_MS);
    };
    const look = () =>
      ask().then(
        (value) => wanted && setState({ key, value }),
        (error) => wanted && fail(error),
      );
    look();
    return () => {
      wanted = false;
    };
  }, [key]);
  return state?.key === key ? state : {};
}

/** It goes on trying while the server is away. */
export function useGet<T>(path: string | null) {
  return useAnswer(path, () => request<T>(path ?? ""), true);
}
