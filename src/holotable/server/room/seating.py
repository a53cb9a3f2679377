"""Who sits where: a new match's seats, invitations, open seats, and seats that change hands."""

import secrets
from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from holotable.engine.catalog import Edition
from holotable.engine.decisions import side_of
from holotable.engine.errors import IllegalChoice, UnknownName, no_such
from holotable.server.errors import Forbidden, Gone, Refused
from holotable.server.match import Match
from holotable.server.messages import Tickets
from holotable.server.room import agreements
from holotable.server.room.chat import announce, called, seat_title, tidy_name
from holotable.server.room.messages import Join, Vacancy
from holotable.server.seats import HUMAN, SPECTATOR, Grant, Revocation, Seat
from holotable.server.store.access import hashed, new_secret
from holotable.server.store.people import Person

VACANCIES: dict[str, Vacancy] = {"invite": "invite", "open": "open"}


def new_seats(edition: Edition, players: Mapping[str, str], bots: Collection[str]) -> dict[str, Seat]:
    kinds = (HUMAN, *VACANCIES, *bots)
    for name, player in players.items():
        _require_seat(name, edition.seats)
        if player not in kinds:
            raise UnknownName(no_such("player", player, kinds))
    if missing := [name for name in edition.sides if name not in players]:
        raise UnknownName(f"Say who plays {' and '.join(missing)}: one of {', '.join(kinds)}.")
    seats = {}
    for name in edition.seats:
        player = players.get(name) or players[side_of(name)]
        seats[name] = Seat(HUMAN, vacancy=VACANCIES[player], is_guest=True) if player in VACANCIES else Seat(player)
    return seats | {SPECTATOR: Seat(HUMAN)}


def inherited_seats(edition: Edition, earlier: Mapping[str, Seat]) -> dict[str, Seat]:
    """For a campaign's next battle. A seat that is new in it goes to the first player of its side."""
    seats = {}
    for name in (*edition.seats, SPECTATOR):
        source = earlier.get(name) or earlier[side_of(name)]
        seats[name] = replace(source, version=0, plan=[], clicks=[], undos=0, history=[], seen=0, invitation=None)
        seats[name].put_away = False
        seats[name].orders = {key: order for key, order in source.orders.items() if key not in edition.rules.fleeting}
    return seats


def heirs(sequel: Match, earlier: Mapping[str, Seat], holder: str) -> list[str]:
    """The seats in the next battle that are still the holder's of a seat in this one."""
    return [
        name
        for name, seat in sequel.people.items()
        if (name if name in earlier else side_of(name)) == holder and seat.tenure == earlier[holder].tenure
    ]


def tickets(match: Match, seats: Iterable[str]) -> Tickets:
    """New tokens for these seats, and one to watch with."""
    return Tickets(match.id, {name: grant(match, name) for name in seats}, grant(match, SPECTATOR))


def grant(match: Match, seat: str) -> str:
    token = new_secret()
    match.unsaved.append(Grant(hashed(token), match.id, seat, match.seats[seat].tenure))
    return token


def invite(seat: Seat) -> str:
    code = new_secret()
    seat.vacancy, seat.invitation = "invite", hashed(code)
    return code


def invited(match: Match, code: str) -> str:
    for name, seat in match.seats.items():
        if seat.invitation == hashed(code):
            return name
    raise Gone("This invitation has been used or replaced. If that was not you, ask the host to issue the seat anew.")


def require_open(match: Match, seat: str) -> None:
    if seat not in match.seats or match.seats[seat].vacancy != "open":
        raise Gone("That seat is not open. Somebody may have just taken it.")


def sit(match: Match, name: str, join: Join, person: Person | None) -> Tickets:
    own_name = tidy_name(join.name) or (person.name if person else "")
    own_sides = {side_of(other) for other, each in match.people.items() if person and each.person == person.hash}
    if own_sides - {side_of(name)}:
        raise Forbidden("You play another side in this match. This seat is for somebody else.")
    seat = match.seats[name]
    seat.name, seat.person, seat.tenure = own_name, person.hash if person else None, secrets.token_hex(8)
    seat.vacancy = seat.invitation = None
    announce(match, f"{own_name or 'A player'} has taken the seat of {seat_title(match, name)}.")
    match.restart_wait()
    with agreements.minding_by_mail(match):
        seat.agrees_by_mail = join.by_mail
    match.run_orders()
    return tickets(match, [name])


def reissue(match: Match, name: str) -> str:
    """Its tokens stop working, and a new invitation takes their place."""
    _require_seat(name, match.players)
    announce(match, f"The host has issued the seat of {called(match, name)} anew. Its old links no longer work.")
    with agreements.minding_by_mail(match):
        seat = _vacate(match, name, HUMAN)
        seat.is_guest, match.settings.paced = True, False
        if len({side_of(each) for each in match.people}) > 1 and match.settings.quick:
            # Nobody has agreed that the newcomer may learn which prompts were empty.
            match.settings.quick = False
            match.tell_all()
    return invite(seat)


def hand_to_bot(match: Match, name: str, bot: str, bots: Collection[str], by: str | None) -> None:
    """`by` is the seat that asks for it, or None for the host."""
    _require_seat(name, match.players)
    if bot not in bots:
        raise UnknownName(no_such("bot", bot, bots))
    if match.game.result:
        raise IllegalChoice("table.over", "The game is over.")
    if name not in match.people:
        raise Refused("The computer plays that seat already.")
    whose = "their seat" if by == name else f"the seat of {called(match, name)}"
    announce(match, f"{called(match, by) if by else 'The host'} has handed {whose} to the computer ({bot}).")
    with agreements.minding_by_mail(match):
        _vacate(match, name, bot)
    match.run_orders()


def _vacate(match: Match, name: str, player: str) -> Seat:
    seat = match.seats[name]
    seat.player, seat.name, seat.person, seat.tenure = player, "", None, secrets.token_hex(8)
    seat.vacancy = seat.invitation = None
    seat.plan, seat.agrees_by_mail, seat.put_away = [], False, False
    seat.version += 1
    match.look_again()
    match.unsaved.append(Revocation(name))
    match.affairs.plea = match.affairs.fault = None
    return seat


def _require_seat(name: str, seats: Collection[str]) -> None:
    if name not in seats:
        raise UnknownName(no_such("side", name, seats))
