import type { Option } from "../api/schema";
import { RuleLink } from "../rules/Rules";

interface Props {
  offered: Option[];
  chosen: Record<string, string>;
  onChange(chosen: Record<string, string>): void;
}

export function Options({ offered, chosen, onChange }: Props) {
  const row = (option: Option) => (
    <div class="option" key={option.name}>
      <RuleLink id={option.rule}>{option.title}</RuleLink>
      <select
        aria-label={option.title}
        value={chosen[option.name] ?? Object.keys(option.values)[0]}
        onChange={(event) => onChange({ ...chosen, [option.name]: event.currentTarget.value })}
      >
        {Object.entries(option.values).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <>
      {offered.filter((option) => option.is_main).map(row)}
      <details hidden={offered.every((option) => option.is_main)}>
        <summary>Options</summary>
        {offered.filter((option) => !option.is_main).map(row)}
      </details>
    </>
  );
}
