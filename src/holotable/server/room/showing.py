"""What is shown of a match besides its document: the summary, the room, and what a seat has missed."""

import time
from typing import Any

from msgspec import Raw

from holotable.engine.chance import Chance
from holotable.engine.decisions import side_of
from holotable.engine.record import Entry, Place
from holotable.engine.replay import is_repeat
from holotable.server.match import Match
from holotable.server.messages import Summary
from holotable.server.room import agreements, timing
from holotable.server.room.messages import Room, Scene, SeatInfo, TakeBack, Terms
from holotable.server.seats import SPECTATOR

MOST_SCENES = 40


def summary(match: Match) -> Summary:
    """Public facts alone."""
    game = match.game
    return Summary(
        id=match.id,
        game=game.rules.id,
        title=game.edition.scenario.title,
        sides=game.edition.sides,
        players=match.players,
        progress=game.rules.progress(game.table),
        waiting_for=match.waiting_for,
        result=game.result,
        updated=match.affairs.updated,
        campaign=game.edition.scenario.campaign,
        previous=match.settings.previous,
        seats=_seats(match),
        terms=_terms(match),
        deadline=timing.deadline(match),
        played_elsewhere=match.settings.played_elsewhere,
    )


def room(match: Match, seat: str) -> Room:
    take_back = None
    if plea := agreements.pending_plea(match):
        lacking = agreements.lacking_consent(match, plea)
        take_back = TakeBack(plea.seat, lacking, _events_before(match, seat, plea.place))
    return Room(
        seats=_seats(match),
        terms=_terms(match),
        take_back=take_back,
        can_ask_take_back=agreements.can_ask_take_back(match, seat),
        clock_ends=timing.clock_ends(match) if match.waiting_for == seat else None,
        deadline=timing.deadline(match),
        can_claim_forfeit=timing.can_claim_forfeit(match, seat),
        can_replace=replaceable(match, seat),
        seen=match.seats[seat].seen,
        fault=match.affairs.fault,
        now=time.time(),
    )


def replaceable(match: Match, seat: str) -> list[str]:
    """The seats that a player may hand to a bot: their own, and one that has let its deadline pass."""
    if seat == SPECTATOR or match.game.result:
        return []
    return sorted({seat, timing.overdue(match) or seat})


def missed(match: Match, seat: str) -> list[Scene]:
    """The stored positions from where the seat last looked. Steps in which it saw nothing are not told apart."""
    game, seen, count = match.game, match.seats[seat].seen, 0
    starts: dict[int, Raw] = {}
    for step in game.record.steps:
        if not (starts and is_repeat(step)):
            starts[count] = step.state
        count += _count(step.entries, seat)
    if seat == SPECTATOR or seen >= count:
        return []
    first = max(start for start in starts if start <= seen)
    later = [start for start in starts if start > first]
    scenes = []
    for start in (first, *later[-MOST_SCENES:]):
        table = game.rules.table(game.edition.world, game.edition.decode_state(starts[start]), Chance(b""))
        scenes.append(Scene(game.rules.view(table, seat), start))
    return scenes


def _seats(match: Match) -> list[SeatInfo]:
    return [
        SeatInfo(name, side_of(name), seat.player, seat.name, seat.vacancy, seat.is_guest, seat.agrees_by_mail)
        for name, seat in match.seats.items()
        if name != SPECTATOR
    ]


def _terms(match: Match) -> Terms:
    return Terms(match.settings.clock_seconds, match.settings.deadline_days, match.is_by_mail, match.is_quick)


def _events_before(match: Match, seat: str, place: Place) -> int:
    *closed, last = match.game.record.steps[: place[0]]
    return sum(_count(step.entries, seat) for step in closed) + _count(last.entries[: place[1]], seat)


def _count(entries: list[Entry[Any]], seat: str) -> int:
    return sum(event.is_seen_by(seat or None) for entry in entries for event in entry.events)
