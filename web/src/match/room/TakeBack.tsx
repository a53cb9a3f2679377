/** Going back past a draw, a reveal or another's decision, which takes everyone's consent. */
import { Button } from "../../frame/Button";
import { Confirm } from "../../frame/Confirm";
import type { Seated } from "../seated";

const MOST_LINES = 4;

export function AskTakeBack({ session, hotkey }: { session: Seated; hotkey?: string }) {
  const { isOnline } = session.company;
  return (
    <Confirm
      label="Take back"
      question="Take back your last move?"
      yes={isOnline ? "Ask the others" : undefined}
      icon="icon-undo"
      hotkey={hotkey}
      onConfirm={() => session.arrange("take-back", {})}
    >
      Play has gone on since your last move{isOnline && ", so everyone must agree"}. The game returns to that decision,
      the log says so, and all chance from there on is drawn afresh.
    </Confirm>
  );
}

export function TakeBackRequest({ session }: { session: Seated }) {
  const { take_back } = session.company.room;
  const { seat } = session.shown;
  if (!take_back || session.shown.result) return null;
  const answer = (agreed: boolean) => session.arrange("take-back", { agreed }, "PUT");
  const undone = session.log.slice(take_back.events_from);
  const isMine = take_back.seat === seat;
  const isAsked = !!seat && take_back.waiting_for.includes(seat);
  return (
    <section class="request" role="alert" aria-label="Take-back">
      <p>
        <b>{isMine ? "You ask" : `${session.nameOf(take_back.seat)} asks`} to take back a move.</b>{" "}
        {isAsked
          ? "Chance would be drawn afresh from there."
          : `Waiting for ${take_back.waiting_for.map((each) => session.nameOf(each)).join(" and ")}.`}
      </p>
      {undone.length > 0 && (
        <ul aria-label="What would be taken back">
          {undone.slice(0, MOST_LINES).map((event) => (
            <li key={event.text}>{event.text}</li>
          ))}
          {undone.length > MOST_LINES && <li>And {undone.length - MOST_LINES} more in the log.</li>}
        </ul>
      )}
      <nav class="row">
        {isAsked && <Button onClick={() => answer(true)}>Allow it</Button>}
        {(isAsked || isMine) && <Button onClick={() => answer(false)}>{isMine ? "Withdraw" : "Refuse"}</Button>}
      </nav>
    </section>
  );
}
