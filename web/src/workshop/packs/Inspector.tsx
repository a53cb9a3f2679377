/** Beside the table: the cell in hand with its help, what can be done to its row, and every fault. */
import type { ColumnInfo, PackView, TableView } from "../../api/schema";
import { Button } from "../../frame/Button";
import { lettersOf, Painter } from "./Painter";
import { PhraseForm } from "./PhraseForm";
import type { PackWork, Place } from "./work";

interface Props {
  work: PackWork;
  view: PackView;
  at: Place;
  onFailure(error: Error): void;
}

function rowName({ columns, is_one_row }: TableView, cells: string[] | undefined) {
  if (is_one_row) return "";
  const keys = columns.flatMap(({ title, is_key }, x) => (is_key && cells?.[x] ? [`${title} ${cells[x]}`] : []));
  return cells?.[columns.findIndex(({ title }) => title === "Name")] || keys.join(", ") || "A new row";
}

export function Inspector({ work, view: { shown, faults }, at, onFailure }: Props) {
  const [y, x] = at;
  const [column, cells, line] = [shown.columns[x], work.lines[y], shown.lines[y]];
  if (!column) return null;
  const text = cells?.[x] ?? "";
  const write = (next: string) => work.write(at, [[next]]);
  const fault = faults.find((each) => each.table === shown.name && each.line === y && each.column === x);
  const { key = null, stand_ins: standIns = [] } = line ?? {};
  const isDrawn = column.shape === "grid" || column.parts.length > 0;
  return (
    <>
      <section class="cell-help" aria-label="This cell">
        <h2>
          {column.title} <small>{rowName(shown, cells)}</small>
        </h2>
        {fault && <p class="fault">{fault.cause}</p>}
        <p>
          {column.help} {!isDrawn && column.takes}
        </p>
        {column.shape === "grid" && (
          <Painter
            key={shown.name}
            text={text}
            letters={lettersOf(column, cells ?? [])}
            isCentred={column.is_centred}
            onChange={write}
          />
        )}
        {column.parts.length > 0 && (
          <PhraseForm key={`${shown.name} ${at}`} text={text} column={column} onChange={write} />
        )}
        {column.choices.length > 0 && <Choices text={text} column={column} onChange={write} />}
        {standIns.includes(x) && (
          <p>
            <mark>Stand-in</mark> Enter your box’s value, or{" "}
            <button type="button" class="link" onClick={() => write(text)}>
              mark this one as right
            </button>
            .
          </p>
        )}
      </section>
      {cells && (
        <section class="row" aria-label="This row">
          {standIns.length > 0 && (
            <Button onClick={() => work.write([y, cells.length - 1], [["no"]])}>The whole row is right</Button>
          )}
          {line?.is_own && key !== null && (
            <Button onClick={() => work.restore(key).catch(onFailure)}>Reset row</Button>
          )}
          {!shown.is_one_row && <Button onClick={() => work.removeLine(y)}>Delete row</Button>}
        </section>
      )}
      {!faults.length && Object.keys(shown.removed).length > 0 && (
        <section>
          <h3>Taken out</h3>
          <div class="chips">
            {Object.entries(shown.removed).map(([gone, name]) => (
              <button type="button" key={gone} onClick={() => work.restore(gone).catch(onFailure)}>
                Put back {name}
              </button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

function Choices({ text, column, onChange }: { text: string; column: ColumnInfo; onChange(text: string): void }) {
  const chosen = text.split(",").flatMap((each) => each.trim() || []);
  const toggled = (choice: string) =>
    chosen.includes(choice) ? chosen.filter((each) => each !== choice) : [...chosen, choice];
  return (
    <div class="chips">
      {column.choices.map((choice) => (
        <button
          type="button"
          key={choice}
          aria-pressed={chosen.includes(choice)}
          onClick={() => onChange(column.shape === "list" ? toggled(choice).join(", ") : choice)}
        >
          {choice}
        </button>
      ))}
    </div>
  );
}

export function Faults({
  work,
  view,
  onVisit,
}: Pick<Props, "work" | "view"> & { onVisit(table: string, at: Place): void }) {
  const { shown, faults, tables } = view;
  if (!faults.length) return null;
  return (
    <section class="faults" aria-label="Faults">
      <h3>
        To mend before saving <span>{faults.length}</span>
      </h3>
      {faults.map(({ table, line, column, cause }) => {
        const where =
          table === shown.name && line !== null
            ? [rowName(shown, work.lines[line]), shown.columns[column ?? -1]?.title]
            : [tables.find(({ name }) => name === table)?.title, line !== null && `row ${line + 1}`];
        return (
          <button
            type="button"
            key={`${table} ${line} ${column} ${cause}`}
            onClick={() => onVisit(table, [line ?? 0, column ?? 0])}
          >
            <b>{where.filter(Boolean).join(", ")}:</b> {cause}
          </button>
        );
      })}
    </section>
  );
}
