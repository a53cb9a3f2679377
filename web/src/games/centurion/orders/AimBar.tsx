/** Under the board while aiming: each thing that can fire, with its rounds. */
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import { useKeys } from "../../../frame/keys";
import type { Aiming } from "./useAiming";

export function AimBar({ aiming }: { aiming: Aiming }) {
  const { sources, source, way, fall } = aiming;
  const after = <T,>(all: T[], one: T, by: number) => all.at((all.indexOf(one) + by) % all.length) as T;
  useKeys((event) => {
    const key = event.key.toLowerCase();
    const next = key === "n" ? after(sources, source, 1).ways[0] : after(source.ways, way, key === "]" ? 1 : -1);
    if (key === "q" || key === "e") aiming.turn(key === "e" ? 1 : -1);
    else if (next && ["n", "[", "]"].includes(key)) aiming.choose(next);
    else return false;
    return true;
  });
  return (
    <div class="aim-bar">
      <fieldset class="chips" aria-label="What fires">
        {sources.map((each) => (
          <Button
            key={each.name}
            icon={`cen-${each.icon}`}
            pressed={each === source}
            onClick={() => each.ways[0] && aiming.choose(each.ways[0])}
          >
            {each.name}
          </Button>
        ))}
      </fieldset>
      <fieldset class="chips" aria-label="Round">
        {source.ways.map(
          (each) =>
            each.label && (
              <Button key={each.id} pressed={each === way} onClick={() => aiming.choose(each)}>
                {each.label}
              </Button>
            ),
        )}
        {aiming.isFixed && !!fall?.directions.length && (
          <button type="button" class="button" onClick={() => aiming.turn(1)}>
            <Icon name="cen-turn-right" size={14} /> Turn it
          </button>
        )}
        {aiming.offers.slice(0, -1).map((offer) => (
          <Button key={offer.label} onClick={() => aiming.play(offer)}>
            {offer.label}
          </Button>
        ))}
        {aiming.suggest && (
          <Button hotkey="G" onClick={aiming.suggest}>
            Suggest
          </Button>
        )}
      </fieldset>
    </div>
  );
}
