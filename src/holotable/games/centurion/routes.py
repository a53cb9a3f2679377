"""The route planner, for the screen and the computer: where a move can end, by what choices, and at what risk."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.centurion import criticals, movement, paths, picks
from holotable.games.centurion.chapters import mines
from holotable.games.centurion.chapters.flight import LAF_COST
from holotable.games.centurion.components import Mode
from holotable.games.centurion.movement import Move
from holotable.games.centurion.paths import Reach, Trail
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, chance
from holotable.geometry.hexes import DIRECTIONS, neighbour, opposite


class Ending(Struct, gc=False):
    """Where a move can end. One that leaves the map has its last hex on it."""

    hex: int
    facing: int
    # After accelerating; 0 for any unit but a grav vehicle.
    velocity: int
    # Points spent from here on.
    spent: int
    # The damage to expect from crashes and known minefields on the way.
    risk: float
    # It leaves velocity points unspent, and so must ground.
    grounds: bool
    exits: bool
    trail: Trail
    move: Move
    # None if the move has already begun.
    start: Pick | None


class Leg(Struct):
    """One hex of a route. The first is where the unit stands, if it is on the map."""

    hex: int
    # As it leaves the hex, after any turn: "left", "right", or "spin" for a free one.
    facing: int
    spent: int
    turn: str = ""
    # Over the limit: the piloting number, the chance of failing it, and the damage then.
    limit: int = 0
    number: int = 0
    chance: float = 0.0
    damage: int = 0
    # A known minefield attacks it here.
    mined: bool = False


class Route(Struct):
    # Up to, but without, the choice to stop.
    keys: list[str]
    legs: list[Leg]
    # The chance of failing at least one piloting test.
    crash: float
    # The move as it would then stand, with a copy of the unit.
    after: Move


def endings(
    table: Table, unit: Unit, move: Move | None = None, velocity: int | None = None, mode: Mode | None = None
) -> list[Ending]:
    """The safest way to each hex and facing, for each velocity or for the one given, in its own flight mode or that.

    A way that forces a grounding is listed only where no other ends, and only at the lowest velocity.
    """
    begun: list[tuple[Pick | None, Move]] = [(None, move)] if move else []
    if move is None:
        begun += [(start, movement.begin(table, unit, start)) for start in movement.starts(table, unit)]
    if unit.kind != "grav":
        return [ending for start, each in begun for ending in _ground_endings(table, start, each)]
    begun = [(start, each) for start, each in begun if move or each.mode == (mode or unit.mode)]
    begun = sorted((pair for pair in begun if velocity in (None, pair[1].velocity)), key=lambda pair: _band(pair[1]))
    flights: list[tuple[_Flight, int]] = []
    for _, group in groupby(begun, key=lambda pair: _band(pair[1])):
        alike = sorted(group, key=lambda pair: pair[1].points)
        reach, searched = paths.fly(table, alike[-1][1]), 0
        for start, each in alike:
            flights.append((_Flight(table, start, each, reach), searched))
            searched = each.points
    whole = [ending for flight, _ in flights for ending in flight.whole()]
    reached = {ending.hex * 6 + ending.facing for ending in whole}
    short: dict[tuple[int, int, bool], Ending] = {}
    for flight, searched in flights:
        flight.add_short(short, searched, reached)
    return whole + list(short.values())


def straight_off(table: Table, move: Move, start: Pick | None) -> Ending | None:
    """At low altitude, the way off the map with no turn, if the points reach. It needs no search."""
    trail = Trail(move.unit.hex, move.unit.facing)
    while step := table.field.steps_from(trail.hex)[trail.facing]:
        trail = Trail(step.hex, trail.facing, trail.spent + LAF_COST, before=trail)
    if move.mode != "laf" or move.velocity <= 0 or trail.spent + movement.EXIT_COST > move.points:
        return None
    return Ending(trail.hex, trail.facing, move.velocity, trail.spent, 0.0, False, True, trail, move, start)


def route(table: Table, ending: Ending, circles: bool = False) -> Route:
    """Walk the way with a copy of the unit, so that the keys are just those that the game will ask for.

    With `circles`, a way off the map at low altitude is one to come back from.
    """
    unit = replace(ending.move.unit, mode=ending.move.mode)
    unit.now = replace(unit.now)
    move, keys = replace(ending.move, unit=unit), [ending.start.key] if ending.start else []
    legs, spent, safe = [Leg(unit.hex, unit.facing, 0)] if unit.status == "on-map" else [], 0, 1.0
    if ending.start and move.descent:
        first = legs[0]
        first.limit = abs(unit.velocity) - move.descent
        first.number, first.chance, first.damage = _piloting(table, move, move.descent)
        safe -= first.chance
    mined = mines.to_avoid(table, unit, move.mode)
    for pick in (*paths.choices_along(ending.trail), *([picks.EXIT] if ending.exits else [])):
        choices = movement.options(table, move)
        keys += if_asked(picks.CIRCLE if circles and pick == picks.EXIT and picks.CIRCLE in choices else pick, choices)
        if pick.verb in ("turn", "face"):
            movement.turn(move, pick)
            legs[-1].facing, legs[-1].turn = unit.facing, pick.detail or "spin"
        elif pick.verb != "exit":
            step, direction, cost = movement.advance(table.field, move, pick)
            unit.hex, unit.status, spent = step.hex, "on-map", spent + cost
            legs.append(leg := Leg(step.hex, unit.facing, spent))
            unit.now.spares_trees = False
            leg.mined = step.hex in mined and neighbour(step.hex, opposite(direction)) not in mined[step.hex]
            if unit.kind == "grav" and (limit := movement.speed_limit(table, move, step)) < abs(move.velocity):
                leg.limit = limit
                leg.number, leg.chance, leg.damage = _piloting(table, move, abs(move.velocity) - limit)
                safe *= 1 - leg.chance
    return Route(keys, legs, 1 - safe, move)


def lowest_speed(table: Table, move: Move) -> int:
    """The velocity nearest to 0 that braking allows."""
    return min(move.velocity, max(0, move.velocity - movement.thrust_left(table, move)))


def harm(table: Table, ending: Ending) -> float:
    """The damage to expect from crashes and from a forced grounding."""
    if not ending.grounds:
        return ending.risk
    move = ending.move
    return ending.risk + movement.grounding_damage(table.field, ending.hex, lowest_speed(table, move), move.mode)


class _Flight:
    """Reads the endings of one velocity off a search."""

    def __init__(self, table: Table, start: Pick | None, move: Move, reach: Reach) -> None:
        self.table, self.start, self.move, self.reach = table, start, move, reach
        # By the hazard without its count of turns.
        self._risks: dict[int, float] = {}

    def whole(self) -> list[Ending]:
        points, trails = self.move.points, self.reach.trails
        dear = [trail for trail in self.reach.one_hex if trail.spent > points]
        return [self._ending(trail, False, False) for trail in _safest(trails[points] + dear)]

    def add_short(self, found: dict[tuple[int, int, bool], Ending], searched: int, reached: set[int]) -> None:
        """Those that stop or leave with points in hand, unless a slower move or a whole one has found them."""
        move, field = self.move, self.table.field
        levels, settled = self.reach.trails[searched : move.points], reached - self.reach.stuck
        trails = [trail for level in levels for trail in level if trail.hex * 6 + trail.facing not in settled]
        safest = _safest(trails)
        for trail in () if move.submerged else safest:
            if field.steps_from(trail.hex)[movement.heading(move, trail.facing)] is None:
                found.setdefault((trail.hex, trail.facing, True), self._ending(trail, False, True))
        if not criticals.is_in_control(*self.table.record(move.unit)):
            safest = [trail for trail in trails if not self._can_go_on(trail)]
        for trail in safest:
            if trail.hex * 6 + trail.facing not in reached and (trail.hex, trail.facing, False) not in found:
                found[trail.hex, trail.facing, False] = self._ending(trail, True, False)

    def _can_go_on(self, trail: Trail) -> bool:
        move, field = self.move, self.table.field
        step = field.steps_from(trail.hex)[movement.heading(move, trail.facing)]
        if step is None:
            return not move.submerged
        there = replace(move, points=move.points - trail.spent, entered=move.entered + (trail.before is not None))
        return movement.can_pay(there, movement.grav_cost(field, step, move))

    def _ending(self, trail: Trail, grounds: bool, exits: bool) -> Ending:
        move = self.move
        if (risk := self._risks.get(trail.hazard >> paths.DIGIT)) is None:
            risk = self._risks[trail.hazard >> paths.DIGIT] = self._risk(trail.hazard)
        return Ending(
            trail.hex, trail.facing, move.velocity, trail.spent, risk, grounds, exits, trail, move, self.start
        )

    def _risk(self, hazard: int) -> float:
        move, top_speed = self.move, self.reach.top_speed
        excesses = [(abs(move.velocity) - limit, n) for limit, n in paths.limits_broken(hazard, top_speed)]
        excesses.append((move.descent if self.start else 0, 1))
        tests = [(_piloting(self.table, move, excess), n) for excess, n in excesses if excess > 0]
        crashes = sum(fails * damage * n for (_, fails, damage), n in tests)
        return crashes + mines.USUAL_HARM * paths.minefields_on(hazard, top_speed)


def _safest(trails: list[Trail]) -> list[Trail]:
    """One for each hex and facing."""
    best: dict[int, Trail] = {}
    for trail in trails:
        key = trail.hex * 6 + trail.facing
        if key not in best or trail.hazard < best[key].hazard:
            best[key] = trail
    return list(best.values())


def _band(move: Move) -> tuple[bool, int, bool, bool]:
    """Moves that are alike in this share a search."""
    return move.velocity != 0, movement.turn_spacing(move.velocity), move.velocity < 0, move.submerged


def _piloting(table: Table, move: Move, excess: int) -> tuple[int, float, int]:
    number = movement.piloting_number(table, move.unit, excess)
    return number, 1 - chance(number), excess * movement.DAMAGE_PER_POINT


def _ground_endings(table: Table, start: Pick | None, move: Move) -> Iterator[Ending]:
    unit = move.unit
    can_turn = unit.status == "waiting" or any(pick.verb == "face" for pick in movement.options(table, move))
    for trail in paths.drive(table, move):
        risk = mines.USUAL_HARM * trail.hazard
        yield Ending(trail.hex, trail.facing, 0, trail.spent, risk, False, False, trail, move, start)
        if _can_exit(table, move, trail):
            yield Ending(trail.hex, trail.facing, 0, trail.spent, risk, False, True, trail, move, start)
        for facing in DIRECTIONS if unit.is_vehicle and can_turn else ():
            if facing != trail.facing:
                turned = Trail(trail.hex, facing, trail.spent, before=trail, pick=picks.FACE[facing])
                yield Ending(trail.hex, facing, 0, trail.spent, risk, False, False, turned, move, start)


def _can_exit(table: Table, move: Move, trail: Trail) -> bool:
    if trail.before is None:
        return picks.EXIT in movement.options(table, move)
    return trail.spent < move.points and move.unit.kind != "crew" and not all(table.field.steps_from(trail.hex))


def if_asked(pick: Pick, choices: list[Pick]) -> list[str]:
    """A decision with one choice is skipped, and takes no key."""
    return [pick.key] if len(choices) > 1 else []
