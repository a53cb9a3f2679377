"""Reactions and rounds of fire. A path's steps are a quarter inch each. Unscripted dice show 1."""

import pytest

from tests.games.tomorrows_war.kit import position

A, X, Y = "a 10,10", "x 30,10", "y 30,20"
X_FIRES, Y_FIRES = ("fire x", "shoot squad a"), ("fire y", "shoot squad a")
# A figure walking south from 10,7 is seen from 30,10 only about y = 10.
LONER, WATCHER, GAP = "a 10,7 figures=1", "x 30,10 figures=1", "tall-building 12,0 13,9.5; tall-building 12,10.5 13,30"


def wins(dice, blue=A, red=X, order="shoot squad x", step=0):
    scene = position(blue, red).act(f"a: {order}", "fire x", f"shoot squad a at {step}", dice=dice)
    return scene.shots[0] == "x>a"


@pytest.mark.rule("reaction.trigger")
def test_a_unit_reacts_only_to_an_enemy_that_it_sees():
    assert position(LONER, WATCHER, GAP).play("a: walk 10,8").reactions == set()
    assert position(LONER, WATCHER).play("a: walk 10,8").reactions == {"fire x", "move x"}


@pytest.mark.rule("reaction.trigger")
def test_a_unit_reacts_part_way_through_a_move_where_it_sees_the_mover():
    scene = position(LONER, WATCHER, GAP).play("a: walk 10,13", "fire x")
    assert [step for step in range(25) if scene.game.is_legal(f"shoot squad a at {step}")] == [10, 11, 12, 13, 14]
    assert scene.act("shoot squad a at 12", dice="8 1  8").at("a") == (10, 10)


@pytest.mark.rule("house.fine-unit")
def test_a_gap_that_shows_a_quarter_inch_of_path_is_enough_to_react_through():
    slit = "tall-building 12,0 13,9.88; tall-building 12,10.12 13,30"
    assert "fire x" in position("a 10,7.1 figures=1", WATCHER, slit).play("a: walk 10,13.1").reactions


@pytest.mark.rule("reaction.options")
def test_a_unit_has_one_reaction_to_each_activation_and_fires_only_at_the_activated_unit():
    scene = position(f"{A}; b 10,20", f"{X}; {Y}").play("a: hold", "fire x")
    assert scene.refuses("shoot squad b") == "reaction.options"
    assert scene.play("shoot squad a").reactions == {"fire y", "move y"}
    assert scene.refuses("move x") == "reaction.options"


@pytest.mark.rule("reaction.options")
def test_a_reaction_move_is_tactical():
    scene = position(A, X).play("a: hold", "move x")
    assert scene.refuses("path 36.01,10") == "move.infantry"
    assert scene.act("path 36,10").at("x") == (36, 10)


@pytest.mark.rule("reaction.options")
@pytest.mark.parametrize(("step", "dice"), [(4, 5), (20, 6)])
def test_the_reactor_chooses_the_point_of_the_path(step, dice):
    assert position(A, "x 22,10").act("a: walk 16,10", "fire x", f"shoot squad a at {step}").firepower == [dice]


@pytest.mark.rule("reaction.options", "house.one-sitting")
def test_all_reactions_are_declared_before_any_die_is_rolled():
    scene = position(A, f"{X}; {Y}").play("a: walk 16,10", "fire x", "shoot squad a at 2", "fire y")
    assert scene.chance.sizes == []


@pytest.mark.rule("reaction.test", "dice.opposed")
@pytest.mark.parametrize(("dice", "is_first"), [("4 3", True), ("3 1", False), ("5 5", False), ("7 8", False)])
def test_the_reactor_acts_first_with_4_or_more_and_a_higher_score(dice, is_first):
    assert wins(dice) == is_first


@pytest.mark.rule("reaction.test")
def test_each_side_tests_with_its_own_tq_die():
    scene = position(f"{A} quality=12", f"{X} quality=6").act("a: hold", *X_FIRES)
    assert scene.rolls("reaction.test") == ["1D6 v 1D12"]


@pytest.mark.rule("reaction.modifiers")
@pytest.mark.parametrize(
    ("blue", "red", "order", "winning", "losing"),
    [
        ("", "pinned", "shoot squad x", "5 3", "4 1"),
        ("", "rapid", "shoot squad x", "6 4", "5 4"),
        ("", "rapid pinned", "shoot squad x", "6 3", "5 1"),
        ("pinned", "", "shoot squad x", "5 5", "5 6"),
        ("", "", "shoot squad x; run 12,10", "5 5", "5 6"),
        ("", "", "shoot squad x; walk 12,10", "5 4", "5 5"),
    ],
)
def test_moving_rapid_and_being_pinned_each_take_one_off_either_side(blue, red, order, winning, losing):
    assert [wins(dice, f"{A} {blue}", f"{X} {red}", order) for dice in (winning, losing)] == [True, False]


