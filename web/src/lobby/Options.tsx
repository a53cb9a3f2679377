import type { ComponentChildren } from "preact";
import type { Option } from "../api/schema";
import { RuleLink } from "../rules/Rules";
import { List } from "./Pick";

interface Props {
  offered: Option[];
  chosen: Record<string, string>;
  onChange(chosen: Record<string, string>): void;
  /** What depends on the main options, and matters more than the rest. */
  children?: ComponentChildren;
}

export function Options({ offered, chosen, onChange, children }: Props) {
  const row = (option: Option) => (
    <div class="option" key={option.name}>
      <RuleLink id={option.rule}>{option.title}</RuleLink>
      <List
        label={option.title}
        choices={Object.entries(option.values)}
        value={chosen[option.name] ?? Object.keys(option.values)[0]}
        onChange={(value) => onChange({ ...chosen, [option.name]: value })}
      />
    </div>
  );
  return (
    <>
      {offered.filter((option) => option.is_main).map(row)}
      {children}
      <details hidden={offered.every((option) => option.is_main)}>
        <summary>Options</summary>
        {offered.filter((option) => !option.is_main).map(row)}
      </details>
    </>
  );
}
