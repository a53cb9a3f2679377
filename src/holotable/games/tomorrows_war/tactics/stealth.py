"""What hiding and searching are worth."""

from holotable.games.tomorrows_war import hiding, measure, secrets
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics.tasks import turns_left
from holotable.geometry.plane import INCH, Point, distance, middle

# For a search that might find an enemy.
SEARCHING = 0.08
# A hidden unit has most likely stayed about this near to where it was last known to be.
DRIFT = 3 * INCH


def shot_value(table: Table, unit: Unit, shot: float) -> float:
    """A hidden unit counts the cost of being seen, unless its weapons are suppressed."""
    is_loud = any(not table.world.weapons[figure.weapon].suppressed for figure in unit.figures)
    return max(0, shot - table.weights.staying_hidden * (unit.hidden and is_loud and turns_left(table) > 1))


def quiet_order(table: Table, pose: Unit, is_holding: bool) -> tuple[str, float]:
    """What a unit that does not shoot would do instead, and what that is worth. Hidden, it could hold nothing."""
    if pose.marks.rapid:
        return "", 0
    here, reach, expected = measure.handle(pose), hiding.spot_range(table, pose) + DRIFT, 0.0
    for lurker in table.hidden(table.world.enemy[pose.side]):
        origins = secrets.origins(table, lurker)
        expected += sum(distance(here, origin) <= reach for origin in origins) / len(origins)
    if expected:
        return "spot", SEARCHING + table.weights.finding * min(expected, 2)
    wants_to_hide = bool(pose.figures) and not is_holding and turns_left(table) > 1
    return ("hide", table.weights.hiding) if wants_to_hide and not hiding.hide_refusal(table, pose) else ("", 0)


def infantry_places(table: Table, side: str) -> list[tuple[Unit, Point]]:
    """Where its enemy knows or supposes that each of a side's infantry units is."""
    infantry = (unit for unit in table.fighting(side) if unit.figures)
    return [(unit, middle(secrets.origins(table, unit)) if unit.hidden else measure.handle(unit)) for unit in infantry]
