"""Routes for the home page: who the caller is, their games, and the open seats."""

import asyncio

from email_validator import EmailNotValidError, validate_email
from litestar import get, post, put
from litestar.params import FromPath, JSONBody

from holotable.server.access import PLAYER_HEADER, AnyRequest, client_of, is_host, person_of, services
from holotable.server.duties.notices import is_mail
from holotable.server.errors import Forbidden, NoToken, Refused
from holotable.server.match import Match
from holotable.server.messages import Known, PutAway, Shelving, Summary
from holotable.server.room.chat import tidy_name
from holotable.server.room.messages import Player, Profile, Standing
from holotable.server.seats import SPECTATOR
from holotable.server.store import lists
from holotable.server.store.access import hashed, new_secret
from holotable.server.store.people import Person, add_person, change_person


def _person(key_hash: str, profile: Profile) -> Person:
    name, email = tidy_name(profile.name), profile.email.strip()
    if not name:
        raise Refused("Give a name.")
    if email:
        try:
            email = validate_email(email, check_deliverability=False, allow_smtputf8=False).ascii_email or ""
        except EmailNotValidError as error:
            raise Refused(f"That is not an e-mail address. {error}") from None
    return Person(key_hash, name, email)


async def _caller(request: AnyRequest) -> Person:
    person = await person_of(request)
    if person is None:
        raise NoToken(f"This server does not know that personal link. Its key is sent as '{PLAYER_HEADER}: KEY'.")
    return person


@get("/host")
async def show_standing(request: AnyRequest) -> Standing:
    hosting = services(request).hosting
    return Standing(hosting.is_private, await is_host(request), any(map(is_mail, hosting.notify)))


@post("/players")
async def add_player(request: AnyRequest, data: JSONBody[Profile]) -> Player:
    server, key = services(request), new_secret()
    person = _person(hashed(key), data)
    server.new_players.spend(client_of(request))
    await asyncio.to_thread(add_person, server.engine, person)
    return Player(person.name, person.email, key)


@get("/players/me")
async def show_player(request: AnyRequest) -> Player:
    person = await _caller(request)
    return Player(person.name, person.email)


@put("/players/me")
async def change_player(request: AnyRequest, data: JSONBody[Profile]) -> Player:
    person = _person((await _caller(request)).hash, data)
    await asyncio.to_thread(change_person, services(request).engine, person)
    return Player(person.name, person.email)


@post("/matches/list", status_code=200)
async def list_matches(request: AnyRequest, data: JSONBody[Known]) -> list[Summary]:
    """Those of the tokens and the personal key, or on a private server all: first those that wait for the caller."""
    server, key = services(request), request.headers.get(PLAYER_HEADER)
    person = hashed(key) if key else None
    return await asyncio.to_thread(lists.own_matches, server.engine, data, person, server.hosting.is_private)


@put("/matches/{match_id:str}/put-away")
async def put_away(request: AnyRequest, match_id: FromPath[str], data: JSONBody[PutAway]) -> Shelving:
    """Take a match off the caller's list, or on a private server the machine's, or bring it back. Play is untouched."""
    server, person = services(request), await person_of(request)
    grants = [await server.grant(token) for token in data.tokens]
    held = {(grant.seat, grant.tenure) for grant in grants if grant and grant.match_id == match_id}

    def mark(match: Match) -> None:
        people = match.people.items()
        own = [seat for name, seat in people if (name, seat.tenure) in held or (person and seat.person == person.hash)]
        if server.hosting.is_private:
            own = [match.seats[SPECTATOR]]
        elif not own:
            raise Forbidden("Only a player can put a match away. Send a seat's token, or your personal key.")
        for seat in own:
            seat.put_away = data.put_away

    await server.hall.change(match_id, mark)
    return Shelving(data.put_away)


@get("/matches/open")
async def list_open_matches(request: AnyRequest) -> list[Summary]:
    return await asyncio.to_thread(lists.open_matches, services(request).engine)


ROUTES = [show_standing, add_player, show_player, change_player, list_matches, put_away, list_open_matches]
