/** The answer that a player is putting together by clicking things. Every option is the server's. */
import { useState } from "preact/hooks";
import { followsLesson, playGuided } from "../../match/Lesson";
import type { Session } from "../../match/session";
import { useDraft } from "../../match/useDraft";
import { useQuery } from "../../match/useQuery";
import type { Answer, Offer } from "./schema";
import { type Thing, tableOf } from "./types";

interface Picked {
  /** A grenade in hand, or a friend to drag: it changes what the squares offer. */
  tool?: string;
  /** What was clicked, while the player settles how. */
  pinned?: Thing[];
  chosen?: Offer;
  /** The optional abilities ticked on the preview. */
  using?: string[];
}

export const nameOfOffer = (offer: Offer) => offer.choices.join("|");
const likeness = (offer: Offer, other: Offer | undefined) =>
  Object.entries(offer.facets).filter(([name, value]) => other?.facets[name] === value).length;

/** The offer that does most of the lesson and nothing else. */
function wantedBy(session: Session, offers: Offer[]) {
  const { lesson } = session.shown;
  const fitting = offers.filter(
    (offer) => offer.choices.length <= (lesson?.play.length ?? 0) && followsLesson(lesson, offer.choices),
  );
  return fitting.toSorted((a, b) => b.choices.length - a.choices.length)[0];
}

export function useChooser(session: Session) {
  const { aids, orders, log } = tableOf(session);
  const { moment } = session;
  const [held, hold] = useDraft<Picked>(moment, {});
  const [hover, setHover] = useState<Thing[]>();
  const picked: Picked = aids ? held : {};
  const pick = (next: Picked) => {
    hold(next);
    session.tell(null);
  };

  const all = aids?.offers ?? [];
  const offers = all.filter((offer) => offer.tool === (picked.tool ?? ""));
  const wanted = wantedBy(session, all);
  const offersOn = (things: Thing[] = []) =>
    things
      .flatMap((each) => offers.filter((offer) => offer.on.includes(each)))
      .filter((offer, place, found) => found.indexOf(offer) === place);
  /** The lesson's, or else the most like the one in hand, and of those the one that the server rates highest. */
  const best = (among: Offer[], like?: Offer) =>
    among.find((offer) => offer === wanted) ??
    among.toSorted((a, b) => likeness(b, like) - likeness(a, like) || b.worth - a.worth)[0];

  const pinned = picked.pinned ?? (aids?.pinned ? [aids.pinned] : undefined);
  const variants = offersOn(pinned);
  const chosen = picked.chosen ?? best(variants);
  const hovered = offersOn(hover);
  const shown = chosen && (picked.pinned || !hovered.length || hovered.includes(chosen)) ? chosen : best(hovered);
  const ticksOf = (offer: Offer | undefined) =>
    (offer === chosen && picked.using) ||
    (offer?.extras ?? [])
      .filter((extra) => (orders.abilities[extra.name] ?? extra.usually) === "always")
      .map(({ key }) => key);
  const using = ticksOf(shown);
  const query = shown?.chance == null ? undefined : { ask: "preview", choices: shown.choices, using };
  const preview = useQuery<Answer>(session, moment, query).answer?.preview;

  const isSwitch = (offer: Offer) => offer.switches && session.shown.can_undo && log.at(-1)?.cue?.kind === "activate";

  async function commit(offer: Offer) {
    if (isSwitch(offer)) return switchTo(offer.on);
    // Letting a chance to react go by is an order not to ask again at the same odds.
    if (offer.kind === "close" && aids?.hush && followsLesson(session.shown.lesson, offer.choices))
      return session.setOrders({ ...orders, hushed: aids.hush });
    // The ticks are an order for this one attack or battle, since its abilities come up at different moments.
    if (offer.extras.length) await session.setOrders({ ...orders, ticked: ticksOf(offer), ticked_for: offer.occasion });
    playGuided(session, offer.choices);
  }

  const explain = (things: Thing[]) =>
    session.explain({ ask: "why", things, has_grenade: offers.some((offer) => offer.blast.length) });

  /** The active Character has done nothing yet, so picking it is taken back. */
  async function switchTo(things: Thing[]) {
    await session.undo();
    const offer = tableOf(session).aids?.offers.find((each) => each.on.some((it) => things.includes(it)));
    if (offer?.kind === "pick") playGuided(session, offer.choices);
  }

  /** `isMouse`: the player has already seen what the click will do, by hovering. */
  function click(things: Thing[], isMouse = false) {
    if (!aids) return;
    const among = offersOn(things);
    const first = best(among, picked.pinned && chosen);
    if (!first) return void explain(things);

    const isObvious = among.length === 1 && (first.kind === "pick" || (isMouse && first.kind === "route"));
    const isRepeat = chosen && among.includes(chosen) && `${things}` === `${picked.pinned}`;
    if (isObvious || isSwitch(first)) commit(first);
    else if (isRepeat) commit(chosen);
    else pick({ tool: picked.tool, pinned: things, chosen: chosen && among.includes(chosen) ? chosen : first });
  }

  return {
    picked,
    pick,
    cancel: picked.pinned || picked.tool ? () => pick({ tool: picked.pinned && picked.tool }) : undefined,
    all,
    offers,
    offersOn,
    wanted,
    /** Whether something other than the decision's own subject is picked. */
    isAside: !!picked.pinned && !picked.pinned.includes(aids?.pinned ?? ""),
    variants,
    chosen,
    shown,
    preview,
    using,
    hover,
    setHover,
    click,
    commit,
    best,
    vary: (offer: Offer | undefined) => pick({ ...picked, pinned, chosen: offer, using: undefined }),
    use: (keys: string[]) => pick({ ...picked, pinned, chosen, using: keys }),
    /** What the lesson wants clicked next, unless that is the filled button. */
    hint: wanted && wanted !== chosen && wanted.tool === (picked.tool ?? "") ? wanted.on[0] : undefined,
  };
}

export type Chooser = ReturnType<typeof useChooser>;
