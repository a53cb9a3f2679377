"""The free table: points in hundredths of an inch, with x to the east and y to the south.

Only the arithmetic that IEEE 754 fixes exactly is used (no `hypot`, `**` or `sum` on floats), and angles are whole
degrees, so every machine gets the same answers.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin, sqrt
from typing import Generic, TypeVar

INCH = 100
Point = tuple[int, int]
Edge = tuple[Point, Point]
# West, north, east and south.
Bounds = tuple[float, float, float, float]
T = TypeVar("T")

_MOST_KEPT = 20_000
_SCALE = 1_000_000
_HEADINGS = [(round(sin(radians(n)) * _SCALE), -round(cos(radians(n)) * _SCALE)) for n in range(360)]


def distance(a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


def length(path: Sequence[Point]) -> float:
    total = 0.0
    for a, b in pairwise(path):
        total += distance(a, b)
    return total


def between(a: Point, b: Point, share: float) -> Point:
    return round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share)


def towards(a: Point, b: Point, far: float) -> Point:
    """The point that far from `a` in the direction of `b`; a negative distance leads away from it."""
    return a if a == b else between(a, b, far / distance(a, b))


def bearing(a: Point, b: Point) -> int:
    """Whole degrees clockwise from north."""
    return round(degrees(atan2(b[0] - a[0], a[1] - b[1]))) % 360


def heading(facing: int) -> Point:
    """A long vector on this bearing."""
    return _HEADINGS[facing % 360]


def offset(point: Point, facing: int, ahead: float, right: float = 0) -> Point:
    dx, dy = _HEADINGS[facing % 360]
    return point[0] + round((dx * ahead - dy * right) / _SCALE), point[1] + round((dy * ahead + dx * right) / _SCALE)


def turn(a: Point, b: Point, c: Point) -> int:
    """Positive if `c` is to the right of the line from `a` to `b`, negative if to the left."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def to_edge(point: Point, a: Point, b: Point) -> float:
    """The distance from a point to the nearest point of a segment."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    along, square = px * dx + py * dy, dx * dx + dy * dy
    if along <= 0:
        return sqrt(px * px + py * py)
    if along >= square:
        return distance(point, b)
    return abs(dx * py - dy * px) / sqrt(square)


def edge_gap(a: Point, b: Point, c: Point, d: Point) -> float:
    """The distance between two segments."""
    if turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0:
        return 0.0
    return min(to_edge(a, c, d), to_edge(b, c, d), to_edge(c, a, b), to_edge(d, a, b))


def cut(path: Sequence[Point], far: float) -> tuple[Point, ...]:
    """The first part of a path, up to a length."""
    for number, (a, b) in enumerate(pairwise(path)):
        leg = distance(a, b)
        if far < leg:
            end = between(a, b, max(far, 0) / leg)
            return (*path[: number + 1], end) if end != a else tuple(path[: number + 1])
        far -= leg
    return tuple(path)


def beyond(path: Sequence[Point], far: float) -> tuple[Point, ...]:
    """What is left of a path after a length."""
    return cut(path[::-1], length(path) - far)[::-1]


@lru_cache(maxsize=512)
def stations(path: tuple[Point, ...], steps: int) -> list[Point]:
    """The start of a path, and the end of each of so many equal steps along it."""
    stride, found, behind = length(path) / steps, [path[0]], 0.0
    for (ax, ay), (bx, by) in pairwise(path):
        leg = distance((ax, ay), (bx, by))
        while len(found) < steps and (far := len(found) * stride - behind) < leg:
            found.append((round(ax + (bx - ax) * far / leg), round(ay + (by - ay) * far / leg)))
        behind += leg
    return found + [path[-1]] * (steps + 1 - len(found))


def bounds_of(points: Iterable[Point], margin: float = 0) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


class Polygon:
    """A simple polygon, convex or not. Edge n runs from corner n to the next."""

    __slots__ = ("bounds", "corners", "edges", "is_clockwise")

    def __init__(self, corners: Sequence[Point]) -> None:
        self.corners = tuple(corners)
        self.edges: tuple[Edge, ...] = tuple(pairwise((*corners, corners[0])))
        self.bounds = bounds_of(corners)
        self.is_clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in self.edges) > 0

    def contains(self, point: Point) -> bool:
        x, y = point
        west, north, east, south = self.bounds
        if not (west <= x <= east and north <= y <= south):
            return False
        inside = False
        for (ax, ay), (bx, by) in self.edges:
            if (ay > y) != (by > y) and ((bx - ax) * (y - ay) > (x - ax) * (by - ay)) == (by > ay):
                inside = not inside
        return inside

    def distance(self, point: Point) -> float:
        """Zero for a point inside."""
        return 0.0 if self.contains(point) else min([to_edge(point, a, b) for a, b in self.edges])

    def gap(self, other: "Polygon") -> float:
        """Zero if they touch or overlap."""
        if any(self.meets(a, b) for a, b in other.edges) or other.contains(self.corners[0]):
            return 0.0
        return min(*map(self.distance, other.corners), *map(other.distance, self.corners))

    def is_near(self, other: Bounds, margin: float) -> bool:
        """A quick test of bounding boxes: False means surely farther apart than the margin."""
        west, north, east, south = self.bounds
        return (
            west - margin <= other[2]
            and other[0] <= east + margin
            and (north - margin <= other[3] and other[1] <= south + margin)
        )

    def meets(self, a: Point, b: Point) -> bool:
        return bool(self.spans(a, b))

    def spans(self, a: Point, b: Point) -> list[tuple[float, float]]:
        """The stretches of a segment that lie inside, as shares of its length."""
        ax, ay = a
        dx, dy = b[0] - ax, b[1] - ay
        crossings = []
        for (px, py), (qx, qy) in self.edges:
            first, second = dx * (py - ay) - dy * (px - ax), dx * (qy - ay) - dy * (qx - ax)
            if (first > 0) != (second > 0):
                crossings.append(((px - ax) * (qy - py) - (py - ay) * (qx - px)) / (second - first))
        if not crossings:
            return []
        crossings.sort()
        stretches = zip(crossings[::2], crossings[1::2], strict=True)
        return [(max(start, 0.0), min(end, 1.0)) for start, end in stretches if start < 1 and end > 0 and start < end]


@lru_cache(maxsize=4096)
def box(centre: Point, facing: int, long: int, wide: int) -> Polygon:
    """A rectangle, from its front left corner clockwise."""
    signs = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    return Polygon([offset(centre, facing, ahead * long / 2, right * wide / 2) for ahead, right in signs])


class Index(Generic[T]):
    """Finds the things whose bounds may touch a box, in the order given. It only saves time: no answer is coarser."""

    def __init__(self, size: Point, things: Sequence[T], bounds: Sequence[Bounds]) -> None:
        self._things = things
        self._found: dict[int, tuple[T, ...]] = {}
        # For each inch along an axis, a bit for each thing that starts by its end, and that ends after its start.
        inches = range(max(size) // INCH + 1)
        self._last = inches[-1]
        self._starts = [[_bits(each[axis] < (n + 1) * INCH for each in bounds) for n in inches] for axis in (0, 1)]
        self._ends = [[_bits(each[axis] >= n * INCH for each in bounds) for n in inches] for axis in (2, 3)]

    def near(self, a: Point, b: Point) -> tuple[T, ...]:
        """`a` and `b` are opposite corners of the box."""
        west, east, north, south = a[0] // INCH, b[0] // INCH, a[1] // INCH, b[1] // INCH
        if west > east:
            west, east = east, west
        if north > south:
            north, south = south, north
        if west < 0 or north < 0 or east > self._last or south > self._last:
            west, east, north, south = (min(max(n, 0), self._last) for n in (west, east, north, south))
        mask = self._starts[0][east] & self._ends[0][west] & self._starts[1][south] & self._ends[1][north]
        found = self._found.get(mask)
        if found is None:
            if len(self._found) > _MOST_KEPT:
                self._found = {}
            found = self._found[mask] = tuple(thing for n, thing in enumerate(self._things) if mask >> n & 1)
        return found


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << number for number, flag in enumerate(flags))
