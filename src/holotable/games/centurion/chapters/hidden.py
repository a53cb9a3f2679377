"""Hidden units. Until one shows itself it has no hex, so nothing that reads the map can betray it."""

from collections.abc import Collection

from msgspec.structs import replace

from holotable.engine.chance import Chance
from holotable.games.centurion import infantry
from holotable.games.centurion.components import ENEMY, SIDES, Side
from holotable.games.centurion.cues import Cue, stance
from holotable.games.centurion.modules import Module
from holotable.games.centurion.offboard import Lair
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import DIRECTIONS, name_of


def of_side(table: Table, side: Side) -> list[Unit]:
    return [unit for unit in table.forces[side] if unit.status == "hidden"]


def in_place(table: Table, unit: Unit) -> Unit:
    """A copy that stands where the unit is hiding, if this table knows where. Otherwise the unit itself."""
    lair = table.state.lairs.get(unit.id)
    if lair is None:
        return unit
    facing, storey = lair.facing, lair.storey
    return replace(unit, hex=lair.hex, facing=facing, heading=facing, storey=storey, hull_down=not storey)


def hide(table: Table, unit: Unit, lair: Lair) -> None:
    unit.status, table.state.lairs[unit.id] = "hidden", lair
    table.tell_of(unit, "hidden.setup", "sets up unseen.")
    cue = Cue("step", stance(in_place(table, unit)))
    table.whisper(unit.side, "hidden.setup", f"{unit.name} hides in {name_of(lair.hex)}.", cue)


def reveal(table: Table, unit: Unit, how: str = "shows itself") -> None:
    state = table.state
    lair = state.lairs.pop(unit.id)
    table.place(unit, lair.hex, lair.facing)
    # It was there before anyone who has come in on it.
    unit.arrival = 0
    unit.facing, unit.storey, unit.hull_down, unit.hides = lair.facing, lair.storey, not lair.storey, False
    if unit.hull_down:
        state.craters[unit.hex] = state.craters.get(unit.hex, 0) + 1
    table.seal()
    table.tell_of(unit, "hidden.reveal", f"{how} in {name_of(unit.hex)}.", "harm", note="Revealed")


def search(table: Table, hex: int, sides: Collection[Side] = SIDES) -> None:
    """Show whoever hides in a hex. If anyone might have, it is sealed and remembered that nobody does now."""
    state = table.state
    for side in sides if state.lairs else ():
        units = of_side(table, side)
        if hex in state.searched.get(side, ()) or not any(hex in _zone(table, unit) for unit in units):
            continue
        state.searched.setdefault(side, []).append(hex)
        table.seal()
        for unit in (unit for unit in units if state.lairs[unit.id].hex == hex):
            reveal(table, unit, "is found")


def find(table: Table, unit: Unit, origin: int) -> None:
    search(table, unit.hex, (ENEMY[unit.side],))


def show_all_at_the_end(table: Table) -> None:
    """Only then does the ground that they stand on count."""
    if table.state.turn >= table.last_turn:
        for name in list(table.state.lairs):
            reveal(table, table.units[name], "has lain unseen")


def resample(table: Table, side: Side, chance: Chance) -> None:
    ruled_out = {*table.state.searched.get(side, ()), *(unit.hex for unit in table.on_map(ENEMY[side]))}
    for unit in of_side(table, side):
        dry = [hex for hex in sorted(_zone(table, unit)) if table.field.terrain[hex].ground is not None]
        hex = chance.pick([hex for hex in dry if hex not in ruled_out] or dry)
        if unit.is_vehicle:
            table.state.lairs[unit.id] = Lair(hex, facing=chance.pick(DIRECTIONS))
        else:
            table.state.lairs[unit.id] = Lair(hex, storey=chance.pick(range(infantry.highest_storey(table, hex) + 1)))


def _zone(table: Table, unit: Unit) -> frozenset[int]:
    """Where the enemy knows that it may be."""
    return table.world.area(table.state.platoons[unit.platoon].zone) or table.world.everywhere


MODULE = Module(option="hidden", on_finding=find)
