/** Every other decision: its offers are buttons, or lie on a hex or a unit. */
import { followsLesson, playGuided } from "../../../match/Lesson";
import type { Session } from "../../../match/session";
import { useDraft } from "../../../match/useDraft";
import type { Offer } from "../schema";
import { type Place, tableOf } from "../types";

const BESIDE_THE_PROMPT = 1;

export type Picking = NonNullable<ReturnType<typeof usePicking>>;

/** D gives the offer that lets the chance go by, or ends a round of them. */
export const hotkeyOf = ({ choices }: Offer) => (/^(decline$|done )/.test(choices[0] ?? "") ? "D" : undefined);

export function usePicking(session: Session) {
  const { aids, moment } = tableOf(session);
  // A hex with several offers, such as the levels of a building, lists them as buttons.
  const [pinned, pin] = useDraft<Offer[]>(moment, []);
  if (aids?.mode !== "pick") return undefined;
  const { lesson } = session.shown;
  const play = (offer: Offer) => playGuided(session, offer.choices);
  const onBoard = aids.offers.filter((offer) => offer.hex);
  const buttons = pinned.length ? pinned : aids.offers.filter((offer) => !offer.hex);
  const wanted = lesson?.play.length ? aids.offers.find((offer) => followsLesson(lesson, offer.choices)) : undefined;
  const main = pinned.length ? undefined : aids.offers.find((offer) => offer.is_advised);
  const others = buttons.filter((offer) => offer !== main);
  const isFew = others.length <= BESIDE_THE_PROMPT && !pinned.length;
  const listed = aids.offers.filter((offer) => offer.details);
  return {
    main,
    beside: isFew ? others : listed.length ? others.filter((offer) => !offer.details) : [],
    buttons: isFew ? [] : listed.length ? others.filter((offer) => pinned.includes(offer)) : others,
    listed,
    hexes: [...new Set(onBoard.map((offer) => offer.hex))],
    units: aids.offers.flatMap((offer) => offer.unit || []),
    facings: aids.offers.filter((offer) => offer.facing !== null),
    wanted,
    lessonKeys: wanted?.choices,
    play,
    cancel: pinned.length ? () => pin([]) : undefined,
    /** Whether the click was an answer. */
    click(place: Place, facing?: number) {
      const found = aids.offers.filter((offer) =>
        facing === undefined
          ? offer.hex === place.hex || (!!offer.unit && offer.unit === place.unit)
          : offer.facing === facing,
      );
      if (found.length === 1) play(found[0] as Offer);
      else if (found.length) pin(found);
      else if (onBoard.length && !place.unit) void session.explain({ ask: "why", hex: place.hex });
      return found.length > 0;
    },
  };
}
