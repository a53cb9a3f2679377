/** The answer that a player is putting together: a unit, a block, a place. Every option is the server's. */

import { useState } from "preact/hooks";
import { useAnswer } from "../../api/request";
import { playGuided } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { useDraft } from "../../match/useDraft";
import type { Answer, AskWhy, Offer } from "./schema";
import { counterOf, NOWHERE, tableOf } from "./types";
import { useLessonPlan } from "./useLessonPlan";

/** A square, and the counter in it if one was hit. */
export interface Place {
  square: number;
  unit?: string;
}

export interface Gesture {
  /** The player has already seen the route, by hovering. */
  isMouse?: boolean;
  /** The square is a waypoint: the move does not stop there. */
  goesOn?: boolean;
  facing?: string;
}

export interface Block {
  card: number;
  block: string;
}

interface Picked {
  unit?: string;
  block?: Block;
  /** A place or card chosen and waiting to be confirmed. */
  pinned?: Place;
  card?: number;
  variant?: number;
  byWaypoints?: boolean;
  /** The last unit's way into the square of the unit picked after it. */
  instead?: Offer;
}

export const isOnBoard = (offer: Offer) => offer.target !== "" || offer.square !== NOWHERE;

export function useDraftAnswer(session: Session) {
  const { view, aids } = tableOf(session);
  const { moment } = session;
  const [held, hold] = useDraft<Picked>(moment, {});
  const [hover, setHover] = useState<Place>();
  const picked: Picked = aids ? held : {};
  const pick = (next: Picked) => {
    hold(next);
    session.tell(null);
  };

  const ask = (unit: string, block?: Block) => session.query<Answer>({ ask: "offers", unit, ...block });
  const { lessonBlock, byLesson, wanted } = useLessonPlan(session, moment, ask);
  const blockFor = (unit: string) => {
    const block = picked.block ?? (lessonBlock?.units.includes(unit) ? lessonBlock : undefined);
    return block && { card: block.card, block: block.block };
  };
  const asked: [string, Block?] | undefined = picked.unit
    ? [picked.unit, blockFor(picked.unit)]
    : picked.block && session.decision?.kind === "opportunity-fire"
      ? ["", picked.block]
      : undefined;
  const fetched = useAnswer(asked ? moment + JSON.stringify(asked) : null, () => ask(...(asked as [string, Block?])));
  const isLoading = !!asked && !fetched.value;
  const available = asked ? (fetched.value?.offers ?? []) : (aids?.offers ?? []);
  const offers = available.toSorted(byLesson);

  const squareOf = (id: string) => counterOf(view, id)?.square ?? NOWHERE;
  const offersAt = (place: Place | undefined) => {
    if (!place) return [];
    const aimed = offers.filter(
      (offer) => offer.target && (place.unit ? offer.target === place.unit : squareOf(offer.target) === place.square),
    );
    const going = offers.filter((offer) => offer.square === place.square && !offer.target);
    // Where a click could be a plain move or something rarer, it most likely means the rarer thing.
    const isMeant = (offer: Offer) =>
      Number(offer.kind === "choice" || offer.ending === "load" || offer.ending === "exit");
    return [...aimed, ...going.sort((a, b) => isMeant(b) - isMeant(a))].sort(byLesson);
  };
  // With one thing to shoot at, there is nothing to choose but how.
  const targets = new Set(offers.filter((offer) => offer.kind === "shot").map((offer) => offer.target));
  const [only] = targets.size === 1 && !picked.unit ? targets : [];
  const pinned = picked.pinned ?? (only ? { square: squareOf(only), unit: only } : undefined);
  const variants = offersAt(pinned);
  const chosen = variants[picked.variant ?? 0] ?? offers.find((offer) => picked.card && offer.card === picked.card);
  const hovered = offersAt(hover);
  const shown =
    hovered.length && !hovered.some((offer) => variants.includes(offer)) ? hovered[0] : (chosen ?? hovered[0]);

  const commit = (offer: Offer, goesOn = false) => {
    const isWaypoint = (goesOn || picked.byWaypoints) && offer.kind === "route" && offer.choices.at(-1) === "stop";
    playGuided(session, isWaypoint ? offer.choices.slice(0, -1) : offer.choices);
  };
  const explain = (query: Omit<AskWhy, "ask">) => session.explain({ ask: "why", ...query });
  const pin = (place: Place) => pick({ ...picked, pinned: place, variant: 0, instead: undefined });
  const blockAid = aids?.blocks.find((each) => each.card === picked.block?.card && each.block === picked.block.block);
  const actors = aids?.actors.filter((unit) => !blockAid || blockAid.units.includes(unit)) ?? [];

  function click(place: Place, { isMouse, goesOn }: Gesture, among = offersAt(place)) {
    if (!aids || isLoading) return;
    const [first] = among;
    const clicked = counterOf(view, place.unit);
    const isAboutIt = among.some(
      (offer) => offer.target === place.unit || offer.ending === "load" || offer.kind === "choice",
    );
    if (place.unit && place.unit !== picked.unit && actors.includes(place.unit) && !isAboutIt) {
      pick({ unit: place.unit, block: picked.block, instead: first });
    } else if (chosen && among.includes(chosen)) commit(chosen, goesOn);
    else if (first) {
      const isPlainMove =
        among.every((offer) => offer.kind === "route" && !offer.ending) && !(place.unit && place.unit === picked.unit);
      if ((isMouse && isPlainMove) || (among.length === 1 && first.kind === "choice")) commit(first, goesOn);
      else pin(place);
    } else if (place.unit && place.unit === picked.unit) pick({ block: picked.block });
    else if (variants.some((offer) => offer.unit === place.unit)) {
      pick({ ...picked, variant: variants.findIndex((offer) => offer.unit === place.unit) });
    } else refuse(place, clicked?.side === view.side);
  }

  function refuse(place: Place, isOwn: boolean) {
    const unit = picked.unit ?? (aids?.unit || chosen?.unit);
    if (isOwn && session.decision?.kind !== "move") explain({ unit: place.unit, ...picked.block });
    else if (unit)
      explain({ unit, ...picked.block, ...(place.unit && !isOwn ? { target: place.unit } : { square: place.square }) });
    else if (!place.unit) explain({ square: place.square });
  }

  function clickBlock(block: Block) {
    const aid = aids?.blocks.find((each) => each.card === block.card && each.block === block.block);
    if (!aids || !aid) return;
    const direct = aids.offers.filter((offer) => offer.card === block.card && offer.block === block.block);
    const isPicked = picked.block?.card === block.card && picked.block.block === block.block;
    const supported = variants.findIndex(
      (offer) => offer.support === block.card && offer.joiners.length === chosen?.joiners.length,
    );
    if (aid.refusal && supported >= 0) pick({ ...picked, variant: supported });
    else if (aid.refusal) session.tell({ text: aid.notice, rule: aid.refusal.rule });
    else if (session.decision?.kind === "opportunity-fire") pick({ block });
    else if (direct[0] && (isPicked || session.decision?.kind !== "action")) commit(direct[0]);
    else if (isPicked) pick({ unit: picked.unit });
    else pick({ block, unit: picked.unit && aid.units.includes(picked.unit) ? picked.unit : undefined });
  }

  function clickCard(card: number) {
    const offer = aids?.offers.find((each) => each.card === card && !each.block);
    if (offer && picked.card === card) commit(offer);
    else if (offer) pick({ card });
  }

  /** Where on the board the lesson wants the next click. */
  function hinted(): Place | undefined {
    if (!wanted) return undefined;
    const unit = wanted.unit && actors.length && wanted.unit !== picked.unit ? wanted.unit : wanted.target;
    const place = unit ? { square: squareOf(unit), unit } : { square: wanted.square };
    return place.square === NOWHERE ? undefined : place;
  }

  const isHolding = picked.unit || picked.block || picked.card || picked.pinned;
  return {
    picked,
    pick,
    pin,
    vary: (offer: Offer) => pick({ ...picked, variant: variants.indexOf(offer) }),
    cancel: isHolding ? () => pick(picked.pinned ? { ...picked, pinned: undefined } : {}) : undefined,
    hinted: hinted(),
    unit: picked.unit ?? (chosen?.unit || aids?.unit || undefined),
    actors,
    offers,
    offersAt,
    variants,
    chosen,
    shown,
    wanted,
    hover,
    setHover,
    commit,
    click,
    clickBlock,
    clickCard,
  };
}

export type DraftAnswer = ReturnType<typeof useDraftAnswer>;
