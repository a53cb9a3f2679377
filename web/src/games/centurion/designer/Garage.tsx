/** Where a design starts: a saved one, a file, a stock vehicle or a bare hull. */
import { useEffect, useState } from "preact/hooks";
import type { Listed } from "../../../api/schema";
import { Button } from "../../../frame/Button";
import { Dialog } from "../../../frame/Dialog";
import { FileButton } from "../../../frame/FileButton";
import { Likeness } from "./parts";
import type { Yard } from "./schema";
import { type DrawingBoard, designs } from "./useDrawingBoard";

export function Garage({ yard, board, onClose }: { yard: Yard; board: DrawingBoard; onClose(): void }) {
  const [saved, setSaved] = useState<Listed[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const [failure, setFailure] = useState<Error>();
  useEffect(() => void designs.list().then(setSaved, setFailure), []);
  const open: DrawingBoard["open"] = (plan, stored) => {
    board.open(plan, stored);
    onClose();
  };
  const openSaved = async ({ id }: Listed) => {
    const { document, revision } = await designs.open(id);
    open(document, { id, revision });
  };
  const remove = async (design: Listed) => {
    setSaved(await designs.remove(design));
    board.forget(design.id);
  };
  return (
    <Dialog title="Open a vehicle" wide onClose={onClose}>
      {board.isChanged && <p>{board.plan.title} has changes that are not saved. Undo will bring them back.</p>}
      {failure && (
        <p class="problem" role="alert">
          {failure.message}
        </p>
      )}
      <div class="row">
        <Button onClick={() => open({ ...yard.bare_hull })}>Start from a bare hull</Button>
        <FileButton accept=".json" onFile={(file) => designs.read(file).then(open, setFailure)}>
          Import a file…
        </FileButton>
      </div>
      {saved.length > 0 && <h3>Your designs</h3>}
      {saved.map((design) => (
        <div key={design.id} class="saved-design">
          <button type="button" onClick={() => openSaved(design).catch(setFailure)}>
            <b>{design.title}</b> <small>{design.summary}</small>
          </button>
          {doomed === design.id ? (
            <Button onClick={() => remove(design).catch(setFailure)}>Delete for good</Button>
          ) : (
            <button
              type="button"
              class="link"
              aria-label={`Delete ${design.title}`}
              onClick={() => setDoomed(design.id)}
            >
              Delete
            </button>
          )}
        </div>
      ))}
      <h3>Stock vehicles</h3>
      <div class="stock">
        {yard.stock.map(({ blueprint, design }) => {
          const { id, name, role, origin = "stand-in", origins = {} } = design.vehicle;
          return (
            <button key={id} type="button" onClick={() => open({ ...blueprint })}>
              <Likeness design={design} size={44} />
              <span>
                <b>{name}</b> {[origin, ...Object.values(origins)].includes("stand-in") && <mark>stand-in</mark>}
                <small>
                  {role} · {design.points} points
                </small>
              </span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
