/** The saved documents, such as designs, that a player brings to a scenario. */
import { useState } from "preact/hooks";
import { library } from "../api/desk";
import { useAnswer } from "../api/request";
import type { ScenarioInfo } from "../api/schema";
import { Check } from "../frame/Check";

const MOST_BROUGHT = 20;

/** The newest come along unless they are unticked. */
export function useLuggage(scenario: ScenarioInfo | undefined) {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [game, kinds] = [scenario?.game ?? "", Object.keys(scenario?.takes ?? {})];
  const list = async () => {
    const shelves = kinds.map(async (kind) => (await library(game, kind).list()).map((each) => ({ ...each, kind })));
    return (await Promise.all(shelves)).flat();
  };
  const ticked = <T extends { id: string }>(saved: T[]) =>
    saved.filter((each, place) => ticks[each.id] ?? place < MOST_BROUGHT);
  const { value: saved = [], error } = useAnswer(`${game} ${kinds}`, list);
  return {
    saved,
    error,
    brought: ticked(saved),
    tick: (id: string, isBrought: boolean) => setTicks({ ...ticks, [id]: isBrought }),
    pack: async () =>
      Promise.all(ticked(await list()).map(async ({ id, kind }) => (await library(game, kind).open(id)).document)),
  };
}

export function Luggage({ scenario, luggage }: { scenario: ScenarioInfo; luggage: ReturnType<typeof useLuggage> }) {
  return Object.entries(scenario.takes).map(([kind, noun]) => {
    const saved = luggage.saved.filter((each) => each.kind === kind);
    return (
      <section key={kind}>
        <h3>
          Bring your {noun}s <span>Up to {MOST_BROUGHT}, open to both sides</span>
        </h3>
        {!saved.length && <p>You have saved none.</p>}
        {saved.map((each) => (
          <Check
            key={each.id}
            checked={luggage.brought.includes(each)}
            onChange={(isOn) => luggage.tick(each.id, isOn)}
          >
            <span>
              <b>{each.title}</b>: {each.summary}
            </span>
          </Check>
        ))}
      </section>
    );
  });
}
