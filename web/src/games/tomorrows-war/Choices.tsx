/** The panel's answers: which unit, which order, which target and weapon, and when. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../frame/Button";
import { letterOf, SideIcon } from "../../frame/Icon";
import { percent } from "../../frame/words";
import type { Session } from "../../match/session";
import type { Offer } from "./schema";
import { pieceOf, tableOf } from "./types";
import type { Order } from "./useOrder";

const MOST_LISTED = 3;

interface Props {
  session: Session;
  order: Order;
}

export function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out in a row with its legend
    <div class="choice-row" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="other-answers">{children}</div>
    </div>
  );
}

const Odds = ({ offer }: { offer: Offer | undefined }) =>
  offer?.chance == null ? null : <b> {percent(offer.chance)}</b>;

/** One of each offer, whatever its moment: the chosen one, or else the likeliest. */
export function variantsOf(order: Order, target: string): Offer[] {
  const offers = order.offers.filter((offer) => offer.target === target);
  const best = (id: string) =>
    order.chosen?.id === id
      ? order.chosen
      : offers.filter((each) => each.id === id).sort((a, b) => (b.chance ?? -1) - (a.chance ?? -1))[0];
  return [...new Set(offers.map(({ id }) => id))].flatMap((id) => best(id) ?? []);
}

export function targetsOf(order: Order): Offer[] {
  const targets = new Set(order.offers.flatMap((offer) => (offer.target && !offer.refusal ? [offer.target] : [])));
  return [...targets].flatMap((target) => order.bestAt(target) ?? []);
}

/** The one thing to do, other than let the moment pass. It takes the filled button. */
function soleOffer(session: Session): Offer | undefined {
  const { aids } = tableOf(session);
  // Giving away a hidden unit is never the obvious answer.
  return aids?.buttons.length === 2 && !aids.actors.length && session.decision?.kind !== "spoil"
    ? aids.buttons[0]
    : undefined;
}

export function Choices({ session, order }: Props) {
  // The unit and target for which every attack is listed.
  const [opened, setOpened] = useState("");
  const { view, aids } = tableOf(session);
  if (!aids) return null;
  const { piece, chosen, moments, lesson } = order;
  const wanted = order.offers.find(lesson.isWanted);
  const button = (offer: Offer) => (
    <span key={offer.id} class={offer.refusal ? "refused" : ""} title={offer.refusal?.reason}>
      <Button
        pressed={offer === chosen}
        hinted={offer.id === wanted?.id && offer.id !== chosen?.id}
        onClick={() => order.pick(offer)}
      >
        {offer.label}
        <Odds offer={offer} />
      </Button>
    </span>
  );
  const [plain, targets] = [variantsOf(order, ""), targetsOf(order)];
  const variants = chosen?.target ? variantsOf(order, chosen.target) : [];
  const aim = `${piece?.id} ${chosen?.target}`;
  // The same weapons in another order are no better.
  const distinct = variants.filter(
    (offer, place) => !offer.refusal && variants.findIndex(({ chance }) => chance === offer.chance) === place,
  );
  const likeliest = distinct.toSorted((a, b) => (b.chance ?? 1) - (a.chance ?? 1)).slice(0, MOST_LISTED - 1);
  const isAllListed = opened === aim || variants.length <= MOST_LISTED;
  const listed = variants.filter((offer) => isAllListed || offer === chosen || likeliest.includes(offer));
  const others = soleOffer(session) ? [] : aids.buttons.slice(0, -1);
  // With a carrier picked, its passengers are one click away.
  const isRider = (id: string) => pieceOf(view, id)?.carrier === piece?.id;
  const units = !piece || (aids.unit && aids.actors.length > 1) ? aids.actors : aids.actors.filter(isRider);
  const showsUnits = units.length > 0;
  if (!showsUnits && !piece && !others.length) return null;
  return (
    <section class="choices">
      {showsUnits && (
        <Row label="Units">
          {units.map((id) => {
            const lead = aids.leads.find((each) => each.unit === id);
            return (
              <Button key={id} pressed={id === piece?.id} onClick={() => order.select(id)}>
                {pieceOf(view, id)?.name}
                {pieceOf(view, id)?.status === "riding" && <small> aboard</small>}
                <Odds offer={lead} />
              </Button>
            );
          })}
        </Row>
      )}
      {plain.some((offer) => !offer.refusal) && <Row label="Order">{plain.map(button)}</Row>}
      {targets.length > 0 && (targets.length > 1 || !variants.length) && (
        <Row label="Target">
          {targets.map((offer) => (
            <Button key={offer.target} pressed={offer.target === chosen?.target} onClick={() => order.pick(offer)}>
              <SideIcon letter={letterOf(session.info.scenario.sides, pieceOf(view, offer.target)?.side)} />{" "}
              {pieceOf(view, offer.target)?.name}
              <Odds offer={offer} />
            </Button>
          ))}
        </Row>
      )}
      {variants.length > 0 && (
        <Row label="Attack">
          {listed.map(button)}
          {listed.length < variants.length && <Button onClick={() => setOpened(aim)}>More ways</Button>}
        </Row>
      )}
      {moments.length > 1 && (
        <Row label="When">
          {moments.map((offer, place) => (
            <Button
              key={offer.moment}
              pressed={offer === chosen}
              hinted={offer === wanted && offer !== chosen}
              onClick={() => order.pick(offer)}
            >
              {session.decision?.kind !== "activate" && <small>{place + 1} </small>}
              {offer.moment}
              <Odds offer={offer} />
            </Button>
          ))}
        </Row>
      )}
      {others.length > 0 && (
        <div class="other-answers">
          {others.map((offer, place) => (
            <Button
              key={offer.id}
              hotkey={place < 9 ? `${place + 1}` : undefined}
              hinted={lesson.isWanted(offer)}
              onClick={() => order.commit(offer)}
            >
              {offer.label}
              <Odds offer={offer} />
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

/** The prompt bar's buttons: the way out, and the one that confirms. */
export function MainAnswers({ session, order }: Props) {
  const { view, aids } = tableOf(session);
  if (!aids) return null;
  const { piece, chosen, lesson, refusal } = order;
  const [sole, last] = [soleOffer(session), aids.buttons.at(-1)];
  // Among units still to activate, giving up the phase must not be one slip of the finger from an order.
  const showsLast = last && !(piece && !aids.unit);
  const why = order.isReady ? !chosen && (refusal?.reason ?? "Choose an order first.") : "Working it out…";
  return (
    <>
      {showsLast && (
        <Button
          primary={!aids.actors.length && !sole}
          hotkey="D"
          hinted={lesson.isWanted(last)}
          onClick={() => order.commit(last)}
        >
          {last.label}
        </Button>
      )}
      {sole && (
        <Button primary hinted={lesson.isWanted(sole)} onClick={() => order.commit(sole)}>
          {sole.label}
        </Button>
      )}
      {piece && (
        <Button
          primary
          disabled={why}
          hinted={!why && chosen && lesson.isWanted(chosen)}
          onClick={() => chosen && order.commit(chosen)}
        >
          {chosen?.confirm ?? "Confirm"}
          {chosen?.target && /^(Fire|Launch)$/.test(chosen.confirm) && (
            <span class="desk-only"> at {pieceOf(view, chosen.target)?.name}</span>
          )}
        </Button>
      )}
    </>
  );
}
