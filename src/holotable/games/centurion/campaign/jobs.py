"""The work that a unit could have done in the depot, and what each job costs."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Refusal
from holotable.games.centurion import criticals, sheet
from holotable.games.centurion.campaign.ledger import Refit
from holotable.games.centurion.components import SECTIONS, Part, Section
from holotable.games.centurion.designs import Design
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.sheet import ROLES, Box, Sheet
from holotable.games.centurion.state import Unit
from holotable.games.centurion.world import World

ARMOR_MINUTES, INTERNAL_MINUTES = 10, 30
# Ballistic protection counts as armor in all but widowing.
PART_MINUTES: dict[Part, int] = {"destroyed": 60, "ballistic": ARMOR_MINUTES}
# Without these a vehicle cannot drive to the next battle.
VITAL: tuple[Part, ...] = ("destroyed", "drive", "engine", "mobility", "helm")
ESSENTIALS = "essentials"


class Job(Struct, frozen=True):
    pick: Pick
    label: str
    rule: str
    minutes: int = 0
    men: int = 0
    points: int = 0
    # In the order in which they are mended.
    boxes: tuple[Box, ...] = ()
    # For armor.
    section: Section | None = None
    part: Part | None = None


def jobs_for(world: World, unit: Unit, refit: Refit) -> list[Job]:
    """At their whole cost, whatever is left to spend."""
    missing, replacing = refit.missing.get(unit.id, 0), Pick(f"replace {unit.id}", "replace", unit.id)
    if unit.sheet is None:
        label = "Raise a new squad" if missing == FULL_SQUAD else "Fill the ranks"
        return [Job(replacing, label, "campaign.replacements", men=missing)] if missing else []
    design = world.designs[unit.type]
    new = Job(replacing, f"Draw a new {design.vehicle.name}", "campaign.replacements", points=unit.price)
    if unit.id in refit.exploded:
        return [new]
    jobs = [*_inside(design, unit.sheet, unit.id, missing), *_armor(design, unit.sheet, unit.id)]
    parts = essentials(design, unit.sheet)
    vital = [job for job in jobs if job.part in parts]
    if not vital:
        return jobs
    whole = Job(
        _repair(unit.id, ESSENTIALS),
        "Make it fit to fight",
        "house.campaign-fitness",
        minutes=sum(job.minutes for job in vital),
        men=sum(job.men for job in vital),
        boxes=tuple(box for job in vital for box in job.boxes),
    )
    return [whole, new, *jobs]


def essentials(design: Design, record: Sheet) -> list[Part]:
    """The damaged components that keep a vehicle in the depot."""
    parts = [part for part in VITAL if part in record.lost]
    if criticals.is_dead(design, record, "driver"):
        parts.append("driver")
    if "thrust-3" in record.lost and not criticals.thrust(design, record):
        parts.append("thrust-3")
    return parts


def is_fit(world: World, unit: Unit, refit: Refit) -> bool:
    if unit.sheet is None:
        return refit.missing.get(unit.id, 0) < FULL_SQUAD
    return unit.id not in refit.exploded and not essentials(world.designs[unit.type], unit.sheet)


def afforded(job: Job, refit: Refit) -> Job | Refusal:
    """Armor and a squad's ranks are made up as far as the means go. Anything else is done whole or not at all."""
    if job.section and ARMOR_MINUTES <= refit.minutes < job.minutes:
        boxes = job.boxes[: refit.minutes // ARMOR_MINUTES]
        return replace(job, boxes=boxes, minutes=ARMOR_MINUTES * len(boxes))
    if job.pick.verb == "replace" and 0 < refit.men < job.men:
        return replace(job, men=refit.men)
    if job.minutes > refit.minutes:
        return Refusal("campaign.repair", f"It takes {job.minutes} minutes, and {refit.minutes} are left.")
    if job.men > refit.men:
        return Refusal("house.campaign-depot", f"It needs replacement men: {job.men}, with {refit.men} left.")
    if job.points > refit.points:
        return Refusal("house.campaign-depot", f"It costs {job.points} points, and {refit.points} are left.")
    return job


def _repair(unit: str, what: str) -> Pick:
    return Pick(f"repair {unit} {what}", "repair", unit, detail=what)


def _inside(design: Design, record: Sheet, unit: str, missing: int) -> Iterator[Job]:
    """A crewman who is dead or wounded needs a replacement, as well as the repair of his place."""
    damaged: dict[Part, list[Box]] = {}
    for section in SECTIONS:
        for box in _holes(record, section, range(design.depth[section], len(record.gone[section]))):
            damaged.setdefault(sheet.part_at(design, box) or "ballistic", []).append(box)
    for part in sorted(damaged, key=lambda part: (part != "destroyed", part == "ballistic")):
        each, men = PART_MINUTES.get(part, INTERNAL_MINUTES), missing if part == "destroyed" else int(part in ROLES)
        boxes, name = tuple(damaged[part]), criticals.PARTS[part][0]
        yield Job(_repair(unit, part), name, "campaign.repair", each * len(boxes), men, boxes=boxes, part=part)


def _armor(design: Design, record: Sheet, unit: str) -> Iterator[Job]:
    """From the bottom row up, so that no patch is widowed."""
    for section in SECTIONS:
        holes = _holes(record, section, range(design.depth[section] - 1, -1, -1))
        row = tuple(box for box in holes if box.row == holes[0].row)
        name = section.capitalize()
        for what, label, boxes in (("armor", f"{name} armor", holes), ("row", f"{name} armor, deepest row", row)):
            if boxes and (what == "armor" or row != holes):
                pick = _repair(unit, f"{section}-{what}")
                yield Job(pick, label, "campaign.repair", ARMOR_MINUTES * len(boxes), boxes=boxes, section=section)


def _holes(record: Sheet, section: Section, rows: range) -> tuple[Box, ...]:
    gone = record.gone[section]
    return tuple(
        Box(section, row, column)
        for row in rows
        if gone[row]
        for column in sheet.COLUMNS
        if gone[row] >> column - 1 & 1
    )
