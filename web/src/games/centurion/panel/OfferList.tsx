/** Choices that need more words than a button has room for: each with its details and its chance. */
import { percent } from "../../../frame/words";
import type { Picking } from "../orders/usePicking";

export function OfferList({ picking, onColumn }: { picking: Picking; onColumn(column: number): void }) {
  return (
    <section class="order-list" aria-label="Choices">
      {picking.listed.map((offer) => (
        <div key={offer.label} class={`order${offer === picking.main ? " in-hand" : ""}`}>
          <button
            type="button"
            onPointerEnter={() => offer.column && onColumn(offer.column)}
            onFocus={() => offer.column && onColumn(offer.column)}
            onClick={() => picking.play(offer)}
          >
            <b>{offer.label}</b>
            <span>{offer.details}</span>
            {offer.chance !== null && <b>{percent(offer.chance ?? 0)}</b>}
          </button>
        </div>
      ))}
    </section>
  );
}
