"""Laying a unit's figures out round its handle, hugging any cover there."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt

from holotable.games.tomorrows_war.cover import shelter
from holotable.games.tomorrows_war.ground import BUILDINGS, POSITION_DEPTH, Feature, Ground
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS
from holotable.games.tomorrows_war.room import COHESION, Room, overlaps
from holotable.geometry.plane import INCH, Point, bearing, distance, length, offset, to_edge, turn

Track = tuple[Point, ...]
Fits = Callable[[Point], bool]

SPACING = 85
# Figures take to cover whose edge is this near the handle.
HUGGING_REACH = 150
OUT_OF_COVER = 4 * INCH
ASTRIDE = 2 * INCH
SEARCH_STEP = 50


def _lattice(rings: int) -> list[tuple[float, float, float]]:
    """Slots in rows, nearest first, as their distance, how far along the row and how far across."""
    span = range(-rings, rings + 1)
    cells = [(q + r / 2, r * sqrt(3) / 2, q * q + q * r + r * r) for q in span for r in span if abs(q + r) <= rings]
    return sorted((SPACING * sqrt(far), SPACING * along, SPACING * across) for along, across, far in cells if far)


_LATTICES = [_lattice(rings) for rings in range(7)]


def hugged(ground: Ground, centre: Point) -> tuple[Feature, Point, Point] | None:
    """The cover that figures round this point would take to, with the ends of its nearest edge."""
    best, found = (True, HUGGING_REACH + 0.0), None
    for feature in shelter(ground, centre)[1]:
        is_outside = not feature.shape.contains(centre)
        for a, b in feature.shape.edges:
            if (rank := (is_outside, to_edge(centre, a, b))) < best:
                best, found = rank, (feature, a, b)
    return found


def slots(ground: Ground, centre: Point, count: int, facing: int) -> list[Point]:
    """Places for the other figures, best first."""
    lattice = _LATTICES[min(6, 2 if count <= 3 else 3 if count <= 12 else count // 4 + 1)]
    cover = hugged(ground, centre)
    if cover is None:
        return [offset(centre, facing + 90, along, across) for _, along, across in lattice]
    feature, a, b = cover
    row, edge, own_side = bearing(a, b), distance(a, b), turn(a, b, centre) >= 0
    # A unit that stops short of a wall or a building means to stay behind it.
    is_behind = feature.kind == "wall" or (feature.kind in BUILDINGS and not feature.shape.contains(centre))
    is_deep = abs(turn(a, b, centre)) / edge > HUGGING_REACH
    scored = []
    for far, along, across in lattice:
        point = offset(centre, row, along, across)
        aside = turn(a, b, point) / edge
        is_covered = (aside >= 0) == own_side if is_behind else feature.shape.contains(point)
        badness = far + OUT_OF_COVER * (not is_covered) + ASTRIDE * (abs(aside) < FIGURE_RADIUS)
        scored.append((badness if is_deep else badness + 2 * max(0, abs(aside) - POSITION_DEPTH), point))
    return [point for _, point in sorted(scored)]


def track_to(room: Room, start: Point, path: Track, end: Point, budget: int) -> Track | None:
    """A figure's way to its place: by the handle's waypoints, abreast of the handle, or in its footsteps."""
    if start == end:
        return (start,)
    if distance(start, end) * room.going.lowest_rate > budget + 0.5:
        return None
    for track in _tracks(start, path, end):
        if length(track) <= budget + 0.5 and room.going.cost(track, room.barriers) <= budget + 0.5:
            return track
    return None


def _tracks(start: Point, path: Track, end: Point) -> Iterator[Track]:
    turns = path[1:-1]
    yield start, *turns, end
    if turns:
        dx, dy = start[0] - path[0][0], start[1] - path[0][1]
        yield start, *[(x + dx, y + dy) for x, y in turns], end
    yield start, *path[1:], end
    yield start, *path, end


def layouts(room: Room, starts: Sequence[Point], path: Track, budget: int) -> Iterator[tuple[Track, ...]]:
    """Ways for every figure to follow the handle. In the open they would rather keep their formation."""
    in_cover = hugged(room.table.ground, path[-1]) is not None
    for lay_out in (_settled, _abreast) if in_cover else (_abreast, _settled):
        if tracks := lay_out(room, starts, path, budget):
            yield tracks


def _abreast(room: Room, starts: Sequence[Point], path: Track, budget: int) -> tuple[Track, ...] | None:
    dx, dy = path[-1][0] - path[0][0], path[-1][1] - path[0][1]
    ends = [(x + dx, y + dy) for x, y in starts]
    if room.refusal(ends, 0):
        return None
    tracks = []
    for start, end in zip(starts, ends, strict=True):
        track = path if start == path[0] else track_to(room, start, path, end, budget)
        if track is None:
            return None
        tracks.append(track)
    return tuple(tracks)


def _settled(room: Room, starts: Sequence[Point], path: Track, budget: int) -> tuple[Track, ...] | None:
    """The figures with farthest to go choose first, as they can reach the fewest slots."""
    tracks, placed = {path[0]: path}, [path[-1]]
    free = slots(room.table.ground, path[-1], len(starts), bearing(path[-2], path[-1]))
    waiting = sorted((each for each in starts if each != path[0]), key=lambda each: -distance(each, path[1]))
    for _ in range(2):
        for start in waiting:
            if track := _best_track(room, start, path, budget, free, placed):
                tracks[start] = track
                placed.append(track[-1])
        # A straggler may find a link to the chain once the others are in place.
        before, waiting = waiting, [start for start in waiting if start not in tracks]
        if len(waiting) in (0, len(before)):
            break
    return None if waiting else tuple(tracks[start] for start in starts)


def _best_track(
    room: Room, start: Point, path: Track, budget: int, free: list[Point], placed: list[Point]
) -> Track | None:
    """Takes the slot out of `free`, along with any that nobody could stand in."""
    turns = path[1:-1]
    last, left = (turns[-1], budget + 1 - length((start, *turns)) + INCH) if turns else (start, budget + 1)
    for slot in [each for each in free if distance(last, each) <= left]:
        if not any(distance(slot, other) <= COHESION for other in placed):
            continue
        if room.figure_refusal(slot):
            free.remove(slot)
        elif track := track_to(room, start, path, slot, budget):
            free.remove(slot)
            return track
    return None


def gather(room: Room, centre: Point, facing: int, fits: Fits | None = None) -> tuple[Point, ...] | None:
    """The unit set down round a point, at no cost. `fits` narrows where a figure, or the hull's centre, may be."""
    if fits and not fits(centre):
        return None
    if room.profile.vehicle:
        return None if room.hull_refusal(centre, facing) else (centre,)
    if room.figure_refusal(centre):
        return None
    count, placed = len(room.unit.figures), [centre]
    free = slots(room.table.ground, centre, count, facing)
    for slot in [*free, *free]:
        if len(placed) == count:
            break
        is_linked = not overlaps(slot, placed) and any(distance(slot, other) <= COHESION for other in placed)
        if is_linked and (not fits or fits(slot)) and not room.figure_refusal(slot):
            placed += [] if room.going.blocker(centre, slot) else [slot]
    return tuple(placed) if len(placed) == count else None


def gather_near(
    room: Room, point: Point, facing: int, fits: Fits | None = None, within: int | None = None
) -> tuple[Point, ...] | None:
    """The nearest legal place for the unit, searched in widening rings."""
    radius, limit = 0, within or sum(room.going.size)
    while radius <= limit:
        for turned in range(0, 360, 360 if not radius else 30 if radius < 4 * INCH else 10):
            if spots := gather(room, offset(point, facing + 180 + turned, radius), facing, fits):
                return spots
        radius += SEARCH_STEP if radius < 4 * INCH else INCH
    return None
