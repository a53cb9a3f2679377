"""Backups: every table copied from one database to another, of either kind."""

from pathlib import Path

import sqlalchemy as sa

from holotable.engine.errors import BadFile, HolotableError
from holotable.server.database import open_database

BATCH = 500


def back_up(source: sa.Engine, path: Path) -> int:
    """Writes an SQLite file that appears only once it is whole. Returns the number of matches."""
    if path.exists():
        raise BadFile(str(path), "", "It exists already. Choose another name.")
    draft = path.with_name(f".{path.name}.part")
    draft.unlink(missing_ok=True)
    target = open_database(file_url(draft))
    try:
        matches = copy(source, target)
        target.dispose()
        draft.chmod(0o600)
        draft.replace(path)
    finally:
        target.dispose()
        draft.unlink(missing_ok=True)
    return matches


def file_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def copy(source: sa.Engine, target: sa.Engine) -> int:
    """From one snapshot, so that a server may be running. The target is empty, and takes all or nothing."""
    if source.dialect.name == "postgresql":
        source = source.execution_options(isolation_level="REPEATABLE READ")
    layout = sa.MetaData()
    try:
        layout.reflect(target, only=lambda name, _: name != "alembic_version")
        with source.begin() as reading, target.begin() as writing:
            for table in layout.sorted_tables:
                if writing.execute(table.select().limit(1)).first():
                    raise HolotableError(f"{target.url} is in use already. Restore into an empty database.")
                for rows in reading.execute(table.select().execution_options(yield_per=BATCH)).mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in rows])
                if target.dialect.name == "postgresql" and (counter := table.autoincrement_column) is not None:
                    sequence = sa.func.pg_get_serial_sequence(table.name, counter.name)
                    writing.execute(sa.select(sa.func.setval(sequence, sa.func.max(counter))))
            return writing.execute(sa.select(sa.func.count()).select_from(layout.tables["matches"])).scalar_one()
    except sa.exc.DBAPIError as error:
        raise HolotableError(f"Nothing was copied: {error.orig}.") from None
