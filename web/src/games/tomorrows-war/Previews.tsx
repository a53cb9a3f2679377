/** Before an order: both pools term by term, and the odds. */
import type { Term } from "../../api/schema";
import { letterOf } from "../../frame/Icon";
import { figure, percent, signed } from "../../frame/words";
import type { Session } from "../../match/session";
import { RuleLink, useRule } from "../../rules/Rules";
import { MARKS } from "./Charts";
import { Die } from "./Dice";
import type { Preview, Scenery } from "./schema";
import { tableOf } from "./types";

interface TermsProps {
  scenery: Scenery;
  terms: Term[];
  isPool: boolean;
}

/** Each term links to its rule, and says where it comes from. */
export function Terms({ scenery, terms, isPool }: TermsProps) {
  return (
    <>
      {terms.map((term, place) => (
        <TermLine
          key={place}
          scenery={scenery}
          term={term}
          value={isPool && !place ? figure(term.value) : signed(term.value)}
        />
      ))}
    </>
  );
}

function TermLine({ scenery: { components }, term, value }: { scenery: Scenery; term: Term; value: string }) {
  const rule = useRule(term.rule);
  // An official rule may count a stand-in's dice, and then the figure is the stand-in's.
  const row =
    term.label === "Body armour"
      ? components.body_armour.find(({ dice }) => dice === term.value)
      : components.weapons.find(({ name }) => name === term.label);
  return (
    <p>
      <RuleLink id={term.rule}>{term.label}</RuleLink>
      <em>{row ? MARKS[row.origin ?? "stand-in"] : rule?.originWords}</em>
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
              <Terms scenery={tableOf(session).scenery} terms={terms} isPool={count !== null} />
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
