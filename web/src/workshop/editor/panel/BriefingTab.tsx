import { packShelf, packsInUse, setInUse } from "../../../api/packs";
import { useAnswer } from "../../../api/request";
import { Check } from "../../../frame/Check";
import { RuleLink } from "../../../rules/Rules";
import { Choice } from "../form/Controls";
import { Fields } from "../form/Field";
import { useEditor } from "../useEditor";

export function BriefingTab({ onPacks }: { onPacks(): void }) {
  const { game, adapter } = useEditor();
  const packs = useAnswer(game.id, packShelf(game.id).list).value ?? [];
  return (
    <>
      <section>
        <Fields path={[]} only={["title", "briefing", ...adapter.tabs.Briefing]} />
      </section>
      <Options />
      {packs.length > 0 && (
        <section>
          <h3>Your component packs</h3>
          {packs.map(({ id, title }) => (
            <Check
              key={id}
              checked={packsInUse(game.id).includes(id)}
              onChange={(isUsed) => {
                setInUse(game.id, id, isUsed);
                onPacks();
              }}
            >
              {title}
            </Check>
          ))}
          <small>Those ticked are used here and in your new games. Share them along with the scenario.</small>
        </section>
      )}
    </>
  );
}

function Options() {
  const { draft, review, edit } = useEditor();
  const offered = review?.options ?? [];
  const set = (name: string, value?: string) =>
    edit((work) => {
      const { [name]: _, ...others } = work.options ?? {};
      work.options = value === undefined ? others : { ...work.options, [name]: value };
      if (!Object.keys(work.options).length) delete work.options;
    });
  const strays = Object.keys(draft.options ?? {}).filter((name) => !offered.some((each) => each.name === name));
  if (!review?.options || !(offered.length || strays.length)) return null;
  return (
    <section class="ed-fields">
      <h3>Options that it starts with</h3>
      {offered.map(({ name, title, rule, values }) => (
        <div class="ed-labelled" key={name}>
          <RuleLink id={rule}>{title}</RuleLink>
          <Choice
            label={title}
            choices={Object.entries(values)}
            value={draft.options?.[name] ?? Object.keys(values)[0]}
            onChange={(value) => set(name, value)}
          />
        </div>
      ))}
      {strays.map((name) => (
        <button key={name} type="button" class="link" onClick={() => set(name)}>
          Remove the option “{name}”, which is not on offer
        </button>
      ))}
    </section>
  );
}
