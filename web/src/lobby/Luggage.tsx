/** The saved documents, such as packs and designs, that a player brings to a scenario. */
import { useState } from "preact/hooks";
import { library } from "../api/desk";
import { chosenPacks, packsInUse, setInUse } from "../api/packs";
import { useAnswer } from "../api/request";
import type { Listed, ScenarioInfo } from "../api/schema";
import { Check } from "../frame/Check";

const MOST_BROUGHT = 20;
const PACK = "pack";

type Saved = Listed & { kind: string };

/** Packs come along once they have been ticked, here or in the workshop; of the rest, the newest unless unticked. */
export function useLuggage(scenario: ScenarioInfo | undefined) {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [game, kinds] = [scenario?.game ?? "", Object.keys(scenario?.takes ?? {})];
  const list = async () => {
    const shelves = kinds.map(async (kind) => (await library(game, kind).list()).map((each) => ({ ...each, kind })));
    return (await Promise.all(shelves)).flat();
  };
  const packs = (saved: Saved[]) => saved.filter(({ id }) => packsInUse(game).includes(id));
  const others = (saved: Saved[]) =>
    saved
      .filter(({ kind }) => kind !== PACK)
      .filter(({ id }, place) => ticks[id] ?? place < MOST_BROUGHT - packs(saved).length);
  const { value: saved = [], error } = useAnswer(`${game} ${kinds}`, list);
  return {
    saved,
    error,
    brought: [...packs(saved), ...others(saved)],
    tick({ id, kind }: Saved, isBrought: boolean) {
      if (kind === PACK) setInUse(game, id, isBrought);
      setTicks({ ...ticks, [id]: isBrought });
    },
    async pack() {
      const opened = others(await list()).map(async ({ id, kind }) => (await library(game, kind).open(id)).document);
      return [...(kinds.includes(PACK) ? await chosenPacks(game) : []), ...(await Promise.all(opened))];
    },
  };
}

export function Luggage({ scenario, luggage }: { scenario: ScenarioInfo; luggage: ReturnType<typeof useLuggage> }) {
  return Object.entries(scenario.takes).map(([kind, noun]) => {
    const saved = luggage.saved.filter((each) => each.kind === kind);
    if (kind === PACK && !saved.length) return null;
    return (
      <section key={kind}>
        <h3>
          Bring your {noun}s{" "}
          <span>{kind === PACK ? "Both sides use them" : `Up to ${MOST_BROUGHT}, open to both sides`}</span>
        </h3>
        {!saved.length && <p>You have saved none.</p>}
        {saved.map((each) => (
          <Check key={each.id} checked={luggage.brought.includes(each)} onChange={(isOn) => luggage.tick(each, isOn)}>
            <span>
              <b>{each.title}</b>: {each.summary}
            </span>
          </Check>
        ))}
      </section>
    );
  });
}
