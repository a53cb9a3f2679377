"""Hits on buildings, and their collapse. An installation is one, with a shield and a turret."""

from collections.abc import Mapping

from holotable.games.centurion import craters, infantry, sheet
from holotable.games.centurion.chapters import hidden
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import distance, name_of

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


def installations(table: Table) -> list[Unit]:
    units = table.units.values() if table.state.forts else ()
    return [unit for unit in units if unit.kind == "installation" and unit.hex]


def turret_in(table: Table, hex: int) -> Unit | None:
    return next((each for each in installations(table) if each.hex == hex and each.status == "on-map"), None)


def has_shield(table: Table, unit: Unit) -> bool:
    """An installation's is up until it is sabotaged, or its bottom level has become rubble."""
    return unit.shielded and unit.hex in table.field.buildings


def shield(table: Table, hex: int) -> int:
    """The rating of the best shield that covers a building."""
    near = (each for each in installations(table) if has_shield(table, each) and distance(each.hex, hex) <= 1)
    return max((table.world.installations[each.type].shield for each in near), default=0) if table.state.forts else 0


def strike(table: Table, hex: int, round_: Round, die: int) -> None:
    level, marked = min(die, len(standing(table, hex))), struck(table, hex, round_, die)
    if turret := turret_in(table, hex):
        marked.pop(turret.storey, None)
    boxes = sum(each.bit_count() for each in marked.values())
    text = f"The building in {name_of(hex)} takes the {round_.name} on level {level}: {boxes} of its boxes."
    table.tell(None, "building.hit", text, Cue("building", hex=hex, note=round_.name, die=die))
    for unit in mark(table, hex, marked):
        infantry.roll_casualties(table, unit, round_.casualties, "building.shelter")


def mark(table: Table, hex: int, marked: Mapping[int, int]) -> list[Unit]:
    """Cross off boxes, as bits by level, and bring down what falls. Returns the squads that they reach on the rest."""
    levels = [gone | marked.get(level, 0) for level, gone in enumerate(standing(table, hex), 1)]
    table.state.buildings[hex], whole = levels, (1 << table.field.buildings[hex].armor) - 1
    if whole in levels or any(reaches_inside(table, hex, boxes) for boxes in marked.values()):
        hidden.search(table, hex)
    if whole in levels:
        del levels[levels.index(whole) :]
        text = f"The building in {name_of(hex)} collapses from level {len(levels) + 1} up."
        table.tell(None, "building.collapse", text, Cue("building", hex=hex, note="Collapse"))
    indoors = [unit for unit in table.units_in(hex) if unit.storey]
    for unit in (unit for unit in indoors if unit.storey > len(levels)):
        if unit.is_vehicle:
            _topple(table, unit)
        elif unit.men > unit.dying:
            infantry.wound(table, unit, unit.men, "building.collapse", "is caught in the collapse")
    squads = (unit for unit in indoors if not unit.is_vehicle and unit.storey <= len(levels))
    return [unit for unit in squads if reaches_inside(table, hex, marked.get(unit.storey, 0))]


def raze(table: Table, hex: int) -> None:
    if standing(table, hex):
        mark(table, hex, {1: (1 << table.field.buildings[hex].armor) - 1})


def _topple(table: Table, turret: Unit) -> None:
    """Its last row is marked, so that it goes when all other internal damage takes effect."""
    design, record = table.record(turret)
    row = len(record.gone["turret"]) - 1
    if marked := sheet.mark(design, record, [sheet.Box("turret", row, column) for column in sheet.COLUMNS]):
        table.tell_boxes(turret, "install.collapse", "has its turret brought down.", "rows", marked, section="turret")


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
