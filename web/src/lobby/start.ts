import { request } from "../api/request";
import type { ScenarioInfo, Tickets } from "../api/schema";
import { recall } from "../api/stored";
import { keepTickets } from "../api/tickets";
import { gameModule } from "../games/registry";

/** The standing orders that this player last gave in a game. */
export const usualOrders = (game: string) => recall(`orders.${game}`, gameModule(game).defaultOrders);

/** Make a match and go to it. The player's usual standing orders come along, except into a tutorial. */
export async function startMatch(scenario: ScenarioInfo, seats: Record<string, string>, extra: object = {}) {
  const orders = scenario.learner ? gameModule(scenario.game).defaultOrders : usualOrders(scenario.game);
  const tickets = keepTickets(await request<Tickets>("/matches", { scenario: scenario.id, seats, orders, ...extra }));
  location.hash = `#/match/${tickets.id}`;
}

export function seatsFor(scenario: ScenarioInfo, mine: string | null, others: string): Record<string, string> {
  return Object.fromEntries(Object.keys(scenario.sides).map((side) => [side, side === mine ? "human" : others]));
}
