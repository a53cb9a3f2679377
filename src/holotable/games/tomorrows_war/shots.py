"""What a unit may fire, and at whom."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war import measure, pools, sight
from holotable.games.tomorrows_war.picks import inches
from holotable.games.tomorrows_war.state import SQUAD, Shot, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

MISSILE_MINIMUM = 6 * INCH
# The parts of one Fire, in order.
Fire = tuple[Shot, ...]


def mounted(table: Table, unit: Unit) -> list[str]:
    """A vehicle's working weapons, the main one first."""
    kind = table.profile(unit).vehicle
    return [weapon for weapon in (kind.main, *kind.support) if weapon not in unit.lost_weapons] if kind else []


def is_at_half_crew(table: Table, unit: Unit) -> bool:
    kind = table.profile(unit).vehicle
    return kind is not None and 2 * unit.crew <= kind.crew


def weapons_against(table: Table, unit: Unit, target: Unit) -> list[str]:
    if not unit.figures:
        return mounted(table, unit)
    if target.figures:
        return [SQUAD]
    carried = {unit.figures[place].weapon: None for place in unit.able}
    return [*(name for name in carried if table.world.weapons[name].at or table.world.weapons[name].power), SQUAD]


def is_launch(table: Table, shot: Shot) -> bool:
    weapon = table.world.weapons.get(shot.weapon)
    return weapon is not None and weapon.power > 0 and table.is_vehicle(table.units[shot.target])


def shot_refusal(
    table: Table, unit: Unit, shot: Shot, target: Unit, seers: Sequence[int] | None = None
) -> Refusal | None:
    """Why one part of a Fire cannot be taken now. `seers` stands in for the figures that really see the target."""
    if not unit.is_fighting:
        rule = "transport.embark" if unit.carrier else "casualty.down"
        return Refusal(rule, f"{unit.name} is in no position to fire.")
    if not target.is_fighting:
        rule = "transport.embark" if target.carrier else "casualty.wiped-out"
        return Refusal(rule, f"{target.name} can no longer be shot at.")
    if shot.weapon not in weapons_against(table, unit, target):
        return _wrong_weapon(table, unit, shot, target)
    if shot.is_suppressive and not target.figures:
        return Refusal("morale.suppression", "Only infantry can be suppressed.")
    guns = pools.battery(table, unit, shot, target, sight.seers(table, unit, target) if seers is None else seers)
    if not guns.weapons:
        return Refusal("sight.units", f"{unit.name} has no line of sight to {target.name} for that shot.")
    if guns.is_alone and guns.weapons[0].power:
        gap = measure.to_figures(table, target, guns.origins) if unit.figures else measure.gap(table, unit, target)
        if gap < MISSILE_MINIMUM:
            return Refusal("atgm.minimum-range", f"{target.name} is {inches(int(gap))} away, and an ATGM needs 6″.")
    if not (guns.is_alone or target.figures) and pools.share(table, unit, target, guns) == "none":
        return Refusal("small-arms.gate", f"That fire cannot harm {target.name} from there.")
    if pools.firepower(table, unit, shot, target, guns).dice <= 0:
        return Refusal("fire.no-dice", f"{unit.name} has no Firepower left for that shot.")
    return None


def _wrong_weapon(table: Table, unit: Unit, shot: Shot, target: Unit) -> Refusal:
    weapon = table.world.weapons.get(shot.weapon)
    if not unit.figures:
        return Refusal("vehicle.fire-weapons", f"{unit.name} has no such weapon in working order.")
    if weapon is None or not any(unit.figures[place].weapon == weapon.id for place in unit.able):
        return Refusal("fire.pool", f"No able figure of {unit.name} carries such a weapon.")
    return Refusal("at.alone", f"The {weapon.name} cannot fire alone at {target.name}: it adds to the squad's fire.")


