import { remember } from "../../../api/stored";
import { Segments } from "../../../frame/Segments";
import type { Session } from "../../../match/session";
import { RuleLink } from "../../../rules/Rules";
import type { Orders } from "../schema";
import { tableOf } from "../types";

const ASK: [string, string] = ["ask", "Ask me"];
const ORDERS: [keyof Orders, string, string, [string, string][]][] = [
  ["opportunity", "Opportunity fire", "opfire.resolve", [ASK, ["auto", "Fire for me"], ["never", "Hold fire"]]],
  ["vulcans", "Vulcans", "vulcan.declare", [ASK, ["auto", "Engage for me"]]],
  ["resolution", "The order of fire and hits", "turn.resolve-order", [ASK, ["auto", "Order them for me"]]],
  ["leadership", "Leadership points", "leader.initiative", [ASK, ["auto", "Spend them for me"]]],
  ["recombining", "Squads that could recombine", "inf.recombine", [ASK, ["never", "Leave them"]]],
];

export function StandingOrders({ session }: { session: Session }) {
  const { orders } = tableOf(session);
  const change = (name: string, value: string) => {
    const next = { ...orders, [name]: value };
    remember("orders.centurion", { ...next, hushed: "" });
    session.setOrders(next);
  };
  return (
    <>
      <h3>Standing orders</h3>
      {ORDERS.map(([name, words, rule, options]) => (
        <div key={name} class="standing-order">
          <RuleLink id={rule}>{words}</RuleLink>
          <Segments label={words} options={options} value={orders[name]} onChange={(value) => change(name, value)} />
        </div>
      ))}
    </>
  );
}
