"""The clock, the deadline with its reminder and forfeit, and when a notice is due."""

import time

from holotable.engine.decisions import side_of
from holotable.server.errors import Forbidden
from holotable.server.match import Match
from holotable.server.room.chat import announce, called, one_line
from holotable.server.seats import Notice

DAY = 86_400
# A table that everybody has left must not play itself to the end.
MOST_LAPSES = 10


def clock_ends(match: Match) -> float | None:
    seconds, affairs = match.settings.clock_seconds, match.affairs
    if seconds is None or not _is_timed(match) or affairs.lapses >= MOST_LAPSES or affairs.fault:
        return None
    return affairs.wound + seconds


def deadline(match: Match) -> float | None:
    days = match.settings.deadline_days
    return match.affairs.waiting_since + days * DAY if days and _is_timed(match) else None


def overdue(match: Match) -> str | None:
    """The seat that has let its deadline pass."""
    ends = deadline(match)
    return match.waiting_for if ends is not None and time.time() >= ends else None


def can_claim_forfeit(match: Match, seat: str) -> bool:
    late = overdue(match)
    return late is not None and seat in match.people and side_of(late) != side_of(seat)


def claim_forfeit(match: Match, seat: str) -> None:
    late = overdue(match)
    if late is None or not can_claim_forfeit(match, seat):
        raise Forbidden("A forfeit can be claimed only once an opponent's deadline has passed.")
    announce(match, f"{called(match, seat)} has claimed the game, as {called(match, late)} let the deadline pass.")
    match.resign(late, forfeit=True)


def next_due(match: Match, notice_after: float | None) -> float | None:
    """When the server must next act unasked. `notice_after` is None if the host has no channel for notices."""
    if match.bot_to_move:
        return None if match.settings.paced or match.affairs.fault else match.affairs.wound
    times = [*_alarms(match, notice_after).values(), clock_ends(match)]
    return min((each for each in times if each is not None), default=None)


def run_clock(match: Match, serving_since: float) -> None:
    ends, decision = clock_ends(match), match.game.decision
    if ends is None or decision is None or time.time() < ends:
        return
    if match.affairs.wound < serving_since:
        # Nobody could answer while the server was down.
        match.affairs.wound = time.time()
        return
    rules, table = match.game.rules, match.game.table
    answer, given = rules.default_answer(table, decision), "a safe answer was given"
    # The decision may be a secret one, so only the seat's side is told, and only a side of one is told the answer.
    if answer in decision.choices and f"{decision.side}/2" not in match.seats:
        given = f"the table answered: {rules.label(table, decision, answer).rstrip('.')}"
    announce(match, f"Time ran out for {called(match, decision.seat)}, so {given}.", decision.side)
    match.affairs.lapses += 1
    match.play(answer.key)
    match.run_orders()


def ring_alarms(match: Match, notice_after: float | None) -> None:
    """Of several that are due at once, only the latest is worth telling."""
    due = [name for name, at in _alarms(match, notice_after).items() if at <= time.time()]
    seat = match.waiting_for
    if not due or seat is None:
        return
    match.affairs.rung += due
    who, told = called(match, seat), [match.seats[seat]]
    if due[-1] == "waiting":
        subject, text = "Your move", f"The game is waiting for {who}."
    elif due[-1] == "reminder":
        hours = max(1, round(((deadline(match) or 0) - time.time()) / 3600))
        subject, text = "Reminder", f"{who} has about {hours} hour{'s' * (hours > 1)} left to move."
        announce(match, text)
    else:
        subject = "Deadline passed"
        text = f"{who} has let the deadline pass. The others may claim a forfeit, or hand the seat to the computer."
        told = list(match.people.values())
        announce(match, text)
    if notice_after is not None and _has_guests(match):
        title = one_line(match.game.edition.scenario.title)
        people = sorted({each.person for each in told if each.person})
        match.unsaved.append(Notice(match.id, f"{subject}: {title}", one_line(f"{title}: {text}"), people))


def _alarms(match: Match, notice_after: float | None) -> dict[str, float]:
    """Those that have yet to ring, from the mildest to the gravest."""
    alarms: dict[str, float] = {}
    asked = match.people.get(match.waiting_for or "")
    if asked and not asked.vacancy and notice_after is not None and _has_guests(match):
        alarms["waiting"] = match.affairs.waiting_since + notice_after
    if (ends := deadline(match)) is not None:
        alarms["reminder"] = ends - min(DAY, (ends - match.affairs.waiting_since) / 2)
        alarms["overdue"] = ends
    return {name: at for name, at in alarms.items() if name not in match.affairs.rung}


def _is_timed(match: Match) -> bool:
    people = match.people
    return match.waiting_for in people and not any(seat.vacancy for seat in people.values())


def _has_guests(match: Match) -> bool:
    return any(seat.is_guest for seat in match.people.values())
