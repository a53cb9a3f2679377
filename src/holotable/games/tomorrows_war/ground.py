"""The terrain: heights, what blocks sight, what gives cover, and the going for each way of moving."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from holotable.games.tomorrows_war.components import Cover, Surface, Terrain, TerrainKind
from holotable.games.tomorrows_war.profiles import FIGURE_HEIGHT, FIGURE_RADIUS, fine
from holotable.games.tomorrows_war.scenario import Shape
from holotable.geometry.going import Barrier, Going, Patch
from holotable.geometry.plane import (
    INCH,
    Edge,
    Index,
    Point,
    Polygon,
    between,
    bounds_of,
    distance,
    middle,
    to_edge,
    towards,
)
from holotable.geometry.sightlines import NO_SOLID, Eye, Scene, Solid

HILLS = ("hill", "cliff")
BUILDINGS = ("low-building", "tall-building", "bunker")
# The FAQ's 4 cm and 2 cm.
NOE_FACE = 160
NOE_HOVER = 80
WOODS_DEPTH = 2 * INCH
WINDOW_REACH = INCH + FIGURE_RADIUS
COVER_REACH = 2 * INCH
# How far inside an edge, or behind a wall, a unit takes up a position.
POSITION_DEPTH = 60
SURFACES: dict[str, Surface] = {"foot": "foot", "wheeled": "wheeled", "tracked": "tracked", "walker": "walker"}


class Feature(Struct, frozen=True, eq=False):
    number: int
    kind: TerrainKind
    name: str
    shape: Polygon
    base: int
    top: int
    cover: Cover
    cost: Mapping[Surface, float]
    # Edges that nothing on the ground can cross, and those that stop an NOE flier.
    cliffs: tuple[Edge, ...]
    faces: tuple[Edge, ...]


class Strongpoint(NamedTuple):
    """A piece of cover, with the places along its edges where infantry would stand."""

    positions: list[Point]
    centre: Point
    radius: float
    blocks_sight: bool


def outline(points: Sequence[tuple[float, float]]) -> Polygon:
    """Drawing tools close an outline by repeating its first corner."""
    corners = [(fine(x), fine(y)) for x, y in points]
    return Polygon(corners[:-1] if len(corners) > 1 and corners[0] == corners[-1] else corners)


class Ground:
    def __init__(self, size: Point, shapes: Sequence[Shape], chart: Mapping[TerrainKind, Terrain]) -> None:
        self.size = size
        self.features: list[Feature] = []
        for shape in shapes:
            self.features.append(self._feature(shape, chart[shape.kind]))
        raised = [each for each in self.features if each.top > each.base]
        self._raised = Index(size, raised, [each.shape.bounds for each in raised])
        covers = [each for each in self.features if each.cover != "none"]
        self.covers = Index(size, covers, [bounds_of(each.shape.corners, COVER_REACH + INCH) for each in covers])
        walls = [Barrier.solid(each.name, each.shape) for each in self.features if each.kind == "wall"]
        self.walls = Index(size, walls, [bounds_of(each.ring, FIGURE_RADIUS) for each in walls])
        self.scene = Scene([_solid(each) for each in raised], WOODS_DEPTH)
        self._goings: dict[tuple[str, float], Going] = {}

    def _feature(self, shape: Shape, row: Terrain) -> Feature:
        polygon = outline(shape.points)
        centre, height = middle(polygon.corners), fine(row.height if shape.height is None else shape.height)
        base = max([0, *(each.top for each in self.features if each.kind in HILLS and each.shape.contains(centre))])
        steep = tuple(edge for n, edge in enumerate(polygon.edges) if n not in shape.slopes and shape.kind != "hill")
        cliffs, faces = steep if shape.kind == "cliff" else (), steep if height >= NOE_FACE else ()
        name = shape.name or row.name
        return Feature(
            len(self.features), shape.kind, name, polygon, base, base + height, row.cover, row.cost, cliffs, faces
        )

    def under(self, point: Point) -> list[Feature]:
        """The terrain with a height that a point lies in."""
        return [each for each in self._raised.near(point, point) if each.shape.contains(point)]

    def level(self, point: Point) -> int:
        """The height of the ground."""
        return max([0, *(each.top for each in self.under(point) if each.kind in HILLS)])

    def surface(self, point: Point) -> int:
        """The height of whatever is uppermost: the ground, a roof or the treetops."""
        return max([0, *(each.top for each in self.under(point))])

    def figure_eyes(self, points: Sequence[Point]) -> list[Eye]:
        if not points:
            return []
        west, north, east, south = map(int, bounds_of(points))
        near = [each for each in self._raised.near((west, north), (east, south)) if each.kind in HILLS + BUILDINGS]
        if not near:
            return [(x, y, FIGURE_HEIGHT, NO_SOLID, 0) for x, y in points]
        return [_figure_eye(point, near) for point in points]

    def going(self, moves: str, clearance: float) -> Going:
        """`moves` is a way of moving on the surface, "noe" or "high"."""
        if (moves, clearance) not in self._goings:
            barriers = [barrier for feature in self.features for barrier in _barriers(feature, moves)]
            self._goings[moves, clearance] = Going(self.size, clearance, barriers, self._patches(moves))
        return self._goings[moves, clearance]

    def _patches(self, moves: str) -> list[Patch]:
        patches: list[Patch] = []
        for each in self.features:
            cost = each.cost.get(SURFACES[moves]) if moves in SURFACES else None
            if cost is None:
                continue
            if each.kind == "wall":
                patches.append(Patch(each.name, each.shape, toll=cost * INCH))
            elif cost != 1 or (each.kind not in HILLS and _may_cover(each.shape, patches)):
                patches.append(Patch(each.name, each.shape, cost))
        return patches

    @cached_property
    def strongpoints(self) -> list[Strongpoint]:
        foot, found = self.going("foot", FIGURE_RADIUS), []
        for feature in self.features:
            if feature.cover != "none" and (points := list(filter(foot.admits, _positions(feature)))):
                centre = middle(feature.shape.corners)
                radius = max(distance(centre, corner) for corner in feature.shape.corners)
                found.append(Strongpoint(points, centre, radius, feature.top - feature.base > FIGURE_HEIGHT))
        return found

    def strongpoints_near(self, point: Point, far: float) -> list[Strongpoint]:
        """Those that may be within a distance, nearest first."""
        gaps = [(distance(point, each.centre) - each.radius, n) for n, each in enumerate(self.strongpoints)]
        return [self.strongpoints[n] for gap, n in sorted(gaps) if gap <= far]


def _may_cover(shape: Polygon, patches: Sequence[Patch]) -> bool:
    """Ground of the ordinary cost matters only where it lies over ground of another."""
    return any(not patch.toll and shape.is_near(patch.bounds, 0) for patch in patches)


def _solid(feature: Feature) -> Solid:
    # A hill is as high as its whole stack of levels.
    shadow = 2 * (
        feature.top if feature.kind in HILLS else feature.top - feature.base if feature.kind in BUILDINGS else 0
    )
    return Solid(feature.number, feature.shape, 0, feature.top, feature.kind == "woods", shadow)


def _figure_eye(point: Point, near: Sequence[Feature]) -> Eye:
    level, home, windows = 0, NO_SOLID, 0
    for feature in near:
        if not feature.shape.contains(point):
            continue
        if feature.kind in HILLS:
            level = max(level, feature.top)
        else:
            home = feature.number
            windows = sum(
                1 << n for n, (a, b) in enumerate(feature.shape.edges) if to_edge(point, a, b) <= WINDOW_REACH
            )
    return point[0], point[1], level + FIGURE_HEIGHT, home, windows


def _barriers(feature: Feature, moves: str) -> Iterator[Barrier]:
    if moves == "high":
        return
    if moves != "noe" and feature.kind != "cliff":
        if moves not in feature.cost:
            yield Barrier.solid(feature.name, feature.shape)
        return
    edges = feature.faces if moves == "noe" else () if moves in feature.cost else feature.cliffs
    if edges and feature.kind != "cliff":
        # An NOE flier that came down on the roof is kept there by the same edges.
        yield Barrier(feature.name, Barrier.solid(feature.name, feature.shape).ring, edges)
        return
    lines: list[list[Point]] = []
    for a, b in edges:
        if lines and lines[-1][-1] == a:
            lines[-1].append(b)
        else:
            lines.append([a, b])
    yield from (Barrier.fence(feature.name, line) for line in lines)


def _positions(feature: Feature) -> Iterator[Point]:
    shape = feature.shape
    for a, b in shape.edges:
        count = max(abs(b[0] - a[0]), abs(b[1] - a[1])) // (3 * INCH) + 1
        for number in range(count):
            x, y = between(a, b, (number + 0.5) / count)
            inward = (x - (b[1] - a[1]), y + (b[0] - a[0]))
            depth = POSITION_DEPTH if shape.is_clockwise == (feature.kind != "wall") else -POSITION_DEPTH
            yield towards((x, y), inward, depth)
