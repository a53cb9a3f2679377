"""The choices worth considering at each decision, scored."""

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.table import Table


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return [Candidate(pick.key, -place) for place, pick in enumerate(decision.choices)]
