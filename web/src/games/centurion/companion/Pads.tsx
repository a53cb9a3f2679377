/** Where hits and dice are entered. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Check } from "../../../frame/Check";
import { useKeys } from "../../../frame/keys";
import { Segments } from "../../../frame/Segments";
import { capitalised, upTo } from "../../../frame/words";
import { RuleLink } from "../../../rules/Rules";
import type { Section } from "../types";
import type { Card, Kit, Question } from "./schema";
import type { Keeper } from "./useBattle";

const SECTIONS: Section[] = ["turret", "front", "left", "right", "stern", "bottom"];

export function Sections({ value, onChange }: { value: Section; onChange(section: Section): void }) {
  const options = SECTIONS.map((section): [string, string] => [section, capitalised(section)]);
  return <Segments label="Section" options={options} value={value} onChange={(each) => onChange(each as Section)} />;
}

/** The ten faces of a die. The keys 1 to 9 and 0 give them too. A double tap is one roll. */
function Dice({ label, onRoll }: { label: string; onRoll(die: number): void }) {
  useKeys(({ key, repeat }) => {
    if (repeat || !/^\d$/.test(key)) return false;
    onRoll(Number(key) || 10);
    return true;
  });
  return (
    <fieldset class="dice" aria-label={label}>
      {upTo(10).map((die) => (
        <button key={die} type="button" class="button" onClick={({ detail }) => detail < 2 && onRoll(die)}>
          {die}
        </button>
      ))}
    </fieldset>
  );
}

interface HitProps {
  kit: Kit;
  keeper: Keeper;
  card: Card;
  section: Section;
  /** It keeps its settings while a question is up. */
  isHidden: boolean;
  onSection(section: Section): void;
}

export function HitPad({ kit, keeper, card, section, isHidden, onSection }: HitProps) {
  const target = card.marks ? "vehicle" : "squad";
  const [picked, setPicked] = useState<Record<string, string>>({});
  const [atOnce, setAtOnce] = useState(false);
  const harms = kit.harms.filter((harm) => harm.target === target);
  const harm = harms.find(({ id }) => id === picked[target]) ?? harms[0];
  if (!harm || isHidden) return null;
  const hit = (...answers: number[]) =>
    keeper.act({ do: "hit", record: card.record.id, harm: harm.id, section, at_once: atOnce }, answers);
  return (
    <section class="pad" aria-label="Mark a hit">
      <h3 class="desk-only">Mark a hit on {card.record.name}</h3>
      <div class="row">
        <select
          aria-label="Weapon"
          value={harm.id}
          onChange={(event) => setPicked({ ...picked, [target]: event.currentTarget.value })}
        >
          {[...new Set(harms.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {harms
                .filter((each) => each.group === group)
                .map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        {!harm.is_immediate && (
          <Check checked={atOnce} onChange={setAtOnce}>
            Opportunity fire
          </Check>
        )}
      </div>
      {harm.is_aimed && <Sections value={section} onChange={onSection} />}
      {harm.has_column ? (
        <>
          <p class="pad-help">
            <span>Tap the column that you rolled.</span>
            {harm.is_aimed && <RuleLink id="fire.location">Which section?</RuleLink>}
          </p>
          <Dice label="Column die" onRoll={hit} />
        </>
      ) : (
        <Button onClick={() => hit()}>Mark it on {card.record.name}</Button>
      )}
    </section>
  );
}

interface QuestionProps {
  question: Question;
  onAnswer(answer: number): void;
  children: ComponentChildren;
}

export function QuestionPad({ question, onAnswer, children }: QuestionProps) {
  const { kind, text, choices, least, most, usual } = question;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onAnswer(Number(new FormData(event.currentTarget as HTMLFormElement).get("figure")));
  };
  return (
    <section class="pad asking" aria-label="Question">
      {children}
      <p>
        <b>{text}</b>
      </p>
      {kind === "die" && <Dice label="Your die" onRoll={onAnswer} />}
      {kind === "choice" && (
        <div class="row">
          {choices.map((choice, place) => (
            <Button key={choice} onClick={() => onAnswer(place)}>
              {choice}
            </Button>
          ))}
        </div>
      )}
      {kind === "number" && (
        <form class="row" onSubmit={submit}>
          <input name="figure" aria-label={text} type="number" min={least} max={most} defaultValue={usual} required />
          <button type="submit" class="button primary">
            Go on
          </button>
        </form>
      )}
    </section>
  );
}
