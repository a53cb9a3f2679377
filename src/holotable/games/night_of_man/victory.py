"""The measures that scenarios count, the score, and the verdict."""

from functools import partial

from holotable.engine import triggers
from holotable.engine.decisions import Result
from holotable.games.night_of_man.components import SIDE_NAMES, SIDES, Side
from holotable.games.night_of_man.scenario import Measure
from holotable.games.night_of_man.table import Table


def measure(table: Table, what: Measure) -> int:
    state, side = table.state, what.side
    if what.count == "turn" or side is None:
        return state.turn
    if what.count == "score":
        return score(table, side)
    if what.count == "unspent":
        return state.unspent.get(side, 0)
    if what.count == "stashes":
        return sum(bool(table.units_in(square, side)) for square in state.stashes)
    area = table.world.area(what)
    if what.count == "entered":
        return sum(square in state.entered[side] for square in area)
    if what.count == "held":
        return sum(state.held.get(square) == side for square in area)
    return sum(
        unit.price if what.by_price else 1
        for unit in table.forces[side]
        if (unit.square in area if what.count == "standing" else unit.status == what.count)
        and (not what.types or unit.type in what.types)
    )


def score(table: Table, side: Side) -> int:
    goals = table.world.scenario.goals
    return table.state.banked[side] + triggers.points(goals, "always", side, partial(measure, table))


def scores(table: Table) -> dict[str, int]:
    return {side: score(table, side) for side in SIDES}


def bank_turn(table: Table) -> None:
    for side in SIDES:
        if points := triggers.points(table.world.scenario.goals, "turn-end", side, partial(measure, table)):
            table.state.banked[side] += points
            table.tell_player(side, "house.goals", f"scores {points} for the turn.")


def verdict(table: Table) -> Result:
    """The result if the game ended now."""
    return triggers.judge(table.world.scenario.goals, scores(table), partial(measure, table))


def finish(table: Table) -> None:
    result = table.state.result = verdict(table)
    outcome = f"{SIDE_NAMES[result.winner]} victory" if result.winner else "A draw"
    table.tell(None, "victory.play-out", f"{outcome}. {result.reason}")
