/** Adding records: stock vehicles, saved designs and squads. It stays open, as a force has several. */
import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { Dialog } from "../../../frame/Dialog";
import { Problem } from "../../../frame/Problem";
import { Segments } from "../../../frame/Segments";
import { Saved, StockButton } from "../designer/Shelves";
import { designs } from "../designer/useDrawingBoard";
import { Emblem } from "./Strip";
import type { Add, Kit } from "./schema";
import type { Keeper } from "./useBattle";

interface Props {
  kit: Kit;
  keeper: Keeper;
  onAdded(id: number): void;
  onClose(): void;
}

export function Recruiting({ kit, keeper, onAdded, onClose }: Props) {
  const [side, setSide] = useState<Add["side"]>("renegade");
  const [failure, setFailure] = useState<Error>();
  const add = async (unit: Add["unit"]) => {
    const added = (await keeper.act({ do: "add", side, unit }))?.cards.at(-1);
    if (added) onAdded(added.record.id);
  };
  const names = keeper.battle.records.filter((record) => record.side === side).map(({ name }) => name);
  // A side's own come first. It may have captured the others.
  const stock = kit.stock.toSorted(
    (a, b) => +((a.vehicle.side ?? side) !== side) - +((b.vehicle.side ?? side) !== side),
  );
  return (
    <Dialog title="Add records" wide onClose={onClose}>
      <div class="recruiting">
        <Segments
          label="Side"
          options={[
            ["renegade", "Renegades"],
            ["tog", "TOG"],
          ]}
          value={side}
          onChange={(each) => setSide(each as Add["side"])}
        />
        <Button onClick={onClose}>Done</Button>
        <p role="status">
          {names.length ? `On this side: ${names.toReversed().join(", ")}.` : "Tap each one to add it."}
        </p>
        <Problem error={failure ?? keeper.error} />
      </div>
      <Saved
        heading="Your designs"
        shelf={designs}
        onPick={async ({ id }) => add((await designs.open(id)).document)}
        onFailure={setFailure}
      />
      <h3>Squads</h3>
      <div class="stock">
        {Object.entries(kit.squads).map(([id, name]) => (
          <button key={id} type="button" onClick={() => add(id)}>
            <Emblem side={side} size={44} /> <b>{name}</b>
          </button>
        ))}
      </div>
      <h3>Stock vehicles</h3>
      <div class="stock">
        {stock.map((design) => (
          <StockButton key={design.vehicle.id} design={design} onClick={() => add(design.vehicle.id)} />
        ))}
      </div>
    </Dialog>
  );
}
