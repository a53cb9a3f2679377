/** What has been marked, newest first, each line with its rule. */
import { useState } from "preact/hooks";
import { RuleLink } from "../../../rules/Rules";
import type { Battle, Line } from "./schema";

const RECENT = 12;

export function Lines({ lines }: { lines: Line[] }) {
  return (
    <ul class="lines">
      {lines.map(({ text, rule }, place) => (
        <li key={place}>
          <span>{text}</span> <RuleLink id={rule} />
        </li>
      ))}
    </ul>
  );
}

export function Journal({ battle: { log } }: { battle: Battle }) {
  const [isWhole, setWhole] = useState(false);
  if (!log.length) return null;
  const entries = log.map((entry, number) => ({ ...entry, number })).slice(isWhole ? 0 : -RECENT);
  return (
    <section class="journal" aria-label="Log">
      <h3>Log</h3>
      {entries.reverse().map(({ lines, number }) => (
        <Lines key={number} lines={lines} />
      ))}
      {entries.length < log.length && (
        <button type="button" class="link" onClick={() => setWhole(true)}>
          Show all
        </button>
      )}
    </section>
  );
}
