"""The search behind the route planner: every hex and facing that a move can reach, by the safest way."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from holotable.games.centurion import movement, picks
from holotable.games.centurion.battlefield import Step
from holotable.games.centurion.chapters import mines
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import DIRECTIONS, neighbour, opposite

# A trail's hazard is a number with a digit of this many bits for each speed limit, the lowest limit uppermost, and a
# last digit for its turns. So the least hazard is safe at every velocity at which any trail is, and one search
# serves all the velocities that share a turn spacing. Above all the digits stands its count of known minefields.
DIGIT = 8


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
    # Each `hex * 6 + facing` from which no step ahead can be taken.
    stuck: frozenset[int] = frozenset()


def choices_along(trail: Trail) -> list[Pick]:
    found = []
    while trail.before is not None:
        found.append(trail.pick or picks.of_hex("step", trail.hex))
        trail = trail.before
    return found[::-1]


def limits_broken(hazard: int, top_speed: int) -> Iterator[tuple[int, int]]:
    """Each speed limit below the search's top speed, with the number of hexes on a trail that have it."""
    for limit in range(top_speed - 1, 0, -1):
        hazard >>= DIGIT
        if hexes := hazard & (1 << DIGIT) - 1:
            yield limit, hexes


def minefields_on(hazard: int, top_speed: int) -> int:
    return hazard >> DIGIT * top_speed if top_speed else 0


def fly(table: Table, move: Move) -> Reach:
    """Where a grav vehicle's move can go. It holds for any slower move in the same direction with the same spacing."""
    unit, search = move.unit, _Search(table, move)
    start = Trail(unit.hex, unit.facing, straight=min(move.straight, search.spacing))
    if unit.status == "waiting":
        entries = [(step, picks.enter(step.hex, way)) for step, way in movement.entries(table, unit)]
        starts = first = [each for step, pick in entries for each in search.first_hex(start, step, pick)]
    else:
        starts = [start, *_first_turns(move, start, search.turns)]
        if move.closed or not move.velocity:
            return Reach([starts], [], abs(move.velocity))
        ahead = [(each, table.field.steps_from(each.hex)[movement.heading(move, each.facing)]) for each in starts]
        first = [each for trail, step in ahead if step for each in search.first_hex(trail, step)]
    trails = search.spread(starts)
    stuck = frozenset(pose for pose, toll in search.tolls.items() if toll is None)
    return Reach(trails, [] if move.entered else first, abs(move.velocity), stuck)


class _Search:
    def __init__(self, table: Table, move: Move) -> None:
        self.table, self.move = table, move
        self.spacing, self.turns = movement.turn_spacing(move.velocity), movement.turns(table, move.unit)
        self.tolls: dict[int, tuple[int, int, int] | None] = {}
        self._hazards: dict[tuple[int, int], int] = {}
        self._mined = mines.to_avoid(table, move.unit, move.mode)

    def first_hex(self, trail: Trail, step: Step, entry: Pick | None = None) -> list[Trail]:
        """Whatever it costs."""
        toll = self._toll(step, neighbour(step.hex, opposite(entry.number)) if entry else trail.hex)
        if toll is None:
            return []
        facing, straight = entry.number if entry else trail.facing, min(trail.straight + 1, self.spacing)
        ahead = Trail(step.hex, facing, toll[1], straight, trail.hazard + toll[2], trail, entry)
        return [ahead, *_turned(ahead, self.turns)] if straight == self.spacing else [ahead]

    def spread(self, starts: Sequence[Trail]) -> list[list[Trail]]:
        """The least hazardous trail to each hex, facing and count of straight hexes, by the points spent."""
        points, spacing, turns = self.move.points, self.spacing, self.turns
        levels: list[dict[int, Trail]] = [{} for _ in range(points + 1)]
        for trail in starts:
            if trail.spent <= points:
                levels[trail.spent].setdefault(_key(trail), trail)
        tolls, found = self.tolls, []
        for spent, level in enumerate(levels):
            # It grows while it is read, as a hex downhill may cost nothing.
            found.append(queue := _unbeaten(level))
            for trail in queue:
                facing = trail.facing
                if (pose := trail.hex * 6 + facing) not in tolls:
                    step = self.table.field.steps_from(trail.hex)[movement.heading(self.move, facing)]
                    tolls[pose] = self._toll(step, trail.hex)
                if (toll := tolls[pose]) is None or spent + toll[1] > points:
                    continue
                hex, cost, hazard = toll[0], toll[1], trail.hazard + toll[2]
                straight = trail.straight + 1 if trail.straight < spacing else spacing
                further, key = levels[spent + cost], (hex * 6 + facing) * 8 + straight
                if key in further and further[key].hazard <= hazard:
                    continue
                ahead = further[key] = Trail(hex, facing, spent + cost, straight, hazard, trail)
                if not cost:
                    queue.append(ahead)
                for turn in turns if straight == spacing else ():
                    key = (hex * 6 + (way := (facing + turn.number) % 6)) * 8
                    if key not in further or further[key].hazard > hazard + 1:
                        further[key] = Trail(hex, way, spent + cost, 0, hazard + 1, ahead, turn)
                        if not cost:
                            queue.append(further[key])
        return found

    def _toll(self, step: Step | None, origin: int) -> tuple[int, int, int] | None:
        """The hex, cost and hazard of a step that may be taken."""
        move = self.move
        if step is None or (cost := movement.grav_cost(self.table.field, step, move)) is None:
            return None
        if (limits := (step.limit, step.tree_top_limit)) not in self._hazards:
            excess = abs(move.velocity) - movement.speed_limit(self.table, move, step)
            self._hazards[limits] = 1 << DIGIT * excess if excess > 0 else 0
        is_mined = step.hex in self._mined and origin not in self._mined[step.hex]
        return step.hex, cost, self._hazards[limits] + (is_mined << DIGIT * abs(move.velocity))


