/** The record of a fighter, a landing craft or the satellite. */
import { capitalised } from "../../../frame/words";
import type { Craft, Scenery } from "../schema";
import { counted, LOADS } from "../words";

export function CraftSheet({ craft, scenery: { components } }: { craft: Craft; scenery: Scenery }) {
  const type = components.aircraft?.find((each) => each.id === craft.type);
  if (!type) return null;
  const guns = type.guns?.map((gun) => components.weapons.find((each) => each.id === gun)?.name);
  const facts = [
    ["Guns", guns?.join(" · ")],
    [
      "Carries",
      craft.clusters ? counted(craft.clusters, "cluster") : craft.load?.map((each) => LOADS[each]).join(" · "),
    ],
    ["Hit", craft.breakdowns?.join(", ")],
  ];
  return (
    <section class="craft-sheet">
      <h3>
        Armor left <mark>stand-in</mark>
      </h3>
      {Object.entries(type.armor).map(([section, armor]) => {
        const left = Math.max(armor - (craft.damage?.[section] ?? 0), 0);
        return (
          <p key={section} class="outcome-bar">
            {capitalised(section)}, shield {type.shields[section] ?? "none"}
            <b>
              {left} of {armor}
            </b>
            <i style={{ "--chance": `${(100 * left) / (armor || 1)}%` }} />
          </p>
        );
      })}
      <dl class="armament">
        {facts.map(
          ([name, words]) =>
            words && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{words}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
