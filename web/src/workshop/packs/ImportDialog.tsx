/** What a spreadsheet would change, before it does. */
import { useState } from "preact/hooks";
import type { Pack } from "../../api/packs";
import { request, useAnswer } from "../../api/request";
import type { Imported } from "../../api/schema";
import { readBytes } from "../../api/transfer";
import { Button } from "../../frame/Button";
import { Check } from "../../frame/Check";
import { Dialog } from "../../frame/Dialog";
import type { PackWork } from "./work";

const WHAT = { added: "New row", removed: "Taken out", changed: "" };

export function ImportDialog({ work, file, onClose }: { work: PackWork; file: File; onClose(): void }) {
  const [replace, setReplace] = useState(false);
  const { value, error } = useAnswer(`${replace}`, async () => {
    const body = { ...(await readBytes(file)), pack: (await work.whole()).pack, table: work.view?.shown.name, replace };
    return request<Imported>(`/games/${work.game}/packs/import`, body);
  });
  const { changes = [], notes = [], pack } = value ?? {};
  const faults = error ? [error.message] : (value?.faults ?? []);
  const apply = () => {
    work.adopt(pack as Pack);
    onClose();
  };
  return (
    <Dialog title={`Import ${file.name}`} wide={changes.length + faults.length > 8} onClose={onClose}>
      {faults.length > 0 && (
        <div class="import-faults" role="alert">
          <p>
            <b>Nothing was changed.</b> Mend {faults.length === 1 ? "this" : `these ${faults.length}`} and import it
            again.
          </p>
          <ul>
            {faults.map((fault) => (
              <li key={fault}>{fault.replace(`${file.name}, `, "").replace(`${file.name}: `, "")}</li>
            ))}
          </ul>
        </div>
      )}
      {!value && !error && <p>Reading it…</p>}
      {!!pack && (
        <div class="row">
          <b>
            {changes.length
              ? `It makes ${changes.length} change${changes.length === 1 ? "" : "s"}.`
              : "It changes nothing."}
          </b>
          <span class="spacer" />
          <Button onClick={onClose}>Cancel</Button>
          {changes.length > 0 && (
            <Button primary onClick={apply}>
              Make the changes
            </Button>
          )}
        </div>
      )}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {(replace || value?.leaves_out) && (
        <Check checked={replace} onChange={setReplace}>
          Take out the rows that it leaves out
        </Check>
      )}
      {changes.length > 0 && (
        <table class="import-changes" aria-label="Changes">
          <thead>
            <tr>
              {["Row", "Column", "Now", "Becomes"].map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {changes.map((change, place) => (
              <tr key={place}>
                <td>{change.row}</td>
                <td>{change.column}</td>
                <td>{change.old}</td>
                <td>
                  <b>{WHAT[change.what] || change.new || "Blank"}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
