"""Who can attack whom, and every sum of an attack. Offers, previews and resolution all come here."""

from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Refusal, Term, total
from holotable.games.human_interface import stats
from holotable.games.human_interface.components import BARE_HANDS, DRONES, Equipment, Location
from holotable.games.human_interface.effects import (
    AIMED,
    CLOSE,
    CONSCIOUS,
    COVER,
    DODGE,
    DRONE,
    EFFECTIVE,
    FAST,
    INSTINCT,
    RANGED,
)
from holotable.games.human_interface.loadout import reaches
from holotable.games.human_interface.picks import Pick, pick
from holotable.games.human_interface.situations import Attack, Reaction
from holotable.games.human_interface.state import NEUTRAL, NOWHERE, Model
from holotable.games.human_interface.table import Table

AIMING = Term("Aimed", 3, "attack.aimed")
HASTE = Term("Fast Attack", -3, "react.fast")
GUN_UP_CLOSE = Term("Gun in close combat", -3, "attack.gun-close")
DYNAMIC = {"dodge": Term("Dodge", 3, "react.dodge"), "cover": Term("Take Cover", 3, "react.cover-attack")}
REACTION_BITS = {"instinct": INSTINCT, "dodge": DODGE, "cover": COVER}
LEAST_BARE_DAMAGE = 4
DRONE_ROLES = frozenset(DRONES)
# By card value.
LOCATIONS: dict[int, Location] = {
    **dict.fromkeys((1, 2, 3, 4), "legs"),
    **dict.fromkeys((5, 6), "arms"),
    **dict.fromkeys((7, 8, 9), "chest"),
    10: "head",
}
LIMBS = {1: "left leg", 2: "left leg", 3: "right leg", 4: "right leg", 5: "left arm", 6: "right arm"}


class Blocker(Struct):
    """What stops a line of sight."""

    kind: Literal["wall", "door", "model"]
    name: str
    rule: str
    door: int = 0
    square: int = NOWHERE


def weapon_of(table: Table, card: str) -> Equipment:
    return BARE_HANDS if card == BARE_HANDS.id else table.world.equipment[card]


def weapons_against(table: Table, model: Model, origin: int, square: int) -> list[Equipment]:
    """The weapons with which a model on `origin` could attack that square."""
    return weapons_in_range(table, model, origin, square) if table.sees(model.team, origin, square) else []


def weapons_in_range(table: Table, model: Model, origin: int, square: int) -> list[Equipment]:
    by_distance, distance = table.loadouts[model.id].weapons_at, table.distance[origin][square]
    return by_distance[distance] if distance < len(by_distance) else []


def extra_picks(table: Table, model: Model, weapon: Equipment) -> list[Pick]:
    enemies = table.enemies[model.team]
    targets = [each for each in enemies if weapon in weapons_against(table, model, model.square, each.square)]
    return [pick("attack", "", weapon.id, target.id) for target in targets]


def sight_blocker(table: Table, team: str, origin: int, square: int) -> Blocker | None:
    line = table.lines[origin, square]
    if line is None:
        return Blocker("wall", "a wall", "los.walls")
    if not line.is_clear(table.state.closed):
        crossed = line.doors | sum(left for left, _ in line.pinches)
        door = next(door for door in table.floor.doors.values() if door.bit & crossed & table.state.closed)
        return Blocker("door", door.name, "los.walls", door=door.number)
    for model in table.state.models.values():
        if model.status == "standing" and model.team != team and line.between >> model.square & 1:
            return Blocker("model", model.name, "los.models", square=model.square)
    return None


def attack_refusal(table: Table, model: Model, target: Model, weapon: Equipment, origin: int) -> Refusal | None:
    if target.team in (model.team, NEUTRAL):
        return Refusal("ruling.no-friendly-fire", f"{target.name} is no enemy.")
    if target.status != "standing":
        return Refusal("state.unconscious", f"{target.name} is down, and cannot be harmed.")
    if blocker := sight_blocker(table, model.team, origin, target.square):
        return Refusal(blocker.rule, f"{model.name} cannot see {target.name}: {blocker.name} is in the way.")
    distance = table.distance[origin][target.square]
    if reaches(weapon, distance):
        return None
    if distance == 1:
        return Refusal("attack.heavy-close", f"{weapon.name} is heavy, and cannot be used in close combat.")
    rule = "attack.cc-weapon" if "cc" in weapon.keywords else "attack.ranged"
    return Refusal(rule, f"{target.name} is {distance} squares away, too far for {weapon.name}.")


def attack_of(
    table: Table,
    attacker: Model,
    target: Model,
    weapon: Equipment,
    manner: int = 0,
    origin: int = NOWHERE,
    square: int = NOWHERE,
) -> Attack:
    """`manner` is 0, AIMED or FAST. The squares default to where the two models stand."""
    origin = attacker.square if origin == NOWHERE else origin
    square = target.square if square == NOWHERE else square
    distance = table.distance[origin][square]
    circumstances = manner | nature_of(target) | (CLOSE if distance == 1 or "cc" in weapon.keywords else RANGED)
    if weapon.effective and distance <= weapon.effective.range:
        circumstances |= EFFECTIVE
    return Attack(attacker, target, weapon, origin, square, distance, circumstances)


