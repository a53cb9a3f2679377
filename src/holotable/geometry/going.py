"""What a way across the free table costs one kind of mover: a disc that keeps clear of barriers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from holotable.geometry.plane import (
    Edge,
    Index,
    Point,
    Polygon,
    between,
    bounds_of,
    distance,
    edge_gap,
    to_edge,
)

BLOCKED = inf
# A way round something leaves this much to spare, so that rounding cannot close it.
SPARE = 4


class Obstacle:
    """Something that a way may have to go round. `ring` runs clockwise about it."""

    def __init__(self, name: str, ring: Sequence[Point], pad: float = 0) -> None:
        self.name = name
        self.ring = ring
        self.pad = pad
        self.bounds = bounds_of(ring, pad)
        self._corners: dict[float, list[Point]] = {}

    def corners(self, clearance: float) -> list[Point]:
        """Where a way round it turns."""
        if clearance not in self._corners:
            self._corners[clearance] = list(_outside_corners(self.ring, clearance + self.pad + SPARE))
        return self._corners[clearance]


class Barrier(Obstacle):
    """Edges that cannot be crossed. One with a `shape` cannot be stood in either."""

    def __init__(
        self, name: str, ring: Sequence[Point], edges: Sequence[Edge], pad: float = 0, shape: Polygon | None = None
    ) -> None:
        super().__init__(name, ring, pad)
        self.edges = edges
        self.shape = shape

    @classmethod
    def solid(cls, name: str, shape: Polygon) -> "Barrier":
        return cls(name, _clockwise(shape), shape.edges, shape=shape)

    @classmethod
    def fence(cls, name: str, line: Sequence[Point]) -> "Barrier":
        return cls(name, [*line, *line[-2:0:-1]], list(pairwise(line)))

    @classmethod
    def discs(cls, name: str, centres: Sequence[Point], radius: float) -> "Barrier":
        west, north, east, south = map(int, bounds_of(centres, 1))
        ring = [(west, north), (east, north), (east, south), (west, south)]
        return cls(name, ring, [(centre, centre) for centre in centres], radius)

    def stops(self, a: Point, b: Point, clearance: float) -> bool:
        """A mover that starts too close may still move away."""
        reach = clearance + self.pad
        (ax, ay), (bx, by) = a, b
        west, east = (ax - reach, bx + reach) if ax < bx else (bx - reach, ax + reach)
        north, south = (ay - reach, by + reach) if ay < by else (by - reach, ay + reach)
        if self.bounds[0] > east or self.bounds[2] < west or self.bounds[1] > south or self.bounds[3] < north:
            return False
        dx, dy = bx - ax, by - ay
        aside = reach * distance(a, b)
        for p, q in self.edges:
            (px, py), (qx, qy) = p, q
            if (px < west > qx) or (px > east < qx) or (py < north > qy) or (py > south < qy):
                continue
            first, second = dx * (py - ay) - dy * (px - ax), dx * (qy - ay) - dy * (qx - ax)
            if (first > aside < second) or (first < -aside > second):
                continue
            gap = edge_gap(a, b, p, q)
            if gap < reach and gap < to_edge(a, p, q):
                return True
        return False

    def covers(self, point: Point, clearance: float) -> bool:
        west, north, east, south = self.bounds
        if not (west - clearance < point[0] < east + clearance and north - clearance < point[1] < south + clearance):
            return False
        reach = clearance + self.pad
        for p, q in self.edges:
            if to_edge(point, p, q) < reach:
                return True
        return self.shape is not None and self.shape.contains(point)


class Patch(Obstacle):
    """Ground with its own cost: `rate` for each unit of length inside, or a `toll` for each entry."""

    def __init__(self, name: str, shape: Polygon, rate: float = 1, toll: float = 0) -> None:
        super().__init__(name, _clockwise(shape))
        self.shape = shape
        self.rate = rate
        self.toll = toll

    def entries(self, a: Point, spans: Sequence[tuple[float, float]]) -> int:
        is_inside = spans[0][0] == 0 and all(to_edge(a, p, q) > 0 for p, q in self.shape.edges)
        return len(spans) - is_inside


class Going:
    """Where patches overlap, the last one's rate holds. `others` are barriers that come and go, such as models."""

    def __init__(self, size: Point, clearance: float, barriers: Sequence[Barrier], patches: Sequence[Patch]) -> None:
        self.size = size
        self.clearance = clearance
        self.barriers = Index(size, barriers, [bounds_of(each.ring, clearance + each.pad) for each in barriers])
        self.patches = Index(size, patches, [each.bounds for each in patches])
        self.lowest_rate = min([1, *(each.rate for each in patches)])

    def is_on_table(self, point: Point) -> bool:
        margin = self.clearance
        return margin <= point[0] <= self.size[0] - margin and margin <= point[1] <= self.size[1] - margin

    def admits(self, point: Point) -> bool:
        if not self.is_on_table(point):
            return False
        return not any(barrier.covers(point, self.clearance) for barrier in self.barriers.near(point, point))

    def blocker(self, a: Point, b: Point, others: Sequence[Barrier] = ()) -> Barrier | None:
        for group in (self.barriers.near(a, b), others):
            for barrier in group:
                if barrier.stops(a, b, self.clearance):
                    return barrier
        return None

    def leg(self, a: Point, b: Point, others: Sequence[Barrier] = (), met: list[Obstacle] | None = None) -> float:
        """What a straight leg costs, or BLOCKED. Adds to `met` whatever blocks it or makes it dearer."""
        if not self.is_on_table(b):
            return BLOCKED
        if barrier := self.blocker(a, b, others):
            if met is not None:
                met.append(barrier)
            return BLOCKED
        tolls, stretches = 0.0, []
        for patch in self.patches.near(a, b):
            if spans := patch.shape.spans(a, b):
                if patch.toll:
                    tolls += patch.toll * patch.entries(a, spans)
                else:
                    stretches += [(start, end, patch.rate) for start, end in spans]
                if met is not None and (patch.toll or patch.rate > 1):
                    met.append(patch)
        return distance(a, b) * (_mean_rate(stretches) if stretches else 1) + tolls

    def cost(self, path: Sequence[Point], others: Sequence[Barrier] = ()) -> float:
        total = 0.0
        for a, b in pairwise(path):
            total += self.leg(a, b, others)
        return total

    def furthest(self, path: Sequence[Point], budget: float, others: Sequence[Barrier] = ()) -> tuple[Point, ...]:
        """As much of a path as is open and within a budget."""
        for number, (a, b) in enumerate(pairwise(path)):
            cost = self.leg(a, b, others)
            if cost > budget:
                end = self._furthest_on(a, b, budget, others)
                return (*path[: number + 1], end) if end != a else tuple(path[: number + 1])
            budget -= cost
        return tuple(path)

    def _furthest_on(self, a: Point, b: Point, budget: float, others: Sequence[Barrier]) -> Point:
        span = distance(a, b)
        if not span:
            return a
        # On plain ground the answer is at hand, give or take the rounding of its point.
        for far in (int(budget), int(budget) - 1):
            high = min(1.0, max(0, far) / self.lowest_rate / span)
            if self.leg(a, between(a, b, high), others) <= budget:
                return between(a, b, high)
        low = 0.0
        while (high - low) * span > SPARE:
            share = (low + high) / 2
            low, high = (share, high) if self.leg(a, between(a, b, share), others) <= budget else (low, share)
        return between(a, b, low)


