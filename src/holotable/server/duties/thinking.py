"""Bots think in processes of their own, so that they neither slow the server nor outstay their deadline."""

import asyncio
import multiprocessing
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from holotable.engine.game import Game
from holotable.server.duties import mind
from holotable.server.errors import log

# For a process to start and build the scenario's tables. The deadline runs from then.
STARTING_SECONDS = 60

T = TypeVar("T")


class NoAnswer(Exception):
    pass


class Thinker:
    """One process, started when it is first needed and again after it was ended."""

    def __init__(self) -> None:
        self._process: Any = None

    def ask(self, task: Callable[[Game, Any], T], name: str, step: bytes, deadline: float) -> T:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((task, name, secrets.randbits(64), step))
            self._receive(STARTING_SECONDS)
            reply: tuple[T | None, str] = self._receive(deadline)
        except (EOFError, OSError) as error:
            self.stop()
            self._process = None
            raise NoAnswer(str(error) or "Its process ended.") from None
        if reply[0] is None:
            raise NoAnswer(reply[1])
        return reply[0]

    def stop(self) -> None:
        if process := self._process:
            process.kill()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=mind.serve, args=(theirs,), name="bot", daemon=True)
        with theirs:
            process.start()
        self._process = process

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"It took more than {seconds:g} seconds.")
        return self._pipe.recv()


class Thinkers:
    def __init__(self, count: int, deadline: float) -> None:
        self._deadline = deadline
        self._all = [Thinker() for _ in range(count)]
        self._idle = [*self._all]
        # Matches take turns, in the order in which they came.
        self._turns = asyncio.Semaphore(count)
        self._threads = ThreadPoolExecutor(count, "bot")

    async def think(self, task: Callable[[Game, Any], T], name: str, step: bytes) -> T | None:
        """What the task makes of a sample and the bot, or None if the bot is late or wrong."""
        async with self._turns:
            thinker, loop = self._idle.pop(), asyncio.get_running_loop()
            try:
                return await loop.run_in_executor(self._threads, thinker.ask, task, name, step, self._deadline)
            except NoAnswer as error:
                log.error("The %s bot gave no legal answer in time. %s", name, error)
                return None
            finally:
                self._idle.append(thinker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for thinker in self._all:
            thinker.stop()
