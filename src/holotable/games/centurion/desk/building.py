"""From a design to a vehicle that can fight, and from a stock vehicle back to a design."""

import msgspec
from msgspec.structs import replace

from holotable.games.centurion.components import SECTIONS, Vehicle
from holotable.games.centurion.designs import Armory
from holotable.games.centurion.desk import limits
from holotable.games.centurion.desk.blueprint import FORMAT, KIND, Blueprint
from holotable.games.centurion.desk.stock import GAME
from holotable.games.centurion.desk.worksheet import Worksheet, worksheet


def vehicle_of(armory: Armory, plan: Blueprint) -> Vehicle:
    """Raises Fault, naming the rule, for the first limit that the design breaks."""
    limits.check_tables(armory, plan)
    sheet = worksheet(armory, plan)
    if broken := limits.breaches(armory, plan, sheet):
        raise broken[0].fault()
    return assembled(plan, sheet)


def assembled(plan: Blueprint, sheet: Worksheet) -> Vehicle:
    """Legal or not."""
    return Vehicle(
        id=KIND,
        name=plan.title.strip(),
        letter="X",
        role=plan.role.strip() or f"{plan.drive.capitalize()} vehicle",
        side=plan.side,
        drive=plan.drive,
        engine=plan.engine,
        thrust=sheet.thrust,
        tons=sheet.tons,
        shields={side: rating for side, rating in plan.shields.items() if rating},
        armor={section: plan.armor.get(section, 0) for section in SECTIONS},
        weapons={place: names for place, names in plan.weapons.items() if names},
        carries_squad=plan.carries_squad,
        digger=plan.digger,
        cost=sheet.cost,
        home_built=True,
    )


def blueprint_of(armory: Armory, vehicle: Vehicle) -> Blueprint:
    """With the book's rounding, unless the vehicle's listed figures need the other."""
    shared = {name: getattr(vehicle, name) for name in Blueprint.__struct_fields__ if hasattr(vehicle, name)}
    plan = msgspec.convert({**shared, "format": FORMAT, "game": GAME, "kind": KIND, "title": vehicle.name}, Blueprint)
    sheet = worksheet(armory, plan)
    return plan if (sheet.cost, sheet.tons) == (vehicle.cost, vehicle.tons) else replace(plan, build_rounding="nearest")
