"""Cover from the terrain that a unit is in or behind, and being Exposed."""

from collections.abc import Sequence
from functools import lru_cache

from holotable.games.tomorrows_war.components import Cover
from holotable.games.tomorrows_war.ground import COVER_REACH, Feature, Ground
from holotable.games.tomorrows_war.measure import bases, hull
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH, Point, Polygon, distance

COVERS: tuple[Cover, ...] = ("none", "solid", "improved", "fortified")
COVER_DICE = {cover: dice for dice, cover in enumerate(COVERS)}
# Terrain this close to a shooter is its own, and does not shield its target.
SHOOTERS_OWN = INCH
FIGURE_REACH = COVER_REACH + FIGURE_RADIUS


@lru_cache(maxsize=20_000)
def shelter(ground: Ground, point: Point) -> tuple[int, tuple[Feature, ...]]:
    """The cover dice of the terrain that a figure stands in, and all cover terrain within 2" of its base."""
    dice, near = 0, []
    for feature in ground.covers.near(point, point):
        gap = feature.shape.distance(point)
        if gap == 0:
            dice = max(dice, COVER_DICE[feature.cover])
        if gap <= FIGURE_REACH:
            near.append(feature)
    return dice, tuple(near)


def is_exposed(table: Table, unit: Unit) -> bool:
    if table.is_vehicle(unit):
        return False
    figures = bases(unit)
    bare = [point for point in figures if not shelter(table.ground, point)[1]]
    if 2 * len(bare) <= len(figures):
        return False
    for vehicle in table.vehicles:
        if vehicle.spots and vehicle.altitude != "high":
            shape = hull(table, vehicle)
            bare = [point for point in bare if not _is_beside(shape, point)]
    return 2 * len(bare) > len(figures)


def _is_beside(shape: Polygon, point: Point) -> bool:
    return shape.is_near((*point, *point), FIGURE_REACH) and shape.distance(point) <= FIGURE_REACH


def standing(table: Table, unit: Unit) -> Cover:
    """The cover that a unit has from every side."""
    if table.is_vehicle(unit):
        centre = unit.spots[0]
        is_inside = unit.altitude == "ground" and any(
            each.kind in ("woods", "rubble") and each.shape.contains(centre)
            for each in table.ground.covers.near(centre, centre)
        )
        return "solid" if is_inside else "none"
    return _of_half([shelter(table.ground, point)[0] for point in unit.spots])


def against(table: Table, target: Unit, shooter: Unit, origins: Sequence[Point]) -> Cover:
    """A unit's best terrain cover against fire from some of the shooter's figures, or from its hull."""
    if target.altitude == "high":
        return "none"
    wrecks = [hull(table, unit) for unit in table.vehicles if unit.status == "wreck"]
    if table.is_vehicle(target):
        is_shielded = standing(table, target) != "none" or _is_shielded(table, target, shooter, origins, wrecks)
        return "solid" if is_shielded else "none"
    dice = []
    for point in target.spots:
        inside, near = shelter(table.ground, point)
        shapes = [each.shape for each in near] + [wreck for wreck in wrecks if _is_beside(wreck, point)]
        dice.append(inside or int(_passes_over(table, shooter, origins, point, shapes)))
    return _of_half(dice)


def _of_half(dice: list[int]) -> Cover:
    return COVERS[sorted(dice)[len(dice) // 2]]


def _is_shielded(table: Table, target: Unit, shooter: Unit, origins: Sequence[Point], wrecks: list[Polygon]) -> bool:
    centre, own = target.spots[0], hull(table, target)
    west, north, east, south = map(int, own.bounds)
    shapes = [each.shape for each in table.ground.covers.near((west, north), (east, south))] + wrecks
    # It has nothing from what it hovers over, nor from a trench.
    beside = [shape for shape in shapes if not shape.contains(centre)]
    return any(
        _passes_over(table, shooter, origins, centre, [shape]) and shape.gap(own) <= COVER_REACH for shape in beside
    )


def _passes_over(table: Table, shooter: Unit, origins: Sequence[Point], point: Point, shapes: list[Polygon]) -> bool:
    """The line of fire is drawn from the nearest figure that shoots."""
    if not shapes:
        return False
    origin = min(origins, key=lambda each: distance(each, point))
    for shape in shapes:
        if shape.meets(origin, point):
            if table.is_vehicle(shooter):
                if shooter.altitude == "high" or shape.gap(hull(table, shooter)) > SHOOTERS_OWN:
                    return True
            elif shape.distance(origin) - FIGURE_RADIUS > SHOOTERS_OWN:
                return True
    return False
