"""What a hit consists of, and the boxes that it covers. Needs no map."""

from typing import Literal

from msgspec import Struct

from holotable.games.centurion import sheet
from holotable.games.centurion.components import Section, Weapon, WeaponKind
from holotable.games.centurion.designs import Armory, Design, Shape
from holotable.games.centurion.sheet import Box, Sheet

SHELL_NAMES = {"heap": "HEAP", "apds": "APDS", "hh": "Hammer Head", "ap": "anti-personnel"}


class Round(Struct, frozen=True):
    name: str
    # A GLAD round or a stand-off missile is "guided".
    kind: WeaponKind | Literal["guided"]
    # A laser's is a line as long as its damage.
    shape: Shape
    # Its line on the Infantry Damage Table.
    casualties: str


def round_from(armory: Armory, weapon: Weapon, shell: str = "") -> Round:
    if weapon.kind == "laser":
        return Round(weapon.name, weapon.kind, tuple((down, 0) for down in range(weapon.damage)), weapon.casualties)
    template = next((shape for name, shape in weapon.shells.items() if name == shell), weapon.template)
    name = f"{weapon.name} {SHELL_NAMES[shell]}" if weapon.kind == "gauss" else weapon.name
    return Round(name, weapon.kind, armory.shapes.get(template, ()), weapon.casualties)


def covered(
    design: Design, record: Sheet, round_: Round, section: Section, column: int, laser_skips_gaps: bool = False
) -> list[Box]:
    if round_.kind == "laser":
        return sheet.under_laser(record, section, column, len(round_.shape), laser_skips_gaps)
    return sheet.under_template(design, record, section, column, round_.shape)