def _mean_rate(stretches: list[tuple[float, float, float]]) -> float:
    mean = 1.0
    for start, end in pairwise(sorted({share for stretch in stretches for share in stretch[:2]})):
        rates = [rate for first, last, rate in stretches if first <= start and end <= last]
        if rates:
            mean += (rates[-1] - 1) * (end - start)
    return mean


def _clockwise(shape: Polygon) -> Sequence[Point]:
    return shape.corners if shape.is_clockwise else shape.corners[::-1]


def _outside_corners(ring: Sequence[Point], margin: float) -> Iterator[Point]:
    for number, (x, y) in enumerate(ring):
        (ax, ay), (bx, by) = _direction(ring[number - 1], (x, y)), _direction((x, y), ring[(number + 1) % len(ring)])
        bend, ahead = ax * by - ay * bx, ax * bx + ay * by
        if bend > 0 and ahead > -0.2:
            yield round(x + margin * (ay + by) / (1 + ahead)), round(y - margin * (ax + bx) / (1 + ahead))
        elif bend >= 0 > ahead:
            # One point outside so sharp a corner would lie far from it.
            yield round(x + margin * (ay + ax)), round(y + margin * (ay - ax))
            yield round(x + margin * (by - bx)), round(y - margin * (bx + by))


def _direction(a: Point, b: Point) -> tuple[float, float]:
    span = distance(a, b)
    return (b[0] - a[0]) / span, (b[1] - a[1]) / span
