"""Whether a set of components makes sense. A fault names its place and its cause."""

from collections.abc import Collection, Iterable
from typing import get_args

from holotable.engine.errors import Fault, known, unique
from holotable.engine.files import within
from holotable.games.centurion import infantry, points
from holotable.games.centurion.components import (
    SECTIONS,
    Components,
    TerrainId,
    Vehicle,
    Weapon,
)
from holotable.games.centurion.scenario import SQUAD_TYPES
from holotable.games.centurion.sheet import COLUMNS, ROLES
from holotable.games.centurion.world import SQUAD_WEAPONS


def check_components(parts: Components) -> None:
    weapons, templates = [each.id for each in parts.weapons], [each.id for each in parts.templates]
    lines, terrain = [each.id for each in parts.casualties], [each.id for each in parts.terrain]
    for place, what, names, needed in (
        ("weapons", "weapon", weapons, SQUAD_WEAPONS),
        ("templates", "template", templates, infantry.FIREPOWER[1:]),
        ("casualties", "casualty line", lines, infantry.FIREPOWER[1:]),
        ("terrain", "terrain", terrain, get_args(TerrainId)),
        ("vehicles", "vehicle", [*SQUAD_TYPES, *(each.id for each in parts.vehicles)], ()),
    ):
        unique(place, what, names)
        complete(place, what, needed, names)
    for number, template in enumerate(parts.templates):
        width = len(template.rows[0])
        if width % 2 == 0 or any(len(row) != width or row.strip("#.") for row in template.rows):
            raise Fault(f"templates[{number}].rows", "Rows are made of # and ., all of the same odd length.")
    for number, weapon in enumerate(parts.weapons):
        with within(f"weapons[{number}]"):
            _check_weapon(weapon, templates, lines)
    with within("diagram"):
        _check_diagram(parts)
    for number, vehicle in enumerate(parts.vehicles):
        with within(f"vehicles[{number}]"):
            check_vehicle(vehicle, parts)


def check_vehicle(vehicle: Vehicle, parts: Components) -> None:
    complete("armor", "section", SECTIONS, vehicle.armor)
    mountable = [each.id for each in parts.weapons if each.id not in SQUAD_WEAPONS]
    for place, mounted in vehicle.weapons.items():
        for name in mounted:
            known(f"weapons.{place}", "weapon", name, mountable)


def complete(place: str, what: str, needed: Iterable[str], given: Collection[str]) -> None:
    if missing := [name for name in needed if name not in given]:
        raise Fault(place, f"The {what} {missing[0]!r} is missing.")


def _check_weapon(weapon: Weapon, templates: list[str], lines: list[str]) -> None:
    if (weapon.kind in ("small-arms", "mortar") or weapon.id in SQUAD_WEAPONS) and weapon.kind != weapon.id:
        raise Fault("kind", "A squad's weapons are 'small-arms', 'tvlg' and 'mortar', each of its own kind.")
    if weapon.kind in ("mdc", "smlm", "tvlg", "mortar"):
        known("template", "template", weapon.template, templates)
    if weapon.kind == "gauss" and not weapon.shells:
        raise Fault("shells", "A Gauss cannon needs at least one shell.")
    for shell, template in weapon.shells.items():
        known(f"shells.{shell}", "template", template, templates)
    if weapon.kind in ("smlm", "tvlg") and weapon.id not in SQUAD_WEAPONS and not weapon.missiles:
        raise Fault("missiles", "A launcher needs at least one missile.")
    if weapon.kind not in ("small-arms", "vulcan", *points.OPTIONAL_GEAR):
        known("casualties", "casualty line", weapon.casualties, lines)


def _check_diagram(parts: Components) -> None:
    diagram = parts.diagram
    complete("sections", "section", SECTIONS, diagram.sections)
    for section, rows in diagram.sections.items():
        if len(rows) != len(diagram.sections["turret"]) or any(len(row) != len(COLUMNS) for row in rows):
            raise Fault(f"sections.{section}", "Every section has the same number of rows, each of 10 letters.")
        for letter in "".join(rows):
            known(f"sections.{section}", "letter in the legend", letter, diagram.legend)
    drawn = {diagram.legend[letter] for rows in diagram.sections.values() for letter in "".join(rows)}
    complete("sections", "component", ROLES, drawn)
