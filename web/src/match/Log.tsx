import { useState } from "preact/hooks";
import { Dialog } from "../frame/Dialog";
import { letterOf, SideIcon } from "../frame/Icon";
import { RuleLink } from "../rules/Rules";
import type { Session } from "./session";

const RECENT = 30;

export function Log({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const events = session.log.filter((event) => !(session.isCovered && event.to));
  // Newest first in the markup and reversed by the styles, which keeps the list scrolled to its end.
  const lines = (first: number) => (
    <ol class="log-lines">
      {events
        .map((event, number) => ({ event, number }))
        .slice(first)
        .reverse()
        .map(({ event, number }) => (
          <li key={number} class={number === session.missedFrom ? "missed" : undefined}>
            <SideIcon letter={letterOf(session.info.scenario.sides, event.side)} />
            <span>{event.text}</span>
            <RuleLink id={event.rule} />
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
