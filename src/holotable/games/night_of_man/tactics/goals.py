"""The scenario's goals, read as what each unit and square is worth, and to whom."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from holotable.engine.triggers import HIGHER_SCORE
from holotable.games.night_of_man import skirmish
from holotable.games.night_of_man.components import ENEMY, SIDES, Side
from holotable.games.night_of_man.muster import muster
from holotable.games.night_of_man.scenario import Measure
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import weights
from holotable.games.night_of_man.world import World


class Stake(Struct, frozen=True):
    """What one more of a measure is worth to the side that it counts. The enemy loses as much."""

    measure: Measure
    worth: float
    every_turn: bool = False


class Post(Struct, frozen=True):
    """A square to "claim" by passing through, to "stand" on, or to "guard" against the enemy."""

    square: int
    kind: Literal["claim", "stand", "guard"]
    worth: float
    # The unit types that count there; any, if empty.
    types: tuple[str, ...] = ()


@lru_cache(maxsize=16)
def stakes(world: World) -> list[Stake]:
    found: list[Stake] = []
    for goal in world.scenario.goals:
        winner = goal.then.win
        if winner == HIGHER_SCORE:
            most = max(sum(abs(s.worth) * _most(world, s) for s in _points(world, side, 1)) for side in SIDES)
            for side in SIDES:
                found += _points(world, side, weights.WIN / max(1.0, weights.WINNING_LEAD * most))
        elif winner is not None:
            for condition in goal.if_:
                worth = 0.0 if condition.at_least is None else weights.WIN / max(1, condition.at_least)
                worth -= 0.0 if condition.at_most is None else weights.WIN / max(1, condition.at_most + 1)
                measure = condition.of
                worth *= 1 if measure.side == winner else -1
                if measure.side is not None:
                    found += (
                        _points(world, measure.side, worth) if measure.count == "score" else [Stake(measure, worth)]
                    )
    return found


def _points(world: World, side: Side, worth: float) -> Iterator[Stake]:
    """The stakes behind a side's score, when each point is worth so much to it."""
    for goal in world.scenario.goals:
        if goal.then.score == side:
            # A flat award is earned by meeting its conditions.
            counted = [(goal.then.per, 1.0)] if goal.then.per else []
            counted = counted or [(each.of, 1 / each.at_least if each.at_least else -1.0) for each in goal.if_]
            for measure, share in counted:
                sign = 1 if measure.side == side else -1
                yield Stake(measure, sign * share * worth * goal.then.points, goal.when == "turn-end")


def _most(world: World, stake: Stake) -> int:
    """About the highest that a stake's measure could add up to."""
    measure, scenario = stake.measure, world.scenario
    if measure.count in ("entered", "held", "standing"):
        most = len(world.area(measure))
    elif measure.count == "stashes":
        most = skirmish.STASHES
    elif measure.count not in ("eliminated", "exited"):
        most = 0
    elif scenario.skirmish:
        most = skirmish.budget(world) if measure.by_price else skirmish.MOST_OF_A_TYPE
    else:
        most = sum(_count(measure, unit) for unit in muster(world, scenario.forces).values())
    return most * (scenario.turns if stake.every_turn else 1)


def _count(measure: Measure, unit: Unit) -> int:
    if unit.side != measure.side or (measure.types and unit.type not in measure.types):
        return 0
    return unit.price if measure.by_price else 1


def fate(table: Table, unit: Unit, status: Literal["eliminated", "exited"]) -> float:
    """What a unit's side gains when the unit ends so; less than nothing if it is hunted."""
    return sum(s.worth * _count(s.measure, unit) for s in stakes(table.world) if s.measure.count == status)


def posts(table: Table, side: Side) -> list[Post]:
    """The squares that are still worth something to a side."""
    state, found = table.state, []
    turns = table.world.scenario.turns - state.turn + 1
    for stake in stakes(table.world):
        measure, owner = stake.measure, stake.measure.side
        if owner is None or measure.count not in ("entered", "held", "standing", "stashes"):
            continue
        worth = stake.worth * (turns * weights.BANKED if stake.every_turn else 1)
        # A side that loses by holding squares wants no more than to keep out of them.
        if stake.worth < 0:
            continue
        for square in state.stashes if measure.count == "stashes" else table.world.area(measure):
            if measure.count == "entered" and square in state.entered[owner]:
                continue
            if measure.count == "entered":
                is_open = side == owner
            else:
                is_open = measure.count == "held" and (state.held.get(square) == owner) != (side == owner)
            if is_open:
                found.append(Post(square, "claim", worth))
            elif side == owner and measure.count != "held":
                found.append(Post(square, "stand", worth, measure.types))
            elif measure.count != "stashes":
                found.append(Post(square, "guard", worth * table.weights.guard))
    return found


def runners(table: Table, side: Side) -> Iterator[tuple[Unit, float]]:
    """The enemy's units that would score by leaving the map, each with its prize."""
    if ENEMY[side] in table.state.exits:
        for unit in table.forces[ENEMY[side]]:
            if unit.status not in ("eliminated", "exited") and (prize := fate(table, unit, "exited")) > 0:
                yield unit, prize
