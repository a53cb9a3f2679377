/** The design being edited, what the server makes of it, and its place in the library. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askTool, library } from "../../../api/desk";
import { useAnswer } from "../../../api/request";
import type { Listed } from "../../../api/schema";
import { recall, remember } from "../../../api/stored";
import { useHistory } from "../../../workshop/useHistory";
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
  const [kept] = useState(() => recall<Draft>(DRAFT, { plan: yard.bare_hull, original: yard.bare_hull }));
  const history = useHistory(kept);
  const draft = history.now;
  useLayoutEffect(() => remember(DRAFT, draft), [draft]);
  const { plan } = draft;
  // The server takes no empty name, and a name is empty for a moment whenever it is retyped.
  const blueprint = { ...plan, title: plan.title || " " };
  const { value, error } = useAnswer(JSON.stringify(plan), () => ask({ ask: "appraisal", blueprint }));
  const last = useRef<Appraisal>(undefined);
  last.current = value?.appraisal ?? last.current;

  const go = (next: Draft) => history.change(() => next);
  return {
    plan,
    stored: draft.stored,
    isChanged: JSON.stringify(plan) !== JSON.stringify(draft.original),
    /** While a change is being worked out, the last one stays up. */
    appraisal: last.current,
    isFresh: !!value,
    error,
    edit: (changes: Partial<Blueprint>, run?: string) =>
      history.change((now) => ({ ...now, plan: { ...now.plan, ...changes } }), run),
    open: (opened: Blueprint) => go({ plan: opened, original: opened }),
    async openSaved(id: string) {
      const { document, revision } = await designs.open(id);
      go({ plan: document, original: document, stored: { id, revision } });
    },
    history,
    async save(asCopy = false) {
      const { id, revision } = await designs.save(plan, asCopy ? undefined : draft.stored);
      // Undo and further edits go on from the revision just saved.
      history.rewrite((each) =>
        each.original === draft.original ? { ...each, original: plan, stored: { id, revision } } : each,
      );
    },
    forget: (id: string) =>
      history.rewrite((each) => (each.stored?.id === id ? { plan: each.plan, original: yard.bare_hull } : each)),
  };
}
