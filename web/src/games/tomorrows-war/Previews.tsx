/** Before an order: both pools term by term, and the odds. */
import type { Term } from "../../api/schema";
import { letterOf } from "../../frame/Icon";
import { figure, percent, signed } from "../../frame/words";
import type { Session } from "../../match/session";
import { RuleLink, useRule } from "../../rules/Rules";
import { Die } from "./Dice";
import type { Preview } from "./schema";

/** Each term links to its rule, and says where that rule comes from. */
export function Terms({ terms, isPool }: { terms: Term[]; isPool: boolean }) {
  return (
    <>
      {terms.map((term, place) => (
        <TermLine key={place} term={term} value={isPool && !place ? figure(term.value) : signed(term.value)} />
      ))}
    </>
  );
}

function TermLine({ term, value }: { term: Term; value: string }) {
  return (
    <p>
      <RuleLink id={term.rule}>{term.label}</RuleLink>
      <em>{useRule(term.rule)?.originWords}</em>
      <b>{value}</b>
    </p>
  );
}

export function PreviewCard({ session, preview }: { session: Session; preview: Preview }) {
  const { sides } = session.info.scenario;
  return (
    <section class="preview">
      <header>
        <h3>{preview.title}</h3>
        <p class="headline">
          <b>{percent(preview.chance)}</b> {preview.caption}
        </p>
      </header>
      {preview.dice.length > 0 && (
        <div class="preview-columns">
          {preview.dice.map(({ label, side, die, count, terms }) => (
            <div key={label} class="sum">
              <p class="pool">
                <span>{label}</span>
                {count !== null && <b>{count}×</b>}
                <Die size={die} side={letterOf(sides, side)} />
              </p>
              <Terms terms={terms} isPool={count !== null} />
            </div>
          ))}
        </div>
      )}
      {preview.outcomes.length > 0 && (
        <ol class="spread">
          {preview.outcomes.map(({ label, chance }) => (
            <li key={label} style={{ "--chance": `${chance * 100}%` }}>
              <b>{percent(chance)}</b> {label}
            </li>
          ))}
        </ol>
      )}
      {preview.note && <small>{preview.note}</small>}
    </section>
  );
}
