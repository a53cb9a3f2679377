"""Which shots may be declared, who may join them, and why the others may not."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Refusal, total
from holotable.games.night_of_man.components import ENEMY, Block
from holotable.games.night_of_man.facing import is_in_front
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.profiles import Weapon
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.totals import AUTOMATIC, Shot, high_explosive

BLAST_REACH = 6
POWER_WEAPONS = {
    "hot-shot": Weapon("", "Hot Shot", 4, None),
    "telekinetic-blast": Weapon("", "Telekinetic Blast", 3, 3),
}

NO_SIGHT = Refusal("los.needed", "There is no line of sight.")
OWN_SQUARE = Refusal("opfire.own-square", "A unit cannot fire into its own square.")
AWAITS_ASSAULT = Refusal("ruling.assault-once", "That square awaits an assault, so it cannot be fired on.")
OUT_OF_ARC = Refusal("ability.fixed-weapon", "A Fixed Weapon fires only into its front arc.")
NO_APF = Refusal("ruling.hef-hard", "It has no APF, and HEF cannot harm armor at range.")
NO_HEF = Refusal("unit.soft", "It has no HEF, and AP fire cannot attack a Soft Target.")
OUT_OF_RANGE = Refusal("fire.range", "The target is beyond the range of HE fire.")
BLAST_RANGE = Refusal("power.telekinetic", f"The Blast reaches {BLAST_REACH} squares.")
TOO_WEAK = Refusal("ruling.zero-hef", "Even with all the help at hand, the shot would draw no cards.")
SCREENED = Refusal("fire.character", "A Character cannot be picked while its square holds another target.")


class Aim(Struct):
    """The circumstances in which an action's units may fire."""

    action: Action
    # Whether Bullet Storm could lift a shot that would otherwise draw nothing.
    storm: bool
    moving: bool = False
    # For opportunity fire: the move, and the only units that may be shot.
    move: Move | None = None
    movers: Sequence[Unit] = ()


def has_storm(table: Table, action: Action) -> bool:
    """Secret, so ask afresh after any decision of the enemy's."""
    if action.supported:
        return False
    plays = table.world.plays
    return any(n != action.card and "bullet-storm" in plays[n] for n in table.state.hands[action.side].cards)


def pick_of(shot: Shot) -> Pick:
    key = f"fire {shot.firer.id} {shot.target.id}"
    if shot.weapon.id:
        key += f" {shot.weapon.id}"
    if shot.mode:
        key += f" {shot.mode}"
    return Pick(key, "fire", shot.firer.id, shot.target.id, detail=shot.mode, weapon=shot.weapon.id)


def shot_of(table: Table, aim: Aim, pick: Pick) -> Shot:
    firer, target = table.state.units[pick.unit], table.state.units[pick.target]
    weapons = table.profile(firer).weapons
    weapon = POWER_WEAPONS.get(pick.detail) or next(each for each in weapons if each.id == pick.weapon)
    return Shot(aim.action, firer, target, weapon, firer.square, pick.detail, aim.moving, aim.move)


def shots(table: Table, aim: Aim, firer: Unit) -> Iterator[Shot]:
    """Every shot that this unit may declare."""
    if firer.shaken:
        return
    seen, distance = table.sight.seen_from(firer.square), table.distance[firer.square]
    for target in aim.movers or table.on_map[ENEMY[firer.side]]:
        # Most pairs fail on sight or range, which are the cheapest to ask.
        if seen >> target.square & 1 and (
            distance[target.square] < len(table.world.he_range) or table.profile(target).is_hard
        ):
            for shot in shots_at(table, aim, firer, target):
                if not isinstance(shot, Refusal):
                    yield shot


def shots_at(table: Table, aim: Aim, firer: Unit, target: Unit) -> Iterator[Shot | Refusal]:
    """Each way of firing at one target, or the reason that it fails."""
    if refusal := why_no_line(table, firer, target, aim.move is not None):
        yield refusal
        return
    if aim.move is None and is_screened(table, aim, firer, target):
        yield SCREENED
        return
    action, profile, is_hard = aim.action, table.profile(firer), table.profile(target).is_hard
    power = profile.power if action.powered else "none"
    ways = [(weapon, "") for weapon in profile.weapons]
    if action.block == "reload-and-fire":
        ways = [way for way in ways if firer.targets.get(way[0].id) == target.id]
    if not is_hard:
        if power == "explosive-rounds":
            ways += [(weapon, power) for weapon, _ in ways]
        if "suppression" in profile.abilities and not target.shaken:
            ways += [(weapon, "suppression") for weapon, mode in ways if not mode]
    if power in POWER_WEAPONS:
        ways.append((POWER_WEAPONS[power], power))
    for weapon, mode in ways:
        shot = Shot(action, firer, target, weapon, firer.square, mode, aim.moving, aim.move)
        yield _why_not(table, aim, shot, is_hard) or shot


