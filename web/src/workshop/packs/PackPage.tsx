/** A component pack, edited as tables. */
import { useState } from "preact/hooks";
import { setInUse } from "../../api/packs";
import { hasStatus, useAnswer, useGet } from "../../api/request";
import type { Catalog, PackView } from "../../api/schema";
import { download, fetchFile, fileName } from "../../api/transfer";
import { Button } from "../../frame/Button";
import { Confirm } from "../../frame/Confirm";
import { Dialog } from "../../frame/Dialog";
import { FileButton } from "../../frame/FileButton";
import { Problem } from "../../frame/Problem";
import { standInCount } from "../../frame/StandIns";
import { TopBar } from "../../frame/TopBar";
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
  ["Ctrl+Z", "Undo"],
  ["Esc", "Leave the table"],
];

export function PackPage({ game, id }: { game: string; id: string }) {
  const { value: draft, error } = useAnswer(`${game} ${id}`, () => openDraft(game, id));
  return draft ? <PackEditor key={`${game} ${id}`} game={game} opened={draft} /> : <Waiting error={error} />;
}

function Waiting({ error }: { error?: Error }) {
  return (
    <div class="page">
      <TopBar title="Workshop" />
      <main>
        <Problem error={error} />
      </main>
    </div>
  );
}

function PackEditor({ game, opened }: { game: string; opened: Draft }) {
  const work = usePackWork(game, opened);
  const title = useGet<Catalog>("/games").value?.games.find(({ id }) => id === game)?.title;
  const [cursor, setCursor] = useState<{ at: Place; visit: number }>({ at: [0, 0], visit: 0 });
  const [sheet, setSheet] = useState<File>();
  const [failure, setFailure] = useState<Error>();
  const { view } = work;
  if (!view) return <Waiting error={work.error} />;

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
      <TopBar title={title ?? "Workshop"} subtitle="Component pack">
        <a class="link" href="#/workshop">
          Library
        </a>
      </TopBar>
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
        <section class="row">
          <Button onClick={() => work.whole().then(({ pack }) => download(pack), setFailure)}>Export the pack</Button>
          {work.isChanged && (
            <Confirm label="Discard changes" question="Discard your changes?" onConfirm={work.discard}>
              All that you have entered since the pack was last saved will be lost.
            </Confirm>
          )}
        </section>
      </aside>
      {sheet && <ImportDialog work={work} file={sheet} onClose={() => setSheet(undefined)} />}
      {failure && (
        <Dialog title="Not done" onClose={() => setFailure(undefined)}>
          <p role="alert">{failure.message} Your changes are still here.</p>
          {hasStatus(failure, 404, 409) && (
            <Button onClick={() => work.save(true).then(() => setFailure(undefined), setFailure)}>
              Save as a new pack
            </Button>
          )}
        </Dialog>
      )}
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
        <Button icon="icon-undo" disabled={!work.canUndo && "There is nothing to undo."} onClick={work.undo}>
          Undo
        </Button>
        <Button icon="icon-act" onClick={() => play().catch(onFailure)}>
          Play with it
        </Button>
        <Button
          primary
          icon={isSaved ? "icon-check" : undefined}
          onClick={() => work.save().then(({ warnings }) => setWarnings(warnings), onFailure)}
        >
          {isSaved ? "Saved" : "Save"}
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
