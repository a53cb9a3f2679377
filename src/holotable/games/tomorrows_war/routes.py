"""Finding moves: each is a way round what lies between, cut to as much as passes the check."""

from collections.abc import Sequence

import shapely

from holotable.games.tomorrows_war import measure, movement, sight, transport
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS, FIGURE_WIDTH
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.state import Move
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH, Point, bearing, between, cut, distance, length, offset, stations, towards
from holotable.geometry.ways import Region, cheapest_way, region, within_reach

# How much shorter to try a move whose end has no room for the unit.
SHORTENINGS = (0, 40, 100, 175, 275, 400)
# How far a least-seen way may swing out, as shares of its length.
SWINGS = (-0.45, -0.2, 0.2, 0.45)
CHARGE_GAP = 40


def cheapest(table: Table, trip: Trip, goal: Point, via: Sequence[Point] = (), room: Room | None = None) -> Move | None:
    """As far towards the goal as the unit can go, or None if it cannot start."""
    room = room or movement.room_for(table, trip)
    if trip.unit.carrier:
        move = movement.check(table, trip, [goal], room=room)
        return move if isinstance(move, Move) else None
    return along(table, trip, way(room, [measure.handle(trip.unit), *via, goal]), room)


def way(room: Room, points: Sequence[Point]) -> tuple[Point, ...]:
    """The cheapest way through some points, whatever its length. One that cannot be stood on is approached."""
    found: tuple[Point, ...] = (points[0],)
    for goal in points[1:]:
        start, near = found[-1], goal
        while near != start and not _is_free(room, near):
            near = towards(near, start, min(INCH / 4, distance(near, start)))
        if near != start:
            found += cheapest_way(room.going, start, near, room.barriers)[1:]
    return found


def _is_free(room: Room, point: Point) -> bool:
    return room.going.admits(point) and not any(each.covers(point, room.going.clearance) for each in room.barriers)


def along(table: Table, trip: Trip, path: Sequence[Point], room: Room | None = None) -> Move | None:
    """As much of a path as the unit can follow."""
    room = room or movement.room_for(table, trip)
    path = room.going.furthest(path, movement.allowance(table, trip) + 0.5, room.barriers)
    whole = length(path)
    for shortening in SHORTENINGS:
        part = cut(path, whole - shortening) if shortening else path
        if len(part) < 2:
            break
        move = movement.check(table, trip, part[1:], room=room)
        if isinstance(move, Move):
            return move
    return None


def least_seen(table: Table, trip: Trip, goal: Point) -> Move | None:
    """Of the cheapest move and some detours to its end, the one on which known enemies see the handle least."""
    room = movement.room_for(table, trip)
    direct = cheapest(table, trip, goal, room=room)
    watchers = [eye for enemy in table.known_enemies(trip.unit.side) for eye in sight.eyes(table, enemy)[:2]]
    if direct is None or trip.unit.carrier or not watchers:
        return direct
    start, end, budget = direct.path[0], direct.path[-1], movement.allowance(table, trip)
    half, facing, span = between(start, end, 0.5), bearing(start, end), distance(start, end)
    paths = [direct.path]
    for turn in [offset(half, facing, 0, swing * span) for swing in SWINGS]:
        if length((start, turn, end)) <= budget and room.going.cost((start, turn, end), room.barriers) <= budget:
            paths.append((start, turn, end))
    if len(paths) == 1:
        return direct
    mover = movement.posed(trip.unit, direct)
    marks = [stations(path, int(length(path)) // INCH + 1) for path in paths]
    eyes = sight.eyes_at(table, mover, [point for each in marks for point in each])
    counts = iter(sight.scene(table).sees(eyes, watchers).sum(axis=1).tolist())
    seen = [sum(next(counts) for _ in each) for each in marks]
    for number in sorted(range(len(paths)), key=seen.__getitem__):
        move = movement.check(table, trip, paths[number][1:], room=room) if number else direct
        if isinstance(move, Move):
            return move
    return direct


def charge(table: Table, trip: Trip, via: Sequence[Point] = ()) -> Move | None:
    """A way to within 1" of the trip's quarry."""
    assert trip.quarry is not None
    start, room = measure.handle(trip.unit), movement.room_for(table, trip)
    last = [start, *via][-1]
    for figure in sorted(measure.bases(trip.quarry), key=lambda each: distance(last, each))[:2]:
        path = way(room, [start, *via, towards(figure, last, FIGURE_WIDTH + CHARGE_GAP)])
        is_in_reach = length(path) <= movement.allowance(table, trip) + 3 * INCH
        if is_in_reach and (move := along(table, trip, path, room)):
            return move
    return None


def reach(table: Table, trip: Trip) -> Region:
    """The ground that the handle could reach. Near its rim there may be no room for the rest of the unit."""
    if movement.pace_refusal(table, trip):
        return []
    if trip.unit.carrier:
        shape = shapely.Polygon(measure.hull(table, table.units[trip.unit.carrier]).corners)
        return region(shape.buffer(transport.HATCH_REACH + FIGURE_RADIUS).difference(shape), 2)
    room = movement.room_for(table, trip)
    return within_reach(room.going, measure.handle(trip.unit), movement.allowance(table, trip), room.barriers)
