"""Hex geometry, held against plain trigonometry."""

from math import atan2, degrees, hypot, sqrt

from hypothesis import given
from hypothesis import strategies as st
from shapely import LineString, Polygon

from holotable.geometry import hexes
from holotable.geometry.hexes import HexGrid

GRID = HexGrid(30, 22)
some_hex = st.sampled_from(list(GRID))


def centre(hex):
    """East and north, for hexes of side 1."""
    column, row = divmod(hex, 100)
    return 1.5 * column, -sqrt(3) * (row + 0.5 * (column % 2 == 0))


def outline(hex):
    x, y = centre(hex)
    high = sqrt(3) / 2
    return Polygon(
        [(x + dx, y + dy) for dx, dy in ((1, 0), (0.5, high), (-0.5, high), (-1, 0), (-0.5, -high), (0.5, -high))]
    )


def between(origin, target):
    return [origin + difference for difference in hexes.crossed(origin, target)]


def test_even_columns_sit_half_a_hex_lower():
    assert [hexes.neighbour(1511, way) for way in hexes.DIRECTIONS] == [1510, 1610, 1611, 1512, 1411, 1410]
    assert [hexes.neighbour(1611, way) for way in hexes.DIRECTIONS] == [1610, 1711, 1712, 1612, 1512, 1511]


@given(some_hex)
def test_distance_counts_the_steps(origin):
    ring, seen = {origin + 2020}, set()
    for steps in range(6):
        assert {hexes.distance(origin + 2020, hex) for hex in ring} == {steps}
        seen |= ring
        ring = {hexes.neighbour(hex, way) for hex in ring for way in hexes.DIRECTIONS} - seen


@given(some_hex, some_hex)
def test_a_bearing_is_the_angle_in_twelfths_with_exact_rows_even(origin, target):
    if origin != target:
        (x, y), (far_x, far_y) = centre(origin), centre(target)
        sixths = round(degrees(atan2(far_x - x, far_y - y)) / 60, 6) % 6
        assert hexes.bearing(origin, target) == 2 * int(sixths) + (sixths != int(sixths))


@given(some_hex, some_hex)
def test_a_line_crosses_the_hexes_that_a_straightedge_does(origin, target):
    # Away from the edges, so that hexes beside the line all have numbers.
    origin, target = origin + 202, target + 202
    edge = LineString([centre(origin), centre(target)])
    near = [
        hex
        for hex in HexGrid(34, 26)
        if hexes.distance(origin, hex) + hexes.distance(hex, target) <= hexes.distance(origin, target) + 2
    ]
    touched = {hex for hex in near if outline(hex).buffer(1e-7).intersection(edge).length > 1e-3}
    assert set(between(origin, target)) == touched - {origin, target}
    along = [
        hypot(*(a - b for a, b in zip(centre(origin), centre(hex), strict=True))) for hex in between(origin, target)
    ]
    assert [round(each, 6) for each in along] == sorted(round(each, 6) for each in along)


def test_a_line_along_a_hexside_crosses_both_hexes():
    assert between(1511, 1711) == [1610, 1611]
    assert between(1511, 1514) == [1512, 1513]
    assert between(1511, 1512) == between(1511, 1511) == []


def test_a_chain_takes_the_lower_number_on_a_tie():
    assert hexes.line(1511, 1711) == [1511, 1610, 1711]
    assert hexes.line(111, 3011) == list(range(111, 3012, 100))


def test_a_radius_is_cut_off_at_the_edges():
    assert len(GRID.within(1511, 2)) == 19
    assert GRID.within(101, 1) == [101, 102, 201]
    assert 3022 in GRID and 3023 not in GRID and 3101 not in GRID and 100 not in GRID
