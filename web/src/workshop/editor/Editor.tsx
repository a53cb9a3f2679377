/** The editing screen, for any game. */
import { useEffect } from "preact/hooks";
import { Button } from "../../frame/Button";
import { useKeys } from "../../frame/keys";
import { TopBar } from "../../frame/TopBar";
import { RulesButton, RulesProvider } from "../../rules/Rules";
import { useActions } from "./Actions";
import { Board } from "./board/Board";
import { useGesture } from "./board/useGesture";
import type { Kept } from "./drafts";
import { Panel } from "./panel/Panel";
import { type Bench, EditorContext, type EditorState, type Tab, useEditorState } from "./useEditor";

const ADVICE: Record<Tab, [string, string]> = {
  Map: ["Draw the map.", "Take a brush, or click something on the map to change it."],
  Forces: ["Muster both sides.", "Place units, or draw a zone for the player to set up in."],
  Victory: ["Say how it is won.", "Add a goal, or click one to change it."],
  Briefing: ["Name it and brief the players.", "Then play it."],
  More: ["The finer points.", "Few scenarios need these."],
};

function promptOf({ tool, isAdjustingPhoto, selected, tab }: EditorState): [string, string] {
  if (tool) return [`${tool.name}.`, tool.hint];
  if (isAdjustingPhoto) return ["Line the photo up.", "Drag it, or drag its corners."];
  return selected ? ["Change it in the panel.", "On the map, drag to move; Delete removes."] : ADVICE[tab];
}

export function Editor({ bench, kept, onPacks }: { bench: Bench; kept: Kept; onPacks(): void }) {
  const editor = useEditorState(bench, kept.key, kept.work);
  const { game, draft, history, tool, problems, isAdjustingPhoto } = editor;
  const gesture = useGesture(editor);
  const actions = useActions(editor, kept);
  const isBusy = !!tool || isAdjustingPhoto;
  const unplayable = problems.length > 0 && "Put the problems right first.";
  const [lead, rest] = promptOf(editor);

  useKeys(({ key }) => {
    if (key !== "Escape") return false;
    if (gesture.corners.length) gesture.setCorners([]);
    else if (isBusy) editor.take(undefined);
    else editor.select(undefined);
    return true;
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const act = { z: event.shiftKey ? history.redo : history.undo, y: history.redo, s: actions.save }[
        event.key.toLowerCase()
      ];
      if (!act || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });

  return (
    <RulesProvider game={game.id}>
      <EditorContext.Provider value={editor}>
        <div class={`page ed ${game.id}`}>
          <TopBar title={draft.title || "Untitled"} subtitle={`${game.title} scenario`}>
            <a class="link" href={`#/workshop/edit/${game.id}`}>
              Open…
            </a>
            <button type="button" class="link" onClick={actions.download}>
              Download
            </button>
            <RulesButton />
          </TopBar>
          <div class="prompt-bar">
            <div class="prompt">
              <p>
                <b>{lead}</b> {rest}
              </p>
            </div>
            <div class="answers">
              <Button icon="icon-undo" disabled={!history.canUndo && "Nothing to undo."} onClick={history.undo}>
                Undo
              </Button>
              <Button disabled={!history.canRedo && "Nothing to redo."} onClick={history.redo}>
                Redo
              </Button>
              <Button
                disabled={actions.isSaving ? "Saving…" : actions.isSaved && "It is in your library as it stands."}
                onClick={actions.save}
              >
                {actions.isSaved ? "Saved" : "Save"}
              </Button>
              {!isBusy && (
                <Button disabled={unplayable} onClick={actions.test}>
                  Test balance
                </Button>
              )}
              {gesture.canFinish ? (
                <Button primary onClick={gesture.finish}>
                  Finish the shape
                </Button>
              ) : isBusy ? (
                <Button primary onClick={() => editor.take(undefined)}>
                  Done
                </Button>
              ) : (
                <Button primary disabled={unplayable} onClick={actions.play}>
                  Play it
                </Button>
              )}
            </div>
          </div>
          <main>
            <Board gesture={gesture} />
            <footer>
              <span>
                Your draft is kept in this browser.
                <span class="desk-only"> Arrows and Space work the map; Esc puts the tool down.</span>
              </span>
            </footer>
          </main>
          <Panel onPacks={onPacks} />
          {actions.dialogs}
        </div>
      </EditorContext.Provider>
    </RulesProvider>
  );
}
