import { useId } from "preact/hooks";

interface Props {
  label: string;
  /** Each a value and its words. */
  options: [string, string][];
  value: string;
  onChange(value: string): void;
}

export function Segments({ label, options, value, onChange }: Props) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([each, words]) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          {words}
        </label>
      ))}
    </div>
  );
}
