"""Work that falls due, and its leases: of all the workers that see it, the one whose update succeeds does it."""

import time

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from holotable.server.seats import Notice
from holotable.server.store.access import as_text, reading, transaction
from holotable.server.store.tables import MATCHES, NOTICES

# After this long, the work of a worker that has died passes to another.
LEASE_SECONDS = 15
SENDING_SECONDS = 300
AT_A_TIME = 50
UNCLAIMED = "Work that is due could not be taken up"


class Letter(Struct):
    id: int
    tries: int
    notice: Notice


def due_matches(engine: sa.Engine) -> list[str]:
    now = time.time()
    query = sa.select(MATCHES.c.id).where(MATCHES.c.due <= now, MATCHES.c.lease <= now)
    with reading(engine) as connection:
        return list(connection.scalars(query.order_by(MATCHES.c.due).limit(AT_A_TIME)))


def claim_match(engine: sa.Engine, match_id: str) -> bool:
    now = time.time()
    claim = MATCHES.update().where(MATCHES.c.id == match_id, MATCHES.c.lease <= now)
    with transaction(engine, UNCLAIMED) as connection:
        return bool(connection.execute(claim.values(lease=now + LEASE_SECONDS)).rowcount)


def shelve(engine: sa.Engine, match_id: str, until: float) -> None:
    with transaction(engine, UNCLAIMED) as connection:
        connection.execute(MATCHES.update().where(MATCHES.c.id == match_id).values(lease=until))


def release(engine: sa.Engine, match_id: str, revision: int) -> None:
    """A later revision comes with a lease of its own."""
    is_unchanged = (MATCHES.c.id == match_id) & (MATCHES.c.revision == revision)
    with transaction(engine, UNCLAIMED) as connection:
        connection.execute(MATCHES.update().where(is_unchanged, MATCHES.c.lease > 0).values(lease=0))


def release_all(engine: sa.Engine) -> None:
    """For a server that is alone with its database, and so need not wait for its own old leases."""
    with transaction(engine, UNCLAIMED) as connection:
        connection.execute(MATCHES.update().where(MATCHES.c.due.is_not(None), MATCHES.c.lease > 0).values(lease=0))


def claim_letter(engine: sa.Engine) -> Letter | None:
    now = time.time()
    with reading(engine) as connection:
        row = connection.execute(NOTICES.select().where(NOTICES.c.due <= now).order_by(NOTICES.c.due).limit(1)).first()
    if row is None:
        return None
    claim = NOTICES.update().where(NOTICES.c.id == row.id, NOTICES.c.tries == row.tries, NOTICES.c.due <= now)
    with transaction(engine, UNCLAIMED) as connection:
        if not connection.execute(claim.values(due=now + SENDING_SECONDS, tries=row.tries + 1)).rowcount:
            return None
    return Letter(row.id, row.tries + 1, msgspec.json.decode(row.data, type=Notice))


def settle_letter(engine: sa.Engine, letter: Letter, retry_at: float | None) -> None:
    is_it = NOTICES.c.id == letter.id
    with transaction(engine, "A notice could not be marked as sent") as connection:
        if retry_at is None:
            connection.execute(NOTICES.delete().where(is_it))
        else:
            connection.execute(NOTICES.update().where(is_it).values(due=retry_at, data=as_text(letter.notice)))
