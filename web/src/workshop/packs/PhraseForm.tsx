/** A cell with parts of its own, such as a card's abilities, as a form. */
import { useId, useState } from "preact/hooks";
import type { ColumnInfo } from "../../api/schema";
import { capitalised } from "../../frame/words";

type Phrase = Record<string, string>;

function phrasesOf(text: string): Phrase[] {
  const parts = (phrase: string) => [...phrase.matchAll(/([^:;]+):([^;]*)/g)];
  const phrases = text.split("|").filter((each) => each.trim());
  return phrases.map((each) =>
    Object.fromEntries(parts(each).map(([, label = "", value = ""]) => [label.trim().toLowerCase(), value.trim()])),
  );
}

function textOf(phrases: Phrase[]) {
  const parts = (phrase: Phrase) =>
    Object.entries(phrase).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  return phrases.flatMap((each) => parts(each).join("; ") || []).join(" | ");
}

export function PhraseForm({
  text,
  column,
  onChange,
}: {
  text: string;
  column: ColumnInfo;
  onChange(text: string): void;
}) {
  const id = useId();
  const given = phrasesOf(text);
  const [wanted, setWanted] = useState(1);
  const phrases = Array.from({ length: Math.max(wanted, given.length) }, (_, place) => given[place] ?? {});
  const change = (place: number, phrase: Phrase) =>
    onChange(textOf(phrases.map((old, n) => (n === place ? phrase : old))));
  return (
    <>
      {phrases.map((phrase, place) => (
        <fieldset key={place} class="phrase" aria-label={`Entry ${place + 1}`}>
          {column.parts.map(({ label, takes }) => (
            <label key={label}>
              {capitalised(label)}
              <input
                list={`${id}-${label}`}
                key={phrase[label]}
                defaultValue={phrase[label]}
                spellcheck={false}
                data-own-undo
                onChange={({ currentTarget }) => change(place, { ...phrase, [label]: currentTarget.value.trim() })}
              />
              <small>{capitalised(takes)}.</small>
            </label>
          ))}
          {given[place] && (
            <button type="button" class="link" onClick={() => change(place, {})}>
              Remove this entry
            </button>
          )}
        </fieldset>
      ))}
      {column.shape === "phrases" && given.length === phrases.length && (
        <button type="button" class="link" onClick={() => setWanted(given.length + 1)}>
          Add an entry
        </button>
      )}
      {column.parts.map(({ label, choices }) => (
        <datalist key={label} id={`${id}-${label}`}>
          {choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      ))}
    </>
  );
}
