"""Transactions that fail with a message fit to show, and the form in which secrets are kept."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

import sqlalchemy as sa

from holotable.engine.errors import HolotableError


class StoreFailed(HolotableError):
    """Nothing was stored, so the match stays at its last stored decision."""


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


@contextmanager
def transaction(engine: sa.Engine, failure: str = "The database cannot be read") -> Iterator[sa.Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except sa.exc.DBAPIError as error:
        raise StoreFailed(f"{failure}: {error.orig}.") from error
