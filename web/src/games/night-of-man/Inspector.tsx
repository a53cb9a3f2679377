import { capitalised, figure } from "../../frame/words";
import { RuleLink } from "../../rules/Rules";
import { best, CounterIcon } from "./CounterArt";
import { statesOf, whereIs } from "./describe";
import type { Grid } from "./grid";
import type { Counter, Scenery, View } from "./schema";

export function Figures({ unit }: { unit: Pick<Counter, "weapons" | "tm" | "mf" | "af"> }) {
  const figures = {
    HEF: best(unit, "hef"),
    APF: best(unit, "apf"),
    TM: unit.tm,
    MF: unit.mf,
    AF: unit.af ?? undefined,
  };
  const rules = { HEF: "fire.he-total", APF: "ap.penetrate", TM: "ap.to-hit", MF: "move.cost", AF: "unit.hard" };
  return (
    <div class="figures-row">
      {Object.entries(figures).map(
        ([name, value]) =>
          value !== undefined && (
            <RuleLink key={name} id={rules[name as keyof typeof rules]}>
              <small>{name}</small>
              {figure(value)}
            </RuleLink>
          ),
      )}
    </div>
  );
}

export function Inspector({
  view,
  scenery,
  grid,
  counter,
}: {
  view: View;
  scenery: Scenery;
  grid: Grid;
  counter: Counter;
}) {
  const states = [
    ...statesOf(view, scenery, counter),
    ...counter.weapons.map((weapon) => weapon.id && `${weapon.name} (APF ${weapon.apf}, HEF ${weapon.hef})`),
  ];
  return (
    <section class="inspector">
      <CounterIcon size={68} counter={{ ...counter, marker: "", shaken: false }} scenery={scenery} />
      <div>
        <h2>
          {counter.name}
          <small>
            {capitalised(counter.side)} · {whereIs(view, grid, counter)}
          </small>
        </h2>
        <Figures unit={counter} />
        <p>
          {[...counter.abilities, counter.power].map((id) => {
            const word = scenery.words[id];
            return (
              word && (
                <RuleLink key={id} id={word.rule}>
                  {id === counter.power && "Power: "}
                  {word.name}
                </RuleLink>
              )
            );
          })}
          <span>{states.filter(Boolean).join(" · ")}</span>
        </p>
      </div>
    </section>
  );
}
