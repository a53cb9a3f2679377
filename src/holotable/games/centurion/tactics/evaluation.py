"""How a position stands for a side when all have moved, as a search compares positions."""

from holotable.games.centurion import victory
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.sheet import COLUMNS
from holotable.games.centurion.state import IN_PLAY, Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import holes, suggestions

# In scenario points, for winning rather than drawing.
WINNING = 15.0


def evaluate(table: Table, side: Side) -> float:
    scores = victory.scores(table)
    lead: float = scores[side] - scores[ENEMY[side]]
    if result := table.state.result:
        return lead + (0 if result.winner is None else WINNING if result.winner == side else -WINNING)
    # Ground that is held counts only at the end, and losses are counted with the units.
    lead *= table.weights.lead if table.state.turn < table.last_turn else 1
    lead += _strength(table, side) - _strength(table, ENEMY[side])
    if table.world.stages[table.state.stage].phase == "combat":
        lead += table.weights.own_fire * _fire(table, side) - table.weights.enemy_fire * _fire(table, ENEMY[side])
    return lead


def _fire(table: Table, side: Side) -> float:
    """What its painting and fire are about to do, by the odds rather than the dice."""
    units = table.on_map(side)
    return sum(each.value for each in (*suggestions.paint_orders(table, units), *suggestions.fire_orders(table, units)))


def _strength(table: Table, side: Side) -> float:
    units = (unit for unit in table.forces[side] if unit.status in IN_PLAY and unit.kind != "crew")
    return sum((unit.price + table.weights.presence) * (1 - _harm(unit)) for unit in units)


def _harm(unit: Unit) -> float:
    """As a share of a kill."""
    if unit.sheet is None:
        return unit.dead / max(1, unit.men + unit.dead)
    stripped = sum(sum(row.bit_count() for row in rows) / len(rows) for rows in unit.sheet.gone.values() if rows)
    parts = sum(holes.PARTS.get(part, holes.OTHER_PART) for part in unit.sheet.lost)
    return min(holes.SHORT_OF_A_KILL, parts + holes.STRIPPING * stripped / len(COLUMNS) / 2)
