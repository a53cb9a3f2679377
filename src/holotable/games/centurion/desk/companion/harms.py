"""All that can befall a vehicle or a squad on a real table, and the marking of it."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby
from typing import Literal

from msgspec import Struct

from holotable.engine.errors import Fault
from holotable.games.centurion import criticals, infantry, rounds, sheet
from holotable.games.centurion.chapters.blasts import EXPOSED, HAFE_DAMAGE, HELL_DAMAGE
from holotable.games.centurion.chapters.strikes import GLAD_TEMPLATE
from holotable.games.centurion.components import Section
from holotable.games.centurion.desk.companion import effects
from holotable.games.centurion.desk.companion.battle import Record
from holotable.games.centurion.desk.companion.umpire import Strike, Umpire
from holotable.games.centurion.desk.stock import armory
from holotable.games.centurion.movement import DAMAGE_PER_POINT
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.scenario import FULL_SQUAD

COVER = ("None", "\N{MINUS SIGN}1", "\N{MINUS SIGN}2", "\N{MINUS SIGN}3", "\N{MINUS SIGN}4")
GROUPS = {"gauss": "Gauss cannon", "laser": "Lasers", "mdc": "MDCs", "smlm": "Missiles", "tvlg": "Missiles"}
INFANTRY, SUPPORT, MOVING = "Infantry", "Artillery, mines and orbital fire", "Movement"
Marker = Callable[[Umpire, Record, Section], None]


class Harm(Struct, frozen=True):
    """An entry of the page's list."""

    id: str
    label: str
    group: str
    target: Literal["vehicle", "squad"]
    # The players say which section it strikes.
    is_aimed: bool = False
    # Its first question is the column die.
    has_column: bool = False
    # It falls in the Movement Phase, so it never waits for the end of fire.
    is_immediate: bool = False


@cache
def harms() -> dict[str, tuple[Harm, Marker]]:
    return {harm.id: (harm, marker) for harm, marker in (*_of_vehicles(), *_of_squads())}


def _of_vehicles() -> Iterator[tuple[Harm, Marker]]:
    parts = armory()
    for group, round_ in (
        *_guns(),
        *((INFANTRY, round_) for round_ in _small_arms()),
        (INFANTRY, rounds.round_from(parts, parts.weapons["mortar"])),
        (SUPPORT, Round("GLAD", "guided", parts.shapes[GLAD_TEMPLATE], "")),
        (SUPPORT, Round("Thor javelin", "guided", parts.shapes["javelin"], "")),
        (SUPPORT, Round("Stand-off missile", "guided", parts.shapes["sss"], "")),
    ):
        yield Harm(round_.name, round_.name, group, "vehicle", is_aimed=True, has_column=True), partial(_land, round_)
    mine = Round("mine", "tvlg", parts.shapes["tvlg"], "")
    yield (
        Harm("mine", "Mine", SUPPORT, "vehicle", has_column=True, is_immediate=True),
        lambda umpire, vehicle, _: _land(mine, umpire, vehicle, "bottom"),
    )
    yield Harm("hafe", "HAFE-I", SUPPORT, "vehicle"), _hafe
    yield Harm("hell", "HELL", SUPPORT, "vehicle"), _hell
    yield Harm("naval", "Naval laser bay", SUPPORT, "vehicle"), _naval
    yield Harm("crash", "Failed piloting test", MOVING, "vehicle", is_immediate=True), _crash
    yield Harm("grounding", "Grounding", MOVING, "vehicle", is_immediate=True), partial(_ground, False)
    yield Harm("lake", "Grounding in a lake", MOVING, "vehicle", is_immediate=True), partial(_ground, True)
    yield Harm("rows", "Other row damage", MOVING, "vehicle", is_aimed=True), _rows


def _of_squads() -> Iterator[tuple[Harm, Marker]]:
    weapons = armory().weapons.values()
    lines = [
        *(
            (GROUPS[each.kind], each.name, each.casualties)
            for each in weapons
            if each.kind in ("gauss", "laser", "mdc")
        ),
        *(("Lasers", each.name, each.casualties) for each in weapons if each.kind == "ap-laser"),
        *((INFANTRY, round_.name, round_.casualties) for round_ in _small_arms()),
        (INFANTRY, "Mortar", "mortar"),
        (SUPPORT, "HAFE-I", "hafe-i"),
        (SUPPORT, "Minefield", "minefield"),
    ]
    for group, name, line in lines:
        harm = Harm(f"{name} at a squad", name, group, "squad", is_immediate=line == "minefield")
        yield harm, partial(_casualties, name, line)
    yield Harm("riding", "Riding outside a vehicle that is hit", MOVING, "squad"), _riding


def _guns() -> Iterator[tuple[str, Round]]:
    parts = armory()
    for kind, group in GROUPS.items():
        for weapon in (each for each in parts.weapons.values() if each.kind == kind):
            yield from ((group, rounds.round_from(parts, weapon, shell)) for shell in weapon.shells or [""])


def _small_arms() -> Iterator[Round]:
    for line, strengths in groupby(range(FULL_SQUAD, 0, -1), infantry.FIREPOWER.__getitem__):
        men = sorted(strengths)
        name = f"small arms of {' or '.join(map(str, men))} {'man' if men == [1] else 'men'}".capitalize()
        yield Round(name, "small-arms", armory().shapes[line], line)


