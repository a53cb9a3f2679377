"""Each record as the page shows it, with what its damage now means."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from holotable.games.centurion import criticals, infantry
from holotable.games.centurion.campaign.ledger import Line
from holotable.games.centurion.components import Part, Section
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk.companion.battle import SQUAD_NAMES, Record, Store, stores_of
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.sheet import ROLES, Box, Role, Sheet, doomed

# What one lost box of these means. The others are worded from how the sheet stands.
PLAIN: dict[Part, str] = {
    "comm": "No comm: no indirect fire or artillery calls",
    "turret": "Turret weapons and the painting laser are lost",
    "hull-1": "Hull 1 weapons are lost",
    "hull-2": "Hull 2 weapons are lost",
    "left-vane": "It cannot turn left",
    "right-vane": "It cannot turn right",
    "digging": "It cannot dig",
    "helm": "No helm: it is out of control",
    "drive": "No grav drive: it never moves or turns again",
    "mobility": "It can turn, but not move",
    "engine": "No engine: it never moves or turns again",
}


class Marks(Struct):
    gone: dict[Section, list[int]]
    pending: list[Box]
    doomed: list[Box]
    lost: dict[Part, int]
    shield_factors: dict[Section, int]


class Card(Struct):
    record: Record
    role: str
    # In a word or two; empty while it is whole.
    state: str
    is_out: bool
    is_pending: bool
    facts: list[Line]
    stores: list[Store]
    marks: Marks | None = None
    # The keys of the mounts that can fire, and the crew who are hurt but alive.
    working: tuple[str, ...] = ()
    wounded: tuple[Role, ...] = ()
    has_compartment: bool = False


def card(designs: Mapping[str, Design], record: Record) -> Card:
    design, sheet = designs.get(record.type), record.sheet
    stores = stores_of(record.type, design)
    if design is None or sheet is None:
        men = record.stores["men"]
        role = next(name for kind, name in SQUAD_NAMES.items() if kind == record.type)
        state = "" if men == FULL_SQUAD else f"{men} left" if men else "Eliminated"
        return Card(record, role, state, not men, bool(record.dying), [*_of_squad(record)], stores)
    shields = {section: criticals.shield_factor(design, sheet, section) for section in design.vehicle.shields}
    fate = _fate(design, sheet)
    return Card(
        record=record,
        role=design.vehicle.role,
        state=fate.text if fate else "Crippled" if sheet.lost else "Hit" * any(map(any, sheet.gone.values())),
        is_out=fate is not None,
        is_pending=bool(sheet.pending),
        facts=[fate] if fate else [*_of_vehicle(design, sheet)],
        stores=stores,
        marks=Marks(sheet.gone, sheet.pending, doomed(design, sheet), sheet.lost, shields),
        working=() if fate else tuple(mount.key for mount in criticals.working_mounts(design, sheet)),
        wounded=tuple(role for role in ROLES if role in sheet.lost and not criticals.is_dead(design, sheet, role)),
        has_compartment=criticals.has_compartment(design, sheet),
    )


def _fate(design: Design, sheet: Sheet) -> Line | None:
    if sheet.exploded:
        return Line("Blown up", "crit.ammo")
    if "destroyed" in sheet.lost:
        return Line("Destroyed", "crit.destroyed")
    return None if criticals.crew_alive(design, sheet) else Line("Crew dead", "ruling.destroyed")


def _of_vehicle(design: Design, sheet: Sheet) -> Iterator[Line]:
    vehicle, thrust = design.vehicle, criticals.thrust(design, sheet)
    name, rule = ("Thrust", "grav.thrust") if vehicle.drive == "grav" else ("MP", "ground.mp")
    is_whole = thrust == vehicle.thrust
    yield Line(f"{name} {thrust}", rule) if is_whole else Line(f"{name} {thrust} of {vehicle.thrust}", "crit.thrust")
    yield from (Line(text, criticals.PARTS[part][1]) for part, text in PLAIN.items() if part in sheet.lost)
    if "targeting" in sheet.lost:
        yield Line(f"\N{MINUS SIGN}{sheet.lost['targeting']} on its attacks", "crit.targeting")
    for role in (role for role in ROLES if role in sheet.lost):
        is_dead = criticals.is_dead(design, sheet, role)
        state = "dead" if is_dead else "unconscious" if role in sheet.unconscious else "wounded"
        yield Line(f"The {role} is {state}", "crit.conscious")
    if criticals.is_out(design, sheet, "commander"):
        yield Line("No painting, indirect fire or artillery calls", "crit.commander")
        if criticals.is_out(design, sheet, "gunner"):
            yield Line("No weapon can fire", "crit.both-out")
    if criticals.is_out(design, sheet, "driver"):
        yield Line("No driver: it is out of control", "crit.driver")
    for section, rating in vehicle.shields.items():
        if rating and not criticals.shield_factor(design, sheet, section):
            yield Line(f"The {section} shield is down", "crit.shields")
    if criticals.is_blind(sheet):
        yield Line("No TS&R: speed limits are halved", "crit.sensors")
    if vehicle.carries_squad and not criticals.has_compartment(design, sheet):
        yield Line("It can carry no squad inside", "crit.infantry")


def _of_squad(squad: Record) -> Iterator[Line]:
    men = squad.stores["men"]
    if not men:
        yield Line("Eliminated", "damage.destroyed-unit")
        return
    yield Line(f"Small arms: {infantry.FIREPOWER[men].upper()}", "inf.strength")
    if tubes := squad.stores["mortars"]:
        yield Line(f"Mortars manned: {min(tubes, men // infantry.MEN_PER_MORTAR)}", "inf.heavy-weapons")
    if FULL_SQUAD - men >= infantry.DEAD_TO_BREAK:
        yield Line("It scores as a kill, and fights on", "ruling.broken-squad")
