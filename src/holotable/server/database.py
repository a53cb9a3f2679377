"""Opening the database and bringing its tables up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from holotable.engine.errors import HolotableError


def open_database(url: str | None) -> sa.Engine:
    try:
        if url is None:
            path = user_data_path("holotable", appauthor=False, ensure_exists=True) / "holotable.db"
            engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)))
        else:
            engine = sa.create_engine(url)
    except (sa.exc.ArgumentError, ImportError, OSError, ValueError) as error:
        raise HolotableError(f"The database cannot be used: {error}. Give a URL such as sqlite:///games.db.") from None
    if engine.dialect.name == "sqlite":
        sa.event.listen(engine, "connect", _make_durable)
        # Python's driver would begin no transaction for a migration's statements.
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise HolotableError(f"{engine.url} is from a newer version of Holotable. Upgrade to open it.") from None
    except sa.exc.DBAPIError as error:
        raise HolotableError(f"{engine.url} cannot be opened: {error.orig}.") from None
    return engine


def _make_durable(connection: Any, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
