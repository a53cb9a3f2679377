/** The design being edited, what the server makes of it, and its place in the library. */
import { useEffect, useRef, useState } from "preact/hooks";
import { askTool, library } from "../../../api/desk";
import { useAnswer } from "../../../api/request";
import type { Listed } from "../../../api/schema";
import { recall, remember } from "../../../api/stored";
import type { Answer, Appraisal, Blueprint, Yard } from "./schema";

export const designs = library<Blueprint>("centurion", "design");
export const ask = (query: object) => askTool<Answer>("centurion", "designer", query);

interface Draft {
  plan: Blueprint;
  /** As it was opened or last saved. */
  original: Blueprint;
  stored?: Pick<Listed, "id" | "revision">;
}

const DRAFT = "centurion.designer";
export type DrawingBoard = ReturnType<typeof useDrawingBoard>;

export function useDrawingBoard(yard: Yard) {
  const [draft, setDraft] = useState(() => recall<Draft>(DRAFT, { plan: yard.bare_hull, original: yard.bare_hull }));
  const [earlier, setEarlier] = useState<Draft[]>([]);
  useEffect(() => remember(DRAFT, draft), [draft]);
  const { plan } = draft;
  // The server takes no empty name, and a name is empty for a moment whenever it is retyped.
  const blueprint = { ...plan, title: plan.title || " " };
  const { value, error } = useAnswer(JSON.stringify(plan), () => ask({ ask: "appraisal", blueprint }));
  const last = useRef<Appraisal>(undefined);
  last.current = value?.appraisal ?? last.current;

  const go = (next: Draft) => {
    setEarlier([...earlier, draft]);
    setDraft(next);
  };
  return {
    plan,
    stored: draft.stored,
    isChanged: JSON.stringify(plan) !== JSON.stringify(draft.original),
    /** While a change is being worked out, the last one stays up. */
    appraisal: last.current,
    isFresh: !!value,
    error,
    edit: (changes: Partial<Blueprint>) => go({ ...draft, plan: { ...plan, ...changes } }),
    open: (opened: Blueprint) => go({ plan: opened, original: opened }),
    async openSaved(id: string) {
      const { document, revision } = await designs.open(id);
      go({ plan: document, original: document, stored: { id, revision } });
    },
    canUndo: earlier.length > 0,
    undo() {
      setDraft(earlier.at(-1) ?? draft);
      setEarlier(earlier.slice(0, -1));
    },
    async save(asCopy = false) {
      const { id, revision } = await designs.save(plan, asCopy ? undefined : draft.stored);
      // Undo and further edits go on from the revision just saved.
      const saved = (each: Draft) =>
        each.original === draft.original ? { ...each, original: plan, stored: { id, revision } } : each;
      setDraft(saved);
      setEarlier((drafts) => drafts.map(saved));
    },
    forget: (id: string) =>
      setDraft((now) => (now.stored?.id === id ? { plan: now.plan, original: yard.bare_hull } : now)),
  };
}
