/** How many games, between which bots, under which options. */
import type { ScenarioInfo } from "../api/schema";
import { Check } from "../frame/Check";
import { Segments } from "../frame/Segments";
import { capitalised } from "../frame/words";
import { Options } from "../lobby/Options";
import { type Choices, Pick } from "../lobby/Pick";

const REGULAR = "regular";
/** Each number of games, and how many points either way it leaves an even score in doubt. */
const DOUBT: Record<number, number> = { 20: 20, 100: 10, 200: 7, 1000: 3 };

export const USUAL = {
  games: 100,
  bots: {} as Record<string, string>,
  swap: false,
  sweep: "",
  options: {} as Record<string, string>,
};
type Form = typeof USUAL;

const botsOf = (form: Form, scenario?: ScenarioInfo) =>
  Object.keys(scenario?.sides ?? {}).map((side) => form.bots[side] ?? REGULAR);

const differ = (bots: string[]) => new Set(bots).size > 1;

export function requestOf(form: Form, scenario?: ScenarioInfo) {
  const bots = botsOf(form, scenario);
  return { ...form, bots, swap: form.swap && differ(bots) };
}

interface Props {
  scenario: ScenarioInfo;
  bots: string[];
  form: Form;
  onChange(form: Form): void;
}

export function TrialForm({ scenario, bots, form, onChange }: Props) {
  const change = (part: Partial<Form>) => onChange({ ...form, ...part });
  const sweeps: Choices = scenario.options.map(({ name, title }) => [name, title]);
  return (
    <>
      <h3>
        Games <span>Win rates good to about ±{DOUBT[form.games]} points</span>
      </h3>
      <Segments
        label="Games"
        options={Object.keys(DOUBT).map((count) => [count, count])}
        value={`${form.games}`}
        onChange={(games) => change({ games: Number(games) })}
      />
      {Object.entries(scenario.sides).map(([side, name]) => (
        <Pick
          key={side}
          choices={bots.map((bot) => [bot, capitalised(bot)])}
          value={form.bots[side] ?? REGULAR}
          onChange={(bot) => change({ bots: { ...form.bots, [side]: bot } })}
        >
          {name}
        </Pick>
      ))}
      {differ(botsOf(form, scenario)) && (
        <Check checked={form.swap} onChange={(swap) => change({ swap })}>
          Play each game twice, with the bots changing sides
        </Check>
      )}
      {scenario.options.length > 0 && (
        <>
          <Pick choices={[["", "No option"], ...sweeps]} value={form.sweep} onChange={(sweep) => change({ sweep })}>
            Compare each value of
          </Pick>
          <Options offered={scenario.options} chosen={form.options} onChange={(options) => change({ options })} />
        </>
      )}
    </>
  );
}
