"""The short list of moves that the regular weighs."""

from holotable.games.tomorrows_war import destinations, measure, movement, routes
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.state import Move
from holotable.games.tomorrows_war.tactics.prospects import Survey
from holotable.geometry.plane import INCH, Point, bearing, distance, towards

POSITIONS_AT_THE_TASK = 4


def moves(survey: Survey, trip: Trip) -> list[Move]:
    """To the listed destinations and towards the unit's task, each as far as this trip goes."""
    table, unit = survey.table, trip.unit
    if unit.carrier:
        return [pick.move for pick in destinations.listed(table, trip) if pick.move]
    start, far, room = measure.handle(unit), movement.allowance(table, trip), movement.room_for(table, trip)
    goals = [*_at_the_task(survey, start, far), *destinations.places(table, trip)]
    goals += [
        towards(spot, start, INCH)
        for each in survey.fallen
        for spot in each.spots[:2]
        if distance(start, spot) < far + INCH
    ]
    if trip.pace == "rapid":
        # Running is for what a Tactical move does not reach.
        goals = [goal for goal in goals if distance(start, goal) > far / 2 - INCH]
    found: dict[Point, Move] = {}
    for goal in dict.fromkeys([survey.progress.way[-1], *goals]):
        if move := routes.cheapest(table, trip, goal, room=room):
            found.setdefault(move.path[-1], move)
    if unit.figures:
        return list(found.values())
    faced = [_faced(survey, trip, move.path) or move for move in found.values()]
    on_the_spot = _faced(survey, trip, (start,)) if trip.pace == "tactical" else None
    return [*faced, on_the_spot] if on_the_spot else faced


def _at_the_task(survey: Survey, start: Point, far: int) -> list[Point]:
    """Cover from which to hold its objective, and the nearest place that would do."""
    task = survey.progress.task
    reach = task.near + INCH
    if task.kind != "hold" or distance(start, task.point) > far + reach:
        return []
    strongpoints = survey.table.ground.strongpoints_near(task.point, reach)
    near = [point for each in strongpoints for point in each.positions if distance(point, task.point) <= reach]
    near.sort(key=lambda point: distance(start, point))
    return [*near[:POSITIONS_AT_THE_TASK], towards(task.point, start, task.near)]


def _faced(survey: Survey, trip: Trip, path: tuple[Point, ...]) -> Move | None:
    """A vehicle's move with its front turned to the enemy that could hurt it most, or else the nearest."""
    if not survey.enemies:
        return None
    end, threats = path[-1], survey.here.threats
    worst = max(survey.enemies, key=lambda each: (threats.get(each.id, 0), -distance(end, each.spots[0])))
    move = movement.check(survey.table, trip, path[1:], bearing(end, measure.handle(worst)))
    return move if isinstance(move, Move) else None
