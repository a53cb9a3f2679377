"""Transactions that fail with a message fit to show, and the form in which secrets are kept."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

import msgspec
import sqlalchemy as sa

from holotable.server.database import is_shared
from holotable.server.errors import StoreFailed

UNREADABLE = "The database cannot be read"


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def transaction(engine: sa.Engine, failure: str = UNREADABLE) -> Iterator[sa.Connection]:
    with _explaining(failure), engine.begin() as connection:
        yield connection


@contextmanager
def reading(engine: sa.Engine, at_one_moment: bool = False) -> Iterator[sa.Connection]:
    """Waits for no writer. Several statements that must agree with each other need `at_one_moment`."""
    with _explaining(UNREADABLE), engine.connect() as connection:
        if is_shared(engine):
            yield connection.execution_options(isolation_level="REPEATABLE READ" if at_one_moment else "AUTOCOMMIT")
        else:
            yield connection.execution_options(only_reads=True)


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except sa.exc.TimeoutError as error:
        raise StoreFailed(f"{failure}: it is too busy.") from error
    except sa.exc.DBAPIError as error:
        # The driver's words for a lost connection name the database's address and user.
        is_lost = error.connection_invalidated or str(error.orig).startswith("connection")
        cause = "the connection to the database is lost" if is_lost else str(error.orig).partition("\n")[0]
        raise StoreFailed(f"{failure}: {cause}.") from error
