/** What a design comes to: its five figures, the limits that it breaks, and the sum line by line. */
import { RuleLink } from "../../../rules/Rules";
import { grouped } from "./parts";
import type { Appraisal, Blueprint, Worksheet as Sums } from "./schema";
import "./figures.css";

export function Figures({ plan, appraisal }: { plan: Blueprint; appraisal: Appraisal }) {
  const { worksheet, design, breaches, needs } = appraisal;
  const figures: [string, number, string, string][] = [
    ["Power", worksheet.power, `of ${grouped(design.vehicle.engine)}`, "build.engine"],
    ["Mass", worksheet.tons, "tons", "ruling.running-mass"],
    ["Cost", worksheet.cost, "talents", "ruling.engine-price"],
    [plan.drive === "ground" ? "MP" : "Thrust", worksheet.thrust, worksheet.thrust_words, worksheet.thrust_rule],
    ["Points", design.points, "in a points battle", "points.units"],
  ];
  return (
    <section class="figures" aria-label="Totals">
      <div>
        {figures.map(([name, value, words, rule]) => (
          <p key={name} data-figure={name}>
            <RuleLink id={rule}>{name}</RuleLink>
            <b>{grouped(value)}</b>
            <small>{words}</small>
          </p>
        ))}
      </div>
      <progress aria-label="Power drawn" value={worksheet.power} max={design.vehicle.engine} />
      <ul aria-label="Broken limits" aria-live="polite">
        {breaches.map(({ reason, rule }) => (
          <li key={reason} class="refusal">
            {reason} <RuleLink id={rule} />
          </li>
        ))}
        {needs && <li>{needs}</li>}
      </ul>
    </section>
  );
}

export function Worksheet({ worksheet }: { worksheet: Sums }) {
  const cells = ({ power, tons, cost }: Pick<Sums, "power" | "tons" | "cost">) =>
    [power, tons, cost].map((value, column) => <td key={column}>{value ? grouped(value) : "–"}</td>);
  return (
    <section>
      <table class="worksheet">
        <thead>
          <tr>
            <th>
              <h3>Worksheet</h3>
            </th>
            <th>Power</th>
            <th>Tons</th>
            <th>Talents</th>
          </tr>
        </thead>
        <tbody>
          {worksheet.lines.map((line) => (
            <tr key={line.label}>
              <td>
                {line.label} <RuleLink id={line.rule} />
              </td>
              {cells(line)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <td>Total</td>
            {cells(worksheet)}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
