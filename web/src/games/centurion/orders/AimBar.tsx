/** Under the board while aiming: each thing that can fire, with its rounds. */

import { useRound, useTurning } from "../../../board/steering";
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import type { Aiming } from "./useAiming";

export function AimBar({ aiming }: { aiming: Aiming }) {
  const { sources, source, way, fall } = aiming;
  useRound(
    "unit",
    sources,
    (each) => each === source,
    (next) => next.ways[0] && aiming.choose(next.ways[0]),
  );
  useRound("way", source.ways, (each) => each === way, aiming.choose);
  useTurning(aiming.turn);
  return (
    <div class="aim-bar">
      {sources.length === 1 && (
        <h2>
          <Icon name={`cen-${source.icon}`} size={22} /> {source.name} <small>{source.note}</small>
        </h2>
      )}
      <fieldset class="chips" aria-label="What fires" hidden={sources.length === 1}>
        <small>From</small>
        {sources.map((each) => (
          <Button key={each.name} pressed={each === source} onClick={() => each.ways[0] && aiming.choose(each.ways[0])}>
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
