"""Firepower and Defence. Previews, refusals and resolution all add up here."""

from collections.abc import Sequence

from msgspec import Struct

from holotable.engine.decisions import Term, total
from holotable.games.tomorrows_war import cover, measure, sight
from holotable.games.tomorrows_war.components import Arc, Gun, Share, Weapon
from holotable.games.tomorrows_war.dice import Pool
from holotable.games.tomorrows_war.state import SQUAD, Shot, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point, distance

MOST_DICE = 10
OPTIMUM = Term("Optimum range", 1, "fire.optimum")
MOUNTED = Term("Mounted weapon: always optimum range", 1, "vehicle.always-optimum")
RUNNING_TARGET = Term("Target moved Rapid", 1, "fire.easy-target")
EXPOSED = Term("Target Exposed", 1, "fire.easy-target")
TEAM = Term("Weapon Team", 1, "fire.team")
AT_TEAM = Term("Weapon Team", 1, "at.team-bonus")
RUNNING = Term("Moved Rapid", -1, "fire.moved")
BURDENED = Term("Burdened", -1, "dependant.burden")
SUPPRESSIVE = Term("Suppressive fire", -2, "morale.suppression")
DEFENSIVE = Term("Defensive fire", -1, "assault.defensive-fire")
IN_COVER = Term("In Cover", 1, "cover.in-cover")
NON_AT = Term("Not an AT shot", -2, "small-arms.minus-two")


class Attack(Struct, frozen=True):
    """One shot, ready to roll."""

    shot: Shot
    target: Unit
    firepower: Pool
    defence: Pool
    # Against a vehicle: the part of the damage table, the facing hit, and what is added to the damage roll.
    gun: Gun | None = None
    arc: Arc | None = None
    damage_terms: tuple[Term, ...] = ()
    is_launch: bool = False
    is_suppressed: bool = False


class Battery(Struct, frozen=True):
    """The weapons that take part in a shot, and where each is."""

    weapons: list[Weapon]
    origins: list[Point]
    # An AT weapon or an ATGM at a vehicle, by itself.
    is_alone: bool


def battery(table: Table, unit: Unit, shot: Shot, target: Unit, seers: Sequence[int]) -> Battery:
    """`seers` are the figures that see the target. With no weapons in it, there is no shot."""
    weapons = table.world.weapons
    if shot.weapon == SQUAD:
        places = list(seers)
        apart = [place for place in places if unit.figures[place].weapon == shot.without]
        if apart:
            places.remove(apart[0])
        return Battery([weapons[unit.figures[n].weapon] for n in places], [unit.spots[n] for n in places], False)
    weapon = weapons[shot.weapon]
    places = [place for place in seers if not unit.figures or unit.figures[place].weapon == shot.weapon][:1]
    is_alone = bool(weapon.at or weapon.power) and not target.figures
    return Battery([weapon] * len(places), [unit.spots[n] for n in places], is_alone)


