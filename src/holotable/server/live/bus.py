"""Signals between worker processes, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

import msgspec
import psycopg
import sqlalchemy as sa
from msgspec import Struct

from holotable.server.errors import log
from holotable.server.room.messages import Pointing, Presence

CHANNEL = "holotable"
RETRY_SECONDS = 1
# How long the listening thread waits before it looks whether to stop.
PATIENCE_SECONDS = 0.2
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload", type_=sa.Text)))


class Changed(Struct, tag=True):
    match_id: str


class Here(Struct, tag=True):
    """Who listens at the sending worker. One that `asks` is new to the match, and wants the same from the others."""

    match_id: str
    presence: Presence
    asks: bool = False


class Pointed(Struct, tag=True):
    match_id: str
    pointing: Pointing


Signal = Changed | Here | Pointed
_decode = msgspec.json.Decoder(tuple[str, Signal]).decode


class Bus:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._worker = secrets.token_hex(8)
        self._sender = ThreadPoolExecutor(1, "signals")
        self._stopped = threading.Event()

    def send_on_commit(self, connection: sa.Connection, signal: Signal) -> None:
        connection.execute(_NOTIFY, {"payload": msgspec.json.encode((self._worker, signal)).decode()})

    def send(self, *signals: Signal) -> None:
        """In the background, and in order. Presence and pointing are not worth an error."""
        if signals and not self._stopped.is_set():
            self._sender.submit(self._send, signals)

    def listen(self, hear: Callable[[str, Signal], None], on_connect: Callable[[], None]) -> None:
        """Call back on the running loop. Signals are lost while the connection is, hence `on_connect`."""
        call = asyncio.get_running_loop().call_soon_threadsafe
        self._listener = threading.Thread(
            target=self._listen, args=(lambda *signal: call(hear, *signal), lambda: call(on_connect)), daemon=True
        )
        self._listener.start()

    def close(self) -> None:
        self._stopped.set()
        self._sender.shutdown()
        self._listener.join()

    def _send(self, signals: tuple[Signal, ...]) -> None:
        with suppress(sa.exc.SQLAlchemyError), self._engine.begin() as connection:
            for signal in signals:
                self.send_on_commit(connection, signal)

    def _listen(self, hear: Callable[..., object], on_connect: Callable[[], object]) -> None:
        is_lost = False
        while not self._stopped.is_set():
            try:
                with closing(self._connect()) as connection:
                    is_lost = False
                    on_connect()
                    while not self._stopped.is_set():
                        self._relay(connection, hear)
            except (psycopg.Error, sa.exc.SQLAlchemyError) as error:
                if not is_lost:
                    log.error("The other workers cannot be heard: %s", error)
                is_lost = True
                self._stopped.wait(RETRY_SECONDS)

    def _connect(self) -> psycopg.Connection[Any]:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}")
        return connection  # type: ignore[no-any-return]

    def _relay(self, connection: psycopg.Connection[Any], hear: Callable[..., object]) -> None:
        for notification in connection.notifies(timeout=PATIENCE_SECONDS):
            # A worker of another version may send what this one does not know.
            with suppress(msgspec.DecodeError):
                worker, signal = _decode(notification.payload)
                if worker != self._worker:
                    hear(worker, signal)
