"""The outline of a region that is known only by testing points, for drawing."""

from collections.abc import Callable

import numpy as np
import shapely
from numpy.typing import NDArray

Points = NDArray[np.float64]
Test = Callable[[Points], NDArray[np.bool_]]
HALVINGS = 4


def trace(holds: Test, bounds: tuple[float, float, float, float], step: float) -> list[Points]:
    """Rings that enclose, by the even-odd rule, where the test holds: marching squares, with each crossing bisected."""
    left, top, right, bottom = bounds
    # The outermost samples lie outside the bounds, so that every ring closes.
    xs, ys = (np.arange(low - step / 2, high + step, step) for low, high in ((left, right), (top, bottom)))
    lattice = np.stack(np.meshgrid(xs, ys), axis=-1)

    def test(points: Points) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = ((points >= (left, top)) & (points <= (right, bottom))).all(axis=1)
        if found.any():
            found[found] = holds(points[found])
        return found

    inside = test(lattice.reshape(-1, 2)).reshape(lattice.shape[:2])
    across = _crossings(test, lattice[:, :-1], lattice[:, 1:], inside[:, :-1], inside[:, 1:])
    down = _crossings(test, lattice[:-1], lattice[1:], inside[:-1], inside[1:])
    # A cell has none, two or four crossings, so taken in order round each cell they pair off.
    round_cells = np.stack([across[:-1], down[:, 1:], across[1:], down[:, :-1]], axis=2).reshape(-1, 2)
    segments = round_cells[~np.isnan(round_cells[:, 0])].reshape(-1, 2, 2)
    if not len(segments):
        return []
    rings = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(segments)))
    return [shapely.get_coordinates(ring) for ring in shapely.simplify(rings, step / 2**HALVINGS)]


def _crossings(test: Test, starts: Points, ends: Points, here: NDArray[np.bool_], there: NDArray[np.bool_]) -> Points:
    """Where the region's edge cuts each lattice line, or NaN."""
    is_cut = here != there
    near, far, wanted = starts[is_cut], ends[is_cut], here[is_cut]
    for _ in range(HALVINGS):
        middle = (near + far) / 2
        is_like_near = (test(middle) == wanted)[:, None]
        near, far = np.where(is_like_near, middle, near), np.where(is_like_near, far, middle)
    found = np.full(starts.shape, np.nan)
    found[is_cut] = (near + far) / 2
    return found
