import type { Session } from "../../../match/session";
import { LeastOdds, OrderChoice, ordersOf } from "../../../panel/Orders";
import type { Orders } from "../schema";

type Named = { [Name in keyof Orders]: "ask" extends Orders[Name] ? Name : never }[keyof Orders];
type Order = [name: Named, label: string, rule: string, options: Record<string, string>];

const OTHERS: Order[] = [
  ["vulcans", "Vulcans", "vulcan.declare", { auto: "Engage for me" }],
  ["resolution", "The order of fire and hits", "turn.resolve-order", { auto: "Order them for me" }],
  ["leadership", "Leadership points", "leader.initiative", { auto: "Spend them for me" }],
  ["moving", "With the initiative", "turn.initiative", { first: "Move first", last: "Move last" }],
  ["recombining", "Squads that could recombine", "inf.recombine", { never: "Leave them" }],
  ["crews", "Escaped crews", "inf.crew", { never: "Stay put" }],
];

/** By the option that switches their chapter on. */
const OF_CHAPTERS: Record<string, Order> = {
  hidden: ["ambush", "Hidden watchers", "hidden.declare", { auto: "Ambush for me", never: "Stay hidden" }],
  air: ["flak", "Return fire at aircraft", "air.return-fire", { auto: "Fire for me", never: "Hold fire" }],
  artillery: ["observers", "Artillery observers", "arty.observer", { auto: "Name them for me" }],
  quality: ["shifts", "Shifting a hit by a column", "quality.shift", { auto: "Shift for me" }],
  smoke: ["smoke", "Smoke in the End Phase", "smoke.who", { never: "Lay none" }],
};

export function StandingOrders({ session }: { session: Session }) {
  const { orders, change, box } = ordersOf<Orders>(session);
  const inPlay = Object.entries(OF_CHAPTERS).filter(([option]) => session.info.options[option] === "yes");
  return (
    <>
      <OrderChoice
        label="Opportunity fire"
        rule="opfire.resolve"
        options={{ ask: "Ask me", auto: "Fire for me", odds: "At good odds", never: "Hold fire" }}
        value={orders.opportunity}
        onChange={(opportunity) => change({ opportunity })}
      />
      {(orders.opportunity !== "ask" || orders.ambush !== "ask") && (
        <div class="order-terms">
          {orders.opportunity === "odds" && (
            <LeastOdds label="Fire at odds of" value={orders.odds} onChange={(odds) => change({ odds })} />
          )}
          {box("ask_if_tank", "Ask me if it is a tank")}
        </div>
      )}
      {[...OTHERS, ...inPlay.map(([, order]) => order)].map(([name, label, rule, options]) => (
        <OrderChoice
          key={name}
          label={label}
          rule={rule}
          options={{ ask: "Ask me", ...options } as Record<string, string>}
          value={orders[name]}
          onChange={(order) => change({ [name]: order })}
        />
      ))}
    </>
  );
}
