import { RuleLink } from "../../rules/Rules";
import type { Preview, Sum } from "./schema";
import { figure, percent, signed } from "./types";

export function AttackPreview({ preview, title }: { preview: Preview; title: string }) {
  return (
    <section class="preview">
      <h3>
        Attack preview <b>{title}</b>
      </h3>
      <div class="preview-columns">
        <div>
          {preview.sums.map((sum) => (
            <SumTable key={sum.label} sum={sum} />
          ))}
        </div>
        <div>
          <p class="headline">
            <b>{percent(preview.chance)}</b> {preview.caption}
          </p>
          {preview.outcomes.map(({ label, chance }) => (
            <p key={label} class="outcome-bar">
              {label} <b>{percent(chance)}</b>
              <i style={{ "--chance": `${chance * 100}%` }} />
            </p>
          ))}
          <small>{preview.note}</small>
        </div>
      </div>
    </section>
  );
}

function SumTable({ sum }: { sum: Sum }) {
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
