"""Boarding and leaving vehicles, wrecks among them."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import criticals, infantry, picks
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import NOWHERE, Activity, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

ESCAPE_NUMBER = 8


def boardings(table: Table, unit: Unit) -> list[Pick]:
    found = []
    for vehicle in table.forces[unit.side]:
        if vehicle.hex == unit.hex and vehicle.is_vehicle and _is_boardable(table, vehicle) and not unit.storey:
            if vehicle.inside is None and not vehicle.officer and criticals.has_compartment(*table.record(vehicle)):
                found.append(picks.of_target("mount", unit.id, vehicle.id))
            if vehicle.outside is None:
                found.append(picks.of_target("ride", unit.id, vehicle.id))
    return found


def seat(unit: Unit, vehicle: Unit, inside: bool) -> None:
    unit.status, unit.hex, unit.hull_down, unit.carrier = "riding", NOWHERE, False, vehicle.id
    if inside:
        vehicle.inside = unit.id
    else:
        vehicle.outside = unit.id


def board(table: Table, unit: Unit, vehicle: Unit, inside: bool) -> None:
    seat(unit, vehicle, inside)
    table.known.clear()
    text = f"boards {vehicle.name}." if inside else f"rides on the outside of {vehicle.name}."
    table.tell_of(unit, "inf.mount" if inside else "inf.capacity", text)


def can_set_down(table: Table, hex: int) -> bool:
    return table.field.terrain[hex].ground is not None or hex in table.field.on_road


def offer_dismount(table: Table, vehicle: Unit) -> Steps[None]:
    is_aloft = vehicle.status != "on-map" or vehicle.mode != "nf"
    if vehicle.velocity or vehicle.submerged or is_aloft or table.is_withdrawing(vehicle):
        return
    while (vehicle.inside or vehicle.outside) and can_set_down(table, vehicle.hex):
        choices = [picks.of_unit("dismount", unit.id) for unit in table.passengers(vehicle)]
        pick = yield Decision(vehicle.side, "dismount", [*choices, picks.DONE_DISMOUNTING], vehicle)
        if pick.verb == "done":
            return
        unit = table.units[pick.unit]
        unit.now.has_moved, unit.now.busy, unit.now.changed_hex = True, True, vehicle.now.changed_hex
        _set_down(table, unit, vehicle, "inf.dismount", f"dismounts from {vehicle.name} in {name_of(vehicle.hex)}.")


def escape_explosion(table: Table, vehicle: Unit) -> None:
    number = ESCAPE_NUMBER - abs(vehicle.velocity)
    for unit in (*_crew_of(table, vehicle), *table.passengers(vehicle)):
        if table.test(unit, "escape", number, "crit.ammo-escape"):
            unit.escapes = table.state.turn + 1
            unit.now.has_moved = unit.now.busy = True
            _set_down(table, unit, vehicle, "crit.ammo-escape", "gets clear of the explosion.")
        else:
            _perish(table, unit, "crit.ammo-escape", "is caught in the explosion")


def leave_wrecks(table: Table) -> None:
    """At the start of the turn after. A squad uses its move for this, as if it dismounted."""
    for wreck in [unit for unit in table.units.values() if unit.is_manned]:
        wreck.is_manned = False
        for unit in (*_crew_of(table, wreck), *table.passengers(wreck)):
            if unit.carrier:
                unit.escapes = table.state.turn
            _set_down(table, unit, wreck, "crit.destroyed", f"leaves the wreck in {name_of(wreck.hex)}.")


def _is_boardable(table: Table, vehicle: Unit) -> bool:
    is_still = vehicle.now.began_still and not vehicle.now.changed_hex and vehicle.velocity == 0
    is_down = vehicle.status == "on-map" and not (vehicle.height or vehicle.submerged)
    return is_still and is_down and not table.is_withdrawing(vehicle)


def _crew_of(table: Table, vehicle: Unit) -> list[Unit]:
    """The survivors as a counter of their own, if there are any."""
    men = criticals.crew_alive(*table.record(vehicle))
    if not men:
        return []
    name, side = f"Crew of {vehicle.id}", vehicle.side
    crew = Unit(f"{vehicle.id}c", name, "crew", "crew", side, vehicle.platoon, 0, "unplaced", Activity(), men=men)
    table.units[crew.id] = crew
    table.lay_out()
    return [crew]


def _set_down(table: Table, unit: Unit, vehicle: Unit, rule: str, text: str) -> None:
    if vehicle.submerged or not can_set_down(table, vehicle.hex):
        _perish(table, unit, "house.lake-wreck", "goes down with the vehicle")
        return
    infantry.unseat(table, unit)
    table.place(unit, vehicle.hex, vehicle.heading)
    table.tell_of(unit, rule, text, "step")
    infantry.take_cover(table, unit)
    infantry.count_as_kill(table, unit)


def _perish(table: Table, unit: Unit, rule: str, why: str) -> None:
    infantry.wound(table, unit, unit.men, rule, why)
    infantry.bury(table, unit)
