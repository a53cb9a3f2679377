"""Whether a set of components makes sense. A fault names its place and its cause."""

from collections.abc import Sequence
from itertools import product
from typing import get_args

from holotable.engine.errors import Fault, known, unique
from holotable.engine.files import within
from holotable.games.tomorrows_war.components import (
    Arc,
    Components,
    Gun,
    Infantry,
    Tables,
    TerrainKind,
    Vehicle,
    VehicleClass,
)
from holotable.games.tomorrows_war.picks import SUPPRESS
from holotable.games.tomorrows_war.state import SQUAD

# Words of the choice keys, which no weapon may be called.
RESERVED = (SQUAD, SUPPRESS, "at")


def check_components(parts: Components) -> None:
    check_rows(parts, parts)
    _check_complete(parts)


def check_rows(rows: Components | Tables, parts: Components) -> None:
    unique("terrain", "row", [row.id for row in rows.terrain])
    unique("weapons", "weapon", [row.id for row in rows.weapons])
    unique("body_armour", "armour", [row.id for row in rows.body_armour])
    unique("forces", "force", [row.id for row in rows.forces])
    unique("infantry", "unit", [row.id for row in rows.infantry])
    unique("vehicles", "unit", [*(row.id for row in rows.vehicles), *{row.id for row in parts.infantry}])
    unique("infantry", "unit", [*(row.id for row in rows.infantry), *{row.id for row in parts.vehicles}])
    unique("damage", "row for", [f"{row.gun}, {row.class_}" for row in rows.damage])
    unique("non_at", "row for", [row.class_ for row in rows.non_at])
    for number, weapon in enumerate(rows.weapons):
        if weapon.id in RESERVED:
            raise Fault(f"weapons[{number}].id", f"A weapon cannot be called {weapon.id!r}.")
        if weapon.at and weapon.power:
            raise Fault(f"weapons[{number}]", "A weapon has `at` or `power`, but not both.")
    for number, row in enumerate(rows.damage):
        unique(f"damage[{number}].results", "result that starts at", row.results.values())
    for number, squad in enumerate(rows.infantry):
        with within(f"infantry[{number}]"):
            _check_infantry(parts, squad)
    for number, vehicle in enumerate(rows.vehicles):
        with within(f"vehicles[{number}]"):
            _check_vehicle(parts, vehicle)


def _check_complete(parts: Components) -> None:
    if len(parts.terrain) < len(get_args(TerrainKind)):
        raise Fault("terrain", f"The chart has a row for each of: {', '.join(get_args(TerrainKind))}.")
    if len(parts.damage) < len(list(product(get_args(Gun), get_args(VehicleClass)))):
        raise Fault("damage", "The table has a row for each gun against each class of vehicle.")
    if len(parts.non_at) < len(get_args(VehicleClass)):
        raise Fault("non_at", "The table has a row for each class of vehicle.")


def _check_weapons(parts: Components, carried: dict[str, Sequence[str | None]]) -> None:
    for place, names in carried.items():
        for name in filter(None, names):
            known(place, "weapon", name, [weapon.id for weapon in parts.weapons])


def _check_infantry(parts: Components, kind: Infantry) -> None:
    forces = {force.id: force for force in parts.forces}
    known("force", "force", kind.force, forces)
    known("armour", "body armour", kind.armour, [row.id for row in parts.body_armour])
    _check_weapons(
        parts, {"small_arms": [kind.small_arms], "weapons": kind.weapons, "leader_weapon": [kind.leader_weapon]}
    )
    if kind.leader + len(kind.weapons) > kind.figures:
        raise Fault("weapons", "The unit has too few figures for its leader and these weapons.")
    has_quality = {"positive-leader", "negative-leader"} & set(kind.attributes)
    if not kind.leader and (has_quality or kind.leader_weapon or not forces[kind.force].irregular):
        raise Fault("leader", "Only an irregular unit with no leader's weapon or attribute can be without one.")


def _check_vehicle(parts: Components, kind: Vehicle) -> None:
    known("force", "force", kind.force, [force.id for force in parts.forces])
    _check_weapons(parts, {"main": [kind.main], "support": kind.support})
    unique("support", "mounted", [kind.main, *kind.support])
    if len(kind.armour) < len(get_args(Arc)):
        raise Fault("armour", f"Give each of: {', '.join(get_args(Arc))}.")
