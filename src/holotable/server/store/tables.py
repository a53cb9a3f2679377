"""The tables, as the migrations leave them."""

import sqlalchemy as sa


def _table(name: str, columns: str, **typed: type[sa.types.TypeEngine[bool]]) -> sa.TableClause:
    return sa.table(name, *map(sa.column, columns.split()), *(sa.column(each, kind) for each, kind in typed.items()))


MATCHES = _table(
    "matches",
    "id revision updated summary settings affairs format chance_keys resigned waiting_for due lease",
    forfeited=sa.Boolean,
)
SETUPS = _table("setups", "match_id data")
SEATS = _table("seats", "match_id seat data person vacancy", put_away=sa.Boolean)
STEPS = _table("steps", "match_id step chance_key counter state")
ENTRIES = _table("entries", "match_id step entry data revision")
LINES = _table("lines", "match_id number data")
TOKENS = _table("tokens", "hash match_id seat tenure")
PEOPLE = _table("people", "hash name email")
NOTICES = _table("notices", "id due tries data")
HOST_KEYS = _table("host_keys", "hash")
