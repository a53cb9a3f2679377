"""Whether components and a scenario make a playable game. Every check raises Fault with the place."""

from collections.abc import Sequence
from functools import partial

import shapely

from holotable.engine.errors import Fault, known, unique
from holotable.engine.faults import gathering
from holotable.engine.files import within
from holotable.games.tomorrows_war import deployment
from holotable.games.tomorrows_war.ceilings import ceiling
from holotable.games.tomorrows_war.component_checks import check_components, check_rows
from holotable.games.tomorrows_war.components import (
    Components,
)
from holotable.games.tomorrows_war.ground import BUILDINGS, outline
from holotable.games.tomorrows_war.scenario import MAX_UNITS, Group, Measure, Place, Recruit, Scenario
from holotable.games.tomorrows_war.world import World, merged


def checked_world(scenario: Scenario, shipped: Components) -> World:
    with within("components"):
        check_components(shipped)
    parts = merged(shipped, scenario.tables)
    with within("tables"):
        check_rows(scenario.tables, parts)
    with gathering() as apart:
        for check in (_check_terrain, _check_markers, _check_goals):
            with apart(""):
                check(scenario)
        _check_sides(scenario, parts)
        _check_forces(scenario, parts)
    world = World(scenario, shipped)
    with gathering() as apart:
        with apart(""):
            deployment.check_room(world)
        scenario.check_within_reach(partial(ceiling, world))
    return world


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


def _check_terrain(scenario: Scenario) -> None:
    standing: list[tuple[int, shapely.Polygon]] = []
    with gathering() as apart:
        for number, each in enumerate(scenario.terrain):
            with apart(f"terrain[{number}]"):
                shape = _check_outline(scenario, "points", each.points)
                edges = range(len(shape.exterior.coords) - 1)
                if each.slopes and (each.kind != "cliff" or not all(edge in edges for edge in each.slopes)):
                    raise Fault("slopes", "Only a cliff has these, and they number its edges from 0.")
                if each.kind in ("woods", *BUILDINGS):
                    under = [n for n, other in standing if other.intersects(shape) and not other.touches(shape)]
                    standing.append((number, shape))
                    if under:
                        raise Fault("points", f"It overlaps terrain[{under[0]}]. Woods and buildings may only touch.")


def _check_markers(scenario: Scenario) -> None:
    with gathering() as apart:
        for place, markers in (("objectives", scenario.objectives), ("civilians", scenario.civilians)):
            for number, marker in enumerate(markers):
                with apart(f"{place}[{number}]"):
                    _check_place(scenario, "at", marker.at)
            unique(place, "marker", [marker.id for marker in markers])
        for number, civilian in enumerate(scenario.civilians):
            if civilian.side:
                known(f"civilians[{number}].side", "side", civilian.side, [army.id for army in scenario.sides])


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


def _check_forces(scenario: Scenario, parts: Components) -> None:
    sides, groups = [army.id for army in scenario.sides], scenario.forces
    with gathering() as apart:
        for number, group in enumerate(groups):
            with apart(f"forces[{number}]"):
                known("side", "side", group.side, sides)
                _check_group(scenario, group)
            for line, recruit in enumerate(group.units):
                with apart(f"forces[{number}].units[{line}]"):
                    _check_recruit(scenario, parts, group, recruit)
        if len({group.side for group in groups}) < len(sides):
            raise Fault("forces", "Both sides need units.")
        if sum(each.count * (1 + len(each.carries)) for group in groups for each in group.units) > MAX_UNITS:
            raise Fault("forces", f"A game has at most {MAX_UNITS} units.")


def _check_group(scenario: Scenario, group: Group) -> None:
    if group.zone:
        _check_outline(scenario, "zone", group.zone)
    if group.turn and group.turn > scenario.turns:
        raise Fault("turn", "It is past the scenario's last turn.")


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
    with gathering() as apart:
        for place, measure in scenario.measures():
            with apart(place):
                _check_measure(scenario, measure)
        scenario.check_running_scores(lambda measure: measure.count == "score")


def _check_measure(scenario: Scenario, measure: Measure) -> None:
    if measure.side is not None:
        known("side", "side", measure.side, [army.id for army in scenario.sides])
    elif measure.count not in ("turn", "final"):
        raise Fault("side", f"Say whose {measure.count!r} is counted.")
    if measure.objectives and measure.count != "held":
        raise Fault("objectives", 'Only "held" counts objectives.')
    for name in measure.objectives:
        known("objectives", "objective", name, [each.id for each in scenario.objectives])
