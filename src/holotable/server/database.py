"""Opening the database, and bringing its tables up to date after a backup."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path

from holotable.engine.errors import HolotableError
from holotable.server.errors import log

ADVICE = "Give a URL such as sqlite:///games.db or postgresql://user@host/holotable."
# Without these a connection that is lost silently would hold its match for many minutes.
POSTGRES_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 20, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
MIGRATION_LOCK = 0x686F6C6F


def open_database(url: str | None) -> sa.Engine:
    try:
        engine = _engine(sa.make_url(url) if url is not None else _default_url())
    except (sa.exc.ArgumentError, ImportError, OSError, ValueError) as error:
        raise HolotableError(f"The database cannot be used: {error}. {ADVICE}") from None
    try:
        _migrate(engine)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise HolotableError(f"{engine.url} cannot be opened: {error.orig}.") from None
    return engine


def is_shared(engine: sa.Engine) -> bool:
    """Whether other worker processes may be serving the same matches."""
    return engine.dialect.name == "postgresql"


def identity(engine: sa.Engine) -> str:
    """The same for every server on this database, from whatever folder it was started. It holds no password."""
    return str(engine.url if is_shared(engine) else Path(engine.url.database or "").resolve())


def back_up(engine: sa.Engine, target: Path) -> None:
    """Copy an SQLite database, also while it is in use. The target appears only when it is whole."""
    draft = target.with_name(f".{target.name}.part")
    try:
        with closing(sqlite3.connect(engine.url.database or "")) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.chmod(0o600)
        draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        draft.unlink(missing_ok=True)
        raise HolotableError(f"The backup {target} cannot be written: {error}.") from None


def _default_url() -> sa.URL:
    folder = user_data_path("holotable", appauthor=False, ensure_exists=True)
    return sa.URL.create("sqlite", database=str(folder / "holotable.db"))


def _engine(url: sa.URL) -> sa.Engine:
    # Parameters hold chance keys and hands, and would otherwise be quoted in the log.
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        url = url.set(drivername="postgresql+psycopg")
        patience = {name: value for name, value in POSTGRES_PATIENCE.items() if name not in url.query}
        return sa.create_engine(url, hide_parameters=True, pool_size=10, pool_pre_ping=True, connect_args=patience)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError("it is neither an SQLite file nor PostgreSQL")
    engine = sa.create_engine(url, hide_parameters=True, pool_size=10)
    sa.event.listen(engine, "connect", _make_durable)
    sa.event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: sa.Connection) -> None:
    """Python's driver would begin none for a migration. A writer locks at once, or it could not wait its turn."""
    connection.exec_driver_sql("BEGIN" if connection.get_execution_options().get("only_reads") else "BEGIN IMMEDIATE")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.begin() as connection:
        if is_shared(engine):
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        current = MigrationContext.configure(connection).get_current_revision()
        if current == known[0]:
            return
        if current is not None and current not in known:
            raise HolotableError(f"{engine.url} is from a newer version of Holotable. Upgrade to open it.")
        if current is not None and not is_shared(engine):
            backup = Path(f"{engine.url.database}.{time.strftime('%Y%m%d-%H%M%S')}.backup")
            back_up(engine, backup)
            log.warning("The database is being brought up to date. It is kept as it was in %s.", backup)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
