/** A round aimed at a hex: what it does, the chance that it lands there, and whom it may catch. */
import { Headline, OddsBars, SumTable } from "../../../panel/Sums";
import { RuleLink } from "../../../rules/Rules";
import { hexName } from "../board/grid";
import type { Aiming } from "../orders/useAiming";

export function FallPreview({ aiming: { source, way, fall } }: { aiming: Aiming }) {
  return (
    <section class="fall-preview" aria-label="Preview">
      <h3>
        {[source.name, way.label].filter(Boolean).join(": ")}
        {fall && ` on ${hexName(fall.hex)}`}
        <span>{source.note}</span>
      </h3>
      <p>
        {way.text} <RuleLink id={way.rule} />
      </p>
      {fall?.refusal && (
        <p class="refusal">
          {fall.refusal.reason} <RuleLink id={fall.refusal.rule} />
        </p>
      )}
      {fall && !fall.refusal && (
        <div class="preview-columns">
          <div>
            {fall.sum && <SumTable sum={fall.sum} />}
            {fall.zones.length > 1 &&
              fall.zones.map((zone, place) => (
                <p key={zone.label} class="zone-key">
                  <i class={`zone-${place}`} /> {zone.label}
                </p>
              ))}
            <small>{fall.note}</small>
          </div>
          <div>
            {fall.sum && <Headline chance={fall.chance} caption={fall.caption} />}
            <OddsBars outcomes={fall.caught} />
          </div>
        </div>
      )}
    </section>
  );
}
