/** The tables in play, each row with its origin. */
import type { ComponentChildren } from "preact";
import { upTo } from "../../frame/words";
import type { Scenery, Weapon } from "./schema";
import { spelt } from "./types";

export const MARKS = { faq: "FAQ", rulebook: "Rulebook", sourced: "Sourced", "stand-in": "Stand-in" };
const SURFACES = ["foot", "wheeled", "tracked", "walker"];
const RESULTS = ["rattled", "crew-hit", "weapon-out", "immobilised", "destroyed"];
const SHARES = { full: "Full", half: "Half", "half-rear-or-top": "Half, at rear or top only", none: "Not allowed" };

interface Marked {
  origin?: keyof typeof MARKS;
  note?: string;
}

interface Props<Row> {
  title: string;
  heads: string[];
  rows: Row[];
  cells(row: Row): ComponentChildren[];
}

function Chart<Row extends Marked>({ title, heads, rows, cells }: Props<Row>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="chart" tabIndex={0}>
      <h3>{title}</h3>
      <table>
        <thead>
          <tr>
            {[...heads, "Origin"].map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {cells(row).map((cell, place) => (
                <td key={place}>{cell || "–"}</td>
              ))}
              <td>
                {MARKS[row.origin ?? "stand-in"]} <small>{row.note}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const effectsOf = (weapon: Weapon) =>
  [
    weapon.suppressed && "suppressed",
    weapon.piercing && `armour −${weapon.piercing}D`,
    weapon.damage && `damage +${weapon.damage}`,
    weapon.blast && `cover −${weapon.blast}D`,
    weapon.top_attack && "strikes the top",
  ]
    .filter(Boolean)
    .join(", ");

export function Charts({ scenery: { components } }: { scenery: Scenery }) {
  const aid = components.first_aid;
  return (
    <>
      <Chart
        title="Terrain: the cost of an inch, or of crossing a wall"
        heads={["Kind", "Height", ...SURFACES.map(spelt), "Cover"]}
        rows={components.terrain}
        cells={({ name, height, cost, cover }) => [
          name,
          height && `${height}″`,
          ...SURFACES.map((each) => cost[each] ?? "no"),
          cover && spelt(cover),
        ]}
      />
      <Chart
        title="Weapons"
        heads={["Weapon", "Squad dice", "AP", "Against vehicles", "Effects"]}
        rows={components.weapons}
        cells={(weapon) => [
          weapon.name,
          weapon.squad_dice && `+${weapon.squad_dice}`,
          weapon.ap,
          weapon.power ? `Power ${weapon.power}` : weapon.at && `AT${weapon.at}, ${weapon.gun ?? "light"} gun`,
          effectsOf(weapon),
        ]}
      />
      <Chart
        title="Vehicle damage: the lowest roll for each result"
        heads={["Gun", "Class", ...RESULTS.map(spelt)]}
        rows={components.damage}
        cells={(row) => [
          spelt(row.gun),
          spelt(row.class),
          ...RESULTS.map((each) => ((row.results[each] ?? 0) < 0 ? "any" : row.results[each]?.toString())),
        ]}
      />
      <Chart
        title="Non-AT fire at vehicles: the share of Firepower"
        heads={["Class", "No Heavy weapon", "With one"]}
        rows={components.non_at}
        cells={(row) => [spelt(row.class), SHARES[row.without], SHARES[row.heavy]]}
      />
      <Chart
        title="First aid"
        heads={["D6", "Ordinary", "With a Medic", "Irregular"]}
        rows={upTo(6).map((roll) => ({ roll, origin: aid.origin, note: roll === 1 ? aid.note : "" }))}
        cells={({ roll }) => [
          roll,
          ...[aid.ordinary, aid.medic, aid.irregular].map((column) => spelt(column[roll - 1] ?? "")),
        ]}
      />
    </>
  );
}
