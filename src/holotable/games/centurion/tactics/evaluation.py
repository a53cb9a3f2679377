"""How a position stands for a side, as a search compares positions."""

from holotable.games.centurion import victory
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.sheet import COLUMNS
from holotable.games.centurion.state import IN_PLAY, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import goals, holes

# In scenario points, for winning rather than drawing.
WINNING = 15.0


def evaluate(table: Table, side: Side) -> float:
    """Its lead in points, less the harm that has yet to score, and the way still to go."""
    scores = victory.scores(table)
    lead: float = scores[side] - scores[ENEMY[side]]
    if result := table.state.result:
        return lead / 2 + (0 if result.winner is None else WINNING if result.winner == side else -WINNING)
    for unit in table.units.values():
        if unit.status in IN_PLAY and unit.kind != "crew":
            value = table.weights.presence - _harm(table, unit) * goals.worth(table, unit)
            if unit.status == "on-map":
                value -= table.weights.pull * goals.objective(table.world, unit.side).distance(unit.hex)
            lead += value if unit.side == side else -value
    return lead


def _harm(table: Table, unit: Unit) -> float:
    """As a share of a kill."""
    if unit.sheet is None:
        return unit.dead / max(1, unit.men + unit.dead)
    stripped = sum(sum(row.bit_count() for row in rows) / len(rows) for rows in unit.sheet.gone.values() if rows)
    parts = sum(holes.PARTS.get(part, holes.OTHER_PART) for part in unit.sheet.lost)
    return min(holes.SHORT_OF_A_KILL, parts + holes.STRIPPING * stripped / len(COLUMNS) / 2)
