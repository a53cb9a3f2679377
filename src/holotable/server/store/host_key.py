"""The key that makes its holders the host of a shared server. Only its hash is kept."""

import sqlalchemy as sa

from holotable.server.store.access import hashed, new_secret, reading, transaction
from holotable.server.store.tables import HOST_KEYS


def make_host_key(engine: sa.Engine, replace: bool = False) -> str | None:
    """A new key, or None if there is one already. With `replace`, the old one stops working."""
    key = new_secret()
    with transaction(engine, "The host's key could not be stored") as connection:
        if not replace and connection.execute(HOST_KEYS.select()).first():
            return None
        connection.execute(HOST_KEYS.delete())
        connection.execute(HOST_KEYS.insert().values(hash=hashed(key)))
    return key


def is_host_key(engine: sa.Engine, key: str) -> bool:
    with reading(engine) as connection:
        return connection.execute(HOST_KEYS.select().where(HOST_KEYS.c.hash == hashed(key))).first() is not None
