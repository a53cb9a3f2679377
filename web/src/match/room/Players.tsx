import { useState } from "preact/hooks";
import { spectatorLink } from "../../api/links";
import { Button } from "../../frame/Button";
import { Check } from "../../frame/Check";
import { CopyLink } from "../../frame/CopyLink";
import { Dialog } from "../../frame/Dialog";
import { useHost } from "../../lobby/Host";
import { LocalLinks } from "../../lobby/LocalLinks";
import type { Seated } from "../seated";
import { Seats } from "./Seats";
import { PRESET, pace } from "./words";

/** The seats, the links to hand out and the terms of play. */
export function Players({ session }: { session: Seated }) {
  const { company, info, tickets, shown } = session;
  const { room, vacancies } = company;
  const host = useHost();
  return (
    <Dialog title={vacancies.length ? "Invite your friends" : "Players"} onClose={() => company.open(null)}>
      {vacancies.length > 0 && (
        <p>Send each friend the link for their seat. It works once, and they need no account.</p>
      )}
      <LocalLinks />
      <Seats
        id={tickets.id}
        sides={info.scenario.sides}
        seats={room.seats}
        present={company.presence?.seats}
        isHost={!!host?.is_host && !shown.result}
        replaceable={room.can_replace}
        token={session.token}
      />
      <h3>
        Spectators <span>They see no side’s secrets</span>
      </h3>
      <CopyLink label="Spectators’ link" to={spectatorLink(tickets.id, tickets.spectator)} />
      {company.isOnline && (
        <>
          <h3>Pace</h3>
          <p>{pace(room.terms)}</p>
          <Preset session={session} />
        </>
      )}
      {company.isOnline && session.side && (
        <p>
          To play on from another device, use <a href="#/me">your personal link</a>.
        </p>
      )}
      {vacancies.length > 0 && <Button onClick={() => company.open(null)}>Go to the table</Button>}
    </Dialog>
  );
}

function Preset({ session }: { session: Seated }) {
  const { company, shown } = session;
  const mine = company.seat(shown.seat);
  // Folded away in a live game, unless somebody has proposed it.
  const [isOfNote] = useState(
    !!company.room.terms.deadline_days || company.room.seats.some((each) => each.agrees_by_mail),
  );
  if (!mine || shown.result) return null;
  const others = company.room.seats.filter((each) => each.player === "human" && !each.agrees_by_mail && each !== mine);
  const lacking = others.length === 1 && mine.agrees_by_mail && others[0]?.name;
  const standing = company.room.terms.by_mail ? "In force." : `Not in force until ${lacking || "everyone"} agrees.`;
  return (
    <details open={isOfNote}>
      <summary>The by-mail preset</summary>
      <Check checked={mine.agrees_by_mail} onChange={(agreed) => session.arrange("by-mail", { agreed }, "PUT")}>
        I agree to the by-mail preset
      </Check>
      <p class="fine-print">
        <b>{standing}</b> {PRESET}
      </p>
    </details>
  );
}
