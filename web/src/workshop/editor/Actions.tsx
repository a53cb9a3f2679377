/** What becomes of a draft: the library, a file, a game or the lab. */
import { useLayoutEffect, useState } from "preact/hooks";
import { library, type ScenarioFile, scenarioFile } from "../../api/desk";
import { request } from "../../api/request";
import type { Picture } from "../../api/schema";
import { fileName, saveAs } from "../../api/transfer";
import { Button } from "../../frame/Button";
import { Dialog } from "../../frame/Dialog";
import { testBalance } from "../../lab/handoff";
import { seatsFor, startMatch } from "../../lobby/start";
import { Failure } from "../controls";
import { isChanged, type Kept, keep, scenarioOf } from "./drafts";
import { type EditorState, packsFor, reviewOf } from "./useEditor";

const OPPONENT = "regular";

export function useActions(editor: EditorState, kept: Kept) {
  const { draft, game } = editor;
  const [{ baseline, saved }, setSaved] = useState<Pick<Kept, "baseline" | "saved">>(kept);
  const [failure, setFailure] = useState<Error>();
  const [isSaving, setSaving] = useState(false);
  const [playing, setPlaying] = useState<{ file: object; picture: Picture }>();
  useLayoutEffect(() => {
    try {
      keep({ ...kept, work: draft, baseline, saved });
    } catch {
      setFailure(new Error("This browser has no room to keep the draft. Save it or export it before you leave."));
    }
  }, [draft, baseline, saved]);

  const title = draft.title.trim() || "Untitled";
  const documents = packsFor(editor, draft);
  /** Runs with the draft's file, written afresh. */
  const withFile = (act: (file: { name: string; text: string }) => unknown) => () => {
    setFailure(undefined);
    return reviewOf(editor, draft)
      .then(({ text }) => act({ name: fileName(title, "toml"), text }))
      .catch(setFailure);
  };
  const saveOver = (over: Kept["saved"]) => () => {
    if (isSaving) return;
    setSaving(true);
    withFile(async ({ text }) => {
      const stored = await library<ScenarioFile>(game.id, "scenario").save(scenarioFile(game.id, title, text), over);
      setSaved({ baseline: JSON.stringify(scenarioOf(draft)), saved: { id: stored.id, revision: stored.revision } });
    })().finally(() => setSaving(false));
  };
  const start = (side: string | null, others: string) => {
    if (!playing) return;
    const { scenario } = playing.picture;
    const extra = { file: playing.file, documents, paced: !side && others !== "human" };
    setPlaying(undefined);
    startMatch(scenario, seatsFor(scenario, side, others), extra).catch(setFailure);
  };
  return {
    isSaved: !!saved && !isChanged({ work: draft, baseline }),
    save: saveOver(saved),
    download: withFile(({ name, text }) => saveAs(name, text)),
    test: withFile((file) => testBalance({ files: [file], documents })),
    play: withFile(async (file) =>
      setPlaying({ file, picture: await request<Picture>("/scenarios/check", { ...file, documents }) }),
    ),
    dialogs: (
      <>
        <Failure
          error={failure}
          noun="scenario"
          onSaveAnew={saveOver(undefined)}
          onClose={() => setFailure(undefined)}
        />
        {playing && <Seating picture={playing.picture} onStart={start} onClose={() => setPlaying(undefined)} />}
      </>
    ),
  };
}

interface SeatingProps {
  picture: Picture;
  onStart(side: string | null, others: string): void;
  onClose(): void;
}

function Seating({ picture: { scenario }, onStart, onClose }: SeatingProps) {
  const sides = Object.entries(scenario.sides).filter(([side]) => !scenario.learner || side === scenario.learner);
  return (
    <Dialog title={`Play ${scenario.title}`} onClose={onClose}>
      {sides.map(([side, name]) => (
        <Button key={side} onClick={() => onStart(side, OPPONENT)}>
          Play as {name}
        </Button>
      ))}
      {sides.length > 1 && <Button onClick={() => onStart(null, "human")}>Play both sides</Button>}
      {!scenario.learner && <Button onClick={() => onStart(null, OPPONENT)}>Watch the computer</Button>}
      <small>Your draft is kept, and the browser’s Back button returns to it. Save it to play with friends.</small>
    </Dialog>
  );
}
