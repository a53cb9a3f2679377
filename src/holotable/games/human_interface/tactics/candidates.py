"""The choices worth considering at each kind of decision."""

from holotable.engine.decisions import Candidate, Decision
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.table import Table


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return [Candidate(decision.choices[-1].key, 0)]
