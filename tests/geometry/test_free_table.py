"""The free table's plane, going and sight, against worked cases and against Shapely."""

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from holotable.geometry.going import BLOCKED, Barrier, Going, Patch
from holotable.geometry.plane import Index, Polygon, bearing, beyond, box, cut, length, offset, stations
from holotable.geometry.sightlines import ALOFT, NO_SOLID, Scene, Solid
from holotable.geometry.ways import cheapest_way, within_reach

SIZE = (2000, 2000)
points = st.tuples(st.integers(0, 2000), st.integers(0, 2000))
# Round numbers, so that lines often run along edges and through corners.
round_points = st.tuples(*[st.integers(0, 20).map(lambda n: 100 * n)] * 2)


def rectangle(west, north, east, south):
    return Polygon([(west, north), (east, north), (east, south), (west, south)])


@st.composite
def polygons(draw):
    """Star-shaped, so often concave, and wound either way."""
    centre = draw(points)
    bearings = [draw(st.integers(start, start + 50)) for start in range(0, 360, 60)]
    corners = [offset(centre, each, draw(st.integers(100, 600))) for each in bearings]
    return Polygon(corners if draw(st.booleans()) else corners[::-1])


def eye(point, height=60):
    return (*point, height, NO_SOLID, 0)


def sees(solids, a, b):
    return bool(Scene(solids, 200).sees([a], [b])[0, 0])


@given(polygons(), points, points)
def test_the_length_of_a_line_inside_a_polygon_is_shapelys(polygon, a, b):
    shape, line = shapely.Polygon(polygon.corners), shapely.LineString([a, b])
    assume(a != b and line.intersection(shape.exterior).length == 0)
    inside = sum(end - start for start, end in polygon.spans(a, b)) * length([a, b])
    assert inside == pytest.approx(line.intersection(shape).length, abs=1e-6)


@given(polygons(), polygons(), points)
def test_distances_are_shapelys(first, second, point):
    one, other = shapely.Polygon(first.corners), shapely.Polygon(second.corners)
    assert first.distance(point) == pytest.approx(one.distance(shapely.Point(point)), abs=1e-6)
    assert first.gap(second) == pytest.approx(one.distance(other), abs=1e-6)


@given(st.lists(polygons(), max_size=6), points, points)
def test_an_index_misses_nothing(shapes, a, b):
    found = Index(SIZE, shapes, [each.bounds for each in shapes]).near(a, b)
    assert all(each in found for each in shapes if each.meets(a, b))


def test_bearings_run_clockwise_from_north():
    assert [bearing((0, 0), to) for to in [(0, -5), (5, 0), (0, 5), (-5, 0), (5, -5)]] == [0, 90, 180, 270, 45]
    assert box((500, 500), 90, 300, 100).corners == ((650, 450), (650, 550), (350, 550), (350, 450))


def test_a_path_is_cut_and_stepped_by_its_length():
    path = ((0, 0), (300, 0), (300, 100))
    assert cut(path, 350) == ((0, 0), (300, 0), (300, 50))
    assert beyond(path, 250) == ((250, 0), (300, 0), (300, 100))
    assert stations(path, 4) == [(0, 0), (100, 0), (200, 0), (300, 0), (300, 100)]


def test_a_leg_pays_each_patch_for_its_length_inside_and_the_last_patch_holds():
    water, bridge = Patch("", rectangle(500, 0, 900, 2000), 3), Patch("", rectangle(600, 900, 1000, 1100), 0.75)
    going = Going(SIZE, 50, [], [water, bridge])
    assert going.leg((100, 500), (1100, 500)) == pytest.approx(600 + 3 * 400)
    assert going.leg((100, 1000), (1100, 1000)) == pytest.approx(500 + 3 * 100 + 0.75 * 400)


@pytest.mark.parametrize("stop", [400, 500, 515, 530])
def test_a_toll_is_paid_once_wherever_the_path_pauses(stop):
    going = Going(SIZE, 50, [], [Patch("", rectangle(500, 0, 530, 2000), toll=100)])
    assert going.cost([(100, 500), (stop, 500), (700, 500)]) == pytest.approx(700)


def test_a_mover_needs_a_gap_as_wide_as_itself():
    walls = [Barrier.solid("", rectangle(900, 0, 1100, 900)), Barrier.solid("", rectangle(900, 1100, 1100, 2000))]
    assert Going(SIZE, 100, walls, []).leg((500, 1000), (1500, 1000)) == 1000
    assert Going(SIZE, 101, walls, []).leg((500, 1000), (1500, 1000)) == BLOCKED


@given(st.lists(polygons(), max_size=4), points, points)
def test_a_way_that_is_called_open_keeps_clear_of_every_barrier(shapes, start, goal):
    going = Going(SIZE, 40, [Barrier.solid("", shape) for shape in shapes], [])
    assume(start != goal and going.admits(start) and going.admits(goal))
    way = going.furthest(cheapest_way(going, start, goal), 10_000)
    line = shapely.LineString(way) if len(way) > 1 else shapely.Point(start)
    assert all(line.distance(shapely.Polygon(shape.corners)) >= 40 - 1e-6 for shape in shapes)


