"""How a position stands for a side, as a search compares positions."""

from holotable.games.night_of_man import victory
from holotable.games.night_of_man.components import Side
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import goals, harm, tasks, weights


def evaluate(table: Table, side: Side) -> float:
    """Its lead in what the goals count, and in the units that are left."""
    lead = 0.0
    for stake in goals.stakes(table.world):
        if stake.measure.side and not stake.every_turn:
            lead += _sign(side, stake.measure.side) * stake.worth * victory.measure(table, stake.measure)
    lead += sum(_sign(side, each) * points for each, points in table.state.banked.items())
    if result := table.state.result:
        return weights.MARGIN * lead + (_sign(side, result.winner) * weights.WIN / 2 if result.winner else 0)
    use = table.weights.last_material if tasks.turns_left(table) < weights.MATERIAL_TURNS - 1 else 1
    for unit in table.state.units.values():
        if unit.status in tasks.IN_PLAY:
            health = 1 - weights.SHAKE * unit.shaken - harm.wound_share(table, unit) * unit.reduced
            lead += _sign(side, unit.side) * use * unit.price * health
    return lead


def _sign(side: str, other: str) -> int:
    return 1 if side == other else -1
