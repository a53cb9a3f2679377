import type { Seated } from "../seated";
import type { Session } from "../session";

/** The prompt while the game waits for somebody who is not there to think. */
export function waitingLine(session: Seated): Session["headline"] {
  const { company, shown } = session;
  const awaited = company.seat(shown.waiting_for);
  if (!awaited || awaited.seat === shown.seat) return undefined;
  const who = { seat: awaited.seat, tag: session.nameOf(awaited.seat) };
  if (company.room.fault) return { ...who, lead: "The game has stopped.", text: "It is kept at its last decision." };
  if (awaited.vacancy) return { ...who, lead: "Waiting for a player", text: "to take this seat." };
  if (awaited.player !== "human" || !company.presence || company.presence.seats.includes(awaited.seat))
    return undefined;
  const text = shown.seat ? "You can leave: the game will wait under Your games." : "";
  return { ...who, lead: "Not at the table.", text };
}
