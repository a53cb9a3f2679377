"""Saving and loading matches. A write succeeds only on the revision that it was made from."""

import time
from collections.abc import Iterator
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Raw

from holotable.engine import files
from holotable.engine.game import Game
from holotable.engine.opening import resume
from holotable.engine.record import Place, Step
from holotable.engine.saving import read_record
from holotable.server.errors import Stale
from holotable.server.live.bus import Bus, Changed
from holotable.server.match import Match
from holotable.server.messages import Summary
from holotable.server.room.messages import Line
from holotable.server.room.showing import summary
from holotable.server.seats import Affairs, Grant, Revocation, Seat, Settings
from holotable.server.store import records
from holotable.server.store.access import as_text, reading, transaction
from holotable.server.store.schedule import LEASE_SECONDS
from holotable.server.store.tables import LINES, MATCHES, NOTICES, SEATS, TOKENS

# Built once, as every choice runs them.
_IS_MATCH = MATCHES.c.id == sa.bindparam("match")
_REVISION = sa.select(MATCHES.c.revision).where(_IS_MATCH)
_SWAP_HEAD = MATCHES.update().where(_IS_MATCH, MATCHES.c.revision == sa.bindparam("before"))
_CHANGE_SEAT = SEATS.update().where(SEATS.c.match_id == sa.bindparam("match"), SEATS.c.seat == sa.bindparam("name"))


class Overtaken(Stale):
    def __init__(self) -> None:
        super().__init__("The match was changed by somebody else at the same moment, so nothing was changed.")


class Store:
    def __init__(self, engine: sa.Engine, bus: Bus | None = None) -> None:
        self.engine = engine
        self._bus = bus

    def save(self, *matches: Match) -> None:
        """Write all that has changed, in one transaction. Raises Overtaken or StoreFailed, having written nothing."""
        with transaction(self.engine, "That could not be stored, so it was not played") as connection:
            # In one order for every worker, so that no two wait for each other.
            for match in sorted(matches, key=lambda each: each.id):
                _write_head(connection, match)
                _write_seats(connection, match)
                records.write(connection, match)
                _write_unsaved(connection, match)
                if self._bus:
                    self._bus.send_on_commit(connection, Changed(match.id))
        for match in matches:
            match.revision += 1
            match.stored, match.stored_lines = match.place, len(match.lines)
            match.is_rewound, match.unsaved = False, []

    def load(self, match_id: str) -> Match | None:
        return self._read(match_id, None)

    def finished(self) -> Iterator[Summary]:
        """Oldest first."""
        query = sa.select(MATCHES.c.summary).where(MATCHES.c.waiting_for.is_(None)).order_by(MATCHES.c.updated)
        with reading(self.engine) as connection:
            texts = connection.scalars(query).all()
        return (each for each in map(msgspec.json.Decoder(Summary).decode, texts) if each.result)

    def catch_up(self, match: Match) -> Match | None:
        """The match as it is stored now, reading only what another worker has written."""
        with reading(self.engine) as connection:
            if connection.scalar(_REVISION, {"match": match.id}) == match.revision:
                return match
        return self._read(match.id, match)

    def _read(self, match_id: str, known: Match | None) -> Match | None:
        with files.blaming(f"Match {match_id}"):
            with reading(self.engine, at_one_moment=True) as connection:
                head = connection.execute(MATCHES.select().where(MATCHES.c.id == match_id)).first()
                if head is None:
                    return None
                if known and (head.format != known.game.record.format or head.revision < known.revision):
                    known = None
                first = records.unchanged_steps(connection, known) if known else 0
                steps = records.read_steps(connection, match_id, first)
                setup = None if known else records.read_setup(connection, match_id)
                seats = connection.execute(SEATS.select().where(SEATS.c.match_id == match_id)).all()
                lines = [*(known.lines if known else ())]
                lines += _read_lines(connection, match_id, len(lines))
            game = _continued(known.game, head, first, steps) if known else _whole(head, setup, steps)
            seated = {row.seat: files.parse_json(row.data, Seat) for row in seats}
            in_order = {name: seated[name] for name in (*game.edition.seats, *seated)}
            match = Match(match_id, game, in_order, files.parse_json(head.settings, Settings))
            match.affairs = files.parse_json(head.affairs, Affairs)
        match.affairs.updated = head.updated
        match.lines, match.stored_lines, match.revision, match.due = lines, len(lines), head.revision, head.due
        # A migrated record is written again whole, so that its rows are all of one format.
        is_current = head.format == game.record.format
        self._settle(match, (first + len(steps), len(steps[-1]["entries"])) if is_current else (0, 0))
        return match

    def _settle(self, match: Match, stored: Place) -> None:
        """Store what loading has changed: a migrated record, or a step that a corrected rule started again."""
        match.stored = stored
        if match.place != stored:
            match.is_rewound, match.affairs.plea = True, None
            for seat in match.seats.values():
                seat.version, seat.plan, seat.clicks, seat.history = seat.version + 1, [], [], []
            match.run_orders()
            self.save(match)


