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


class Scene:
    def __init__(self, solids: Sequence[Solid], foliage_depth: int, fixed: "Scene | None" = None) -> None:
        """`fixed` lends its solids, which saves laying them out again when only the others have moved."""
        self._depth = foliage_depth
        self._width: int = fixed._width if fixed else max([4, *(len(each.shape.corners) for each in solids)]) + 1
        rows = np.array([self._row(solid) for solid in solids], dtype=np.float64).reshape(-1, 12 + 2 * self._width)
        self._rows: Numbers = np.concatenate((fixed._rows, rows)) if fixed else rows

    def _row(self, solid: Solid) -> list[float]:
        west, north, east, south = solid.shape.bounds
        corners = solid.shape.corners
        xs, ys = zip(*corners, *[corners[0]] * (self._width - len(corners)), strict=True)
        x, y = (west + east) // 2, (north + south) // 2
        radius = sqrt(max([(px - x) * (px - x) + (py - y) * (py - y) for px, py in corners])) + 1
        own = (solid.top, solid.bottom, solid.shadow, solid.is_foliage, solid.id)
        return [west, north, east, south, x, y, radius, *own, *xs, *ys]

    def sees(self, these: Sequence[Eye] | Numbers, those: Sequence[Eye] | Numbers) -> NDArray[np.bool_]:
        """A row for each of these eyes, and a column for each of those."""
        shape = len(these), len(those)
        if not (shape[0] and shape[1]):
            return np.zeros(shape, dtype=np.bool_)
        eyes = np.concatenate((np.asarray(these, dtype=np.float64), np.asarray(those, dtype=np.float64))).T
        (west, north, floor), (east, south, _) = eyes[:3].min(axis=1), eyes[:3].max(axis=1)
        rows = self._rows
        rows = rows[
            (rows[:, 0] <= east) & (rows[:, 1] <= south) & (rows[:, 2] >= west) & (rows[:, 3] >= north)
            & (rows[:, 7] > floor)
        ]  # fmt: skip
        if not len(rows):
            return np.ones(shape, dtype=np.bool_)
        first, second = np.divmod(np.arange(shape[0] * shape[1]), shape[1])
        second += shape[0]
        rank = (eyes[2] * 2**15 + eyes[0]) * 2**15 + eyes[1]
        lower = np.where(rank[first] <= rank[second], first, second)
        is_anyone_indoors = bool(((eyes[3] != NO_SOLID) & (eyes[4] != EVERY_EDGE)).any())
        low, high = eyes.take(lower, axis=1), eyes.take(first + second - lower, axis=1)
        return self._are_clear(low, high, rows, is_anyone_indoors).reshape(shape)

    def _are_clear(self, low: Numbers, high: Numbers, rows: Numbers, is_anyone_indoors: bool) -> NDArray[np.bool_]:
        dx, dy = high[0] - low[0], high[1] - low[1]
        span = np.sqrt(dx * dx + dy * dy)
        solid, line = _may_meet(low, high, dx, dy, span, rows)

        # Where each line, drawn on without end, crosses an edge of each solid near it.
        xs = rows[solid, 12 : 12 + self._width] - low[0][line, None]
        ys = rows[solid, 12 + self._width :] - low[1][line, None]
        aside = dx[line, None] * ys - dy[line, None] * xs
        is_right = aside > 0
        pair, edge = np.nonzero(is_right[:, 1:] != is_right[:, :-1])
        corner = pair * self._width + edge
        xs, ys, aside = xs.ravel(), ys.ravel(), aside.ravel()
        turning = aside[corner + 1] - aside[corner]
        share = (xs[corner] * ys[corner + 1] - ys[corner] * xs[corner + 1]) / turning

        # Only the stretch between a solid's bottom and top counts: what leaves it, less what enters.
        at = line[pair]
        top, bottom, shadow, is_foliage, name = rows[solid[pair], 7:12].T
        (floor, low_home), (ceiling, high_home) = low[2:4, at], high[2:4, at]
        rise, far = np.maximum(ceiling - floor, 0.5), span[at]
        start = np.maximum((bottom - floor) / rise, 0)
        end = np.minimum(np.where(ceiling == ALOFT, shadow / far, (top - floor) / rise), 1)
        inside = np.minimum(np.maximum(share, start), end) * far * np.sign(turning)

        in_low, in_high = low_home == name, high_home == name
        depth = np.abs(np.bincount(pair, np.where(in_low | in_high, 0, inside), len(line)))
        is_soft = rows[solid, 10] > 0
        clear = np.ones(len(span), dtype=np.bool_)
        clear[line[(depth > _GRAZE) & ~is_soft]] = False
        if is_foliage.any():
            clear &= np.bincount(line, depth * is_soft, len(span)) <= self._depth + _GRAZE
        is_met = (share >= 0) & (share <= 1)
        for end, is_own in ((low, in_low), (high, in_high)) if is_anyone_indoors else ():
            # A line out of a building leaves by a window, and meets no other wall of it.
            is_window = end[4, at].astype(np.int64) >> edge & 1 == 1
            is_shut = (end[3] != NO_SOLID) & (end[4] != EVERY_EDGE) & (low[3] != high[3])
            is_open = ~is_shut
            is_open[at[is_own & is_met & is_window]] = True
            is_open[at[is_own & is_met & ~is_window & is_shut[at]]] = False
            clear &= is_open
        return clear


def _may_meet(
    low: Numbers, high: Numbers, dx: Numbers, dy: Numbers, span: Numbers, rows: Numbers
) -> tuple[NDArray[np.intp], ...]:
    """Each solid and line whose boxes overlap, where the line also passes the circle round the solid."""
    west, north, east, south, x, y, radius, top = rows[:, :8].T[:, :, None]
    least, most = np.minimum(low[:2], high[:2]), np.maximum(low[:2], high[:2])
    is_near = (west <= most[0]) & (north <= most[1]) & (east >= least[0]) & (south >= least[1]) & (top > low[2])
    is_near &= np.abs(dx * y - dy * x + (dy * low[0] - dx * low[1])) <= radius * span
    return np.nonzero(is_near)
