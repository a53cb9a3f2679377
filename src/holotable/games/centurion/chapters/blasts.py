"""What a HAFE-I or HELL round, a laser bay or a barrage does where it comes down."""

from collections.abc import Iterable

from holotable.games.centurion import buildings, craters, criticals, damage, infantry, sheet
from holotable.games.centurion.chapters import aircraft, hidden, mines
from holotable.games.centurion.chapters.engineers import WOODS
from holotable.games.centurion.components import Barrage, Section
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import distance, name_of

HAFE_DAMAGE, HELL_DAMAGE = 10, 100
AFTERSHOCK_NUMBER = 5
EXPOSED: tuple[Section, ...] = ("turret", "stern", "left", "front", "right")


def hafe(table: Table, centre: int) -> None:
    covered = _announce(table, centre, 1, "hafe-i", "arty.hafe-vehicles", "Flechettes rake")
    aircraft.catch_landed(table, covered, HAFE_DAMAGE, is_shielded=False)
    for hex in covered:
        hidden.search(table, hex)
        for unit in _outdoors(table, hex):
            if not unit.is_vehicle:
                infantry.roll_casualties(table, unit, "hafe-i", "arty.hafe-other")
            elif unit.mode != "laf":
                _strip(table, unit, dict.fromkeys(EXPOSED, HAFE_DAMAGE), "arty.hafe-vehicles")
        if hex in table.field.buildings:
            _rake_building(table, hex)
        _fell_woods(table, hex)


def hell(table: Table, centre: int) -> None:
    covered = _announce(table, centre, 1, "hell", "arty.hell-hex", "A HELL round bursts on")
    aircraft.catch_landed(table, [centre], HELL_DAMAGE)
    _melt(table, centre)
    for hex in (hex for hex in covered if hex != centre):
        _shake(table, hex)


def laser_bay(table: Table, centre: int, strength: int) -> None:
    covered = _announce(table, centre, 1, "bay", "naval.laser-clears", "A firestorm sweeps")
    aircraft.catch_landed(table, covered, strength)
    for hex in covered:
        _scorch(table, hex, strength, "naval.laser-damage")


def barrage(table: Table, centre: int, rings: Barrage) -> None:
    covered = _announce(table, centre, rings.aftershock, "barrage", "naval.barrage-rings", "The barrage bursts on")
    aircraft.catch_landed(table, [hex for hex in covered if distance(centre, hex) <= rings.hell], HELL_DAMAGE)
    for hex in covered:
        if (away := distance(centre, hex)) <= rings.destroyed:
            _obliterate(table, hex)
        elif away <= rings.hell:
            _melt(table, hex)
        else:
            _shake(table, hex)


def settle_ground(table: Table) -> None:
    """Only in the End Phase does blasted ground change the map."""
    state = table.state
    if not state.blasted:
        return
    blasted, state.blasted = state.blasted, {}
    state.ground.update(blasted)
    state.paths = {hex: ends for hex, ends in state.paths.items() if hex not in blasted}
    table.lay_out()
    for terrain, name in (("rubble", "rubble"), ("clear", "clear ground")):
        if hexes := [hex for hex, becomes in blasted.items() if becomes == terrain]:
            where = ", ".join(map(name_of, hexes)) if len(hexes) <= 7 else f"{len(hexes)} hexes"
            table.tell(None, "arty.terrain-delay", f"Now {name}: {where}.", Cue("terrain", hexes=hexes, note=terrain))
    for hex in blasted:
        craters.remove_empty(table, hex)


def _announce(table: Table, centre: int, radius: int, payload: str, rule: str, text: str) -> list[int]:
    covered = table.field.grid.within(centre, radius)
    cue = Cue("blast", hex=centre, hexes=covered, note=payload)
    table.tell(None, rule, f"{text} {name_of(centre)} and the ground around it.", cue)
    return covered


def _outdoors(table: Table, hex: int) -> list[Unit]:
    return [unit for unit in table.units_in(hex) if not unit.storey]


def _strip(table: Table, vehicle: Unit, boxes: dict[Section, int], rule: str) -> None:
    for section, count in boxes.items():
        damage.take_row_damage(table, vehicle, section, count, rule)
    damage.shake_riders(table, vehicle)


def _kill(table: Table, units: Iterable[Unit], rule: str) -> None:
    for unit in units:
        if unit.men > unit.dying:
            infantry.wound(table, unit, unit.men, rule, "is caught in the blast")


def _is_flying(unit: Unit) -> bool:
    return unit.kind == "grav" and not unit.grounded


