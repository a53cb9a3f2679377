"""Hits on buildings, and their collapse."""

from holotable.games.centurion import craters, infantry
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

# A squad is hurt only by hits on this many boxes at the far end of its level.
INNERMOST = 5


def standing(table: Table, hex: int) -> list[int]:
    """The levels that stand, from level 1 up, with bit n set once box n + 1 is gone."""
    return table.state.buildings.get(hex, [0] * table.field.buildings[hex].storeys)


def struck(table: Table, hex: int, round_: Round, die: int) -> dict[int, int]:
    """The intact boxes that a hit would mark, as bits by level. The template goes in sideways, from the left."""
    levels, armor = standing(table, hex), table.field.buildings[hex].armor
    if not levels:
        return {}
    level = min(die, len(levels))
    intact = [box for box in range(armor) if not levels[level - 1] >> box & 1]
    if round_.kind == "laser" and table.world.options["laser_skips_gaps"] == "yes":
        return {level: sum(1 << box for box in intact[: len(round_.shape)])}
    marked: dict[int, int] = {}
    for depth, across in round_.shape:
        at, box = level + across, intact[0] + depth
        if 1 <= at <= len(levels) and box < armor and not levels[at - 1] >> box & 1:
            marked[at] = marked.get(at, 0) | 1 << box
    return marked


def reaches_inside(table: Table, hex: int, boxes: int) -> bool:
    return bool(boxes >> max(0, table.field.buildings[hex].armor - INNERMOST))


def strike(table: Table, hex: int, round_: Round) -> None:
    levels, where = standing(table, hex), f"building in {name_of(hex)}"
    if not levels:
        return
    die = table.roll()
    marked = struck(table, hex, round_, die)
    table.state.buildings[hex] = levels = [gone | marked.get(level, 0) for level, gone in enumerate(levels, 1)]
    boxes = sum(each.bit_count() for each in marked.values())
    text = f"The {where} takes the {round_.name} on level {min(die, len(levels))}: {boxes} of its boxes."
    table.tell(None, "building.hit", text, Cue("building", hex=hex, note=round_.name, die=die))
    whole = (1 << table.field.buildings[hex].armor) - 1
    if whole in levels:
        del levels[levels.index(whole) :]
        text = f"The {where} collapses from level {len(levels) + 1} up."
        table.tell(None, "building.collapse", text, Cue("building", hex=hex, note="Collapse"))
    for unit in table.units_in(hex):
        if unit.storey > len(levels) and unit.men > unit.dying:
            infantry.wound(table, unit, unit.men, "building.collapse", "is caught in the collapse")
        elif 0 < unit.storey <= len(levels) and reaches_inside(table, hex, marked.get(unit.storey, 0)):
            infantry.roll_casualties(table, unit, round_.casualties, "building.shelter")


def settle_ruins(table: Table) -> None:
    """Only now does a collapse change the map."""
    state, buildings = table.state, table.field.buildings
    fallen = {
        hex: len(levels)
        for hex, levels in state.buildings.items()
        if hex in buildings and len(levels) < buildings[hex].storeys
    }
    if not fallen:
        return
    state.storeys.update(fallen)
    table.lay_out()
    for hex in (hex for hex, storeys in fallen.items() if not storeys):
        text = f"The building in {name_of(hex)} is now rubble."
        table.tell(None, "building.collapse", text, Cue("building", hex=hex, note="Rubble"))
        craters.remove_empty(table, hex)
