"""Making a match: from a request, from a game that is ready made, or as a campaign's next battle."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b

from msgspec.json import encode
from msgspec.structs import replace

from holotable.engine import documents, files
from holotable.engine.catalog import Edition
from holotable.engine.decisions import side_of
from holotable.engine.exporting import identity_of
from holotable.engine.game import Game
from holotable.server.access import Connection, client_of, person_of, seated, services
from holotable.server.errors import NoSuchMatch, Refused, running_rules
from holotable.server.match import Match
from holotable.server.messages import Chosen, NewMatch, Tickets
from holotable.server.room import agreements, seating
from holotable.server.seats import HUMAN, SPECTATOR, Settings
from holotable.server.store.matches import Overtaken
from holotable.server.store.people import Person


def edition_of(data: Chosen) -> Edition:
    file = (data.file.name, data.file.text) if data.file else None
    return documents.edition_for(data.scenario, file, data.options, [encode(each) for each in data.documents])


async def open_match(
    connection: Connection, game: Game, players: Mapping[str, str], wishes: NewMatch | None = None, match_id: str = ""
) -> Tickets:
    """Store a game as a new match, within the caller's limits. The route must be guarded by `host_only`."""
    server, client, wishes = services(connection), client_of(connection), wishes or NewMatch(seats={})
    seats = seating.new_seats(game.edition, players, server.bots)
    with running_rules("new"):
        match = Match(match_id or secrets.token_hex(9), game, seats, Settings(quick=False, paced=False))
    match.settings = _settings(match, wishes)
    tickets = _seat_creator(match, wishes, await person_of(connection))
    if match.has_bots:
        server.steward.require_spare_bot(client)
    server.new_matches.spend(client)
    await server.hall.admit(match)
    server.steward.charge(client, match.id)
    return tickets


async def shelve(connection: Connection, game: Game, record: bytes) -> Tickets:
    """A record's game as a match whose seats are all the caller's. Its id follows from the record: it is made once."""
    server, person = services(connection), await person_of(connection)
    # Of several who hold the host's key, none may come by another's seats.
    owner = person.hash if person and not server.hosting.is_private else ""
    identity = await asyncio.to_thread(identity_of, record)
    match_id = blake2b(f"{identity} {owner}".encode(), digest_size=10).hexdigest()
    try:
        await server.hall.get(match_id)
    except NoSuchMatch:
        with suppress(Overtaken):
            return await open_match(connection, game, dict.fromkeys(game.sides, HUMAN), match_id=match_id)
    server.new_tickets.spend(client_of(connection))
    return await server.hall.change(
        match_id, lambda match: seating.tickets(match, [n for n, seat in match.people.items() if not seat.is_guest])
    )


async def open_sequel(connection: Connection, match_id: str) -> Tickets:
    """The caller's tickets to the next battle. Its id follows from this one's, so that it is only ever made once."""
    hall, sequel_id = services(connection).hall, blake2b(match_id.encode(), digest_size=8).hexdigest()
    match, holder = await seated(connection, match_id)
    services(connection).new_tickets.spend(client_of(connection))
    earlier = {name: replace(seat) for name, seat in match.seats.items()}
    try:
        await hall.get(sequel_id)
    except NoSuchMatch:
        match = await hall.get(match_id)
        with running_rules(match_id):
            game = match.game.sequel()
            seats = seating.inherited_seats(game.edition, match.seats)
            sequel = Match(sequel_id, game, seats, replace(match.settings, previous=match_id, played_elsewhere=False))
        with suppress(Overtaken):
            await hall.admit(sequel)
    return await hall.change(sequel_id, lambda made: seating.tickets(made, seating.heirs(made, earlier, holder)))


def _settings(match: Match, wishes: NewMatch) -> Settings:
    people = match.people
    is_one_party = len({side_of(name) for name in people}) < 2
    if wishes.quick and not is_one_party and any(seat.is_guest for seat in people.values()):
        raise Refused("Skipping empty prompts tells an opponent a little, so a guest must agree to it: use by_mail.")
    quick = is_one_party if wishes.quick is None else wishes.quick
    paced, is_over = wishes.paced and not people, match.game.result is not None
    return Settings(quick, paced, None, wishes.clock_seconds, wishes.deadline_days, played_elsewhere=is_over)


def _seat_creator(match: Match, wishes: NewMatch, person: Person | None) -> Tickets:
    files.convert(wishes.orders, match.game.rules.types.orders)
    own = {name: seat for name, seat in match.people.items() if not seat.is_guest}
    for seat in own.values():
        seat.orders, seat.agrees_by_mail = wishes.orders, wishes.by_mail
        # At one screen the sides' own names tell the players apart better.
        seat.name = person.name if person and len(own) < len(match.people) else ""
    for seat in (*own.values(), match.seats[SPECTATOR]):
        seat.person = person.hash if person else None
    if match.is_by_mail:
        agreements.give_preset(match)
    tickets = seating.tickets(match, own)
    tickets.invitations = {
        name: seating.invite(seat) for name, seat in match.people.items() if seat.vacancy == "invite"
    }
    return tickets
