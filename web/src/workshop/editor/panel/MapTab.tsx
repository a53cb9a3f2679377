import { useState } from "preact/hooks";
import { Button } from "../../../frame/Button";
import { FileButton } from "../../../frame/FileButton";
import type { Work } from "../drafts";
import { NumberBox } from "../form/Controls";
import { Fields, Labelled } from "../form/Field";
import { keepPhoto, LIMITS, measured, type Tracing } from "../photo";
import { useEditor } from "../useEditor";
import { Palette } from "./Palette";

export function MapTab() {
  const { adapter, draft, edit } = useEditor();
  return (
    <>
      {Object.entries(adapter.brushes(draft)).map(([title, tools]) => (
        <section key={title}>
          <h3>{title}</h3>
          <Palette label={title} tools={tools} />
        </section>
      ))}
      <section class="ed-fields">
        <h3>The map</h3>
        {adapter.MapSettings && <adapter.MapSettings draft={draft} edit={edit} />}
        <Fields path={[]} only={adapter.tabs.Map} />
      </section>
      <Tracer />
    </>
  );
}

function Tracer() {
  const { key, adapter, draft, edit, isAdjustingPhoto, adjustPhoto } = useEditor();
  const [failure, setFailure] = useState<Error>();
  const { tracing } = draft;
  const set = (change: Partial<Tracing>) =>
    edit((work) => Object.assign(work, { tracing: { ...work.tracing, ...change } }), Object.keys(change).join());
  // A board may be larger while it has a photo.
  const { width, height } = adapter.board({ ...draft, tracing } as Work);
  const fitted = () => ({ x: 0, y: 0, width, height });
  const add = async (file: File) => {
    const [size, board] = [await measured(file), fitted()];
    await keepPhoto(key, file);
    const scale = Math.min(board.width / size.width, board.height / size.height);
    set({ ...board, stamp: Date.now(), width: size.width * scale, height: size.height * scale, turn: 0, strength: 55 });
    setFailure(undefined);
    adjustPhoto(true);
  };
  const remove = () => {
    edit((work) => delete work.tracing);
    adjustPhoto(false);
  };
  return (
    <section class="ed-fields">
      <h3>A photo to trace</h3>
      <div class="row">
        <FileButton accept="image/png,image/jpeg,image/webp" onFile={(file) => add(file).catch(setFailure)}>
          {tracing ? "Another…" : "Choose a photo…"}
        </FileButton>
        {tracing && (
          <>
            <Button pressed={isAdjustingPhoto} onClick={() => adjustPhoto(!isAdjustingPhoto)}>
              Move and scale
            </Button>
            <Button onClick={() => set(fitted())}>Fit</Button>
            <Button onClick={remove}>Remove</Button>
          </>
        )}
      </div>
      {failure && (
        <p class="ed-cause" role="alert">
          {failure.message}
        </p>
      )}
      {tracing && (
        <>
          <Labelled title="Show through">
            <input
              type="range"
              max={90}
              value={tracing.strength}
              onInput={({ currentTarget }) => set({ strength: Number(currentTarget.value) })}
            />
          </Labelled>
          {(["width", "height"] as const).map((side) => (
            <Labelled key={side} title={`Per cent of the map’s ${side}`}>
              <NumberBox
                label={`Photo ${side}`}
                value={Math.round((tracing[side] / fitted()[side]) * 100)}
                least={5}
                most={1000}
                onChange={(share) => set({ [side]: (fitted()[side] * share) / 100 })}
              />
            </Labelled>
          ))}
          <Labelled title="Turned, in degrees">
            <NumberBox
              label="Photo turned"
              value={tracing.turn}
              least={-360}
              most={360}
              isWhole={false}
              onChange={(turn) => set({ turn })}
            />
          </Labelled>
        </>
      )}
      <small>{LIMITS}. It stays in this browser, and is no part of the scenario.</small>
    </section>
  );
}
