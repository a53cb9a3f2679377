/** Where a design starts: a saved one, a file, a stock vehicle or a bare hull. */
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Dialog } from "../../../frame/Dialog";
import { FileButton } from "../../../frame/FileButton";
import { Problem } from "../../../frame/Problem";
import { Saved, StockButton } from "./Shelves";
import type { Blueprint, Yard } from "./schema";
import { type DrawingBoard, designs } from "./useDrawingBoard";

export function Garage({ yard, board, onClose }: { yard: Yard; board: DrawingBoard; onClose(): void }) {
  const [failure, setFailure] = useState<Error>();
  const open = (plan: Blueprint) => {
    board.open(plan);
    onClose();
  };
  return (
    <Dialog title="Open a vehicle" wide onClose={onClose}>
      {board.isChanged && <p>{board.plan.title} has changes that are not saved. Undo will bring them back.</p>}
      <Problem error={failure} />
      <div class="row">
        <Button onClick={() => open({ ...yard.bare_hull })}>Start from a bare hull</Button>
        <FileButton accept=".json" onFile={(file) => designs.read(file).then(open, setFailure)}>
          Open a file…
        </FileButton>
      </div>
      <Saved
        heading="Your designs"
        shelf={designs}
        onPick={({ id }) => board.openSaved(id).then(onClose)}
        onRemoved={board.forget}
        onFailure={setFailure}
      />
      <h3>Stock vehicles</h3>
      <div class="stock">
        {yard.stock.map(({ blueprint, design }) => (
          <StockButton key={design.vehicle.id} design={design} onClick={() => open({ ...blueprint })} />
        ))}
      </div>
    </Dialog>
  );
}
