import type { ComponentChildren } from "preact";
import { Icon } from "../../frame/Icon";
import { capitalised, figure, signed } from "../../frame/words";
import type { Card, Scenery } from "./schema";

const ICONS = { action: "icon-act", support: "icon-support", reaction: "icon-react", other: "marker-end-turn" };

export const cardOf = (scenery: Scenery, number: number) =>
  scenery.components.cards.find((card) => card.number === number) as Card;
export const blocksOf = (card: Card) => (card.lower ? [card.upper, card.lower] : [card.upper]);

/** The inside of one block. `reason` says why it cannot be played. */
export function BlockFace({
  scenery,
  card,
  block,
  reason,
}: {
  scenery: Scenery;
  card: Card;
  block: string;
  reason?: string;
}) {
  const word = scenery.words[block];
  const hasPower = card.power && block === card.upper;
  return (
    <>
      <small>
        <Icon name={ICONS[word?.kind ?? "other"]} size={10} />
        {word?.kind !== "other" && capitalised(word?.kind ?? "")}
      </small>
      <b class={/\w{13}/.test(word?.name ?? "") ? "long" : ""}>
        {word?.name} {hasPower && reason && <Icon name="marker-power" size={13} />}
      </b>
      <em>
        {hasPower && !reason && <Icon name="marker-power" size={12} />}
        {reason ?? (hasPower ? "Power" : word?.gist)}
      </em>
    </>
  );
}

export function Values({ card }: { card: Card }) {
  const { tn = "miss", bonus = "dud" } = card;
  if (card.upper === "end-turn") return null;
  return (
    <span class="values">
      <span>
        <small>TN</small>
        {typeof tn === "number" ? figure(tn) : "Miss"}
        {card.flag && <sup>{card.flag === "mf" ? "MF" : "Tur"}</sup>}
      </span>
      <span>
        <small>HE</small>
        {capitalised(card.he ?? "–")}
      </span>
      <span>
        <small>APF</small>
        {typeof bonus === "number" ? signed(bonus) : capitalised(bonus)}
      </span>
    </span>
  );
}

/** A card that is only looked at. */
export function CardFace({
  scenery,
  number,
  played,
  children,
}: {
  scenery: Scenery;
  number: number;
  played?: string;
  children?: ComponentChildren;
}) {
  const card = cardOf(scenery, number);
  return (
    <span class="card">
      {blocksOf(card).map((block) => (
        <span key={block} class={`block ${scenery.words[block]?.kind}${played && played !== block ? " unused" : ""}`}>
          <BlockFace scenery={scenery} card={card} block={block} />
        </span>
      ))}
      <Values card={card} />
      {children}
    </span>
  );
}
