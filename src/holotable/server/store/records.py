"""A match's record in the database: a row for each choice and a compressed state for each step."""

import zlib
from collections import defaultdict
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Raw

from holotable.engine.errors import Fault
from holotable.server.match import Match
from holotable.server.store.access import as_text
from holotable.server.store.tables import ENTRIES, SETUPS, STEPS

_ADD_STEP, _ADD_ENTRY = STEPS.insert(), ENTRIES.insert()


def write(connection: sa.Connection, match: Match) -> None:
    """Append what the store lacks, after deleting the rows of undone choices."""
    record = match.game.record
    last_step, kept = match.stored[0] - 1, match.stored[1]
    if last_step < 0:
        connection.execute(SETUPS.delete().where(SETUPS.c.match_id == match.id))
        setup = zlib.compress(msgspec.json.encode(record.setup))
        connection.execute(SETUPS.insert(), {"match_id": match.id, "data": setup})
    if match.is_rewound:
        connection.execute(STEPS.delete().where(STEPS.c.match_id == match.id, STEPS.c.step > last_step))
        is_undone = sa.tuple_(ENTRIES.c.step, ENTRIES.c.entry) >= sa.tuple_(last_step, kept)
        connection.execute(ENTRIES.delete().where(ENTRIES.c.match_id == match.id, is_undone))
    step_rows, entry_rows = [], []
    for number in range(max(last_step, 0), len(record.steps)):
        step, key = record.steps[number], {"match_id": match.id, "step": number}
        if number > last_step:
            step_rows.append(
                {**key, "chance_key": step.key, "counter": step.counter, "state": zlib.compress(step.state)}
            )
        first = kept if number == last_step else 0
        entry_rows += [
            {**key, "entry": n, "data": as_text(entry), "revision": match.revision + 1}
            for n, entry in enumerate(step.entries[first:], first)
        ]
    for statement, rows in ((_ADD_STEP, step_rows), (_ADD_ENTRY, entry_rows)):
        if rows:
            connection.execute(statement, rows)


def read_setup(connection: sa.Connection, match_id: str) -> Raw:
    return _unpacked(connection.scalar(sa.select(SETUPS.c.data).where(SETUPS.c.match_id == match_id)) or b"")


def read_steps(connection: sa.Connection, match_id: str, first: int) -> list[dict[str, Any]]:
    """From step number `first` on, as plain data."""
    entries = sa.select(ENTRIES.c.step, ENTRIES.c.data).where(ENTRIES.c.match_id == match_id, ENTRIES.c.step >= first)
    by_step = defaultdict(list)
    for step, data in connection.execute(entries.order_by(ENTRIES.c.step, ENTRIES.c.entry)):
        by_step[step].append(Raw(data))
    steps = STEPS.select().where(STEPS.c.match_id == match_id, STEPS.c.step >= first).order_by(STEPS.c.step)
    return [
        {"state": _unpacked(row.state), "key": row.chance_key, "counter": row.counter, "entries": by_step[row.step]}
        for row in connection.execute(steps)
    ]


def unchanged_steps(connection: sa.Connection, match: Match) -> int:
    """How many of the match's closed steps are still closed, and stored as it holds them."""
    is_own = ENTRIES.c.match_id == match.id
    rewritten = sa.select(sa.func.min(ENTRIES.c.step)).where(is_own, ENTRIES.c.revision > match.revision)
    last = sa.select(sa.func.max(STEPS.c.step)).where(STEPS.c.match_id == match.id)
    first_rewritten, last_step = connection.execute(
        sa.select(rewritten.scalar_subquery(), last.scalar_subquery())
    ).one()
    # An undo may have cut short the step before the first one that was written again.
    bounds = [match.place[0] - 1, last_step, last_step if first_rewritten is None else first_rewritten - 1]
    return max(0, int(min(bounds)))


def _unpacked(data: bytes) -> Raw:
    try:
        return Raw(zlib.decompress(data))
    except zlib.error:
        raise Fault("", "Its stored record is damaged.") from None
