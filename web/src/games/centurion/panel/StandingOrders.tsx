import type { Session } from "../../../match/session";
import { LeastOdds, OrderChoice, ordersOf } from "../../../panel/Orders";
import type { Orders } from "../schema";
import { tableOf } from "../types";

type Named = { [Name in keyof Orders]: "ask" extends Orders[Name] ? Name : never }[keyof Orders];

/** Each order's name, label, rule and settings, and the chapter without which it has nothing to answer. */
const OTHERS: [Named, string, string, Record<string, string>, string?][] = [
  ["vulcans", "Vulcans", "vulcan.declare", { auto: "Engage for me" }],
  ["resolution", "The order of fire and hits", "turn.resolve-order", { auto: "Order them for me" }],
  ["leadership", "Leadership points", "leader.initiative", { auto: "Spend them for me" }],
  ["moving", "With the initiative", "turn.initiative", { first: "Move first", last: "Move last" }],
  ["recombining", "Squads that could recombine", "inf.recombine", { never: "Leave them" }],
  ["ambush", "Hidden watchers", "hidden.declare", { auto: "Ambush for me", never: "Stay hidden" }, "hidden"],
  ["flak", "Return fire at aircraft", "air.return-fire", { auto: "Fire for me", never: "Hold fire" }, "air"],
  ["shifts", "Column shifts", "quality.shift", { auto: "Shift for me" }, "quality"],
  ["observers", "Artillery observers", "arty.observer", { auto: "Choose for me" }, "artillery"],
  ["smoke", "Smoke in the End Phase", "smoke.who", { never: "Lay none" }, "smoke"],
];

export function StandingOrders({ session }: { session: Session }) {
  const { orders, change, box } = ordersOf<Orders>(session);
  const { chapters } = tableOf(session).scenery;
  const others = OTHERS.filter(([, , , , chapter]) => !chapter || chapters.includes(chapter));
  return (
    <>
      <h3>Standing orders</h3>
      <div class="orders">
        <OrderChoice
          label="Opportunity fire"
          rule="opfire.resolve"
          options={{ ask: "Ask me", auto: "Fire for me", odds: "At good odds", never: "Hold fire" }}
          value={orders.opportunity}
          onChange={(opportunity) => change({ opportunity })}
        />
        {orders.opportunity !== "ask" && (
          <div class="order-terms">
            {orders.opportunity === "odds" && (
              <LeastOdds label="Fire at odds of" value={orders.odds} onChange={(odds) => change({ odds })} />
            )}
            {box("ask_if_tank", "Ask me if it is a tank")}
          </div>
        )}
        {others.map(([name, label, rule, options]) => (
          <OrderChoice
            key={name}
            label={label}
            rule={rule}
            options={{ ask: "Ask me", ...options } as Record<string, string>}
            value={orders[name]}
            onChange={(order) => change({ [name]: order })}
          />
        ))}
      </div>
    </>
  );
}
