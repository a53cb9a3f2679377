"""The measures that scenarios count, the score, and the verdict."""

from functools import partial

from holotable.engine import triggers
from holotable.games.tomorrows_war import measure as measuring
from holotable.games.tomorrows_war.scenario import Measure
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

OBJECTIVE_REACH = 3 * INCH


def can_hold(unit: Unit) -> bool:
    return bool(unit.figures) and unit.is_fighting and not unit.pinned and not unit.hidden


def is_at(table: Table, unit: Unit, objective: str) -> bool:
    return measuring.to_point(table, unit, table.world.objectives[objective]) <= OBJECTIVE_REACH


def holder(table: Table, objective: str) -> str | None:
    sides = {unit.side for unit in table.units.values() if can_hold(unit) and is_at(table, unit, objective)}
    return sides.pop() if len(sides) == 1 else None


def bounty(table: Table, unit: Unit) -> int:
    """What the enemy scores for putting a unit out of the fight, capture apart."""
    kind = table.profile(unit).vehicle
    return 2 if kind and kind.class_ != "soft-skin" else 1


def is_lost(unit: Unit) -> bool:
    return unit.status in ("gone", "captured") or not unit.is_able


def is_in_the_fight(unit: Unit) -> bool:
    return unit.status in ("waiting", "on-table", "riding") and unit.is_able


def is_final(table: Table) -> bool:
    """Whether play stops when this turn ends."""
    is_one_sided = not all(any(map(is_in_the_fight, units)) for units in table.forces.values())
    return table.state.turn >= table.world.scenario.turns or is_one_sided


def measure(table: Table, what: Measure) -> int:
    state, side = table.state, what.side
    if what.count == "final":
        return is_final(table)
    if what.count == "turn" or side is None:
        return state.turn
    if what.count == "score":
        return score(table, side)
    if what.count == "kills":
        lost = filter(is_lost, table.forces[table.world.enemy[side]])
        return sum(bounty(table, unit) + (unit.status == "captured") for unit in lost)
    if what.count == "held":
        return sum(holder(table, name) == side for name in what.objectives or table.world.objectives)
    if what.count == "evacuated":
        return sum(civilian.evacuated_by == side for civilian in state.civilians.values())
    units = table.forces[side]
    if what.count == "able":
        return sum(map(is_in_the_fight, units))
    if what.count == "hidden":
        return len(table.hidden(side))
    return sum(unit.status == "exited" and (what.count == "exited" or table.is_vehicle(unit)) for unit in units)


def score(table: Table, side: str) -> int:
    goals = table.world.scenario.goals
    return table.state.banked[side] + triggers.points(goals, "always", side, partial(measure, table))


def scores(table: Table) -> dict[str, int]:
    return {side: score(table, side) for side in table.world.sides}


def bank_turn(table: Table) -> None:
    state, goals = table.state, table.world.scenario.goals
    for side, name in table.world.names.items():
        if points := triggers.points(goals, "turn-end", side, partial(measure, table)):
            state.banked[side] += points
            table.tell(side, "victory.scenario", f"{name}: {points} VP as the turn ends.")
    for side, points in scores(table).items():
        state.gained[side], state.scored[side] = points - state.scored[side], points


def finish(table: Table) -> None:
    result = table.state.result = triggers.judge(table.world.scenario.goals, scores(table), partial(measure, table))
    outcome = f"Victory for the {table.world.names[result.winner]}" if result.winner else "A draw"
    table.tell(None, "victory.end", f"{outcome}. {result.reason}")
