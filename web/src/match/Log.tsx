import { useState } from "preact/hooks";
import { Dialog } from "../frame/Dialog";
import { letterOf, SideIcon } from "../frame/Icon";
import { RuleLink } from "../rules/Rules";
import type { Session } from "./session";

const RECENT = 30;

export function Log({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  // Newest first in the markup and reversed by the styles, which keeps the list scrolled to its end.
  // In the panel the whole list is one stop of the Tab key.
  const lines = (first: number) => (
    <ol class="log-lines" aria-label="Log, newest first" tabindex={first ? 0 : undefined}>
      {session.openLog
        .slice(first)
        .reverse()
        .map(({ event, number }) => (
          <li key={number} class={number === session.missedFrom ? "missed" : undefined}>
            <SideIcon letter={letterOf(session.info.scenario.sides, event.side)} />
            <span>{event.text}</span>
            <RuleLink id={event.rule} isSkipped={!!first} />
          </li>
        ))}
    </ol>
  );
  return (
    <section class="log">
      <h3>
        Log
        <button type="button" class="link" onClick={() => setOpen(true)}>
          Show all
        </button>
      </h3>
      {lines(-RECENT)}
      {open && (
        <Dialog title="Log" wide onClose={() => setOpen(false)}>
          {lines(0)}
        </Dialog>
      )}
    </section>
  );
}