@pytest.mark.rule("reaction.modifiers")
def test_the_activated_unit_rolls_afresh_against_each_reactor():
    scene = position(A, f"{X}; {Y}").act("a: shoot squad x", *X_FIRES, *Y_FIRES, dice="5 8  5 1")
    assert scene.shots == ["y>a", "a>x", "x>a"]


@pytest.mark.rule("reaction.order")
def test_at_one_point_winners_go_by_score_then_the_declared_shot_then_losers_by_score():
    scene = position(A, "p 30,4; q 30,10; r 30,16; s 30,22; t 30,28")
    declared = [key for unit in "pqrs" for key in (f"fire {unit}", "shoot squad a")]
    scene.act("a: shoot squad t", *declared, dice="2 1  5 1  7 8  6 1")
    assert scene.shots == ["s>a", "q>a", "a>t", "r>a", "p>a"]


@pytest.mark.rule("reaction.order")
def test_points_resolve_in_path_order_whatever_the_scores():
    scene = position(A, f"{X}; {Y}")
    scene.act("a: walk 16,10; shoot squad x", "fire x", "shoot squad a at 20", "fire y", "shoot squad a at 4")
    assert scene.shots == ["y>a", "x>a", "a>x"]


@pytest.mark.rule("reaction.order", "house.one-sitting")
@pytest.mark.parametrize(("first", "second"), ["xy", "yx"])
def test_the_owner_orders_ties_by_the_order_of_declaring(first, second):
    scene = position(A, f"{X}; {Y}")
    scene.act("a: hold", f"fire {first}", "shoot squad a", f"fire {second}", "shoot squad a", dice="6 1  6 1")
    assert scene.shots == [f"{first}>a", f"{second}>a"]


@pytest.mark.rule("house.one-sitting")
def test_a_reaction_whose_point_is_never_reached_lapses_at_no_cost():
    scene = position(A, f"{X}; {Y}")
    scene.act("a: walk 16,10", "fire x", "shoot squad a at 4", "fire y", "shoot squad a at 20", dice="8 1  8")
    assert (scene.shots, scene.play("done").keys) == (["x>a"], ["activate y", "done"])


@pytest.mark.rule("reaction.outrun")
def test_a_mover_that_wins_may_carry_on_and_is_then_shot_at_where_the_move_ends():
    scene = position("a 14,10", "x 22,10").act("a: walk 8,10", "fire x", "shoot squad a at 1", "outrun")
    assert (scene.shots, scene.firepower) == (["x>a"], [5])


@pytest.mark.rule("reaction.outrun")
def test_a_reactor_that_is_outrun_cannot_fire_at_a_mover_out_of_sight():
    scene = position(LONER, WATCHER, GAP).act("a: walk 10,13", "fire x", "shoot squad a at 12", "outrun")
    assert (scene.shots, scene.at("a")) == ([], (10, 13))


@pytest.mark.rule("reaction.outrun")
@pytest.mark.parametrize(("step", "dice"), [(4, "8 1"), (24, "1 8")])
def test_a_mover_cannot_outrun_after_losing_the_test_or_at_the_end_of_its_move(step, dice):
    scene = position(A, X).play("a: walk 16,10", "fire x", f"shoot squad a at {step}", dice=dice)
    assert scene.refuses("outrun") == "reaction.outrun"


@pytest.mark.rule("reaction.round-of-fire")
@pytest.mark.parametrize(("dice", "shots"), [("8 1", ["x>a", "a>x"]), ("1 8", ["a>x", "x>a"])])
def test_a_unit_shot_at_shoots_back_and_the_winner_of_the_test_fires_first(dice, shots):
    assert position(A, X).act("a: hold", *X_FIRES, "shoot squad x", dice=dice).shots == shots


@pytest.mark.rule("reaction.round-of-fire")
def test_a_reactor_that_only_moves_is_not_answered():
    scene = position(A, X).play("a: hold", "move x", "path 31,10")
    assert (scene.kind, scene.shots) == ("activate", [])


@pytest.mark.rule("reaction.one-shot-each")
@pytest.mark.parametrize("dice", ["8 1", "1 8"])
def test_the_declared_shot_is_the_only_answer_to_its_target(dice):
    scene = position(A, X).play("a: shoot squad x", *X_FIRES, dice=dice)
    assert (scene.kind, sorted(scene.shots)) == ("activate", ["a>x", "x>a"])


