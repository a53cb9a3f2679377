"""The host's commands: `backup`, `restore`, `results` and `host-key`."""

import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from holotable.cli.writing import writing
from holotable.engine.errors import BadFile, HolotableError
from holotable.server import copying
from holotable.server.database import open_database
from holotable.server.results import write_results
from holotable.server.store.host_key import make_host_key


def back_up(database: str | None, path: Path) -> None:
    with _existing(database) as engine:
        print(f"{path} holds the library and {copying.back_up(engine, path)} matches.")


def restore(path: Path, database: str | None) -> None:
    with TemporaryDirectory() as folder:
        # A copy, as opening an older backup migrates it.
        try:
            if not path.stat().st_size:
                raise BadFile(str(path), "", "It is empty.")
            backup = shutil.copyfile(path, Path(folder, path.name))
        except OSError as error:
            raise BadFile(str(path), "", f"It cannot be read: {error.strerror}.") from None
        with _opened(copying.file_url(backup)) as source, _opened(database) as target:
            print(f"{target.url} now holds the library and {copying.copy(source, target)} matches.")


def results(database: str | None, path: Path) -> None:
    with _existing(database) as engine, writing(path) as file:
        print(f"{path} lists {write_results(engine, file)} finished matches.")


def new_host_key(database: str | None) -> None:
    with _existing(database) as engine:
        key = make_host_key(engine, replace=True)
    print(f"The old key has stopped working. Add this to the server's address and open it:\n  #/host/{key}")


@contextmanager
def _opened(database: str | None) -> Iterator[sa.Engine]:
    engine = open_database(database)
    try:
        yield engine
    finally:
        engine.dispose()


def _existing(database: str | None) -> AbstractContextManager[sa.Engine]:
    """A mistyped file name would otherwise be made, and be found empty."""
    if database and database.startswith("sqlite:///") and not Path(database.removeprefix("sqlite:///")).is_file():
        raise HolotableError(f"There is no database at {database}.")
    return _opened(database)
