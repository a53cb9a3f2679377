/** The components in play, with each value's origin. It doubles as the player's aid card. */
import type { ComponentChildren } from "preact";
import { figure, signed } from "../../frame/words";
import { RuleLink } from "../../rules/Rules";
import type { RangeBand, Scenery, Terrain } from "./schema";

type Marked = Pick<Terrain, "origin" | "rulebook" | "sourced">;
const CLASSES = ["L", "W", "O", "T", "H", "K"];

function Value({ row, field, children }: { row: Marked; field: string; children: ComponentChildren }) {
  const isPublished =
    (row.origin ?? "stand-in") !== "stand-in" || [...(row.rulebook ?? []), ...(row.sourced ?? [])].includes(field);
  return <td>{isPublished ? <mark>{children}</mark> : children}</td>;
}

function Heads({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name}>{name}</th>
        ))}
      </tr>
    </thead>
  );
}

export function Charts({ scenery: { components } }: { scenery: Scenery }) {
  const ranges = (title: string, bands: RangeBand[], isOpen: boolean) => (
    <table class="chart">
      <Heads
        names={[
          title,
          ...bands.map(
            (band, n) => `${(bands[n - 1]?.to ?? 0) + 1}${isOpen && n === bands.length - 1 ? "+" : `–${band.to}`}`,
          ),
        ]}
      />
      <tbody>
        <tr>
          <td>Modifier</td>
          {bands.map((band) => (
            <Value key={band.to} row={band} field="modifier">
              {signed(band.modifier)}
            </Value>
          ))}
        </tr>
      </tbody>
    </table>
  );
  const standIns = components.cards.filter((card) => (card.origin ?? "stand-in") === "stand-in").length;
  return (
    <>
      <p>
        Values <mark>boxed like this</mark> come from the rulebook or the designer. The rest are stand-ins, as are the
        boards and {standIns} of the {components.cards.length} cards.
      </p>
      <table class="chart">
        <Heads names={["MP to enter", ...CLASSES, "Cover"]} />
        <tbody>
          {components.terrain.map((row) => (
            <tr key={row.id}>
              <Value row={row} field="name">
                {row.name}
              </Value>
              {CLASSES.map((letter) => (
                <Value key={letter} row={row} field={`cost.${letter}`}>
                  {row.cost[letter]}
                </Value>
              ))}
              <Value row={row} field="cover">
                {row.cover}
              </Value>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <RuleLink id="unit.vehicle">Classes</RuleLink>: L Leg, W Wheel, O Off-road, T Tracked, H Hover, K Walker. X:
        cannot enter.
      </p>
      {ranges("HE range", components.he_ranges, false)}
      {ranges("AP range", components.ap_ranges, true)}
      <table class="chart">
        <Heads names={["Unit", "Class", "MF", "AF", "TM", "APF", "HEF", "PP"]} />
        <tbody>
          {components.units.map((row) => (
            <tr key={row.id}>
              <Value row={row} field="name">
                {row.name}
              </Value>
              <Value row={row} field="class">
                {row.class}
              </Value>
              {(["mf", "af", "tm", "apf", "hef", "price"] as const).map((field) => (
                <Value key={field} row={row} field={field}>
                  {field === "af" && row.af == null ? "*" : figure(row[field])}
                </Value>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
