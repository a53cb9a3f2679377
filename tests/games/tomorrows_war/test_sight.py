"""Lines of sight. A figure's top is 0.6" up."""

import pytest

from tests.games.tomorrows_war.kit import firepower, position, sees

A, X = "a 10,10 figures=1", "x 30,10 figures=1"


@pytest.mark.rule("sight.line")
@pytest.mark.parametrize(
    ("terrain", "is_seen"),
    [
        *((f"{kind} 18,5 22,15", False) for kind in ("hill", "cliff", "low-building", "tall-building", "bunker")),
        *((f"{kind} 18,5 22,15", True) for kind in ("wall", "rubble", "trench", "deep-water", "road")),
        ("tall-building 18,5 22,9.99", True),
        ("tall-building 18,5 22,10.01", False),
    ],
)
def test_hills_and_buildings_on_the_line_between_top_centres_block_it(terrain, is_seen):
    assert sees(A, X, terrain) == is_seen


@pytest.mark.rule("sight.line", "unit.models")
@pytest.mark.parametrize(("height", "is_seen"), [(0.59, True), (0.61, False)])
def test_a_wall_blocks_sight_only_if_it_is_taller_than_a_figure(height, is_seen):
    assert sees(A, X, f"wall 20,5 20.3,15 height={height}") == is_seen


@pytest.mark.rule("sight.line")
@pytest.mark.parametrize(
    ("between", "is_seen"), [("b 20,10", True), ("b:gun-truck 20,10", False), ("b:gun-truck 20,10 wreck", False)]
)
def test_vehicles_and_wrecks_block_sight_and_infantry_does_not(between, is_seen):
    assert sees(f"{A}; {between}", X) == is_seen


@pytest.mark.rule("sight.line")
@pytest.mark.parametrize(("east", "is_seen"), [(24.1, True), (24.3, False)])
def test_a_figure_on_high_ground_sees_over_a_building_as_far_as_the_line_clears_it(east, is_seen):
    # From 2.85" down to 0.6" over 20", the line is 1.25" up at x = 24.22.
    assert sees(A, X, f"cliff 5,5 10.5,15; low-building 20,5 {east},15") == is_seen


@pytest.mark.rule("sight.line")
@pytest.mark.parametrize("facing", [0, 90, 180, 270])
def test_sight_is_all_round(facing):
    assert sees(f"a:battle-tank 10,10 facing={facing}", X)


@pytest.mark.rule("sight.woods")
@pytest.mark.parametrize(
    ("terrain", "is_seen"),
    [
        ("woods 18,5 20,15", True),
        ("woods 18,5 20.01,15", False),
        ("woods 14,5 15,15; woods 24,5 25,15", True),
        ("woods 14,5 15,15; woods 24,5 25.01,15", False),
        ("woods 28,5 40,15", True),
        ("woods 27.99,5 40,15", False),
        ("woods 5,5 11,15; woods 28.99,5 40,15", False),
        ("cliff 5,5 10.5,15; woods 12,5 20,15", True),
    ],
)
def test_more_than_2_inches_of_woods_in_all_below_the_treetops_block_sight(terrain, is_seen):
    assert sees(A, X, terrain) == is_seen


@pytest.mark.rule("sight.buildings")
@pytest.mark.parametrize(
    ("terrain", "is_seen"),
    [
        ("low-building 28.63,5 36,15", True),
        ("low-building 28.62,5 36,15", False),
        ("low-building 25,5 30.5,15", False),
        ("low-building 25,9.5 36,15", False),
        ("low-building 5,5 36,15", True),
        ("bunker 5,5 11,15; tall-building 29,5 36,15", True),
        ("bunker 5,5 12,15; tall-building 29,5 36,15", False),
    ],
)
def test_a_figure_indoors_sees_only_through_a_wall_within_an_inch_or_within_its_building(terrain, is_seen):
    assert sees(A, X, terrain) == is_seen


@pytest.mark.rule("sight.buildings", "ruling.shadow")
@pytest.mark.parametrize("flier", ["a:gunship 27,10", "a:grav-tank 26,10"])
def test_a_flier_over_a_roof_does_not_see_a_figure_in_the_middle_of_the_building(flier):
    assert not sees(flier, X, "low-building 22,2 38,18")


@pytest.mark.rule("sight.units")
def test_a_unit_sees_through_any_able_figure_and_only_those_that_see_add_firepower():
    squad, corner = "a 10,10 weapons=lmg", "tall-building 11,2 12,10.4"
    # The two riflemen at the south end, and an Exposed target.
    assert firepower(squad, X, corner) == 3
    assert not sees(f"{squad} down=2+3", X, corner)


@pytest.mark.rule("sight.units")
def test_a_unit_is_not_seen_by_its_down_figures():
    corner = "tall-building 28,2 29,10.4"
    assert sees(A, "x 30,10", corner) and not sees(A, "x 30,10 down=2+3", corner)


@pytest.mark.rule("sight.units")
def test_an_enemy_out_of_sight_cannot_be_named_as_a_target():
    scene = position(A, f"{X}; y 10,20", "hill 18,5 22,15")
    assert scene.refuses("a: shoot squad x") == "sight.units"
