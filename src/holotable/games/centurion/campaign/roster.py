"""Who belongs to a Century, and how many of them a battle has cost."""

from holotable.games.centurion import criticals
from holotable.games.centurion.components import Side
from holotable.games.centurion.scenario import FULL_SQUAD, Platoon
from holotable.games.centurion.sheet import ROLES
from holotable.games.centurion.state import State, Unit
from holotable.games.centurion.table import Table

CREW = len(ROLES)
MEMBERS = ("grav", "ground", "squad")


def is_own(platoon: Platoon) -> bool:
    """A platoon with a grade of its own is attached from another Century, for one battle."""
    return platoon.grade is None


def members(state: State, side: Side) -> list[Unit]:
    units = state.units.values()
    return [
        unit for unit in units if unit.side == side and unit.kind in MEMBERS and is_own(state.platoons[unit.platoon])
    ]


def fielded(state: State, side: Side) -> list[Unit]:
    return [unit for unit in members(state, side) if unit.status != "absent"]


def personnel(unit: Unit) -> int:
    return CREW if unit.is_vehicle else FULL_SQUAD


def crew_left(table: Table, vehicle: Unit) -> int:
    """Aboard, or wherever they have got to since they left it."""
    escaped = table.units.get(f"{vehicle.id}c")
    if escaped is not None:
        return escaped.men - escaped.dying
    return 0 if vehicle.status == "exploded" else criticals.crew_alive(*table.record(vehicle))


def men_lost(table: Table, unit: Unit) -> int:
    """In this battle: a seat that was empty when it began is not lost again."""
    if not unit.is_vehicle:
        return unit.dead + unit.dying
    refit = table.state.refits.get(unit.side)
    return CREW - crew_left(table, unit) - (refit.empty_seats.get(unit.id, 0) if refit else 0)


def has_lost_centurion(table: Table, side: Side) -> bool:
    seat = table.state.leaders[side].seat
    if seat is None:
        return False
    vehicle = table.units[seat]
    return not crew_left(table, vehicle) or (criticals.is_dead(*table.record(vehicle), "commander"))
