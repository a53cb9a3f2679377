"""Nap-of-earth and high flight."""

import pytest

from tests.games.tomorrows_war.kit import defence, path_refusal, pools, position, sees

GRAV, SHIP, X = "a:grav-carrier 10,10", "a:gunship 10,10", "x 30,10 figures=1"
LOW = ["woods", "rubble", "shallow-water", "deep-water", "wall", "trench", "low-building", "bunker", "hill"]


@pytest.mark.rule("noe.any-terrain", "ruling.terrain-penalties")
@pytest.mark.parametrize("kind", LOW)
def test_an_noe_flier_skims_any_low_terrain_at_no_cost(kind):
    assert position(GRAV, terrain=f"{kind} 13,5 17,15").act("a: walk 20,10").at("a") == (20, 10)


@pytest.mark.rule("noe.face", "ruling.centimetres", "ruling.vertical-face")
@pytest.mark.parametrize("kind", ["cliff", "low-building", "woods", "wall"])
@pytest.mark.parametrize(("height", "rule"), [(1.59, None), (1.6, "noe.face")])
def test_a_face_of_4_centimetres_stops_an_noe_flier(kind, height, rule):
    assert path_refusal(GRAV, "20,10", terrain=f"{kind} 13,5 17,15 height={height}") == rule


@pytest.mark.rule("ruling.vertical-face")
@pytest.mark.parametrize(
    ("terrain", "rule"),
    [
        ("cliff 5,5 15,15", "noe.face"),
        ("cliff 5,5 15,15 slopes=1", None),
        ("hill 13,5 25,15 height=3", None),
        ("hill 12,2 30,20; low-building 15,5 25,15", None),
    ],
)
def test_a_face_stops_the_way_down_too_but_a_slope_is_no_face(terrain, rule):
    assert path_refusal(GRAV, "20,10", terrain=terrain) == rule


@pytest.mark.rule("noe.hover", "ruling.centimetres", "ruling.noe-rest")
@pytest.mark.parametrize(("kind", "height"), [("road", 0), ("hill", 75), ("low-building", 125), ("woods", 150)])
def test_at_rest_an_noe_flier_hangs_2_centimetres_above_whatever_is_under_it(kind, height):
    scene = position(GRAV, terrain=f"{kind} 13,5 25,15").act("a: walk 19,10")
    assert scene.piece("a", "red").elevation == height + 80


@pytest.mark.rule("noe.hover")
def test_hovering_lifts_a_hull_into_view_and_lets_figures_see_beneath_it():
    hill = "hill 13,5 14,15 height=1.25"
    assert sees(GRAV, X, hill) and not sees("a:battle-tank 10,10", X, hill)
    assert sees("a 10,10 figures=1; b:grav-tank 20,10", X)


@pytest.mark.rule("ruling.noe-rest")
def test_over_a_wood_an_noe_flier_has_no_cover_from_it():
    shooter, wood = "a 10,10 weapons=rocket-launcher", "woods 28.5,5 35,15"
    assert defence(shooter, "x:grav-carrier 30,10", wood, "rocket-launcher x") == 3
    assert defence(shooter, "x:ore-crawler 30,10", wood, "rocket-launcher x") == 3 + 1


@pytest.mark.rule("ruling.noe-rest")
@pytest.mark.parametrize("kind", ["woods", "low-building"])
def test_over_a_wood_or_a_roof_it_neither_loads_nor_unloads(kind):
    scene = position(f"{GRAV}; p in=a; b 14,10", terrain=f"{kind} 5,5 12,15")
    assert scene.refuses("activate p") == "ruling.noe-rest"
    assert "board a" not in scene.play("b: walk 13,10").keys


@pytest.mark.rule("flier.move")
@pytest.mark.parametrize("kind", ["tall-building", "cliff", "deep-water", "woods"])
@pytest.mark.parametrize("east", [15, 20])
def test_a_flier_goes_anywhere(kind, east):
    assert position(SHIP, terrain=f"{kind} 13,5 17,15").act(f"a: walk {east},10").at("a") == (east, 10)


@pytest.mark.rule("flier.sight")
@pytest.mark.parametrize("terrain", ["tall-building 12,5 20,15", "cliff 12,5 20,15", "woods 15,5 40,15"])
def test_a_flier_sees_and_is_seen_over_everything(terrain):
    assert sees(SHIP, X, terrain) and not sees("a:battle-tank 9,10", X, terrain)


@pytest.mark.rule("flier.shadow", "ruling.shadow")
@pytest.mark.parametrize(
    ("kind", "reach"), [("tall-building", 6), ("low-building", 2.5), ("bunker", 2), ("hill", 1.5), ("cliff", 4.5)]
)
@pytest.mark.parametrize(("more", "is_seen"), [(-0.01, False), (0.01, True)])
def test_a_building_or_hill_casts_a_shadow_twice_its_height_both_ways(kind, reach, more, is_seen):
    assert sees(SHIP, X, f"{kind} 15,5 {30 - reach - more:.2f},15") == is_seen


