"""Acts for bots and clocks. The worker whose change brings play to a bot plays it; other work is claimed when due."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from holotable.bots.hints import Hint, hint
from holotable.engine.errors import HolotableError, IllegalChoice
from holotable.engine.tutorial import scripted_reply
from holotable.server.database import is_shared
from holotable.server.duties import mind
from holotable.server.duties.thinking import Thinkers
from holotable.server.errors import RulesFailed, Stale, StoreFailed, TooMany, log, running_rules
from holotable.server.hall import Hall
from holotable.server.hosting import Hosting
from holotable.server.match import Match
from holotable.server.room import timing
from holotable.server.store import schedule

POLL_SECONDS = 0.5
RETRY_SECONDS = 2
# Before a match that does not load is tried again.
SHELVED_SECONDS = 3600
# A bot that answers at once would take as much of the server as many people. It leaves this gap while others play.
COURTESY_SECONDS = 0.05


class Steward:
    def __init__(self, hall: Hall, hosting: Hosting) -> None:
        self._hall, self._engine = hall, hall.store.engine
        self._thinkers = Thinkers(hosting.bot_processes, hosting.bot_deadline_seconds)
        self._most_busy = hosting.limits.busy_bots
        self._since = time.time()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        # Matches to look at once more, and those whose fault this process has seen for itself.
        self._wanted: set[str] = set()
        self._faulty: set[str] = set()
        # Whose request set each match's bots going.
        self._clients: dict[str, str] = {}
        # Where and when a person last acted.
        self._latest = ("", 0.0)

    async def run(self) -> None:
        if not is_shared(self._engine):
            with suppress(StoreFailed):
                await asyncio.to_thread(schedule.release_all, self._engine)
        while True:
            with suppress(StoreFailed):
                for match_id in await asyncio.to_thread(schedule.due_matches, self._engine):
                    self._begin(match_id, self._claim(match_id))
            await asyncio.sleep(POLL_SECONDS)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._thinkers.close()

    def loaded(self, match: Match) -> None:
        """A bot that a fault had stopped tries again after a restart, which may have brought the cure."""
        if _bot_is_ready(match) and match.due is None and match.id not in self._faulty:
            self._begin(match.id, self._claim(match.id))

    def moved(self, match: Match) -> None:
        if _bot_is_ready(match):
            self._wanted.add(match.id)
            self._begin(match.id, self._attend(match.id))

    def require_spare_bot(self, client: str, match_id: str | None = None) -> None:
        busy = [each for each, who in self._clients.items() if who == client and each != match_id]
        if len(busy) >= self._most_busy:
            raise TooMany(f"The computer is thinking in {len(busy)} of your games already. Wait for it a moment.")

    def charge(self, client: str, match_id: str) -> None:
        self._latest = (match_id, time.monotonic())
        if match_id in self._tasks:
            self._clients.setdefault(match_id, client)

    def advance(self, match_id: str) -> asyncio.Task[None]:
        """Let the bots of a paced match play one step."""
        self._begin(match_id, self._play_step(match_id))
        return self._tasks[match_id]

    async def advise(self, client: str, match: Match) -> Hint:
        """The veteran's plan for whoever is to decide. It counts among the client's busy bots."""
        errand = f"hint {match.id}"
        if errand in self._clients:
            raise TooMany("The computer is already thinking about a hint in this game.")
        self.require_spare_bot(client)
        self._clients[errand] = client
        try:
            found = await self._thinkers.think(hint, "veteran", mind.open_step(match.game))
        finally:
            del self._clients[errand]
        if found is None:
            raise TooMany("The computer found no plan in time. Ask again in a moment.")
        return found

    def _begin(self, match_id: str, work: Coroutine[Any, Any, None]) -> None:
        if match_id in self._tasks:
            work.close()
        else:
            self._tasks[match_id] = asyncio.create_task(self._finish(match_id, work))

    async def _finish(self, match_id: str, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except (StoreFailed, Stale) as error:
            log.error("Match %s: %s", match_id, error)
        except HolotableError as error:
            log.error("Match %s stays at its last stored decision: %s", match_id, error)
            with suppress(StoreFailed):
                await asyncio.to_thread(schedule.shelve, self._engine, match_id, time.time() + SHELVED_SECONDS)
        finally:
            del self._tasks[match_id]
            self._clients.pop(match_id, None)
            self._wanted.discard(match_id)

    async def _claim(self, match_id: str) -> None:
        if await asyncio.to_thread(schedule.claim_match, self._engine, match_id):
            await self._hall.change(match_id, self._reschedule)
            try:
                await self._hall.change(match_id, self._keep_time)
            except RulesFailed as error:
                await self._halt(match_id, error)
            if _bot_is_ready(match := await self._hall.get(match_id)):
                self._wanted.add(match_id)
            else:
                await asyncio.to_thread(schedule.release, self._engine, match_id, match.revision)
        await self._attend(match_id)

    def _reschedule(self, match: Match) -> None:
        """The host's settings may have changed since the time was worked out."""
        match.due = timing.next_due(match, self._hall.notice_after)

    def _keep_time(self, match: Match) -> None:
        timing.run_clock(match, self._since)
        timing.ring_alarms(match, self._hall.notice_after)

    async def _attend(self, match_id: str) -> None:
        """Each choice that leaves a bot to move asks for one more round."""
        while match_id in self._wanted:
            where, when = self._latest
            if where != match_id and time.monotonic() - when < COURTESY_SECONDS:
                await asyncio.sleep(COURTESY_SECONDS)
            self._wanted.discard(match_id)
            try:
                await self._play_bot(match_id)
            except StoreFailed as error:
                log.error("Match %s: %s", match_id, error)
                await asyncio.sleep(RETRY_SECONDS)
                self._wanted.add(match_id)

    async def _play_step(self, match_id: str) -> None:
        steps = (await self._hall.get(match_id)).place[0]
        while await self._play_bot(match_id) and (await self._hall.get(match_id)).place[0] == steps:
            pass

    async def _play_bot(self, match_id: str) -> bool:
        """One choice. The last listed one stands in for a bot that is late or wrong."""
        match = await self._hall.get(match_id)
        name, decision = match.bot_to_move, match.game.decision
        if name is None or decision is None:
            return False
        seat, version = decision.seat, match.seats[decision.seat].version
        fallback = str(decision.choices[-1])
        with running_rules(match_id):
            choice = scripted_reply(match.game) or (fallback if decision.is_forced else None)
            keys = [*match.seats[seat].plan]
            if not (keys and match.game.is_legal(keys[0])):
                keys = [choice] if choice else []
        keys = keys or await self._thinkers.think(mind.plan, name, mind.open_step(match.game)) or [fallback]
        for plan in dict.fromkeys((tuple(keys), (fallback,))):
            try:
                return await self._hall.change(match_id, partial(_answer, seat, version, plan))
            except (RulesFailed, IllegalChoice) as error:
                failure: HolotableError = error
        await self._halt(match_id, failure)
        return False

    async def _halt(self, match_id: str, error: HolotableError) -> None:
        self._faulty.add(match_id)
        await self._hall.change(match_id, lambda match: setattr(match.affairs, "fault", str(error)))


def _bot_is_ready(match: Match) -> bool:
    return match.bot_to_move is not None and not match.settings.paced


def _answer(seat: str, version: int, plan: tuple[str, ...], match: Match) -> bool:
    """Unless the game has moved on while the bot thought."""
    if match.seats[seat].version != version or match.waiting_for != seat:
        return False
    match.seats[seat].plan = [*plan[1:]]
    match.play(plan[0])
    match.run_orders()
    return True
