"""Squads and crews on foot: their strength, cover, concealment and losses."""

from holotable.games.centurion import craters
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import NOWHERE, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

MOST_TVLGS, MOST_MORTARS = 4, 2
MEN_PER_MORTAR = 3
DEAD_TO_BREAK = 5
HIGHEST_ENTRANCE = 3
CRATER_COVER = -2
LOWEST_ROLL = -1
# The small-arms template, and line of the Infantry Damage Table, by the number of men.
FIREPOWER = ("", "iwf1", "iwf3", "iwf3", "iwf5", "iwf5", "iwf7", "iwf7", "iwf9")


def tvlgs(squad: Unit) -> int:
    return min(squad.missiles.get("tvlg", 0), squad.men)


def manned_mortars(squad: Unit) -> int:
    return min(squad.mortars, squad.men // MEN_PER_MORTAR)


def highest_storey(table: Table, hex: int) -> int:
    """That infantry can be on: an installation's top level is its turret. 0 where there is no building."""
    building, fort = table.field.buildings.get(hex), table.state.forts.get(hex)
    if building is None:
        return 0
    return min(building.storeys, fort[0] - 1) if fort else building.storeys


def storey_changes(table: Table, unit: Unit) -> list[Pick]:
    """Going into the hex's building, up or down in it, or out of it, which is level 0."""
    if unit.hex not in table.field.buildings:
        return []
    levels = {unit.storey + 1, unit.storey - 1, 0} if unit.storey else range(1, HIGHEST_ENTRANCE + 1)
    reachable = sorted(level for level in levels if level <= highest_storey(table, unit.hex))
    return [Pick(f"storey {unit.id} {level}", "storey", unit.id, number=level) for level in reachable]


def change_storey(table: Table, unit: Unit, level: int) -> None:
    unit.storey, unit.hull_down = level, False
    take_cover(table, unit)
    building = f"the building in {name_of(unit.hex)}"
    table.tell_of(unit, "building.enter", f"goes to level {level} of {building}." if level else f"leaves {building}.")


def take_cover(table: Table, unit: Unit) -> None:
    """Infantry loses nothing by a crater, so it takes any that has room."""
    if not (unit.is_vehicle or unit.storey or unit.hull_down) and craters.has_room(table, unit, unit.hex):
        unit.hull_down = True
        table.tell_of(unit, "crater.capacity", "takes cover in a crater.")


def shelter_all(table: Table, hex: int) -> None:
    for unit in table.units_in(hex):
        take_cover(table, unit)


def conceal(table: Table, unit: Unit) -> None:
    unit.concealed = table.state.turn
    take_cover(table, unit)
    table.tell_of(unit, "inf.conceal", "conceals itself. From next turn, only enemies in its hex can attack it.")


def reveal(table: Table, unit: Unit) -> None:
    unit.concealed, unit.now.busy = 0, True
    table.known.clear()
    table.tell_of(unit, "inf.reveal", "comes out of hiding.")


def is_hidden(table: Table, unit: Unit) -> bool:
    return 0 < unit.concealed < table.state.turn


def cover(table: Table, unit: Unit) -> int:
    if unit.now.dropping:
        return 0
    return table.field.terrain[unit.hex].cover + CRATER_COVER * unit.hull_down


def casualties(table: Table, unit: Unit, line: str, die: int) -> int:
    """The dead that the Infantry Damage Table gives for a die, lowered by the unit's cover."""
    return table.world.casualties[line][max(LOWEST_ROLL, die + cover(table, unit)) - LOWEST_ROLL]


def roll_casualties(table: Table, unit: Unit, line: str, rule: str = "inf.casualties") -> None:
    die, modifier = table.roll(), cover(table, unit)
    why = f"rolls {die} for casualties" + (f", less {-modifier} for cover" if modifier else "")
    wound(table, unit, casualties(table, unit, line, die), rule, why)


def wound(table: Table, unit: Unit, men: int, rule: str, why: str) -> None:
    """Mark losses, which wait for `bury`."""
    men = min(men, unit.men - unit.dying)
    unit.dying += men
    toll = f"{men} dead" if men else "no loss"
    table.tell_of(unit, rule, f"{why}: {toll}.", "harm", note=toll.capitalize())


def bury(table: Table, unit: Unit) -> None:
    """Put a unit's losses in force."""
    if not unit.dying:
        return
    unit.men, unit.dead, unit.dying = unit.men - unit.dying, unit.dead + unit.dying, 0
    if "tvlg" in unit.missiles:
        unit.missiles["tvlg"] = tvlgs(unit)
    is_removed = unit.dead >= DEAD_TO_BREAK and table.world.options["remove_squad_at_five"] == "yes"
    if unit.men and not is_removed:
        table.tell_of(unit, "turn.simultaneous", f"is down to {unit.men} {'man' if unit.men == 1 else 'men'}.")
    else:
        remove(table, unit)
        table.tell_of(unit, "damage.destroyed-unit", "is eliminated.", "harm", note="Eliminated")
    count_as_kill(table, unit)
    for hook in table.world.on_harm if unit.status == "on-map" else ():
        hook(table, unit)


def count_as_kill(table: Table, unit: Unit) -> None:
    is_lost = unit.status == "eliminated" or (unit.status == "on-map" and unit.dead >= DEAD_TO_BREAK)
    if is_lost and unit.kind == "squad" and not unit.broken:
        unit.broken = True
        if unit.status == "on-map":
            table.tell_of(unit, "ruling.broken-squad", "counts as destroyed for victory, and fights on.")


def remove(table: Table, unit: Unit) -> None:
    unseat(table, unit)
    unit.status, unit.hex, unit.hull_down, unit.storey, unit.concealed = "eliminated", NOWHERE, False, 0, 0
    table.known.clear()


def unseat(table: Table, unit: Unit) -> None:
    if unit.carrier:
        vehicle, unit.carrier = table.units[unit.carrier], None
        if vehicle.inside == unit.id:
            vehicle.inside = None
        else:
            vehicle.outside = None
