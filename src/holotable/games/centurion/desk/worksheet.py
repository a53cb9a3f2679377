"""The construction worksheet: power, mass and cost, step by step, and the thrust that is left."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from holotable.games.centurion.components import Place, Weapon
from holotable.games.centurion.designs import Armory
from holotable.games.centurion.desk.blueprint import PLACES, Blueprint, Rounding

ENGINES = range(50, 2501, 50)
ARMOR = range(0, 101, 10)
# The power that a shield of each rating draws.
SHIELDS = dict(zip(range(0, 141, 10), (0, 1, 2, 4, 6, 12, 24, 48, 96, 182, 264, 528, 1056, 2112, 4228), strict=True))
MOST_MOVEMENT_POINTS = 8
MOST_THRUST = 30


class Line(Struct, frozen=True):
    label: str
    rule: str
    power: int
    tons: int
    cost: int


class Worksheet(Struct, frozen=True):
    lines: list[Line]
    power: int
    tons: int
    cost: int
    # Or a ground vehicle's movement points.
    thrust: int
    # How the thrust comes about.
    thrust_words: str
    thrust_rule: str


def worksheet(armory: Armory, plan: Blueprint) -> Worksheet:
    lines = [_engine(plan), _shields(plan), _armor(plan), _weapons(armory, plan), _turret(armory, plan), _crew(plan)]
    running = sum(line.tons for line in lines)
    if plan.digger:
        tons = _percent(10, running, plan.build_rounding)
        lines.append(
            Line("Digging cannon", "build.digging", _percent(5, running, plan.build_rounding), tons, 100 * tons)
        )
    if plan.drive == "grav":
        lines.append(
            Line("Grav drive", "build.drive", running, _percent(1, running, plan.build_rounding), 500 * running)
        )
    power, tons = sum(line.power for line in lines), sum(line.tons for line in lines)
    return Worksheet(lines, power, tons, sum(line.cost for line in lines), *_thrust(plan, plan.engine - power, tons))


def mounted(armory: Armory, plan: Blueprint, places: Sequence[Place] = PLACES) -> list[Weapon]:
    """One for each slot that is filled."""
    return [armory.weapons[name] for place in places for name in plan.weapons.get(place, ())]


def engine_tons(rating: int) -> int:
    return max(1, (rating - 400) // 50) if rating <= 1200 else 16 + (rating - 1200) // 25


def _percent(share: int, of: int, rounding: Rounding) -> int:
    return (share * of + (99 if rounding == "up" else 50)) // 100


def _engine(plan: Blueprint) -> Line:
    tons, cost = engine_tons(plan.engine), plan.engine * plan.engine_price
    if plan.drive == "ground":
        return Line("Ground engine", "build.ground", 0, 5 * tons, cost // 10)
    return Line("Engine", "build.engine", 0, tons, cost)


def _shields(plan: Blueprint) -> Line:
    ratings = [rating for rating in plan.shields.values() if rating]
    return Line(
        "Shields", "build.shields", sum(SHIELDS[each] for each in ratings), 2 * len(ratings), 500 * sum(ratings)
    )


def _armor(plan: Blueprint) -> Line:
    tons = sum(plan.armor.values()) // 10
    return Line("Armor", "build.armor", 0, tons, 50 * tons)


def _weapons(armory: Armory, plan: Blueprint) -> Line:
    counts = Counter(weapon.id for weapon in mounted(armory, plan))
    bought = []
    for name, slots in counts.items():
        weapon = armory.weapons[name]
        # One engineering attachment fills two slots.
        bought += [weapon] * ((slots + 1) // 2 if weapon.kind == "engineering" else slots)
    power, tons = sum(weapon.power for weapon in bought), sum(weapon.tons for weapon in bought)
    return Line("Weapons", "build.slots", power, tons, sum(weapon.cost for weapon in bought))


def _turret(armory: Armory, plan: Blueprint) -> Line:
    carried = sum(weapon.tons for weapon in mounted(armory, plan, ["turret"]))
    tons = max(1, _percent(5, carried, plan.build_rounding))
    return Line("Turret", "build.turret", 1, tons, 1000 * tons)


def _crew(plan: Blueprint) -> Line:
    label, tons = ("Crew, sensors and squad bay", 11) if plan.carries_squad else ("Crew and sensors", 3)
    return Line(label, "build.crew", tons, tons, 100 * tons)


def _thrust(plan: Blueprint, spare: int, tons: int) -> tuple[int, str, str]:
    if spare <= 0:
        return 0, "No power to spare", "build.thrust"
    thrust, words = (2 * spare + tons) // (2 * tons), f"{spare:,} spare \N{DIVISION SIGN} {tons:,} t"
    most, rule = (
        (MOST_MOVEMENT_POINTS, "build.ground") if plan.drive == "ground" else (MOST_THRUST, "house.thrust-range")
    )
    if thrust > most:
        return most, f"{words}, held to {most}", rule
    # Cut, not rounded, so that 4.499 never reads as 4.50.
    return thrust, f"{words} = {100 * spare // tons / 100:.2f}", "build.thrust"
