"""Lists of matches, from their stored summaries. None reads a record, and each goes by an index."""

from collections import defaultdict

import msgspec
import sqlalchemy as sa

from holotable.server.messages import Known, Summary
from holotable.server.seats import HUMAN, SPECTATOR
from holotable.server.store.access import hashed, reading
from holotable.server.store.tables import MATCHES, SEATS, TOKENS

MOST_LISTED = 200
_decode = msgspec.json.Decoder(Summary).decode
_LATEST = sa.select(MATCHES.c.summary).order_by(MATCHES.c.updated.desc()).limit(MOST_LISTED)


def own_matches(engine: sa.Engine, known: Known, person: str | None, is_private: bool) -> list[Summary]:
    """Those of these tokens and this player, or on a private server any: first those that wait for the caller."""
    hashes = [hashed(token) for token in known.tokens]
    held = sa.union_all(
        sa.select(TOKENS.c.match_id, TOKENS.c.seat).where(TOKENS.c.hash.in_(hashes)),
        sa.select(SEATS.c.match_id, SEATS.c.seat).where(SEATS.c.person == (person or "")),
    ).subquery()
    away = sa.select(SEATS.c.match_id).where(SEATS.c.put_away == sa.true())
    if is_private:
        away = away.where(SEATS.c.seat == SPECTATOR)
    else:
        own = held.alias()
        away = away.join(own, (own.c.match_id == SEATS.c.match_id) & (own.c.seat == SEATS.c.seat))
        away = away.where(SEATS.c.seat != SPECTATOR)
    is_wanted = MATCHES.c.id.in_(away) if known.put_away else MATCHES.c.id.not_in(away)
    is_waiting = sa.case((MATCHES.c.waiting_for == held.c.seat, 1), else_=0)
    query = (
        sa.select(held.c.match_id, held.c.seat)
        .join(MATCHES, MATCHES.c.id == held.c.match_id)
        .where(is_wanted)
        .order_by(is_waiting.desc(), MATCHES.c.updated.desc())
        .limit(4 * MOST_LISTED)
    )
    mine: defaultdict[str, set[str]] = defaultdict(set)
    with reading(engine) as connection:
        for match_id, seat in connection.execute(query):
            mine[match_id].add(seat)
        texts = list(connection.scalars(_LATEST.where(MATCHES.c.id.in_(list(mine)[:MOST_LISTED]))))
        if is_private:
            texts += connection.scalars(_LATEST.where(is_wanted))
    found = {summary.id: summary for summary in map(_decode, texts)}
    for summary in found.values():
        seats = mine[summary.id] - {SPECTATOR}
        if is_private:
            guests = {each.seat for each in summary.seats if each.is_guest}
            seats |= {name for name, player in summary.players.items() if player == HUMAN} - guests
        summary.mine = sorted(seats)
    return sorted(found.values(), key=lambda each: (each.waiting_for not in each.mine, -each.updated))[:MOST_LISTED]


def open_matches(engine: sa.Engine) -> list[Summary]:
    """Running matches with a seat that anyone may take."""
    has_room = MATCHES.c.id.in_(sa.select(SEATS.c.match_id).where(SEATS.c.vacancy == "open"))
    with reading(engine) as connection:
        return list(map(_decode, connection.scalars(_LATEST.where(has_room, MATCHES.c.waiting_for.is_not(None)))))