def firepower(table: Table, unit: Unit, shot: Shot, target: Unit, guns: Battery) -> Pool:
    profile = table.profile(unit)
    if guns.is_alone:
        terms = _lone_terms(table, unit, target, guns.weapons[0])
    else:
        terms = _bonuses(table, unit, target, guns)
        if (excess := total(terms) - MOST_DICE) > 0:
            terms.append(Term(f"At most {MOST_DICE} dice", -excess, "fire.cap"))
        terms += _penalties(table, unit, shot, target)
        if not target.figures and (dice := total(terms)) > 0 and share(table, unit, target, guns) != "full":
            terms.append(Term("Halved against armour", dice // 2 - dice, "small-arms.gate"))
    if unit.pinned and (dice := total(terms)) > 1:
        terms.append(Term("Pinned: halved", -(dice // 2), "morale.pinned-fire"))
    return Pool.of(profile.quality, terms)


def _lone_terms(table: Table, unit: Unit, target: Unit, weapon: Weapon) -> list[Term]:
    rule = "atgm.dice" if weapon.power else "at.dice"
    terms = [Term(weapon.name, weapon.power or weapon.at, rule), *_tech(table, unit, target, rule)]
    if not weapon.power and _is_team(table, unit):
        terms.append(AT_TEAM)
    return terms + _repeat(unit)


def _bonuses(table: Table, unit: Unit, target: Unit, guns: Battery) -> list[Term]:
    if unit.figures:
        terms = [Term("Figures firing", len(guns.weapons), "fire.pool")]
        terms += [
            Term(each.name, each.squad_dice, "atgm.in-squad" if each.power else "fire.pool")
            for each in guns.weapons
            if each.squad_dice
        ]
    else:
        terms = [Term(guns.weapons[0].name, guns.weapons[0].ap, "vehicle.weapon-pools")]
    if target.figures and not unit.figures:
        terms.append(MOUNTED)
    elif measure.is_within(table, unit, target, table.profile(unit).optimum):
        terms.append(OPTIMUM)
    if target.marks.rapid:
        terms.append(RUNNING_TARGET)
    if cover.is_exposed(table, target):
        terms.append(EXPOSED)
    terms += _tech(table, unit, target, "fire.tech")
    if _is_team(table, unit) and any(each.support for each in guns.weapons):
        terms.append(TEAM)
    return terms


def _penalties(table: Table, unit: Unit, shot: Shot, target: Unit) -> list[Term]:
    terms, action = _repeat(unit), table.state.action
    if unit.marks.rapid:
        terms.append(RUNNING)
    if unit.marks.forced_moves:
        terms.append(Term("Moved as a reaction or pulled back", -unit.marks.forced_moves, "fire.moved"))
    if table.is_burdened(unit):
        terms.append(BURDENED)
    if shot.is_suppressive:
        terms.append(SUPPRESSIVE)
    if action and (action.unit, action.quarry) == (target.id, unit.id):
        terms.append(DEFENSIVE)
    return terms


def _tech(table: Table, unit: Unit, target: Unit, rule: str) -> list[Term]:
    lead = table.profile(unit).tech - table.profile(target).tech
    return [Term("Higher Tech Level", lead, rule)] if lead > 0 else []


def _repeat(unit: Unit) -> list[Term]:
    return [Term("Already fired this turn", -unit.marks.fires, "fire.repeat")] if unit.marks.fires else []


def _is_team(table: Table, unit: Unit) -> bool:
    return "weapon-team" in table.profile(unit).attributes and len(unit.able) >= 2


def share(table: Table, unit: Unit, target: Unit, guns: Battery) -> Share:
    """How much of its Firepower a non-AT shot throws at a vehicle: "full", "half" or "none"."""
    kind = table.profile(target).vehicle
    assert kind is not None
    row = table.world.non_at[kind.class_]
    found = row.heavy if any(each.support == "heavy" for each in guns.weapons) else row.without
    if found == "half-rear-or-top":
        return "half" if arc_hit(unit, target, guns) in ("rear", "top") else "none"
    return found


def arc_hit(unit: Unit, target: Unit, guns: Battery) -> Arc:
    if (unit.altitude == "high" and target.altitude != "high") or (guns.is_alone and guns.weapons[0].top_attack):
        return "top"
    return measure.arc(target, min(guns.origins, key=lambda origin: distance(origin, target.spots[0])))


def defence(table: Table, unit: Unit, target: Unit, guns: Battery, thrown: int) -> Pool:
    """`thrown` is the number of Firepower dice."""
    profile = table.profile(target)
    piercing = max(guns.weapons, key=lambda each: each.piercing)
    pierce_rule = "at.suppression-cannon" if guns.is_alone else "ruling.cannon-squad"
    terrain = cover.against(table, target, unit, guns.origins)
    if profile.vehicle:
        arc = arc_hit(unit, target, guns)
        plate = profile.vehicle.armour[arc]
        terms = [Term(f"{arc.title()} armour", plate.dice, "vehicle.armour")]
        terms += _less(piercing.name, min(piercing.piercing, plate.dice), pierce_rule)
        terms += _terrain_terms(guns, "Shielded by terrain", min(1, cover.COVER_DICE[terrain]), "vehicle.armour")
        if total(terms) < 1:
            terms.append(Term("At least 1 die", 1, "vehicle.armour"))
        return Pool.of(plate.die, terms)
    able = len(target.able)
    label = "Able figures" if able <= thrown else "Figures, up to the dice thrown"
    terms = [Term(label, max(1, min(able, thrown)), "defence.pool")]
    if profile.body_armour:
        terms.append(Term("Body armour", profile.body_armour, "defence.pool"))
        terms += _less(piercing.name, min(piercing.piercing, profile.body_armour), pierce_rule)
    terms += _terrain_terms(guns, f"{terrain.title()} cover", cover.COVER_DICE[terrain], "cover.terrain")
    if not target.marks.moved and not cover.is_exposed(table, target):
        terms.append(IN_COVER)
    terms += _less(f"At most {MOST_DICE} dice", total(terms) - MOST_DICE, "defence.cap")
    return Pool.of(profile.quality, terms)


def _less(label: str, dice: int, rule: str) -> list[Term]:
    return [Term(label, -dice, rule)] if dice > 0 else []


def _terrain_terms(guns: Battery, label: str, dice: int, rule: str) -> list[Term]:
    if not dice:
        return []
    blast = max(guns.weapons, key=lambda each: each.blast)
    return [Term(label, dice, rule), *_less(blast.name, 0 if guns.is_alone else min(blast.blast, dice), "atgm.effects")]


def attack(table: Table, unit: Unit, shot: Shot, target: Unit) -> Attack:
    """For a shot that `shots` has passed."""
    guns = battery(table, unit, shot, target, sight.seers(table, unit, target))
    pool = firepower(table, unit, shot, target, guns)
    against = defence(table, unit, target, guns, pool.dice)
    is_suppressed = all(each.suppressed for each in guns.weapons)
    if target.figures:
        return Attack(shot, target, pool, against, is_suppressed=is_suppressed)
    best = max(guns.weapons, key=lambda each: each.damage)
    terms = [Term(best.name, best.damage, "at.table" if guns.is_alone else "at.squad-effects")] if best.damage else []
    gun: Gun = "heavy" if best.power else best.gun
    if not guns.is_alone:
        gun = "light" if not unit.figures or any(each.support for each in guns.weapons) else "small-arms"
        terms.insert(0, NON_AT)
    is_launch = guns.is_alone and best.power > 0
    return Attack(shot, target, pool, against, gun, arc_hit(unit, target, guns), tuple(terms), is_launch, is_suppressed)


def attacks(table: Table, unit: Unit, shots: Sequence[Shot], targets: Sequence[Unit]) -> list[Attack]:
    """Each part of a legal Fire, as things stand before the first."""
    by_id = {target.id: target for target in targets}
    return [attack(table, unit, shot, by_id[shot.target]) for shot in shots]


def melee(table: Table, unit: Unit, enemy: Unit) -> tuple[Pool, Pool]:
    """A unit's blows in one round of an assault, and the enemy's defence against them."""
    blows = [Term("Able figures", len(unit.able), "assault.melee")]
    guard = [Term("Able figures", len(enemy.able), "assault.melee")]
    if armour := table.profile(enemy).body_armour:
        guard.append(Term("Body armour", armour, "assault.melee"))
    for terms in (blows, guard):
        terms += _less(f"At most {MOST_DICE} dice", total(terms) - MOST_DICE, "assault.melee")
    return Pool.of(table.profile(unit).quality, blows), Pool.of(table.profile(enemy).quality, guard)
