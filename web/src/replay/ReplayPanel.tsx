/** The slider, the point of view, and what else can be done with a record. */
import { useState } from "preact/hooks";
import { useKeys } from "../frame/keys";
import { Segments } from "../frame/Segments";
import { capitalised } from "../frame/words";
import { SpeedPicker } from "../match/Controls";
import { Branch } from "./Branch";
import { Export } from "./Export";
import { LuckSummary } from "./LuckSummary";
import { EVERYTHING, type Replaying, WATCHING } from "./replaying";

const DIALOGS = { Luck: LuckSummary, Branch, Export };

/** After a drag or a click here, the keys go on meaning the table. */
function giveBackKeys({ target }: PointerEvent) {
  if (target instanceof HTMLInputElement && !target.closest("dialog")) target.blur();
}

export function ReplayPanel({ session }: { session: Replaying }) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Opened = open && DIALOGS[open];
  useKeys(({ key }) => {
    if (key === "<" || key === ">") void session.seekTurn(key === ">" ? 1 : -1);
    return key === "<" || key === ">";
  });
  return (
    <section
      class="replay"
      aria-label="Replay"
      data-frame={session.isBusy ? undefined : session.frame}
      onPointerUp={giveBackKeys}
    >
      <Slider session={session} />
      <Vantages session={session} />
      <nav>
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).map((name) => (
          <button
            key={name}
            type="button"
            class="link"
            onClick={() => {
              void session.seek(session.frame);
              setOpen(name);
            }}
          >
            {name}
          </button>
        ))}
        <a class="link" href={`#/match/${session.tickets.id}`}>
          {session.isOver ? "Result" : "To the game"}
        </a>
        <SpeedPicker session={session} />
      </nav>
      {Opened && <Opened session={session} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

function Slider({ session }: { session: Replaying }) {
  const { frame, reel } = session;
  const turn = capitalised(reel.turnOf(frame).label);
  return (
    <>
      <h3>
        {turn}
        <span>
          Step {frame} of {reel.last}
        </span>
      </h3>
      <div class="slider" style={{ "--done": frame / reel.last }}>
        {reel.timeline.bookmarks.slice(1).map((bookmark) => (
          <i key={bookmark.frame} style={{ "--at": bookmark.frame / reel.last }} />
        ))}
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${frame} of ${reel.last}, ${turn}`}
          max={reel.last}
          value={frame}
          onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}

function Vantages({ session }: { session: Replaying }) {
  const { isOver, info, tickets } = session;
  const seats = Object.keys(isOver ? info.players : tickets.tokens);
  const options: [string, string][] = [
    isOver ? [EVERYTHING, "Everything"] : [WATCHING, "A spectator"],
    ...seats.map((seat): [string, string] => [seat, session.nameOf(seat)]),
  ];
  if (options.length < 2) return null;
  return (
    <Segments
      label="Point of view"
      options={options}
      value={session.reel.vantage}
      onChange={(vantage) => session.lookAs(vantage)}
    />
  );
}
