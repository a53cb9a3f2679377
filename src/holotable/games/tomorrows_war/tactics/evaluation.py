"""How a position stands for a side, as a search compares positions."""

from holotable.games.tomorrows_war import victory
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import harm
from holotable.games.tomorrows_war.tactics.aims import OUTRIGHT


def evaluate(table: Table, side: str) -> float:
    """Its lead in VP, and in what the units that are left could still do."""
    scores = victory.scores(table)
    lead: float = scores[side] - scores[table.world.enemy[side]]
    if result := table.state.result:
        return lead / 2 + (0 if result.winner is None else OUTRIGHT if result.winner == side else -OUTRIGHT) / 2
    units = filter(victory.is_in_the_fight, table.units.values())
    return lead + sum(_use(table, unit) * (1 if unit.side == side else -1) for unit in units)


def _use(table: Table, unit: Unit) -> float:
    """The score already counts the bounty of those that are lost."""
    whole = harm.worth(table, unit)
    if unit.figures:
        lost = table.weights.lasting * (1 - len(unit.able) / len(unit.figures)) + table.weights.pinning * unit.pinned
    else:
        lost = max(harm.DAMAGE["immobilised"] * unit.immobilised, harm.DAMAGE["weapon-out"] * bool(unit.lost_weapons))
    return whole * (1 - lost) - victory.bounty(table, unit)