@pytest.mark.rule("reaction.one-shot-each")
def test_a_target_already_shot_at_is_not_answered_farther_along_the_path():
    scene = position(A, X).play("a: shoot squad x; walk 16,10", "fire x", "shoot squad a at 8")
    assert scene.refuses("shoot squad x") == "reaction.one-shot-each"


@pytest.mark.rule("reaction.one-shot-each")
def test_casualties_and_morale_apply_before_an_answer_which_draws_no_reaction():
    scene = position(A, f"{X}; {Y}").play("a: hold", *X_FIRES, "done", "shoot squad x", dice="8 1  8")
    # Three figures and an Exposed target, halved for being Pinned.
    assert (scene.firepower, scene.kind) == ([5, 2], "activate")


@pytest.mark.rule("reaction.lost-test")
def test_a_reactor_that_loses_still_acts_but_reacts_no_more_that_turn():
    scene = position(f"{A}; b 10,20", f"{X}; {Y}").act("a: shoot squad x", *X_FIRES, dice="1 8")
    assert scene.shots == ["a>x", "x>a"]
    assert scene.play("b: hold").refuses("move x") == "reaction.lost-test"


@pytest.mark.rule("reaction.repeat")
def test_a_regular_unit_reacts_until_its_firepower_is_used_up():
    scene = position("a 10,4; b 10,10; c 10,16", f"{X} figures=2", "rubble 7,2 9,20")
    for unit in "ab":
        scene.act(f"{unit}: hold", "fire x", f"shoot squad {unit}", dice="8 1")
    assert (scene.firepower, scene.play("c: hold").reactions) == ([2, 1], set())


@pytest.mark.rule("house.used-up")
@pytest.mark.parametrize(
    ("red", "reacts"),
    [
        (f"{X} weapons=lmg fires=3 forced_moves=1", True),
        (f"{X} weapons=lmg fires=3 forced_moves=2", False),
        ("x:battle-tank 30,10 fires=4", True),
        ("x:battle-tank 30,10 fires=5", False),
    ],
)
def test_firepower_is_used_up_by_its_own_dice_whatever_bonus_the_target_would_give(red, reacts):
    assert bool(position("a 25,10", red).play("a: hold").reactions) == reacts


@pytest.mark.rule("reaction.end-phase")
@pytest.mark.parametrize(("order", "reactions"), [("walk 28,10", set()), ("shoot squad a", {"fire a", "move a"})])
def test_in_the_end_phase_a_unit_that_has_activated_reacts_only_when_fired_on(order, reactions):
    scene = position(f"{A}; b 10,20", X).act("a: hold").act("b: hold")
    assert scene.play(f"x: {order}").reactions == reactions


@pytest.mark.rule("house.barred")
def test_a_move_ends_at_its_last_legal_step_when_a_reactor_comes_to_stand_in_its_way():
    scene = position("a 10,10 figures=1", "x 15,14 figures=1")
    scene.act("a: run 20,10", "move x at 4", "path 15,10", dice="8 1")
    assert (scene.at("a"), scene.at("x")) == ((13, 10), (15, 10))


@pytest.mark.rule("house.barred")
def test_a_reaction_move_to_a_place_that_has_been_taken_is_lost():
    scene = position(A, "x 30,10 figures=1; y 30,14 figures=1")
    scene.act("a: hold", "move x", "path 32,12", "move y", "path 32,12", dice="5 1  8 1")
    assert (scene.at("x"), scene.at("y")) == ((30, 10), (32, 12))


@pytest.mark.rule("house.barred")
def test_a_declared_shot_is_taken_where_a_move_ends_early():
    scene = position(A, "x 22,10").act("a: walk 16,10; shoot squad x", "fire x", "shoot squad a at 4", dice="8 1  8")
    # Out of optimum range: three figures and an Exposed target, halved.
    assert (scene.at("a"), scene.shots, scene.firepower[1]) == ((11, 10), ["x>a", "a>x"], 2)


@pytest.mark.rule("house.barred")
def test_so_is_a_reaction_declared_for_the_firing_point():
    scene = position(A, f"{X}; {Y}").play("a: walk 16,10; shoot squad x", "fire x", "shoot squad a at 4", "fire y")
    assert (scene.act("shoot squad a at 24", dice="8 1  8").shots, scene.at("a")) == (["x>a", "a>x", "y>a"], (11, 10))
