"""Engineering vehicles: paths through woods, lanes through mines, and their extra charges."""

from holotable.games.centurion import craters
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.designs import Design
from holotable.games.centurion.modules import Module
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World
from holotable.geometry.hexes import name_of, neighbour, opposite

CHARGES = 8
CLEARING_NUMBER = 9
WOODS = ("light-woods", "heavy-woods")


def is_engineer(world: World, design: Design) -> bool:
    return "engineers" in world.chapters and any(each.weapon.kind == "engineering" for each in design.mounts.values())


def charges(world: World, design: Design) -> int:
    return design.vehicle.digger * (CHARGES if is_engineer(world, design) else craters.CHARGES)


def has_gear(table: Table, unit: Unit) -> bool:
    """Its attachment fills both hull mounts, and goes with either."""
    if unit.sheet is None or "hull-1" in unit.sheet.lost or "hull-2" in unit.sheet.lost:
        return False
    return is_engineer(table.world, table.world.designs[unit.type])


def is_at_work(table: Table, unit: Unit) -> bool:
    return unit.mode == "nf" and has_gear(table, unit)


def may_spare_trees(table: Table, unit: Unit) -> bool:
    return table.field.terrain[unit.hex].id in WOODS and not unit.now.spares_trees and is_at_work(table, unit)


def spare_trees(table: Table, unit: Unit) -> None:
    unit.now.spares_trees = True
    table.tell_of(unit, "eng.trees", f"switches its cutter off in {name_of(unit.hex)}.")


def behind(unit: Unit) -> int:
    """The hex that it came from."""
    return neighbour(unit.hex, opposite(unit.heading))


def leave_a_way(table: Table, unit: Unit, ahead: int) -> None:
    state, hex = table.state, unit.hex
    if may_spare_trees(table, unit):
        _open(state.paths, unit, ahead)
        table.lay_out()
        table.tell(
            unit.side, "eng.trees", f"{unit.name} cuts a path through {name_of(hex)}.", Cue("terrain", hexes=[hex])
        )
    if unit.clearing and hex in state.mines and is_at_work(table, unit):
        _open(state.lanes, unit, ahead)
        text = f"{unit.name} leaves a lane through the mines in {name_of(hex)}."
        table.tell(unit.side, "eng.mines", text, Cue("mines", hexes=[hex]))
    unit.clearing = unit.now.spares_trees = False


def _open(ways: dict[int, list[int]], unit: Unit, ahead: int) -> None:
    ways[unit.hex] = sorted({*ways.get(unit.hex, ()), behind(unit), ahead})


MODULE = Module(option="engineers", on_leaving=leave_a_way)
