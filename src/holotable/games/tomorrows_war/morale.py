"""Morale checks, being Pinned, pulling back, and irregulars without a leader."""

from holotable.engine.decisions import Term, total
from holotable.games.tomorrows_war import casualties, dice, measure, movement, moving, routes
from holotable.games.tomorrows_war.cues import Cue, Throw
from holotable.games.tomorrows_war.ground import POSITION_DEPTH
from holotable.games.tomorrows_war.picks import Trip
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH, Point, between, distance, towards

LEADER_REACH = 6 * INCH
PULL_BACK = 6 * INCH
SMALLEST_DIE = 6
COVERS_TRIED = 4
LEADERS = {1: Term("Positive leader", 1, "leader.quality"), -1: Term("Negative leader", -1, "leader.quality")}


def terms(table: Table, unit: Unit) -> tuple[Term, ...]:
    """What is added to each Morale die. A hidden leader sways only its own unit, or the bonus would place it."""
    found = set()
    for friend in table.fighting(unit.side):
        for place, figure in enumerate(friend.figures):
            if figure.leadership and figure.is_able:
                is_near = not friend.hidden and measure.to_figures(table, unit, [friend.spots[place]]) <= LEADER_REACH
                if is_near or friend.id == unit.id:
                    found.add(figure.leadership)
    return tuple(term for quality, term in LEADERS.items() if quality in found)


def check(table: Table, unit: Unit) -> bool:
    """An irregular unit that fails may leave the game."""
    modifiers = terms(table, unit)
    faces = tuple([dice.roll(table, unit.morale) for _ in unit.able])
    good = sum(face + total(modifiers) >= dice.SUCCESS for face in faces)
    is_passed = 2 * good > len(faces)
    cue = Cue("roll", throws=(Throw(unit.name, unit.side, unit.morale, faces, modifiers),), successes=int(is_passed))
    text = f"{'passes' if is_passed else 'fails'} its morale check, with {good} of {len(faces)}."
    table.announce(unit, "morale.check", text, cue=cue)
    if not is_passed and table.profile(unit).is_irregular:
        if unit.morale == SMALLEST_DIE:
            casualties.remove(table, unit, "gone")
            table.announce(unit, "irregular.brittle", "breaks, and leaves the game.", "harm", "Broken")
        else:
            unit.morale -= 2
            table.announce(unit, "irregular.brittle", f"now has a Morale die of D{unit.morale}.")
    return is_passed


def after_attack(table: Table, unit: Unit, attacker: Unit) -> None:
    if unit.is_fighting and not check(table, unit) and unit.is_fighting:
        if unit.pinned:
            pull_back(table, unit, attacker)
        else:
            pin(table, unit, "morale.pinned")


def pin(table: Table, unit: Unit, rule: str) -> None:
    moving.stop(table, unit)
    unit.pinned = True
    table.announce(unit, rule, "is Pinned.", "harm", "Pinned")


def pull_back(table: Table, unit: Unit, attacker: Unit) -> None:
    moving.stop(table, unit)
    unit.reeling = unit.marks.activated = True
    action = table.state.action
    if action and action.unit == unit.id:
        action.order, action.shots, action.has_move = "", (), False
    if move := _to_cover(table, unit, attacker) or straight_away(table, unit, attacker, PULL_BACK):
        unit.marks.forced_moves += 1
        moving.make_move(table, unit, move, "morale.pull-back", "pulls back")
    table.announce(unit, "morale.pull-back", "may only react next turn." if move else "has nowhere to pull back to.")


def _to_cover(table: Table, unit: Unit, attacker: Unit) -> Move | None:
    trip, start = Trip(unit, "tactical", "ground", away_from=attacker, is_forced=True), measure.handle(unit)
    threat, room = measure.handle(attacker), movement.room_for(table, trip)
    places = [point for each in table.ground.strongpoints_near(start, PULL_BACK) for point in each.positions]
    places += [point for each in table.vehicles if each.status == "wreck" for point in _round(table, each)]
    positions = [
        (distance(start, point), point)
        for point in places
        if distance(start, point) <= PULL_BACK and distance(threat, point) > distance(threat, start)
    ]
    for _, point in sorted(positions)[:COVERS_TRIED]:
        move = movement.check(table, trip, routes.way(room, [start, point])[1:], room=room)
        if isinstance(move, Move) and move.path[-1] == point:
            return move
    return None


def _round(table: Table, wreck: Unit) -> list[Point]:
    """A place against each side of a wreck."""
    sides = [between(a, b, 0.5) for a, b in measure.hull(table, wreck).edges]
    return [towards(side, wreck.spots[0], -POSITION_DEPTH) for side in sides]


def straight_away(table: Table, unit: Unit, enemy: Unit, far: int) -> Move | None:
    """Directly away from an enemy, stopping short of whatever the unit cannot cross."""
    start = measure.handle(unit)
    trip = Trip(unit, "tactical", "ground", is_forced=True)
    return routes.along(table, trip, (start, towards(start, measure.handle(enemy), -far)))


def is_leaderless(table: Table, unit: Unit) -> bool:
    return table.profile(unit).is_irregular and not any(figure.leader and figure.is_able for figure in unit.figures)


def obeys(table: Table, unit: Unit) -> bool:
    return not is_leaderless(table, unit) or dice.check(table, unit, "irregular.leaderless", "to act without a leader")
