"""A run of the Balance lab. It is a folder, so that any of a server's processes can tell how it stands."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from holotable.engine.errors import HolotableError
from holotable.engine.game import Game
from holotable.engine.opening import load
from holotable.engine.processes import cores, end_after
from holotable.lab.job import Job
from holotable.lab.journal import opened
from holotable.lab.pool import play_here

POLL_SECONDS = 0.2


class NoSuchRun(HolotableError):
    pass


class RunInfo(Struct):
    id: str
    game: str
    title: str
    started: float
    done: int
    total: int
    state: Literal["playing", "stopped", "finished"]


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.report = folder / "report.html"
        self.whole_report = folder / "whole.html"
        self._stop = folder / "stop"

    def job(self) -> Job:
        return msgspec.msgpack.decode((self.folder / "job").read_bytes(), type=Job)

    def info(self) -> RunInfo:
        job, is_playing = self.job(), self._is_playing()
        with opened(self.folder / "journal.db", job) as journal:
            done = len(journal)
        first, more = job.variants[0], len(job.variants) - 1
        title = first.setup.scenario["title"] + (f" and {more} more" if more else "")
        state: Literal["playing", "stopped", "finished"] = "playing" if is_playing else "stopped"
        started = (self.folder / "job").stat().st_mtime
        return RunInfo(
            self.folder.name,
            first.setup.game,
            title,
            started,
            done,
            job.total,
            "finished" if self.report.exists() else state,
        )

    def load(self, number: int) -> Game:
        if not 0 < number <= self.job().total or not self._saved(number).exists():
            raise NoSuchRun("The report links to no such game.")
        return load(self._saved(number))

    def stop(self) -> None:
        """Returns once it has stopped."""
        self._stop.touch()
        with suppress(Timeout), self._lock().acquire(timeout=10):
            pass

    def _saved(self, number: int) -> Path:
        return self.folder / f"game-{number}.json"

    def _lock(self) -> FileLock:
        return FileLock(self.folder / "playing", thread_local=False)

    def _is_playing(self) -> bool:
        # Waits a moment, as another look at the run holds the lock too.
        with suppress(Timeout), self._lock().acquire(timeout=0.05, poll_interval=0.01):
            return False
        return True

    def launch(self, turn: FileLock) -> None:
        """In a process of its own, which ends when its input is closed: by a stop, or by the server's death."""
        playing = self._lock()
        playing.acquire()
        self._stop.unlink(missing_ok=True)
        process = subprocess.Popen([sys.executable, "-m", __name__, str(self.folder)], stdin=subprocess.PIPE)

        def watch() -> None:
            with process:
                while process.poll() is None and not self._stop.exists():
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(POLL_SECONDS)
            turn.release()
            playing.release()

        threading.Thread(target=watch, daemon=True).start()

    def carry_out(self) -> None:
        from holotable.lab.report.page import Report

        job = self.job()
        with opened(self.folder / "journal.db", job) as journal:
            for outcome in play_here(job, journal.missing(), min(cores(), job.total)):
                journal.add(outcome)
            report = Report(job, journal)
        for number, record in report.games.items():
            self._saved(number).write_bytes(record)
        self.whole_report.write_text(report.page(), encoding="utf-8")
        draft = self.folder / "draft"
        draft.write_text(report.page(lambda number: f"/#/lab/run/{self.folder.name}/{number}"), encoding="utf-8")
        draft.replace(self.report)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        # Games between people come first.
        os.nice(10)
    end_after(lambda: os.read(0, 1))
    Run(Path(sys.argv[1])).carry_out()
