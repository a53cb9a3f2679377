/** The work that one unit could have done, and what is left to spend. */
import { RuleLink } from "../../../rules/Rules";
import type { Berth, Counter, DepotView, JobView } from "../schema";

export function Means({ depot }: { depot: DepotView }) {
  const { minutes, men, points } = depot.given;
  const means = [
    ["Minutes", depot.minutes, minutes],
    ["Men", depot.men, men],
    ["Points", depot.points, points],
  ] as const;
  return means.map(
    ([name, left, given]) =>
      !!given && (
        <span key={name} class="track" data-means={name}>
          <span>{name}</span> <b>{left}</b>
        </span>
      ),
  );
}

interface Props {
  berth: Berth;
  counter: Counter;
  disabled: string | false;
  onOrder(key: string): void;
  onPoint(job?: JobView): void;
}

const GROUPS: [string, string, (job: JobView) => boolean][] = [
  ["Back to the field", "house.campaign-fitness", (job) => job.rule !== "campaign.repair"],
  ["Components", "campaign.repair", (job) => job.rule === "campaign.repair" && !job.section],
  ["Armor", "house.campaign-depot", (job) => !!job.section],
];

export function Jobs({ berth, counter, disabled, onOrder, onPoint }: Props) {
  const button = (job: JobView) => (
    <button
      key={job.key}
      type="button"
      class="button job"
      disabled={!!(disabled || job.refusal)}
      onClick={() => onOrder(job.key)}
      onPointerEnter={() => onPoint(job)}
      onFocus={() => onPoint(job)}
      onPointerLeave={() => onPoint()}
    >
      <span>{job.label}</span> <small>{job.refusal ?? job.cost}</small>
    </button>
  );
  return (
    <section class="jobs" aria-label="Jobs">
      <h2 class="desk-only">{counter.name}</h2>
      {!berth.jobs.length && <p>No work is waiting.</p>}
      {GROUPS.map(([heading, rule, belongs]) => {
        const jobs = berth.jobs.filter(belongs);
        return (
          jobs.length > 0 && (
            <div key={heading}>
              <h3>
                {heading} <RuleLink id={rule} />
              </h3>
              {jobs.map(button)}
            </div>
          )
        );
      })}
    </section>
  );
}
