"""Bringing designs to a battle. Each joins the match's own components, so that its record needs no library."""

from collections.abc import Sequence
from string import ascii_uppercase

from msgspec.structs import replace

from holotable.engine.errors import Fault, unique
from holotable.engine.files import blaming, within
from holotable.games.centurion.component_checks import check_vehicle
from holotable.games.centurion.components import Components
from holotable.games.centurion.designs import Armory
from holotable.games.centurion.desk.blueprint import Blueprint
from holotable.games.centurion.desk.building import vehicle_of
from holotable.games.centurion.scenario import SQUAD_TYPES, Scenario

SQUAD_LETTER = "S"


def with_designs(components: Components, plans: Sequence[Blueprint]) -> Components:
    armory, vehicles = Armory(components), list(components.vehicles)
    for number, plan in enumerate(plans, 1):
        with blaming(plan.title):
            vehicle = vehicle_of(armory, plan)
        taken = {SQUAD_LETTER, *(each.letter for each in vehicles)}
        vehicles.append(replace(vehicle, id=f"design-{number}", letter=_letter(plan.title, taken)))
    return replace(components, vehicles=tuple(vehicles))


def with_own(scenario: Scenario, components: Components) -> Components:
    """With the scenario's own designs. Packs and brought designs may have taken the letters that it gave them."""
    unique("designs", "design", [each.id for each in scenario.designs])
    vehicles = list(components.vehicles)
    names = {*SQUAD_TYPES, *(each.id for each in vehicles), *(each.id for each in components.installations)}
    for number, vehicle in enumerate(scenario.designs):
        with within(f"designs[{number}]"):
            if vehicle.id in names:
                raise Fault("id", f"Another unit already has the id {vehicle.id!r}.")
            check_vehicle(vehicle, components)
        taken = {SQUAD_LETTER, *(each.letter for each in vehicles)}
        letter = _letter(vehicle.name, taken) if vehicle.letter in taken else vehicle.letter
        vehicles.append(replace(vehicle, letter=letter, home_built=True))
    return replace(components, vehicles=tuple(vehicles))


def _letter(title: str, taken: set[str]) -> str:
    """For its counters: the name's initial, alone or with a further letter, as no other vehicle has it."""
    letters = [letter for letter in title.upper() if letter in ascii_uppercase] or ["X"]
    tags = (letters[0] + second for second in ("", *letters[1:], *ascii_uppercase))
    return next((tag for tag in tags if tag not in taken), letters[0])
