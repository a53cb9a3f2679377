/** The battle in hand. Each change is kept in this browser at once, and then in the library. */
import { useEffect, useState } from "preact/hooks";
import { askTool, library } from "../../../api/desk";
import type { Listed } from "../../../api/schema";
import { recall, remember } from "../../../api/stored";
import type { Answer, AskSheets, Battle, Kit, Sheets } from "./schema";

export const battles = library<Battle>("centurion", "battle");
export const ask = (query: object) => askTool<Answer>("centurion", "companion", query);
export type Action = NonNullable<AskSheets["action"]>;
export type Keeper = ReturnType<typeof useBattle>;

interface Draft {
  battle: Battle;
  /** Tells one opening from the next, while a save is under way. */
  opened: number;
  stored?: Pick<Listed, "id" | "revision">;
  isSaved: boolean;
  /** The text of a save that has had no answer. */
  sent?: string;
  /** An action that waits for a die. */
  waiting?: { action: Action; answers: number[] };
}

const DRAFT = "centurion.companion";
const today = () => new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
const draftOf = (battle: Battle, stored?: Draft["stored"], isSaved = true) => ({
  battle,
  stored,
  isSaved,
  opened: Date.now(),
});

/** Leaving a battle must not lose what the library has yet to take. */
export const unsaved = ({ title }: Battle) =>
  new Error(`${title} is not in the library, so it stays open. Export it first.`);

export function useBattle(kit: Kit, wanted?: string) {
  const blank = () => draftOf({ ...kit.blank, title: `Battle of ${today()}` });
  const [draft, setDraft] = useState<Draft>(() => recall(DRAFT, blank()));
  const [sheets, setSheets] = useState<Sheets>();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();
  const change = (next: (now: Draft) => Draft) =>
    setDraft((now) => {
      const changed = next(now);
      remember(DRAFT, changed);
      return changed;
    });
  const saving = useSaving(draft, change);

  /** Nothing changes here until the server has answered. */
  async function send(query: object, adopt: (sheets: Sheets, now: Draft) => Draft) {
    setBusy(true);
    try {
      const { sheets } = await ask(query);
      if (!sheets) return;
      setSheets(sheets);
      change((now) => adopt(sheets, now));
      setError(undefined);
      return sheets;
    } catch (failure) {
      setError(failure as Error);
    } finally {
      setBusy(false);
    }
  }
  const changed = ({ battle }: Sheets, now: Draft): Draft => ({ ...now, battle, isSaved: false, waiting: undefined });
  async function open(next: Draft) {
    // The draft in hand is left as it now stands: a save may have gone on meanwhile.
    const opened = await send({ ask: "sheets", battle: next.battle, ...next.waiting }, (_, now) =>
      now.opened === next.opened ? now : next,
    );
    if (opened && next !== draft) saving.retry();
    return opened;
  }
  const act = async (action: Action, answers: number[] = []) =>
    isBusy
      ? undefined
      : send({ ask: "sheets", battle: draft.battle, action, answers }, (sheets, now) =>
          sheets.question ? { ...now, waiting: { action, answers } } : changed(sheets, now),
        );
  const reopen = async (id: string) => {
    const { document, revision } = await battles.open(id);
    return open(draftOf(document, { id, revision }));
  };
  async function arrive() {
    const kept = await latest(draft);
    const isOther = !!wanted && wanted !== kept.stored?.id;
    if (isOther && kept.isSaved) return reopen(wanted);
    await open(kept);
    if (isOther) throw unsaved(kept.battle);
  }
  useEffect(() => void arrive().catch(setError), []);

  const { battle, waiting } = draft;
  return {
    battle,
    sheets,
    isBusy,
    error,
    saving,
    isSaved: draft.isSaved,
    storedId: draft.stored?.id,
    act,
    answer: (answer: number) => waiting && act(waiting.action, [...waiting.answers, answer]),
    /** The last answer, or with none the waiting action, or with none the last entry of the log. */
    undo() {
      if (isBusy) return;
      if (!waiting) send({ ask: "undo", battle }, changed);
      else if (waiting.answers.length) act(waiting.action, waiting.answers.slice(0, -1));
      else send({ ask: "sheets", battle }, (_, now) => ({ ...now, waiting: undefined }));
    },
    edit: (changes: Partial<Battle>) =>
      change((now) => ({ ...now, battle: { ...now.battle, ...changes }, isSaved: false })),
    begin: () => open(blank()),
    adopt: (imported: Battle) => open(draftOf(imported, undefined, false)),
    reopen,
    keepApart() {
      change((now) => ({ ...now, stored: undefined, isSaved: false }));
      saving.retry();
    },
  };
}

/** The library's copy, if the battle has gone on elsewhere and nothing here would be lost by it. */
async function latest(draft: Draft): Promise<Draft> {
  const found = draft.isSaved && draft.stored && (await battles.open(draft.stored.id).catch(() => undefined));
  if (!found || found.revision === draft.stored?.revision) return draft;
  return draftOf(found.document, { id: found.id, revision: found.revision });
}

/** What to save over. A save whose answer was lost, as by a reload, may have arrived all the same. */
async function lastWritten({ stored, sent }: Draft) {
  if (!stored || !sent) return stored;
  const { id, revision, document } = await battles.open(stored.id);
  return JSON.stringify(document) === sent ? { id, revision } : stored;
}

/** One save at a time, each over the revision that the last one made. */
function useSaving(draft: Draft, change: (next: (now: Draft) => Draft) => void) {
  const [isUnderWay, setUnderWay] = useState(false);
  const [failure, setFailure] = useState<Error>();
  async function save() {
    const { battle, opened } = draft;
    const note = (notes: (now: Draft) => Partial<Draft>) =>
      change((now) => (now.opened === opened ? { ...now, ...notes(now) } : now));
    const stored = await lastWritten(draft);
    note(() => ({ stored, sent: JSON.stringify(battle) }));
    const { id, revision } = await battles.save(battle, stored);
    note((now) => ({ stored: { id, revision }, sent: undefined, isSaved: now.battle === battle }));
  }
  useEffect(() => {
    if (draft.isSaved || isUnderWay || failure) return;
    setUnderWay(true);
    save()
      .catch(setFailure)
      .finally(() => setUnderWay(false));
  }, [draft, isUnderWay, failure]);
  return { failure, retry: () => setFailure(undefined) };
}
