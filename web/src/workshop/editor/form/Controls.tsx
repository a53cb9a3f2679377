/** Controls for single values. */
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { clamp, type Loose, spelt } from "../data";
import { useEditor } from "../useEditor";
import type { Bound } from "./Field";

interface ChoiceProps<T> {
  label: string;
  choices: [T, string][];
  /** Words for no value, if there may be none. */
  none?: string;
  value: T | undefined;
  onChange(value: T): void;
}

export function Choice<T>({ label, choices, none, value, onChange }: ChoiceProps<T>) {
  const all: [Loose, string][] = [...(none === undefined ? [] : [[undefined, none] as [Loose, string]]), ...choices];
  // A value that is no longer on offer stays in sight, to be mended.
  if (!all.some(([each]) => each === value))
    all.unshift([value, value ? `${spelt(`${value}`)} (not found)` : "Choose…"]);
  return (
    <select
      aria-label={label}
      value={all.findIndex(([each]) => each === value)}
      onChange={({ currentTarget }) => onChange(all[Number(currentTarget.value)]?.[0])}
    >
      {all.map(([, words], place) => (
        <option key={place} value={place}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function TextBox({ slot, form, value = "", set, mayBeNone }: Bound & { mayBeNone: boolean }) {
  const shared = {
    "aria-label": slot.title,
    value,
    maxLength: form.maxLength,
    placeholder: slot.hint.none,
    onInput: (event: Loose) => set(event.currentTarget.value || (mayBeNone ? undefined : ""), true),
  };
  const rows = clamp(Math.ceil(value.length / 55) + 1, form.maxLength ? 5 : 2, 12);
  return slot.hint.isLong ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />;
}

interface NumberProps {
  label: string;
  value: number | undefined;
  least?: number;
  most?: number;
  isWhole?: boolean;
  /** Words for leaving it empty, if it may be. */
  none?: string;
  /** Take the number only once it is typed in full, as when a smaller one would cut something off. */
  isPatient?: boolean;
  onChange(value: Loose): void;
}

/** What is half typed stays in the box, and what is out of range is brought within it on leaving. */
export function NumberBox({ label, value, least, most, isWhole = true, none, isPatient, onChange }: NumberProps) {
  const [typed, setTyped] = useState<string>();
  const nearest = (text: string) =>
    clamp(isWhole ? Math.round(Number(text)) : Number(text), least ?? -1e9, most ?? 1e9);
  return (
    <input
      type="number"
      aria-label={label}
      value={typed ?? value ?? ""}
      min={least}
      max={most}
      step={isWhole ? 1 : "any"}
      placeholder={none}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        if (!isPatient && text && nearest(text) === Number(text)) onChange(Number(text));
      }}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped(undefined);
        if (text || none !== undefined) onChange(text ? nearest(text) : undefined);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

const MOST_NAMED = 6;

function inWords(place: Loose): string {
  if (!Array.isArray(place)) return place;
  if (typeof place[0] === "number") return `${place[0]}″ east, ${place[1]}″ south`;
  if (Array.isArray(place[0])) return `${place.length} corners`;
  return place.slice(0, MOST_NAMED).join(", ") + (place.length > MOST_NAMED ? "…" : "");
}

/** A square, an area or an outline, which is marked on the board. */
export function Place({ slot, value, set }: Bound) {
  const { tool, take } = useEditor();
  const name = `Mark: ${slot.title.toLowerCase()}`;
  const [words, isMarking] = [inWords(value), tool?.name === name];
  return (
    <fieldset class="ed-labelled" aria-label={slot.title}>
      <span>{slot.title}</span>
      <div class="ed-place">
        <output>{words || (slot.hint.none ?? "Not marked")}</output>
        {words && (slot.isOptional || typeof value[0] === "string") && (
          <button
            type="button"
            class="link"
            onClick={() => set(slot.isOptional ? undefined : Array.isArray(value) ? [] : "")}
          >
            Clear
          </button>
        )}
        <Button pressed={isMarking} onClick={() => take(isMarking ? undefined : marking(slot))}>
          Mark
        </Button>
      </div>
    </fieldset>
  );
}

export function marking({ hint, path, title }: Bound["slot"]) {
  return hint.pick && { ...hint.pick(path), name: `Mark: ${title.toLowerCase()}` };
}
