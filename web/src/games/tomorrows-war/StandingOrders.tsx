import type { Session } from "../../match/session";
import { LeastOdds, OrderChoice, ordersOf } from "../../panel/Orders";
import type { Orders } from "./schema";

export function StandingOrders({ session }: { session: Session }) {
  const { orders, change, box } = ordersOf<Orders>(session, () => false);
  const { reactions } = orders;
  return (
    <>
      <OrderChoice
        label="Reactions"
        rule="reaction.options"
        options={{ ask: "Ask me", always: "Always fire", odds: "At good odds", never: "Never react" }}
        value={reactions}
        onChange={(order) => change({ reactions: order })}
      />
      {reactions !== "ask" && (
        <div class="order-terms">
          {reactions === "odds" && (
            <LeastOdds label="Fire at odds of" value={orders.odds} onChange={(odds) => change({ odds })} />
          )}
          {reactions !== "never" && box("from_hiding", "Hidden units fire too, though it gives them away")}
          {box("ask_if_vehicle", "Ask me if it is a tank or other vehicle")}
        </div>
      )}
      {box("return_fire", "Always return fire at a reacting enemy")}
    </>
  );
}
