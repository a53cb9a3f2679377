import { useState } from "preact/hooks";
import { Dialog } from "../../frame/Dialog";
import { Icon } from "../../frame/Icon";
import { useKeys } from "../../frame/keys";
import type { Session } from "../../match/session";
import { BlockFace, blocksOf, CardFace, cardOf, Values } from "./Card";
import { tableOf } from "./types";
import type { DraftAnswer } from "./useDraftAnswer";

// The decisions that take a whole card, not one of its blocks.
export const WHOLE_CARD = ["bid", "bid-discard", "keep"];
const SAYS_WHY = ["action", "opportunity-fire"];

export function Hand({ session, draft }: { session: Session; draft: DraftAnswer }) {
  const { view, scenery, aids } = tableOf(session);
  const [showsDiscards, setShowsDiscards] = useState(false);
  const kind = session.decision?.kind ?? "";
  const own = view.side && !session.isCovered ? view.hands[view.side] : undefined;
  const others = Object.entries(view.hands).filter(([side]) => !own || side !== view.side);
  const nameOf = (side: string) => (own ? session.nameOf(side) : session.info.scenario.sides[side]);

  // A card's number key goes round its playable blocks.
  useKeys((event) => {
    const card = own?.cards[Number(event.key) - 1];
    if (card === undefined || !aids) return false;
    const blocks = aids.blocks.filter((each) => each.card === card);
    const playable = blocks.filter((each) => !each.refusal);
    const place = playable.findIndex(
      (each) => each.card === draft.picked.block?.card && each.block === draft.picked.block.block,
    );
    const next = playable.length ? playable[place + 1] : blocks.at(-1);
    if (WHOLE_CARD.includes(kind) || (kind === "discard" && !playable.length)) draft.clickCard(card);
    else if (next) draft.clickBlock({ card, block: next.block });
    else draft.pick({ unit: draft.picked.unit });
    return true;
  });

  return (
    <section class="hand">
      <h3>
        {own ? "Your hand" : "Cards"}
        <span>
          Deck {view.deck} ·{" "}
          <button type="button" class="link" onClick={() => setShowsDiscards(true)}>
            Discards {view.discards.length}
          </button>
          {others.map(([side, hand]) => ` · ${nameOf(side)} ${hand.size}`)}
        </span>
      </h3>
      <div class="cards">
        {own?.cards.map((number) => (
          <HandCard key={number} session={session} draft={draft} number={number} />
        ))}
        {session.isCovered && <p class="cover">Both hands are covered until the next player takes the screen.</p>}
      </div>
      {view.is_open &&
        others.map(([side, hand]) => (
          <div key={side} class="open-hand">
            <small>{nameOf(side)}</small>
            {hand.cards.map((number) => (
              <span key={number}>
                {blocksOf(cardOf(scenery, number)).map((block) => (
                  <i key={block} class={scenery.words[block]?.kind}>
                    {scenery.words[block]?.name}
                  </i>
                ))}
              </span>
            ))}
          </div>
        ))}
      {showsDiscards && (
        <Dialog title="Discards" wide onClose={() => setShowsDiscards(false)}>
          {others.map(
            ([side, hand]) =>
              hand.cards.length > 0 &&
              !view.is_open && [
                <h3 key="title">Seen as a bid, and still held by {nameOf(side)}</h3>,
                <div key={side} class="card-grid">
                  {hand.cards.map((number) => (
                    <CardFace key={number} scenery={scenery} number={number} />
                  ))}
                </div>,
              ],
          )}
          <h3>Discarded this turn, newest first</h3>
          <div class="card-grid">
            {view.discards.toReversed().map((number) => (
              <CardFace key={number} scenery={scenery} number={number} />
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}

function HandCard({ session, draft, number }: { session: Session; draft: DraftAnswer; number: number }) {
  const { scenery, aids, view } = tableOf(session);
  const kind = session.decision?.kind ?? "";
  const card = cardOf(scenery, number);
  const whole = aids?.offers.find((offer) => offer.card === number && !offer.block);
  const { shown, picked, wanted } = draft;
  const isHinted = (block: string) =>
    wanted?.card === number && wanted.block === block && !wanted.unit && picked.card !== number;
  if (WHOLE_CARD.includes(kind)) {
    return (
      <button
        type="button"
        class={`whole-card${isHinted("") ? " hinted" : ""}`}
        disabled={!whole}
        aria-pressed={picked.card === number}
        title={whole?.label}
        data-card={number}
        onClick={() => draft.clickCard(number)}
      >
        <CardFace scenery={scenery} number={number} />
      </button>
    );
  }
  const aidOf = (block: string) => aids?.blocks.find((each) => each.card === number && each.block === block);
  const isUsed = (block: string) =>
    [picked.block, shown].some((each) => each?.card === number && each.block === block) ||
    (shown?.support === number && scenery.words[block]?.kind === "support");
  const press = (block: string) =>
    ({
      type: "button",
      "aria-pressed": isUsed(block),
      onClick: () => draft.clickBlock({ card: number, block }),
    }) as const;
  return (
    <div
      class={`card${blocksOf(card).some(isUsed) || picked.card === number || view.bid === number ? " raised" : ""}`}
      data-card={number}
    >
      {blocksOf(card).map((block) => {
        const supports =
          draft.variants.some((offer) => offer.support === number) && scenery.words[block]?.kind === "support";
        const refusal = supports ? undefined : aidOf(block)?.refusal;
        return (
          <button
            key={block}
            {...press(block)}
            data-block={block}
            aria-disabled={!!refusal}
            title={refusal?.reason}
            class={`block ${scenery.words[block]?.kind}${refusal ? " off" : ""}${isHinted(block) ? " hinted" : ""}`}
          >
            <BlockFace
              scenery={scenery}
              card={card}
              block={block}
              reason={SAYS_WHY.includes(kind) ? refusal?.reason : undefined}
            />
          </button>
        );
      })}
      <Values card={card} />
      {aidOf("command") && (
        <button {...press("command")} class="card-extra command">
          Command
        </button>
      )}
      {whole && (
        <button
          type="button"
          class={`card-extra discard${kind === "action" ? " quiet" : ""}${isHinted("") ? " hinted" : ""}`}
          aria-label={whole.label}
          title={whole.label}
          onClick={() => draft.commit(whole)}
        >
          <Icon name="icon-discard" size={16} />
        </button>
      )}
    </div>
  );
}
