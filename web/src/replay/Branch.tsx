import { useState } from "preact/hooks";
import type { Tickets } from "../api/schema";
import { keepTickets } from "../api/tickets";
import { Dialog } from "../frame/Dialog";
import { Problem } from "../frame/Problem";
import { Segments } from "../frame/Segments";
import { sideOf } from "../frame/sides";
import { useAttempt } from "../frame/useAttempt";
import { useHost } from "../lobby/Host";
import type { Replaying } from "./replaying";

const PLAYERS: [string, string][] = [
  ["human", "At this screen"],
  ["regular", "Computer"],
  ["invite", "Invite a friend"],
];

export function Branch({ session, onClose }: { session: Replaying; onClose(): void }) {
  const { reel, frame, isOver } = session;
  const { sides } = session.info.scenario;
  const own = sideOf(reel.timeline.seat ?? Object.keys(session.tickets.tokens)[0] ?? Object.keys(sides)[0]);
  const [seats, setSeats] = useState(
    Object.fromEntries(Object.keys(sides).map((side) => [side, side === own ? "human" : "regular"])),
  );
  const { error, attempt } = useAttempt();
  const start = () =>
    attempt(async () => {
      location.hash = `#/match/${keepTickets(await reel.ask<Tickets>(`/${frame}/branch`, { seats })).id}`;
    });
  if (useHost()?.is_host === false) {
    return (
      <Dialog title="Branch" onClose={onClose}>
        <p>
          Only the host starts games on this server. Once the game is over you can export its record, and branch from it
          in a Holotable of your own.
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Branch from step ${frame}`} onClose={onClose}>
      <p>
        A new game starts here, in {reel.turnOf(frame).label}, with fresh chance. This one stays as it is.{" "}
        {!isOver && "It is still running, so all that is hidden from you is drawn afresh."}
      </p>
      {Object.entries(sides).map(([side, name]) => [
        <h3 key={name}>{name}</h3>,
        <Segments
          key={side}
          label={name}
          options={PLAYERS}
          value={seats[side] ?? ""}
          onChange={(player) => setSeats({ ...seats, [side]: player })}
        />,
      ])}
      <Problem error={error} />
      <button type="button" class="button primary" onClick={start}>
        Start from here
      </button>
    </Dialog>
  );
}