def opfor_weapon(table: Table, model: Model, target: Model, weapons: list[Equipment], manner: int = 0) -> Equipment:
    """The one with the highest attack modifier, then damage, then the first listed."""
    if len(weapons) == 1:
        return weapons[0]
    attacks = [attack_of(table, model, target, weapon, manner) for weapon in weapons]
    return max(attacks, key=lambda each: (total(attack_terms(table, each)), total(damage_terms(table, each)))).weapon


def nature_of(target: Model) -> int:
    return CONSCIOUS | (0 if DRONE_ROLES.isdisjoint(target.roles) else DRONE)


def attack_terms(table: Table, attack: Attack) -> list[Term]:
    model, circumstances, weapon = attack.attacker, attack.circumstances, attack.weapon
    if "mine" in weapon.keywords:
        return [Term(weapon.name, weapon.attack, "ruling.mine")]
    terms = stats.skill_terms(table, model, "physical", "attack.procedure", circumstances, attack.boons)
    if circumstances & AIMED:
        terms.append(AIMING)
    if circumstances & FAST:
        terms.append(HASTE)
    if circumstances & CLOSE and "cc" not in weapon.keywords:
        terms.append(GUN_UP_CLOSE)
    return terms + stats.terms(table, model, "attack", circumstances, weapon.id, attack.boons)


def defence_circumstances(attack: Attack, reaction: Reaction) -> int:
    return attack.circumstances & (RANGED | CLOSE) | REACTION_BITS[reaction]


def defence_terms(table: Table, attack: Attack, reaction: Reaction) -> list[Term]:
    """For a Dodge, Take Cover or an Instinctive reaction."""
    model, circumstances = attack.target, defence_circumstances(attack, reaction)
    terms = stats.skill_terms(table, model, "speed", "react.instinct", circumstances, attack.boons)
    if reaction in DYNAMIC:
        terms.append(DYNAMIC[reaction])
    return terms + stats.terms(table, model, "defence", circumstances, "", attack.boons) + tac_terms(table, attack)


def reply_terms(table: Table, attack: Attack, reply: Attack) -> list[Term]:
    """For a target that meets an attack with a Fast Attack of its own."""
    return attack_terms(table, reply) + tac_terms(table, attack)


def tac_terms(table: Table, attack: Attack) -> list[Term]:
    if not attack.circumstances & RANGED:
        return []
    modifiers = stats.terms(table, attack.target, "tac", RANGED, "", attack.boons)
    terms = stats.floored([Term("TAC", table.floor.tac(attack.origin, attack.square), "tac.highest"), *modifiers])
    if total(terms) and table.covers(attack.attacker.team, attack.square):
        terms.append(Term("Terminal cancels TAC", -total(terms), "tac.terminal"))
    return terms


def does_damage(weapon: Equipment) -> bool:
    return weapon.effective is not None and weapon.effective.damage is not None


def damage_terms(table: Table, attack: Attack) -> list[Term]:
    model, weapon = attack.attacker, attack.weapon
    band = weapon.effective if attack.circumstances & EFFECTIVE else weapon.maximum
    if weapon is BARE_HANDS:
        damage = max(LEAST_BARE_DAMAGE, stats.skill(table, model, "physical") - 2)
        base = Term("Bare hands", damage, "attack.bare")
    else:
        base = Term(weapon.name, (band.damage if band else 0) or 0, "damage.bands")
    if "mine" in weapon.keywords:
        bought = [Term(boon.name, boon.n, stats.RULE) for boon in attack.boons if boon.stat == "damage"]
        return stats.floored([base, *bought])
    return stats.floored([base, *stats.terms(table, model, "damage", attack.circumstances, weapon.id, attack.boons)])


def place_hit(table: Table, card: int) -> str:
    """The name of the location that a card's value gives."""
    return LIMBS[card] if card in LIMBS and "limbs" in table.world.switches else LOCATIONS[card]


def armour_terms(table: Table, attack: Attack, card: int) -> list[Term]:
    """At the location that a card's value gives."""
    model, location, place = attack.target, LOCATIONS[card], place_hit(table, card)
    armour, circumstances = table.loadouts[model.id].armour, attack.circumstances & (RANGED | CLOSE)
    own = {"right arm": armour.right_arm, "right leg": armour.right_leg}.get(place)
    terms = [Term(f"Armour, {place}", getattr(armour, location) if own is None else own, "damage.armour")]
    for stat in ("armour", f"armour-{location}"):
        terms += stats.terms(table, model, stat, circumstances, "", attack.boons)
    return stats.floored(terms)


def wounds_of(table: Table, attack: Attack, card: int) -> int:
    """The Wounds of a hit whose location card has this value."""
    if not does_damage(attack.weapon):
        return 0
    through = max(0, total(damage_terms(table, attack)) - total(armour_terms(table, attack, card)))
    return through + (LOCATIONS[card] == "head")
