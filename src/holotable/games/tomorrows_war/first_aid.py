"""First aid, and what becomes of units that were wiped out."""

from msgspec.structs import replace

from holotable.games.tomorrows_war import casualties, dice, measure, moving
from holotable.games.tomorrows_war.components import Aid
from holotable.games.tomorrows_war.cues import Cue, Throw
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

TREATMENT_REACH = INCH
AID_DIE = 6
OUTCOMES: dict[Aid, str] = {
    "dead": "is dead",
    "serious": "is seriously wounded",
    "light": "is lightly wounded",
    "recovers": "recovers",
    "removed": "is out of the fight",
}


def first_aid(table: Table) -> None:
    for unit in table.units.values():
        if unit.status == "on-table" and unit.figures and not unit.is_able:
            _gather_up(table, unit)
    for unit in table.units.values():
        if unit.status in ("on-table", "riding") and unit.is_able and any(figure.down for figure in unit.figures):
            _treat(table, unit)


def _neighbour(table: Table, fallen: Unit, side: str) -> Unit | None:
    """A hidden unit stays down: to help would tell where it is."""
    able = (unit for unit in table.fighting(side) if unit.figures and not unit.hidden)
    return next((unit for unit in able if measure.is_within(table, unit, fallen, TREATMENT_REACH)), None)


def _gather_up(table: Table, fallen: Unit) -> None:
    if friend := _neighbour(table, fallen, fallen.side):
        friend.figures += tuple(replace(figure, leader=False, leadership=0) for figure in fallen.figures)
        friend.spots += fallen.spots
        casualties.remove(table, fallen, "gone")
        fallen.figures = ()
        table.tell_of(fallen, "casualty.wiped-out", f"is taken in by {friend.name}.")
        moving.come_to_rest(table, friend)
    elif enemy := _neighbour(table, fallen, table.world.enemy[fallen.side]):
        casualties.remove(table, fallen, "captured")
        table.tell_of(fallen, "casualty.wiped-out", f"is captured by {enemy.name}.", "harm", "Captured")


def column(table: Table, unit: Unit) -> tuple[Aid, ...]:
    chart = table.world.components.first_aid
    if table.profile(unit).is_irregular:
        return chart.irregular
    return chart.medic if any(figure.medic and figure.is_able for figure in unit.figures) else chart.ordinary


def _treat(table: Table, unit: Unit) -> None:
    results, chart = dict[int, Aid](), column(table, unit)
    for place, figure in enumerate(unit.figures):
        if not figure.down:
            continue
        face = dice.roll(table, AID_DIE)
        is_second_wound = chart[face - 1] == figure.wound == "light"
        result = results[place] = "serious" if is_second_wound else chart[face - 1]
        if result not in ("dead", "removed"):
            wound = "serious" if result == "serious" else "light" if result == "light" else figure.wound
            casualties.set_figure(unit, place, replace(figure, down=False, wound=wound))
        is_back = result in ("light", "recovers")
        cue = Cue("roll", throws=(Throw("First aid", unit.side, AID_DIE, (face,)),), successes=int(is_back))
        table.announce(unit, "aid.roll", f"rolls {face} for first aid: the figure {OUTCOMES[result]}.", cue=cue)
    casualties.drop_figures(table, unit, [place for place, result in results.items() if result in ("dead", "removed")])
    is_shocked = "dead" in results.values() and not dice.check(table, unit, "aid.dead", "after a death", is_public=True)
    if is_shocked or "serious" in results.values():
        unit.react_only = True
        table.announce(
            unit, "aid.dead" if is_shocked else "aid.serious", "may only react this turn.", note="Reacts only"
        )
