"""Who is asking: the host, a seat, or a named player. Every secret comes in a header, which no log records."""

import asyncio
from typing import Any

from litestar.connection import ASGIConnection
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.handlers import BaseRouteHandler

from holotable.server.match import Match
from holotable.server.store.host_key import is_host_key

Connection = ASGIConnection[Any, Any, Any, Any]
HOST_HEADER = "Holotable-Host"


async def is_host(connection: Connection) -> bool:
    state, key = connection.app.state, connection.headers.get(HOST_HEADER)
    return bool(state.hosting.is_private or (key and await asyncio.to_thread(is_host_key, state.engine, key)))


async def host_only(connection: Connection, _: BaseRouteHandler) -> None:
    """A guard for routes that create matches or change the library."""
    if not await is_host(connection):
        raise PermissionDeniedException("Only the host can do that. Open the host's link in this browser first.")


async def seated(connection: Connection, match_id: str) -> tuple[Match, str]:
    """The match and the caller's seat in it. Read the match before the next `await`, and never change it."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        token = connection.headers.get("sec-websocket-protocol", "").rpartition(",")[2]
    hall = connection.app.state.hall
    holder = hall.store.holder(token.strip())
    if holder is None:
        raise NotAuthorizedException("Send a seat's token as 'Authorization: Bearer TOKEN'.")
    if holder[0] != match_id:
        raise PermissionDeniedException("That token is for another match.")
    return hall.get(match_id), holder[1]
