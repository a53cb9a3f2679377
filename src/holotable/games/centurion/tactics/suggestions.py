"""Orders for a unit, a platoon or a whole force, as the regular would give them. The screen offers these too."""

from collections.abc import Sequence

from msgspec import Struct

from holotable.games.centurion import picks
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import manoeuvre, shooting


class Order(Struct):
    """One unit's painting or fire: its `paint` choice or its `shoot` choices, in order."""

    unit: str
    picks: list[Pick]
    why: str
    value: float = 0.0


def move_order(table: Table, unit: Unit) -> list[str]:
    """The keys of a whole go for a unit that a move decision offers."""
    return manoeuvre.best_order(table, unit).keys


def paint_orders(table: Table, units: Sequence[Unit]) -> list[Order]:
    """Squads first, as they paint best. Units with nothing worth painting are left out."""
    unpainted, orders = shooting.still_unpainted(table, units[0].side) if units else {}, []
    for unit in sorted(units, key=lambda unit: unit.is_vehicle):
        if order := paint_order(table, unit, unpainted):
            target = order.picks[0].target
            unpainted[target] = unpainted.get(target, 1.0) * (1 - shooting.paint_chance(table, unit, target))
            orders.append(order)
    return orders


def paint_order(table: Table, unit: Unit, unpainted: dict[str, float]) -> Order | None:
    target, gain = shooting.best_paint(table, unit, unpainted)
    if not target:
        return None
    why = f"{shooting.paint_chance(table, unit, target):.0%} to paint {table.name_of(target)}"
    return Order(unit.id, [picks.of_target("paint", unit.id, target)], why, gain)


def fire_orders(table: Table, units: Sequence[Unit], target: str | None = None) -> list[Order]:
    """All at one target, if it is given. Units with no worthwhile shot are left out."""
    if not units:
        return []
    load = shooting.burden(table, units[0].side, but=units)
    ranked = sorted(units, key=lambda unit: (bool(unit.concealed), -unit.price))
    return [order for unit in ranked if (order := _order(table, unit, target, load))]


def loads(table: Table, units: Sequence[Unit]) -> dict[str, float]:
    """The kills' worth that their fire orders would put on each target."""
    load: dict[str, float] = {}
    for unit in sorted(units, key=lambda unit: -unit.price):
        _order(table, unit, None, load)
    return load


def _order(table: Table, unit: Unit, target: str | None, load: dict[str, float]) -> Order | None:
    """The shots to add to any that the unit has declared. They are added to `load`."""
    among = [option for option in shooting.usual_options(table, unit) if target in (None, option.shot.target)]
    volley, value = shooting.best_volley(table, unit, among, load)
    if not volley:
        return None
    target = max(volley, key=lambda option: option.value).shot.target
    name = table.name_of(target)
    if load.get(target):
        why = f"Joins the fire on {name}"
    else:
        why = (
            f"{name[0].upper()}{name[1:]} is painted"
            if target in table.state.painted
            else f"Its best shot is at {name}"
        )
    shooting.add_to(load, volley)
    return Order(unit.id, shooting.picks_of(unit, volley), why, value)
