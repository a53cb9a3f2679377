"""Distances between units, hulls and armour arcs."""

from collections.abc import Sequence
from math import sqrt

from holotable.games.tomorrows_war.components import Arc
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS, FIGURE_WIDTH
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table, handle_among
from holotable.geometry.plane import INCH, Point, Polygon, box, heading

HIGH_FLIER_DISTANCE = 6 * INCH


def handle(unit: Unit) -> Point:
    """The figure, or the centre of the hull, that a path starts from."""
    return unit.spots[handle_among(unit.spots)]


def hull(table: Table, unit: Unit) -> Polygon:
    profile = table.profile(unit)
    return box(unit.spots[0], unit.facing, profile.length, profile.width)


def bases(unit: Unit) -> Sequence[Point]:
    """Its able figures, or all of them if none is able."""
    return [unit.spots[number] for number in unit.able] or unit.spots


def nearest_pair(these: Sequence[Point], those: Sequence[Point]) -> float:
    return sqrt(min([(x - u) * (x - u) + (y - v) * (y - v) for x, y in these for u, v in those]))


def to_point(table: Table, unit: Unit, point: Point) -> float:
    if table.is_vehicle(unit):
        return hull(table, unit).distance(point)
    return max(0, nearest_pair(bases(unit), [point]) - FIGURE_RADIUS)


def to_figures(table: Table, unit: Unit, figures: Sequence[Point]) -> float:
    """From a unit to the nearest of some figures on the ground."""
    if not table.is_vehicle(unit):
        return max(0, nearest_pair(bases(unit), figures) - FIGURE_WIDTH)
    level = max(0, min(map(hull(table, unit).distance, figures)) - FIGURE_RADIUS)
    return level + HIGH_FLIER_DISTANCE * (unit.altitude == "high")


def gap(table: Table, a: Unit, b: Unit) -> float:
    if not table.is_vehicle(b):
        return to_figures(table, a, bases(b))
    if not table.is_vehicle(a):
        return to_figures(table, b, bases(a))
    is_one_high = (a.altitude == "high") != (b.altitude == "high")
    return hull(table, a).gap(hull(table, b)) + HIGH_FLIER_DISTANCE * is_one_high


def is_within(table: Table, a: Unit, b: Unit, limit: float) -> bool:
    """As `gap`, but it spares the exact sum where the centres settle the matter."""
    centres = nearest_pair(bases(a), bases(b))
    first, second = table.profile(a), table.profile(b)
    if centres - (first.length + first.width + second.length + second.width) / 2 > limit:
        return False
    return gap(table, a, b) <= limit


def arc(vehicle: Unit, point: Point) -> Arc:
    """The facing that a vehicle shows to a point. A boundary counts as side."""
    (x, y), (dx, dy) = vehicle.spots[0], heading(vehicle.facing)
    ahead, aside = (point[0] - x) * dx + (point[1] - y) * dy, abs((point[1] - y) * dx - (point[0] - x) * dy)
    return "front" if ahead > aside else "rear" if -ahead > aside else "side"