def why_no_line(table: Table, firer: Unit, target: Unit, is_opportunity: bool) -> Refusal | None:
    if not table.sight.seen_from(firer.square) >> target.square & 1:
        return NO_SIGHT
    if firer.square == target.square:
        return OWN_SQUARE
    if target.square in table.assaults and not is_opportunity:
        return AWAITS_ASSAULT
    if firer.facing and "fixed-weapon" in table.profile(firer).abilities:
        bears = is_in_front(firer.facing, *table.field.grid.offset(firer.square, target.square))
        return None if bears else OUT_OF_ARC
    return None


def is_character(table: Table, unit: Unit) -> bool:
    return table.world.types[unit.type].nature == "character"


def is_screened(table: Table, aim: Aim, firer: Unit, target: Unit) -> bool:
    if not is_character(table, target):
        return False
    # Reload and Fire is tied to its old target, which makes no screen any less of one.
    free = replace(aim, action=replace(aim.action, block="fire"))
    return any(
        isinstance(shot, Shot)
        for other in table.units_in(target.square, target.side)
        if not is_character(table, other)
        for shot in shots_at(table, free, firer, other)
    )


def _why_not(table: Table, aim: Aim, shot: Shot, is_hard: bool) -> Refusal | None:
    reach = table.distance[shot.origin][shot.target.square]
    if shot.mode == "telekinetic-blast" and reach > BLAST_REACH:
        return BLAST_RANGE
    if is_hard:
        return NO_APF if shot.weapon.apf is None else None
    if shot.weapon.hef is None:
        return NO_HEF
    if reach >= len(table.world.he_range):
        return OUT_OF_RANGE
    if is_strong_enough(table, shot):
        return None
    joiners = tuple(recruits(table, shot))
    storm = aim.storm and support_for(table, shot) == "bullet-storm"
    if not joiners and not storm:
        return TOO_WEAK
    best = replace(shot, joiners=joiners, cards=("bullet-storm",) if storm else ())
    return None if is_strong_enough(table, best) else TOO_WEAK


def is_strong_enough(table: Table, shot: Shot) -> bool:
    abilities = table.profile(shot.firer).abilities
    if "firebreath" in abilities or "ricochet" in abilities or table.profile(shot.target).is_hard:
        return True
    return total(high_explosive(table, shot)) >= 1


def support_for(table: Table, shot: Shot) -> Block | None:
    """The support block that could be played as this shot is declared."""
    if shot.action.supported:
        return None
    if not table.profile(shot.target).is_hard:
        return None if table.profile(shot.firer).is_hard else "bullet-storm"
    is_plain = not shot.moving and shot.mode not in AUTOMATIC and shot.action.block != "reload-and-fire"
    return "aimed-shot" if is_plain else None


def can_take_orders(table: Table, spiderbot: Unit) -> bool:
    return spiderbot.status == "on-map" and not spiderbot.marker and spiderbot.id in table.leashed


def recruits(table: Table, shot: Shot) -> list[Unit]:
    """Who could still join a shot: by massing, or by Combined Fire."""
    firer, target = shot.firer, shot.target
    is_hard = table.profile(target).is_hard
    if firer.handler and "combined-fire" in table.profile(firer).abilities:
        pool = [bot for bot in table.spiderbots if bot.handler == firer.handler and can_take_orders(table, bot)]
    elif shot.action.may_mass and not (shot.mode or is_hard or firer.handler):
        pool = [unit for unit in table.on_map[firer.side] if not (unit.marker or unit.handler)]
    else:
        return []
    seen, distance = table.sight.seen_from(target.square), table.distance[target.square]
    found = []
    for unit in pool:
        if not seen >> unit.square & 1 or unit is firer or unit.shaken or unit in shot.joiners:
            continue
        profile = table.profile(unit)
        if is_hard:
            is_armed = any(weapon.apf is not None for weapon in profile.weapons)
        else:
            is_armed = bool(profile.best_hef) and distance[unit.square] < len(table.world.he_range)
        if is_armed and not why_no_line(table, unit, target, shot.move is not None):
            found.append(unit)
    return found
