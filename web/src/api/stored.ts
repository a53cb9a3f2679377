/** What this browser remembers: its seats and its settings. */
import { request } from "./request";
import type { Tickets } from "./schema";

export function recall<T>(name: string, fallback: T): T {
  return JSON.parse(localStorage.getItem(`holotable.${name}`) ?? "null") ?? fallback;
}

export function remember(name: string, value: unknown) {
  localStorage.setItem(`holotable.${name}`, JSON.stringify(value));
}

const held = () => recall<Record<string, Tickets>>("tickets", {});

export function keepTickets(tickets: Tickets): Tickets {
  remember("tickets", { ...held(), [tickets.id]: tickets });
  return tickets;
}

export async function ticketsFor(id: string): Promise<Tickets> {
  return held()[id] ?? keepTickets(await request<Tickets>(`/matches/${id}/tickets`, {}));
}

const MOST_LISTED = 200;

export function knownTokens(): string[] {
  return Object.values(held())
    .slice(-MOST_LISTED)
    .map((tickets) => tickets.spectator);
}
