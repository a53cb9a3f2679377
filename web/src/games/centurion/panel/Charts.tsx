/** The components in play, each with where its figures come from. */

import type { Scenery, Template } from "../schema";

interface Marked {
  origin?: string;
  origins?: Record<string, string>;
}

function Origin({ of: { origin = "stand-in", origins = {} } }: { of: Marked }) {
  const mark = (word: string) => (word === "stand-in" ? <mark>stand-in</mark> : word);
  const valuesOf = (word: string) => Object.keys(origins).filter((value) => origins[value] === word);
  return (
    <>
      {mark(origin)}
      {[...new Set(Object.values(origins))]
        .filter((word) => word !== origin)
        .map((word) => (
          <span key={word}>
            ; {mark(word)} for {valuesOf(word).join(", ").replace(/[._]/g, " ")}
          </span>
        ))}
    </>
  );
}

function Shape({ template: { rows } }: { template: Template }) {
  const boxes = rows.flatMap((row, y) => [...row].map((box, x) => (box === "#" ? `M${x * 7} ${y * 7}h6v6h-6z` : "")));
  return (
    <svg width={(rows[0]?.length ?? 0) * 7} height={rows.length * 7} aria-hidden="true">
      <path d={boxes.join("")} fill="currentColor" />
    </svg>
  );
}

export function Charts({ scenery: { components, designs } }: { scenery: Scenery }) {
  return (
    <>
      <p>
        The internal diagram (<Origin of={components.diagram} />) and the maps are this project’s own. “Sourced” figures
        come from other published material or from players’ accounts.
      </p>
      <h3>Vehicles</h3>
      {/* The dialog has no control to scroll it from. */}
      <table class="chart" aria-label="Vehicles" tabindex={0}>
        <tbody>
          {Object.values(designs).map(({ vehicle }) => (
            <tr key={vehicle.id}>
              <th>{vehicle.name}</th>
              <td>{vehicle.role}</td>
              <td>{vehicle.home_built ? "own design" : <Origin of={vehicle} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Damage templates</h3>
      <div class="templates">
        {components.templates.map((template) => (
          <figure key={template.id}>
            <figcaption>
              {template.name}
              <small>
                <Origin of={template} />
              </small>
            </figcaption>
            <Shape template={template} />
          </figure>
        ))}
      </div>
      <h3>Weapons</h3>
      <table class="chart">
        <tbody>
          {components.weapons.map((weapon) => (
            <tr key={weapon.id}>
              <th>{weapon.name}</th>
              <td>
                {[weapon.range && `range ${weapon.range}`, weapon.damage && `damage ${weapon.damage}`]
                  .filter(Boolean)
                  .join(", ")}
              </td>
              <td>
                <Origin of={weapon} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
