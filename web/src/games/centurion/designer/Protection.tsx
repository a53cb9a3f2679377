import { capitalised, upTo } from "../../../frame/words";
import { RuleLink } from "../../../rules/Rules";
import { Card, Dial, type Editing } from "./parts";

const SECTIONS = ["front", "left", "right", "stern", "bottom", "turret"];

export function Protection({ yard, plan, appraisal, edit }: Editing) {
  const ratings = Object.keys(yard.shields).map(Number);
  return (
    <Card title="Armor and shields" rule="build.armor" fields={["shields"]} appraisal={appraisal}>
      <div class="protection">
        <span />
        <small>Armor</small>
        <small>
          Shield <RuleLink id="build.shields" />
        </small>
        <small class="draw">Power</small>
        {SECTIONS.map((section) => {
          const [name, armor, shield] = [capitalised(section), plan.armor[section] ?? 0, plan.shields[section] ?? 0];
          return (
            <div key={section}>
              <b>
                {name}
                <span class="rows" aria-hidden="true">
                  {upTo(yard.armor.length - 1).map((row) => (
                    <i key={row} class={row <= yard.armor.indexOf(armor) ? "fitted" : ""} />
                  ))}
                </span>
              </b>
              <Dial
                name={`${name} armor`}
                values={yard.armor}
                value={armor}
                onChange={(points) => edit({ armor: { ...plan.armor, [section]: points } })}
              />
              {section !== "turret" && (
                <>
                  <Dial
                    name={`${name} shield`}
                    values={ratings}
                    value={shield}
                    words={(rating) => `${rating || "–"}`}
                    onChange={(rating) => edit({ shields: { ...plan.shields, [section]: rating } })}
                  />
                  <span class="draw">{yard.shields[shield] || ""}</span>
                </>
              )}
            </div>
          );
        })}
      </div>
    </Card>
  );
}
