/** A component pack, edited as tables. */
import { useState } from "preact/hooks";
import { setInUse } from "../../api/packs";
import { useAnswer, useGet } from "../../api/request";
import type { Catalog, PackView } from "../../api/schema";
import { download, fetchFile, fileName } from "../../api/transfer";
import { Button } from "../../frame/Button";
import { Dialog } from "../../frame/Dialog";
import { FileButton } from "../../frame/FileButton";
import { Problem } from "../../frame/Problem";
import { standInCount } from "../../frame/StandIns";
import { Discard, Failure, Keeping, Waiting, WorkBar } from "../controls";
import { ImportDialog } from "./ImportDialog";
import { Faults, Inspector } from "./Inspector";
import { Sheet } from "./Sheet";
import { type Draft, openDraft, type PackWork, type Place, usePackWork } from "./work";
import "./packs.css";

const KEYS = [
  ["Type", "Replaces the cell. The first letters of a choice will do"],
  ["Enter, Tab, arrows", "Move on"],
  ["Ctrl+Enter", "This value is right as it is"],
  ["F2", "Edit within the cell"],
  ["Ctrl+V", "Paste a block from a spreadsheet"],
  ["Ctrl+Z, Y, S", "Undo, redo, save"],
  ["Esc", "Leave the table"],
];

export function PackPage({ game, id }: { game: string; id: string }) {
  const { value: draft, error } = useAnswer(`${game} ${id}`, () => openDraft(game, id));
  return draft ? (
    <PackEditor key={`${game} ${id}`} game={game} opened={draft} />
  ) : (
    <Waiting title="Component pack" error={error} />
  );
}

function PackEditor({ game, opened }: { game: string; opened: Draft }) {
  const work = usePackWork(game, opened);
  const title = useGet<Catalog>("/games").value?.games.find(({ id }) => id === game)?.title;
  const [cursor, setCursor] = useState<{ at: Place; visit: number }>({ at: [0, 0], visit: 0 });
  const [sheet, setSheet] = useState<File>();
  const [failure, setFailure] = useState<Error>();
  const { view } = work;
  if (!view) return <Waiting title="Component pack" error={work.error} />;

  const { shown } = view;
  const lastLine = work.lines.length - (shown.is_one_row ? 1 : 0);
  const at: Place = [Math.min(cursor.at[0], lastLine), Math.min(cursor.at[1], shown.columns.length - 1)];
  const move = (to: Place) => setCursor(({ visit }) => ({ at: to, visit: visit + 1 }));
  const visit = (table: string, to: Place) => {
    work.showTable(table);
    move(to);
  };
  const exportAs = (ending: string) =>
    work
      .whole()
      .then(({ pack }) =>
        fetchFile(
          `/games/${game}/packs/export`,
          { pack, table: shown.name, ending },
          fileName(`${game} ${shown.name}`, ending),
        ),
      )
      .catch(setFailure);
  return (
    <div class="page pack-page" aria-busy={!work.isFresh && !work.error}>
      <WorkBar
        title={title ?? "Workshop"}
        subtitle="Component pack"
        onExport={() => work.whole().then(({ pack }) => download(pack), setFailure)}
      />
      <Actions work={work} view={view} onFailure={setFailure} />
      <main>
        <nav class="pack-tables" aria-label="Tables">
          {view.tables.map(({ name, title, stand_ins: count }) => (
            <button type="button" key={name} aria-pressed={name === shown.name} onClick={() => visit(name, [0, 0])}>
              {title} {count > 0 && <mark title={standInCount(count)}>{count}</mark>}
              {view.faults.some(({ table }) => table === name) && <b class="fault">has faults</b>}
            </button>
          ))}
        </nav>
        <div class="pack-tools">
          <p>{shown.help}</p>
          <Button onClick={() => exportAs("xlsx")}>Export xlsx</Button>
          <Button onClick={() => exportAs("csv")}>Export CSV</Button>
          <FileButton accept=".csv,.xlsx,.tsv,.txt" onFile={setSheet}>
            Import a sheet…
          </FileButton>
        </div>
        <Problem error={work.error} />
        <Sheet
          key={shown.name}
          work={work}
          view={view}
          at={at}
          visit={cursor.visit}
          onMove={move}
          onPastedSheet={(text) => setSheet(new File([text], "the pasted rows"))}
        />
        <footer>
          <span>
            <mark>Shaded</mark> values are stand-ins, not the publisher’s.
          </span>
          <span class="desk-only">Unsaved work is kept in this browser.</span>
        </footer>
      </main>
      <aside class="panel pack-panel" tabIndex={-1}>
        <Inspector work={work} view={view} at={at} onFailure={setFailure} />
        <Faults work={work} view={view} onVisit={visit} />
        <section class="desk-only">
          <h3>Keys</h3>
          <dl>{KEYS.flatMap(([keys, what]) => [<dt key={keys}>{keys}</dt>, <dd key={what}>{what}</dd>])}</dl>
        </section>
        {work.isChanged && (
          <section class="row">
            <Discard title={work.title} onConfirm={work.discard} />
          </section>
        )}
      </aside>
      {sheet && <ImportDialog work={work} file={sheet} onClose={() => setSheet(undefined)} />}
      <Failure
        error={failure}
        noun="pack"
        onSaveAnew={() => work.save(true).catch(setFailure)}
        onClose={() => setFailure(undefined)}
      />
    </div>
  );
}

function Actions({ work, view, onFailure }: { work: PackWork; view: PackView; onFailure(error: Error): void }) {
  const [warnings, setWarnings] = useState<string[]>([]);
  const left = view.tables.reduce((sum, table) => sum + table.stand_ins, 0);
  const isSaved = !!work.stored && !work.isChanged;
  const play = async () => {
    setInUse(work.game, await work.kept(), true);
    location.assign(`#/new/${work.game}/pack`);
  };
  return (
    <div class="prompt-bar">
      <div class="prompt">
        <input
          aria-label="Pack name"
          data-own-undo
          maxLength={60}
          value={work.title}
          onInput={({ currentTarget }) => work.retitle(currentTarget.value)}
        />
        <p role="status">
          <b>{standInCount(left)}</b> left<span class="desk-only"> of {view.shipped_stand_ins}</span>.
        </p>
        <progress
          class="desk-only"
          aria-label="Values entered"
          max={view.shipped_stand_ins}
          value={view.shipped_stand_ins - left}
        />
      </div>
      <div class="answers">
        <Keeping
          history={work.history}
          isSaved={isSaved}
          onSave={() => work.save().then(({ warnings }) => setWarnings(warnings), onFailure)}
        />
        <Button primary onClick={() => play().catch(onFailure)}>
          Play with it
        </Button>
      </div>
      {warnings.length > 0 && (
        <Dialog title="Saved, but mind this" onClose={() => setWarnings([])}>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Dialog>
      )}
    </div>
  );
}
