"""Troop quality: shifting a hit by one column."""

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import picks
from holotable.games.centurion.components import Section
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.sheet import COLUMNS
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table


class Shift(Struct):
    """A hit whose column has been rolled."""

    firer: Unit
    target: Unit
    hit: Round
    section: Section
    column: int


def shift(table: Table, rolled: Shift) -> Steps[int]:
    """An Elite firer chooses; a Green one's target does. The column as rolled comes last."""
    side = rolled.firer.side if rolled.firer.grade == "elite" else rolled.target.side
    columns = [column for column in (rolled.column - 1, rolled.column + 1, rolled.column) if column in COLUMNS]
    pick: Pick = yield Decision(side, "shift", [picks.of_number("column", column) for column in columns], rolled)
    if pick.number != rolled.column:
        table.tell_player(side, "quality.shift", f"shifts the hit from column {rolled.column} to {pick.number}.")
    return pick.number
