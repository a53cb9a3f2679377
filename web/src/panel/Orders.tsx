/** The parts of any game's standing orders. */
import type { ComponentChildren } from "preact";
import { recall, remember } from "../api/stored";
import { Check } from "../frame/Check";
import { Segments } from "../frame/Segments";
import { upTo } from "../frame/words";
import { gameModule } from "../games/registry";
import type { Session } from "../match/session";
import { RuleLink } from "../rules/Rules";
import "./orders.css";

type Switch<Orders> = { [Name in keyof Orders]: Orders[Name] extends boolean ? Name : never }[keyof Orders];

/** A change to an order that `lasts` also becomes the player's usual one, for new games. */
export function ordersOf<Orders extends object>(session: Session, lasts: (name: keyof Orders) => boolean = () => true) {
  const orders = session.shown.orders as Orders;
  const { game } = session.info.scenario;
  const change = (changes: Partial<Orders>) => {
    const lasting = Object.entries(changes).filter(([name]) => lasts(name as keyof Orders));
    const usual = recall(`orders.${game}`, gameModule(game).defaultOrders);
    remember(`orders.${game}`, { ...usual, ...Object.fromEntries(lasting) });
    session.setOrders({ ...orders, ...changes });
  };
  const box = (name: Switch<Orders>, words: string) => (
    <Check checked={!!orders[name]} onChange={(checked) => change({ [name]: checked } as Partial<Orders>)}>
      {words}
    </Check>
  );
  return { orders, change, box };
}

interface Props<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** An order with a few short answers. */
export function OrderChoice<Value extends string>({
  label,
  rule,
  options,
  value,
  onChange,
}: Props<Value> & { rule: string }) {
  return (
    <div class="order-choice">
      <RuleLink id={rule}>{label}</RuleLink>
      <Segments
        label={label}
        options={Object.entries(options)}
        value={value}
        onChange={(each) => onChange(each as Value)}
      />
    </div>
  );
}

/** An order with many answers, or long ones. */
export function OrderList<Value extends string>(props: Props<Value> & { children?: ComponentChildren }) {
  const { label, options, value, onChange, children } = props;
  return (
    <label class="order-list">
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

export function LeastOdds({ label, value, onChange }: { label: string; value: number; onChange(odds: number): void }) {
  const percents = [...upTo(9).map((tenths) => tenths * 10), value];
  return (
    <OrderList
      label={label}
      options={Object.fromEntries(percents.map((each) => [each, `${each}% or better`]))}
      value={`${value}`}
      onChange={(each) => onChange(Number(each))}
    />
  );
}
