"""The runs of one server. Another server of the same user has a shelf of its own."""

import os
import secrets
import shutil
from hashlib import sha256

import msgspec
from filelock import FileLock, Timeout

from holotable.engine.errors import HolotableError
from holotable.lab.job import Job
from holotable.lab.journal import lab_folder
from holotable.lab.runs import NoSuchRun, Run

MOST_KEPT = 20


class Busy(HolotableError):
    pass


class Shelf:
    def __init__(self, owner: str) -> None:
        """`owner` is any text by which a server's processes know each other, also after a restart."""
        self._folder = lab_folder() / "runs" / sha256(owner.encode(errors="replace")).hexdigest()[:16]

    def start(self, job: Job) -> Run:
        job.check()
        run, turn = Run(self._folder / secrets.token_hex(12)), self._take_turn()
        run.folder.mkdir()
        (run.folder / "job").write_bytes(msgspec.msgpack.encode(job))
        for old in self.runs()[MOST_KEPT:]:
            shutil.rmtree(old.folder, ignore_errors=True)
        run.launch(turn)
        return run

    def resume(self, run: Run) -> None:
        if run.info().state == "stopped":
            run.launch(self._take_turn())

    def runs(self) -> list[Run]:
        """Newest first."""
        return [Run(job.parent) for job in sorted(self._folder.glob("*/job"), key=os.path.getmtime, reverse=True)]

    def find(self, name: str) -> Run:
        for run in self.runs():
            if run.folder.name == name:
                return run
        raise NoSuchRun(f"There is no such run. The lab keeps the last {MOST_KEPT}.")

    def _take_turn(self) -> FileLock:
        self._folder.mkdir(parents=True, exist_ok=True)
        turn = FileLock(self._folder / "turn", thread_local=False)
        try:
            turn.acquire(timeout=2)
        except Timeout:
            raise Busy("The lab is playing another run. Wait for it, or stop it.") from None
        return turn
