import { useAnswer } from "../api/request";
import { Button } from "../frame/Button";
import type { Fittings } from "../match/fittings";
import { Playing } from "../match/Playing";
import { LockedOut } from "../match/room/LockedOut";
import { Opening } from "../match/room/Opening";
import { ReplayPanel } from "./ReplayPanel";
import { Replaying } from "./replaying";
import "./replay.css";

export function ReplayPage({ id }: { id: string }) {
  const { value: session, error } = useAnswer(id, () => Replaying.open(id));
  if (session) return <Playing session={session} fit={fit} />;
  if (error) return <LockedOut id={id} error={error} />;
  return <Opening />;
}

function fit(session: Replaying): Fittings {
  return {
    look: "replaying",
    answers: <Transport session={session} />,
    panel: <ReplayPanel session={session} />,
    keys: ["frames", "turns"],
  };
}

function Transport({ session }: { session: Replaying }) {
  const { frame, reel, isRunning } = session;
  return (
    <>
      <Button hotkey="," disabled={frame === 0 && "This is the start."} onClick={() => session.seek(frame - 1)}>
        Back
      </Button>
      <Button hotkey="." disabled={frame === reel.last && "This is the end."} onClick={() => session.seek(frame + 1)}>
        Next
      </Button>
      <Button
        primary
        icon={isRunning ? "icon-pause" : "icon-act"}
        onClick={() => (isRunning ? session.seek(frame) : session.run())}
      >
        {isRunning ? "Pause" : "Play"}
      </Button>
    </>
  );
}
