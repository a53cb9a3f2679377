/** Support in the force builder: what is for sale, and what has been bought. */
import { Icon } from "../../../frame/Icon";
import { Stepper } from "../../../frame/Stepper";
import { RuleLink } from "../../../rules/Rules";
import type { Stall } from "../schema";
import { turnsOf } from "../words";
import type { Purchasing } from "./usePurchase";

const ICONS: Record<string, string> = { artillery: "cen-shell", minefield: "cen-mine", thor: "cen-thor" };
const MOST_OF_A_KIND = 50;

const wordsOf = (stall: Stall) => (stall.word ? [stall.word] : Object.values(stall.turns ?? {}));
const iconOf = (stall: Stall) =>
  ICONS[wordsOf(stall)[0]?.split("@")[0] ?? ""] ?? (stall.word ? "cen-fighter" : "cen-ship");

export function StallCard({ stall, purchasing }: { stall: Stall; purchasing: Purchasing }) {
  const { name, price, rule, word, turns = {} } = stall;
  return (
    <article aria-label={name}>
      <header>
        <Icon name={iconOf(stall)} size={36} />
        <h2>
          {name}
          <small>
            {price} points {word ? "each" : "for each turn that it may be called"} <RuleLink id={rule} />
          </small>
        </h2>
      </header>
      <footer class="turns">
        {word && (
          <Stepper
            name={name}
            value={purchasing.countOf(word)}
            most={MOST_OF_A_KIND}
            onChange={(count) => purchasing.setCount(word, count)}
          />
        )}
        {Object.entries(turns).map(([turn, each]) => (
          <button
            key={turn}
            type="button"
            class="button"
            aria-label={`Turn ${turn}`}
            aria-pressed={purchasing.countOf(each) > 0}
            onClick={() => purchasing.setCount(each, purchasing.countOf(each) ? 0 : 1)}
          >
            {turn}
          </button>
        ))}
      </footer>
    </article>
  );
}

export function BoughtSupport({ purchasing }: { purchasing: Purchasing }) {
  const bought = purchasing.shop.stalls
    .map((stall) => ({ stall, count: wordsOf(stall).reduce((sum, word) => sum + purchasing.countOf(word), 0) }))
    .filter(({ count }) => count);
  if (!bought.length) return null;
  return (
    <div>
      <h3>Support</h3>
      {bought.map(({ stall, count }) => {
        const turns = Object.entries(stall.turns ?? {}).filter(([, word]) => purchasing.countOf(word));
        return (
          <p key={stall.name}>
            <Icon name={iconOf(stall)} size={22} />
            <b>{stall.name}</b>
            <span>{stall.word ? `× ${count}` : turnsOf(turns.map(([turn]) => Number(turn)))}</span>
            <span>{count * stall.price}</span>
          </p>
        );
      })}
    </div>
  );
}
