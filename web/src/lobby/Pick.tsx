import type { ComponentChildren } from "preact";

/** Each a value and its words. */
export type Choices = [string | number, string][];

interface Props {
  choices: Choices;
  value: string | number | undefined;
  onChange(value: string): void;
}

/** A row of a form. Its children label it. */
export function Pick({ children, ...list }: Props & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the list is a select.
    <label class="option">
      <span>{children}</span>
      <List {...list} />
    </label>
  );
}

export function List({ label, choices, value, onChange }: Props & { label?: string }) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {choices.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}
