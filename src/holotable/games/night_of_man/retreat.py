"""Retreat after a lost assault."""

from holotable.engine.decisions import Steps, settle
from holotable.games.night_of_man.components import Side
from holotable.games.night_of_man.damage import fall_back, ways_out
from holotable.games.night_of_man.picks import of_unit
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Assault, Table
from holotable.geometry.squares import DIRECTIONS, sign


def withdraw(table: Table, assault: Assault, side: Side) -> Steps[None]:
    units = table.units_in(assault.square, side)
    if len(units) > 1 and _compete(table, assault, units):
        picks = [of_unit("first", unit.id) for unit in units]
        first = yield from settle(side, "retreat-order", picks, assault)
        units.sort(key=lambda unit: unit.id != first.unit)
    for unit in units:
        if unit.status != "on-map":
            continue
        squares, rule = retreats(table, assault, unit)
        if squares and rule == "retreat.pincer":
            squares = [table.chance.pick(squares)]
        yield from fall_back(table, unit, squares, rule)


def _compete(table: Table, assault: Assault, units: list[Unit]) -> bool:
    """Whether the first to go could take the last place in a square that the other needs."""
    first, second = (retreats(table, assault, unit)[0] for unit in units)
    return any(square in second and table.units_in(square, units[0].side) for square in first)


def retreats(table: Table, assault: Assault, unit: Unit) -> tuple[list[int], str]:
    """The squares that a unit may retreat to, and the rule that says so."""
    legal, grid = ways_out(table, unit), table.field.grid
    if unit.id in assault.entries:
        return [square for square in legal if square == assault.entries[unit.id]], "retreat.attacker"
    steps = [grid.offset(entry, assault.square) for entry in set(assault.entries.values())]
    away = sign(sum(dx for dx, _ in steps)), sign(sum(dy for _, dy in steps))
    if away == (0, 0):
        return legal, "retreat.pincer"
    back = grid.shifted(assault.square, *away)
    if back is not None and back in legal:
        return [back], "retreat.defender"
    if table.world.options["retreat"] == "direct":
        return [], "retreat.defender"
    turns = [DIRECTIONS[(DIRECTIONS.index(away) + turn) % len(DIRECTIONS)] for turn in (-1, 1)]
    beside = [grid.shifted(assault.square, *way) for way in turns]
    return [square for square in legal if square in beside], "ruling.retreat-direction"
