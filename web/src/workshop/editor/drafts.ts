/** Work in progress, which this browser keeps through a reload. */
import { recall, remember } from "../../api/stored";
import type { Draft } from "./adapter";
import { forgetPhoto, type Tracing } from "./photo";

/** A scenario, and where its photo lies. That is undone with the rest, and is no part of the file. */
export type Work = Draft & { tracing?: Tracing };

export interface Kept {
  key: string;
  work: Work;
  /** The scenario as JSON, when it was opened or last saved. */
  baseline: string;
  saved?: { id: string; revision: number };
  updated: number;
}

const PREFIX = "holotable.draft.";

export const scenarioOf = ({ tracing: _, ...scenario }: Work): Draft => scenario;
export const isChanged = ({ work, baseline }: Pick<Kept, "work" | "baseline">) =>
  JSON.stringify(scenarioOf(work)) !== baseline;

export const keptDraft = (key: string) => recall<Kept | undefined>(`draft.${key}`, undefined);
export const keep = (kept: Kept) => remember(`draft.${kept.key}`, { ...kept, updated: Date.now() });

export function discard(key: string) {
  localStorage.removeItem(PREFIX + key);
  forgetPhoto(key);
}

/** Newest first. */
export function keptDrafts(game: string): Kept[] {
  return Object.keys(localStorage)
    .flatMap((name) => (name.startsWith(PREFIX) && keptDraft(name.slice(PREFIX.length))) || [])
    .filter((kept) => kept.work.game === game)
    .sort((a, b) => b.updated - a.updated);
}

const UNTOUCHED_KEPT = 5;

/** Gives the new draft's key. Old ones in which nothing would be lost make room. */
export function begin(scenario: Draft, saved?: Kept["saved"]): string {
  const untouched = keptDrafts(scenario.game).filter((kept) => !isChanged(kept) && !kept.work.tracing);
  for (const { key } of untouched.slice(UNTOUCHED_KEPT)) discard(key);
  const key = crypto.getRandomValues(new Uint32Array(2)).join("");
  keep({ key, work: scenario, baseline: JSON.stringify(scenario), saved, updated: 0 });
  return key;
}
