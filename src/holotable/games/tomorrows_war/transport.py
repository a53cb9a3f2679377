"""Boarding and getting out."""

from collections.abc import Sequence

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war import layout, measure
from holotable.games.tomorrows_war.ground import BUILDINGS
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table, handle_among
from holotable.geometry.plane import INCH, Point, bearing

HATCH_REACH = 2 * INCH


def hatch_refusal(table: Table, vehicle: Unit, rule: str) -> Refusal | None:
    """Why nobody may board or leave a vehicle now."""
    if vehicle.altitude == "high":
        return Refusal("flier.high", f"{vehicle.name} is flying high, so it cannot load or unload.")
    if vehicle.marks.rapid:
        return Refusal("transport.disembark", f"{vehicle.name} has moved Rapid this turn.")
    if vehicle.altitude == "noe" and any(
        each.kind in ("woods", *BUILDINGS) for each in table.ground.under(vehicle.spots[0])
    ):
        return Refusal("ruling.noe-rest", f"{vehicle.name} is hovering over a wood or a roof.")
    return None if vehicle.spots else Refusal(rule, f"{vehicle.name} is not on the table.")


def free_seats(table: Table, vehicle: Unit) -> int:
    kind = table.profile(vehicle).vehicle
    return (kind.seats if kind else 0) - sum(len(unit.figures) for unit in table.passengers(vehicle))


def carriers_for(table: Table, unit: Unit) -> list[Unit]:
    """The friendly vehicles that could take an infantry unit, wherever it is."""
    return [
        vehicle
        for vehicle in table.vehicles
        if vehicle.side == unit.side
        and vehicle.is_fighting
        and 0 < len(unit.figures) <= free_seats(table, vehicle)
        and not hatch_refusal(table, vehicle, "transport.embark")
    ]


def boarding_refusal(table: Table, unit: Unit, vehicle: Unit) -> Refusal | None:
    if not unit.figures or vehicle.side != unit.side or not vehicle.is_fighting or vehicle.figures:
        return Refusal("transport.embark", "Infantry can board only a friendly vehicle.")
    if unit.marks.got_out and table.state.action and table.state.action.unit == unit.id:
        return Refusal("transport.disembark", f"Getting out was the one move of {unit.name}.")
    if free_seats(table, vehicle) < len(unit.figures):
        return Refusal("transport.embark", f"{vehicle.name} has too few free seats.")
    if unit.marks.rapid or not measure.is_within(table, unit, vehicle, HATCH_REACH):
        refusal = Refusal("transport.embark", f"To board, end a Tactical move within 2″ of {vehicle.name}.")
        return hatch_refusal(table, vehicle, "transport.embark") or refusal
    return hatch_refusal(table, vehicle, "transport.embark")


def board(table: Table, unit: Unit, vehicle: Unit) -> None:
    unit.status, unit.spots, unit.carrier = "riding", (), vehicle.id
    unit.hidden, unit.last_seen = False, None
    unit.marks.moved = vehicle.marks.hatch_used = True
    unit.marks.overwatch = False
    table.tell_of(unit, "transport.embark", f"boards {vehicle.name}.")


def beside(table: Table, vehicle: Unit, foot: Room) -> layout.Fits:
    """Whether a figure is within 2" of a vehicle, with nothing between that it could not cross."""
    shape, centre = measure.hull(table, vehicle), vehicle.spots[0]
    return lambda point: shape.distance(point) - FIGURE_RADIUS <= HATCH_REACH and not foot.going.blocker(point, centre)


def getting_out(room: Room, waypoints: Sequence[Point], figures: Sequence[Point] | None) -> Move | Refusal:
    """A passenger's move: it is placed round the last waypoint."""
    table = room.table
    assert room.unit.carrier is not None
    vehicle = table.units[room.unit.carrier]
    fits, centre = beside(table, vehicle, room), vehicle.spots[0]
    too_far = Refusal("transport.disembark", f"Every figure must get out within 2″ of {vehicle.name}.")
    wanted = figures or waypoints[-1:]
    if not wanted or not all(map(fits, wanted)):
        return too_far
    if refusal := room.refusal(wanted, 0):
        return refusal
    spots = figures or layout.gather(room, wanted[0], bearing(centre, wanted[0]), fits)
    if not spots:
        return too_far
    tracks = tuple((centre, spot) for spot in spots)
    return Move("tactical", "ground", tracks[handle_among(spots) if figures else 0], tracks, 0, 0, 1)