def _melt(table: Table, hex: int) -> None:
    """The hex of a HELL round."""
    for vehicle in filter(_is_flying, table.units_in(hex)):
        damage.ground(table, vehicle)
    _scorch(table, hex, HELL_DAMAGE, "arty.hell-vehicles")


def _shake(table: Table, hex: int) -> None:
    """A hex next to a HELL round."""
    for vehicle in filter(_is_flying, table.units_in(hex)):
        if not table.test(vehicle, "the aftershock", AFTERSHOCK_NUMBER, "arty.hell-adjacent"):
            damage.ground(table, vehicle)
    _fell_woods(table, hex)


def _scorch(table: Table, hex: int, strength: int, rule: str) -> None:
    hidden.search(table, hex)
    _kill(table, (unit for unit in _outdoors(table, hex) if not unit.is_vehicle), "arty.hell-hex")
    for vehicle in (unit for unit in _outdoors(table, hex) if unit.is_vehicle):
        ratings = {section: 10 * criticals.shield_factor(*table.record(vehicle), section) for section in EXPOSED}
        _strip(table, vehicle, {section: max(0, strength - rating) for section, rating in ratings.items()}, rule)
    _sweep_clean(table, hex, strength, buildings.shield(table, hex) if hex in table.field.buildings else 0)


def _obliterate(table: Table, hex: int) -> None:
    """An installation goes outright, as any unit does. To other buildings it is a HELL round."""
    hidden.search(table, hex)
    aircraft.destroy_landed(table, hex)
    for unit in table.units_in(hex):
        damage.wipe_out(table, unit, "naval.barrage-rings", "is caught in the barrage")
    is_plain_building = hex in table.field.buildings and hex not in table.state.forts
    _sweep_clean(table, hex, HELL_DAMAGE, buildings.shield(table, hex) if is_plain_building else 0)


def _sweep_clean(table: Table, hex: int, strength: int, shield: int) -> None:
    """`shield` is the rating that covers the hex's building."""
    mines.clear(table, hex, "mine.lasting")
    craters.remove_empty(table, hex)
    if shield:
        _burn_down(table, hex, max(0, strength - shield))
        return
    if hex in table.field.buildings:
        buildings.raze(table, hex)
    if table.field.terrain[hex].id in (*WOODS, "building", "rubble"):
        table.state.blasted[hex] = "clear"


def _fell_woods(table: Table, hex: int) -> None:
    if table.field.terrain[hex].id in WOODS:
        table.state.blasted.setdefault(hex, "rubble")


def _first_intact(table: Table, hex: int, gone: int, count: int) -> int:
    intact = [box for box in range(table.field.buildings[hex].armor) if not gone >> box & 1]
    return sum(1 << box for box in intact[:count])


def _rake_building(table: Table, hex: int) -> None:
    levels, turret = buildings.standing(table, hex), buildings.turret_in(table, hex)
    if not levels:
        return
    marked = {level: _first_intact(table, hex, gone, HAFE_DAMAGE) for level, gone in enumerate(levels, 1)}
    if turret and marked.pop(turret.storey, None) is not None:
        damage.take_row_damage(table, turret, "turret", HAFE_DAMAGE, "install.hits")
    text = f"The building in {name_of(hex)} takes {HAFE_DAMAGE} damage on each level."
    table.tell(None, "arty.hafe-other", text, Cue("building", hex=hex, note="HAFE-I"))
    for squad in buildings.mark(table, hex, marked):
        infantry.roll_casualties(table, squad, "hafe-i", "building.shelter")


def _burn_down(table: Table, hex: int, boxes: int) -> None:
    """Row damage on a shielded building, from the top level down."""
    levels, turret = buildings.standing(table, hex), buildings.turret_in(table, hex)
    if not levels:
        return
    text = f"The shield of the building in {name_of(hex)} lets {boxes or 'no'} damage through."
    table.tell(None, "arty.hell-shielded", text, Cue("building", hex=hex, note="Shielded"))
    marked: dict[int, int] = {}
    for level in range(len(levels), 0, -1) if boxes else ():
        if turret and level == turret.storey:
            taken = len(sheet.under_row_damage(table.record(turret)[1], "turret", boxes))
            damage.take_row_damage(table, turret, "turret", taken, "install.hits")
        else:
            marked[level] = _first_intact(table, hex, levels[level - 1], boxes)
            taken = marked[level].bit_count()
        boxes -= taken
    if marked:
        _kill(table, buildings.mark(table, hex, marked), "arty.hell-shielded")
