"""Writes off the event loop. Changes that arrive during one commit share the next, and so one wait for the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from holotable.server.errors import StoreFailed
from holotable.server.match import Match
from holotable.server.store.matches import Store


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: SimpleQueue[Match] = SimpleQueue()
        # For each match that has been written but whose turn in the thread has yet to come.
        self._outcomes: dict[Match, Exception | None] = {}

    async def save(self, match: Match) -> None:
        """Returns once the change is on disk, or raises what `Store.save` does."""
        self._waiting.put(match)
        await asyncio.get_running_loop().run_in_executor(self._thread, self._see_to, match)

    def close(self) -> None:
        self._thread.shutdown()

    def _see_to(self, match: Match) -> None:
        if match not in self._outcomes:
            self._write([self._waiting.get() for _ in range(self._waiting.qsize())])
        if error := self._outcomes.pop(match):
            raise error

    def _write(self, matches: list[Match]) -> None:
        outcome = None
        try:
            self._store.save(*matches)
        except Exception as error:
            outcome = error
        # One match's trouble must not be the others'. A failed database is not tried again, as it may have committed.
        if outcome and len(matches) > 1 and not isinstance(outcome, StoreFailed):
            for match in matches:
                self._write([match])
        else:
            self._outcomes |= dict.fromkeys(matches, outcome)
