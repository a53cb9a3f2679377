"""Who is asking: the host, a seat, or a named player. Every secret comes in a header, which no log records."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from holotable.server.errors import Forbidden, NoToken
from holotable.server.match import Match
from holotable.server.seats import SPECTATOR, Grant
from holotable.server.services import Services
from holotable.server.store import hashed
from holotable.server.store.host_key import is_host_key
from holotable.server.store.people import Person, find_person

T = TypeVar("T")
Connection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]
HOST_HEADER = "Holotable-Host"
PLAYER_HEADER = "Holotable-Player"


def services(connection: Connection) -> Services:
    found: Services = connection.app.state.services
    return found


def client_of(connection: Connection) -> str:
    return connection.client.host if connection.client else ""


async def is_host(connection: Connection) -> bool:
    server, key = services(connection), connection.headers.get(HOST_HEADER)
    return bool(server.hosting.is_private or (key and await asyncio.to_thread(is_host_key, server.engine, key)))


async def host_only(connection: Connection, _: BaseRouteHandler) -> None:
    """A guard for routes that create matches or change the library."""
    if not await is_host(connection):
        raise Forbidden("Only the host can do that. Open the host's link in this browser first.")


async def person_of(connection: Connection) -> Person | None:
    key = connection.headers.get(PLAYER_HEADER)
    return await asyncio.to_thread(find_person, services(connection).engine, hashed(key)) if key else None


def bearer(connection: Connection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        token = connection.headers.get("sec-websocket-protocol", "").rpartition(",")[2]
    return token.strip()


async def grant_of(connection: Connection, match_id: str) -> Grant:
    grant = await services(connection).grant(bearer(connection))
    if grant is None:
        raise NoToken("Send a seat's token as 'Authorization: Bearer TOKEN'. An old one may have been replaced.")
    if grant.match_id != match_id:
        raise Forbidden("That token is for another match.")
    return grant


def seat_of(match: Match, grant: Grant) -> str:
    if match.seats[grant.seat].tenure != grant.tenure:
        raise NoToken("This seat has been issued anew or handed to the computer, so that token no longer opens it.")
    return grant.seat


async def seated(connection: Connection, match_id: str) -> tuple[Match, str]:
    """The match and the caller's seat in it. Read the match before the next `await`, and never change it."""
    grant = await grant_of(connection, match_id)
    match = await services(connection).hall.get(match_id)
    return match, seat_of(match, grant)


async def acting(
    connection: Connection, match_id: str, act: Callable[[Match, str], object], reply: Callable[[Match, str], T]
) -> T:
    """Let the caller's seat change the match. The reply is made at once, and returned when the change is stored."""
    grant, server = await grant_of(connection, match_id), services(connection)
    if grant.seat == SPECTATOR:
        raise Forbidden("A spectator can only watch.")

    def change(match: Match) -> T:
        seat = seat_of(match, grant)
        act(match, seat)
        return reply(match, seat)

    result = await server.hall.change(match_id, change)
    server.steward.charge(client_of(connection), match_id)
    return result
