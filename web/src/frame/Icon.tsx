import { OPFOR, sideOf } from "./sides";

export function Icon({ name, size = 18 }: { name: string; size?: number }) {
  return (
    <svg class="icon" width={size} height={size} aria-hidden="true">
      <use href={`#${name}`} width={size} height={size} />
    </svg>
  );
}

/** A side's shape and colour. Sides are "a" and "b" in the scenario's order, and OPFOR comes after them. */
export function SideIcon({ letter }: { letter: string | undefined }) {
  return <span class={`side-icon side-${letter}`}>{letter && <Icon name={`side-${letter}`} size={14} />}</span>;
}

export function letterOf(sides: Record<string, string>, seat: string | null | undefined): string | undefined {
  return "abc"[[...Object.keys(sides), OPFOR].indexOf(sideOf(seat))];
}
