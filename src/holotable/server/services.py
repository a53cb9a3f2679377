"""The parts of one worker process, joined up, started and stopped."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import sqlalchemy as sa

from holotable.bots.catalog import BOTS
from holotable.server.database import is_shared
from holotable.server.duties.notices import Postman
from holotable.server.duties.steward import Steward
from holotable.server.hall import Hall
from holotable.server.hosting import Hosting
from holotable.server.limits import Quota
from holotable.server.live.audience import Audience
from holotable.server.live.bus import Bus, Changed, Signal
from holotable.server.match import Match
from holotable.server.seats import Grant
from holotable.server.store import Store, hashed
from holotable.server.store.people import find_grant

GRANTS_IN_MEMORY = 5000
TICKETS_AN_HOUR = 1200


class Services:
    def __init__(self, engine: sa.Engine, hosting: Hosting) -> None:
        self.engine, self.hosting = engine, hosting
        self._bus = Bus(engine) if is_shared(engine) else None
        self.audience = Audience(self._bus)
        self.hall = Hall(Store(engine, self._bus), hosting.notice_after_seconds if hosting.notify else None)
        self.hall.watcher = self
        self.steward = Steward(self.hall, hosting)
        self._postman = Postman(engine, hosting)
        self.new_matches = Quota(hosting.limits.matches_an_hour, "new matches")
        self.new_players = Quota(hosting.limits.players_an_hour, "new players")
        self.new_tickets = Quota(TICKETS_AN_HOUR, "seats to be taken up again")
        self._grants: OrderedDict[str, Grant] = OrderedDict()

    @property
    def bots(self) -> list[str]:
        return [*BOTS, *self.hosting.bots]

    async def grant(self, token: str) -> Grant | None:
        """What a token opens never changes, so it is remembered. Whether its tenure lasts is the match's to say."""
        key = hashed(token)
        grant = self._grants.get(key) or await asyncio.to_thread(find_grant, self.engine, key)
        if grant:
            self._grants[key] = grant
            if len(self._grants) > GRANTS_IN_MEMORY:
                self._grants.popitem(last=False)
        return grant

    def loaded(self, match: Match) -> None:
        self.steward.loaded(match)

    def changed(self, match: Match, has_moved: bool) -> None:
        self.audience.wake(match.id)
        if has_moved:
            self.steward.moved(match)

    @asynccontextmanager
    async def running(self, _: object) -> AsyncIterator[None]:
        chores = [self.steward.run()]
        if self.hosting.notify:
            chores.append(self._postman.run())
        if self._bus:
            self._bus.listen(self._hear, self._catch_up)
            chores.append(self.audience.beat())
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.steward.close()
            self.hall.close()
            if self._bus:
                self._bus.close()
            self.engine.dispose()

    def _hear(self, worker: str, signal: Signal) -> None:
        if isinstance(signal, Changed) and signal.match_id in self.audience:
            self.hall.fall_behind(signal.match_id)
        self.audience.hear(worker, signal)

    def _catch_up(self) -> None:
        for match_id in self.audience.matches:
            self._hear("", Changed(match_id))
        self.audience.call_roll(asks=True)
