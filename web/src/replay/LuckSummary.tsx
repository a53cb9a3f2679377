import type { Luck, Tally } from "../api/schema";
import { Dialog } from "../frame/Dialog";
import { letterOf, SideIcon } from "../frame/Icon";
import { figure, percent } from "../frame/words";
import type { Replaying } from "./replaying";

/** Each from this percentile up. */
const VERDICTS: [number, string][] = [
  [0.95, "Very lucky"],
  [0.75, "Lucky"],
  [0.25, "About average"],
  [0.05, "Unlucky"],
  [0, "Very unlucky"],
];

export function LuckSummary({ session, onClose }: { session: Replaying; onClose(): void }) {
  const { luck, shows_all } = session.reel.timeline;
  return (
    <Dialog title="Luck" onClose={onClose}>
      {luck.map((each) => (
        <SideLuck key={each.side} luck={each} sides={session.info.scenario.sides} />
      ))}
      <small>
        {shows_all
          ? "Every die and card of the game’s attacks and tests"
          : "The dice and cards that this view has seen"}
        , against a fair die or a full deck. Each counts the same, however much hung on it.
      </small>
    </Dialog>
  );
}

function SideLuck({ luck, sides }: { luck: Luck; sides: Record<string, string> }) {
  const verdict = VERDICTS.find(([least]) => luck.percentile >= least)?.[1];
  return (
    <section class="luck" aria-label={sides[luck.side]}>
      <header>
        <SideIcon letter={letterOf(sides, luck.side)} />
        <b>{sides[luck.side]}</b>
        <span>
          {luck.tallies.length ? `${verdict}: better than ${percent(luck.percentile)} of games` : "Nothing drawn yet"}
        </span>
      </header>
      {luck.tallies.length > 0 && (
        <table>
          <thead>
            <tr>
              <td />
              <th>Got</th>
              <th>Expected</th>
              <th>Worse · better</th>
            </tr>
          </thead>
          <tbody>
            {luck.tallies.map((tally) => (
              <Row key={tally.what} tally={tally} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Row({ tally: { what, trials, is_count, got, expected, percentile } }: { tally: Tally }) {
  const tenths = (value: number) => figure(Math.round(value * 10) / 10);
  return (
    <tr>
      <th scope="row">
        {what} <small>{is_count ? `of ${trials}` : `average of ${trials}`}</small>
      </th>
      <td>{is_count ? got : tenths(got / trials)}</td>
      <td>{tenths(is_count ? expected : expected / trials)}</td>
      <td>
        <i role="img" aria-label={`Better than ${percent(percentile)} of games`} style={{ "--at": percentile }} />
      </td>
    </tr>
  );
}
