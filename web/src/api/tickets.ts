/** The seats that this browser holds, and the invitations that it has yet to hand out. */
import { hasStatus, heldKey, request } from "./request";
import type { Tickets } from "./schema";
import { recall, remember } from "./stored";

const MOST_LISTED = 200;

const held = () => recall<Record<string, Tickets>>("tickets", {});

export const heldTickets = (id: string): Tickets | undefined => held()[id];

function replaceTickets(tickets: Tickets): Tickets {
  remember("tickets", { ...held(), [tickets.id]: tickets });
  return tickets;
}

/** Adds to what is held for the match. */
export function keepTickets(given: Tickets): Tickets {
  const before = heldTickets(given.id);
  return replaceTickets({
    ...given,
    tokens: { ...before?.tokens, ...given.tokens },
    invitations: { ...before?.invitations, ...given.invitations },
  });
}

/** Those held here; failing that, those that the personal key or a private server gives. */
export async function ticketsFor(id: string): Promise<Tickets> {
  const tickets = heldTickets(id);
  if (!tickets) return keepTickets(await request<Tickets>(`/matches/${id}/tickets`, {}));
  // A watcher may since have taken a seat on another device.
  return Object.keys(tickets.tokens).length || !heldKey("player") ? tickets : renewTickets(tickets);
}

/** For when a token has stopped working. Whoever has no right to a seat any more goes on as a spectator. */
export async function renewTickets(old: Tickets): Promise<Tickets> {
  const given = await request<Tickets>(`/matches/${old.id}/tickets`, {}).catch((error) =>
    hasStatus(error, 401, 403) ? { ...old, tokens: {} } : Promise.reject(error),
  );
  return replaceTickets({ ...given, invitations: old.invitations });
}

/** One for each seat, or the spectator's where there is none. */
export function knownTokens(): string[] {
  const tokensOf = ({ tokens, spectator }: Tickets) => (Object.keys(tokens).length ? Object.values(tokens) : spectator);
  return Object.values(held()).flatMap(tokensOf).slice(-MOST_LISTED);
}
