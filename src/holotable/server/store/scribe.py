"""Writes off the event loop. Changes that arrive during one commit share the next, and so one wait for the disk."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from holotable.server.errors import StoreFailed
from holotable.server.match import Match
from holotable.server.store.matches import Store

Change = tuple[Match, Future[None]]


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: SimpleQueue[Change] = SimpleQueue()

    async def save(self, match: Match) -> None:
        """Returns once the change is on disk, or raises what `Store.save` does."""
        written = Future[None]()
        self._waiting.put((match, written))
        self._thread.submit(self._write_waiting)
        await asyncio.wrap_future(written)

    def close(self) -> None:
        self._thread.shutdown()

    def _write_waiting(self) -> None:
        waiting = [self._waiting.get() for _ in range(self._waiting.qsize())]
        # A change that was given up has lost its match's lock, and must not overtake a later one.
        if wanted := [(match, written) for match, written in waiting if written.set_running_or_notify_cancel()]:
            self._write(wanted)

    def _write(self, changes: list[Change]) -> None:
        try:
            self._store.save(*(match for match, _ in changes))
        except Exception as error:
            for match, written in changes:
                # One match's trouble must not be the others'. A failed database may have committed: no second try.
                if len(changes) == 1 or isinstance(error, StoreFailed):
                    written.set_exception(error)
                else:
                    self._write([(match, written)])
        else:
            for _, written in changes:
                written.set_result(None)
