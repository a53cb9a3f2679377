"""Finding ways across the free table, and all the ground within a budget."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

import shapely

from holotable.geometry.going import BLOCKED, Barrier, Going, Obstacle
from holotable.geometry.plane import Point, distance, offset

# A search gives up after pricing this many legs.
MOST_LEGS = 400
RAY_DEGREES = 4
# Polygons, each as its outer ring and then its holes. For drawing only: no rule reads them.
Region = list[list[list[Point]]]


def cheapest_way(going: Going, start: Point, goal: Point, others: Sequence[Barrier] = ()) -> tuple[Point, ...]:
    """If the goal cannot be reached, the way leads to the nearest corner that can, and then straight at it.

    This is A* over the corners of obstacles. An obstacle's corners join the search only once a leg has met it.
    """
    ways: dict[Point, tuple[float, tuple[Point, ...]]] = {start: (0.0, (start,))}
    # The corners not yet reached, each with its distance to the goal.
    ahead: dict[Point, float] = {goal: 0.0}
    known: list[Obstacle] = []
    # Each entry is an estimate of the whole way, a corner, the corner before it, and its cost once that is priced.
    queue = [(distance(start, goal), goal, start, -1.0)]
    legs = 0
    while queue and goal not in ways and legs < MOST_LEGS:
        _, corner, before, cost = heappop(queue)
        if corner in ways:
            continue
        if cost >= 0:
            ways[corner] = cost, (*ways[before][1], corner)
            del ahead[corner]
            for other, left in ahead.items():
                heappush(queue, (cost + distance(corner, other) + left, other, corner, -1.0))
            continue
        legs += 1
        met: list[Obstacle] = []
        cost = ways[before][0] + going.leg(before, corner, others, met)
        if cost != BLOCKED:
            heappush(queue, (cost + ahead[corner], corner, before, cost))
        for other in _new_corners(going, met, known):
            if other not in ways and other not in ahead:
                left = ahead[other] = distance(other, goal)
                for reached, (spent, _) in ways.items():
                    heappush(queue, (spent + distance(reached, other) + left, other, reached, -1.0))
    if goal in ways:
        return ways[goal][1]
    return (*ways[min(ways, key=lambda corner: distance(corner, goal))][1], goal)


def _new_corners(going: Going, met: Sequence[Obstacle], known: list[Obstacle]) -> Iterator[Point]:
    for obstacle in met:
        if obstacle not in known:
            known.append(obstacle)
            yield from filter(going.admits, obstacle.corners(going.clearance))


def within_reach(going: Going, start: Point, budget: float, others: Sequence[Barrier] = ()) -> Region:
    """A fan of rays from the start, and one from each corner that can be reached."""
    far = int(budget / going.lowest_rate)
    box = (start[0] - far, start[1] - far), (start[0] + far, start[1] + far)
    obstacles = [*going.barriers.near(*box), *going.patches.near(*box), *others]
    costs = {corner: BLOCKED for corner in _new_corners(going, obstacles, []) if distance(start, corner) < far}
    direct = {corner: going.leg(start, corner, others) for corner in costs}
    costs[start] = 0.0
    fans = []
    while costs:
        corner = min(costs, key=costs.__getitem__)
        spent = costs.pop(corner)
        if spent >= budget:
            break
        for other, cost in costs.items():
            costs[other] = min(cost, spent + going.leg(corner, other, others))
        degrees = RAY_DEGREES if corner == start else 2 * RAY_DEGREES + (direct[corner] <= spent) * RAY_DEGREES
        rays = [(corner, offset(corner, facing, far + 1)) for facing in range(0, 360, degrees)]
        fans.append(shapely.Polygon([going.furthest(ray, budget - spent, others)[-1] for ray in rays]).buffer(1))
    return region(shapely.union_all(fans), 2)


def region(shape: shapely.Geometry, tolerance: float) -> Region:
    parts = [part for part in shapely.get_parts(shapely.simplify(shape, tolerance)) if not part.is_empty]
    return [
        [[(round(x), round(y)) for x, y in ring.coords[:-1]] for ring in (part.exterior, *part.interiors)]
        for part in parts
    ]
