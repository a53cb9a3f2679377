"""What lost internal boxes do to a vehicle, and the tests that they call for. Needs no map."""

from collections import Counter
from collections.abc import Callable

from holotable.games.centurion.components import Part, Section
from holotable.games.centurion.designs import Design, Mount
from holotable.games.centurion.sheet import ROLES, Role, Sheet, part_at

# Makes a test: given what it is for, the number and the rule, says whether it was passed.
Tester = Callable[[str, int, str], bool]
AMMO: tuple[Part, ...] = ("stern-ammo", "bottom-ammo")
AMMO_NUMBER, CONSCIOUS_NUMBER = 7, 8
BOXES_PER_PASSENGER = 4
_SHIELDS: dict[Section, tuple[Part, Part]] = {
    "stern": ("stern-shield-1", "stern-shield-2"),
    "left": ("left-shield-1", "left-shield-2"),
    "front": ("front-shield-1", "front-shield-2"),
    "right": ("right-shield-1", "right-shield-2"),
    "bottom": ("bottom-shield-1", "bottom-shield-2"),
}
# Each component's name and rule.
PARTS: dict[Part, tuple[str, str]] = {
    "ballistic": ("Ballistic protection", "damage.one-box"),
    "destroyed": ("Vehicle Destroyed", "crit.destroyed"),
    "comm": ("Comm", "crit.comm"),
    "targeting": ("Targeting", "crit.targeting"),
    "gunner": ("Gunner", "crit.conscious"),
    "commander": ("Commander", "crit.commander"),
    "driver": ("Driver", "crit.driver"),
    "turret": ("Turret weapons", "crit.turret-weapons"),
    "hull-1": ("Hull 1 weapons", "crit.hull-weapons"),
    "hull-2": ("Hull 2 weapons", "crit.hull-weapons"),
    "infantry": ("Infantry compartment", "crit.infantry"),
    "thrust-1": ("Thrust, one quarter", "crit.thrust"),
    "thrust-2": ("Thrust, one half", "crit.thrust"),
    "thrust-3": ("Thrust, three quarters", "crit.thrust"),
    "left-vane": ("Left vane", "crit.vane"),
    "right-vane": ("Right vane", "crit.vane"),
    "stern-ammo": ("Stern ammo", "crit.ammo"),
    "bottom-ammo": ("Bottom ammo", "crit.ammo"),
    "digging": ("Digging cannon", "crit.digging"),
    "helm": ("Helm", "crit.helm"),
    "drive": ("Grav drive", "crit.drive"),
    "mobility": ("Mobility", "crit.mobility"),
    "engine": ("Engine", "crit.engine"),
    "sensors-1": ("TS&R, first location", "crit.sensors"),
    "sensors-2": ("TS&R, second location", "crit.sensors"),
    **{
        part: (f"{section.capitalize()} shield, {which} location", "crit.shields")
        for section, pair in _SHIELDS.items()
        for which, part in zip(("first", "second"), pair, strict=True)
    },
}


def take_effect(design: Design, sheet: Sheet) -> dict[Part, int]:
    """Put the pending boxes in force. Returns how many each component has just lost."""
    parts = (part_at(design, box) for box in sheet.pending)
    fresh = Counter[Part](part for part in parts if part is not None and part != "ballistic")
    sheet.pending.clear()
    for part, boxes in fresh.items():
        sheet.lost[part] = sheet.lost.get(part, 0) + boxes
    return dict(fresh)


def roll_for_ammo(sheet: Sheet, fresh: dict[Part, int], test: Tester) -> None:
    for part in AMMO:
        if part in fresh and not sheet.exploded:
            sheet.exploded = not test(PARTS[part][0].lower(), AMMO_NUMBER - sheet.lost[part], "crit.ammo")


def roll_for_crew(design: Design, sheet: Sheet, fresh: dict[Part, int], turn: int, test: Tester) -> None:
    for role in ROLES:
        if role not in fresh:
            continue
        if is_dead(design, sheet, role):
            sheet.unconscious.pop(role, None)
        elif role not in sheet.unconscious:
            number = CONSCIOUS_NUMBER - sheet.lost[role]
            if not test(f"the {role} to stay conscious", number, "crit.conscious"):
                sheet.unconscious[role] = turn


def roll_to_wake(sheet: Sheet, turn: int, test: Tester) -> None:
    """In the End Phase, for those who passed out on an earlier turn."""
    for role in ROLES:
        is_due = sheet.unconscious.get(role, turn) < turn
        if is_due and test(f"the {role} to wake", CONSCIOUS_NUMBER - sheet.lost[role], "crit.wake"):
            del sheet.unconscious[role]


def passengers_killed(design: Design, sheet: Sheet, fresh: dict[Part, int], aboard: int) -> int:
    if "infantry" not in fresh:
        return 0
    if not has_compartment(design, sheet):
        return aboard
    lost = sheet.lost["infantry"]
    return min(aboard, lost // BOXES_PER_PASSENGER - (lost - fresh["infantry"]) // BOXES_PER_PASSENGER)


def is_dead(design: Design, sheet: Sheet, role: Role) -> bool:
    return role in sheet.lost and sheet.lost[role] == design.boxes[role]


def is_out(design: Design, sheet: Sheet, role: Role) -> bool:
    return role in sheet.lost and (role in sheet.unconscious or is_dead(design, sheet, role))


def crew_alive(design: Design, sheet: Sheet) -> int:
    return sum(not is_dead(design, sheet, role) for role in ROLES)


def thrust(design: Design, sheet: Sheet) -> int:
    """Or movement points. The worst hit applies to the original value, to the nearest point with halves up."""
    lost = sheet.lost
    quarters = 1 if "thrust-3" in lost else 2 if "thrust-2" in lost else 3 if "thrust-1" in lost else 4
    return (design.vehicle.thrust * quarters + 2) // 4


def shield_factor(design: Design, sheet: Sheet, section: Section) -> int:
    """The turret has no shield of its own, and counts the front's."""
    shielded = "front" if section == "turret" else section
    first, second = _SHIELDS[shielded]
    return 0 if first in sheet.lost and second in sheet.lost else design.vehicle.shields.get(shielded, 0) // 10


def working_mounts(design: Design, sheet: Sheet) -> list[Mount]:
    if is_out(design, sheet, "commander") and is_out(design, sheet, "gunner"):
        return []
    return [mount for mount in design.mounts.values() if mount.place not in sheet.lost]


def can_paint(design: Design, sheet: Sheet) -> bool:
    return "turret" not in sheet.lost and not is_out(design, sheet, "commander")


def can_fire_indirectly(design: Design, sheet: Sheet) -> bool:
    return "comm" not in sheet.lost and not is_out(design, sheet, "commander")


def is_in_control(design: Design, sheet: Sheet) -> bool:
    return "helm" not in sheet.lost and not is_out(design, sheet, "driver")


def is_immobile(sheet: Sheet) -> bool:
    """It can neither move nor turn."""
    return "drive" in sheet.lost or "engine" in sheet.lost


def is_blind(sheet: Sheet) -> bool:
    return "sensors-1" in sheet.lost and "sensors-2" in sheet.lost


def has_compartment(design: Design, sheet: Sheet) -> bool:
    return sheet.lost.get("infantry", 0) < design.boxes.get("infantry", 0)
