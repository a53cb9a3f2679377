/** The answers that a player gives once, so as not to be asked each time. */
import type { ComponentChildren } from "preact";
import { remember } from "../../api/stored";
import { Check } from "../../frame/Check";
import type { Session } from "../../match/session";
import type { Figure, Orders } from "./schema";
import { isRunBy, tableOf } from "./types";

const REACTIONS = { ask: "Ask me", dodge: "Dodge first", save: "Save the reaction", shoot: "Shoot on sight" };
const ABILITIES = { ticked: "When I choose it", always: "Always", never: "Never" };
const CARD_TEXTS = { losing: "Ask if I am losing", always: "Always ask", never: "Never use it" };

function useOrders(session: Session) {
  const { orders } = tableOf(session);
  const change = (changes: Partial<Orders>) => {
    const { hushed, ticked, ticked_for, ...lasting } = { ...orders, ...changes };
    remember("orders.human-interface", lasting);
    session.setOrders({ ...orders, ...changes });
  };
  return { orders, change };
}

interface RowProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
  children?: ComponentChildren;
}

function Row<Value extends string>({ label, options, value, onChange, children }: RowProps<Value>) {
  return (
    <label class="orders-row">
      <span>
        {label} {children}
      </span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.value as Value);
          if (!currentTarget.closest("dialog")) currentTarget.blur();
        }}
      >
        {Object.entries<string>(options).map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ReactionOrder({ session, figure }: { session: Session; figure: Figure }) {
  const { orders, change } = useOrders(session);
  return (
    <Row
      label={`Reactions of ${figure.name}`}
      options={REACTIONS}
      value={orders.reactions[figure.id] ?? "ask"}
      onChange={(order) => change({ reactions: { ...orders.reactions, [figure.id]: order } })}
    />
  );
}

export function StandingOrders({ session }: { session: Session }) {
  const { view } = tableOf(session);
  const { orders, change } = useOrders(session);
  const members = view.figures.filter((figure) => isRunBy(session.shown.seat, figure));
  return (
    <>
      <h3>Standing orders</h3>
      <div>
        {members.map((figure) => (
          <ReactionOrder key={figure.id} session={session} figure={figure} />
        ))}
        <Row
          label="Text on a drawn card"
          options={CARD_TEXTS}
          value={orders.card_text}
          onChange={(card_text) => change({ card_text })}
        />
        {view.abilities.map(({ name, text, usually }) => (
          <Row
            key={name}
            label={name}
            options={ABILITIES}
            value={orders.abilities[name] ?? usually}
            onChange={(order) => change({ abilities: { ...orders.abilities, [name]: order } })}
          >
            <small>{text}</small>
          </Row>
        ))}
        <Check checked={orders.pay_cheapest} onChange={(pay_cheapest) => change({ pay_cheapest })}>
          Pay Adrenaline with the cheapest cards
        </Check>
        <Check checked={orders.keep_hand} onChange={(keep_hand) => change({ keep_hand })}>
          Keep my programs each turn, without discarding
        </Check>
        <Check checked={orders.leave_doors} onChange={(leave_doors) => change({ leave_doors })}>
          Never stop for remote door control
        </Check>
      </div>
    </>
  );
}