def _land(round_: Round, umpire: Umpire, vehicle: Record, section: Section) -> None:
    design, record = umpire.sheet_of(vehicle)
    rule = "damage.laser" if round_.kind == "laser" else "damage.column"
    column = umpire.roll(vehicle, f"Roll the column for the {round_.name}.", rule)
    covered = rounds.covered(design, record, round_, section, column, umpire.battle.laser_skips_gaps)
    doomed = set(sheet.doomed(design, record))
    marked = sheet.mark(design, record, covered)
    umpire.strike = Strike(vehicle.id, section, column, covered, marked)
    umpire.tell(
        vehicle, rule, f"takes the {round_.name} on the {section}, column {column}: {effects.boxes(len(marked))}."
    )
    if wasted := len(round_.shape) - len(marked):
        umpire.tell(vehicle, "damage.lost", f"is spared {effects.boxes(wasted)}: over an edge, or gone already.")
    if spilt := dict.fromkeys(box.section for box in marked if box.section != section):
        umpire.tell(vehicle, "damage.spill", f"is also hit under the {' and '.join(spilt)}.")
    if inside := dict.fromkeys(criticals.PARTS[part][0] for box in marked if (part := sheet.part_at(design, box))):
        umpire.tell(vehicle, "damage.internal", f"is pierced: {'; '.join(inside)}."[:200])
    if widowed := set(sheet.doomed(design, record)) - doomed:
        umpire.tell(vehicle, "damage.widow", f"has {effects.boxes(len(widowed))} widowed, to fall in the End Phase.")


def _hafe(umpire: Umpire, vehicle: Record, _: Section) -> None:
    for section in EXPOSED:
        effects.take_row_damage(umpire, vehicle, section, HAFE_DAMAGE, "arty.hafe-vehicles")


def _hell(umpire: Umpire, vehicle: Record, _: Section) -> None:
    if "velocity" in vehicle.stores:
        effects.ground(umpire, vehicle)
    _blast(umpire, vehicle, HELL_DAMAGE, "arty.hell-vehicles")


def _naval(umpire: Umpire, vehicle: Record, _: Section) -> None:
    rule = "naval.laser-damage"
    _blast(umpire, vehicle, umpire.number(vehicle, "What is the bay's value?", rule, range(1, 1000), 90), rule)


def _blast(umpire: Umpire, vehicle: Record, damage: int, rule: str) -> None:
    umpire.tell(vehicle, rule, f"is caught in a blast of {damage}, less each shield's rating.")
    for section in EXPOSED:
        rating = 10 * criticals.shield_factor(*umpire.sheet_of(vehicle), section)
        effects.take_row_damage(umpire, vehicle, section, damage - rating, rule)


def _crash(umpire: Umpire, vehicle: Record, _: Section) -> None:
    _require_grav(vehicle)
    rule = "speed.damage"
    excess = umpire.number(vehicle, f"How far over the speed limit was {vehicle.name}?", rule, range(1, 100), 1)
    front = excess // 2
    if excess % 2:
        front += umpire.choose(vehicle, "Which section takes the odd 10 points?", rule, ("Bottom", "Front"))
    effects.take_row_damage(umpire, vehicle, "front", DAMAGE_PER_POINT * front, rule)
    effects.take_row_damage(umpire, vehicle, "bottom", DAMAGE_PER_POINT * (excess - front), rule)


def _ground(in_lake: bool, umpire: Umpire, vehicle: Record, _: Section) -> None:
    _require_grav(vehicle)
    effects.ground(umpire, vehicle, in_lake)


def _require_grav(vehicle: Record) -> None:
    if "velocity" not in vehicle.stores:
        raise Fault("", f"{vehicle.name} is a ground vehicle, so it neither crashes nor grounds.")


def _rows(umpire: Umpire, vehicle: Record, section: Section) -> None:
    rule = "ruling.row-overflow"
    damage = umpire.number(vehicle, "How much row damage?", rule, range(1, 1000), 10)
    effects.take_row_damage(umpire, vehicle, section, damage, rule)


def _casualties(name: str, line: str, umpire: Umpire, squad: Record, _: Section) -> None:
    rule = "inf.casualties"
    text = "What cover has the squad? Light woods or rubble give 1, heavy woods or buildings 2, and a crater 2 more."
    cover = umpire.choose(squad, text, rule, COVER)
    die = umpire.roll(squad, f"Roll for the casualties of {squad.name}.", rule)
    dead = armory().casualties[line][max(infantry.LOWEST_ROLL, die - cover) - infantry.LOWEST_ROLL]
    why = f"is hit ({name}), and rolls {die} for casualties" + (f", less {cover} for cover" if cover else "")
    effects.wound(umpire, squad, dead, rule, why)


def _riding(umpire: Umpire, squad: Record, _: Section) -> None:
    die = umpire.roll(squad, f"Roll for the men that {squad.name} loses.", "inf.riders")
    effects.wound(umpire, squad, die, "inf.riders", f"is riding outside, and rolls {die}")
