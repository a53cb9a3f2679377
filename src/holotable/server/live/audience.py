"""The open sockets of each match: waking them, counting them, and passing on where people point."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from holotable.engine.decisions import side_of
from holotable.server.errors import TooMany
from holotable.server.live.bus import Bus, Here, Pointed, Signal
from holotable.server.room.messages import Pointing, Presence
from holotable.server.seats import SPECTATOR

HEARTBEAT_SECONDS = 20
MOST_SOCKETS_A_SEAT = 20
MOST_SPECTATORS = 200


class Listener:
    def __init__(self, seat: str) -> None:
        self.seat = seat
        self.woken = asyncio.Event()
        self.pointings: deque[Pointing] = deque(maxlen=20)


class Audience:
    def __init__(self, bus: Bus | None) -> None:
        self._bus = bus
        self._listeners: dict[str, set[Listener]] = {}
        # By match and worker: who is there, and when that was last heard.
        self._elsewhere: dict[str, dict[str, tuple[Presence, float]]] = {}

    def __contains__(self, match_id: str) -> bool:
        return match_id in self._listeners

    @property
    def matches(self) -> list[str]:
        return list(self._listeners)

    @contextmanager
    def listening(self, match_id: str, seat: str) -> Iterator[Listener]:
        most = MOST_SPECTATORS if seat == SPECTATOR else MOST_SOCKETS_A_SEAT
        if sum(each.seat == seat for each in self._listeners.get(match_id, ())) >= most:
            raise TooMany(f"This seat has {most} connections already.")
        listener, is_first = Listener(seat), match_id not in self._listeners
        self._listeners.setdefault(match_id, set()).add(listener)
        self._tell_presence(match_id, asks=is_first)
        try:
            yield listener
        finally:
            self._listeners[match_id].discard(listener)
            if not self._listeners[match_id]:
                del self._listeners[match_id]
                self._elsewhere.pop(match_id, None)
            self._tell_presence(match_id)

    def wake(self, match_id: str) -> None:
        for listener in self._listeners.get(match_id, ()):
            listener.woken.set()

    def presence(self, match_id: str) -> Presence:
        """A worker that has missed two heartbeats has died, and its listeners with it."""
        alive = time.monotonic() - 2.5 * HEARTBEAT_SECONDS
        parts = [each for each, heard in self._elsewhere.get(match_id, {}).values() if heard > alive]
        parts.append(self._here(match_id))
        return Presence(sorted({seat for each in parts for seat in each.seats}), sum(each.spectators for each in parts))

    def point(self, match_id: str, pointing: Pointing) -> None:
        self._show(match_id, pointing)
        self._send(Pointed(match_id, pointing))

    def hear(self, worker: str, signal: Signal) -> None:
        match_id = signal.match_id
        if match_id not in self._listeners:
            return
        if isinstance(signal, Pointed):
            self._show(match_id, signal.pointing)
            return
        if isinstance(signal, Here):
            self._elsewhere.setdefault(match_id, {})[worker] = (signal.presence, time.monotonic())
            if signal.asks:
                self._send(Here(match_id, self._here(match_id)))
        self.wake(match_id)

    def call_roll(self, asks: bool = False) -> None:
        self._send(*(Here(match_id, self._here(match_id), asks) for match_id in self._listeners))

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.call_roll()

    def _here(self, match_id: str) -> Presence:
        seats = [listener.seat for listener in self._listeners.get(match_id, ())]
        return Presence(sorted(set(seats) - {SPECTATOR}), seats.count(SPECTATOR))

    def _tell_presence(self, match_id: str, asks: bool = False) -> None:
        self.wake(match_id)
        self._send(Here(match_id, self._here(match_id), asks))

    def _show(self, match_id: str, pointing: Pointing) -> None:
        for listener in self._listeners.get(match_id, ()):
            if not pointing.to_side or side_of(listener.seat) == side_of(pointing.seat):
                listener.pointings.append(pointing)
                listener.woken.set()

    def _send(self, *signals: Signal) -> None:
        if self._bus:
            self._bus.send(*signals)
