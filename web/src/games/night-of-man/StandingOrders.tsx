import type { Session } from "../../match/session";
import { LeastOdds, OrderChoice, ordersOf } from "../../panel/Orders";
import type { Orders } from "./schema";

type Window = Orders["always_decline"][number];

const REACTIONS: [Window, string, string][] = [
  ["countermeasures", "Countermeasures", "reaction.countermeasures"],
  ["light-wounds", "Light Wounds", "reaction.light-wounds"],
  ["glancing-shot", "Glancing Shot", "reaction.glancing-shot"],
  ["first-fire", "First Fire", "reaction.first-fire"],
  ["assault-support", "Assault support", "assault.cards"],
];
// An order to decline is not carried into the next game, where it would be forgotten.
const LASTING = ["always_draw", "never_discard", "take_losses", "keep_best"];

export function StandingOrders({ session }: { session: Session }) {
  const { orders, change, box } = ordersOf<Orders>(session, (name) => LASTING.includes(name));
  const orderFor = (window: Window) =>
    orders.always_decline.includes(window) ? "never" : orders.play_for_me.includes(window) ? "play" : "ask";
  const choice = (window: Window, label: string, rule: string, play: string) => {
    const listing = (windows: Window[], isIn: boolean) => [
      ...windows.filter((each) => each !== window),
      ...(isIn ? [window] : []),
    ];
    return (
      <OrderChoice
        key={window}
        label={label}
        rule={rule}
        options={{ ask: "Ask me", play, never: "Decline" }}
        value={orderFor(window)}
        onChange={(order) =>
          change({
            always_decline: listing(orders.always_decline, order === "never"),
            play_for_me: listing(orders.play_for_me, order === "play"),
          })
        }
      />
    );
  };
  const firing = orderFor("opportunity-fire");
  return (
    <>
      {choice("opportunity-fire", "Opportunity fire", "ruling.window-timing", "At good odds")}
      {firing !== "ask" && (
        <div class="order-terms">
          {firing === "play" && (
            <LeastOdds label="Fire at odds of" value={orders.odds} onChange={(odds) => change({ odds })} />
          )}
          {box("ask_if_armor", "Ask me if it is a tank or other armor")}
        </div>
      )}
      {REACTIONS.map(([window, label, rule]) => choice(window, label, rule, "When it pays"))}
      <div>
        {box("take_losses", "Choose for me who takes a hit, and where to retreat")}
        {box("keep_best", "Keep my best card at the end of a turn")}
        {box("always_draw", "Always draw back up to 4 (turn this off to pass with a short hand)")}
        {box("never_discard", "End my impulse after its action, without discarding")}
        {session.shown.quick && box("cycle_when_stuck", "If no card gives an order, draw, discard or pass for me")}
      </div>
    </>
  );
}
