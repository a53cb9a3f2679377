"""Who sees whom. Nothing here knows of hiding: callers pass only the units that they may ask about."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
import shapely

from holotable.games.tomorrows_war.ground import WOODS_DEPTH, Ground
from holotable.games.tomorrows_war.measure import hull
from holotable.games.tomorrows_war.profiles import FIGURE_HEIGHT
from holotable.games.tomorrows_war.state import Move, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import Point, stations
from holotable.geometry.sightlines import ALOFT, EVERY_EDGE, NO_SOLID, Eye, Numbers, Scene, Solid
from holotable.geometry.ways import Region, region

# The ids of hulls among the solids, past those of the terrain.
FIRST_HULL = 1000
MOST_LOOKOUTS = 2000
# The size of the squares in which a field of view is drawn.
DRAWN_SQUARE = 25


class Lookout:
    """A unit as it stands: its eyes, the roster place of each, and which of those see each other lookout."""

    __slots__ = ("eyes", "places", "seers")

    def __init__(self, eyes: list[Eye], places: Sequence[int]) -> None:
        self.eyes = eyes
        self.places = places
        self.seers: dict[Lookout, tuple[int, ...]] = {}


def scene(table: Table) -> Scene:
    """The terrain with the hulls where they now are."""
    hulls = [(unit.spots, unit.facing, unit.altitude) for unit in table.vehicles]
    if hulls != table.hulls or len(table.lookouts) > MOST_LOOKOUTS:
        solids = [_solid(table, unit) for unit in table.vehicles if unit.spots and unit.altitude != "high"]
        table.scene = Scene(solids, WOODS_DEPTH, table.ground.scene)
        table.hulls, table.lookouts = hulls, {}
    return table.scene


def _solid(table: Table, unit: Unit) -> Solid:
    base = table.elevation(unit, unit.spots[0])
    return Solid(
        FIRST_HULL + table.world.roll[unit.id].number, hull(table, unit), base, base + table.profile(unit).height
    )


def eyes_at(table: Table, unit: Unit, points: Sequence[Point]) -> list[Eye]:
    """The top centre of one of a unit's models at each of some points."""
    if not table.is_vehicle(unit):
        return table.ground.figure_eyes(points)
    own, height = FIRST_HULL + table.world.roll[unit.id].number, table.profile(unit).height
    if unit.altitude == "high":
        return [(x, y, ALOFT, own, EVERY_EDGE) for x, y in points]
    return [(x, y, table.elevation(unit, (x, y)) + height, own, EVERY_EDGE) for x, y in points]


def _lookout(table: Table, unit: Unit) -> Lookout:
    places = (unit.able if unit.figures else [0]) if unit.spots else []
    key = (unit.id, unit.spots, unit.altitude, *places)
    lookout: Lookout | None = table.lookouts.get(key)
    if lookout is None:
        lookout = table.lookouts[key] = Lookout(eyes_at(table, unit, [unit.spots[n] for n in places]), places)
    return lookout


def eyes(table: Table, unit: Unit) -> list[Eye]:
    return _lookout(table, unit).eyes


def _look(table: Table, unit: Unit, others: Sequence[Unit]) -> list[tuple[int, ...]]:
    now = scene(table)
    own, theirs = _lookout(table, unit), [_lookout(table, other) for other in others]
    if new := [each for each in theirs if each not in own.seers]:
        lines = iter(now.sees([eye for each in new for eye in each.eyes], own.eyes).tolist())
        for each in new:
            rows = [next(lines) for _ in each.eyes]
            each.seers[own] = tuple([place for place, row in zip(each.places, rows, strict=True) if True in row])
            own.seers[each] = tuple(
                [own.places[n] for n, column in enumerate(zip(*rows, strict=True)) if True in column]
            )
    return [own.seers[each] for each in theirs]


def seers(table: Table, unit: Unit, target: Unit) -> tuple[int, ...]:
    """The roster places of the able figures that see an able figure of the target. A vehicle has the one place 0."""
    return _look(table, unit, (target,))[0]


def sees(table: Table, unit: Unit, target: Unit) -> bool:
    return bool(seers(table, unit, target))


def seen_among(table: Table, unit: Unit, others: Sequence[Unit]) -> list[Unit]:
    return [other for other, places in zip(others, _look(table, unit, others), strict=True) if places]


def exposure(table: Table, unit: Unit, move: Move, watchers: Sequence[Unit]) -> dict[str, list[int]]:
    """For each watcher, the steps of a move at which it sees the mover. `unit` is the mover at step 0."""
    if not watchers:
        return {}
    now, under_way = scene(table), Unit(unit.id, unit.name, unit.type, unit.side, unit.morale, altitude=move.altitude)
    tracks = [stations(move.tracks[place], move.steps) for place in (unit.able if unit.figures else [0])]
    start = eyes(table, unit)
    later = eyes_at(table, under_way, [track[step] for step in range(1, move.steps + 1) for track in tracks])
    theirs = [eyes(table, watcher) for watcher in watchers]
    lines = now.sees([eye for each in theirs for eye in each], start + later)
    # A passenger has no eyes at step 0.
    first = 0 if start else 1
    by_step = lines.reshape(len(lines), -1, len(tracks)).any(axis=2)
    by_watcher = np.logical_or.reduceat(by_step, np.cumsum([0, *map(len, theirs[:-1])])).tolist()
    return {
        watcher.id: [step for step, is_seen in enumerate(row, first) if is_seen]
        for watcher, row in zip(watchers, by_watcher, strict=True)
    }


def field_of_view(table: Table, point: Point, height: int = FIGURE_HEIGHT, high: bool = False) -> Region:
    """Where a figure would be seen from an eye this far above the ground, or by a high flier. For drawing only."""
    x, y, level, home, windows = table.ground.figure_eyes([point])[0]
    for vehicle in table.vehicles:
        if vehicle.spots and vehicle.altitude != "high" and hull(table, vehicle).contains(point):
            home, windows = FIRST_HULL + table.world.roll[vehicle.id].number, EVERY_EDGE
    eye = (x, y, ALOFT, NO_SOLID, 0) if high else (x, y, level - FIGURE_HEIGHT + height, home, windows)
    now, runs = scene(table), []
    for row, figures in enumerate(_everywhere(table.ground)):
        for is_seen, run in groupby(enumerate(now.sees([eye], figures)[0].tolist()), key=lambda square: square[1]):
            columns = [column for column, _ in run]
            if is_seen:
                runs.append((columns[0], row, columns[-1] + 1, row + 1))
    boxes = shapely.box(*np.array(runs).reshape(-1, 4).T * DRAWN_SQUARE)
    return region(shapely.union_all(boxes), DRAWN_SQUARE)


@lru_cache(maxsize=4)
def _everywhere(ground: Ground) -> list[Numbers]:
    xs, ys = (range(DRAWN_SQUARE // 2, side, DRAWN_SQUARE) for side in ground.size)
    return [np.array(ground.figure_eyes([(x, y) for x in xs]), dtype=np.float64) for y in ys]