def test_the_cheapest_way_goes_round_a_fence_and_round_dear_ground_only_if_that_pays():
    fenced = Going(SIZE, 50, [Barrier.fence("", [(1000, 0), (1000, 1500)])], [])
    way = cheapest_way(fenced, (500, 500), (1500, 500))
    assert way[-1] == (1500, 500) and max(y for _, y in way) > 1550 and fenced.cost(way) < 2450
    for rate, is_straight in ((1.1, True), (3, False)):
        going = Going(SIZE, 50, [], [Patch("", rectangle(800, 700, 1200, 1300), rate)])
        assert (len(cheapest_way(going, (500, 1000), (1500, 1000))) == 2) == is_straight


def test_reach_bends_round_a_corner_and_shrinks_in_dear_ground():
    going = Going(
        SIZE, 50, [Barrier.solid("", rectangle(1100, 0, 1200, 1000))], [Patch("", rectangle(0, 0, 800, 2000), 2)]
    )
    ((ring, *holes),) = within_reach(going, (1000, 900), 600)
    reach = shapely.Polygon(ring, holes)
    inside = {(1300, 950): True, (1300, 700): False, (620, 900): True, (580, 900): False, (1000, 1480): True}
    assert {point: reach.contains(shapely.Point(point)) for point in inside} == inside


def test_a_solid_blocks_only_between_its_bottom_and_top():
    shape = rectangle(900, 0, 1100, 2000)
    a, b = (0, 500), (2000, 500)
    assert not sees([Solid(0, shape, 0, 61)], eye(a), eye(b))
    assert sees([Solid(0, shape, 0, 60)], eye(a), eye(b))
    assert sees([Solid(0, shape, 80, 180)], eye(a), eye(b))
    # The line is 150 high where it meets the near face.
    assert sees([Solid(0, shape, 0, 149)], eye(a), eye(b, 260))
    assert not sees([Solid(0, shape, 0, 151)], eye(a), eye(b, 260))


def test_foliage_adds_up_along_the_line():
    def woods(depth):
        return [
            Solid(0, rectangle(300, 0, 400, 2000), 0, 150, True),
            Solid(1, rectangle(900, 0, 900 + depth, 2000), 0, 150, True),
        ]

    assert sees(woods(100), eye((0, 500)), eye((2000, 500)))
    assert not sees(woods(101), eye((0, 500)), eye((2000, 500)))


def test_an_eye_inside_a_solid_sees_only_through_its_own_edges():
    house = [Solid(7, rectangle(500, 500, 1500, 1500), 0, 300)]
    by_north_wall = (1000, 550, 60, 7, 0b0001)
    assert sees(house, by_north_wall, eye((1900, 100)))
    assert not sees(house, by_north_wall, eye((1000, 1900)))
    assert sees(house, by_north_wall, (1000, 1400, 60, 7, 0))
    assert not sees(house, by_north_wall, eye((1000, 600), ALOFT))


def test_only_a_shadow_hides_from_an_eye_aloft():
    block = [Solid(0, rectangle(900, 0, 1000, 2000), 0, 300, shadow=600)]
    assert not sees(block, eye((0, 500), ALOFT), eye((1599, 500)))
    assert sees(block, eye((0, 500), ALOFT), eye((1601, 500)))


solids = st.lists(
    st.tuples(
        polygons() | st.builds(lambda p: rectangle(*p, p[0] + 300, p[1] + 200), round_points),
        st.sampled_from([60, 125, 300]),
        st.booleans(),
    ),
    max_size=5,
).map(lambda rows: [Solid(n, shape, 0, top, is_soft, 2 * top) for n, (shape, top, is_soft) in enumerate(rows)])
eyes = st.lists(st.builds(eye, points | round_points, st.sampled_from([60, 125, 285, ALOFT])), min_size=1, max_size=6)


@given(solids, eyes, eyes)
def test_sight_is_symmetric_and_the_same_in_a_batch_as_alone(scenery, these, those):
    scene = Scene(scenery, 200)
    lines = scene.sees(these, those)
    assert (lines == scene.sees(those, these).T).all()
    assert lines.tolist() == [[bool(scene.sees([a], [b])[0, 0]) for b in those] for a in these]


@given(st.lists(polygons(), max_size=4), points, points)
def test_level_sight_is_blocked_just_where_shapely_finds_a_solid_on_the_line(shapes, a, b):
    line = shapely.LineString([a, b])
    assume(a != b and all(line.intersection(shapely.LinearRing(each.corners)).length == 0 for each in shapes))
    deepest = max([0, *(line.intersection(shapely.Polygon(each.corners)).length for each in shapes)])
    assume(not 0 < deepest < 0.1)
    assert sees([Solid(n, each, 0, 100) for n, each in enumerate(shapes)], eye(a), eye(b)) == (deepest == 0)
