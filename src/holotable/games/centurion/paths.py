"""The search behind the route planner: every hex and facing that a move can reach, by the safest way."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.centurion import movement, picks
from holotable.games.centurion.battlefield import Step
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import DIRECTIONS

# A trail's hazard is a number with a digit of this many bits for each speed limit, the lowest limit uppermost, and a
# last digit for its turns. So the least hazard is safe at every velocity at which any trail is, and one search
# serves all the velocities that share a turn spacing.
_DIGIT = 8


class Trail(Struct, gc=False):
    """A way to a hex and facing, linked back to the start of the search."""

    hex: int
    facing: int
    spent: int = 0
    straight: int = 0
    hazard: int = 0
    before: "Trail | None" = None
    # The choice that led here, unless it was a plain step into `hex`.
    pick: Pick | None = None


class Reach(Struct):
    """What a search found."""

    # By the points spent.
    trails: list[list[Trail]]
    # Those that enter one hex and no other, which a move may do whatever the cost.
    one_hex: list[Trail]
    top_speed: int = 0


def choices_along(trail: Trail) -> list[Pick]:
    found = []
    while trail.before is not None:
        found.append(trail.pick or picks.of_hex("step", trail.hex))
        trail = trail.before
    return found[::-1]


def limits_broken(hazard: int, top_speed: int) -> Iterator[tuple[int, int]]:
    """Each speed limit below the search's top speed, with the number of hexes on a trail that have it."""
    for limit in range(top_speed - 1, 0, -1):
        hazard >>= _DIGIT
        if hexes := hazard & (1 << _DIGIT) - 1:
            yield limit, hexes


def fly(table: Table, move: Move) -> Reach:
    """Where a grav vehicle's move can go. It holds for any slower move in the same direction with the same spacing."""
    unit, field, speed = move.unit, table.field, abs(move.velocity)
    spacing, turns = movement.turn_spacing(speed), movement.turns(table, unit)
    reverse = movement.heading(move, 0)
    levels: list[dict[int, Trail]] = [{} for _ in range(move.points + 1)]
    tolls: dict[int, int] = {}

    def onward(trail: Trail, step: Step, facing: int, pick: Pick | None = None) -> list[Trail]:
        cost = movement.grav_cost(field, step, True) if move.submerged else step.grav
        if cost is None:
            return []
        if (toll := tolls.get(step.limit)) is None:
            excess = speed - movement.speed_limit(table, move, step)
            toll = tolls[step.limit] = 1 << _DIGIT * excess if excess > 0 else 0
        straight = trail.straight + 1 if trail.straight < spacing else spacing
        ahead = Trail(step.hex, facing, trail.spent + cost, straight, trail.hazard + toll, trail, pick)
        return [ahead, *_turned(ahead, turns)] if straight == spacing else [ahead]

    def keep(trail: Trail) -> bool:
        if trail.spent > move.points:
            return False
        level, key = levels[trail.spent], (trail.hex * 6 + trail.facing) * 8 + trail.straight
        if (rival := level.get(key)) is not None and rival.hazard <= trail.hazard:
            return False
        level[key] = trail
        return True

    start = Trail(unit.hex, unit.facing, straight=min(move.straight, spacing))
    if unit.status == "waiting":
        entries = movement.entries(table, unit)
        first = [each for step, way in entries for each in onward(start, step, way, picks.enter(step.hex, way))]
        starts = first
    else:
        starts = [start, *_first_turns(move, start, turns)]
        if move.closed or not speed:
            return Reach([starts], [], speed)
        ahead = [(each, field.steps_from(each.hex)[(each.facing + reverse) % 6]) for each in starts]
        first = [each for trail, step in ahead if step for each in onward(trail, step, trail.facing)]
    for trail in starts:
        keep(trail)
    for spent, level in enumerate(levels):
        # It grows while it is read, as a hex downhill may cost nothing.
        queue = list(level.values())
        for trail in queue:
            if step := field.steps_from(trail.hex)[(trail.facing + reverse) % 6]:
                for each in onward(trail, step, trail.facing):
                    if keep(each) and each.spent == spent:
                        queue.append(each)
    return Reach([list(level.values()) for level in levels], [] if move.entered else first, speed)


def drive(table: Table, move: Move) -> list[Trail]:
    """The cheapest way to each hex for a ground vehicle or infantry. Its facing is that of the last step."""
    unit, field = move.unit, table.field
    start = Trail(unit.hex, unit.facing)
    best = {} if unit.status == "waiting" else {unit.hex: start}
    if unit.status == "on-map" and all(pick.verb != "step" for pick in movement.options(table, move)):
        return [start]
    # The road bonus may take a dearer way further, so ways by road are kept apart.
    spent_to: dict[tuple[int, bool], int] = {}
    queue = [(start, move)]
    for trail, so_far in queue:
        is_entering = trail is start and unit.status == "waiting"
        ways = (
            movement.entries(table, unit) if is_entering else zip(field.steps_from(trail.hex), DIRECTIONS, strict=True)
        )
        for step, direction in ways:
            if step is None or step.ground is None or not movement.can_pay(so_far, step.ground, step.by_road):
                continue
            spent, key = trail.spent + step.ground, (step.hex, so_far.by_road and step.by_road)
            if key in spent_to and spent_to[key] <= spent:
                continue
            spent_to[key] = spent
            pick = picks.enter(step.hex, direction) if is_entering else None
            ahead = Trail(step.hex, direction if unit.is_vehicle else unit.facing, spent, before=trail, pick=pick)
            if step.hex not in best or spent < best[step.hex].spent:
                best[step.hex] = ahead
            after = replace(so_far)
            movement.pay(after, step, step.ground)
            if not after.closed:
                queue.append((ahead, after))
    return list(best.values())


def _turned(trail: Trail, turns: Sequence[Pick]) -> list[Trail]:
    return [
        Trail(trail.hex, (trail.facing + each.number) % 6, trail.spent, 0, trail.hazard + 1, trail, each)
        for each in turns
    ]


def _first_turns(move: Move, start: Trail, turns: Sequence[Pick]) -> list[Trail]:
    if move.may_spin:
        facings = [facing for facing in DIRECTIONS if facing != start.facing and turns]
        return [Trail(start.hex, facing, hazard=1, before=start, pick=picks.FACE[facing]) for facing in facings]
    return _turned(start, turns) if movement.has_earned_turn(move) else []
