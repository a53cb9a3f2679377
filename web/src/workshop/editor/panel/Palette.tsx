/** Buttons with a picture: brushes, units and the like. */
import type { ComponentChildren } from "preact";
import type { Tool } from "../adapter";
import type { Work } from "../drafts";
import { useEditor } from "../useEditor";

/** A tool's picture. `box` is the part of the drawing to show. */
export function Swatch({ box, children }: { box: string; children: ComponentChildren }) {
  return (
    <svg class="ed-swatch" viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}

export function ZoneSwatch({ tone, children }: { tone: string; children?: ComponentChildren }) {
  return (
    <Swatch box="-24 -24 48 48">
      <rect x="-24" y="-24" width="48" height="48" fill="var(--ground)" />
      {children ?? <path d="M-16-16h32v32h-32z" class={`ed-zone tone-${tone}`} />}
    </Swatch>
  );
}

export function ArrivalSwatch({ tone }: { tone: string }) {
  return (
    <ZoneSwatch tone={tone}>
      <path d="M-22-20h10v40h-10zM-6-5H6v-8L20 0 6 13V5H-6z" class={`ed-zone tone-${tone}`} />
    </ZoneSwatch>
  );
}

interface Props {
  label: string;
  tools: Tool<Work>[];
  /** In place of taking the tool in hand. */
  onPick?(place: number): void;
}

export function Palette({ label, tools, onPick }: Props) {
  const { tool, take } = useEditor();
  return (
    <fieldset class="ed-palette" aria-label={label}>
      {tools.map((each, place) => {
        const isHeld = each.name === tool?.name;
        return (
          <button
            key={each.name}
            type="button"
            aria-pressed={onPick && !isHeld ? undefined : isHeld}
            title={each.note}
            onClick={() => (onPick ? onPick(place) : take(isHeld ? undefined : each))}
          >
            {each.icon}
            <span>{each.name}</span>
            {each.note && <small aria-hidden="true">{each.note}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
