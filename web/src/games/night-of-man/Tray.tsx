import { CounterIcon } from "./CounterArt";
import type { Counter, Scenery, View } from "./schema";
import { counterOf } from "./types";

interface Props {
  title: string;
  view: View;
  scenery: Scenery;
  counters: Counter[];
  selected: string | undefined;
  ready: string[];
  isPlaying: boolean;
  onPick(id: string): void;
}

/** Units that are not on the board, or not yet. */
export function Tray({ title, view, scenery, counters, selected, ready, isPlaying, onPick }: Props) {
  if (!counters.length) return null;
  return (
    <section
      class={counters.some((counter) => ready.includes(counter.id)) && !(selected && isPlaying) ? "tray" : "tray idle"}
    >
      <h3>{title}</h3>
      <div class="row">
        {counters.map((counter) => (
          <button
            key={counter.id}
            class={ready.includes(counter.id) ? "ready" : ""}
            type="button"
            title={counter.name}
            aria-pressed={counter.id === selected}
            onClick={() => onPick(counter.id)}
          >
            <CounterIcon
              size={56}
              counter={counter}
              scenery={scenery}
              passenger={counterOf(view, counter.passenger)}
              ring={counter.id === selected ? "selected" : ready.includes(counter.id) ? "ready" : undefined}
            />
          </button>
        ))}
      </div>
    </section>
  );
}
