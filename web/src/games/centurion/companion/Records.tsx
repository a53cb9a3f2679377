/** The row of records, and the chosen one's sheet. */
import { Button } from "../../../frame/Button";
import { Icon } from "../../../frame/Icon";
import { Stepper } from "../../../frame/Stepper";
import { upTo } from "../../../frame/words";
import { RuleLink } from "../../../rules/Rules";
import { PLACES } from "../panel/Sheets";
import { RecordSheet } from "../sheet/RecordSheet";
import type { Section } from "../types";
import { Lines } from "./Journal";
import { Men, Strip, type Tab } from "./Strip";
import type { Card, Design, Kit, Sheets } from "./schema";
import type { Keeper } from "./useBattle";

interface RosterProps {
  sheets: Sheets;
  card?: Card;
  disabled: string | false;
  onChoose(id: number): void;
  onAdd(): void;
}

export function Roster({ sheets, card, disabled, onChoose, onAdd }: RosterProps) {
  if (!card) return null;
  const tabs = sheets.cards.map(
    ({ record, state, is_out, is_pending }): Tab<number> => ({
      ...record,
      design: sheets.designs[record.type],
      note: is_pending ? "Damage waits" : state || "Whole",
      tone: is_pending ? "warning" : is_out ? "out" : undefined,
    }),
  );
  return (
    <Strip label="Records" tabs={tabs} chosen={card.record.id} disabled={!!disabled} onChoose={onChoose}>
      <Button icon="icon-plus" disabled={disabled} onClick={onAdd}>
        Add
      </Button>
    </Strip>
  );
}

interface CardProps {
  kit: Kit;
  keeper: Keeper;
  sheets: Sheets;
  card: Card;
  midway: string | false;
  onSection(section: Section): void;
  onCorrect(): void;
}

export function RecordCard({ kit, keeper, sheets, card, midway, onSection, onCorrect }: CardProps) {
  const { record, marks, role, stores } = card;
  const design = sheets.designs[record.type];
  const struck = sheets.strike?.record === record.id ? sheets.strike : undefined;
  const strike = struck && { ...struck, key: `${keeper.battle.log.length}`, widowed: [], motion: "lands" as const };
  const facts = (
    <div class="facts">
      <Lines lines={card.facts} />
      {struck && (
        <div class="phone-only">
          <Lines lines={sheets.lines.slice(1)} />
        </div>
      )}
    </div>
  );
  return (
    <article class="record-card" aria-label={record.name}>
      {design && marks ? (
        <RecordSheet
          design={design}
          sheet={marks}
          parts={kit.parts}
          strike={strike}
          onBox={([section]) => onSection(section)}
        >
          {facts}
        </RecordSheet>
      ) : (
        <section>
          <Men men={record.stores.men ?? 0} dying={record.dying} /> {facts}
        </section>
      )}
      <section class="particulars">
        <header>
          <h2>
            {record.name} <small>{role}</small>
          </h2>
          <Button disabled={midway} onClick={onCorrect}>
            Correct…
          </Button>
        </header>
        {design && <Weapons design={design} working={card.working} />}
        <fieldset disabled={!!midway}>
          {stores.map(({ key, label, rule, least, most }) => (
            <div key={key} class="store">
              <RuleLink id={rule}>{label}</RuleLink>
              <Counter
                name={label}
                value={record.stores[key] ?? 0}
                {...{ least, most }}
                onChange={(amount) => keeper.act({ do: "count", record: record.id, store: key, amount })}
              />
            </div>
          ))}
          {!design && <Carrier keeper={keeper} sheets={sheets} card={card} />}
        </fieldset>
      </section>
    </article>
  );
}

interface CounterProps {
  name: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** A few things are stepped through. A velocity jumps, and may be below 0. */
function Counter({ least, ...props }: CounterProps) {
  const { name, value, most, onChange } = props;
  return least === 0 ? (
    <Stepper {...props} />
  ) : (
    <select aria-label={name} value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
      {upTo(most - least + 1).map((place) => (
        <option key={place}>{least + place - 1}</option>
      ))}
    </select>
  );
}

function Weapons({ design, working }: { design: Design; working: string[] }) {
  return (
    <ul class="weapons" aria-label="Weapons">
      {Object.values(design.mounts).map(({ key, weapon, place }) => (
        <li key={key}>
          {working.includes(key) ? <Icon name="icon-check" size={13} /> : <Icon name="icon-close" size={13} />}
          {working.includes(key) ? <span>{weapon.name}</span> : <s>{weapon.name}</s>}
          <small>
            {place && PLACES[place]}
            {!!weapon.range && `, range ${weapon.range}`}
          </small>
        </li>
      ))}
    </ul>
  );
}

function Carrier({ keeper, sheets, card: { record } }: Pick<CardProps, "keeper" | "sheets" | "card">) {
  const carriers = sheets.cards.filter(
    (each) => each.record.id === record.carrier || (each.has_compartment && each.record.side === record.side),
  );
  const board = (id: string) => keeper.act({ do: "board", record: record.id, carrier: Number(id) || null });
  return (
    <div class="store">
      <RuleLink id="crit.infantry">Inside</RuleLink>
      <select aria-label="Inside" value={record.carrier ?? ""} onChange={(event) => board(event.currentTarget.value)}>
        <option value="">No vehicle</option>
        {carriers.map((each) => (
          <option key={each.record.id} value={each.record.id}>
            {each.record.name}
          </option>
        ))}
      </select>
    </div>
  );
}
