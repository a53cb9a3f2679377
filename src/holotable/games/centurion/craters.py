"""Digging craters, and who has room in them."""

from holotable.games.centurion.cues import Cue
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

CHARGES = 4


def can_dig(table: Table, unit: Unit, hex: int) -> bool:
    has_cannon = unit.sheet is not None and "digging" not in unit.sheet.lost
    return has_cannon and unit.charges > 0 and unit.mode == "nf" and table.field.terrain[hex].id != "lake"


def dig(table: Table, vehicle: Unit) -> None:
    craters, hex = table.state.craters, vehicle.hex
    vehicle.charges -= 1
    craters[hex] = craters.get(hex, 0) + 1
    table.tell_of(vehicle, "crater.dig", f"digs a crater in {name_of(hex)}.", "crater", hex=hex)
    if hex in table.state.smoke:
        table.state.smoke.remove(hex)
        table.lay_out()
        table.tell(None, "smoke.ends", f"The charge clears the smoke in {name_of(hex)}.", Cue("smoke", hexes=[hex]))


def has_room(table: Table, unit: Unit, hex: int) -> bool:
    """Each crater shelters one vehicle and one squad, of either side."""
    count = table.state.craters.get(hex, 0)
    if not count:
        return False
    rivals = [other for other in table.units_in(hex) if other.hull_down and other.is_vehicle == unit.is_vehicle]
    return sum(other.id != unit.id for other in rivals) < count


def remove_empty(table: Table, hex: int) -> None:
    sheltered = [unit.is_vehicle for unit in table.units_in(hex) if unit.hull_down]
    occupied = max(sheltered.count(True), sheltered.count(False))
    if table.state.craters.get(hex, 0) > occupied:
        table.state.craters[hex] = occupied
        if not occupied:
            del table.state.craters[hex]
        table.tell(None, "crater.removal", f"The empty craters in {name_of(hex)} are filled in.")
