import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

interface Props {
  /** The game's own tables. */
  children?: ComponentChildren;
  title?: string;
  /** Follows the title where there is room. */
  notice?: string;
  /** Replaces the account of what the books leave out. */
  account?: string;
}

const ACCOUNT =
  "The rulebooks leave out most cards, counters, charts and maps, so this project designed its own, and its own scenarios.";

/** The lasting notice. */
export function StandIns({
  children,
  title = "Stand-in components",
  notice = "not the publisher’s values",
  account = ACCOUNT,
}: Props) {
  const [open, setOpen] = useState(false);
  return (
    <span class="stand-ins">
      <Icon name="icon-info" size={14} />
      <span>
        {title}
        <span class="desk-only">: {notice}</span>.
      </span>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Details
      </button>
      {open && (
        <Dialog title={title} wide={!!children} onClose={() => setOpen(false)}>
          <p>
            Holotable is unofficial, and no publisher has endorsed it. {account} The rules reference says of each rule
            whether it is the book’s, a ruling or a stand-in.
          </p>
          {children}
        </Dialog>
      )}
    </span>
  );
}
