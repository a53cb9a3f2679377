"""The Powers that are not shots: Confusion, Hands of Time and Warper."""

from collections.abc import Iterator

from holotable.engine.decisions import Steps, settle
from holotable.games.night_of_man import damage
from holotable.games.night_of_man.components import ENEMY, SIDES
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table

CONFUSION_REACH = 3


def uses(table: Table, unit: Unit) -> Iterator[Pick]:
    """The ways in which a unit could use such a Power to some effect."""
    if unit.shaken or unit.status != "on-map":
        return
    power = table.profile(unit).power
    if power == "confusion":
        for enemy in table.on_map[ENEMY[unit.side]]:
            if table.distance[unit.square][enemy.square] <= CONFUSION_REACH and damage.is_shakable(table, enemy):
                yield Pick(f"confuse {unit.id} {enemy.id}", "confuse", unit.id, enemy.id)
    elif power == "hands-of-time":
        marked = {table.whereabouts(other) for other in _present(table) if other.marker or other.shaken}
        for square in sorted(marked.union(table.state.fires)):
            yield Pick(f"clear {unit.id} {table.names[square]}", "clear", unit.id, square=square)
    elif power == "warper":
        seen = table.sight.seen_from(unit.square)
        for other in _present(table):
            if other is not unit and not other.carrier and seen >> other.square & 1 and gates_for(table, other):
                yield Pick(f"warp {unit.id} {other.id}", "warp", unit.id, other.id)


def use(table: Table, pick: Pick) -> Steps[None]:
    unit = table.state.units[pick.unit]
    unit.marker = "ops-complete"
    if pick.verb == "clear":
        table.tell_of(unit, "power.hands-of-time", f"turns back time in {table.names[pick.square]}.")
        _clear(table, pick.square, unit)
        return
    target = table.state.units[pick.target]
    if pick.verb == "confuse":
        table.tell_of(unit, "power.confusion", f"confuses {target.name}.", "change", "Confusion")
        damage.shake(table, target, "power.confusion")
        return
    picks = [table.field.picks("warp")[square] for square in gates_for(table, target)]
    gate = yield from settle(unit.side, "teleporter", picks, target)
    table.tell_of(unit, "power.warper", f"warps {target.name}.", "change", "Warper")
    table.place(target, gate.square)
    table.call_off(target)
    table.tell_of(target, "power.warper", f"appears in {table.names[gate.square]}.", "step", "Warped")


def _clear(table: Table, square: int, user: Unit) -> None:
    if square in table.state.fires:
        table.state.fires.remove(square)
    for unit in _present(table):
        if table.whereabouts(unit) == square and unit is not user and (unit.marker or unit.shaken):
            unit.marker, unit.shaken = "", False
            table.tell_of(unit, "power.hands-of-time", "loses its markers.", "change", "Cleared")


def _present(table: Table) -> list[Unit]:
    """Everyone on the map, passengers included."""
    units = [unit for side in SIDES for unit in table.on_map[side]]
    return units + [table.state.units[unit.passenger] for unit in units if unit.passenger]


def gates_for(table: Table, unit: Unit) -> list[int]:
    """The nearest teleporters that a unit could stand in; none if it is already on one."""
    distance = table.distance[unit.square]
    gates = [gate for gate in table.field.teleporters if gate == unit.square or table.has_room(unit, gate)]
    nearest = min((distance[gate] for gate in gates), default=0)
    return [gate for gate in gates if distance[gate] == nearest > 0]
