"""The matches in memory. Each has a lock, held from the start of a change until it is stored or forgotten."""

import asyncio
import re
from collections.abc import Callable
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from holotable.server.database import is_shared
from holotable.server.errors import NoSuchMatch, RulesFailed, running_rules
from holotable.server.match import Match
from holotable.server.room import timing
from holotable.server.seats import HUMAN
from holotable.server.store.matches import Overtaken, Store
from holotable.server.store.scribe import Scribe

T = TypeVar("T")
MATCHES_IN_MEMORY = 300
# Of stored states. A long game of the largest kind has about 14 MB.
BYTES_IN_MEMORY = 400_000_000
MOST_TRIES = 5
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Watcher(Protocol):
    def loaded(self, match: Match) -> None: ...

    def changed(self, match: Match, has_moved: bool) -> None:
        """`has_moved` if there is another decision, or what a bot was thinking about is out of date."""


class Hall:
    watcher: Watcher

    def __init__(self, store: Store, notice_after: float | None) -> None:
        self.store = store
        self.notice_after = notice_after
        self._is_shared = is_shared(store.engine)
        self._matches: dict[str, Match] = {}
        self._weights: dict[str, int] = {}
        self._weight = 0
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._behind: set[str] = set()
        self._scribe = Scribe(store)

    async def get(self, match_id: str, as_signalled: bool = False) -> Match:
        """The match as it is stored. Read it before the next `await`, and never change it.

        With `as_signalled` the database is not asked whether another worker has changed it, unless one said so.
        """
        async with self._lock(match_id):
            return await self._current(match_id, as_signalled)

    async def change(self, match_id: str, act: Callable[[Match], T]) -> T:
        """Store what `act` does before anybody is shown it. If either fails, it never happened.

        `act` is run again, on the match as it then is, if another worker has stored a change meanwhile.
        """
        async with self._lock(match_id):
            for _ in range(MOST_TRIES):
                try:
                    return await self._apply(await self._current(match_id), act)
                except Overtaken:
                    continue
            raise Overtaken

    async def admit(self, match: Match) -> None:
        """Store a new match. Raises Overtaken if its id is taken."""
        async with self._lock(match.id):
            with running_rules(match.id):
                match.run_orders()
            await self._save(match)
            self._keep(match)
            self.watcher.changed(match, has_moved=True)

    def fall_behind(self, match_id: str) -> None:
        self._behind.add(match_id)

    def close(self) -> None:
        self._scribe.close()

    def _lock(self, match_id: str) -> asyncio.Lock:
        return self._locks.setdefault(match_id, asyncio.Lock())

    async def _current(self, match_id: str, as_signalled: bool = False) -> Match:
        known = match = self._matches.get(match_id)
        if known is None or match_id in self._behind or (self._is_shared and not as_signalled):
            self._behind.discard(match_id)
            try:
                match = await asyncio.to_thread(self._read, match_id, known)
            except BaseException:
                self._forget(match_id)
                raise
        if match is None:
            raise NoSuchMatch("There is no such match.")
        self._keep(match)
        if known is None:
            self.watcher.loaded(match)
        return match

    def _read(self, match_id: str, known: Match | None) -> Match | None:
        if not _ID.fullmatch(match_id):
            return None
        with running_rules(match_id):
            try:
                return self.store.catch_up(known) if known else self.store.load(match_id)
            except Overtaken:
                # Another worker was bringing the record up to date at the same moment.
                return self.store.load(match_id)

    def _keep(self, match: Match) -> None:
        """As the latest used. Those used longest ago make room."""
        steps = match.game.record.steps
        self._forget(match.id)
        self._matches[match.id], self._weights[match.id] = match, len(steps) * len(steps[-1].state)
        self._weight += self._weights[match.id]
        while len(self._matches) > MATCHES_IN_MEMORY or self._weight > BYTES_IN_MEMORY:
            self._forget(next(iter(self._matches)))

    def _forget(self, match_id: str) -> None:
        self._matches.pop(match_id, None)
        self._weight -= self._weights.pop(match_id, 0)

    async def _apply(self, match: Match, act: Callable[[Match], T]) -> T:
        before, turn = match.fingerprint(), _turn(match)
        try:
            with running_rules(match.id):
                result = act(match)
            if match.fingerprint() == before:
                return result
            await self._save(match)
        except BaseException as error:
            if isinstance(error, RulesFailed) or match.fingerprint() != before:
                self._forget(match.id)
            raise
        self.watcher.changed(match, has_moved=_turn(match) != turn)
        return result

    async def _save(self, match: Match) -> None:
        with running_rules(match.id):
            # A decision that cannot be shown is not a good one.
            if match.waiting_for in match.people:
                _ = match.question
            match.due = timing.next_due(match, self.notice_after)
            await self._scribe.save(match)


def _turn(match: Match) -> object:
    bots = {name: seat.version for name, seat in match.seats.items() if seat.player != HUMAN}
    return match.place, bots
