"""Line of sight, dead zones, arcs and the side that is attacked."""

from math import atan2, degrees, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString, Polygon

from holotable.games.centurion import sight
from holotable.games.centurion.battlefield import Battlefield
from holotable.games.centurion.components import Feature, MapSheet
from holotable.geometry.hexes import bearing
from tests.games.centurion.kit import STOCK, battle, position

rule = pytest.mark.rule


def in_sight(ground, viewer="0520", target="0514", others=""):
    """Whether two tanks can fire at each other, which must be the same both ways."""
    units = f"liberator {viewer}, {others}", f"aeneas {target}"
    ways = {shot in battle(*units, ground=ground).shots(unit) for unit, shot in BOTH_WAYS}
    assert len(ways) == 1
    return ways.pop()


BOTH_WAYS = ("L1", "laser-5/6 A1"), ("A1", "laser-1.5/4 L1")


@rule("los.block")
@pytest.mark.parametrize(
    ("ground", "is_seen"),
    [
        pytest.param("light-woods 0517", False, marks=rule("terrain.woods")),
        pytest.param("heavy-woods 0517", False, marks=rule("terrain.woods")),
        pytest.param("level 1 0520, heavy-woods 0517", True, marks=rule("terrain.woods")),
        pytest.param("rubble 0517", True, marks=rule("terrain.rubble")),
        pytest.param("level 3 0520, level 1 0517, building 2x10 0517", True, marks=rule("building.grid")),
        pytest.param("level 3 0520, level 1 0517, building 3x10 0517", False, marks=rule("building.grid")),
        ("level 1 0517", False),
        ("level 1 0514, level 1 0517", True),
        ("level 1 0514, level 1 0517, light-woods 0517", False),
        ("level 5 0617, level 5 0417, river 0516, lake 0518", True),
    ],
)
def test_a_hex_blocks_if_with_its_woods_or_building_it_is_above_the_higher_unit(ground, is_seen):
    assert in_sight(ground) == is_seen


@rule("los.unit-level")
def test_a_unit_in_woods_stands_on_the_ground_and_no_unit_blocks():
    assert not in_sight("light-woods 0520, light-woods 0514, level 1 0517")
    assert in_sight("", others="bulwark 0517, squad 0516")


@rule("ruling.los-details")
def test_the_end_hexes_never_block():
    assert in_sight("heavy-woods 0520, building 9x10 0514")


@rule("los.line", "ruling.los-details")
@pytest.mark.parametrize(("woods", "is_seen"), [("0619", False), ("0620", False), ("0621", True), ("0618", True)])
def test_along_a_hexside_either_hex_blocks(woods, is_seen):
    assert in_sight(f"light-woods {woods}", target="0720") == is_seen


@rule("los.dead-zone")
@pytest.mark.parametrize(
    ("ground", "is_seen"),
    [
        ("level 2 0520, level 2 0515", False),
        ("level 2 0520, level 1 0515", True),
        ("level 2 0520, level 1 0515, light-woods 0515", False),
        ("level 2 0520, building 2x10 0515", False),
        ("level 2 0520, level 2 0516", True),
        ("level 2 0520, level 2 0519", True),
    ],
)
def test_the_hex_next_to_the_lower_unit_blocks_if_it_is_as_high_as_the_higher(ground, is_seen):
    assert in_sight(ground) == is_seen


@rule("ruling.los-details")
def test_there_is_no_dead_zone_between_equal_levels_or_neighbours():
    assert in_sight("level 2 0514:0520") and in_sight("level 5 0520", target="0519")


# Where the six rows of hexes from 1010 are at range 2, and the hexes between them, clockwise from north.
RING = ["1008", "1109", "1209", "1210", "1211", "1112", "1012", "0912", "0811", "0810", "0809", "0909"]


@rule("arc.mounts", "ruling.arcs")
@pytest.mark.parametrize(("facing", "ahead"), [("n", {10, 11, 0, 1, 2}), ("se", {2, 3, 4, 5, 6})])
def test_a_hull_weapon_covers_120_degrees_with_both_bounding_rows_and_a_turret_weapon_all(facing, ahead):
    shots = battle(f"horatius 1010 {facing}", " / ".join(f"viper {hex}" for hex in RING)).shots("H1")
    assert {n for n in range(12) if f"150mm V{n + 1}" in shots} == ahead
    assert all(f"50mm V{n + 1}" in shots for n in range(12))


@rule("ruling.arcs", "fire.location")
@pytest.mark.parametrize(
    ("hex", "side"),
    list(zip(RING, ["front"] * 2 + ["right"] * 3 + ["stern"] * 3 + ["left"] * 3 + ["front"], strict=True)),
)
def test_the_bounding_rows_belong_to_the_flanks(hex, side):
    assert list(
        battle(f"liberator {hex}", "horatius 1010").declare("L1", "50mm H1 heap").resolve(1, 4, 5).damage("H1")
    ) == [side]


@rule("ruling.turret-arc")
@pytest.mark.parametrize(("first", "second", "fits"), [(0, 4, True), (0, 5, False), (1, 4, True), (1, 5, False)])
def test_turret_guns_and_turret_missiles_must_find_their_targets_in_one_arc(first, second, fits):
    scene = battle("aeneas 1010", f"viper {RING[first]}, viper {RING[second]}").aim("A1", "100mm V1 heap")
    assert ("tvlg-4 V2" in scene.shots("A1")) == fits


