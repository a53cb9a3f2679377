"""The number that a shot or a painting laser needs, as a sum, and where its hits may fall."""

from collections import Counter

from holotable.engine.decisions import Term
from holotable.games.centurion import buildings, criticals, infantry, sight, targeting
from holotable.games.centurion.components import Section
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import D10, Table
from holotable.games.centurion.table import chance as chance
from holotable.games.centurion.targeting import Aim
from holotable.geometry.hexes import distance

# The farthest range of each band, and its base number.
BANDS = ((1, 12), (3, 11), (6, 10), (10, 9), (15, 8), (20, 7))
HULL_DOWN = SMOKE = -2
SQUAD_PAINT_NUMBER = 9
# The highest location die that strikes the turret.
TURRET_DIE, HULL_DOWN_TURRET_DIE = 3, 7
# The highest die, with the range added, that strikes the bottom of a vehicle at tree-top flight.
TREE_TOP_BOTTOM = 7
SHIELDED = ("laser", "mdc", "smlm", "tvlg", "small-arms")
PAINTED = Term("Painted: no shields", 0, "paint.effect")


def base(range_: int) -> int:
    return next((number for farthest, number in BANDS if range_ <= farthest), BANDS[-1][1])


def terms(table: Table, unit: Unit, shot: Shot, painted: bool | None = None) -> list[Term]:
    """`painted` overrides how things stand, for previews."""
    return terms_of(table, unit, targeting.aim_of(table, unit, shot), shot.detail, painted)


def terms_of(table: Table, unit: Unit, aim: Aim, detail: str = "", painted: bool | None = None) -> list[Term]:
    return firer_terms(table, unit, aim.sighting.range) + target_terms(table, unit, aim, detail, painted)


def target_terms(table: Table, unit: Unit, aim: Aim, detail: str = "", painted: bool | None = None) -> list[Term]:
    """For the target's cover and shields."""
    target, found, assaulted = aim.sighting.unit, [], None
    if not (target.is_vehicle if target else buildings.shield(table, aim.sighting.hex)):
        return []
    if target and (assaulted := _assaulted(unit, aim, detail)) is None:
        found += cover_terms(table, target)
    if aim.mount.weapon.kind not in SHIELDED:
        found.append(Term("Ignores shields", 0, "fire.no-shields"))
    elif targeting.is_painted_for(table, unit, aim.sighting.target) if painted is None else painted:
        found.append(PAINTED)
    elif target:
        found.append(shield_term(table, target, assaulted or shielding_side(unit, target)))
    else:
        found += installation_terms(table, aim.sighting.hex)
    return found


def paint_terms(table: Table, unit: Unit, target: str) -> list[Term]:
    if not unit.is_vehicle:
        missing = FULL_SQUAD - unit.men
        found = [Term("Squad painting", SQUAD_PAINT_NUMBER, "paint.infantry")]
        return [*found, Term("Men missing", -missing, "paint.infantry")] if missing else found
    seen = targeting.sighting(table, unit, target)
    found = firer_terms(table, unit, seen.range)
    if seen.unit is None:
        return found + installation_terms(table, seen.hex)
    return [*found, *cover_terms(table, seen.unit), shield_term(table, seen.unit, shielding_side(unit, seen.unit))]


def attacks(table: Table, unit: Unit, shot: Shot) -> int:
    """How many tests one declared shot makes."""
    kind = targeting.mount_of(table, unit, shot.weapon).weapon.kind
    if kind == "mortar":
        return infantry.manned_mortars(unit)
    if kind != "small-arms":
        return 1
    target = table.units.get(shot.target)
    if target and target.now.changed_hex:
        return 1
    return 3 if (target.hex if target else int(shot.target)) == unit.hex else 2


def turret_die(target: Unit) -> int:
    return HULL_DOWN_TURRET_DIE if target.hull_down else TURRET_DIE


def shielding_side(unit: Unit, target: Unit) -> Section:
    return "bottom" if sight.is_from_below(unit, target) else sight.attacked_side(unit, target)


def location(unit: Unit, target: Unit, die: int) -> tuple[Section, str]:
    """The section that a location die gives, and by what rule."""
    if not sight.is_from_below(unit, target):
        section = "turret" if die <= turret_die(target) else sight.attacked_side(unit, target)
        return section, "fire.location-hull-down" if target.hull_down else "fire.location"
    if target.mode == "laf":
        return "bottom", "flight.hit-laf"
    is_under = die + max(1, distance(unit.hex, target.hex)) <= TREE_TOP_BOTTOM
    return "bottom" if is_under else sight.attacked_side(unit, target), "flight.hit-ttf"


def chosen_section(table: Table, unit: Unit, shot: Shot) -> Section | None:
    """The section that a close assault goes for; None for any other shot."""
    return _assaulted(unit, targeting.aim_of(table, unit, shot), shot.detail) if unit.kind == "squad" else None


def sections(table: Table, unit: Unit, shot: Shot) -> dict[Section, float]:
    """The chance of each section, for a shot at a vehicle."""
    if chosen := chosen_section(table, unit, shot):
        return {chosen: 1.0}
    target = table.units[shot.target]
    if sight.is_from_below(unit, target):
        counts = Counter(location(unit, target, die)[0] for die in D10)
        return {section: count / len(D10) for section, count in counts.most_common()}
    return {sight.attacked_side(unit, target): (10 - turret_die(target)) / 10, "turret": turret_die(target) / 10}


def _assaulted(unit: Unit, aim: Aim, detail: str) -> Section | None:
    if not targeting.is_close_assault(unit, aim):
        return None
    return next((section for section in targeting.ASSAULTED if section == detail), "front")


def firer_terms(table: Table, unit: Unit, range_: int) -> list[Term]:
    return [Term(f"Range {range_}", base(range_), "fire.base"), *crew_terms(table, unit)]


def crew_terms(table: Table, unit: Unit) -> list[Term]:
    listed: list[Term] = []
    for hook in table.world.to_hit:
        listed += hook(table, unit)
    if unit.sheet and (boxes := unit.sheet.lost.get("targeting")):
        listed.append(Term("Targeting damage", -boxes, "crit.targeting"))
    return listed


def cover_terms(table: Table, target: Unit) -> list[Term]:
    if target.mode != "nf":
        return []
    terrain = table.field.terrain[target.hex]
    listed = [Term(terrain.name, terrain.cover, "fire.terrain")] if terrain.cover else []
    if target.hex in table.field.smoke:
        listed.append(Term("Smoke", SMOKE, "smoke.cover"))
    return [*listed, Term("Hull down", HULL_DOWN, "crater.hull-down")] if target.hull_down else listed


def shield_term(table: Table, target: Unit, section: Section) -> Term:
    name = "Front" if section == "turret" else section.capitalize()
    return Term(f"{name} shield", -criticals.shield_factor(*table.record(target), section), "fire.shields")


def installation_terms(table: Table, hex: int) -> list[Term]:
    rating = buildings.shield(table, hex)
    return [Term("Installation's shield", -(rating // 10), "install.shield")] if rating else []
