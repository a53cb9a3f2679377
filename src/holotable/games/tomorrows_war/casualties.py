"""Figures going down, and units leaving play."""

from msgspec.structs import replace

from holotable.engine.words import counted
from holotable.games.tomorrows_war import hiding, measure, movement, moving
from holotable.games.tomorrows_war.state import Figure, Status, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point


def set_figure(unit: Unit, place: int, figure: Figure) -> None:
    unit.figures = (*unit.figures[:place], figure, *unit.figures[place + 1 :])


def take_hits(table: Table, unit: Unit, hits: int) -> int:
    """Returns how many figures went down."""
    lost, is_regular = min(hits, len(unit.able)), not table.profile(unit).is_irregular
    for left in range(lost, 0, -1):
        able = unit.able
        exposed = [place for place in able if not (is_regular and unit.figures[place].leader)] or able
        place = exposed[0] if left >= len(exposed) else table.chance.pick(exposed)
        set_figure(unit, place, replace(unit.figures[place], down=True))
    if lost:
        table.announce(unit, "casualty.down", f"has {counted(lost, 'figure')} down.", "harm", f"{lost} down")
        after_losses(table, unit)
    return lost


def after_losses(table: Table, unit: Unit) -> None:
    action = table.state.action
    if not unit.is_able:
        moving.stop(table, unit)
        hiding.reveal(table, unit, "casualty.wiped-out", "has nobody left to keep it hidden.")
        unit.marks.overwatch = False
        leave_civilians(table, unit, measure.handle(unit))
        table.announce(unit, "casualty.wiped-out", "is wiped out.", "harm", "Wiped out")
    elif action and action.unit == unit.id and action.move and action.move.pace == "rapid" and action.step < action.end:
        last = movement.last_tactical_step(table, unit, action.move)
        if last < action.end:
            table.tell_of(unit, "casualty.carry", "is carrying casualties, which cuts its run short.")
            moving.stop(table, unit, last)


def leave_civilians(table: Table, unit: Unit, point: Point) -> None:
    for name in table.escorted(unit):
        civilian = table.state.civilians[name]
        civilian.escort, civilian.at = None, point
        table.tell(unit.side, "dependant.escort", f"{table.world.civilian_names[name]} is left behind.")


def remove(table: Table, unit: Unit, status: Status, point: Point | None = None) -> None:
    """Take a unit and its passengers out of play. Civilians with them stay, at `point` if it is given."""
    moving.stop(table, unit)
    point = point or measure.handle(unit)
    for each in (*table.passengers(unit), unit):
        leave_civilians(table, each, point)
        each.status, each.spots, each.carrier = status, (), None
        each.hidden, each.glimpsed, each.last_seen = False, False, None
        each.marks.overwatch = False


def drop_figures(table: Table, unit: Unit, places: list[int]) -> None:
    """Take figures off for good. The rest close ranks, and a regular unit finds a new leader."""
    unit.figures = tuple(figure for place, figure in enumerate(unit.figures) if place not in places)
    unit.spots = tuple(spot for place, spot in enumerate(unit.spots) if place not in places)
    if unit.spots and places:
        moving.come_to_rest(table, unit)
    find_leader(table, unit)


def find_leader(table: Table, unit: Unit) -> None:
    has_leader = any(figure.leader and figure.is_able for figure in unit.figures)
    if not (has_leader or table.profile(unit).is_irregular) and unit.is_able:
        heir = unit.able[0]
        unit.figures = tuple(replace(figure, leader=place == heir) for place, figure in enumerate(unit.figures))
        table.announce(unit, "leader.succession", "has a new leader.")