@pytest.mark.rule("ruling.shadow")
@pytest.mark.parametrize(
    ("target", "terrain", "is_seen"),
    [
        (X, "woods 20,5 29.5,15", True),
        (X, "tall-building 31,5 35,15", True),
        (X, "tall-building 25,11 29,15", True),
        ("x:battle-tank 30,10", "low-building 20,5 28,15", False),
        ("x:strider 30,10", "low-building 20,5 28,15", True),
        ("x:grav-tank 30,10", "low-building 20,5 28,15", True),
        ("x:grav-tank 30,10", "tall-building 20,5 28,15", False),
        ("x:gunship 30,10", "tall-building 20,5 28,15", True),
    ],
)
def test_only_a_building_or_hill_on_the_line_and_taller_than_the_model_shadows_it(target, terrain, is_seen):
    assert sees(SHIP, target, terrain) == is_seen


@pytest.mark.rule("ruling.shadow")
@pytest.mark.parametrize(("east", "is_seen"), [(27.01, False), (26.99, True)])
def test_a_hill_of_two_levels_casts_the_shadow_of_its_whole_height(east, is_seen):
    assert sees(SHIP, X, f"hill 14,2 27.5,18; hill 15,5 {east},15") == is_seen


@pytest.mark.rule("flier.as-noe")
def test_a_flier_that_says_so_travels_as_an_noe_flier():
    assert position(SHIP).act("a: skim 15,10")["a"].altitude == "noe"
    assert path_refusal(SHIP, "20,10", terrain="cliff 13,5 17,15", pace="tactical noe") == "noe.face"
    assert position("a:battle-tank 10,10").refuses("activate a", "move tactical noe") == "flier.as-noe"


@pytest.mark.rule("ruling.flier-mode")
def test_a_fliers_mode_holds_until_its_next_move_which_is_high_unless_stated():
    scene = position(SHIP).act("a: skim 15,10").play("next turn").act("a: hold")
    assert scene["a"].altitude == "noe"
    assert scene.play("next turn").act("a: walk 16,10")["a"].altitude == "high"


@pytest.mark.rule("ruling.flier-mode")
def test_the_mode_holds_for_the_whole_move():
    scene = position(SHIP, "x 30,10", "tall-building 18,2 20,18").play("a: skim 12,10", "fire x")
    assert [step for step in range(9) if scene.game.is_legal(f"shoot squad a at {step}")] == [0]


@pytest.mark.rule("flier.as-noe", "ruling.flier-mode")
@pytest.mark.parametrize(("before", "key", "after"), [("high", "move x noe", "noe"), ("noe", "move x", "high")])
def test_a_flier_that_moves_as_a_reaction_has_the_same_choice(before, key, after):
    scene = position("a 10,10", f"x:gunship 30,10 altitude={before}")
    assert scene.act("a: hold", key, "path 35,10")["x"].altitude == after


@pytest.mark.rule("ruling.flier-hidden")
def test_a_flier_has_to_spot_a_hidden_unit_even_right_below_it():
    scene = position(SHIP, "x 15,10 hidden").act("a: walk 15,10")
    assert scene["x"].hidden and scene.piece("x", "blue").spots == ()
    assert not scene.play("next turn").act("a: spot", dice="8 1")["x"].hidden


@pytest.mark.rule("flier.high")
@pytest.mark.parametrize(("east", "dice"), [(14.12, 8), (14.13, 7)])
def test_a_high_flier_counts_as_6_inches_farther(east, dice):
    assert pools("a 10,10 weapons=hmg", f"x:gunship {east},10") == f"{dice}D8 v 3D8"


@pytest.mark.rule("flier.high")
@pytest.mark.parametrize(("altitude", "armour"), [("high", 3), ("noe", 5)])
def test_a_high_flier_shoots_at_top_armour(altitude, armour):
    assert defence(f"{SHIP} altitude={altitude}", "x:battle-tank 30,10", shot="autocannon x") == armour


@pytest.mark.rule("flier.high")
def test_a_high_flier_blocks_no_sight_or_path_and_neither_loads_nor_unloads():
    assert sees("a:strider 10,10; b:gunship 20,10", "x:strider 30,10")
    assert not sees("a:strider 10,10; b:gunship 20,10 altitude=noe", "x:strider 30,10")
    assert path_refusal("a 10,10", "15,10", "x:gunship 14,10") is None
    scene = position(f"{SHIP}; p figures=2 in=a; b 14,10 figures=2")
    assert scene.refuses("activate p") == "flier.high"
    assert "board a" not in scene.play("b: walk 13,10").keys
