"""One round against one target, before it is declared. The resolving code's own functions give every figure."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from holotable.engine.decisions import Outcome, Refusal, Sum, total
from holotable.games.centurion import buildings, criticals, fire, infantry, sheet, targeting, to_hit
from holotable.games.centurion.components import Section
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.screen import refusals
from holotable.games.centurion.sheet import Box
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import D10, Table, chance

PAINT = "paint"
SHELL_WORDS = {"heap": "HEAP", "apds": "APDS", "hh": "HH", "ap": "AP"}


class RoundName(Struct):
    key: str
    name: str


class SectionChance(Struct):
    section: Section
    chance: float


class Column(Struct):
    column: int
    covered: list[Box]
    marked: list[Box]
    # Armor that this hit would leave hanging.
    widowed: list[Box]
    verdict: Literal["armor", "inside", "kill"]
    parts: list[str]


class Preview(Struct):
    hex: int
    range: int
    rounds: list[RoundName]
    round: str = ""
    # Why it cannot be fired from there. The figures are then as if it could.
    refusal: Refusal | None = None
    sum: Sum | None = None
    chance: float = 0.0
    caption: str = "to hit"
    note: str = ""
    sections: list[SectionChance] = field(default_factory=list)
    section: Section | None = None
    columns: list[Column] = field(default_factory=list)
    # Of one hit on infantry or a building.
    outcomes: list[Outcome] = field(default_factory=list)


def round_key(table: Table, unit: Unit, shot: Shot) -> str:
    """Names a shot's kind of round: launchers of one kind share it, and so do twin lasers."""
    weapon = targeting.mount_of(table, unit, shot.weapon).weapon
    name = weapon.kind if weapon.kind in targeting.MISSILE_RATE else weapon.id
    return f"{name} {shot.detail}" if weapon.kind == "gauss" else name


def preview(table: Table, unit: Unit, target: str, wanted: str, section: Section | None) -> Preview:
    found, shots = targeting.sighting(table, unit, target), _shots(table, unit, target, section)
    names = [RoundName(key, _short_name(table, unit, shot)) for key, shot in shots.items()]
    if unit.kind != "crew" and (found.unit is None or found.unit.is_vehicle):
        names.append(RoundName(PAINT, "Paint"))
    shown = Preview(unit.hex, found.range, names)
    if wanted == PAINT and any(name.key == PAINT for name in names):
        shown.round, shown.caption, shown.refusal = PAINT, "to paint", refusals.of_painting(table, unit, target)
        shown.sum = Sum.of("Needs", to_hit.paint_terms(table, unit, target))
        shown.chance, shown.note = chance(shown.sum.total), "Once it is painted, its shields no longer count."
    elif shots:
        able = (key for key, shot in shots.items() if not targeting.refusal(table, unit, shot))
        shown.round = wanted if wanted in shots else next(able, next(iter(shots)))
        _fill(table, unit, shots[shown.round], section, shown)
    else:
        shown.refusal = Refusal("damage.one-box", f"{unit.name} has no weapon that can harm it.")
    return shown


def _shots(table: Table, unit: Unit, target: str, section: Section | None) -> dict[str, Shot]:
    """One of each kind of round that could harm the target, from a mount that can fire it if any can."""
    shots: dict[str, Shot] = {}
    found = targeting.sighting(table, unit, target)
    at_infantry = found.unit is not None and not found.unit.is_vehicle
    for mount in targeting.weapons(table, unit):
        if mount.weapon.kind in (targeting.MISSILE_RATE if at_infantry else ("ap-laser",)):
            continue
        details = targeting.details(unit, targeting.Aim(mount, found))
        if "front" in details:
            details = [section if section in targeting.ASSAULTED else "front"]
        for shot in (Shot(mount.key, target, detail) for detail in details):
            key = round_key(table, unit, shot)
            if key not in shots or targeting.refusal(table, unit, shots[key]):
                shots[key] = shot
    return shots


