"""Whether components and a scenario make a playable game. Every check raises Fault with the place."""

from collections.abc import Iterable

from holotable.engine.chance import Chance
from holotable.engine.errors import Fault, known, unique
from holotable.engine.faults import gathering
from holotable.engine.files import within
from holotable.engine.options import check_defaults
from holotable.games.centurion import deployment, infantry, movement, muster, points
from holotable.games.centurion.battlefield import Battlefield, hex_named
from holotable.games.centurion.chapters import support_checks
from holotable.games.centurion.component_checks import check_components, complete
from holotable.games.centurion.components import (
    MOST_COLUMNS,
    SIDE_NAMES,
    SIDES,
    Area,
    Components,
    MapSheet,
    Side,
)
from holotable.games.centurion.options import options_for
from holotable.games.centurion.scenario import SQUAD_TYPES, Budget, Measure, Platoon, Recruit, Scenario
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World
from holotable.geometry.hexes import MOST_ROWS

LARGEST_ZONE = 1000


def check_parts(scenario: Scenario, components: Components) -> None:
    """What must hold before a world can be built."""
    with within("components"):
        check_components(components)
        support_checks.check_components(components)
    sheets = {sheet.id: sheet for sheet in (*components.sheets, *scenario.maps)}
    unique("maps", "map sheet", [sheet.id for sheet in (*components.sheets, *scenario.maps)])
    chart = {terrain.id: terrain for terrain in components.terrain}
    for place, listed in (("components.sheets", components.sheets), ("maps", scenario.maps)):
        for number, sheet in enumerate(listed):
            with within(f"{place}[{number}]"):
                Battlefield([[sheet]], chart)
    for number, row in enumerate(scenario.sheets):
        for column, name in enumerate(row):
            known(f"sheets[{number}][{column}]", "map sheet", name, sheets)
    _check_layout([[sheets[name] for name in row] for row in scenario.sheets])
    check_defaults(options_for(scenario), scenario.options)


def check_world(world: World) -> None:
    scenario = world.scenario
    with within("components"):
        support_checks.check_chapters(world)
    ends = ((f"ends_if[{number}].of", each.of) for number, each in enumerate(scenario.ends_if))
    with gathering() as apart:
        with apart("craters"):
            if any(world.field.terrain[hex].id == "lake" for hex in world.area(scenario.craters)):
                raise Fault("", "A lake cannot hold a crater.")
        for place, measure in (*scenario.measures(), *ends):
            with apart(place):
                _check_measure(world, measure)
        for side, support in scenario.support.items():
            with apart(f"support.{side}"):
                support_checks.check_support(world, support)
                support_checks.check_mine_zone(world, support)
        for number, platoon in enumerate(() if world.budget else scenario.platoons):
            with apart(f"platoons[{number}]"):
                _check_platoon(world, platoon)
        with apart(""):
            scenario.check_running_scores(lambda measure: measure.count == "score")
        for side in () if world.budget else SIDES:
            with apart(""):
                _check_side(world, side)
        if world.budget:
            _check_budget(world, world.budget)
    if not world.budget:
        _check_forces(world)


def _check_layout(rows: list[list[MapSheet]]) -> None:
    widths = [sum(sheet.columns for sheet in row) for row in rows]
    for number, row in enumerate(rows):
        if len({sheet.rows for sheet in row}) > 1 or widths[number] != widths[0]:
            raise Fault(f"sheets[{number}]", "Sheets join only along edges of equal length.")
        if any(sheet.columns % 2 for sheet in row[:-1]):
            raise Fault(f"sheets[{number}]", "A sheet with another to its east needs an even number of columns.")
    if widths[0] > MOST_COLUMNS or sum(row[0].rows for row in rows) > MOST_ROWS:
        raise Fault("sheets", f"A map has at most {MOST_COLUMNS} columns and {MOST_ROWS} rows.")


def _check_measure(world: World, measure: Measure) -> None:
    if measure.side is None and measure.count != "turn":
        raise Fault("side", f"Say whose {measure.count!r} is counted.")
    for name in measure.types:
        known("types", "unit type", name, _unit_types(world))
    with within("area"):
        hexes = world.area(measure.area)
    if hexes and measure.count == "exited" and all(all(world.field.steps_from(hex)) for hex in hexes):
        raise Fault("area", "No unit could leave the map from there: none of those hexes is on its edge.")
    if hexes and measure.count == "standing" and not world.budget and not _could_enter(world, measure, hexes):
        raise Fault("area", "No unit that this counts could enter any of those hexes.")


def _unit_types(world: World) -> list[str]:
    return [*dict.fromkeys((*world.designs, *world.installations)), *SQUAD_TYPES]


def _could_enter(world: World, measure: Measure, hexes: Iterable[int]) -> bool:
    own = [each.type for platoon in world.scenario.platoons if platoon.side == measure.side for each in platoon.units]
    designs = [world.designs.get(name) for name in measure.types or own]
    flies = not own or any(design and design.vehicle.drive == "grav" for design in designs)
    terrains = [world.field.terrain[hex] for hex in hexes]
    return any(each.ground is not None or (flies and each.grav is not None) for each in terrains)


