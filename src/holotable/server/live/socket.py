"""The WebSocket of a match: each message is sent when it changes for this seat, and never otherwise."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath, QueryParameter

from holotable.engine.errors import HolotableError
from holotable.server.access import grant_of, seat_of, services
from holotable.server.errors import Refused, StoreFailed, TooLarge, TooMany, running_rules
from holotable.server.limits import Allowance
from holotable.server.live import audience
from holotable.server.live.audience import Listener
from holotable.server.match import Match
from holotable.server.room import chat, showing
from holotable.server.room.messages import Point, Pointing, Presence, Room
from holotable.server.seats import SPECTATOR, Grant

Socket = WebSocket[Any, Any, Any]
# A page cannot set a WebSocket's headers, so it offers this subprotocol and its token as another.
SUBPROTOCOL = "holotable"
MOST_MESSAGE_BYTES = 1024
MOST_POINTS_A_SECOND = 10
MOST_MESSAGES_A_SECOND = 100
RETRY_SECONDS = 1


class Feed:
    """Remembers what one socket has been sent."""

    def __init__(self, seat: str, since: int, with_room: bool) -> None:
        self._seat, self._events, self._with_room = seat, since, with_room
        self._version: int | None = None
        self._undos: int | None = None
        self._lines: int | None = None
        self._room: Room | None = None
        self._presence: Presence | None = None
        self._beat = 0.0

    def news(self, match: Match, presence: Presence, listener: Listener) -> list[object]:
        news = self._document(match)
        if self._with_room:
            news += [*self._room_and_chat(match), *self._company(presence), *listener.pointings]
        listener.pointings.clear()
        return news

    def _document(self, match: Match) -> list[object]:
        mine = match.seats[self._seat]
        if mine.version == self._version:
            return []
        # A socket that is new cannot tell whether events that its client holds have been undone.
        document = match.document(self._seat, self._events if mine.undos == (self._undos or 0) else 0)
        self._version, self._undos = mine.version, mine.undos
        self._events = document.events_from + len(document.events)
        return [document]

    def _room_and_chat(self, match: Match) -> list[object]:
        news: list[object] = []
        room = showing.room(match, self._seat)
        if (timeless := msgspec.structs.replace(room, now=0)) != self._room:
            self._room = timeless
            news.append(room)
        said = chat.read(match, self._seat, self._lines or 0)
        if said.lines or self._lines is None:
            self._lines = said.lines_from + len(said.lines)
            news.append(said)
        return news

    def _company(self, presence: Presence) -> list[object]:
        if presence == self._presence and self.until_beat() > 0:
            return []
        self._presence, self._beat = presence, time.monotonic() + audience.HEARTBEAT_SECONDS
        return [presence]

    def until_beat(self) -> float:
        """Counted from the last one sent, so that its timing tells nothing of changes that this seat cannot see."""
        return self._beat - time.monotonic() if self._with_room else audience.HEARTBEAT_SECONDS


@websocket("/matches/{match_id:str}/live")
async def live(
    socket: Socket,
    match_id: FromPath[str],
    since: Annotated[int, QueryParameter(ge=0)] = 0,
    room: Annotated[bool, QueryParameter()] = False,
) -> None:
    try:
        grant = await grant_of(socket, match_id)
        with services(socket).audience.listening(match_id, grant.seat) as listener:
            seat_of(await services(socket).hall.get(match_id), grant)
            offered = SUBPROTOCOL in socket.scope.get("subprotocols", ())
            await socket.accept(subprotocols=SUBPROTOCOL if offered else None)
            await _converse(socket, grant, listener, Feed(grant.seat, since, room))
    except HolotableError as error:
        with suppress(WebSocketDisconnect):
            await socket.close(4000 + (error.status if isinstance(error, Refused) else 400))


async def _converse(socket: Socket, grant: Grant, listener: Listener, feed: Feed) -> None:
    tasks = [asyncio.create_task(_push(socket, grant, listener, feed)), asyncio.create_task(_hear(socket, grant))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        with suppress(WebSocketDisconnect):
            await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()


async def _push(socket: Socket, grant: Grant, listener: Listener, feed: Feed) -> None:
    server = services(socket)
    while True:
        listener.woken.clear()
        try:
            match = await server.hall.get(grant.match_id, as_signalled=True)
        except StoreFailed:
            await asyncio.sleep(RETRY_SECONDS)
            continue
        seat_of(match, grant)
        with running_rules(match.id):
            news = feed.news(match, server.audience.presence(match.id), listener)
            texts = [msgspec.json.encode(each).decode() for each in news]
        # A slow reader must not keep the match in memory.
        del match, news
        for text in texts:
            await socket.send_text(text)
        with suppress(TimeoutError):
            async with asyncio.timeout(feed.until_beat()):
                await listener.woken.wait()


async def _hear(socket: Socket, grant: Grant) -> None:
    """Anything but a seat's pointing is ignored."""
    messages, points = Allowance(MOST_MESSAGES_A_SECOND, 1), Allowance(MOST_POINTS_A_SECOND, 1)
    while True:
        data = await socket.receive_data("text")
        if len(data) > MOST_MESSAGE_BYTES:
            raise TooLarge(f"A message has at most {MOST_MESSAGE_BYTES} bytes.")
        if not messages.take():
            raise TooMany(f"A socket takes at most {MOST_MESSAGES_A_SECOND} messages a second.")
        with suppress(msgspec.DecodeError, RecursionError):
            point = msgspec.json.decode(data, type=Point)
            if grant.seat != SPECTATOR and points.take():
                services(socket).audience.point(grant.match_id, Pointing(grant.seat, point.x, point.y, point.to_side))