def drive(table: Table, move: Move) -> list[Trail]:
    """The cheapest way to each hex for a ground vehicle or infantry, through the fewest known minefields.

    Its facing is that of the last step, and its hazard is the count of those minefields.
    """
    unit, field, mined = move.unit, table.field, mines.to_avoid(table, move.unit, "nf")
    start = Trail(unit.hex, unit.facing)
    best = {} if unit.status == "waiting" else {unit.hex: start}
    if unit.status == "on-map" and all(pick.verb != "step" for pick in movement.options(table, move)):
        return [start]
    # The road bonus may take a dearer way further, so ways by road are kept apart.
    spent_to: dict[tuple[int, bool, int], int] = {}
    queue = [(start, move)]
    for trail, so_far in queue:
        is_entering = trail is start and unit.status == "waiting"
        ways = (
            movement.entries(table, unit) if is_entering else zip(field.steps_from(trail.hex), DIRECTIONS, strict=True)
        )
        for step, direction in ways:
            if step is None or step.ground is None or not movement.can_pay(so_far, step.ground, step.by_road):
                continue
            hazard = trail.hazard + (
                step.hex in mined and neighbour(step.hex, opposite(direction)) not in mined[step.hex]
            )
            spent, key = trail.spent + step.ground, (step.hex, so_far.by_road and step.by_road, hazard)
            if key in spent_to and spent_to[key] <= spent:
                continue
            spent_to[key] = spent
            pick = picks.enter(step.hex, direction) if is_entering else None
            ahead = Trail(step.hex, direction if unit.is_vehicle else unit.facing, spent, 0, hazard, trail, pick)
            if step.hex not in best or (hazard, spent) < (best[step.hex].hazard, best[step.hex].spent):
                best[step.hex] = ahead
            after = replace(so_far)
            movement.pay(after, step, step.ground)
            if not after.closed:
                queue.append((ahead, after))
    return list(best.values())


def _key(trail: Trail) -> int:
    return (trail.hex * 6 + trail.facing) * 8 + trail.straight


def _unbeaten(level: dict[int, Trail]) -> list[Trail]:
    """A trail is no use beside one to the same hex and facing that is as safe and has gone straight for longer."""
    pose, least = -1, 0
    for key in sorted(level, reverse=True):
        hazard = level[key].hazard
        if key >> 3 != pose or hazard < least:
            pose, least = key >> 3, hazard
        else:
            del level[key]
    # In the order found, which settles ties in favour of going straight first.
    return list(level.values())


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