def pairing_refusal(table: Table, unit: Unit, first: str, second: str) -> Refusal | None:
    """Why two weapons cannot be parts of one Fire."""
    kind = table.profile(unit).vehicle
    if kind:
        if is_at_half_crew(table, unit):
            return Refusal("vehicle.half-crew", f"{unit.name} is at half crew, so it fires one weapon.")
        if (first == kind.main) == (second == kind.main):
            return Refusal("vehicle.fire-weapons", "A vehicle fires its main weapon and at most one support weapon.")
        return None
    if first == SQUAD or second != SQUAD:
        return Refusal("ruling.split", "In split fire an AT weapon or an ATGM shoots first, and then the squad.")
    is_leaders = any(figure.leader and figure.weapon == first for figure in unit.figures if figure.is_able)
    if is_leaders or "weapon-team" in table.profile(unit).attributes:
        return Refusal("ruling.team-or-leader", "When a team or a leader fires that weapon, the rest do not fire.")
    return None


def refusal(table: Table, unit: Unit, fire: Fire, targets: Sequence[Unit]) -> Refusal | None:
    """Why a Fire cannot be declared. `targets` are the enemies that it may name."""
    if not 1 <= len(fire) <= 2:
        return Refusal("vehicle.fire-weapons", "A Fire has one or two parts.")
    by_id = {target.id: target for target in targets}
    for shot in fire:
        if shot.target not in by_id:
            return _no_target(table, unit, shot.target)
    if len(fire) == 2 and (why := pairing_refusal(table, unit, fire[0].weapon, fire[1].weapon)):
        return why
    return next(filter(None, (shot_refusal(table, unit, shot, by_id[shot.target]) for shot in fire)), None)


def _no_target(table: Table, unit: Unit, name: str) -> Refusal:
    target = table.units.get(name)
    if target is None or target.side == unit.side:
        return Refusal("activation.declare", "Name an enemy unit as the target.")
    if target.hidden:
        return Refusal("hidden.effect", f"{target.name} is hidden, so it cannot be targeted.")
    if not target.is_fighting:
        rule = "transport.embark" if target.carrier else "casualty.wiped-out"
        return Refusal(rule, f"{target.name} cannot be shot at.")
    return Refusal("reaction.options", f"This Fire cannot be aimed at {target.name}.")


def joined(unit: Unit, parts: Sequence[Shot]) -> Fire:
    """The parts as one Fire: a squad that splits fires without the weapon that shoots alone."""
    if len(parts) == 2 and unit.figures:
        return parts[0], replace(parts[1], without=parts[0].weapon)
    return tuple(parts)


def singles(table: Table, unit: Unit, targets: Sequence[Unit]) -> Iterator[Shot]:
    for target in sight.seen_among(table, unit, targets):
        for weapon in weapons_against(table, unit, target):
            if not shot_refusal(table, unit, shot := Shot(weapon, target.id), target):
                yield shot
                to_suppress = Shot(weapon, target.id, is_suppressive=True)
                if target.figures and not shot_refusal(table, unit, to_suppress, target):
                    yield to_suppress


def options(table: Table, unit: Unit, targets: Sequence[Unit]) -> list[Fire]:
    """Every Fire, but for pairs with a suppressive part, or with a vehicle's support weapon first."""
    alone, by_id = list(singles(table, unit, targets)), {target.id: target for target in targets}
    kind = table.profile(unit).vehicle
    leading = [shot for shot in alone if (shot.weapon == kind.main if kind else shot.weapon != SQUAD)]
    pairs = [
        joined(unit, (first, second))
        for first in leading
        for second in alone
        if not (first.is_suppressive or second.is_suppressive)
        and not pairing_refusal(table, unit, first.weapon, second.weapon)
    ]
    legal = [fire for fire in pairs if kind or not shot_refusal(table, unit, fire[1], by_id[fire[1].target])]
    return [*legal, *((shot,) for shot in alone)]


def could_fire(table: Table, unit: Unit, target: Unit) -> bool:
    """Whether a unit would have a shot if all its figures saw the target."""
    everyone = unit.able if unit.figures else [0]
    return any(
        not shot_refusal(table, unit, Shot(weapon, target.id), target, everyone)
        for weapon in weapons_against(table, unit, target)
    )


def has_firepower(table: Table, unit: Unit) -> bool:
    """Whether its own dice outnumber those that it has lost to firing and moving this turn."""
    weapons = table.world.weapons
    if unit.figures:
        dice = sum([1 + weapons[figure.weapon].squad_dice for figure in unit.figures if figure.is_able])
    else:
        dice = max(
            [1, *(max(weapons[name].ap, weapons[name].at, weapons[name].power) for name in mounted(table, unit))]
        )
    return dice > unit.marks.fires + unit.marks.forced_moves
