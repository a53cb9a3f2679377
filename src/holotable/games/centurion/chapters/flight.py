"""Flight modes: squads that jump from aloft, and circling off the map. `movement` and `to_hit` know the rest."""

from holotable.games.centurion import criticals, infantry, picks, transport
from holotable.games.centurion.components import Mode
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import Edge
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import COLUMN, name_of, neighbour

NAMES: dict[Mode, str] = {"nf": "normal flight", "ttf": "tree-top flight", "laf": "low-altitude flight"}
NEXT: dict[Mode, tuple[Mode, ...]] = {"nf": ("ttf",), "ttf": ("nf", "laf"), "laf": ("ttf",)}
# What a fall adds to the velocity.
FALL: dict[Mode, int] = {"nf": 0, "ttf": 2, "laf": 10}
CHANGE_COST = LAF_COST = 1
TURNS_AWAY = 2
_MODES: dict[str, Mode] = {mode: mode for mode in NAMES}


def mode_of(unit: Unit, pick: Pick) -> Mode:
    """That in which the unit would make this move."""
    return _MODES.get(pick.detail, unit.mode)


def jumps(table: Table, vehicle: Unit) -> list[Pick]:
    """For a vehicle that is aloft. An escaped crew has no bounce packs."""
    if not (vehicle.inside or vehicle.outside) or table.is_withdrawing(vehicle):
        return []
    if not transport.can_set_down(table, vehicle.hex):
        return []
    ways = ("", "top") if infantry.highest_storey(table, vehicle.hex) else ("",)
    squads = [unit for unit in table.passengers(vehicle) if unit.kind == "squad"]
    return [picks.of_way("jump", squad.id, way) for squad in squads for way in ways]


def jump(table: Table, squad: Unit, vehicle: Unit) -> None:
    infantry.unseat(table, squad)
    table.place(squad, vehicle.hex, vehicle.heading)
    squad.now.has_moved = squad.now.busy = squad.now.changed_hex = squad.now.dropping = True
    table.tell_of(squad, "flight.jump", f"jumps from {vehicle.name} over {name_of(squad.hex)}.", "step")


def touch_down(table: Table, squad: Unit, on_top: bool) -> None:
    squad.now.dropping = False
    if squad.status != "on-map":
        return
    if on_top:
        squad.storey = infantry.highest_storey(table, squad.hex)
        table.tell_of(squad, "flight.jump", f"lands on level {squad.storey} of the building.")
    table.known.clear()
    infantry.take_cover(table, squad)
    infantry.count_as_kill(table, squad)


def circle(table: Table, vehicle: Unit, thrust_left: int) -> None:
    """Leave the map at low altitude, to come back by the same edge."""
    vehicle.edge, vehicle.returns = _edge_ahead(table, vehicle), table.state.turn + TURNS_AWAY
    vehicle.status, vehicle.hex, vehicle.straight = "waiting", NOWHERE, 0
    slow_down(table, vehicle, thrust_left)
    table.known.clear()
    text = f"circles off the {vehicle.edge} edge, and may come back on turn {vehicle.returns}."
    table.tell_of(vehicle, "ruling.map-edge", text, "step")


def slow_down(table: Table, vehicle: Unit, by: int) -> None:
    """Off the map it brakes by itself, down to a velocity that one turn's thrust would take off."""
    slowest = min(vehicle.velocity, max(1, criticals.thrust(*table.record(vehicle))))
    vehicle.velocity = max(slowest, vehicle.velocity - by)


def brake_off_map(table: Table) -> None:
    for vehicle in table.units.values():
        if vehicle.edge and vehicle.returns < table.state.turn + TURNS_AWAY:
            before = vehicle.velocity
            slow_down(table, vehicle, criticals.thrust(*table.record(vehicle)))
            if vehicle.velocity < before:
                table.tell_of(vehicle, "house.circling", f"brakes off the map, from {before} to {vehicle.velocity}.")


def _edge_ahead(table: Table, vehicle: Unit) -> Edge:
    column, row = divmod(neighbour(vehicle.hex, vehicle.facing), COLUMN)
    if not 0 < column <= table.field.grid.columns:
        return "east" if column else "west"
    return "south" if row else "north"
