/** The buttons that a match adds to the prompt bar, the menu and the end screen. */
import { Button } from "../frame/Button";
import { Confirm } from "../frame/Confirm";
import { useHost } from "../lobby/Host";
import { AskTakeBack } from "./room/TakeBack";
import type { Seated } from "./seated";
import { type Session, SPEEDS, type Speed } from "./session";

export function Controls({ session }: { session: Seated }) {
  return (
    <>
      {session.mayAskHint && !session.shown.result && (
        <Button
          icon="icon-bulb"
          hotkey="?"
          disabled={!session.decision && "It is not your decision."}
          onClick={() => session.askHint()}
        >
          Hint
        </Button>
      )}
      <Pacing session={session} />
    </>
  );
}

function Pacing({ session }: { session: Seated }) {
  const { shown, info } = session;
  if (shown.result && !session.isBusy) return null;
  if (info.paced) {
    return (
      <>
        <SpeedPicker session={session} />
        <Button
          icon={session.paused ? "icon-act" : "icon-pause"}
          hotkey="P"
          onClick={() => session.setPaused(!session.paused)}
        >
          {session.paused ? "Play" : "Pause"}
        </Button>
      </>
    );
  }

  const canUndo = session.decision && shown.can_undo;
  const { isOnline, room } = session.company;
  if (isOnline && !shown.can_undo && room.can_ask_take_back) return <AskTakeBack session={session} hotkey="U" />;
  const isPlaying = isOnline ? session.isAwaited : !!session.side || session.isHotSeat;
  if (!isPlaying) return null;
  const sealed = "Nothing to take back since the last draw or another player’s last decision.";
  return (
    <Button icon="icon-undo" hotkey="U" disabled={!canUndo && sealed} onClick={() => session.undo()}>
      Undo
    </Button>
  );
}

export function SpeedPicker({ session }: { session: Session }) {
  return (
    <select
      aria-label="Animation speed"
      value={session.speed}
      onChange={(event) => session.setSpeed(event.currentTarget.value as Speed)}
    >
      {Object.keys(SPEEDS).map((speed) => (
        <option key={speed}>{speed}</option>
      ))}
    </select>
  );
}

export function Resign({ session }: { session: Seated }) {
  return (
    <Confirm label="Resign" question="Resign this game?" no="Play on" onConfirm={() => session.resign()}>
      Your side will lose, and it cannot be undone. To come back later, just leave: the game is kept.
    </Confirm>
  );
}

export function ReplayLink({ session }: { session: Seated }) {
  return (
    <a class="button" href={`#/replay/${session.tickets.id}`}>
      Replay
    </a>
  );
}

export function Ending({ session }: { session: Seated }) {
  const { game, campaign } = session.info.scenario;
  const isGuest = useHost()?.is_host === false;
  return (
    <>
      {campaign?.next && (
        <button type="button" class="button primary" autofocus onClick={() => session.goOn()}>
          Go on with {campaign.title}
        </button>
      )}
      {!isGuest && (
        <a class={`button${campaign?.next ? "" : " primary"}`} href={`#/new/${game}`}>
          New game
        </a>
      )}
      <ReplayLink session={session} />
    </>
  );
}
