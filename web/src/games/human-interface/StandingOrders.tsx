/** The answers that a player gives once, so as not to be asked each time. */
import type { Session } from "../../match/session";
import { LeastOdds, OrderList, ordersOf } from "../../panel/Orders";
import type { Figure, Orders } from "./schema";
import { isRunBy, tableOf } from "./types";

const REACTIONS = {
  ask: "Ask me",
  dodge: "Dodge the first attack",
  odds: "Shoot at good odds, or Dodge",
  shoot: "Shoot on sight",
  save: "Save the reaction",
};
const REFILLS = { ask: "Ask me", cycle: "Discard for me", keep: "Keep them all" };
const ABILITIES = { ticked: "When I choose it", always: "Always", never: "Never" };
const CARD_TEXTS = {
  losing: "Ask if I am losing",
  always: "Always ask",
  auto: "Use it when it pays",
  never: "Never use it",
};

export function ReactionOrder({ session, figure }: { session: Session; figure: Figure }) {
  const { orders, change } = ordersOf<Orders>(session);
  return (
    <OrderList
      label={`Reactions of ${figure.name}`}
      options={REACTIONS}
      value={orders.reactions[figure.id] ?? orders.stance}
      onChange={(order) => change({ reactions: { ...orders.reactions, [figure.id]: order } })}
    />
  );
}

export function StandingOrders({ session }: { session: Session }) {
  const { view, sides } = tableOf(session);
  const { orders, change, box } = ordersOf<Orders>(session);
  const members = view.figures.filter((figure) => isRunBy(session.shown.seat, figure));
  const stances = [orders.stance, ...members.map((figure) => orders.reactions[figure.id] ?? orders.stance)];
  const hasOrders = stances.some((stance) => stance !== "ask");
  const hasRival = Object.keys(sides).length > 1;
  return (
    <>
      <OrderList
        label="Reactions of the whole team"
        options={REACTIONS}
        value={orders.stance}
        onChange={(stance) => change({ stance, reactions: {} })}
      />
      <div class="order-terms orders">
        {members.map((figure) => (
          <ReactionOrder key={figure.id} session={session} figure={figure} />
        ))}
        {stances.includes("odds") && (
          <LeastOdds label="Shoot at odds of" value={orders.odds} onChange={(odds) => change({ odds })} />
        )}
        {hasOrders && hasRival && box("ask_if_character", "Ask me if it is a rival’s Character")}
        {hasOrders && box("react_with_abilities", "Use abilities in those reactions when it pays")}
      </div>
      <OrderList
        label="Text on a drawn card"
        options={CARD_TEXTS}
        value={orders.card_text}
        onChange={(card_text) => change({ card_text })}
      />
      <OrderList
        label="Programs in hand, each turn"
        options={REFILLS}
        value={orders.keep_hand ? "keep" : orders.cycle_hand ? "cycle" : "ask"}
        onChange={(order) => change({ keep_hand: order === "keep", cycle_hand: order === "cycle" })}
      />
      {view.abilities.map(({ name, text, usually }) => (
        <OrderList
          key={name}
          label={name}
          options={ABILITIES}
          value={orders.abilities[name] ?? usually}
          onChange={(order) => change({ abilities: { ...orders.abilities, [name]: order } })}
        >
          <small>{text}</small>
        </OrderList>
      ))}
      <div>
        {box("pay_cheapest", "Pay Adrenaline with the cheapest cards")}
        {box("leave_doors", "Never stop for remote door control")}
        {hasRival && box("defend_network", "Defend my Network for me")}
      </div>
    </>
  );
}
