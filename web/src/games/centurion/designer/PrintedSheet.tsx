/** A vehicle's record on paper, and a page of damage templates at the size of its boxes. */
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Check } from "../../../frame/Check";
import { TopBar } from "../../../frame/TopBar";
import { capitalised, upTo } from "../../../frame/words";
import { PLACES } from "../panel/Sheets";
import { blocksOf } from "../sheet/blocks";
import { BOX, blankSheet, RecordSheet, WIDTH } from "../sheet/RecordSheet";
import type { Section } from "../types";
import { grouped, weaponName } from "./parts";
import type { Appraisal, Design, Template, Weapon, Yard } from "./schema";
import "./print.css";

const TURNS = 15;
/** The diagram's width on paper, in the same measure as the page's in print.css. */
const DIAGRAM_MM = 176;
const BOX_MM = (DIAGRAM_MM * BOX) / WIDTH;
const USES: Partial<Record<Weapon["kind"], string>> = {
  "ap-laser": "Against infantry",
  engineering: "Cuts paths in woods; clears mines on 9 or less",
  artillery: "Any artillery round; hits on 7 or less within 20 hexes and in sight",
  "air-defence": "Locks on to aircraft on 4 or less, five tries a turn",
  hardpoint: "One missile, for aircraft only",
};
const NOTICE =
  "Holotable is unofficial. The internal diagram, the damage templates and some stock vehicles’ figures are stand-ins, not the publisher’s.";

export function PrintedSheet({ yard, appraisal }: { yard: Yard; appraisal: Appraisal }) {
  const [hasTemplates, setHasTemplates] = useState(true);
  return (
    <div class="page printing">
      <TopBar title="Centurion" subtitle="Record sheet" />
      <div class="prompt-bar">
        <div class="prompt">
          <p>
            <b>Print at 100%,</b> on A4 or Letter, so that the templates fit the boxes.
          </p>
        </div>
        <div class="answers">
          <Check checked={hasTemplates} onChange={setHasTemplates}>
            With templates
          </Check>
          <Button onClick={() => location.assign("#/tool/centurion/designer")}>Back</Button>
          <Button primary onClick={() => print()}>
            Print
          </Button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else for the keys to reach */}
      <main tabIndex={0}>
        <VehiclePage yard={yard} appraisal={appraisal} />
        {hasTemplates && (
          <article class="paper" aria-label="Damage templates">
            <h2>Damage templates</h2>
            <p>
              Copy this page onto film or tracing paper. Put the arrow on the rolled column, with the top row on its
              highest intact box, and cross off every box under the shape.
            </p>
            <div class="cut-outs">
              {yard.templates.map((template) => (
                <CutOut key={template.id} template={template} />
              ))}
            </div>
            <footer>{NOTICE}</footer>
          </article>
        )}
      </main>
    </div>
  );
}

const Boxes = ({ count }: { count: number }) => (
  <span class="ticks">
    {upTo(count).map((box) => (
      <i key={box} />
    ))}
  </span>
);

function VehiclePage({ yard, appraisal }: { yard: Yard; appraisal: Appraisal }) {
  const { design, stores, reduced_thrust, breaches } = appraisal;
  const { name, role, tons, cost, thrust, drive, carries_squad } = design.vehicle;
  const isGrav = drive !== "ground";
  const blank = (label: string) => <span class="blank">{label}</span>;
  return (
    <article class="paper" aria-label="Record sheet">
      <header>
        <div>
          <h2>{name}</h2>
          {role} · {grouped(tons)} tons · {grouped(cost)} talents · {design.points}{" "}
          {design.points > 1 ? "points" : "point"}
          {breaches.length > 0 && <b> · Not a legal design</b>}
        </div>
        {blank("Number")}
        {blank("Platoon")}
        {blank("Gunnery")}
      </header>
      <div style={{ width: `${DIAGRAM_MM}mm` }}>
        <RecordSheet design={design} sheet={blankSheet(design)} parts={yard.parts} isNumbered>
          <dl>
            <dt>{isGrav ? "Thrust" : "MP"}</dt>
            <dd>
              <b>{thrust}</b>, or {reduced_thrust.join(", ")} after a ¼, ½, ¾ hit
            </dd>
            <dt>Fire modifier</dt>
            <dd class="blank">−1 a Tgt box</dd>
            {Object.entries(stores).map(([store, count]) => (
              <div key={store}>
                <dt>{store}</dt>
                <dd>
                  <Boxes count={count} />
                </dd>
              </div>
            ))}
            {carries_squad && (
              <div>
                <dt>Squad’s arms</dt>
                <dd class="blank">TVLGs or mortars</dd>
              </div>
            )}
          </dl>
        </RecordSheet>
      </div>
      <ShieldKey design={design} />
      <table>
        <thead>
          <tr>
            {["Mount", "Weapon", "Range", "Damage", "Missiles"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.values(design.mounts).map(({ key, weapon, place }) => (
            <tr key={key}>
              <td>{place && PLACES[place]}</td>
              <th>{weaponName(weapon)}</th>
              <td>{weapon.range ?? "–"}</td>
              <td>{effectOf(yard, weapon)}</td>
              <td>
                <Boxes count={weapon.missiles ?? 0} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {isGrav && (
        <div class="velocity-track">
          <b>Velocity at the end of turn</b>
          {[0, ...upTo(TURNS)].map((turn) => (
            <span key={turn}>{turn}</span>
          ))}
        </div>
      )}
      <footer>{NOTICE}</footer>
    </article>
  );
}

/** A shield's two locations may lie under other sections, and their boxes are too small to say whose they are. */
function ShieldKey({ design }: { design: Design }) {
  const blocks = (Object.keys(design.parts) as Section[]).flatMap((section) =>
    blocksOf(design, section).map((block) => ({ ...block, section })),
  );
  const where = ({ section, column, width }: (typeof blocks)[number]) =>
    `${capitalised(section)} ${column + 1}${width > 1 ? `–${column + width}` : ""}`;
  const shields = Object.keys(design.vehicle.shields ?? {}).map((side) => {
    const locations = blocks.filter(({ part }) => part.startsWith(`${side}-shield`));
    return `${side} shield: ${locations.map(where).join(" and ")}`;
  });
  return shields.length ? (
    <p class="shield-key">
      <b>A shield falls when both its locations are hit.</b> {shields.map(capitalised).join(". ")}.
    </p>
  ) : null;
}

function effectOf({ templates }: Yard, { damage, template, shells = {}, numbers = [], kind }: Weapon) {
  const names = [template, ...Object.values(shells)].flatMap((id) => templates.find((t) => t.id === id)?.name ?? []);
  if (damage) return `${damage} boxes down one column`;
  if (numbers.length)
    return `Stops a missile on ${numbers.join(", ")} if it engages ${upTo(numbers.length).join(", ")}`;
  return names.length ? `Template: ${names.join(", ")}` : (USES[kind] ?? "Special");
}

function CutOut({ template: { name, rows } }: { template: Template }) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length + 1];
  const boxes = rows.flatMap((row, y) => [...row].map((box, x) => (box === "#" ? `M${x} ${y + 1}h1v1h-1z` : "")));
  return (
    <figure>
      <figcaption>{name}</figcaption>
      <svg
        width={`${width * BOX_MM}mm`}
        height={`${height * BOX_MM}mm`}
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden="true"
      >
        <path d={`M${width / 2 - 0.35} 0.2h0.7l-0.35 0.6z`} />
        <path d={boxes.join("")} class="boxes" />
      </svg>
    </figure>
  );
}
