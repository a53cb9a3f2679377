"""Morale tests."""

from holotable.engine.decisions import Term, total
from holotable.games.centurion import criticals, leadership
from holotable.games.centurion.components import Grade
from holotable.games.centurion.modules import Module
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table

NUMBERS: dict[Grade, int] = {"elite": 9, "regular": 6, "green": 3}
CASUALTIES_TO_TEST = 3


def terms(table: Table, unit: Unit) -> list[Term]:
    grade = unit.grade if "quality" in table.world.chapters else "regular"
    is_led = not (unit.is_vehicle and criticals.is_out(*table.record(unit), "commander"))
    rating = leadership.rating(table, unit.side) if is_led else 0
    return [Term(grade.capitalize(), NUMBERS[grade], "morale.vehicle"), Term("Leadership", rating, "ruling.morale")]


def take_test(table: Table, unit: Unit) -> None:
    is_due = unit.dead >= CASUALTIES_TO_TEST if unit.kind == "squad" else unit.kind in ("grav", "ground")
    if not is_due or unit.withdraws:
        return
    rule = "morale.vehicle" if unit.is_vehicle else "morale.infantry"
    if not table.test(unit, "morale", total(terms(table, unit)), rule):
        unit.withdraws = table.state.turn
        table.tell_of(unit, "morale.withdraw", "breaks, and will withdraw from next turn.", "harm", note="Breaks")


MODULE = Module(option="morale", on_harm=take_test)
