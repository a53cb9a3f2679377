"""A job's finished games, on disk, so that an interrupted run goes on and a long one needs no memory."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from holotable.engine.errors import BadFile
from holotable.lab.job import Job
from holotable.lab.playing import Outcome

_decode = msgspec.msgpack.Decoder(Outcome).decode


def lab_folder() -> Path:
    return Path(os.environ.get("HOLOTABLE_LAB") or user_cache_path("holotable", appauthor=False) / "lab")


class Journal:
    def __init__(self, connection: sqlite3.Connection, job: Job) -> None:
        self._connection = connection
        self.job = job

    def add(self, outcome: Outcome) -> None:
        row = outcome.trial.number, msgspec.msgpack.encode(outcome)
        self._connection.execute("INSERT OR IGNORE INTO outcomes VALUES (?, ?)", row)

    def clear(self) -> None:
        self._connection.execute("DELETE FROM outcomes")

    def missing(self) -> Iterator[int]:
        for number in range(1, self.job.total + 1):
            if not self._connection.execute("SELECT 1 FROM outcomes WHERE number = ?", [number]).fetchone():
                yield number

    def __len__(self) -> int:
        count = self._connection.execute("SELECT count(*) FROM outcomes WHERE number <= ?", [self.job.total])
        return int(count.fetchone()[0])

    def __iter__(self) -> Iterator[Outcome]:
        query = "SELECT outcome FROM outcomes WHERE number <= ? ORDER BY number"
        return (_decode(outcome) for (outcome,) in self._connection.execute(query, [self.job.total]))


@contextmanager
def opened(path: Path, job: Job) -> Iterator[Journal]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("CREATE TABLE IF NOT EXISTS outcomes (number INTEGER PRIMARY KEY, outcome BLOB)")
            yield Journal(connection, job)
    except (sqlite3.Error, OSError) as error:
        raise BadFile(str(path), "", f"The finished games cannot be kept here: {error}.") from None
