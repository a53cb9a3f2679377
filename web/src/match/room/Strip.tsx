/** Above the panel: who is here, the time left, and the way to the chat. */
import { useEffect, useReducer } from "preact/hooks";
import { Icon, letterOf, SideIcon } from "../../frame/Icon";
import { useKeys } from "../../frame/keys";
import { countdown, timeLeft } from "../../frame/times";
import type { Seated } from "../seated";
import { sitter, watching } from "./words";

const HURRY_SECONDS = 10;

export function Strip({ session }: { session: Seated }) {
  const { company, info, tickets } = session;
  const { presence, room, window } = company;
  const since = company.readUntil;
  const unread = window === "chat" ? 0 : company.lines.filter((line) => line.at > since).length;
  useKeys((event) => {
    if (event.key === "/") company.open("chat");
    return event.key === "/";
  });
  return (
    <section class="strip" aria-label="Players">
      <button type="button" class="sitters" title="Players and links" onClick={() => company.open("players")}>
        {room.seats.map((seat) => {
          const isAway = seat.player === "human" && !seat.vacancy && !!presence && !presence.seats.includes(seat.seat);
          const isMine = seat.seat in tickets.tokens;
          return (
            <span key={seat.seat} class={seat.vacancy || (isAway && !isMine) ? "is-away" : ""}>
              <SideIcon letter={letterOf(info.scenario.sides, seat.seat)} />
              <bdi>{sitter(seat, isMine)}</bdi>
              {isAway && !isMine && <small>away</small>}
            </span>
          );
        })}
        {!!presence?.spectators && <small>{watching(presence.spectators, !session.shown.seat)}</small>}
      </button>
      <Clock session={session} />
      <button
        type="button"
        class="link"
        aria-expanded={window === "chat"}
        onClick={() => company.open(window === "chat" ? null : "chat")}
      >
        <Icon name="icon-chat" />
        Chat
        {unread > 0 && <b class="unread">{unread}</b>}
      </button>
    </section>
  );
}

function Clock({ session }: { session: Seated }) {
  const { room, now } = session.company;
  const ends = session.shown.result ? null : (room.clock_ends ?? room.deadline);
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = ends ? setInterval(tick, room.clock_ends ? 250 : 30_000) : undefined;
    return () => clearInterval(timer);
  }, [ends]);
  const left = (ends ?? 0) - now;
  // An animation may take half of the player's time, and no more.
  const isEatingTime = !!room.clock_ends && !!session.current && left < (room.terms.clock_seconds ?? 0) / 2;
  useEffect(() => {
    if (isEatingTime) session.skip();
  }, [isEatingTime]);
  if (!ends) return null;
  return (
    <span role="timer" class={`clock${left < HURRY_SECONDS ? " hurry" : ""}`}>
      <Icon name="icon-clock" size={16} />
      {room.clock_ends ? countdown(left) : timeLeft(left)}
    </span>
  );
}
