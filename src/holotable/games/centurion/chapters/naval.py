"""Naval fire: what the ships in orbit can be asked for, and by whom."""

from collections.abc import Iterator

from holotable.games.centurion import criticals, leadership
from holotable.games.centurion.components import Barrage, Side, Warship
from holotable.games.centurion.designs import Design
from holotable.games.centurion.offboard import Mission
from holotable.games.centurion.state import IN_PLAY
from holotable.games.centurion.table import Table

# The turns that a bay takes, and its number. A barrage takes one more.
BY_OFFICER, BY_CENTURION = (1, 9), (2, 6)
HEAVIEST_CARRIER = 300
OFFICERS_VEHICLE = f"The fire control officer rides in a grav APC of at most {HEAVIEST_CARRIER} tons."


def can_carry_officer(design: Design) -> bool:
    """A light or medium grav APC."""
    vehicle = design.vehicle
    return vehicle.drive == "grav" and vehicle.carries_squad and vehicle.tons <= HEAVIEST_CARRIER


def has_officer(table: Table, side: Side) -> bool:
    for vehicle in table.forces[side]:
        if vehicle.officer and vehicle.status in IN_PLAY:
            design, sheet = table.record(vehicle)
            if "infantry" not in sheet.lost and criticals.can_fire_indirectly(design, sheet):
                return True
    return False


def calls(table: Table, side: Side) -> Iterator[Mission]:
    """The officer makes them whenever he can, as he is both quicker and surer."""
    support = table.state.support.get(side)
    if not (support and support.ships and (has_officer(table, side) or leadership.is_active(table, side))):
        return
    delay, number = BY_OFFICER if has_officer(table, side) else BY_CENTURION
    due = table.state.turn + delay
    for place, ship in enumerate(support.ships):
        if table.is_scheduled(ship.turns):
            for bay, strength in enumerate(table.world.warships[ship.type].bays, 1):
                if ship.bays is None or bay in ship.bays:
                    yield Mission(side, "bay", due, number, place, strength=strength)
            yield Mission(side, "barrage", due + 1, number, place)


def ship_of(table: Table, mission: Mission) -> Warship:
    return table.world.warships[table.state.support[mission.side].ships[mission.place].type]


def rings_of(table: Table, mission: Mission) -> Barrage:
    return table.world.barrages[ship_of(table, mission).barrage]
