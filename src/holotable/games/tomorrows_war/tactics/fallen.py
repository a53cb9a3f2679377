"""Units that were wiped out and still lie on the table: an enemy's can be captured, and a friend's taken in."""

from holotable.games.tomorrows_war import measure
from holotable.games.tomorrows_war.first_aid import TREATMENT_REACH
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics.tasks import turns_left


def unclaimed(table: Table, unit: Unit) -> list[Unit]:
    """Those that this unit could have at the next first aid, and that nobody else is about to."""
    if not (table.weights.gathering and unit.figures and not unit.hidden and turns_left(table) > 1):
        return []
    infantry = [each for each in table.units.values() if each.status == "on-table" and each.figures and not each.hidden]
    others = [each for each in infantry if each.is_able and each.id != unit.id]
    return [
        fallen
        for fallen in infantry
        if not fallen.is_able
        and not any(_is_by(table, each, fallen) for each in others if each.side in (fallen.side, unit.side))
    ]


def worth(table: Table, pose: Unit, fallen: list[Unit]) -> float:
    """A friend's figures may get up again, but their wounds burden those who take them in."""
    near = (each for each in fallen if _is_by(table, pose, each))
    return sum(table.weights.rescuing if each.side == pose.side else table.weights.gathering for each in near)


def _is_by(table: Table, unit: Unit, fallen: Unit) -> bool:
    return measure.is_within(table, unit, fallen, TREATMENT_REACH)
