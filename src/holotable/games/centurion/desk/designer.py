"""The vehicle designer: what its page may ask, and the designs that it keeps."""

from msgspec import Struct

from holotable.engine.desk import Kind, Tool
from holotable.games.centurion import criticals, points
from holotable.games.centurion.chapters import smoke
from holotable.games.centurion.components import SIDE_NAMES, Part, Template, Weapon
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk import limits
from holotable.games.centurion.desk.blueprint import FORMAT, KIND, LONGEST_MOUNT, Blueprint
from holotable.games.centurion.desk.building import assembled, blueprint_of, vehicle_of
from holotable.games.centurion.desk.duels import Duels, duels
from holotable.games.centurion.desk.limits import Breach
from holotable.games.centurion.desk.stock import GAME, armory, digging_charges
from holotable.games.centurion.desk.worksheet import ARMOR, ENGINES, SHIELDS, Worksheet, worksheet
from holotable.games.centurion.options import CHAPTERS
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.sheet import Sheet

BARE_HULL = Blueprint(format=FORMAT, game=GAME, kind=KIND, title="New vehicle", engine=1000)
THRUST_HITS: tuple[Part, ...] = ("thrust-1", "thrust-2", "thrust-3")


class AskYard(Struct, tag_field="ask", tag="yard", forbid_unknown_fields=True):
    """All that there is to build with."""


class AskAppraisal(Struct, tag_field="ask", tag="appraisal", forbid_unknown_fields=True):
    blueprint: Blueprint


class AskDuels(Struct, tag_field="ask", tag="duels", forbid_unknown_fields=True):
    """Scenarios for the lab that try out a legal design."""

    blueprint: Blueprint


class Stock(Struct):
    blueprint: Blueprint
    design: Design


class Yard(Struct):
    bare_hull: Blueprint
    stock: list[Stock]
    engines: list[int]
    armor: list[int]
    # The power that each rating draws.
    shields: dict[int, int]
    weapons: list[Weapon]
    slots: int
    longest_mount: int
    templates: tuple[Template, ...]
    # The name and rule of each internal component.
    parts: dict[Part, tuple[str, str]]


class Appraisal(Struct):
    worksheet: Worksheet
    breaches: list[Breach]
    design: Design
    # Which optional rules a points battle must have, to sell it.
    needs: str | None
    # For the printed sheet: the boxes to tick off, and the thrust that each engine hit leaves.
    stores: dict[str, int]
    reduced_thrust: list[int]


class Answer(Struct, omit_defaults=True):
    yard: Yard | None = None
    appraisal: Appraisal | None = None
    duels: Duels | None = None


def summary(plan: Blueprint) -> str:
    design = armory().design(vehicle_of(armory(), plan))
    vehicle = design.vehicle
    words = [
        f"{vehicle.tons:,} tons",
        f"{vehicle.thrust} MP" if vehicle.drive == "ground" else f"thrust {vehicle.thrust}",
        f"{vehicle.cost:,} talents",
        f"{design.points} points" if design.points > 1 else "1 point",
        vehicle.side and f"{SIDE_NAMES[vehicle.side]} only",
        (chapters := _chapters(design)) and f"sold only with {chapters}",
    ]
    return ", ".join(filter(None, words))


def _chapters(design: Design) -> str:
    """The titles of the optional rules that its gear is for."""
    needed = {points.OPTIONAL_GEAR.get(mount.weapon.kind) for mount in design.mounts.values()}
    return " and ".join(chapter.title for chapter in CHAPTERS if chapter.name in needed)


def yard() -> Yard:
    parts = armory()
    return Yard(
        bare_hull=BARE_HULL,
        stock=[Stock(blueprint_of(parts, design.vehicle), design) for design in parts.designs.values()],
        engines=list(ENGINES),
        armor=list(ARMOR),
        shields=SHIELDS,
        weapons=limits.mountable(parts),
        slots=limits.SLOTS,
        longest_mount=LONGEST_MOUNT,
        templates=parts.components.templates,
        parts=criticals.PARTS,
    )


def appraise(plan: Blueprint) -> Appraisal:
    limits.check_tables(armory(), plan)
    sheet = worksheet(armory(), plan)
    design = armory().design(assembled(plan, sheet))
    chapters = _chapters(design)
    stores = {
        "Digging charges": digging_charges(design),
        "Smoke grenades": smoke.GRENADES,
        "Squad": FULL_SQUAD * plan.carries_squad,
    }
    return Appraisal(
        worksheet=sheet,
        breaches=limits.breaches(armory(), plan, sheet),
        design=design,
        needs=f"A points battle sells it only with these options on: {chapters}." if chapters else None,
        stores={name: count for name, count in stores.items() if count},
        reduced_thrust=[criticals.thrust(design, Sheet({}, lost={part: 1})) for part in THRUST_HITS],
    )


class Designer(Tool):
    id = "designer"
    query_type = AskYard | AskAppraisal | AskDuels
    answer_type = Answer
    kinds = (Kind(id=KIND, noun="vehicle design", type=Blueprint, check=summary),)

    def answer(self, query: AskYard | AskAppraisal | AskDuels) -> Answer:
        if isinstance(query, AskDuels):
            return Answer(duels=duels(query.blueprint))
        return Answer(yard=yard()) if isinstance(query, AskYard) else Answer(appraisal=appraise(query.blueprint))
