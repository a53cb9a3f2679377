from fractions import Fraction
from itertools import product

from holotable.geometry.squares import Grid, mask_of, sign, squares_in

GRID = Grid(7, 5)


def at(x, y):
    return x + 7 * y


def test_a_diagonal_counts_one():
    assert GRID.distance[at(0, 0)][at(3, 3)] == 3
    assert GRID.distance[at(6, 1)][at(2, 4)] == 4


def test_neighbours_run_clockwise_from_north_and_stop_at_the_edges():
    assert GRID.neighbours[at(0, 0)] == [at(1, 0), at(1, 1), at(0, 1)]
    assert GRID.neighbours[at(6, 2)] == [at(6, 1), at(6, 3), at(5, 3), at(5, 2), at(5, 1)]
    assert len(GRID.neighbours[at(3, 2)]) == 8


def test_a_shift_does_not_wrap_round_the_edge():
    assert GRID.shifted(at(6, 0), 1, 0) is None
    assert GRID.shifted(at(0, 4), 0, 1) is None
    assert GRID.shifted(at(2, 2), -2, 1) == at(0, 3)


def test_within_is_a_box_cut_at_the_edges():
    assert list(squares_in(GRID.within(at(6, 0), 1))) == [at(5, 0), at(6, 0), at(5, 1), at(6, 1)]
    assert GRID.within(at(3, 2), 0) == mask_of([at(3, 2)])


def test_a_set_of_squares_lists_them_in_order():
    assert list(squares_in(mask_of([1199, 0, 64, 64]))) == [0, 64, 1199]


def test_a_line_through_a_corner_touches_neither_square_beside_it():
    assert GRID.line(at(0, 0), at(3, 1)) == [at(0, 0), at(1, 0), at(2, 1), at(3, 1)]
    assert set(GRID.ways_round(at(1, 0), at(2, 1))) == {at(2, 0), at(1, 1)}
    assert GRID.ways_round(at(0, 0), at(1, 0)) == ()


def traced(origin, to):
    """The squares under the line, by exact sampling at points that lie on no grid line."""
    (x, y), (dx, dy) = GRID.xy[origin], GRID.offset(origin, to)
    parts = 2 * max(abs(dx), 1) * max(abs(dy), 1)
    along = [Fraction(2 * n + 1, 2 * parts) for n in range(parts)]
    return list(dict.fromkeys(at(round(x + t * dx), round(y + t * dy)) for t in along))


def test_every_line_passes_through_the_squares_that_geometry_says_in_either_direction():
    for origin, to in product(range(GRID.size), repeat=2):
        assert GRID.line(origin, to) == traced(origin, to) == GRID.line(to, origin)[::-1]


def test_sign():
    assert [sign(n) for n in (-7, 0, 3)] == [-1, 0, 1]
