import { useEffect, useState } from "preact/hooks";
import { RETRY_MS, request } from "../api/request";
import type { Summary } from "../api/schema";
import { knownTokens } from "../api/tickets";

const REFRESH_MS = 20_000;

export const isMine = (match: Summary) => !!match.mine?.includes(match.waiting_for ?? "");

/** The player's matches and those with an open seat, kept fresh while the page is in view. */
export function useMatches() {
  const [state, setState] = useState<{ own?: Summary[]; open?: Summary[]; error?: Error }>({});
  const isFailing = !!state.error;
  useEffect(() => {
    const refresh = () =>
      Promise.all([
        request<Summary[]>("/matches/list", { tokens: knownTokens() }),
        request<Summary[]>("/matches/open"),
      ]).then(
        ([own, open]) =>
          setState({ own, open: open.filter(({ id }) => !own.some((each) => each.id === id && each.mine?.length)) }),
        (error) => setState((before) => ({ ...before, error })),
      );
    const refreshIfSeen = () => !document.hidden && refresh();
    refresh();
    const timer = setInterval(refreshIfSeen, isFailing ? RETRY_MS : REFRESH_MS);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [isFailing]);
  return state;
}
