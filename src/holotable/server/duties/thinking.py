"""Bots think in processes of their own, so that they neither slow the server nor outstay their deadline."""

import asyncio
import multiprocessing
import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from holotable.server.duties import mind
from holotable.server.errors import log

# For a process to start and build the scenario's tables. The deadline runs from then.
STARTING_SECONDS = 60


class NoAnswer(Exception):
    pass


class Thinker:
    """One process, started when it is first needed and again after it was ended."""

    def __init__(self) -> None:
        self._process: Any = None

    def ask(self, name: str, step: bytes, deadline: float) -> str:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((name, secrets.randbits(64), step))
            self._receive(STARTING_SECONDS)
            choice, cause = self._receive(deadline)
        except (EOFError, OSError) as error:
            self.stop()
            self._process = None
            raise NoAnswer(str(error) or "Its process ended.") from None
        if choice is None:
            raise NoAnswer(cause)
        return str(choice)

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

    async def think(self, name: str, step: bytes) -> str | None:
        """A legal choice, or None if the bot is late or wrong."""
        async with self._turns:
            thinker, loop = self._idle.pop(), asyncio.get_running_loop()
            try:
                return await loop.run_in_executor(self._threads, thinker.ask, name, step, self._deadline)
            except NoAnswer as error:
                log.error("The %s bot gave no legal answer in time. %s", name, error)
                return None
            finally:
                self._idle.append(thinker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for thinker in self._all:
            thinker.stop()
