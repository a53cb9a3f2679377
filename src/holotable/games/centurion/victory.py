"""The measures that scenarios count, the score, and the verdict."""

from functools import partial

from holotable.engine import triggers
from holotable.engine.decisions import Result
from holotable.games.centurion import buildings
from holotable.games.centurion.components import ENEMY, SIDE_NAMES, SIDES, Side
from holotable.games.centurion.scenario import Measure
from holotable.games.centurion.state import IN_PLAY, Unit
from holotable.games.centurion.table import Table

# Each level of victory, with the least ratio of the scores that earns it, in halves.
LEVELS = (("decisive", 6), ("substantial", 4), ("marginal", 3))
# No more than this share of a budget scores as unspent.
UNSPENT_SHARE = 5


def measure(table: Table, what: Measure) -> int:
    state, side = table.state, what.side
    if what.count == "turn" or side is None:
        return state.turn
    if what.count == "score":
        return score(table, side)
    if what.count == "unspent":
        budget = table.world.budget
        return min(state.unspent.get(side, 0), budget.points // UNSPENT_SHARE) if budget else 0
    prices = [unit.price for unit in table.forces[side] if counts(table, what, unit)]
    if what.count == "lost" and not what.types:
        downed = (craft for craft in state.craft.values() if craft.side == side and craft.status == "destroyed")
        prices += [table.world.aircraft[craft.type].points for craft in downed]
    return sum(prices) if what.by_price else len(prices)


def counts(table: Table, what: Measure, unit: Unit) -> bool:
    if unit.kind == "crew" or (what.types and unit.type not in what.types):
        return False
    match what.count:
        case "standing":
            if not what.area:
                return unit.status in ("on-map", "hidden")
            return unit.status == "on-map" and unit.hex in table.world.area(what.area)
        case "shields":
            return buildings.has_shield(table, unit) or (unit.kind == "installation" and unit.status == "unplaced")
        case "lost" if unit.kind == "installation":
            return bool(unit.hex) and unit.hex not in table.field.buildings
        case "lost":
            return unit.broken or unit.status in ("wrecked", "exploded")
        case "crippled":
            return bool(unit.sheet and unit.sheet.lost)
        case _:
            return (
                unit.status == "exited"
                and not unit.withdraws
                and (not what.area or unit.left_by in table.world.area(what.area))
            )


def score(table: Table, side: Side) -> int:
    goals = table.world.scenario.goals
    return table.state.banked.get(side, 0) + triggers.points(goals, "always", side, partial(measure, table))


def scores(table: Table) -> dict[str, int]:
    return {side: score(table, side) for side in SIDES}


def bank_turn(table: Table) -> None:
    for side in SIDES:
        if points := triggers.points(table.world.scenario.goals, "turn-end", side, partial(measure, table)):
            table.state.banked[side] = table.state.banked.get(side, 0) + points
            table.tell_player(side, "house.goals", f"scores {points} for the turn.")


def level(high: int, low: int) -> str | None:
    """The level of victory for the higher score; None for a draw."""
    if high <= 0:
        return None
    return next((name for name, halves in LEVELS if 2 * high >= halves * low), None)


def verdict(table: Table) -> Result:
    """The result if the game ended now. A win on points takes a clear enough lead."""
    goals, points, count = table.world.scenario.goals, scores(table), partial(measure, table)
    deciding = next((goal for goal in goals if goal.then.win and triggers.hold(goal.if_, count)), None)
    if deciding is None or deciding.then.win != triggers.HIGHER_SCORE:
        return triggers.judge(goals, points, count)
    leader = max(SIDES, key=points.__getitem__)
    high, low = points[leader], points[ENEMY[leader]]
    if name := level(high, low):
        return Result(leader, points, f"A {name} victory, by {high} points to {low}.")
    return Result(None, points, f"At {high} points to {low}, neither side has half as many again as the other.")


def is_over(table: Table) -> bool:
    """After the last turn, or as the scenario says, or when a side is gone and play could not help the other."""
    scenario = table.world.scenario
    if table.state.turn >= table.last_turn:
        return True
    if scenario.ends_if and triggers.hold(scenario.ends_if, partial(measure, table)):
        return True
    left = [side for side in SIDES if any(u.status in IN_PLAY and u.kind != "crew" for u in table.forces[side])]
    return not left or (len(left) == 1 and verdict(table).winner == left[0])


def finish(table: Table) -> None:
    result = table.state.result = verdict(table)
    outcome = f"Victory for {SIDE_NAMES[result.winner]}" if result.winner else "A draw"
    table.tell(None, "victory.level", f"{outcome}. {result.reason}")
