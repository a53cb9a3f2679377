"""Two rooms, with a door between the squares marked d:

0  1 | 2  3
4  d : d  7
8  9 |10 11
"""

from itertools import product

import pytest

from holotable.geometry.squares import grid, mask_of
from holotable.geometry.walls import OPEN, WALL, Router, Walls

DOOR = 2
ROOMS = {square: square % 4 // 2 for square in range(12)}
WALLS = Walls(grid(4, 3), ROOMS, {(5, 6): DOOR})


def router(barred=0):
    return Router({square: WALLS.steps(square, graze=False) for square in ROOMS}, barred)


def test_walls_part_rooms_except_at_a_door():
    assert [WALLS.edge(*pair) for pair in ((0, 1), (1, 2), (6, 5))] == [OPEN, WALL, DOOR]


def test_a_line_through_a_door_is_clear_only_while_it_is_open():
    line = WALLS.line(4, 7, strict=False)
    assert (line.between, line.is_clear(0), line.is_clear(DOOR)) == (mask_of([5, 6]), True, False)
    assert WALLS.line(0, 3, strict=False) is None


def test_a_line_past_a_doorpost_needs_one_clear_side_or_if_strict_both():
    grazing = WALLS.line(1, 6, strict=False)
    assert (grazing.is_clear(0), grazing.is_clear(DOOR)) == (True, False)
    assert WALLS.line(1, 6, strict=True) is None


def test_a_corner_with_a_door_on_each_side_is_shut_only_by_both():
    line = Walls(grid(4, 3), ROOMS, {(5, 6): 2, (1, 2): 4}).line(1, 6, strict=False)
    assert [line.is_clear(closed) for closed in (0, 2, 4, 6)] == [True, True, True, False]


@pytest.mark.parametrize("strict", [False, True])
def test_lines_are_the_same_both_ways(strict):
    for one, other in product(ROOMS, repeat=2):
        assert WALLS.line(one, other, strict) == WALLS.line(other, one, strict)


def test_a_door_is_crossed_straight_and_only_a_walls_end_may_be_grazed():
    assert WALLS.steps(5, graze=True) == [(1, OPEN), (6, DOOR), (9, OPEN), (4, OPEN), (8, OPEN), (0, OPEN)]
    gap = Walls(grid(4, 3), ROOMS, {(5, 6): OPEN})
    assert [(6, OPEN) in gap.steps(1, graze) for graze in (False, True)] == [False, True]


def test_rings_spread_a_step_at_a_time_and_stop_at_the_goal():
    rings = [mask_of(squares) for squares in ([0], [1, 4, 5], [6, 8, 9], [2, 3, 7, 10, 11])]
    assert router().rings(1 << 0) == rings
    assert router().rings(1 << 0, goal=1 << 6) == rings[:3]


def test_a_barred_door_or_a_blocked_doorway_parts_the_rooms():
    west = mask_of([0, 1, 4, 5, 8, 9])
    assert router(barred=DOOR).region(0) == sum(router().rings(1 << 0, blocked=1 << 6)) == west
