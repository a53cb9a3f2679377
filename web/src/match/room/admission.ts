/** All that is fetched before a match is drawn. */
import { hasStatus, request } from "../../api/request";
import type { Document, MatchInfo, Room, Scene, Tickets } from "../../api/schema";
import { renewTickets, ticketsFor } from "../../api/tickets";

export interface Admission {
  tickets: Tickets;
  token: string;
  info: MatchInfo;
  document: Document;
  room: Room;
  /** The positions since the player last looked. */
  missed: Document[];
  /** This browser had a seat, and has none now. */
  isUnseated?: boolean;
}

/** With `stale`, tickets of which a token has been refused, it asks for new ones first. */
export async function admit(id: string, stale?: Tickets): Promise<Admission> {
  if (stale) {
    const tickets = await renewTickets(stale);
    return { ...(await enter(tickets)), isUnseated: !Object.keys(tickets.tokens).length };
  }
  const tickets = await ticketsFor(id);
  return enter(tickets).catch((error) => (hasStatus(error, 401) ? admit(id, tickets) : Promise.reject(error)));
}

async function enter(tickets: Tickets): Promise<Admission> {
  const seats = Object.values(tickets.tokens);
  // At one screen nobody's secrets are shown until the next player takes over.
  const token = (seats.length === 1 && seats[0]) || tickets.spectator;
  const get = <T>(route: string) => request<T>(`/matches/${tickets.id}${route}`, undefined, token);
  const [info, room] = await Promise.all([get<MatchInfo>("/info"), get<Room>("/room")]);
  const hasCompany = seats.length === 1 && room.seats.some((seat) => seat.is_guest && !seat.vacancy);
  // In this order, so that the document is no older than the last scene.
  const scenes = hasCompany ? await get<Scene[]>("/missed") : [];
  const document = await get<Document>("?since=0");
  const missed = scenes.map(({ view, events_to }) => {
    return { ...document, view, decision: null, result: null, events: document.events.slice(0, events_to) };
  });
  return { tickets, token, info, room, missed, document };
}
