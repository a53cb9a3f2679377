import { capitalised, figure } from "../../frame/words";
import { RuleLink } from "../../rules/Rules";
import { best, CounterIcon, layersOf } from "./CounterArt";
import type { Grid } from "./grid";
import type { Counter, Scenery, View } from "./schema";
import { counterOf, NOWHERE } from "./types";

const TERRAIN: Record<string, string> = {
  ".": "clear",
  "=": "road",
  r: "rough",
  w: "woods",
  b: "building",
  h: "hill",
  W: "woods on a hill",
  p: "pond",
  t: "teleporter",
  j: "junkyard",
  J: "junkyard on rough",
};
const MARKERS = { "": "", moved: "Moved", fired: "Fired", "ops-complete": "Ops Complete" };
const AWAY: Record<string, string> = {
  waiting: "off the map",
  unplaced: "not placed",
  stowed: "not deployed",
  exited: "left the map",
};

export function describeSquare(view: View, grid: Grid, square: number): string {
  const facts = [
    grid.name(square),
    TERRAIN[grid.letter(square) ?? ""],
    view.wrecks.includes(square) && "wreck",
    view.cover[square] && `cover ${view.cover[square]}`,
    view.fires.includes(square) && "on fire",
    view.stashes.includes(square) && "Stash",
    view.objectives.some((each) => each.square === square) && "objective",
  ];
  return facts.filter(Boolean).join(", ");
}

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
  const nameOf = (id: string | null) => counterOf(view, id)?.name;
  const where =
    counter.square === NOWHERE ? (AWAY[counter.status] ?? counter.status) : describeSquare(view, grid, counter.square);
  const layers = layersOf(counter, scenery).map((each) =>
    each.layer === "shields" && counter.charging ? "Shields (Charging)" : each.name,
  );
  const states = [
    counter.shaken && "Shaken",
    counter.reduced && "reduced",
    MARKERS[counter.marker],
    counter.facing && `facing ${counter.facing.toUpperCase()}`,
    counter.passenger && `carrying ${nameOf(counter.passenger)}`,
    counter.wounds > 0 && `${counter.wounds} wound markers`,
    layers.length > 0 && `layers: ${layers.join(", ")}`,
    ...counter.weapons.map((weapon) => weapon.id && `${weapon.name} (APF ${weapon.apf}, HEF ${weapon.hef})`),
  ];
  return (
    <section class="inspector">
      <CounterIcon size={68} counter={{ ...counter, marker: "", shaken: false }} scenery={scenery} />
      <div>
        <h2>
          {counter.name}
          <small>
            {capitalised(counter.side)} · {where}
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
