import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

/** The lasting notice. A game passes its own tables as the details. */
export function StandIns({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <span class="stand-ins">
      <Icon name="icon-info" size={14} />
      <span>
        Stand-in components<span class="desk-only">: not the publisher’s values</span>.
      </span>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Details
      </button>
      {open && (
        <Dialog title="Stand-in components" wide={!!children} onClose={() => setOpen(false)}>
          <p>
            Holotable is unofficial, and no publisher has endorsed it. The rulebooks leave out most cards, counters,
            charts and maps, so this project designed its own, and its own scenarios. The rules reference says of each
            rule whether it is the book’s, a ruling or a stand-in.
          </p>
          {children}
        </Dialog>
      )}
    </span>
  );
}
