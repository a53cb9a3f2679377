import { useAnswer } from "../api/request";
import { Button } from "../frame/Button";
import { TopBar } from "../frame/TopBar";
import { Controls, Ending, ReplayLink, Resign } from "./Controls";
import type { Fittings } from "./fittings";
import { Playing } from "./Playing";
import { Seated } from "./seated";

export function MatchPage({ id }: { id: string }) {
  const { value: session, error } = useAnswer(id, () => Seated.open(id));
  if (session) return <Playing session={session} fit={fit} />;
  return (
    <div class="page">
      <TopBar />
      {error && (
        <p class="problem" role="alert">
          {error.message} <a href="#/">Back to your games</a>
        </p>
      )}
    </div>
  );
}

function fit(session: Seated): Fittings {
  const { shown, handover } = session;
  const isPlaying = shown.seat !== null && !shown.result && !handover;
  return {
    controls: <Controls session={session} />,
    answers: handover && !session.isBusy && (
      <Button hotkey="H" pressed onClick={() => session.takeOver()}>
        Take over as {session.nameOf(handover)}
      </Button>
    ),
    menu: (
      <>
        {isPlaying && <Resign session={session} />}
        <ReplayLink session={session} />
      </>
    ),
    ending: <Ending session={session} />,
    takesOrders: isPlaying,
  };
}
