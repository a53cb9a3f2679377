"""The End Phase."""

from functools import partial

from holotable.games.centurion import criticals, sheet, victory
from holotable.games.centurion.components import SECTIONS
from holotable.games.centurion.state import Activity
from holotable.games.centurion.table import Table


def drop_widowed_armor(table: Table) -> None:
    for unit in table.units.values():
        if unit.sheet and unit.status == "on-map":
            design, record = table.record(unit)
            for section in (section for section in SECTIONS if any(record.gone[section])):
                if fallen := sheet.mark(design, record, sheet.widowed(design, record, section)):
                    text = f"sheds widowed armor from its {section}: {len(fallen)} of its boxes."
                    table.tell_boxes(unit, "damage.widow", text, "widow", fallen, section=section)


def wake_crews(table: Table) -> None:
    for unit in table.units.values():
        if unit.sheet and unit.sheet.unconscious and unit.status == "on-map":
            criticals.roll_to_wake(unit.sheet, table.state.turn, partial(table.test, unit))


def close_turn(table: Table) -> None:
    state = table.state
    victory.bank_turn(table)
    if victory.is_over(table):
        victory.finish(table)
        return
    state.missions = [mission for mission in state.missions if mission.due > state.turn]
    state.turn += 1
    state.initiative, state.painted = None, {}
    for leader in state.leaders.values():
        leader.spent = 0
    for unit in table.units.values():
        unit.last_shots, unit.now = unit.now.shots, Activity()
