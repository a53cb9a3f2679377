import { useState } from "preact/hooks";
import { useAnswer } from "../api/request";
import type { Tickets } from "../api/schema";
import { Button } from "../frame/Button";
import { letterOf } from "../frame/Icon";
import { Controls, Ending, ReplayLink, Resign } from "./Controls";
import type { Fittings } from "./fittings";
import { Playing } from "./Playing";
import { admit } from "./room/admission";
import { LockedOut } from "./room/LockedOut";
import { persistently } from "./room/line";
import { Opening } from "./room/Opening";
import { Overlay } from "./room/Overlay";
import { Plans } from "./room/Plans";
import { Strip } from "./room/Strip";
import { AskTakeBack } from "./room/TakeBack";
import { Seated } from "./seated";

export function MatchPage({ id }: { id: string }) {
  const [stale, setStale] = useState<Tickets>();
  const { value: session, error } = useAnswer(JSON.stringify([id, stale]), async () => {
    const opened = new Seated(await persistently(() => admit(id, stale)));
    opened.onRefused = () => setStale(opened.tickets);
    return opened;
  });
  if (session) return <Playing session={session} fit={fit} />;
  if (error) return <LockedOut id={id} error={error} />;
  return <Opening />;
}

function fit(session: Seated): Fittings {
  const { shown, handover, company, info } = session;
  const isPlaying = shown.seat !== null && !shown.result && !handover;
  const hasCompany = company.isOnline || (!!company.presence?.spectators && !!shown.seat && !session.isHotSeat);
  const marks = company.pointings.map((each) => {
    return { ...each, name: session.nameOf(each.seat), letter: letterOf(info.scenario.sides, each.seat) };
  });
  return {
    controls: (
      <>
        <Plans session={session} />
        <Controls session={session} />
      </>
    ),
    answers: handover && !session.isBusy && (
      <Button hotkey="H" pressed onClick={() => session.takeOver()}>
        Take over as {session.nameOf(handover)}
      </Button>
    ),
    overlay: <Overlay session={session} />,
    panel: hasCompany && <Strip session={session} />,
    pointing: { marks, point: hasCompany && shown.seat ? (place) => session.point(place) : undefined },
    menu: (
      <>
        <Button onClick={() => company.open("players")}>Players</Button>
        <ReplayLink session={session} />
        {isPlaying && !company.isOnline && company.room.can_ask_take_back && !shown.can_undo && (
          <AskTakeBack session={session} />
        )}
        {isPlaying && <Resign session={session} />}
      </>
    ),
    ending: <Ending session={session} />,
    takesOrders: isPlaying,
    keys: [
      isPlaying && "undo",
      isPlaying && session.mayAskHint && "hint",
      session.isHotSeat && "handover",
      hasCompany && "chat",
      hasCompany && !!shown.seat && "point",
    ],
  };
}
