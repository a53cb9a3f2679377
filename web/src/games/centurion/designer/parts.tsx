/** What the designer's cards share. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../../frame/Icon";
import { RuleLink } from "../../../rules/Rules";
import { VehicleArt } from "../board/CounterArt";
import type { Appraisal, Blueprint, Design, Weapon, Yard } from "./schema";
import "./parts.css";

export interface Editing {
  yard: Yard;
  plan: Blueprint;
  appraisal?: Appraisal;
  /** Changes of the same `run` are undone together. */
  edit(changes: Partial<Blueprint>, run?: string): void;
}

export const grouped = (value: number) => value.toLocaleString("en");
export const weaponName = ({ name, missiles }: Weapon) => (missiles ? `${name} (${missiles})` : name);

interface CardProps {
  title: string;
  rule: string;
  note?: string;
  /** It is edged in red while a broken limit lies in one of these fields. */
  fields?: string[];
  appraisal?: Appraisal;
  children: ComponentChildren;
}

export function Card({ title, rule, note, fields = [], appraisal, children }: CardProps) {
  const isBroken = appraisal?.breaches.some(({ place }) => fields.includes(place));
  return (
    <section class={`bay${isBroken ? " broken" : ""}`} aria-label={title}>
      <h3>
        {title} <RuleLink id={rule} /> <span class="spacer" /> <span>{note}</span>
      </h3>
      {children}
    </section>
  );
}

interface DialProps {
  name: string;
  values: number[];
  value: number;
  words?(value: number): string;
  onChange(value: number): void;
}

/** One of a table's values: stepped to, or picked from the list. */
export function Dial({ name, values, value, words = grouped, onChange }: DialProps) {
  const step = (by: number, label: string, icon: string) => {
    const next = values[values.indexOf(value) + by];
    return (
      <button
        type="button"
        aria-label={`${label} ${name.toLowerCase()}`}
        disabled={next === undefined}
        onClick={() => onChange(next ?? value)}
      >
        <Icon name={icon} size={14} />
      </button>
    );
  };
  return (
    <span class="dial">
      {step(-1, "Less", "icon-minus")}
      <select aria-label={name} value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {values.map((each) => (
          <option key={each} value={each}>
            {words(each)}
          </option>
        ))}
      </select>
      {step(1, "More", "icon-plus")}
    </span>
  );
}

export function Likeness({ design, size }: { design: Design; size: number }) {
  return (
    <svg class="portrait" width={size} height={size} viewBox="-24 -28 48 48" aria-hidden="true">
      <VehicleArt design={design} side={design.vehicle.side ?? ""} />
    </svg>
  );
}
