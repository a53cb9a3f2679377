import { useEffect, useRef, useState } from "preact/hooks";
import { RETRY_MS, request } from "../api/request";
import type { Summary } from "../api/schema";
import { recall, remember } from "../api/stored";
import { heldTickets, knownTokens } from "../api/tickets";

const REFRESH_MS = 20_000;

export const isMine = (match: Summary) => !!match.mine?.includes(match.waiting_for ?? "");

export interface Lists {
  own: Summary[];
  away: Summary[];
  open: Summary[];
}

/** All spectators share one seat, so what a watcher has put away is kept by the browser. */
const unwatched = () => recall<string[]>("put-away", []);

async function fetchLists(): Promise<Lists> {
  const list = (put_away: boolean) => request<Summary[]>("/matches/list", { tokens: knownTokens(), put_away });
  const [own, away, open] = await Promise.all([list(false), list(true), request<Summary[]>("/matches/open")]);
  const ids = unwatched();
  const isUnwatched = ({ id, mine }: Summary) => !mine?.length && ids.includes(id);
  const isSeated = ({ id }: Summary) => [...own, ...away].some((each) => each.id === id && each.mine?.length);
  return {
    own: own.filter((match) => !isUnwatched(match)),
    away: [...away, ...own.filter(isUnwatched)].sort((one, other) => other.updated - one.updated),
    open: open.filter((match) => !isSeated(match)),
  };
}

/** The player's matches and those with an open seat, kept fresh while the page is in view. */
export function useMatches(isPrivate: boolean) {
  const [state, setState] = useState<{ lists?: Lists; error?: Error }>({});
  const isFailing = !!state.error;
  const asked = useRef(0);
  const refresh = () => {
    // A slow answer must not bring back what has been put away since.
    const number = ++asked.current;
    return fetchLists().then(
      (lists) => number === asked.current && setState({ lists }),
      (error) => setState((before) => ({ ...before, error })),
    );
  };
  useEffect(() => {
    const refreshIfSeen = () => !document.hidden && refresh();
    refresh();
    const timer = setInterval(refreshIfSeen, isFailing ? RETRY_MS : REFRESH_MS);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [isFailing]);
  const putAway = async ({ id, mine }: Summary, put_away: boolean) => {
    const isOnServer = isPrivate || !!mine?.length;
    const tokens = Object.values(heldTickets(id)?.tokens ?? {});
    if (isOnServer) await request(`/matches/${id}/put-away`, { put_away, tokens }, undefined, "PUT");
    remember("put-away", [...unwatched().filter((each) => each !== id), ...(put_away && !isOnServer ? [id] : [])]);
    await refresh();
  };
  return { ...state, putAway };
}