@rule("ruling.turret-arc", "aplaser.use")
def test_an_ap_laser_needs_no_turret_facing_and_takes_its_own_target():
    scene = battle("wolverine 1010", "lupis 1008, squad 1012").aim("W1", "100mm U1 heap", "tvlg-4 U1")
    assert "ap-laser S1" in scene.shots("W1")


@rule("fire.same-hex")
@pytest.mark.parametrize(("facing", "side"), [("s", "front"), ("n", "stern"), ("ne", "right"), ("nw", "left")])
def test_in_one_hex_the_entrant_strikes_the_side_that_it_came_in_by_and_shows_its_front(facing, side):
    scene = (
        position("horatius 0511 v=1", f"liberator 0510 {facing}").play("move H1 at 1", "step 0510", "turn right").stop()
    )
    scene.declare("H1", "150mm L1 heap").declare("L1", "50mm H1 heap").resolve(9, 4, 5, 9, 4, 5)
    assert (list(scene.damage("L1")), list(scene.damage("H1"))) == ([side], ["front"])
    assert [cue.number for cue in scene.cues("shot")] == [12, 12]


@rule("fire.same-hex")
@pytest.mark.parametrize(("facing", "may"), [("s", True), ("se", False), ("sw", False), ("ne", False), ("n", False)])
def test_the_occupants_hull_weapons_bear_only_if_the_entrant_came_in_ahead(facing, may):
    scene = position("viper 0511 v=1", f"horatius 0510 {facing}").play("move V1 at 1", "step 0510").stop()
    assert ("150mm" in scene.weapons("H1")) == may


def turned_on_the_entrant():
    """A Viper comes in astern of a Horatius, which then spins to face the way that it came."""
    scene = position("viper 0511 v=1", "horatius 0510").play("move V1 at 1", "step 0510").stop(brake=1)
    return scene.play("move H1 at 0", "face s").stop()


@rule("fire.same-hex")
def test_the_occupants_facing_counts_as_it_was_when_the_entrant_came_in():
    assert "150mm" not in turned_on_the_entrant().weapons("H1")
    assert list(turned_on_the_entrant().declare("V1", "25mm H1 heap").resolve(9, 4, 5).damage("H1")) == ["stern"]


@rule("house.same-hex-later")
def test_from_the_next_turn_it_counts_as_it_is():
    assert "150mm" in turned_on_the_entrant().next_turn().weapons("H1")
    scene = turned_on_the_entrant().next_turn()
    assert list(scene.declare("V1", "25mm H1 heap").resolve(9, 4, 5).damage("H1")) == ["front"]


SIZE = 9
HEXES = [100 * column + row for column in range(1, SIZE + 1) for row in range(1, SIZE + 1)]
hexes = st.sampled_from(HEXES)
storeys = st.integers(0, 2)


def centre(hex):
    """On a grid stretched so that every centre and corner is whole."""
    column, row = divmod(hex, 100)
    return 3 * column, 2 * row + (column % 2 == 0)


OUTLINES = {
    hex: Polygon(
        [(centre(hex)[0] + x, centre(hex)[1] + y) for x, y in ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))]
    )
    for hex in HEXES
}


@st.composite
def fields(draw):
    random = draw(st.randoms(use_true_random=True))
    terrain = ["clear"] * 6 + ["light-woods", "building", "rubble"]
    features = tuple(
        Feature(area=(f"{hex:04}",), level=random.choice([0, 0, 0, 1, 2]), terrain=random.choice(terrain), storeys=2)
        for hex in HEXES
    )
    sheet = MapSheet(id="random", name="Random", columns=SIZE, rows=SIZE, features=features)
    return Battlefield([[sheet]], STOCK.world.field.chart)


def by_straightedge(field, one, other):
    (low, lower), (high, _) = sorted((field.levels[hex], hex) for hex in (one, other))
    line = LineString([centre(one), centre(other)])
    for hex, outline in OUTLINES.items():
        if hex not in (one, other) and outline.intersects(line) and outline.intersection(line).length > 1e-9:
            top = field.levels[hex] + {"light-woods": 1, "building": 2}.get(field.terrain[hex].id, 0)
            if top > high or (top == high > low and outline.touches(OUTLINES[lower])):
                return False
    return True


@settings(max_examples=60)
@given(fields(), hexes, storeys, storeys)
def test_sight_is_the_same_both_ways(field, one, one_up, other_up):
    for other in HEXES:
        there, back = (
            sight.blocker(field, one, other, one_up, other_up),
            sight.blocker(field, other, one, other_up, one_up),
        )
        assert bool(there) == bool(back)


@rule("los.line", "los.block", "los.dead-zone")
@settings(max_examples=25)
@given(fields(), hexes)
def test_sight_is_what_a_straightedge_gives(field, one):
    for other in set(HEXES) - {one}:
        assert (not sight.blocker(field, one, other)) == by_straightedge(field, one, other), other


@rule("ruling.arcs")
@given(hexes, hexes, st.integers(0, 5))
def test_arcs_and_sides_are_what_a_protractor_gives(one, other, facing):
    if one != other:
        (x, y), (far_x, far_y) = centre(one), centre(other)
        angle = round((degrees(atan2(far_x - x, (y - far_y) * sqrt(3))) - 60 * facing + 180) % 360 - 180, 6)
        side = "front" if abs(angle) < 60 else "stern" if abs(angle) > 120 else "right" if angle > 0 else "left"
        assert sight.side_towards(facing, bearing(one, other)) == side
        assert sight.is_in_arc(facing, bearing(one, other)) == (abs(angle) <= 60)
