/** Taking a seat, by invitation or because it is open. */
import { useState } from "preact/hooks";
import { broughtTo, spend } from "../api/links";
import { hasStatus, request, useAnswer, useGet } from "../api/request";
import type { Catalog, Invitation, Summary, Tickets } from "../api/schema";
import { heldTickets, keepTickets } from "../api/tickets";
import { Check } from "../frame/Check";
import { Problem } from "../frame/Problem";
import { Segments } from "../frame/Segments";
import { Sheet } from "../frame/Sheet";
import { seatTitle } from "../frame/sides";
import { useAttempt } from "../frame/useAttempt";
import { titleOf } from "../frame/words";
import { NoSuchGame } from "../match/room/LockedOut";
import { PRESET, pace } from "../match/room/words";
import { Sitters } from "./Matches";
import { ProfileFields, useProfile } from "./Profile";
import { usualOrders } from "./start";

const holdsSeat = (id: string) => Object.keys(heldTickets(id)?.tokens ?? {}).length > 0;

export function InvitationPage({ id }: { id: string }) {
  const page = `#/join/${id}`;
  const [code] = useState(() => broughtTo(page));
  const path = `/matches/${id}/invitation`;
  const { value, error } = useAnswer(code ?? null, () => request<Invitation>(path, undefined, code));
  const accept = async (_: string, by_mail: boolean) => {
    const tickets = await request<Tickets>(path, { by_mail }, code);
    spend(page);
    return tickets;
  };
  if (value) return <Joining match={value.match} offered={[value.seat]} take={accept} />;
  if (code && !error) return null;
  return (
    <Gone id={id} title="This invitation no longer works" error={hasStatus(error, 401, 403, 410) ? undefined : error}>
      An invitation works once, and only if all of its link was copied. If you used it on another device, open your
      personal link here. Otherwise ask the host for a new one.
    </Gone>
  );
}

export function OpenSeatPage({ id }: { id: string }) {
  const { value: matches, error } = useGet<Summary[]>("/matches/open");
  const match = matches?.find((each) => each.id === id);
  const open = match?.seats?.filter(({ vacancy }) => vacancy === "open").map(({ seat }) => seat) ?? [];
  const sit = (seat: string, by_mail: boolean) => request<Tickets>(`/matches/${id}/seats`, { seat, by_mail });
  if (match) return <Joining match={match} offered={open} take={sit} />;
  if (!matches && !error) return null;
  return (
    <Gone id={id} title="That game has no open seat" error={error}>
      Somebody else may have just taken it.
    </Gone>
  );
}

function Gone({ id, title, error, children }: { id: string; title: string; error?: Error; children: string }) {
  if (hasStatus(error, 404)) return <NoSuchGame />;
  return (
    <Sheet title={error ? "The game cannot be opened" : title}>
      {error ? <Problem error={error} /> : <p>{children}</p>}
      {holdsSeat(id) && (
        <a class="button primary" href={`#/match/${id}`}>
          Go to your seat in this game
        </a>
      )}
    </Sheet>
  );
}

interface Props {
  match: Summary;
  offered: string[];
  take(seat: string, agreesByMail: boolean): Promise<Tickets>;
}

function Joining({ match, offered, take }: Props) {
  const { seats = [], sides, terms } = match;
  const game = useGet<Catalog>("/games").value?.games.find(({ id }) => id === match.game);
  const profile = useProfile();
  const { error, attempt } = useAttempt();
  const [seat, setSeat] = useState(offered[0] ?? "");
  const [agrees, setAgrees] = useState(false);
  const titled = (each: string) => seatTitle(sides, Object.keys(match.players), each);
  const people = seats.filter(({ player, vacancy }) => player === "human" && !vacancy);
  const isProposed = people.some(({ agrees_by_mail }) => agrees_by_mail);
  const inviter = people.find(({ is_guest }) => !is_guest)?.name;
  const join = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      if (!(await profile.save())) return;
      const { tokens } = keepTickets(await take(seat, agrees));
      // The seat is taken by now, and can do without these.
      if (!agrees)
        await request(`/matches/${match.id}/orders`, usualOrders(match.game), tokens[seat], "PUT").catch(() => {});
      location.replace(`#/match/${match.id}`);
    });
  };
  return (
    <Sheet title={`${inviter ? `Join ${inviter} in` : "Join a game of"} ${game?.title ?? ""}`}>
      <div class="offer">
        <h2>{titleOf(match)}</h2>
        <p>{game?.scenarios.find(({ title }) => title === match.title)?.briefing}</p>
        <Sitters
          match={{
            ...match,
            mine: [],
            seats: seats.map((each) => (each.seat === seat ? { ...each, vacancy: null, name: "You" } : each)),
          }}
        />
        {terms && <p>{pace(terms)}</p>}
      </div>
      {holdsSeat(match.id) && (
        <p class="caution">
          You already have <a href={`#/match/${match.id}`}>a seat in this game</a>. This link is for your friend: if you
          use it, they cannot.
        </p>
      )}
      <form onSubmit={join}>
        {offered.length > 1 && (
          <Segments
            label="Seat"
            options={offered.map((each) => [each, titled(each)])}
            value={seat}
            onChange={setSeat}
          />
        )}
        <ProfileFields profile={profile} />
        {isProposed && (
          <div>
            <Check checked={agrees} onChange={setAgrees}>
              Agree to the by-mail preset, as {inviter || "another player"} proposes
            </Check>
            <p class="fine-print">{PRESET}</p>
          </div>
        )}
        <Problem error={error} />
        <button type="submit" class="button primary">
          Play as {titled(seat)}
        </button>
      </form>
    </Sheet>
  );
}
