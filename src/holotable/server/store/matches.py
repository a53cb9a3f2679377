"""Matches in the database: a row for each choice and a compressed state for each step."""

import secrets
import zlib
from collections import defaultdict

import msgspec
import sqlalchemy as sa
from msgspec import Raw

from holotable.engine import files
from holotable.engine.errors import Fault
from holotable.engine.opening import resume
from holotable.engine.saving import read_record
from holotable.server.match import Match, Seat, Settings
from holotable.server.messages import Summary
from holotable.server.store.access import StoreFailed, hashed, transaction

MOST_LISTED = 200


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _unpacked(data: bytes) -> Raw:
    try:
        return Raw(zlib.decompress(data))
    except zlib.error:
        raise Fault("", "Its stored record is damaged.") from None


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        schema = sa.MetaData()
        schema.reflect(engine)
        self._matches, self._setups, self._seats, self._tokens, self._steps, self._entries = (
            schema.tables[name] for name in ("matches", "setups", "seats", "tokens", "steps", "entries")
        )

    def save(self, match: Match) -> None:
        """Write all that has changed, in one transaction."""
        with transaction(self._engine, "That could not be stored, so it was not played") as connection:
            self._write_head(connection, match)
            self._write_record(connection, match)
        match.revision += 1
        match.stored = match.place

    def load(self, match_id: str) -> Match | None:
        with transaction(self._engine) as connection:
            head = connection.execute(self._matches.select().where(self._matches.c.id == match_id)).first()
            if head is None:
                return None
            setups, seats, steps, entries = (
                connection.execute(
                    table.select().where(table.c.match_id == match_id).order_by(*table.primary_key)
                ).all()
                for table in (self._setups, self._seats, self._steps, self._entries)
            )
        by_step = defaultdict(list)
        for row in entries:
            by_step[row.step].append(Raw(row.data))
        with files.blaming(f"Match {match_id}"):
            data = {
                "format": head.format,
                "setup": _unpacked(setups[0].data),
                "keys": Raw(head.chance_keys),
                "resigned": head.resigned,
                "steps": [
                    {
                        "state": _unpacked(row.state),
                        "key": row.chance_key,
                        "counter": row.counter,
                        "entries": by_step[row.step],
                    }
                    for row in steps
                ],
            }
            game = resume(*read_record(msgspec.json.encode(data)), is_intact=True)
            seated = {row.seat: files.parse_json(row.data, Seat) for row in seats}
            match = Match(match_id, game, seated, files.parse_json(head.settings, Settings))
        match.revision = head.revision
        # A migrated record is written again whole, so that its rows are all of one format.
        match.stored = (len(steps), len(by_step[len(steps) - 1])) if head.format == game.record.format else (0, 0)
        if match.place != match.stored:
            for seat in seated.values():
                seat.version, seat.plan, seat.clicks = seat.version + 1, [], []
            match.run_orders()
            self.save(match)
        return match

    def issue_tokens(self, match_id: str, seats: list[str]) -> dict[str, str]:
        """New tokens for these seats. Only their hashes are kept."""
        tokens = {seat: secrets.token_urlsafe(32) for seat in seats}
        rows = [{"hash": hashed(token), "match_id": match_id, "seat": seat} for seat, token in tokens.items()]
        with transaction(self._engine, "The seats could not be stored") as connection:
            connection.execute(self._tokens.insert(), rows)
        return tokens

    def holder(self, token: str) -> tuple[str, str] | None:
        """The match and seat that a token opens."""
        with transaction(self._engine) as connection:
            row = connection.execute(self._tokens.select().where(self._tokens.c.hash == hashed(token))).first()
        return (row.match_id, row.seat) if row else None

    def summaries(self, tokens: list[str] | None) -> list[Summary]:
        """The latest matches: all of them, or those that these tokens open."""
        query = sa.select(self._matches.c.summary).order_by(self._matches.c.updated.desc()).limit(MOST_LISTED)
        if tokens is not None:
            opened = sa.select(self._tokens.c.match_id).where(self._tokens.c.hash.in_(map(hashed, tokens)))
            query = query.where(self._matches.c.id.in_(opened))
        with transaction(self._engine) as connection:
            return [msgspec.json.decode(text, type=Summary) for text in connection.scalars(query)]

    def _write_head(self, connection: sa.Connection, match: Match) -> None:
        record, summary, matches = match.game.record, match.summary(), self._matches
        head = {
            "revision": match.revision + 1,
            "updated": summary.updated,
            "summary": _text(summary),
            "settings": _text(match.settings),
            "format": record.format,
            "chance_keys": _text(record.keys),
            "resigned": record.resigned,
        }
        if not match.revision:
            connection.execute(matches.insert(), {"id": match.id, **head})
        else:
            update = matches.update().where(matches.c.id == match.id, matches.c.revision == match.revision)
            if not connection.execute(update, head).rowcount:
                raise StoreFailed("Another server changed this match, so that was not played.")
        connection.execute(self._seats.delete().where(self._seats.c.match_id == match.id))
        seats = [{"match_id": match.id, "seat": name, "data": _text(seat)} for name, seat in match.seats.items()]
        connection.execute(self._seats.insert(), seats)

    def _write_record(self, connection: sa.Connection, match: Match) -> None:
        record, steps, entries = match.game.record, self._steps, self._entries
        last_step, kept = match.stored[0] - 1, match.stored[1]
        if last_step < 0:
            connection.execute(self._setups.delete().where(self._setups.c.match_id == match.id))
            setup = zlib.compress(msgspec.json.encode(record.setup))
            connection.execute(self._setups.insert(), {"match_id": match.id, "data": setup})
        # Rows past what is kept are those of undone choices.
        connection.execute(steps.delete().where(steps.c.match_id == match.id, steps.c.step > last_step))
        is_undone = sa.tuple_(entries.c.step, entries.c.entry) >= sa.tuple_(last_step, kept)
        connection.execute(entries.delete().where(entries.c.match_id == match.id, is_undone))
        step_rows, entry_rows = [], []
        for number in range(max(last_step, 0), len(record.steps)):
            step, key = record.steps[number], {"match_id": match.id, "step": number}
            if number > last_step:
                step_rows.append(
                    {**key, "chance_key": step.key, "counter": step.counter, "state": zlib.compress(step.state)}
                )
            first = kept if number == last_step else 0
            entry_rows += [
                {**key, "entry": n, "data": _text(entry)} for n, entry in enumerate(step.entries[first:], first)
            ]
        for table, rows in ((steps, step_rows), (entries, entry_rows)):
            if rows:
                connection.execute(table.insert(), rows)
