/** What company puts over the board: requests, warnings, the chat and the list of players. */
import { useEffect } from "preact/hooks";
import { request } from "../../api/request";
import { Confirm } from "../../frame/Confirm";
import { Icon } from "../../frame/Icon";
import { Problem } from "../../frame/Problem";
import { useAttempt } from "../../frame/useAttempt";
import type { Seated } from "../seated";
import { Chat } from "./Chat";
import { Players } from "./Players";
import { TakeBackRequest } from "./TakeBack";
import { HANDING_OVER } from "./words";
import "./room.css";

const TITLE = document.title;

export function Overlay({ session }: { session: Seated }) {
  const { company } = session;
  const { fault } = company.room;
  const isCalled = company.isOnline && session.isAwaited;
  // For a player who waits in another tab.
  useEffect(() => {
    if (isCalled) document.title = `Your turn · ${TITLE}`;
    return () => {
      document.title = TITLE;
    };
  }, [isCalled]);
  return (
    <>
      {session.isCatchingUp && (
        <p class="catching-up">
          <Icon name="icon-replay" /> {company.room.seen ? "Since you left" : "The game so far"}
        </p>
      )}
      <div class="requests">
        {fault && (
          <section class="request" role="alert">
            <p>{fault}</p>
          </section>
        )}
        <TakeBackRequest session={session} />
        <Forfeit session={session} />
      </div>
      <Chat session={session} />
      {company.window === "players" && <Players session={session} />}
    </>
  );
}

function Forfeit({ session }: { session: Seated }) {
  const { company, shown } = session;
  const { can_claim_forfeit, can_replace } = company.room;
  const late = shown.waiting_for ?? "";
  const canReplace = late !== shown.seat && can_replace.includes(late);
  const name = session.nameOf(late);
  const { error, attempt } = useAttempt();
  const replace = () => attempt(() => request(`/matches/${session.tickets.id}/replace`, { seat: late }, session.token));
  if (!(can_claim_forfeit || canReplace) || shown.result || session.isBusy) return null;
  return (
    <section class="request" aria-label="Deadline">
      <p role="alert">
        <b>{name} has missed the deadline.</b> You may also just wait.
      </p>
      <nav class="row">
        {can_claim_forfeit && (
          <Confirm label="Claim the game" question="Claim a forfeit?" onConfirm={() => session.arrange("forfeit", {})}>
            The game ends now as a win for your side. It cannot be undone.
          </Confirm>
        )}
        {canReplace && (
          <Confirm label="Seat the computer" question={`Let the computer play for ${name}?`} onConfirm={replace}>
            {HANDING_OVER}
          </Confirm>
        )}
      </nav>
      <Problem error={error} />
    </section>
  );
}
