"""The most that a goal could ever count, by which one that cannot be reached is refused."""

import shapely

from holotable.engine.scenario import Ceiling
from holotable.games.tomorrows_war.arrival import ESCORT_REACH
from holotable.games.tomorrows_war.profiles import fine
from holotable.games.tomorrows_war.scenario import Measure
from holotable.games.tomorrows_war.victory import OBJECTIVE_REACH
from holotable.games.tomorrows_war.world import World


def ceiling(world: World, measure: Measure) -> Ceiling | None:
    """None where there is no telling."""
    if measure.side is None:
        return None
    army = world.armies[measure.side]
    if measure.count in ("exited", "vehicles-exited") and army.exit is None:
        return Ceiling(0, f"{army.name} has no edge to leave by")
    within: float
    if measure.count == "held":
        markers = [each for each in world.scenario.objectives if each.id in (measure.objectives or world.objectives)]
        places, within, kind = world.objectives, OBJECTIVE_REACH, "objectives"
    elif measure.count == "evacuated":
        markers, places, within, kind = list(world.scenario.civilians), world.civilians, ESCORT_REACH, "civilians"
    else:
        return None
    reach = _reach(world, army.id)
    far = [each for each in markers if not shapely.dwithin(reach, shapely.Point(places[each.id]), within)]
    if far:
        return Ceiling(len(markers) - len(far), f"no unit of {army.name} has a way to {far[0].name}")
    return Ceiling(len(markers), f"the table has {'no more' if markers else 'no'} {kind}")


def _reach(world: World, side: str) -> shapely.Geometry:
    """Generously: as if each unit were a point, and could be carried wherever any of its side can go."""
    table, lines = shapely.box(0, 0, *world.size), [each for each in world.roll.values() if each.side == side]
    ways = {world.profiles[each.type].moves for each in lines}
    if ways & {"noe", "flier"}:
        return table
    barriers = [
        shapely.MultiLineString(each.cliffs).buffer(1) if each.kind == "cliff" else shapely.Polygon(each.shape.corners)
        for each in world.ground.features
        if ways.isdisjoint(each.cost)
    ]
    starts: list[shapely.Geometry] = [shapely.Point(*map(fine, at)) for each in lines if (at := each.recruit.at)]
    starts += [shapely.Polygon(zone.corners) for each in lines if (zone := world.zones[each.group])]
    parts = shapely.get_parts(table.difference(shapely.union_all(barriers)))
    return shapely.union_all([part for part in parts if any(map(part.intersects, starts))])
