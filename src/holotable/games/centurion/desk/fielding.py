"""Bringing designs to a battle. Each joins the match's own components, so that its record needs no library."""

from collections.abc import Sequence
from string import ascii_uppercase

from msgspec.structs import replace

from holotable.engine.files import blaming
from holotable.games.centurion.components import Components
from holotable.games.centurion.designs import Armory
from holotable.games.centurion.desk.blueprint import Blueprint
from holotable.games.centurion.desk.building import vehicle_of

SQUAD_LETTER = "S"


def with_designs(components: Components, plans: Sequence[Blueprint]) -> Components:
    armory, vehicles = Armory(components), list(components.vehicles)
    for number, plan in enumerate(plans, 1):
        with blaming(plan.title):
            vehicle = vehicle_of(armory, plan)
        taken = {SQUAD_LETTER, *(each.letter for each in vehicles)}
        vehicles.append(replace(vehicle, id=f"design-{number}", letter=_letter(plan.title, taken)))
    return replace(components, vehicles=tuple(vehicles))


def _letter(title: str, taken: set[str]) -> str:
    """For its counters: the name's initial, alone or with a further letter, as no other vehicle has it."""
    letters = [letter for letter in title.upper() if letter in ascii_uppercase] or ["X"]
    tags = (letters[0] + second for second in ("", *letters[1:], *ascii_uppercase))
    return next(tag for tag in tags if tag not in taken)