def _check_budget(world: World, budget: Budget) -> None:
    if world.scenario.platoons:
        raise Fault("platoons", "A points battle has no platoons of its own: the sides buy them.")
    complete("budget.edges", "edge of the side", SIDES, budget.edges)
    with within("budget.objective"):
        _check_zone(world, budget.objective)
    if budget.defender and not _has_land(world, world.area(budget.objective)):
        raise Fault("budget.objective", "Name the hexes, some of them dry, on which the defender may set up.")
    for side in SIDES:
        if not _has_land(world, world.field.edge(budget.edges[side])):
            raise Fault(f"budget.edges.{side}", "No ground unit could come on by that edge.")
        if not points.ready_made(world, side):
            raise Fault("budget.points", f"They buy no vehicle for {SIDE_NAMES[side]}.")


def _check_zone(world: World, zone: Area) -> None:
    if len(world.area(zone)) > LARGEST_ZONE:
        raise Fault("", f"A zone has at most {LARGEST_ZONE:,} hexes.")


def _has_land(world: World, hexes: Iterable[int]) -> bool:
    terrain = world.field.terrain
    return any(terrain[hex].ground is not None and terrain[hex].grav is not None for hex in hexes)


def _check_side(world: World, side: Side) -> None:
    recruits = [recruit for platoon in world.scenario.platoons if platoon.side == side for recruit in platoon.units]
    if not recruits:
        raise Fault("platoons", f"Add a platoon for {SIDE_NAMES[side]}, or give a `budget` for a points battle.")
    if sum(recruit.count for recruit in recruits if recruit.centurion) > 1:
        raise Fault("platoons", f"There is more than one Centurion for {SIDE_NAMES[side]}.")
    support_checks.check_garrisons(world, side)


def _check_forces(world: World) -> None:
    """Once each platoon is sound by itself."""
    support_checks.check_sites(world)
    table = Table(world, muster.start(world), Chance(b""))
    for number, platoon in enumerate(world.scenario.platoons):
        for place, recruit in enumerate(platoon.units):
            highest = infantry.highest_storey(table, int(recruit.at or 0))
            if recruit.storey > highest and not _lacks_its_installation(world, recruit):
                raise Fault(
                    f"platoons[{number}].units[{place}].storey", f"There is no building that high in {recruit.at}."
                )
    for unit in table.units.values():
        is_stuck = (unit.status == "unplaced" and not deployment.places(table, unit)) or (
            unit.status == "waiting" and not movement.entries(table, unit)
        )
        if is_stuck:
            raise Fault(f"platoons[{unit.platoon}].zone", f"{unit.name} has no hex to set up in or to come on by.")


def _lacks_its_installation(world: World, squad: Recruit) -> bool:
    recruits = (recruit for platoon in world.scenario.platoons for recruit in platoon.units)
    sites = (int(each.at or 0) for each in recruits if each.type in world.installations)
    return "installations" not in world.chapters and int(squad.at or 0) in sites


def _check_platoon(world: World, platoon: Platoon) -> None:
    with within("zone"):
        _check_zone(world, platoon.zone)
    with gathering() as apart:
        for number, recruit in enumerate(platoon.units):
            with apart(f"units[{number}]"):
                _check_recruit(world, platoon, recruit)
                support_checks.check_recruit(world, platoon, recruit)
    if points.is_oversized(platoon.units):
        raise Fault("units", "A platoon has at most 3 vehicles and 3 squads.")
    if platoon.arrives > 1 and not platoon.enters:
        raise Fault("arrives", "Only a platoon that `enters` by an edge can arrive later.")
    if platoon.arrives > world.scenario.turns:
        raise Fault("arrives", f"The game is over after turn {world.scenario.turns}.")
    support_checks.check_platoon(world, platoon)


def _check_recruit(world: World, platoon: Platoon, recruit: Recruit) -> None:
    known("type", "unit type", recruit.type, _unit_types(world))
    design = world.designs.get(recruit.type)
    is_grav = design is not None and design.vehicle.drive == "grav"
    is_posted = recruit.at or recruit.facing or recruit.velocity or recruit.grounded or recruit.hull_down
    for place, is_wrong, cause in (
        ("carrying", recruit.carrying and not design, "Only a vehicle can carry a squad."),
        ("centurion", recruit.centurion and not design, "A Centurion commands from a vehicle."),
        ("velocity", recruit.velocity and not is_grav, "Only a grav vehicle has a velocity."),
        ("velocity", recruit.velocity and (recruit.grounded or recruit.hull_down), "A grounded vehicle has none."),
        ("storey", recruit.storey and (design or recruit.hull_down), "Only a squad, not hull down, starts indoors."),
        ("storey", recruit.storey and not recruit.at, "Name the building's hex with `at`."),
        ("", is_posted and platoon.enters, "A platoon that `enters` chooses its hexes and stances as it comes on."),
        ("at", not (recruit.at or platoon.zone or platoon.enters), "Give it, or the platoon's `zone` or `enters`."),
    ):
        if is_wrong:
            raise Fault(place, cause)
    if recruit.at is not None:
        with within("at"):
            hex = hex_named(world.field.grid, recruit.at)
        terrain, is_down = world.field.terrain[hex], recruit.grounded or recruit.hull_down or recruit.hidden
        if (terrain.grav if is_grav and not is_down else terrain.ground) is None:
            raise Fault("at", f"It cannot start in {recruit.at}, which is {terrain.name.lower()}.")
