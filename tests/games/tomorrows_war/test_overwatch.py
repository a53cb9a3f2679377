"""Overwatch and opportunity fire. Here a activates, and w watches."""

import pytest

from tests.games.tomorrows_war.kit import position

BLUE, X, Y = "a 10,10; w 10,20", "x 30,10", "y 30,20"
X_FIRES, Y_FIRES = ("fire x", "shoot squad a"), ("fire y", "shoot squad a")
W_FIRES = ("overwatch w", "shoot squad x")


def watching(blue=BLUE, red=X, terrain=""):
    return position(blue, red, terrain).play("overwatch w")


@pytest.mark.rule("overwatch.set")
def test_overwatch_takes_the_place_of_an_activation():
    assert watching().keys == ["activate a", "overwatch a", "done"]


@pytest.mark.rule("overwatch.set")
def test_only_the_initiative_side_sets_overwatch():
    assert position(BLUE, X).refuses("done", "overwatch x") == "overwatch.set"


@pytest.mark.rule("overwatch.set")
@pytest.mark.parametrize("reaction", [X_FIRES, ("move x", "path 31,10")])
@pytest.mark.parametrize(("terrain", "offered"), [("", {"overwatch w"}), ("tall-building 12,15 14,25", set())])
def test_overwatch_fires_at_an_enemy_that_it_sees_reacting(reaction, terrain, offered):
    assert watching(terrain=terrain).play("a: hold", *reaction).reactions == offered


@pytest.mark.rule("overwatch.set")
def test_overwatch_fires_at_each_enemy_that_it_sees_acting_in_the_end_phase():
    scene = watching(red=f"{X}; {Y}").act("x: walk 28,10", *W_FIRES, dice="8 1")
    assert scene.act("y: walk 28,20", "overwatch w", "shoot squad y", dice="8 1").shots == ["w>x", "w>y"]


@pytest.mark.rule("overwatch.set")
def test_overwatch_fires_at_each_of_two_enemies_that_react_at_one_point():
    scene = watching(red=f"{X}; {Y}")
    scene.act("a: hold", *X_FIRES, *Y_FIRES, *W_FIRES, "overwatch w", "shoot squad y", dice="8 1  1*9  8 1")
    assert (scene.shots[:2], scene.firepower[:2]) == (["w>x", "w>y"], [5, 4])


@pytest.mark.rule("overwatch.set")
def test_overwatch_fires_at_an_enemy_that_reacts_to_a_shot_from_hiding():
    scene = watching("a 10,10 hidden small_arms=silenced-carbine; w 10,20")
    assert scene.play("a: shoot squad x", *X_FIRES).reactions == {"overwatch w"}


@pytest.mark.rule("overwatch.test")
@pytest.mark.parametrize(("dice", "is_first"), [("3 3", True), ("2 1", False), ("7 7", True), ("7 8", False)])
def test_overwatch_tests_at_plus_one_and_fires_first_or_else_last_and_ends(dice, is_first):
    scene = watching().act("a: shoot squad x", *X_FIRES, *W_FIRES, dice=dice)
    assert scene.shots == (["w>x", "a>x", "x>a"] if is_first else ["a>x", "x>a", "w>x"])
    assert scene["w"].marks.overwatch == is_first


@pytest.mark.rule("overwatch.test")
@pytest.mark.parametrize(("dice", "shots"), [("3 3", ["w>x", "x>a"]), ("3 4", ["x>a", "w>x"])])
def test_overwatch_has_its_bonus_in_the_end_phase_too(dice, shots):
    assert watching().act("x: shoot squad a", *W_FIRES, dice=dice).shots == shots


@pytest.mark.rule("overwatch.limits")
@pytest.mark.parametrize(("unit", "before"), [("", ["a: hold", "done"]), ("irregular", []), ("pinned", [])])
def test_overwatch_is_for_unpinned_regulars_before_the_first_activation(unit, before):
    assert position(f"{BLUE} {unit}", X).refuses(*before, "overwatch w") == "overwatch.limits"


@pytest.mark.rule("overwatch.limits")
@pytest.mark.parametrize("kind", ["overwatch", "opportunity"])
def test_watching_fire_is_tested_before_the_reaction_and_draws_no_reaction_or_answer(kind):
    scene = position(f"{BLUE} quality=12", f"{X}; {Y}").play(*["overwatch w"] * (kind == "overwatch"))
    scene.play("a: shoot squad x", *X_FIRES, "done", f"{kind} w", "shoot squad x", dice="12 1")
    assert (scene.chance.sizes[:2], scene.shots, scene.kind) == ([12, 8], ["w>x", "a>x", "x>a"], "activate")


@pytest.mark.rule("overwatch.limits")
@pytest.mark.parametrize("dice", ["8 1", "1 8"])
def test_an_enemy_acting_in_the_end_phase_cannot_answer_overwatch(dice):
    scene = watching("w 10,20").play("x: hold", *W_FIRES, dice=dice)
    assert (scene.shots, scene.kind) == (["w>x"], "activate")


@pytest.mark.rule("reaction.opportunity")
def test_a_unit_gives_up_its_activation_to_fire_once_at_a_reactor():
    scene = position(f"{BLUE}; b 10,28", f"{X}; {Y}")
    scene.act("a: hold", *X_FIRES, "done", "opportunity w", "shoot squad x", dice="8 1")
    assert (scene.shots[0], scene.keys) == ("w>x", ["activate b", "done"])
    assert scene.play("b: hold", "fire y", "shoot squad b").reactions == set()


@pytest.mark.rule("reaction.opportunity", "reaction.end-phase")
def test_a_unit_that_has_not_activated_takes_one_opportunity_shot_in_the_end_phase_with_no_bonus():
    scene = position(BLUE, f"{X}; {Y}").act("a: hold").play("x: walk 28,10")
    assert scene.reactions == {"opportunity w"}
    assert scene.act("opportunity w", "shoot squad x", dice="4 3").shots == ["w>x"]
    assert scene.play("y: walk 28,20").reactions == set()
    late = position(BLUE, X).act("x: shoot squad a", "opportunity w", "shoot squad x", dice="3 1")
    assert late.shots == ["x>a", "w>x"]
