import { Check } from "../../frame/Check";
import { Segments } from "../../frame/Segments";
import { upTo } from "../../frame/words";
import type { Session } from "../../match/session";
import type { Orders } from "./schema";
import { tableOf } from "./types";

const REACTIONS: [Orders["reactions"], string][] = [
  ["ask", "Ask me"],
  ["always", "Always fire"],
  ["odds", "At good odds"],
  ["never", "Never react"],
];

export function StandingOrders({ session }: { session: Session }) {
  const { orders } = tableOf(session);
  const change = (changes: Partial<Orders>) => session.setOrders({ ...orders, ...changes });
  return (
    <>
      <h3>Standing orders</h3>
      <Segments
        label="Reactions"
        options={REACTIONS}
        value={orders.reactions}
        onChange={(value) => change({ reactions: value as Orders["reactions"] })}
      />
      <div>
        {orders.reactions === "odds" && (
          <label class="check">
            React with fire when the chance of a hit is at least
            <select value={orders.odds} onChange={(event) => change({ odds: Number(event.currentTarget.value) })}>
              {upTo(9).map((tenths) => (
                <option key={tenths} value={tenths * 10}>
                  {tenths * 10}%
                </option>
              ))}
            </select>
          </label>
        )}
        {(orders.reactions === "always" || orders.reactions === "odds") && (
          <Check checked={orders.from_hiding} onChange={(from_hiding) => change({ from_hiding })}>
            Hidden units fire too, though it gives them away
          </Check>
        )}
        <Check checked={orders.return_fire} onChange={(return_fire) => change({ return_fire })}>
          Always return fire at a reacting enemy
        </Check>
      </div>
    </>
  );
}
