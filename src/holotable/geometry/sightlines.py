"""Lines of sight in three dimensions, many at a time. Sight is symmetric: each line is drawn from its lower end.

NumPy works element by element here, with no matrix product, so that every machine rounds alike.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holotable.geometry.plane import Polygon

# The height of an eye so far up that only a solid's shadow hides anything from it.
ALOFT = 1_000_000
NO_SOLID = -1
EVERY_EDGE = 2**50 - 1
# Touching a corner is not passing through it.
_GRAZE = 0.01

# x, y, height, the id of the solid that it is in, and a bit for each edge of that solid which it can see through.
Eye = tuple[int, int, int, int, int]
Numbers = NDArray[np.float64]
Places = NDArray[np.intp]
Flags = NDArray[np.bool_]


class Solid(NamedTuple):
    """An upright prism."""

    id: int
    shape: Polygon
    bottom: int
    top: int
    # Lines may run a little way through foliage.
    is_foliage: bool = False
    # How far from it an eye is hidden from one aloft.
    shadow: int = 0


# A scene keeps a row of numbers for each solid: these, then the x of each corner, then the y of each.
_WEST, _NORTH, _EAST, _SOUTH, _X, _Y, _RADIUS, _TOP, _BOTTOM, _SHADOW, _FOLIAGE, _ID, _CORNERS = range(13)
# The rows of an array with a column for each eye.
_HEIGHT, _HOME, _WINDOWS = 2, 3, 4


class _Lines:
    """Lines from their lower eyes to their higher ones."""

    def __init__(self, eyes: Numbers, first: Places, second: Places) -> None:
        rank = (eyes[_HEIGHT] * 2**15 + eyes[0]) * 2**15 + eyes[1]
        lower = np.where(rank[first] <= rank[second], first, second)
        self.low, self.high = eyes.take(lower, axis=1), eyes.take(first + second - lower, axis=1)
        self.dx, self.dy = self.high[:2] - self.low[:2]
        self.length: Numbers = np.sqrt(self.dx * self.dx + self.dy * self.dy)
        # Added to dx * y - dy * x, this says how far a point lies to the right of a line, times its length.
        self.origin: Numbers = self.dy * self.low[0] - self.dx * self.low[1]


class _Crossings:
    """Where each line, drawn on without end, crosses an edge of each solid near it."""

    def __init__(self, lines: _Lines, rows: Numbers) -> None:
        # A pair is a solid and a line that may meet it.
        self.pair_solid, self.pair_line = solid, line = _may_meet(lines, rows)
        width = (rows.shape[1] - _CORNERS) // 2
        xs, ys = rows[:, _CORNERS : _CORNERS + width], rows[:, _CORNERS + width :]
        aside = lines.dx[line, None] * ys.take(solid, axis=0) - lines.dy[line, None] * xs.take(solid, axis=0)
        aside += lines.origin[line, None]
        is_right = aside > 0
        self.pair, self.edge = np.nonzero(is_right[:, 1:] != is_right[:, :-1])
        self.solid, self.line = solid[self.pair], line[self.pair]
        corner, own = self.pair * width + self.edge, self.solid * width + self.edge
        # Its sign tells a way in from a way out.
        self.turning: Numbers = aside.take(corner + 1) - aside.take(corner)
        self.low, self.high = lines.low.take(self.line, axis=1), lines.high.take(self.line, axis=1)
        (ax, bx), (ay, by) = xs.take((own, own + 1)) - self.low[0], ys.take((own, own + 1)) - self.low[1]
        self.share: Numbers = (ax * by - ay * bx) / self.turning
        self.ids: Numbers = rows[:, _ID][self.solid]


class Scene:
    def __init__(self, solids: Sequence[Solid], foliage_depth: int, fixed: "Scene | None" = None) -> None:
        """`fixed` lends its solids, which saves laying them out again when only the others, all boxes, have moved."""
        self._depth = foliage_depth
        self._width: int = fixed._width if fixed else max([4, *(len(each.shape.corners) for each in solids)]) + 1
        rows = np.array([_row(solid, self._width) for solid in solids], dtype=np.float64)
        rows = rows.reshape(-1, _CORNERS + 2 * self._width)
        self._rows: Numbers = np.concatenate((fixed._rows, rows)) if fixed else rows

    def sees(self, these: Sequence[Eye] | Numbers, those: Sequence[Eye] | Numbers) -> Flags:
        """A row for each of these eyes, and a column for each of those."""
        shape = len(these), len(those)
        if not all(shape):
            return np.zeros(shape, dtype=np.bool_)
        eyes = np.concatenate((np.asarray(these, dtype=np.float64), np.asarray(those, dtype=np.float64))).T
        least, most = eyes[:3].min(axis=1), eyes[:3].max(axis=1)
        rows = self._rows[_overlap(self._rows.T, least, most)]
        if not len(rows):
            return np.ones(shape, dtype=np.bool_)
        first, second = np.divmod(np.arange(shape[0] * shape[1]), shape[1])
        lines = _Lines(eyes, first, second + shape[0])
        crossings = _Crossings(lines, rows)
        clear = self._miss_solids(lines, crossings, rows)
        if _are_indoors(eyes).any():
            clear &= _leave_by_windows(lines, crossings)
        return clear.reshape(shape)

    def _miss_solids(self, lines: _Lines, crossings: _Crossings, rows: Numbers) -> Flags:
        """The length inside a solid is the way out less the way in, each kept between the solid's bottom and top."""
        top, bottom, shadow = rows.T[_TOP : _SHADOW + 1].take(crossings.solid, axis=1)
        floor, ceiling, far = crossings.low[_HEIGHT], crossings.high[_HEIGHT], lines.length[crossings.line]
        rise = np.maximum(ceiling - floor, 0.5)
        start = np.maximum((bottom - floor) / rise, 0)
        end = np.minimum(np.where(ceiling == ALOFT, shadow / far, (top - floor) / rise), 1)
        along = np.minimum(np.maximum(crossings.share, start), end) * far * np.sign(crossings.turning)
        along[(crossings.low[_HOME] == crossings.ids) | (crossings.high[_HOME] == crossings.ids)] = 0
        inside = np.abs(np.bincount(crossings.pair, along, len(crossings.pair_line)))
        # Anything but foliage is too much, however little of it there is.
        depth = np.where(rows[:, _FOLIAGE][crossings.pair_solid], inside, (inside > _GRAZE) * (self._depth + 1))
        return np.bincount(crossings.pair_line, depth, len(lines.length)) <= self._depth + _GRAZE


