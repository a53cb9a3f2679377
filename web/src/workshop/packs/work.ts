/** The pack being edited, what the server makes of it, and its place in the library. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Pack, packShelf } from "../../api/packs";
import { request, useAnswer } from "../../api/request";
import type { Listed, PackView } from "../../api/schema";
import { recall, remember } from "../../api/stored";
import { useHistory } from "../useHistory";

/** A line and a column. */
export type Place = [number, number];

interface Work {
  /** Null until the server has made an empty one. */
  pack: Pack | null;
  /** Typed tables that the pack does not hold yet, as they have faults or are on their way. */
  drafts: Record<string, { lines: string[][]; confirmed: Place[] }>;
}

export interface Draft {
  work: Work;
  title: string;
  isChanged: boolean;
  stored?: Pick<Listed, "id" | "revision">;
}

const UNTITLED = "My components";
const draftName = (game: string, id = "new") => `pack-draft.${game}.${id}`;

/** Unsaved work in this browser comes before what the library holds. */
export async function openDraft(game: string, id: string): Promise<Draft> {
  const kept = recall<Draft | null>(draftName(game, id), null);
  if (kept) return kept;
  if (id === "new") return { work: { pack: null, drafts: {} }, title: UNTITLED, isChanged: false };
  const { document, revision } = await packShelf(game).open(id);
  return { work: { pack: document, drafts: {} }, title: document.title, isChanged: false, stored: { id, revision } };
}

export type PackWork = ReturnType<typeof usePackWork>;

export function usePackWork(game: string, opened: Draft) {
  const [draft, setShown] = useState(opened);
  // A cell is committed as it loses the focus, and the click that took the focus must see that.
  const now = useRef(draft);
  const steps = useHistory(opened.work);
  const edits = useRef(0);
  const saving = useRef<ReturnType<typeof save>>(undefined);
  const [table, setTable] = useState("");
  const [turn, setTurn] = useState(0);
  const set = (changes: Partial<Draft>) => {
    if (changes.isChanged) edits.current += 1;
    now.current = { ...now.current, ...changes };
    remember(draftName(game, now.current.stored?.id), now.current.isChanged ? now.current : null);
    setShown(now.current);
  };
  const show = (work: Work) => {
    set({ work, isChanged: true });
    setTurn((count) => count + 1);
  };
  const go = (work: Work) => show(steps.change(() => work));
  const ask = (more: object = {}) =>
    request<PackView>(`/games/${game}/packs/tables`, { ...now.current.work, table, ...more });
  const { value, error } = useAnswer(`${table} ${turn}`, async () => ({ work: now.current.work, view: await ask() }));
  useEffect(() => {
    if (!value?.view.pack || value.work !== now.current.work) return;
    const work = { pack: value.view.pack as Pack, drafts: {} };
    steps.rewrite((step) => (step === value.work ? work : step));
    set({ work });
  }, [value]);
  const last = useRef<PackView>(undefined);
  last.current = value?.view ?? last.current;
  const view = last.current;
  const name = view?.shown.name ?? "";
  const typed = (work: Work) =>
    work.drafts[name] ?? { lines: view?.shown.lines.map(({ cells }) => cells) ?? [], confirmed: [] };
  const retype = (lines: string[][], confirmed: Place[]) =>
    go({ ...now.current.work, drafts: { ...now.current.work.drafts, [name]: { lines, confirmed } } });

  /** The pack with all that was typed in it. */
  async function whole(thorough = false) {
    const { pack, warnings } = await ask({ thorough });
    if (!pack) throw new Error("Some cells have faults. Mend them first; the list is beside the table.");
    return { pack: { ...(pack as Pack), title: now.current.title.trim() || UNTITLED }, warnings };
  }

  /** Gives its id, and the shipped scenarios that it would stop. */
  async function save(asCopy = false) {
    const editsBefore = edits.current;
    const { pack, warnings } = await whole(true);
    const { stored } = now.current;
    const { id, revision } = await packShelf(game).save(pack, asCopy ? undefined : stored);
    remember(draftName(game, stored?.id), null);
    set({ stored: { id, revision }, isChanged: edits.current > editsBefore });
    history.replaceState(null, "", `#/workshop/pack/${game}/${id}`);
    return { id, warnings };
  }

  // A second click on Save waits for the first, or it would make a second pack.
  const saveOnce = (asCopy = false) => {
    saving.current ??= save(asCopy).finally(() => {
      saving.current = undefined;
    });
    return saving.current;
  };

  return {
    ...draft,
    game,
    view,
    error,
    isFresh: !!value,
    lines: typed(draft.work).lines,
    whole,
    hasLine: (line: number) => line < typed(now.current.work).lines.length,
    showTable: setTable,
    retitle: (title: string) => set({ title, isChanged: true }),
    /** Writes a block of cells, adding lines as need be. What is typed counts as entered, even if it is the same. */
    write([top, left]: Place, block: string[][]) {
      const { lines, confirmed } = typed(now.current.work);
      const columns = view?.shown.columns ?? [];
      const height = view?.shown.is_one_row ? 1 : Math.max(lines.length, top + block.length);
      const next = Array.from({ length: height }, (_, y) =>
        columns.map((_, x) => block[y - top]?.[x - left] ?? lines[y]?.[x] ?? ""),
      );
      const places = block.flatMap((cells, y) => cells.map((_, x): Place => [top + y, left + x]));
      retype(next, [...confirmed, ...places]);
    },
    removeLine(line: number) {
      const { lines, confirmed } = typed(now.current.work);
      const moved = confirmed.filter(([y]) => y !== line).map(([y, x]): Place => [y > line ? y - 1 : y, x]);
      retype(
        lines.filter((_, y) => y !== line),
        moved,
      );
    },
    async restore(key: string) {
      const { pack, faults } = await ask({ pack: (await whole()).pack, drafts: {}, restore: [key], table: name });
      if (!pack) throw new Error(`It cannot be put back. ${faults[0]?.cause}`);
      go({ pack: pack as Pack, drafts: {} });
    },
    adopt: (pack: Pack) => go({ pack, drafts: {} }),
    history: {
      ...steps,
      undo: () => steps.canUndo && show(steps.undo()),
      redo: () => steps.canRedo && show(steps.redo()),
    },
    save: saveOnce,
    /** Its id in the library, once it is saved there as it stands. */
    kept: async () => (!now.current.isChanged && now.current.stored?.id) || (await saveOnce()).id,
    discard() {
      remember(draftName(game, draft.stored?.id), null);
      location.reload();
    },
  };
}
