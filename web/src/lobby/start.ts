import { request } from "../api/request";
import type { ScenarioInfo, Tickets } from "../api/schema";
import { keepTickets, recall } from "../api/stored";
import { gameModule } from "../games/registry";

/** Make a match and go to it. The player's usual standing orders come along, except into a tutorial. */
export async function startMatch(scenario: ScenarioInfo, seats: Record<string, string>, extra: object = {}) {
  const defaults = gameModule(scenario.game).defaultOrders;
  const orders = scenario.learner ? defaults : recall(`orders.${scenario.game}`, defaults);
  const tickets = keepTickets(await request<Tickets>("/matches", { scenario: scenario.id, seats, orders, ...extra }));
  location.hash = `#/match/${tickets.id}`;
}

export function seatsFor(scenario: ScenarioInfo, mine: string | null, others: string): Record<string, string> {
  return Object.fromEntries(Object.keys(scenario.sides).map((side) => [side, side === mine ? "human" : others]));
}
