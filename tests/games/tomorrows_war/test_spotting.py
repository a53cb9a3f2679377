"""Spot, and Spot-and-Fire."""

import pytest

from tests.games.tomorrows_war.kit import position

A, X = "a 10,10", "x 30,10"
# Cover for a unit at x = 17 or so, so that it is not Exposed.
BEHIND_X = "rubble 15,5 30,15"
X_FIRES = ("fire x", "shoot squad a")


def spots(dice, spotter="", red="x 17,10", terrain=BEHIND_X):
    return not position(f"{A} {spotter}", f"{red} hidden", terrain).act("a: spot", dice=dice)["x"].hidden


@pytest.mark.rule("hidden.spot", "ruling.spot-range")
@pytest.mark.parametrize(("quality", "theirs"), [(6, 12), (10, 6)])
@pytest.mark.parametrize(("past", "is_found"), [(0, True), (0.01, False)])
def test_spot_finds_a_unit_within_the_spotters_optimum_range(quality, theirs, past, is_found):
    assert spots("6 1", f"quality={quality}", f"x {10.75 + quality + past:.2f},10 quality={theirs}") == is_found


@pytest.mark.rule("ruling.spot-range")
def test_a_unit_spotted_is_revealed_to_the_whole_side():
    scene = position(f"{A}; b 2,25", "x 17,10 hidden").act("a: spot", dice="8 1")
    assert scene.act("b: shoot squad x").shots == ["b>x"]


@pytest.mark.rule("sensor.spot-roll")
@pytest.mark.parametrize(
    ("red", "terrain", "finds", "fails"),
    [
        ("", BEHIND_X, "4 3", "3 1"),
        ("", BEHIND_X, "6 5", "5 5"),
        ("", "", "2 3", "1 1"),
        ("", "", "5 6", "5 7"),
        ("attributes=stealthy", BEHIND_X, "6 4", "5 4"),
    ],
)
def test_the_spotter_challenges_at_plus_2_if_the_unit_is_exposed_and_stealth_adds_1(red, terrain, finds, fails):
    assert [spots(dice, red=f"x 17,10 {red}", terrain=terrain) for dice in (finds, fails)] == [True, False]


@pytest.mark.rule("sensor.spot-roll")
def test_spotting_needs_sight_and_rolls_against_each_hidden_unit():
    assert not spots("8 1", terrain="hill 13,2 14,20")
    scene = position(A, "x 17,10 hidden; y 15,15 hidden; z 15,5 hidden").act("a: spot", dice="8 1  1 8  8 1")
    assert [scene[unit].hidden for unit in "xyz"] == [False, True, False]


@pytest.mark.rule("hidden.counters", "ruling.counters", "sensor.spot-roll")
@pytest.mark.parametrize(
    ("attributes", "bonus"),
    [
        *((name, 1) for name in ("augmented-senses", "advanced-sensors", "animal-team", "local-guides")),
        ("augmented-senses+local-guides", 2),
        ("augmented-senses+local-guides+animal-team+advanced-sensors", 2),
        ("stealthy+weapon-team+positive-leader+medic+jammer", 0),
    ],
)
def test_each_of_the_four_counters_adds_one_up_to_two(attributes, bonus):
    assert [spots(f"{face - bonus} 1", f"attributes={attributes}") for face in (4, 3)] == [True, False]


@pytest.mark.rule("hidden.counters")
def test_sensors_spot_at_twice_the_range_and_animals_without_sight():
    assert [spots("8 1", "attributes=advanced-sensors", f"x {east},10") for east in (26.75, 26.76)] == [True, False]
    assert spots("8 1", "attributes=animal-team", terrain="hill 13,2 14,20")
    assert not spots("8 1", "attributes=animal-team", "x 18.76,10")


@pytest.mark.rule("hidden.spot-safe")
@pytest.mark.parametrize("dice", ["8 1", "1 8"])
def test_spotting_alone_draws_no_reaction(dice):
    scene = position(A, "x 17,10 hidden; y 30,20").play("a: spot", dice=dice)
    assert {side for side, _ in scene.asked} == {"blue"} and scene.kind == "activate"


@pytest.mark.rule("house.nothing-to-spot")
@pytest.mark.parametrize("order", ["spot", "spot-and-fire"])
def test_there_is_no_spotting_while_no_enemy_is_hidden(order):
    assert position(A, X).refuses(f"a: {order}") == "house.nothing-to-spot"


@pytest.mark.rule("ruling.spot-move")
@pytest.mark.parametrize("order", ["spot", "hide"])
def test_a_move_before_spot_or_hide_draws_reactions(order):
    scene = position(A, "x 40,10 hidden; y 30,10", "tall-building 12,12 14,20")
    assert "fire y" in scene.play(f"a: walk 10,15.5; {order}").reactions


@pytest.mark.rule("hidden.spot-and-fire")
@pytest.mark.parametrize("spot", ["8 1", "1 8"])
def test_spot_and_fire_draws_reactions_whether_or_not_it_finds_anything(spot):
    scene = position(A, "x 17,10 hidden; y 30,20")
    assert scene.act("a: spot-and-fire", "fire y", "shoot squad a", "done", dice=f"1 8 {spot}").shots == ["y>a"]


@pytest.mark.rule("ruling.spot-and-fire")
def test_reactions_come_first_and_then_it_fires_only_at_a_unit_just_found_or_answers():
    scene = position(A, "x 17,10 hidden; y 30,20")
    scene.play("a: spot-and-fire", "fire y", "shoot squad a", "done", dice="1 8  8 1")
    assert not scene.game.is_legal("shoot squad y")
    assert scene.act("shoot squad x", "shoot squad y").shots == ["a>x", "a>y", "y>a"]


@pytest.mark.rule("reaction.one-shot-each")
def test_spot_and_fire_gives_no_second_shot_at_a_hidden_reactor_that_it_has_answered():
    scene = position(A, "x 17,10 hidden small_arms=silenced-carbine")
    # Not identified; x's six dice and the answer's six, each against four; then the spotting roll.
    scene.play("a: spot-and-fire", *X_FIRES, "done", "shoot squad x", dice="1 8  1*10  1*10  8 1")
    assert (scene.shots, scene["x"].hidden, scene.kind) == (["x>a", "a>x"], False, "activate")