def _whole(head: sa.Row[Any], setup: Raw | None, steps: list[dict[str, Any]]) -> Game:
    ending = {"resigned": head.resigned, "forfeited": head.forfeited}
    data = {"format": head.format, "setup": setup, "keys": Raw(head.chance_keys), "steps": steps, **ending}
    return resume(*read_record(msgspec.json.encode(data)), is_intact=True)


def _continued(game: Game, head: sa.Row[Any], first: int, steps: list[dict[str, Any]]) -> Game:
    cue = game.rules.types.cue
    later = files.parse_json(msgspec.json.encode(steps), list[Step[cue]])  # type: ignore[valid-type]
    record = msgspec.structs.replace(
        game.record,
        keys=files.parse_json(head.chance_keys, list[str]),
        steps=[*game.record.steps[:first], *later],
        resigned=head.resigned,
        forfeited=head.forfeited,
    )
    return resume(game.edition, record, is_intact=True)


def _read_lines(connection: sa.Connection, match_id: str, first: int) -> list[Line]:
    query = sa.select(LINES.c.data).where(LINES.c.match_id == match_id, LINES.c.number >= first)
    return [files.parse_json(data, Line) for data in connection.scalars(query.order_by(LINES.c.number))]


def _write_head(connection: sa.Connection, match: Match) -> None:
    record = match.game.record
    head = {
        "revision": match.revision + 1,
        "updated": match.affairs.updated,
        "summary": as_text(summary(match)),
        "settings": as_text(match.settings),
        "affairs": as_text(match.affairs),
        "format": record.format,
        "chance_keys": as_text(record.keys),
        "resigned": record.resigned,
        "forfeited": record.forfeited,
        "waiting_for": match.waiting_for,
        "due": match.due,
        # Whoever brings play to a bot goes on to play it.
        "lease": time.time() + LEASE_SECONDS if match.bot_to_move and match.due else 0,
    }
    if match.revision:
        if not connection.execute(_SWAP_HEAD, {**head, "match": match.id, "before": match.revision}).rowcount:
            raise Overtaken
        return
    try:
        connection.execute(MATCHES.insert(), {**head, "id": match.id})
    except sa.exc.IntegrityError:
        raise Overtaken from None


def _write_seats(connection: sa.Connection, match: Match) -> None:
    match_key, seat_key = ("match", "name") if match.revision else ("match_id", "seat")
    rows = [
        {
            match_key: match.id,
            seat_key: name,
            "data": as_text(seat),
            "person": seat.person,
            "vacancy": seat.vacancy,
            "put_away": seat.put_away,
        }
        for name, seat in match.seats.items()
    ]
    connection.execute(_CHANGE_SEAT if match.revision else SEATS.insert(), rows)


def _write_unsaved(connection: sa.Connection, match: Match) -> None:
    for number, line in enumerate(match.lines[match.stored_lines :], match.stored_lines):
        connection.execute(LINES.insert(), {"match_id": match.id, "number": number, "data": as_text(line)})
    for each in match.unsaved:
        if isinstance(each, Grant):
            connection.execute(TOKENS.insert(), msgspec.structs.asdict(each))
        elif isinstance(each, Revocation):
            connection.execute(TOKENS.delete().where(TOKENS.c.match_id == match.id, TOKENS.c.seat == each.seat))
        else:
            connection.execute(NOTICES.insert(), {"due": time.time(), "tries": 0, "data": as_text(each)})
