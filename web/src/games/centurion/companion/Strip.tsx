/** A row of units to choose one from, off the map: in the companion and in a campaign's depot. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { upTo } from "../../../frame/words";
import { SquadArt, VehicleArt } from "../board/CounterArt";
import type { Design } from "../schema";
import "./strip.css";

const FULL_SQUAD = 8;

export interface Tab<Id> {
  id: Id;
  name: string;
  side: string;
  /** None for a squad. */
  design?: Design;
  note: string;
  tone?: "warning" | "out";
}

interface Props<Id> {
  label: string;
  tabs: Tab<Id>[];
  chosen: Id;
  disabled?: boolean;
  onChoose(id: Id): void;
  children?: ComponentChildren;
}

export function Strip<Id extends string | number>({ label, tabs, chosen, disabled, onChoose, children }: Props<Id>) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  return (
    <nav class="unit-strip" aria-label={label}>
      <div ref={row}>
        {tabs.map(({ id, name, side, design, note, tone }) => (
          <button
            key={id}
            type="button"
            class={tone}
            aria-pressed={id === chosen}
            disabled={disabled}
            onClick={() => onChoose(id)}
          >
            <Emblem design={design} side={side} size={32} />
            <span>
              <b>{name}</b> <small>{note}</small>
            </span>
          </button>
        ))}
      </div>
      {children}
    </nav>
  );
}

export function Emblem({ design, side, size }: { design?: Design; side: string; size: number }) {
  return (
    <svg class="portrait" width={size} height={size} viewBox="-22 -24 44 44" aria-hidden="true">
      {design ? <VehicleArt design={design} side={side} /> : <SquadArt side={side} />}
    </svg>
  );
}

export function Men({ men, dying = 0 }: { men: number; dying?: number }) {
  return (
    <div class="men" role="img" aria-label={`${men} men`}>
      {upTo(FULL_SQUAD).map((man) => (
        <i key={man} class={man > men ? "gone" : man > men - dying ? "pending" : ""}>
          {man}
        </i>
      ))}
    </div>
  );
}
