/** A total term by term, and odds as bars. */
import type { Outcome, Sum } from "../api/schema";
import { figure, percent, signed } from "../frame/words";
import { RuleLink } from "../rules/Rules";

export function SumTable({ sum }: { sum: Sum }) {
  return (
    <div class="sum">
      {sum.terms.map((term, place) => (
        <p key={place}>
          <RuleLink id={term.rule}>{term.label}</RuleLink> <b>{place ? signed(term.value) : figure(term.value)}</b>
        </p>
      ))}
      <p class="total">
        <span>{sum.label}</span> <b>{figure(sum.total)}</b>
      </p>
    </div>
  );
}

export function Headline({ chance, caption }: { chance: number; caption: string }) {
  return (
    <p class="headline">
      <b>{percent(chance)}</b> {caption}
    </p>
  );
}

export function OddsBars({ outcomes }: { outcomes: Outcome[] }) {
  return (
    <>
      {outcomes.map(({ label, chance }) => (
        <p key={label} class="outcome-bar">
          {label} <b>{percent(chance)}</b>
          <i style={{ "--chance": `${chance * 100}%` }} />
        </p>
      ))}
    </>
  );
}

interface Preview {
  sums: Sum[];
  chance: number;
  caption: string;
  outcomes: Outcome[];
  note: string;
}

export function SumsAndOdds({ preview }: { preview: Preview }) {
  return (
    <div class="preview-columns">
      <div>
        {preview.sums.map((sum) => (
          <SumTable key={sum.label} sum={sum} />
        ))}
      </div>
      <div>
        <Headline chance={preview.chance} caption={preview.caption} />
        <OddsBars outcomes={preview.outcomes} />
        <small>{preview.note}</small>
      </div>
    </div>
  );
}
