/** Both totals term by term, the odds, and the optional abilities that would change them. */
import { Check } from "../../frame/Check";
import { Icon } from "../../frame/Icon";
import { SumsAndOdds } from "../../panel/Sums";
import { RuleLink } from "../../rules/Rules";
import type { Preview } from "./schema";
import type { Chooser } from "./useChooser";

export function PreviewPanel({ preview, chooser }: { preview: Preview; chooser: Chooser }) {
  const { using, chosen, shown } = chooser;
  const toggle = (key: string, isOn: boolean) =>
    chooser.use(isOn ? [...using, key] : using.filter((each) => each !== key));
  return (
    <section class="preview">
      <h3>
        {preview.heading} <b>{preview.title}</b>
      </h3>
      <SumsAndOdds preview={preview} />
      {!!shown?.extras.length && (
        <fieldset class="extras" aria-label="Optional abilities" disabled={!chosen || shown !== chosen}>
          {shown.extras.map(({ key, name, text }) => (
            <Check key={key} checked={using.includes(key)} onChange={(isOn) => toggle(key, isOn)}>
              <span>
                <b>{name}</b> {text}
              </span>
            </Check>
          ))}
        </fieldset>
      )}
      {preview.warnings.map(({ text, rule }) => (
        <p key={text} class="warning">
          <Icon name="marker-warning" size={14} /> <span>{text}</span> <RuleLink id={rule} />
        </p>
      ))}
    </section>
  );
}
