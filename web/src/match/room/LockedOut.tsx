import { useState } from "preact/hooks";
import { hasStatus, request, useAnswer } from "../../api/request";
import type { Summary } from "../../api/schema";
import { Problem } from "../../frame/Problem";
import { Sheet } from "../../frame/Sheet";
import { titleOf } from "../../frame/words";
import { useHost } from "../../lobby/Host";
import { Seats } from "./Seats";

export function NoSuchGame() {
  return (
    <Sheet title="There is no such game here">
      <p>
        Was all of the link copied? It may also be for another server, or for one that keeps its games elsewhere now.
      </p>
    </Sheet>
  );
}

/** A match that this browser cannot open. The host can still look after its seats. */
export function LockedOut({ id, error }: { id: string; error: Error }) {
  const isSeatless = hasStatus(error, 401, 403);
  const isHost = useHost()?.is_host;
  const [changes, setChanges] = useState(0);
  const [match, setMatch] = useState<Summary>();
  const asked = useAnswer(isSeatless && isHost ? `${changes}` : null, () =>
    request<Summary>(`/matches/${id}/summary`).then(setMatch),
  );
  if (hasStatus(asked.error ?? error, 404)) return <NoSuchGame />;
  if (match) {
    return (
      <Sheet title={titleOf(match)}>
        <p>You have no seat in this game. As the host you can issue a lost seat anew, or hand one to the computer.</p>
        <Seats
          id={id}
          sides={match.sides}
          seats={match.seats ?? []}
          isHost={!match.result}
          onChange={() => setChanges(changes + 1)}
        />
      </Sheet>
    );
  }
  return (
    <Sheet title={isSeatless ? "This browser has no seat in that game" : "The game cannot be opened"}>
      {isSeatless && (
        <p>
          If you play in it, open your personal link here first: it is under your name on the home page of the device
          that you joined with. If that is lost too, send this page’s address to the host, who can issue your seat anew.
        </p>
      )}
      <Problem error={isSeatless ? asked.error : error} />
    </Sheet>
  );
}
