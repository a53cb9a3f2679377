"""What a unit's fire or move would bring back: the other half of a round of fire."""

from collections.abc import Sequence

from msgspec.structs import replace

from holotable.games.tomorrows_war import reactions
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import harm

# An enemy is not expected to start a round of fire in which it does less than this share of the answer's harm.
WORTH_STARTING = 0.55


def may_react(table: Table, enemy: Unit) -> bool:
    """For a unit in view, whose marks are public."""
    return _has_reaction(table, enemy) and (
        enemy.side != table.state.initiative or reactions.watch_kind(table, enemy) is not None
    )


def _has_reaction(table: Table, enemy: Unit) -> bool:
    marks = enemy.marks
    return not (marks.lost_test or marks.slipped_away or (marks.reacted and table.profile(enemy).is_irregular))


def provoked(table: Table, unit: Unit, target: Unit) -> float:
    """The cost of fire from a target that would otherwise have left the activated unit alone."""
    if not (table.weights.return_fire and _has_reaction(table, target)):
        return 0
    if may_react(table, target) and not unit.hidden:
        return 0
    return table.weights.return_fire * harm.best_fire(table, target, [unit])


def net_fire(table: Table, unit: Unit, targets: Sequence[Unit], gross: float) -> float:
    """What is left of its best Fire, which is worth `gross`, when the target has shot back."""
    if not (gross and table.weights.return_fire and (unit.hidden or table.state.phase == "end")):
        return gross
    shots = ((target, harm.best_fire(table, unit, [target]) if targets[1:] else gross) for target in targets)
    return max([0, *(value - provoked(table, unit, target) for target, value in shots if value)])


def reaction_cost(table: Table, pose: Unit, enemy: Unit, shot: float, usual: float) -> float:
    """Of an enemy's chance to react with a `shot`, which without an answer would cost the `usual`."""
    if not table.weights.answering:
        return usual
    answer = harm.best_fire(table, replace(pose, marks=replace(pose.marks, fires=pose.marks.fires + 1)), [enemy])
    return usual - table.weights.answering * answer if shot > WORTH_STARTING * answer else 0
