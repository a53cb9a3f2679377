"""From a dragged route to a legal move, with the stretches of it that known enemies see."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from holotable.engine.decisions import Refusal
from holotable.games.tomorrows_war import cover, measure, movement, routes, sight
from holotable.games.tomorrows_war.picks import Trip, inches, path_key, to_point
from holotable.games.tomorrows_war.screen.forms import Course, Risk, Route
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.going import BLOCKED
from holotable.geometry.plane import INCH, Point, beyond, cut, distance, length

# A move that ends this near its goal has got there.
NEAR_ENOUGH = INCH // 5
# A hand that slips this far past the Tactical allowance does not mean to run.
SLIP = INCH // 2


class Leg(Struct, frozen=True):
    """A route made good: the move, and the key that orders it."""

    trip: Trip
    move: Move
    key: str
    short: Refusal | None = None

    @property
    def end(self) -> Unit:
        return movement.posed(self.trip.unit, self.move)


def follow(table: Table, trips: Sequence[Trip], route: Route) -> Leg | Refusal:
    """The route at the slowest pace that covers it, or else as far as the fastest goes. `trips` are slowest first."""
    open_trips = [trip for trip in trips if not movement.pace_refusal(table, trip)] or trips[:1]
    if refusal := movement.pace_refusal(table, open_trips[0]):
        return refusal
    unit = trips[0].unit
    if unit.carrier or not route.waypoints:
        return _exact(table, open_trips[0], route.waypoints, route)
    room = movement.room_for(table, trips[0])
    way = routes.way(room, [measure.handle(unit), *route.waypoints])
    if room.going.cost(way, room.barriers) == BLOCKED:
        way = tuple(room.going.furthest(way, movement.allowance(table, open_trips[-1]), room.barriers))
    cost = room.going.cost(way, room.barriers)
    found: Leg | Refusal = movement.NOWHERE
    for trip in open_trips:
        if trip is not open_trips[-1] and cost > movement.allowance(table, trip) + SLIP:
            continue
        move = routes.along(table, trip, way, room)
        if move is None:
            found = _why_stuck(table, trip, way, route)
            continue
        short = None
        if distance(move.path[-1], route.waypoints[-1]) > NEAR_ENOUGH:
            short = _why_short(table, trip, trips[-1], way, route.waypoints[-1], cost)
        return _finished(table, Leg(trip, move, path_key(move.path[1:]), short), route)
    return found


def _finished(table: Table, leg: Leg, route: Route) -> Leg | Refusal:
    """With the player's finishing touches. A plain drag keeps its goal as its key, which is how lessons know it."""
    trip, move, goal = leg.trip, leg.move, route.waypoints[-1]
    if route.sneak:
        move = routes.least_seen(table, trip, goal) or move
    if route.facing is not None or route.figures:
        found = _exact(table, trip, move.path[1:], route)
        # A touch that will not do is dropped, so that the rest of the order stands.
        return Leg(trip, move, path_key(move.path[1:]), found) if isinstance(found, Refusal) else found
    if len(route.waypoints) > 1:
        return leg
    return Leg(trip, move, to_point("sneak" if route.sneak else "toward", goal).key, leg.short)


def _exact(table: Table, trip: Trip, waypoints: Sequence[Point], route: Route) -> Leg | Refusal:
    move = movement.check(table, trip, waypoints, route.facing, route.figures or None)
    if isinstance(move, Refusal):
        return move
    return Leg(trip, move, path_key(waypoints, route.facing, route.figures))


def _why_stuck(table: Table, trip: Trip, way: Sequence[Point], route: Route) -> Refusal:
    room = movement.room_for(table, trip)
    part = room.going.furthest(way, movement.allowance(table, trip), room.barriers)
    found = movement.check(table, trip, part[1:] or route.waypoints)
    return found if isinstance(found, Refusal) else movement.NOWHERE


def _why_short(table: Table, trip: Trip, fastest: Trip, way: Sequence[Point], goal: Point, cost: float) -> Refusal:
    allowance = movement.allowance(table, trip)
    if allowance + 1 < cost < BLOCKED:
        rule = "move.infantry" if trip.unit.figures else "vehicle.speed"
        reason = f"It stops short: the whole way costs {inches(round(cost, -1))}, and it has {inches(allowance)}."
        return movement.pace_refusal(table, fastest) or Refusal(rule, reason)
    found = movement.check(table, trip, way[1:] if way[-1] == goal else [*way[1:], goal])
    return found if isinstance(found, Refusal) else Refusal("move.path", "It stops short: there is no room there.")


def quick_course(leg: Leg) -> Course:
    move = leg.move
    return Course(move.path, leg.end.spots, move.facing, move.altitude, move.pace, move.cost, leg.short)


def course(table: Table, leg: Leg) -> Course:
    """Only known enemies are counted, so the picture is the same wherever the hidden ones are."""
    unit, move, found = leg.trip.unit, leg.move, quick_course(leg)
    exposure = sight.exposure(table, unit, move, table.known_enemies(unit.side))
    stride = length(move.path) / move.steps
    for enemy, steps in exposure.items():
        if steps:
            found.risks.append(Risk(enemy, round(stride * len(set(steps) - {0}))))
    seen = sorted({step for steps in exposure.values() for step in steps})
    for _, run in groupby(enumerate(seen), key=lambda each: each[1] - each[0]):
        steps = [step for _, step in run]
        found.seen.append(list(part(move.path, stride * (steps[0] - 0.5), stride * (steps[-1] + 0.5))))
    found.standing = standing(table, leg.end) + ("" if seen else " No known enemy sees it.")
    return found


def part(path: Sequence[Point], start: float, end: float) -> Sequence[Point]:
    return beyond(cut(path, end), max(start, 0))


def standing(table: Table, unit: Unit) -> str:
    if (kind := cover.standing(table, unit)) != "none":
        return f"It ends in {kind.title()} cover."
    if not unit.figures:
        return ""
    return "It ends Exposed, in the open." if cover.is_exposed(table, unit) else "It ends beside cover."
