"""What the computer would do in the player's place."""

from holotable.engine.decisions import Decision
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics.candidates import candidates


def advised(table: Table, decision: Decision[Pick]) -> Pick:
    best = max(candidates(table, decision), key=lambda candidate: candidate.score)
    return next(pick for pick in decision.choices if pick.key == best.key)
