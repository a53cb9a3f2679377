/** The state that the board and the panel share. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Pack } from "../../api/packs";
import { request } from "../../api/request";
import type { GameInfo, Review } from "../../api/schema";
import { useHistory } from "../useHistory";
import type { Adapter, Draft, Tool } from "./adapter";
import { isSame, type Loose, type Path, pathOf, setAt } from "./data";
import { scenarioOf, type Work } from "./drafts";
import { Outline } from "./form/outline";
import { rewording } from "./sentences";

/** What a game's drafts are edited with. */
export interface Bench {
  game: GameInfo;
  packs: Pack[];
  schema: Loose;
  adapter: Adapter;
}

export interface Problem {
  path: Path;
  cause: string;
}

export const TABS = ["Map", "Forces", "Victory", "Briefing", "More"] as const;
export type Tab = (typeof TABS)[number];
const REVIEW_DELAY_MS = 250;

/** A tutorial keeps the shipped components. */
export const packsFor = ({ packs }: Bench, draft: Draft) => (draft.tutorial ? [] : packs);

export const reviewOf = (bench: Bench, work: Work) =>
  request<Review>(`/games/${bench.game.id}/editor/review`, {
    scenario: scenarioOf(work),
    packs: packsFor(bench, work),
  });

/** The last review stays until the next has come, so that the list does not flicker. */
function useReview(bench: Bench, work: Work) {
  const asked = useMemo(() => JSON.stringify(scenarioOf(work)), [work]);
  const [state, setState] = useState<{ asked?: string; bench?: Bench; review?: Review; error?: Error }>({});
  useEffect(() => {
    let isWanted = true;
    const ask = () =>
      reviewOf(bench, work).then(
        (review) => isWanted && setState((last) => ({ asked, bench, review: withOptions(review, last.review) })),
        (error) => isWanted && setState((last) => ({ asked, bench, review: last.review, error })),
      );
    const timer = setTimeout(ask, state.asked ? REVIEW_DELAY_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked, bench]);
  return { review: state.review, reviewError: state.error, isReviewed: state.asked === asked && state.bench === bench };
}

const withOptions = (review: Review, last?: Review) => ({
  ...review,
  options: review.options ?? last?.options ?? null,
});

export function useEditorState(bench: Bench, key: string, first: Work) {
  const { adapter } = bench;
  const history = useHistory(first);
  const draft = history.now;
  const reviewed = useReview(bench, draft);
  const outline = useMemo(() => new Outline(bench.schema, adapter, bench.game), [bench]);
  const things = useMemo(() => adapter.things(draft), [adapter, draft]);
  const [tab, setTab] = useState<Tab>("Map");
  const [tool, take] = useState<Tool<Work>>();
  const [selected, setSelected] = useState<Path>();
  const [isAdjustingPhoto, adjustPhoto] = useState(false);

  /** The draft as a change would leave it. */
  const changed = (before: Work, change: (draft: Work) => void) => {
    const after = structuredClone(before);
    change(after);
    adapter.settle?.(after);
    return rewording(adapter, before, after);
  };
  const edit = (change: (draft: Work) => void, run?: string) => history.change((now) => changed(now, change), run);
  const put = (path: Path, value: unknown, run?: string) =>
    edit((work) => {
      outline.spellOut(work, path);
      setAt(work, path, value);
    }, run);
  const select = (path?: Path) => {
    take(undefined);
    adjustPhoto(false);
    setSelected(path);
  };
  const openTab = (next: Tab) => {
    select(undefined);
    setTab(next);
  };
  const travel = (go: () => void) => () => {
    go();
    // Places in the draft may have shifted under them.
    setSelected(undefined);
    if (selected) take(undefined);
  };
  return {
    ...bench,
    ...reviewed,
    key,
    draft,
    outline,
    things,
    problems: (reviewed.review?.problems ?? []).map(({ place, cause }): Problem => ({ path: pathOf(place), cause })),
    history: { ...history, undo: travel(history.undo), redo: travel(history.redo) },
    changed,
    edit,
    /** Undefined removes the value. */
    put,
    tab,
    openTab,
    tool,
    take(next?: Tool<Work>) {
      adjustPhoto(false);
      take(next);
    },
    isAdjustingPhoto,
    adjustPhoto(isOn: boolean) {
      take(undefined);
      adjustPhoto(isOn);
    },
    selected,
    select,
    /** Shows whatever a place is edited in: its own page, or else its tab. */
    reveal(path: Path) {
      const page = outline.pageOf(draft, path) ?? things.find((thing) => isSame(thing.path, path))?.path;
      if (page) select(page);
      else openTab(outline.tabOf(path[0]));
    },
    remove(path: Path) {
      if (outline.isFixed(draft, path.slice(0, -1))) return;
      const { fields = [] } = things.find((thing) => isSame(thing.path, path)) ?? {};
      if (fields.length)
        edit((work) => {
          for (const field of fields) setAt(work, field, undefined);
        });
      else put(path, undefined);
      select(undefined);
    },
  };
}

export type EditorState = ReturnType<typeof useEditorState>;
export const EditorContext = createContext<EditorState | undefined>(undefined);
export const useEditor = () => useContext(EditorContext) as EditorState;
