/** The controls that every page for making something has: the scenario editor, a pack's tables and a game's tools. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasStatus } from "../api/request";
import { Button } from "../frame/Button";
import { Confirm } from "../frame/Confirm";
import { Dialog } from "../frame/Dialog";
import { Problem } from "../frame/Problem";
import { TopBar } from "../frame/TopBar";
import "./controls.css";

interface Titled {
  title: string;
  subtitle?: string;
  children?: ComponentChildren;
}

interface BarProps extends Titled {
  onOpen?(): void;
  onExport?(): void;
  /** Why it cannot be exported now. */
  unready?: string | false;
}

export function WorkBar({ onOpen, onExport, unready, children, ...titles }: BarProps) {
  return (
    <TopBar {...titles}>
      <a class={children ? "link desk-only" : "link"} href="#/workshop">
        Workshop
      </a>
      {onOpen && (
        <button type="button" class="link" onClick={onOpen}>
          Open…
        </button>
      )}
      {onExport && (
        <button type="button" class="link" disabled={!!unready} title={unready || undefined} onClick={onExport}>
          Export
        </button>
      )}
      {children}
    </TopBar>
  );
}

/** The page until its work has come, or if it cannot. */
export function Waiting({ error, children, ...titles }: Titled & { error?: Error }) {
  return (
    <div class="page waiting-for-work">
      <WorkBar {...titles} />
      <main>
        <Problem error={error} />
        {error && children}
      </main>
    </div>
  );
}

/** Ctrl+Z, Ctrl+Y and Ctrl+S. A field marked `data-own-undo` keeps the browser's undo. */
export function useShortcuts({ undo, redo, save }: Partial<Record<"undo" | "redo" | "save", () => unknown>>) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = event.key?.toLowerCase();
      if (key !== "s" && (event.target as Element).closest("[data-own-undo]")) return;
      const act = { z: event.shiftKey ? redo : undo, y: redo, s: save }[key];
      if (!act || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

interface KeepingProps {
  history: { canUndo: boolean; canRedo: boolean; undo(): unknown; redo(): unknown };
  isSaved: boolean;
  /** Why it cannot be saved now. */
  unready?: string | false;
  onSave(): void;
}

/** Undo, Redo and Save. "Saved" can still be pressed, as the press may be what commits a half-typed field. */
export function Keeping({ history: { canUndo, canRedo, undo, redo }, isSaved, unready, onSave }: KeepingProps) {
  useShortcuts({ undo, redo, save: () => unready || onSave() });
  return (
    <>
      <Button icon="icon-undo" disabled={!canUndo && "There is nothing to undo."} onClick={undo}>
        Undo
      </Button>
      <Button disabled={!canRedo && "There is nothing to redo."} onClick={redo}>
        Redo
      </Button>
      <Button icon={isSaved ? "icon-check" : undefined} disabled={unready} onClick={onSave}>
        {isSaved ? "Saved" : "Save"}
      </Button>
    </>
  );
}

/** The library's copy has been changed or deleted elsewhere. */
export const hasClashed = (error: unknown) => hasStatus(error, 404, 409);

interface FailureProps {
  error: Error | undefined;
  /** As in "Save as a new design". */
  noun: string;
  onSaveAnew(): void;
  onClose(): void;
}

export function Failure({ error, noun, onSaveAnew, onClose }: FailureProps) {
  if (!error) return null;
  const saveAnew = () => {
    onClose();
    onSaveAnew();
  };
  return (
    <Dialog title="That did not work" onClose={onClose}>
      <p class="work-failure" role="alert">
        {error.message} Your changes are still here.
      </p>
      {hasClashed(error) && <Button onClick={saveAnew}>Save as a new {noun}</Button>}
    </Dialog>
  );
}

export function Delete({ title, onConfirm }: { title: string; onConfirm(): unknown }) {
  return (
    <Confirm label="Delete" question={`Delete ${title}?`} yes="Delete it" onConfirm={onConfirm}>
      It cannot be brought back, unless you have exported it. Games that were begun with it go on unchanged.
    </Confirm>
  );
}

export function Discard({ title, onConfirm }: { title: string; onConfirm(): unknown }) {
  return (
    <Confirm
      label="Discard changes"
      question={`Discard your changes to ${title}?`}
      yes="Discard them"
      onConfirm={onConfirm}
    >
      All that you have not saved will be lost.
    </Confirm>
  );
}
