/** Each seat of a match, with its invitation and what may be done about it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { invitationLink } from "../../api/links";
import { request } from "../../api/request";
import type { Reissued, SeatInfo } from "../../api/schema";
import { heldTickets, keepTickets } from "../../api/tickets";
import { Button } from "../../frame/Button";
import { Confirm } from "../../frame/Confirm";
import { CopyLink } from "../../frame/CopyLink";
import { letterOf, SideIcon } from "../../frame/Icon";
import { Problem } from "../../frame/Problem";
import { seatTitle } from "../../frame/sides";
import { useAttempt } from "../../frame/useAttempt";
import { HANDING_OVER, sitter } from "./words";
import "./room.css";

interface Props {
  id: string;
  sides: Record<string, string>;
  seats: SeatInfo[];
  /** Who is at the table, where that is known. */
  present?: string[];
  /** The host may issue any seat anew, or hand it to the computer. */
  isHost: boolean;
  /** The seats that the holder of `token` may hand to the computer. */
  replaceable?: string[];
  token?: string;
  onChange?(): void;
}

export function Seats({ id, sides, seats, present, isHost, replaceable = [], token, onChange }: Props) {
  const held = heldTickets(id);
  const [invitations, setInvitations] = useState(held?.invitations ?? {});
  const { error, attempt } = useAttempt();
  const [issued, setIssued] = useState<string>();
  const list = useRef<HTMLUListElement>(null);
  // The button that was pressed is gone, and the new link is what is wanted next.
  const isLinkShown = seats.some(({ seat, vacancy }) => vacancy === "invite" && invitations[seat] === issued);
  useEffect(() => {
    const fields = [...(list.current?.querySelectorAll("input") ?? [])];
    if (issued) fields.find(({ value }) => value.endsWith(issued))?.focus();
  }, [issued, isLinkShown]);
  const reissue = (seat: string) =>
    attempt(async () => {
      const { invitation } = await request<Reissued>(`/matches/${id}/reissue`, { seat });
      if (held) keepTickets({ ...held, invitations: { [seat]: invitation } });
      setInvitations({ ...invitations, [seat]: invitation });
      setIssued(invitation);
      onChange?.();
    });
  const replace = (seat: string) => attempt(() => request(`/matches/${id}/replace`, { seat }, token).then(onChange));

  const names = seats.map(({ seat }) => seat);
  const row = (each: SeatInfo) => {
    const { seat, vacancy, player } = each;
    const title = seatTitle(sides, names, seat);
    const isMine = seat in (held?.tokens ?? {});
    const isSatIn = player === "human" && !vacancy;
    const code = vacancy === "invite" && invitations[seat];
    return (
      <li key={seat} aria-label={title}>
        <header>
          <SideIcon letter={letterOf(sides, seat)} />
          <b>{title}</b>
          <bdi>{sitter(each, isMine)}</bdi>
          {isSatIn && !isMine && present && <small>{present.includes(seat) ? "at the table" : "away"}</small>}
        </header>
        {code && <CopyLink label={`Invitation for ${title}`} to={invitationLink(id, code)} />}
        {vacancy === "open" && <CopyLink label={`Open seat for ${title}`} to={`#/sit/${id}`} />}
        {vacancy === "open" && <p class="fine-print">Any visitor can also take it from the home page.</p>}
        <nav class="row">
          {isHost && vacancy === "invite" && <Button onClick={() => reissue(seat)}>New link</Button>}
          {isHost && !vacancy && !isMine && (
            <Confirm
              label={isSatIn ? "Issue anew" : "Invite a person"}
              question={`Issue the seat of ${title} anew?`}
              onConfirm={() => reissue(seat)}
            >
              You get a new invitation to hand on, and the seat waits for whoever uses it.
              {isSatIn && ` ${each.name || "Its present player"} is shut out on every device.`} All the seats are told.
            </Confirm>
          )}
          {player === "human" && (isHost || replaceable.includes(seat)) && (
            <Confirm
              label="Hand to the computer"
              question={`Let the computer play ${title}?`}
              onConfirm={() => replace(seat)}
            >
              {isMine && "This is your own seat: you would only watch. "}
              {HANDING_OVER}
            </Confirm>
          )}
        </nav>
      </li>
    );
  };
  return (
    <>
      <Problem error={error} />
      <ul ref={list} class="seats">
        {seats.map(row)}
      </ul>
    </>
  );
}
