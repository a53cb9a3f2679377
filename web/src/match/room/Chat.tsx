import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../api/schema";
import { Icon, letterOf, SideIcon } from "../../frame/Icon";
import { Segments } from "../../frame/Segments";
import { sideName } from "../../frame/sides";
import type { Seated } from "../seated";

const MOST_CHARACTERS = 500;
const GLIMPSE_MS = 6000;

/** A window over the board's corner. While it is shut, a new line shows there for a moment. */
export function Chat({ session }: { session: Seated }) {
  const { company } = session;
  // Kept here, so that shutting the window loses nothing half written.
  const [draft, setDraft] = useState("");
  const last = company.lines.at(-1);
  const [glimpsed, setGlimpsed] = useState(company.now);
  const isOpen = company.window === "chat";
  useLayoutEffect(() => {
    if (isOpen) company.markRead();
    const timer = last && setTimeout(() => setGlimpsed(Math.max(last.at, glimpsed)), isOpen ? 0 : GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [last?.at, isOpen]);

  if (!isOpen) {
    return (
      <div class="glimpse" aria-live="polite">
        {last && last.at > glimpsed && <Said session={session} line={last} />}
      </div>
    );
  }
  return (
    <section class="chat" aria-label="Chat" onKeyDown={(event) => event.key === "Escape" && company.open(null)}>
      <header>
        <h3>Chat</h3>
        <button type="button" class="link" aria-label="Close the chat" onClick={() => company.open(null)}>
          <Icon name="icon-close" />
        </button>
      </header>
      {/* Reversed by the styles, which keeps it scrolled to its end. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="chat-lines" role="log" aria-label="What has been said" tabIndex={0}>
        <div>
          {company.lines.map((line) => (
            <Said key={`${line.at} ${line.text}`} session={session} line={line} />
          ))}
          {!company.lines.length && <p class="announced">Nothing has been said yet.</p>}
        </div>
      </div>
      {session.shown.seat ? (
        <Composer session={session} draft={draft} setDraft={setDraft} />
      ) : (
        <p class="announced">Spectators read, and do not write.</p>
      )}
    </section>
  );
}

function Said({ session, line }: { session: Seated; line: Line }) {
  const { sides } = session.info.scenario;
  const when = new Date(line.at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  if (!line.seat) {
    return (
      <p class="announced" title={when}>
        {line.text}
      </p>
    );
  }
  return (
    <p title={when}>
      <SideIcon letter={letterOf(sides, line.seat)} />{" "}
      <b>
        <bdi>{line.name || session.nameOf(line.seat)}</bdi>
      </b>{" "}
      {line.side && <small>to {sideName(sides, line.side)} only</small>} <bdi>{line.text}</bdi>
    </p>
  );
}

function Composer({ session, draft, setDraft }: { session: Seated; draft: string; setDraft(text: string): void }) {
  const { company, shown } = session;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const side = company.seat(shown.seat)?.side;
  const hasAllies = company.room.seats.filter((each) => each.side === side && each.player === "human").length > 1;
  const say = async (event: Event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    if (!(await session.arrange("chat", { text: draft.trim(), to_side: company.toSide }))) setDraft(draft);
  };
  return (
    <form onSubmit={say}>
      {(hasAllies || company.toSide) && (
        <Segments
          label="Who hears you and sees you point"
          options={[
            ["all", "Everyone"],
            ["side", "My side"],
          ]}
          value={company.toSide ? "side" : "all"}
          onChange={(value) => company.setToSide(value === "side")}
        />
      )}
      <input
        ref={input}
        type="text"
        aria-label="Message"
        placeholder={company.toSide ? "To your side" : "To everyone"}
        autocomplete="off"
        maxLength={MOST_CHARACTERS}
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Send
      </button>
    </form>
  );
}
