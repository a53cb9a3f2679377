/** One round against one target: the sum to hit, painted and not, and what it does in each of the ten columns. */
import { Button } from "../../../frame/Button";
import { figure, percent, signed } from "../../../frame/words";
import { Headline, OddsBars } from "../../../panel/Sums";
import { RuleLink } from "../../../rules/Rules";
import { hexName } from "../board/grid";
import type { Column, Preview } from "../schema";
import type { Controls } from "../useControls";

const MIDDLE = 5;

export const shownColumn = (preview: Preview, column = MIDDLE) => preview.columns[column - 1];

export function ShotPreview({ preview, column, controls }: { preview: Preview; column?: Column; controls: Controls }) {
  const { sum, refusal, sections } = preview;
  const struck = sections.find((each) => each.section === preview.section);
  return (
    <section class="shot-preview" aria-label="Shot preview">
      <div class="chips">
        <h3>From {hexName(preview.hex)}</h3>
        {preview.rounds.map(({ key, name }) => (
          <Button key={key} pressed={key === preview.round} onClick={() => controls.look({ round: key })}>
            {name}
          </Button>
        ))}
      </div>
      {refusal && (
        <p class="refusal">
          {refusal.reason} <RuleLink id={refusal.rule} />
        </p>
      )}
      {sum && (
        <div class="odds">
          <Headline chance={preview.chance} caption={preview.caption} />
          <p>
            {sum.terms.map((term, place) => (
              <span key={term.label}>
                {place > 0 && " · "}
                <RuleLink id={term.rule}>{place ? term.label : `${term.label}: base`}</RuleLink>{" "}
                {term.value !== 0 && <b>{place ? signed(term.value) : figure(term.value)}</b>}
              </span>
            ))}
            <br />
            Needs <b>{figure(sum.total)}</b> or less. {preview.note}
          </p>
          {struck && <Headline chance={struck.chance} caption={struck.section} />}
          {struck && (
            <p>
              of hits strike the {struck.section}
              {sections.map(
                (other) =>
                  other !== struck && (
                    <span key={other.section}>
                      , {percent(other.chance)}{" "}
                      <button type="button" class="link" onClick={() => controls.look({ section: other.section })}>
                        the {other.section}
                      </button>
                    </span>
                  ),
              )}
              . <RuleLink id="fire.location" />
            </p>
          )}
        </div>
      )}
      <OddsBars outcomes={preview.outcomes} />
      {preview.columns.length > 0 && (
        <>
          <h3>
            {preview.section} boxes lost, by column rolled
            <span>
              round <em>+ widowed</em>
            </span>
          </h3>
          <div class="columns">
            {preview.columns.map((each) => (
              <button
                key={each.column}
                type="button"
                aria-pressed={each === column}
                title={each.parts.join(", ") || undefined}
                onPointerEnter={() => controls.look({ column: each.column })}
                onClick={() => controls.look({ column: each.column })}
              >
                <span class="spoken">Column</span>
                <small>{each.column}</small>
                <span class="spoken">loses</span>
                <b>
                  {each.marked.length}
                  {each.widowed.length > 0 && <em>+{each.widowed.length}</em>}
                </b>
                <i class={each.verdict}>{each.verdict}</i>
                <span class="spoken">{each.parts.join(", ")}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
