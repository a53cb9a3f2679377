import { remember } from "../../api/stored";
import { Check } from "../../frame/Check";
import type { Session } from "../../match/session";
import type { Orders } from "./schema";
import { tableOf } from "./types";

const WINDOWS = {
  "opportunity-fire": "opportunity fire",
  countermeasures: "Countermeasures",
  "light-wounds": "Light Wounds",
  "glancing-shot": "Glancing Shot",
  "first-fire": "First Fire",
};

export function StandingOrders({ session }: { session: Session }) {
  const { orders } = tableOf(session);
  const change = (changes: Partial<Orders>) => {
    const next = { ...orders, ...changes };
    remember("orders.night-of-man", { always_draw: next.always_draw, never_discard: next.never_discard });
    session.setOrders(next);
  };
  const box = (words: string, checked: boolean, changes: Partial<Orders>) => (
    <Check key={words} checked={checked} onChange={() => change(changes)}>
      {words}
    </Check>
  );
  const declined = orders.always_decline;
  return (
    <>
      <h3>Standing orders</h3>
      <div>
        {box("Always draw back up to 4 (turn this off to pass with a short hand)", orders.always_draw, {
          always_draw: !orders.always_draw,
        })}
        {box("End my impulse after its action, without discarding", orders.never_discard, {
          never_discard: !orders.never_discard,
        })}
        {(Object.keys(WINDOWS) as Orders["always_decline"]).map((window) =>
          box(`Always decline ${WINDOWS[window]}`, declined.includes(window), {
            always_decline: declined.includes(window)
              ? declined.filter((each) => each !== window)
              : [...declined, window],
          }),
        )}
      </div>
    </>
  );
}
