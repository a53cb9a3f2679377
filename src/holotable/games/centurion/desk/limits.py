"""The limits of the construction rules, and which of them a design breaks."""

from collections.abc import Iterator

from msgspec import Struct

from holotable.engine.errors import Fault, known
from holotable.games.centurion.components import Weapon
from holotable.games.centurion.designs import Armory
from holotable.games.centurion.desk.blueprint import Blueprint
from holotable.games.centurion.desk.worksheet import ARMOR, ENGINES, SHIELDS, Worksheet, mounted
from holotable.games.centurion.world import SQUAD_WEAPONS

SLOTS = 8
MOST_GUNS = 2
MOST_CALIBRE = 300
MOST_GROUND_TONS = 100


class Breach(Struct, frozen=True):
    # The field of the design to look at.
    place: str
    reason: str
    rule: str

    def fault(self) -> Fault:
        return Fault(self.place, f"{self.reason} [{self.rule}]")


def mountable(armory: Armory) -> list[Weapon]:
    return [weapon for weapon in armory.weapons.values() if weapon.id not in SQUAD_WEAPONS]


def check_tables(armory: Armory, plan: Blueprint) -> None:
    """Raises Fault for what is in none of the book's tables, and so cannot be added up."""
    if plan.engine not in ENGINES:
        raise Breach("engine", "An engine is rated 50 to 2,500, in steps of 50.", "build.engine").fault()
    for side, rating in plan.shields.items():
        if rating not in SHIELDS:
            raise Breach(f"shields.{side}", "A shield is rated 10 to 140, in steps of 10.", "build.shields").fault()
    for section, points in plan.armor.items():
        if points not in ARMOR:
            raise Breach(f"armor.{section}", "A section has up to 100 armor, in rows of 10.", "build.armor").fault()
    for place, names in plan.weapons.items():
        for number, name in enumerate(names):
            known(f"weapons.{place}[{number}]", "weapon", name, [weapon.id for weapon in mountable(armory)])


def breaches(armory: Armory, plan: Blueprint, sheet: Worksheet) -> list[Breach]:
    return [*_of_the_whole(plan, sheet), *(Breach("weapons", *each) for each in _of_the_weapons(armory, plan))]


def _of_the_whole(plan: Blueprint, sheet: Worksheet) -> Iterator[Breach]:
    if not plan.title.strip():
        yield Breach("title", "A design needs a name.", "house.open-designs")
    if sheet.power > plan.engine:
        yield Breach("engine", f"It draws {sheet.power:,} power, and its engine gives {plan.engine:,}.", "build.engine")
    elif not sheet.thrust:
        yield Breach("engine", "It has too little spare power to move.", "house.thrust-range")
    if plan.drive == "ground" and sheet.tons > MOST_GROUND_TONS:
        reason = f"It weighs {sheet.tons:,} tons, and a ground vehicle may weigh {MOST_GROUND_TONS}."
        yield Breach("drive", reason, "build.ground")
    if plan.drive == "ground" and any(plan.shields.values()):
        yield Breach("shields", "A ground vehicle cannot have shields.", "build.ground")


def _of_the_weapons(armory: Armory, plan: Blueprint) -> Iterator[tuple[str, str]]:
    weapons = mounted(armory, plan)
    kinds = [weapon.kind for weapon in weapons]
    turret, first, second = (
        [weapon.kind for weapon in mounted(armory, plan, [place])] for place in ("turret", "hull-1", "hull-2")
    )
    if len(weapons) > SLOTS:
        yield f"It fills {len(weapons)} weapon slots, and has {SLOTS}.", "build.slots"
    if "vulcan" in first + second:
        yield "A Vulcan must go in the turret.", "build.placement"
    if "engineering" in turret or first.count("engineering") != second.count("engineering"):
        yield "An engineering attachment goes in both Hull 1 and Hull 2, and nowhere else.", "build.placement"
    if (guns := kinds.count("gauss") + kinds.count("mdc")) > MOST_GUNS:
        yield f"It has {guns} Gauss and MDC guns, and may have {MOST_GUNS}.", "build.ballistic"
    if (calibre := sum(weapon.calibre for weapon in weapons)) > MOST_CALIBRE:
        yield f"Its Gauss cannons total {calibre} mm, and may total {MOST_CALIBRE}.", "build.ballistic"
    if "hardpoint" in kinds and "air-defence" not in kinds:
        yield "A vehicle with hardpoints needs an air-defence system.", "build.hardpoints"
