"""What the computer would do in the player's place."""

from holotable.engine.decisions import Decision
from holotable.games.centurion import picks
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics.candidates import candidates


def best_key(table: Table, decision: Decision[Pick]) -> str:
    """At an open decision it need not be among the choices."""
    return max(candidates(table, decision), key=lambda candidate: candidate.score).key


def advised(table: Table, decision: Decision[Pick]) -> Pick:
    key = best_key(table, decision)
    listed = (pick for pick in decision.choices if pick.key == key)
    return next(listed, None) or picks.of_hex("aim", int(key.split()[1]))
