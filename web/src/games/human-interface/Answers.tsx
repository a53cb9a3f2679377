/** The buttons that answer a decision: the main ones in the prompt bar, the rest in the panel. */
import { Button } from "../../frame/Button";

import { percent } from "../../frame/words";
import type { Session } from "../../match/session";
import type { Offer } from "./schema";
import { tableOf } from "./types";
import { type Chooser, nameOfOffer } from "./useChooser";

const DIGITS = 9;

export function MainAnswers({ session, chooser }: { session: Session; chooser: Chooser }) {
  const { aids, orders } = tableOf(session);
  const { chosen, wanted, isAside, commit } = chooser;
  const closing = chooser.all.find((offer) => offer.kind === "close");
  const isUsual = !chosen && (chooser.all.length === 1 || aids?.is_routine);
  return (
    <>
      {aids?.hush && !wanted && (
        <Button
          hotkey="M"
          onClick={() => session.setOrders({ ...orders, hushed: { occasion: aids.hush?.occasion, chance: 1 } })}
        >
          Decline for this move
        </Button>
      )}
      {closing && !(isAside && !aids?.pinned) && (
        <Button hotkey="D" primary={isUsual} hinted={closing === wanted} onClick={() => commit(closing)}>
          {closing.label}
        </Button>
      )}
      {chosen && (
        <Button primary hinted={chosen === wanted} onClick={() => commit(chosen)}>
          {chosen.label}
        </Button>
      )}
    </>
  );
}

/** For what was clicked, a row for each thing that can be varied. Each row narrows those below it. */
export function Facets({ chooser }: { chooser: Chooser }) {
  const { variants, chosen, best, vary } = chooser;

  if (!chosen) return null;
  let among = variants;
  const rows = Object.entries(chosen.facets).map(([name, current]) => {
    const values = [...new Set(among.flatMap((offer) => offer.facets[name] ?? []))];
    const having = (value: string) => among.filter((offer) => offer.facets[name] === value);
    const options = values.map((value) => ({ value, offer: value === current ? chosen : best(having(value), chosen) }));
    among = having(current);
    return { name, options };
  });
  const open = rows.filter(({ options }) => options.length > 1);
  if (!open.length) return null;
  return (
    <section class="facets">
      {open.map(({ name, options }) => (
        <fieldset key={name} aria-label={name}>
          {(open.length > 1 || options.length < 4) && <span>{name}</span>}
          <div>
            {options.map(({ value, offer }) => (
              <Button key={value} pressed={offer === chosen} onClick={() => vary(offer)}>
                {value} {offer?.chance != null && <b>{percent(offer.chance)}</b>}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </section>
  );
}

/** What is done by a button rather than on the board. */
export function Actions({ chooser }: { chooser: Chooser }) {
  const { all, picked, wanted } = chooser;
  const listed = all.filter((offer) => offer.listed && offer === all.find((each) => each.listed === offer.listed));
  const tools = [...new Set(all.flatMap((offer) => offer.tool || []))];
  if ((!listed.length && !tools.length) || picked.pinned) return null;
  const run = (offer: Offer) =>
    offer.kind === "pick" ? chooser.commit(offer) : chooser.pick({ pinned: offer.on, chosen: offer });
  const hotkey = (place: number) => (place < DIGITS ? `${place + 1}` : undefined);
  return (
    <section class="actions">
      {tools.map((tool, place) => (
        <Button
          key={tool}
          hotkey={hotkey(place)}
          pressed={tool === picked.tool}
          hinted={tool === wanted?.tool && tool !== picked.tool}
          onClick={() => chooser.pick({ tool: tool === picked.tool ? undefined : tool })}
        >
          {tool}
        </Button>
      ))}
      {listed.map((offer, place) => (
        <Button
          key={nameOfOffer(offer)}
          hotkey={hotkey(tools.length + place)}
          hinted={offer === wanted && !offer.on.length}
          onClick={() => run(offer)}
        >
          {offer.listed}{" "}
          {offer.chance != null && (
            <b>
              {percent(offer.chance)} {offer.caption}
            </b>
          )}
          {offer.detail && <small>{offer.detail}</small>}
        </Button>
      ))}
    </section>
  );
}
