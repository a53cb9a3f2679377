import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { ScenarioInfo } from "../api/schema";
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

type Components = Pick<ScenarioInfo, "packs" | "stand_ins">;
const InPlay = createContext<Components | undefined>(undefined);

/** Lets the notice follow the packs that a game was begun with. */
export function ComponentsOf({ scenario, children }: { scenario?: Components; children: ComponentChildren }) {
  return <InPlay.Provider value={scenario}>{children}</InPlay.Provider>;
}

export const standInCount = (count: number) =>
  count ? `${count.toLocaleString("en")} stand-in value${count === 1 ? "" : "s"}` : "no stand-in values";

/** The lasting notice. */
export function StandIns({
  children,
  title = "Stand-in components",
  notice = "not the publisher’s values",
  account = ACCOUNT,
}: Props) {
  const [open, setOpen] = useState(false);
  const { packs = [], stand_ins: count = 0 } = useContext(InPlay) ?? {};
  const names = packs.map((name) => `“${name}”`).join(" and ");
  return (
    <span class="stand-ins">
      <Icon name="icon-info" size={14} />
      <span>
        {names ? `With a pack: ${standInCount(count)} left` : title}
        {!names && <span class="desk-only">: {notice}</span>}.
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
          {names && (
            <p>
              This game is played with {names}, which leaves {standInCount(count)}. What a pack gives is shown as the
              rulebook’s on its maker’s word alone.
            </p>
          )}
          {children}
        </Dialog>
      )}
    </span>
  );
}
