/** The buttons that answer a decision: the main ones in the prompt bar, the alternatives in the panel. */
import { Button } from "../../frame/Button";
import { Check } from "../../frame/Check";

import { percent } from "../../frame/words";
import type { Session } from "../../match/session";
import { WHOLE_CARD } from "./Hand";
import type { Offer } from "./schema";
import { counterOf, tableOf } from "./types";
import { type DraftAnswer, isOnBoard } from "./useDraftAnswer";

const CLOSING = ["decline", "done", "pass", "stop"];
const closes = (offer: Offer) => CLOSING.includes(offer.choices[0] ?? "");
// Where Enter ends things. Not at an action, where a stray Enter would throw the impulse away.
const ENDED_BY_ENTER = ["discard", "reserve", "second-unit", "power"];

const MOST_NAMED = 6;

function sort(session: Session, draft: DraftAnswer) {
  const { aids, view } = tableOf(session);
  const kind = session.decision?.kind ?? "";
  const plain = (aids?.offers ?? []).filter((offer) => !isOnBoard(offer) && (offer.block || !offer.card));
  const closing = plain.find(closes);
  const { block, unit } = draft.picked;
  const here = counterOf(view, draft.unit)?.square;
  const isOnTheSpot = (offer: Offer) => offer.square === here && offer.ending !== "" && offer.route.length === 1;
  const ofUnit = draft.offers.filter(
    (offer) => (unit && !isOnBoard(offer)) || (isOnTheSpot(offer) && !draft.variants.includes(offer)),
  );
  const general = kind === "action" || kind === "discard" ? [] : plain.filter((offer) => offer !== closing);
  // A few things to click on the board are also named, for small screens and crowded squares.
  const marked = draft.offers.filter(
    (offer) => offer.kind === "choice" && isOnBoard(offer) && !draft.variants.includes(offer),
  );
  const hasObvious = kind === "draw" || general.every((offer) => offer.card || offer.choices[0] === "resolve");
  const main =
    draft.chosen ??
    plain.find((offer) => block && offer.card === block.card && offer.block === block.block) ??
    (unit && ofUnit.length === draft.offers.length ? ofUnit[0] : undefined) ??
    (hasObvious ? general[0] : undefined) ??
    (ENDED_BY_ENTER.includes(kind) && !unit ? closing : undefined);
  // Beside an order that waits to be confirmed, it would invite a slip, and on a phone take a second row.
  const isConfirming = draft.picked.pinned && draft.chosen && closing?.choices[0] !== "decline";
  return {
    main,
    closing: closing === main || isConfirming ? undefined : closing,
    others: [...ofUnit, ...general, ...(marked.length <= MOST_NAMED ? marked : [])].filter((offer) => offer !== main),
  };
}

export const mainAnswer = (session: Session, draft: DraftAnswer) => sort(session, draft).main;

function Chance({ offer }: { offer: Offer }) {
  return (
    offer.preview && (
      <>
        <b>{percent(offer.preview.chance)}</b> <small>{offer.preview.caption}</small>
      </>
    )
  );
}

export function MainAnswers({ session, draft }: { session: Session; draft: DraftAnswer }) {
  const { view, orders, aids } = tableOf(session);
  const { main, closing } = sort(session, draft);
  const kind = session.decision?.kind ?? "";
  const target = counterOf(view, main?.target);
  return (
    <>
      {closing && (
        <Button hotkey="D" hinted={closing === draft.wanted} onClick={() => draft.commit(closing)}>
          {closing.label}{" "}
          {main?.preview && aids?.preview && kind !== "first-fire" && `(${percent(aids.preview.chance)})`}
        </Button>
      )}
      {kind === "opportunity-fire" && !draft.wanted && (
        <Button hotkey="M" onClick={() => session.setOrders({ ...orders, decline_move: view.moves })}>
          Decline for this move
        </Button>
      )}
      {main && (
        <Button
          primary
          hotkey={closes(main) ? "D" : undefined}
          hinted={`${main.choices}` === `${draft.wanted?.choices}`}
          onClick={() => draft.commit(main)}
        >
          {main.kind === "shot" && main.preview
            ? `Fire at ${target?.name}`
            : WHOLE_CARD.includes(kind)
              ? `${main.label.split(" ")[0]} this card`
              : main.label}
        </Button>
      )}
    </>
  );
}

export function OtherAnswers({ session, draft }: { session: Session; draft: DraftAnswer }) {
  const { view, orders } = tableOf(session);
  const { others } = sort(session, draft);
  const { variants, picked, chosen } = draft;
  const nameOf = (offer: Offer) => counterOf(view, offer.unit)?.name;
  const hasManyUnits = new Set(variants.map((offer) => offer.unit)).size > 1;
  // Of the other units that could fire, only each one's best shot.
  const isListed = (offer: Offer) =>
    offer.unit === chosen?.unit || offer === variants.find((each) => each.unit === offer.unit);

  const isOpportunity = session.decision?.kind === "opportunity-fire" && !draft.wanted;

  const hasWaypoints = !draft.wanted && !draft.shown?.preview && draft.offers.some((offer) => offer.route.length > 1);
  if (variants.length < 2 && !others.length && !picked.instead && !isOpportunity && !hasWaypoints) return null;
  const { instead } = picked;
  return (
    <section class="other-answers">
      {variants.length > 1 &&
        variants.map(
          (offer) =>
            isListed(offer) && (
              <Button key={`${offer.choices}`} pressed={offer === chosen} onClick={() => draft.vary(offer)}>
                {hasManyUnits && `${nameOf(offer)}: `}
                {offer.label} <Chance offer={offer} />
              </Button>
            ),
        )}
      {others.map((offer) => (
        <Button
          key={`${offer.choices}`}
          hinted={`${offer.choices}` === `${draft.wanted?.choices}`}
          onClick={() => draft.commit(offer)}
        >
          {offer.label} <Chance offer={offer} />
        </Button>
      ))}
      {instead && <Button onClick={() => draft.commit(instead)}>Move {nameOf(instead)} here instead</Button>}
      {hasWaypoints && (
        <Check checked={!!picked.byWaypoints} onChange={(byWaypoints) => draft.pick({ ...picked, byWaypoints })}>
          Make the next square a waypoint <span class="desk-only">(or Shift-click)</span>
        </Check>
      )}
      {isOpportunity && (
        <Button hotkey="I" onClick={() => session.setOrders({ ...orders, decline_impulse: view.impulses })}>
          Decline for this impulse
        </Button>
      )}
    </section>
  );
}
