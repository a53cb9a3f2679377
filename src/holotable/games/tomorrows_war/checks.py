"""Whether components and a scenario make a playable game. Every check raises Fault with the place."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import get_args

import shapely

from holotable.engine.errors import Fault, known, unique
from holotable.engine.files import within
from holotable.games.tomorrows_war import deployment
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
from holotable.games.tomorrows_war.ground import BUILDINGS, outline
from holotable.games.tomorrows_war.scenario import MAX_UNITS, Group, Measure, Place, Recruit, Scenario
from holotable.games.tomorrows_war.state import SQUAD, SUPPRESS
from holotable.games.tomorrows_war.world import World, merged

# Words of the choice keys, which no weapon may be called.
RESERVED = (SQUAD, SUPPRESS, "at")


def checked_world(scenario: Scenario, shipped: Components) -> World:
    with within("components"):
        _check_rows(shipped, shipped)
        _check_complete(shipped)
    parts = merged(shipped, scenario.tables)
    with within("tables"):
        _check_rows(scenario.tables, parts)
    _check_table(scenario)
    _check_sides(scenario, parts)
    for number, group in enumerate(scenario.forces):
        with within(f"forces[{number}]"):
            _check_group(scenario, parts, group)
    if sum(each.count * (1 + len(each.carries)) for group in scenario.forces for each in group.units) > MAX_UNITS:
        raise Fault("forces", f"A game has at most {MAX_UNITS} units.")
    _check_goals(scenario)
    world = World(scenario, shipped)
    deployment.check_room(world)
    return world


def _check_rows(rows: Components | Tables, parts: Components) -> None:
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


def _check_place(scenario: Scenario, place: str, point: Place) -> None:
    if point[0] > scenario.size[0] or point[1] > scenario.size[1]:
        raise Fault(place, f"{list(point)} is off the table, which is {scenario.size[0]} by {scenario.size[1]} inches.")


def _check_outline(scenario: Scenario, place: str, points: Sequence[Place]) -> shapely.Polygon:
    for number, point in enumerate(points):
        _check_place(scenario, f"{place}[{number}]", point)
    corners = outline(points).corners if points else ()
    if len(corners) < 3 or len(set(corners)) < len(corners):
        raise Fault(place, "Give 3 or more corners, each once.")
    shape = shapely.Polygon(corners)
    if not shape.is_valid:
        raise Fault(place, "The outline crosses itself or encloses nothing. List its corners in order round it.")
    return shape


def _check_table(scenario: Scenario) -> None:
    standing = []
    for number, each in enumerate(scenario.terrain):
        shape = _check_outline(scenario, f"terrain[{number}].points", each.points)
        if each.slopes and (
            each.kind != "cliff" or not all(0 <= edge < len(shape.exterior.coords) - 1 for edge in each.slopes)
        ):
            raise Fault(f"terrain[{number}].slopes", "Only a cliff has these, and they number its edges from 0.")
        if each.kind in ("woods", *BUILDINGS):
            standing.append((number, shape))
    for (first, one), (second, other) in combinations(standing, 2):
        if one.intersects(other) and not one.touches(other):
            raise Fault(
                f"terrain[{second}].points", f"It overlaps terrain[{first}]. Woods and buildings may only touch."
            )
    for place, markers in (("objectives", scenario.objectives), ("civilians", scenario.civilians)):
        unique(place, "marker", [marker.id for marker in markers])
        for number, marker in enumerate(markers):
            _check_place(scenario, f"{place}[{number}].at", marker.at)


def _check_sides(scenario: Scenario, parts: Components) -> None:
    sides, forces = [army.id for army in scenario.sides], {force.id: force for force in parts.forces}
    unique("sides", "side", sides)
    known("initiative", "side", scenario.initiative, sides)
    for number, army in enumerate(scenario.sides):
        with within(f"sides[{number}]"):
            known("force", "force", army.force, forces)
            if army.id in ("opfor", "higher-score"):
                raise Fault("id", f"A side cannot be called {army.id!r}.")
            if army.grid_from:
                known("grid_from", "objective", army.grid_from, [each.id for each in scenario.objectives])
                if army.grid != "off" or not forces[army.force].grid:
                    raise Fault("grid_from", 'It needs a force with a Grid, and `grid = "off"`.')
            if army.evacuation:
                _check_outline(scenario, "evacuation", army.evacuation)
    for number, group in enumerate(scenario.forces):
        known(f"forces[{number}].side", "side", group.side, sides)
    if len({group.side for group in scenario.forces}) < len(sides):
        raise Fault("forces", "Both sides need units.")


def _check_group(scenario: Scenario, parts: Components, group: Group) -> None:
    if group.zone:
        _check_outline(scenario, "zone", group.zone)
    if group.turn and group.turn > scenario.turns:
        raise Fault("turn", "It is past the scenario's last turn.")
    for number, recruit in enumerate(group.units):
        with within(f"units[{number}]"):
            _check_recruit(scenario, parts, group, recruit)


def _check_recruit(scenario: Scenario, parts: Components, group: Group, recruit: Recruit) -> None:
    infantry, vehicles = {kind.id: kind for kind in parts.infantry}, {kind.id: kind for kind in parts.vehicles}
    known("type", "unit", recruit.type, [*infantry, *vehicles])
    squad, vehicle = infantry.get(recruit.type), vehicles.get(recruit.type)
    if recruit.at is None and not group.zone:
        raise Fault("at", "Give a place, or give the group a `zone` to set up in.")
    if recruit.at is not None:
        _check_place(scenario, "at", recruit.at)
        if recruit.count > 1 and not group.turn:
            raise Fault("count", "Only one unit can stand at a place.")
    if recruit.hidden and (group.turn or not squad or "stealthy" not in squad.attributes):
        raise Fault("hidden", "Only Stealthy infantry that sets up before play can start hidden.")
    if recruit.noe and (not vehicle or vehicle.moves != "flier"):
        raise Fault("noe", "Only a flier has a choice of height.")
    for name in recruit.carries:
        known("carries", "infantry unit", name, infantry)
    if sum(infantry[name].figures for name in recruit.carries) > (vehicle.seats if vehicle else 0):
        raise Fault("carries", "It has too few seats for them.")


def _check_goals(scenario: Scenario) -> None:
    for place, measure in scenario.measures():
        with within(place):
            _check_measure(scenario, measure)
    scenario.check_running_scores(lambda measure: measure.count == "score")


def _check_measure(scenario: Scenario, measure: Measure) -> None:
    if measure.count not in ("turn", "final"):
        if measure.side is None:
            raise Fault("side", f"Say whose {measure.count!r} is counted.")
        known("side", "side", measure.side, [army.id for army in scenario.sides])
    if measure.objectives and measure.count != "held":
        raise Fault("objectives", 'Only "held" counts objectives.')
    for name in measure.objectives:
        known("objectives", "objective", name, [each.id for each in scenario.objectives])
