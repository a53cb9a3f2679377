import { Button } from "../../frame/Button";
import type { Seated } from "../seated";

/** While another player decides: queue one's next answer, or drop what is queued. */
export function Plans({ session }: { session: Seated }) {
  const { plan = [], ahead = [], result } = session.shown;
  if (!session.company.isOnline || session.isAwaited || result) return null;
  const queued = ahead.findIndex(({ choices }) => choices.join() === plan.join());
  if (plan.length && queued < 0) return <Button onClick={() => session.plan([])}>Cancel the rest of my order</Button>;
  if (!ahead.length) return null;
  return (
    <label class="plan-ahead">
      Plan ahead
      <select
        value={queued}
        onChange={({ currentTarget }) => {
          session.plan(ahead[Number(currentTarget.value)]?.choices ?? []);
          currentTarget.blur();
        }}
      >
        <option value={-1}>Nothing: ask me</option>
        {ahead.map(({ choices, label }, place) => (
          <option key={choices.join()} value={place}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
