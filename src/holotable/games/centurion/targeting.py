"""Which weapon may fire at what. Offers, refusals and the computer all ask here."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from holotable.engine.decisions import Refusal
from holotable.games.centurion import criticals, infantry, picks, sight
from holotable.games.centurion.components import ENEMY, Section, Side
from holotable.games.centurion.designs import Mount
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Shot, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import COLUMN, name_of

LONGEST_RANGE = 20
MOST_TARGETS = 2
ALL_ROUND = 0b111111
DIRECT = ("laser", "mdc", "gauss")
MISSILE_RATE = {"smlm": 1, "tvlg": 2}
_FIRING = (*DIRECT, *MISSILE_RATE, "ap-laser")
ASSAULTED: tuple[Section, ...] = ("turret", "stern", "left", "front", "right")

OUT_OF_RANGE = Refusal("fire.range", "The target is beyond that weapon's range.")
OUT_OF_SIGHT = Refusal("los.block", "There is no line of sight to the target.")
OUT_OF_ARC = Refusal("arc.mounts", "A hull weapon fires only into the forward arc.")
NOT_PAINTED = Refusal("missile.indirect", "Without a line of sight, a friend must have painted the target.")
NO_INDIRECT_FIRE = Refusal("crit.comm", "Without its comm or its commander, a vehicle cannot fire indirectly.")
NO_OBSERVER = Refusal("inf.mortar-ap", "No friendly unit can see that target.")
TVLG_DIRECT = Refusal("inf.tvlg", "A squad's missiles need a line of sight.")
NOT_AT_INFANTRY = Refusal("missile.no-infantry", "Missiles cannot be aimed at infantry.")
ONLY_AT_INFANTRY = Refusal("aplaser.use", "An AP laser harms only infantry outside buildings.")
SHELTERED = Refusal("building.shelter", "Infantry inside a building cannot be targeted. Fire at the building.")
HIDDEN = Refusal("inf.conceal", "Only a unit in its hex can attack concealed infantry.")
UNDER_WATER = Refusal("grounding.submerged", "Nothing fires into or out of the water.")
NO_TARGET = Refusal("fire.targets", "That is no enemy on the map, and no building.")
NO_WEAPON = Refusal("damage.one-box", "The unit has no such weapon that it can fire now.")
FIRES_ONCE = Refusal("fire.roll", "That weapon is already firing this turn.")
ONE_DIRECT_TARGET = Refusal("fire.targets", "All lasers and cannon fire at one target.")
ONE_MISSILE_TARGET = Refusal("fire.targets", "All missiles go at one target.")
TWO_TARGETS = Refusal("fire.targets", "A vehicle fires at two targets at most, its AP laser's among them.")
RATE = Refusal("missile.rate", "A vehicle launches at most one SMLM and two TVLGs a turn.")
STOCK = Refusal("missile.stock", "There are no more missiles in that launcher.")
ONE_TURRET_ARC = Refusal("ruling.turret-arc", "The turret cannot cover both targets at once.")
ONE_ACTION = Refusal("inf.action", "A squad fires one kind of weapon, at one target and one section of it.")
WITHDRAWING = Refusal(
    "morale.fire", "A withdrawing unit fires only at those who paint it now or attacked it last turn."
)
NOT_INDIRECTLY = Refusal("morale.limits", "A withdrawing unit cannot fire indirectly.")
NO_SUCH_SHELL = Refusal("gauss.shell", "That weapon has no such shell for this target.")
NO_SUCH_SECTION = Refusal("inf.close-assault", "A close assault names a section other than the bottom.")


class Sighting(Struct):
    """A target as one unit finds it."""

    target: str
    # None for a building.
    unit: Unit | None
    hex: int
    range: int
    # The facings, as bits, whose arc holds it.
    arcs: int
    seen: bool


class Aim(Struct):
    """A weapon that can fire at a target, if no other shot is in the way."""

    mount: Mount
    sighting: Sighting


def sighting(table: Table, unit: Unit, target: str) -> Sighting:
    other = table.units.get(target)
    return _sighting(table, unit, target, other, other.hex if other else int(target))


def sightings(table: Table, unit: Unit, reach: int = LONGEST_RANGE) -> Iterator[Sighting]:
    """Every enemy and building within reach that may be attacked, seen or not."""
    hexes, targets = _targets(table, ENEMY[unit.side])
    span, row = reach * COLUMN, unit.hex % COLUMN
    for place in range(bisect_left(hexes, unit.hex - row - span), bisect_left(hexes, unit.hex - row + span + COLUMN)):
        hex, target, other = targets[place]
        if -reach <= hex % COLUMN - row <= reach and not shelter(table, unit, other, hex):
            found = _sighting(table, unit, target, other, hex)
            if found.range <= reach:
                yield found


def shelter(table: Table, unit: Unit, other: Unit | None, hex: int) -> Refusal | None:
    """Why no weapon of this unit may attack an enemy or a building."""
    if unit.withdraws and table.is_withdrawing(unit):
        behind_it = [other] if other else [each for each in table.units_in(hex) if each.storey]
        if not any(_has_provoked(each, unit) for each in behind_it):
            return WITHDRAWING
    if other is None:
        return NO_TARGET if unit.storey and unit.hex == hex else None
    if other.submerged:
        return UNDER_WATER
    if other.storey:
        return SHELTERED
    return HIDDEN if other.concealed and hex != unit.hex and infantry.is_hidden(table, other) else None


def weapons(table: Table, unit: Unit) -> list[Mount]:
    """Those that it can fire at all."""
    if unit.kind == "crew" or unit.submerged:
        return []
    if unit.kind == "squad":
        held = {"small-arms": 1, "tvlg": infantry.tvlgs(unit), "mortar": infantry.manned_mortars(unit)}
        return [mount for key, mount in table.world.squad_mounts.items() if held[key]]
    working = criticals.working_mounts(*table.record(unit))
    return [mount for mount in working if mount.weapon.kind in _FIRING and unit.missiles.get(mount.key, 1)]


def mount_of(table: Table, unit: Unit, key: str) -> Mount:
    return (table.world.designs[unit.type].mounts if unit.is_vehicle else table.world.squad_mounts)[key]


def is_painted_for(table: Table, unit: Unit, target: str) -> bool:
    """A vehicle without its comm neither shares its own painting nor gains by that of others."""
    for name in table.state.painted.get(target, ()):
        if name == unit.id or (shares_painting(table, name, unit.side) and has_comm(unit)):
            return True
    return False


def shares_painting(table: Table, painter: str, side: Side) -> bool:
    unit = table.units.get(painter)
    return unit.side == side and has_comm(unit) if unit else table.state.craft[painter].side == side


def has_comm(unit: Unit) -> bool:
    return unit.sheet is None or "comm" not in unit.sheet.lost


def can_observe(table: Table, unit: Unit) -> bool:
    is_busy = unit.concealed or unit.submerged or unit.now.dropping or table.is_withdrawing(unit)
    return unit.kind != "crew" and not is_busy and has_comm(unit)


def objection(table: Table, unit: Unit, mount: Mount, found: Sighting) -> Refusal | None:
    kind, at_infantry = mount.weapon.kind, found.unit is not None and found.unit.sheet is None
    if found.range > mount.weapon.range or found.range > LONGEST_RANGE:
        return OUT_OF_RANGE
    if kind in MISSILE_RATE and at_infantry:
        return NOT_AT_INFANTRY
    if kind == "ap-laser" and not at_infantry:
        return ONLY_AT_INFANTRY
    if mount.place not in (None, "turret") and not found.arcs >> unit.facing & 1:
        return OUT_OF_ARC
    if found.seen:
        return None
    if unit.withdraws and table.is_withdrawing(unit):
        return NOT_INDIRECTLY
    if kind == "mortar" and at_infantry:
        return None if _is_observed(table, unit.side, found.hex) else NO_OBSERVER
    if kind != "mortar" and kind not in MISSILE_RATE:
        return OUT_OF_SIGHT
    if kind == "tvlg" and not unit.is_vehicle:
        return TVLG_DIRECT
    if unit.is_vehicle and not criticals.can_fire_indirectly(*table.record(unit)):
        return NO_INDIRECT_FIRE
    return None if is_painted_for(table, unit, found.target) else NOT_PAINTED


def aims(table: Table, unit: Unit, among: Iterable[Sighting] | None = None) -> Iterator[Aim]:
    mounts = weapons(table, unit)
    if among is None:
        reach = min(LONGEST_RANGE, max((mount.weapon.range for mount in mounts), default=-1))
        among = sightings(table, unit, reach)
    for found in among:
        for mount in mounts:
            if objection(table, unit, mount, found) is None:
                yield Aim(mount, found)


def conflict(unit: Unit, aim: Aim, declared: Sequence[Aim]) -> Refusal | None:
    """Why a shot cannot join those that the unit has declared."""
    mount, target, kind = aim.mount, aim.sighting.target, aim.mount.weapon.kind
    same_mount = same_kind = 0
    arcs = aim.sighting.arcs
    for other in declared:
        other_kind, is_elsewhere = other.mount.weapon.kind, other.sighting.target != target
        same_mount += other.mount is mount
        same_kind += other_kind == kind
        if mount.place is None and (is_elsewhere or other_kind != kind):
            return ONE_ACTION
        if is_elsewhere and kind in DIRECT and other_kind in DIRECT:
            return ONE_DIRECT_TARGET
        if is_elsewhere and kind in MISSILE_RATE and other_kind in MISSILE_RATE:
            return ONE_MISSILE_TARGET
        if mount.place == other.mount.place == "turret" and "ap-laser" not in (kind, other_kind):
            arcs &= other.sighting.arcs
    if len(declared) >= MOST_TARGETS and len({target, *(other.sighting.target for other in declared)}) > MOST_TARGETS:
        return TWO_TARGETS
    if kind not in MISSILE_RATE:
        if same_mount:
            return FIRES_ONCE
    elif same_mount >= (unit.missiles[mount.key] if unit.is_vehicle else infantry.tvlgs(unit)):
        return STOCK
    elif unit.is_vehicle and same_kind >= MISSILE_RATE[kind]:
        return RATE
    return None if arcs else ONE_TURRET_ARC


def is_close_assault(unit: Unit, aim: Aim) -> bool:
    target = aim.sighting.unit
    if unit.kind != "squad" or target is None:
        return False
    return target.is_vehicle and target.hex == unit.hex and target.mode == "nf" and aim.mount.weapon.kind != "mortar"


def details(unit: Unit, aim: Aim, declared: Sequence[Shot] = ()) -> Sequence[str]:
    """The shells or sections that a shot has to choose from. One empty string if there is no choice."""
    weapon, target = aim.mount.weapon, aim.sighting.unit
    if weapon.kind == "gauss":
        return ("ap",) if target is not None and not target.is_vehicle else tuple(weapon.shells)
    if is_close_assault(unit, aim):
        return (declared[0].detail,) if declared else ASSAULTED
    return ("",)


def picks_for(unit: Unit, found: Iterable[Aim], declared: Sequence[Shot] = ()) -> list[Pick]:
    return [
        picks.shoot(unit.id, aim.mount.key, aim.sighting.target, detail)
        for aim in found
        for detail in details(unit, aim, declared)
    ]


def aim_of(table: Table, unit: Unit, shot: Shot) -> Aim:
    return Aim(mount_of(table, unit, shot.weapon), sighting(table, unit, shot.target))


def shots(table: Table, unit: Unit, declared: Sequence[Shot] = ()) -> list[Pick]:
    """Every shot that the unit could add to those declared."""
    taken = [aim_of(table, unit, shot) for shot in declared]
    return picks_for(unit, (aim for aim in aims(table, unit) if conflict(unit, aim, taken) is None), declared)


def refusal(table: Table, unit: Unit, shot: Shot, declared: Sequence[Shot] = ()) -> Refusal | None:
    """Why any shot at all, however named, may not be added to those declared."""
    if all(target != shot.target for _, target, _ in _targets(table, ENEMY[unit.side])[1]):
        return NO_TARGET
    if unit.submerged:
        return UNDER_WATER
    if all(mount.key != shot.weapon for mount in weapons(table, unit)):
        return STOCK if unit.missiles.get(shot.weapon) == 0 else NO_WEAPON
    aim = aim_of(table, unit, shot)
    found = (
        shelter(table, unit, aim.sighting.unit, aim.sighting.hex)
        or objection(table, unit, aim.mount, aim.sighting)
        or conflict(unit, aim, [aim_of(table, unit, each) for each in declared])
    )
    if found is None and shot.detail not in details(unit, aim, declared):
        return (ONE_ACTION if declared else NO_SUCH_SECTION) if is_close_assault(unit, aim) else NO_SUCH_SHELL
    return found


def _sighting(table: Table, unit: Unit, target: str, other: Unit | None, hex: int) -> Sighting:
    if hex == unit.hex:
        arcs = sight.arcs_within_hex(unit, other) if other and other.is_vehicle else ALL_ROUND
        return Sighting(target, other, hex, 1, arcs, True)
    up = other.height if other else table.field.buildings[hex].storeys
    return Sighting(target, other, hex, *sight.line_between(table.field, unit.hex, hex, unit.height, up))


def _targets(table: Table, side: Side) -> tuple[list[int], list[tuple[int, str, Unit | None]]]:
    """A side's units and all buildings by hex, so that a unit looks only at the columns near it."""
    key = "targets", side
    if key not in table.known:
        targets: list[tuple[int, str, Unit | None]] = [(unit.hex, unit.id, unit) for unit in table.on_map(side)]
        targets += [(hex, name_of(hex), None) for hex in table.field.buildings]
        targets.sort()
        table.known[key] = [hex for hex, _, _ in targets], targets
    found: tuple[list[int], list[tuple[int, str, Unit | None]]] = table.known[key]
    return found


def _has_provoked(other: Unit, unit: Unit) -> bool:
    return other.now.paints == unit.id or any(shot.target == unit.id for shot in other.last_shots)


def _is_observed(table: Table, side: Side, hex: int) -> bool:
    return any(can_observe(table, unit) and sight.sees(table.field, unit, hex) for unit in table.on_map(side))
