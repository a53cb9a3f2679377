/** Putting a record right by hand: any box, the outcome of a test, its name. */
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Check } from "../../../frame/Check";
import { Dialog } from "../../../frame/Dialog";
import { Problem } from "../../../frame/Problem";
import { capitalised, upTo } from "../../../frame/words";
import { RuleLink } from "../../../rules/Rules";
import { RecordSheet } from "../sheet/RecordSheet";
import type { Section } from "../types";
import { Sections } from "./Pads";
import type { Box, Card, Kit, Sheets } from "./schema";
import type { Keeper } from "./useBattle";

interface Props {
  kit: Kit;
  keeper: Keeper;
  sheets: Sheets;
  card: Card;
  section: Section;
  onClose(): void;
}

export function Correction({ kit, keeper, sheets, card, onClose, ...first }: Props) {
  const [section, setSection] = useState(first.section);
  const { record, marks, wounded } = card;
  const design = sheets.designs[record.type];
  const toggle = (box: Box) => keeper.act({ do: "toggle", record: record.id, box });
  return (
    <Dialog title={`Correct ${record.name}`} onClose={onClose}>
      <Problem error={keeper.error} />
      {design && marks && (
        <>
          <Sections value={section} onChange={setSection} />
          <RuleLink id="house.companion">Tap a box to cross it off, or to restore it.</RuleLink>
          <RecordSheet design={design} sheet={marks} parts={kit.parts} only={section} isNumbered onBox={toggle} />
          <ByNumbers key={section} section={section} rows={marks.gone[section]?.length ?? 0} onBox={toggle} />
          {wounded.map((role) => (
            <Check
              key={role}
              checked={role in (record.sheet?.unconscious ?? {})}
              onChange={() => keeper.act({ do: "flip", record: record.id, what: role })}
            >
              {capitalised(role)} unconscious
            </Check>
          ))}
          <Check
            checked={!!record.sheet?.exploded}
            onChange={() => keeper.act({ do: "flip", record: record.id, what: "exploded" })}
          >
            Blown up
          </Check>
        </>
      )}
      <label class="named">
        Name
        <input
          key={record.name}
          defaultValue={record.name}
          maxLength={60}
          onChange={({ currentTarget: { value } }) =>
            keeper.act({ do: "rename", record: record.id, name: value || " " })
          }
        />
      </label>
      <div class="row">
        <Button onClick={() => keeper.act({ do: "remove", record: record.id }).then(onClose)}>
          Remove this record
        </Button>
        <span class="spacer" />
        <Button onClick={onClose}>Done</Button>
      </div>
    </Dialog>
  );
}

/** The same for a keyboard. */
function ByNumbers({ section, rows, onBox }: { section: Section; rows: number; onBox(box: Box): void }) {
  const [place, setPlace] = useState({ Row: 1, Column: 1 });
  const list = (name: keyof typeof place, count: number) => (
    <select
      aria-label={name}
      value={place[name]}
      onChange={(event) => setPlace({ ...place, [name]: Number(event.currentTarget.value) })}
    >
      {upTo(count).map((number) => (
        <option key={number} value={number}>
          {name} {number}
        </option>
      ))}
    </select>
  );
  return (
    <div class="row">
      {list("Row", rows)}
      {list("Column", 10)}
      <Button onClick={() => onBox([section, place.Row - 1, place.Column])}>Change that box</Button>
    </div>
  );
}