def _short_name(table: Table, unit: Unit, shot: Shot) -> str:
    weapon = targeting.mount_of(table, unit, shot.weapon).weapon
    if weapon.kind in targeting.MISSILE_RATE:
        return weapon.kind.upper()
    return f"{weapon.name.removesuffix(' mm')} {SHELL_WORDS[shot.detail]}" if weapon.kind == "gauss" else weapon.name


def _fill(table: Table, unit: Unit, shot: Shot, section: Section | None, shown: Preview) -> None:
    target, round_ = table.units.get(shot.target), fire.round_of(table, unit, shot)
    shown.refusal = refusals.of_shot(table, unit, shot)
    shown.sum = Sum.of("Needs", to_hit.terms(table, unit, shot))
    shown.chance = chance(shown.sum.total)
    painted, unpainted = (chance(total(to_hit.terms(table, unit, shot, each))) for each in (True, False))
    if painted != unpainted:
        shown.note = f"{painted:.0%} painted, {unpainted:.0%} unpainted."
    elif not 1 <= shown.sum.total <= 9:
        shown.note = "A natural 1 always hits." if shown.sum.total < 1 else "A natural 10 always fails."
    if (attacks := to_hit.attacks(table, unit, shot)) > 1:
        shown.caption = f"each, {attacks} attacks"
    if target is None:
        hex = int(shot.target)
        turret, levels = buildings.turret_in(table, hex), len(buildings.standing(table, hex))
        below = [die for die in D10 if not turret or min(die, levels) != turret.storey]
        shown.outcomes = _on_building(table, hex, round_, below)
        if turret:
            shown.section, shown.sections = "turret", [SectionChance("turret", 1 - len(below) / len(D10))]
            shown.columns = [column_of(table, turret, round_, "turret", column) for column in sheet.COLUMNS]
    elif not target.is_vehicle:
        dead = Counter(min(target.men, infantry.casualties(table, target, round_.casualties, die)) for die in D10)
        shown.outcomes = [Outcome(f"A hit kills {men or 'none'}", dice / 10) for men, dice in sorted(dead.items())]
    else:
        chances = to_hit.sections(table, unit, shot)
        shown.sections = [SectionChance(*each) for each in chances.items()]
        shown.section = section if section is not None and section in chances else max(chances, key=chances.__getitem__)
        shown.columns = [column_of(table, target, round_, shown.section, column) for column in sheet.COLUMNS]


def column_of(table: Table, target: Unit, round_: Round, section: Section, column: int) -> Column:
    design, record = table.record(target)
    covered, after = fire.covered(table, target, round_, section, column), sheet.copy_of(record)
    marked = sheet.mark(design, after, covered)
    doomed = sheet.widowed(design, record, section)
    widowed = [box for box in sheet.widowed(design, after, section) if box not in doomed]
    parts = dict.fromkeys(part for box in marked if (part := sheet.part_at(design, box)))
    names = [criticals.PARTS[part][0] for part in parts]
    return Column(
        column, covered, marked, widowed, "kill" if "destroyed" in parts else "inside" if parts else "armor", names
    )


def _on_building(table: Table, hex: int, round_: Round, dice: list[int]) -> list[Outcome]:
    """`dice` are those that miss any turret, whose level has no boxes of its own."""
    turret, struck = buildings.turret_in(table, hex), (buildings.struck(table, hex, round_, die) for die in dice)
    hits = [{level: boxes for level, boxes in hit.items() if not turret or level != turret.storey} for hit in struck]
    levels, whole = buildings.standing(table, hex), (1 << table.field.buildings[hex].armor) - 1
    falls = sum(any(levels[level - 1] | boxes == whole for level, boxes in hit.items()) for hit in hits)
    outcomes = [Outcome("A hit brings down a level", falls / 10)]
    for squad in table.units_in(hex):
        if squad.storey and not squad.is_vehicle:
            reaches = sum(buildings.reaches_inside(table, hex, hit.get(squad.storey, 0)) for hit in hits)
            outcomes.append(Outcome(f"A hit reaches {squad.name}", reaches / 10))
    return outcomes