def _row(solid: Solid, width: int) -> list[float]:
    """The corners are made up to one width with the first, which adds only edges of no length."""
    west, north, east, south = solid.shape.bounds
    corners = solid.shape.corners
    xs, ys = zip(*corners, *[corners[0]] * (width - len(corners)), strict=True)
    x, y = (west + east) // 2, (north + south) // 2
    radius = sqrt(max([(px - x) * (px - x) + (py - y) * (py - y) for px, py in corners])) + 1
    own = solid.top, solid.bottom, solid.shadow, solid.is_foliage, solid.id
    return [west, north, east, south, x, y, radius, *own, *xs, *ys]


def _overlap(solids: Numbers, least: Numbers, most: Numbers) -> Flags:
    """Whether solids reach into the box between two corners."""
    is_across = (solids[_WEST] <= most[0]) & (solids[_EAST] >= least[0])
    is_along = (solids[_NORTH] <= most[1]) & (solids[_SOUTH] >= least[1])
    flags: Flags = is_across & is_along & (solids[_TOP] > least[_HEIGHT])
    return flags


def _may_meet(lines: _Lines, rows: Numbers) -> tuple[Places, ...]:
    """Each solid and line whose boxes overlap, where the line also passes the circle round the solid."""
    solids = rows.T[:, :, None]
    is_near = _overlap(solids, np.minimum(lines.low[:3], lines.high[:3]), np.maximum(lines.low[:2], lines.high[:2]))
    is_near &= np.abs(lines.dx * solids[_Y] - lines.dy * solids[_X] + lines.origin) <= solids[_RADIUS] * lines.length
    return np.nonzero(is_near)


def _are_indoors(eyes: Numbers) -> Flags:
    flags: Flags = (eyes[_HOME] != NO_SOLID) & (eyes[_WINDOWS] != EVERY_EDGE)
    return flags


def _leave_by_windows(lines: _Lines, crossings: _Crossings) -> Flags:
    """A line out of a solid has to cross one of its eye's own edges, and no other."""
    is_apart = lines.low[_HOME] != lines.high[_HOME]
    is_met = (crossings.share >= 0) & (crossings.share <= 1)
    clear = np.ones(len(is_apart), dtype=np.bool_)
    for ends, eyes in ((lines.low, crossings.low), (lines.high, crossings.high)):
        is_wall = is_met & (eyes[_HOME] == crossings.ids)
        is_window = eyes[_WINDOWS].astype(np.int64) >> crossings.edge & 1 == 1
        is_out = np.zeros(len(is_apart), dtype=np.bool_)
        is_out[crossings.line[is_wall & is_window]] = True
        is_out[crossings.line[is_wall & ~is_window]] = False
        clear &= is_out | ~(is_apart & _are_indoors(ends))
    return clear
