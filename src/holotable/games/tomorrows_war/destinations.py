"""The short list of places that a move may head for. Any other can be named or drawn by hand."""

from collections.abc import Iterator

from holotable.games.tomorrows_war import measure, movement, routes, transport
from holotable.games.tomorrows_war.picks import STAY, Pick, Purpose, Trip, path_key, to_point
from holotable.games.tomorrows_war.room import going_for
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH, Point, distance, offset, towards

MOST_DESTINATIONS = 24
COVERS_LISTED = 4
BEARINGS = range(0, 360, 45)
FLANK_RANGE = 8 * INCH
# Nothing nearer than this is worth listing.
SHORTEST = INCH // 2
Places = Iterator[tuple[Purpose, Point]]


def listed(table: Table, trip: Trip) -> list[Pick]:
    """`toward` takes the cheapest way, and `sneak` the least seen. Last comes `stay`."""
    if trip.quarry:
        return [*map(drawn, filter(None, [routes.charge(table, trip)])), STAY]
    if trip.unit.carrier:
        return [*_ways_out(table, trip), STAY]
    found = places(table, trip)
    start, detours = measure.handle(trip.unit), 0.9 * movement.allowance(table, trip)
    picks = [to_point("toward", point, purpose) for point, purpose in found.items()]
    if table.known_enemies(trip.unit.side):
        near = [(point, purpose) for point, purpose in found.items() if 2 * INCH < distance(start, point) < detours]
        picks += [to_point("sneak", point, purpose) for point, purpose in near if purpose != "bearing"]
    return [*picks, STAY]


def drawn(move: Move) -> Pick:
    return Pick(path_key(move.path[1:]), "path", point=move.path[-1], move=move)


def move_for(table: Table, trip: Trip, pick: Pick) -> Move | None:
    """The move that a choice makes. None if the unit stays put."""
    if pick.move or pick.point is None:
        return pick.move
    return (routes.least_seen if pick.verb == "sneak" else routes.cheapest)(table, trip, pick.point)


def places(table: Table, trip: Trip) -> dict[Point, Purpose]:
    unit, start, far = trip.unit, measure.handle(trip.unit), movement.allowance(table, trip)
    going = going_for(table, unit, trip.altitude)
    enemies = table.known_enemies(unit.side)
    threat = trip.away_from or min(enemies, key=lambda enemy: distance(start, enemy.spots[0]), default=None)
    wary = threat.spots[0] if threat and (unit.pinned or trip.away_from) else None
    margin = table.profile(unit).length // 2 + INCH // 2

    def is_sensible(point: Point) -> bool:
        if distance(start, point) < SHORTEST:
            return False
        return not wary or distance(towards(start, point, min(far, distance(start, point))), wary) > distance(
            start, wary
        )

    found: dict[Point, Purpose] = {}
    for purpose, point in (*_errands(table, unit, start, margin), *_positions(table, trip, start, far, threat)):
        is_open = purpose == "objective" or going.admits(point)
        if is_open and len(found) < MOST_DESTINATIONS - len(BEARINGS) and is_sensible(point):
            found.setdefault(point, purpose)
    width, depth = table.world.size
    for facing in BEARINGS:
        x, y = offset(start, facing, far)
        point = min(max(x, margin), width - margin), min(max(y, margin), depth - margin)
        if going.admits(point) and is_sensible(point):
            found.setdefault(point, "bearing")
    return found


def _errands(table: Table, unit: Unit, start: Point, margin: int) -> Places:
    world, army = table.world, table.world.armies[unit.side]
    for point in sorted(world.objectives.values(), key=lambda point: distance(start, point))[:3]:
        yield "objective", point
    if army.exit:
        yield "exit", world.by_table_edge(start, army.exit, margin)
    if not unit.figures:
        return
    yield from (("civilian", civilian.at) for civilian in table.state.civilians.values() if civilian.at)
    if table.is_burdened(unit):
        yield "home", world.way_home(unit.side, start, margin)
    for vehicle in transport.carriers_for(table, unit):
        profile = table.profile(vehicle)
        yield "board", towards(vehicle.spots[0], start, profile.length / 2 + INCH + profile.width / 8)


def _positions(table: Table, trip: Trip, start: Point, far: int, threat: Unit | None) -> Places:
    """Cover within reach, with its side that faces the nearest enemy and the ground behind it."""
    unit, enemy = trip.unit, threat.spots[0] if threat else None
    if threat and not threat.figures:
        for side in (-FLANK_RANGE, FLANK_RANGE):
            yield "flank", offset(threat.spots[0], threat.facing, -INCH, side)
    if trip.altitude == "high":
        return
    for points, centre, radius, is_tall in table.ground.strongpoints_near(start, far)[:COVERS_LISTED]:
        if unit.figures:
            yield "cover", min(points, key=lambda point: distance(start, point))
            if enemy:
                yield "firing", min(points, key=lambda point: distance(enemy, point) + distance(start, point) / 4)
        if enemy and (is_tall or not unit.figures):
            behind = radius + table.profile(unit).length / 2 + INCH / 2
            yield "out-of-sight" if is_tall else "cover", towards(centre, enemy, -behind)


def _ways_out(table: Table, trip: Trip) -> Iterator[Pick]:
    assert trip.unit.carrier is not None
    vehicle, room = table.units[trip.unit.carrier], movement.room_for(table, trip)
    profile = table.profile(vehicle)
    ahead, aside = profile.length / 2 + INCH, profile.width / 2 + INCH
    for forward, right in ((-ahead, 0), (0, -aside), (0, aside), (ahead, 0)):
        move = movement.check(table, trip, [offset(vehicle.spots[0], vehicle.facing, forward, right)], room=room)
        if isinstance(move, Move):
            yield drawn(move)
