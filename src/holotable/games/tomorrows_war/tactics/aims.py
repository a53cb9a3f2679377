"""What a scenario's goals are worth to a side, read from the goals themselves."""

from functools import lru_cache

from msgspec import Struct, field

from holotable.engine.triggers import Goal
from holotable.games.tomorrows_war.scenario import Measure
from holotable.games.tomorrows_war.world import World

# What a goal that wins outright counts for, in VP.
OUTRIGHT = 8


class Stake(Struct):
    """What an objective brings or denies: each turn from `first_turn`, and at the end."""

    each_turn: float = 0
    first_turn: int = 1
    at_the_end: float = 0


class Aims(Struct):
    objectives: dict[str, Stake] = field(default_factory=dict)
    # VP for each civilian that this side evacuates, and for each that the enemy does.
    rescue: float = 0
    guard: float = 0
    # For each side: VP for an infantry unit, and for a vehicle, that leaves by its exit edge.
    exits: dict[str, tuple[float, float]] = field(default_factory=dict)


@lru_cache(maxsize=32)
def aims_of(world: World, side: str) -> Aims:
    aims = Aims(exits=dict.fromkeys(world.sides, (0, 0)))
    for goal in world.scenario.goals:
        points = OUTRIGHT if goal.then.win else abs(goal.then.points)
        for measure in (*(condition.of for condition in goal.if_), *filter(None, [goal.then.per])):
            if measure.count == "held":
                _add_objectives(world, aims, goal, measure, points)
            elif measure.count == "evacuated" and measure.side == side:
                aims.rescue += points
            elif measure.count == "evacuated":
                aims.guard += points
            elif measure.count in ("exited", "vehicles-exited") and measure.side:
                on_foot, mounted = aims.exits[measure.side]
                aims.exits[measure.side] = on_foot + points * (measure.count == "exited"), mounted + points
    return aims


def _add_objectives(world: World, aims: Aims, goal: Goal[Measure], measure: Measure, points: float) -> None:
    """Holding and denying are worth the same, so a goal for either side counts."""
    is_each_turn = goal.when == "turn-end" and not any(each.of.count == "final" for each in goal.if_)
    for name in measure.objectives or world.objectives:
        stake = aims.objectives.setdefault(name, Stake())
        if is_each_turn:
            stake.each_turn += points
            stake.first_turn = max([1, *(each.at_least or 1 for each in goal.if_ if each.of.count == "turn")])
        else:
            stake.at_the_end += points
