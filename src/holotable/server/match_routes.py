"""Routes that make, show and play matches."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from litestar import Request, WebSocket, get, post, put, websocket
from litestar.connection import ASGIConnection
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException, WebSocketDisconnect
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec.json import encode

from holotable.engine import catalog, documents, files
from holotable.server.catalog_routes import describe
from holotable.server.hall import Hall
from holotable.server.match import SPECTATOR, Match
from holotable.server.messages import AtVersion, Choose, Document, Known, MatchInfo, NewMatch, Queue, Summary, Tickets

AnyRequest = Request[Any, Any, Any]
Since = Annotated[int | None, QueryParameter(ge=0, description="Also send the events from this number on.")]
# A page cannot set a WebSocket's headers, so it offers this subprotocol and its token as another.
SUBPROTOCOL = "holotable"


def _hall(connection: ASGIConnection[Any, Any, Any, Any]) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def _seated(connection: ASGIConnection[Any, Any, Any, Any], match_id: str) -> tuple[Match, str]:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        token = connection.headers.get("sec-websocket-protocol", "").rpartition(",")[2]
    holder = _hall(connection).store.holder(token.strip())
    if holder is None:
        raise NotAuthorizedException("Send a seat's token as 'Authorization: Bearer TOKEN'.")
    if holder[0] != match_id:
        raise PermissionDeniedException("That token is for another match.")
    return _hall(connection).get(match_id), holder[1]


def _playing(request: AnyRequest, match_id: str) -> tuple[Match, str]:
    match, seat = _seated(request, match_id)
    if seat == SPECTATOR:
        raise PermissionDeniedException("A spectator can only watch.")
    return match, seat


@post("/matches")
async def create_match(request: AnyRequest, data: JSONBody[NewMatch]) -> Tickets:
    if data.file:
        edition = catalog.edition_from_text(data.file.name, data.file.text, data.options)
    else:
        edition = catalog.shipped_edition(data.scenario, data.options)
    if data.documents:
        edition = documents.bring(edition, [encode(each) for each in data.documents])
    return _hall(request).tickets(_hall(request).create(edition, data))


@post("/matches/list", status_code=200)
async def list_matches(request: AnyRequest, data: JSONBody[Known]) -> list[Summary]:
    """On a private server, every match; otherwise those that the tokens open."""
    return _hall(request).store.summaries(None if request.app.state.is_private else data.tokens)


@post("/matches/{match_id:str}/tickets", status_code=200)
async def reissue_tickets(request: AnyRequest, match_id: FromPath[str]) -> Tickets:
    """On a private server, whoever is at the machine owns its games, in any browser."""
    if not request.app.state.is_private:
        raise PermissionDeniedException("This browser holds no seat in that match.")
    return _hall(request).tickets(_hall(request).get(match_id))


@get("/matches/{match_id:str}")
async def show_match(request: AnyRequest, match_id: FromPath[str], since: Since = None) -> Document:
    match, seat = _seated(request, match_id)
    return match.document(seat, since)


@get("/matches/{match_id:str}/info")
async def show_info(request: AnyRequest, match_id: FromPath[str]) -> MatchInfo:
    match, _ = _seated(request, match_id)
    edition = match.game.edition
    scenery, view = edition.rules.scenery(edition.world), match.game.view(None)
    return MatchInfo(describe(edition), scenery, view, match.players, edition.setup.options, match.settings.paced)


@post("/matches/{match_id:str}/choices", status_code=200)
async def choose(request: AnyRequest, match_id: FromPath[str], data: JSONBody[Choose], since: Since = None) -> Document:
    match, seat = _playing(request, match_id)
    with _hall(request).changing(match):
        match.choose(seat, data.version, data.choice, data.then)
    return match.document(seat, since)


@put("/matches/{match_id:str}/plan")
async def queue_plan(
    request: AnyRequest, match_id: FromPath[str], data: JSONBody[Queue], since: Since = None
) -> Document:
    match, seat = _playing(request, match_id)
    with _hall(request).changing(match):
        match.queue(seat, data.version, data.choices)
    return match.document(seat, since)


@post("/matches/{match_id:str}/undo", status_code=200)
async def undo(
    request: AnyRequest, match_id: FromPath[str], data: JSONBody[AtVersion], since: Since = None
) -> Document:
    match, seat = _playing(request, match_id)
    with _hall(request).changing(match):
        match.undo(seat, data.version)
    return match.document(seat, since)


@post("/matches/{match_id:str}/resign", status_code=200)
async def resign(request: AnyRequest, match_id: FromPath[str], since: Since = None) -> Document:
    match, seat = _playing(request, match_id)
    with _hall(request).changing(match):
        match.resign(seat)
    return match.document(seat, since)


@post("/matches/{match_id:str}/sequel", status_code=200)
async def sequel(request: AnyRequest, match_id: FromPath[str]) -> Tickets:
    """This seat's ticket to the next battle of a finished match's campaign."""
    match, seat = _seated(request, match_id)
    return _hall(request).tickets(_hall(request).sequel(match), seat)


@put("/matches/{match_id:str}/orders")
async def set_orders(
    request: AnyRequest, match_id: FromPath[str], data: JSONBody[dict[str, Any]], since: Since = None
) -> Document:
    match, seat = _playing(request, match_id)
    with _hall(request).changing(match):
        match.set_orders(seat, data)
    return match.document(seat, since)


@post("/matches/{match_id:str}/query", status_code=200)
async def query(request: AnyRequest, match_id: FromPath[str], data: JSONBody[dict[str, Any]]) -> Any:
    match, seat = _seated(request, match_id)
    rules = match.game.rules
    return rules.answer(match.game.table, seat or None, match.decision_of(seat), files.convert(data, rules.types.query))


@post("/matches/{match_id:str}/advance", status_code=200)
async def advance(request: AnyRequest, match_id: FromPath[str], since: Since = None) -> Document:
    """Let the computer seats of a paced match play one step."""
    match, seat = _seated(request, match_id)
    if match.settings.paced and (thinking := _hall(request).wake_bots(match)):
        await asyncio.shield(thinking)
    return _hall(request).get(match_id).document(seat, since)


@websocket("/matches/{match_id:str}/live")
async def live(socket: WebSocket[Any, Any, Any], match_id: FromPath[str]) -> None:
    _, seat = _seated(socket, match_id)
    offered = SUBPROTOCOL in socket.scope.get("subprotocols", ())
    await socket.accept(subprotocols=SUBPROTOCOL if offered else None)
    pushing = asyncio.create_task(_push(socket, match_id, seat))
    try:
        with suppress(WebSocketDisconnect):
            while True:
                await socket.receive_data("text")
    finally:
        pushing.cancel()


async def _push(socket: WebSocket[Any, Any, Any], match_id: str, seat: str) -> None:
    """Send the document at once, and again whenever it changes for this seat."""
    hall, version, undos, sent = _hall(socket), None, None, 0
    with hall.listening(match_id) as changed, suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            match = hall.get(match_id)
            if (mine := match.seats[seat]).version != version:
                document = match.document(seat, sent if mine.undos == undos else 0)
                version, undos, sent = mine.version, mine.undos, document.events_from + len(document.events)
                await socket.send_text(encode(document).decode())
            await changed.wait()


ROUTES = [
    create_match,
    list_matches,
    reissue_tickets,
    show_match,
    show_info,
    choose,
    queue_plan,
    undo,
    resign,
    sequel,
    set_orders,
    query,
    advance,
    live,
]
