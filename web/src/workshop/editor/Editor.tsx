/** The editing screen, for any game. */
import { Button } from "../../frame/Button";
import { useKeys } from "../../frame/keys";
import { RulesButton, RulesProvider } from "../../rules/Rules";
import { Keeping, WorkBar } from "../controls";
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

  return (
    <RulesProvider game={game.id}>
      <EditorContext.Provider value={editor}>
        <div class={`page ed ${game.id}`}>
          <WorkBar
            title={draft.title || "Untitled"}
            subtitle={`${game.title} scenario`}
            onOpen={() => location.assign(`#/workshop/edit/${game.id}`)}
            onExport={actions.download}
          >
            <RulesButton />
          </WorkBar>
          <div class="prompt-bar">
            <div class="prompt">
              <p>
                <b>{lead}</b> {rest}
              </p>
            </div>
            <div class="answers">
              <Keeping history={history} isSaved={actions.isSaved} onSave={actions.save} />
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
