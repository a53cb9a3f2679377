"""Morale, suppression, leaders and irregulars."""

import pytest

from tests.games.tomorrows_war.kit import firepower, path_refusal, position

A, X = "a 10,10", "x 30,10"
# Five dice against four, and one hit.
ONE_HIT = "8 1*8"


def shot_at(red, morale="", terrain=""):
    return position(A, red, terrain).act("a: shoot squad x", dice=f"{ONE_HIT} {morale}")


@pytest.mark.rule("morale.check", "dice.check")
@pytest.mark.parametrize(
    ("figures", "morale", "passes"),
    [(4, "4 4 1", True), (4, "8 3 3", False), (5, "8 8 3 3", False), (5, "4 4 4 1", True)],
)
def test_after_casualties_a_unit_needs_more_successes_than_failures_on_a_die_a_figure(figures, morale, passes):
    scene = position(A, f"{X} figures={figures}").act("a: shoot squad x", dice=f"8 1*4 1*{figures} {morale}")
    assert (scene.rolls("morale.check"), scene["x"].pinned) == ([f"{figures - 1}D8"], not passes)


@pytest.mark.rule("morale.check")
def test_fire_that_puts_nobody_down_brings_no_check():
    assert position(A, X).act("a: shoot squad x", dice="4 1*4 8").rolls("morale.check") == []


@pytest.mark.rule("morale.pinned")
def test_there_is_one_check_for_an_attack_however_many_fall():
    assert position(A, X).act("a: shoot squad x", dice="8 8").rolls("morale.check") == ["2D8"]


@pytest.mark.rule("morale.pinned")
@pytest.mark.parametrize(("morale", "east"), [("1 1 1", 12), ("8 8 8", 16)])
def test_being_pinned_ends_a_move_under_way(morale, east):
    scene = position(A, X).act("a: walk 16,10", "fire x", "shoot squad a at 8", dice=f"8 1 {ONE_HIT} {morale}")
    assert scene.at("a") == (east, 10)


@pytest.mark.rule("morale.pinned")
@pytest.mark.parametrize("order", ["run 8,10", "assault x", "walk 10.01,10"])
def test_a_pinned_unit_cannot_run_assault_or_move_closer_to_an_enemy_that_it_sees(order):
    assert position(f"{A} pinned", "x 18,10").refuses(f"a: {order}") == "morale.pinned"


@pytest.mark.rule("morale.pinned")
@pytest.mark.parametrize(
    ("path", "red", "terrain"), [("6,10", X, ""), ("14,10", X, "hill 20,2 22,20"), ("14,10", f"{X} hidden", "")]
)
def test_a_pinned_unit_may_move_away_or_towards_an_enemy_that_it_does_not_see(path, red, terrain):
    assert path_refusal(f"{A} pinned", path, red, terrain) is None


@pytest.mark.rule("morale.pinned-fire")
@pytest.mark.parametrize(("unit", "dice"), [("", 3), ("figures=3", 2), ("fires=4", 1), ("figures=12 fires=2", 4)])
def test_a_pinned_unit_halves_its_final_pool_rounding_up(unit, dice):
    assert firepower(f"{A} pinned {unit}", X) == dice


@pytest.mark.rule("morale.pull-back")
def test_a_pinned_unit_that_fails_again_goes_6_inches_straight_away_and_one_that_passes_stays():
    assert shot_at(f"{X} pinned").at("x") == (36, 10)
    assert shot_at(f"{X} pinned", "8 8 8").at("x") == (30, 10)


@pytest.mark.rule("morale.pull-back")
def test_it_pulls_back_to_the_nearest_cover_that_is_farther_from_the_attacker():
    nearer_the_attacker, nearest, farther = "rubble 26,8 28,12", "rubble 31,13 35,16", "rubble 34,4 38,8"
    x, y = shot_at(f"{X} pinned", terrain=f"{nearer_the_attacker}; {farther}; {nearest}").at("x")
    assert 31 <= x <= 35 and 13 <= y <= 16


@pytest.mark.rule("morale.pull-back")
def test_cover_over_6_inches_off_is_not_pulled_back_to():
    assert shot_at(f"{X} pinned", terrain="rubble 31,17 35,20").at("x") == (36, 10)


@pytest.mark.rule("morale.pull-back")
def test_a_wreck_is_cover_to_pull_back_to():
    x, y = shot_at(f"{X} pinned; w:gun-truck 32,15 wreck").at("x")
    assert 28.6 <= x <= 35.4 and 12.1 <= y <= 17.9


@pytest.mark.rule("morale.pull-back")
@pytest.mark.parametrize(("start", "terrain", "limit"), [(45, "", 48), (30, "deep-water 33,2 40,20", 33)])
def test_it_stops_short_of_the_table_edge_or_what_it_cannot_cross(start, terrain, limit):
    x, y = shot_at(f"x {start},10 pinned", terrain=terrain).at("x")
    assert limit - 0.5 <= x <= limit - 0.375 and y == 10


@pytest.mark.rule("morale.pull-back")
def test_it_loses_its_activation_and_only_reacts_next_turn():
    scene = position(A, f"{X} pinned").act("a: shoot suppress x", dice="4 1 1 8")
    assert "activate x" not in scene.play("done").keys
    assert "fire x" in scene.play("next turn", "a: hold").reactions
    assert "activate x" not in scene.act().play("done").keys
    assert "activate x" in scene.play("next turn", "done").keys


@pytest.mark.rule("morale.pull-back")
def test_an_activated_unit_that_pulls_back_loses_its_declared_shot():
    scene = position(f"{A} pinned", X).act("a: shoot squad x", "fire x", "shoot squad a", dice="8 1  8")
    assert (scene.shots, scene.at("a")) == (["x>a"], (4, 10))


@pytest.mark.rule("morale.suppression")
@pytest.mark.parametrize(("face", "checks"), [(4, ["4D8"]), (3, [])])
def test_suppressive_fire_is_two_dice_down_and_any_4_forces_a_check_even_if_cancelled(face, checks):
    scene = position(A, X).act("a: shoot suppress x", dice=f"1 1 {face}  8")
    assert (scene.pools, scene.down("x"), scene.rolls("morale.check")) == (["3D8 v 3D8"], 0, checks)


@pytest.mark.rule("morale.suppression")
def test_suppressive_fire_still_hits_and_is_only_for_infantry_targets():
    scene = position(A, X).act("a: shoot suppress x", dice="8")
    assert (scene.down("x"), scene.rolls("morale.check")) == (1, ["3D8"])
    assert position(A, "x:gun-truck 30,10").refuses("a: shoot suppress x") == "morale.suppression"


@pytest.mark.rule("morale.suppression")
def test_a_vehicle_may_suppress_too():
    scene = position("a:gun-truck 10,10", X).act("a: shoot suppress:hmg x", dice="4 1 1 1  8")
    # AP 4, always optimum, and an Exposed target.
    assert (scene.firepower, scene.rolls("morale.check")) == ([4], ["4D8"])


@pytest.mark.rule("leader.succession")
@pytest.mark.parametrize("face", [1, 2])
def test_another_figure_takes_over_from_a_dead_or_seriously_wounded_leader(face):
    scene = position(A, f"{X} down=0").play("next turn", dice=f"1*3 {face}")
    scene.act("a: shoot squad x", dice="8 8")
    assert [figure.leader for figure in scene["x"].figures if figure.is_able] == [True]


@pytest.mark.rule("leader.succession")
def test_another_figure_takes_over_at_once_from_a_leader_who_goes_down_in_a_wreck():
    scene = position(f"{A} weapons=plasma-lance tech=1", "x:gun-truck 30,10; p figures=3 in=x")
    scene.act("a: shoot plasma-lance x", dice="8 1*5  8  1 8 8")
    assert [figure.leader for figure in scene["p"].figures if figure.is_able].count(True) == 1


def leader(name, east, quality, more=""):
    return f"{name} {east},10 figures=1 attributes={quality}-leader {more}"


@pytest.mark.rule("leader.quality")
@pytest.mark.parametrize(
    ("friends", "needed"),
    [
        ("", 4),
        (leader("p", 36.75, "positive"), 3),
        (leader("p", 36.76, "positive"), 4),
        (leader("p", 36.75, "negative"), 5),
        (f"{leader('p', 33, 'positive')}; {leader('q', 35, 'positive')}", 3),
        (f"{leader('p', 33, 'positive')}; {leader('q', 35, 'negative')}", 4),
        ("p 33,10 attributes=positive-leader serious=0", 4),
    ],
)
def test_an_able_leader_within_6_inches_shifts_each_morale_die_and_each_kind_counts_once(friends, needed):
    def is_pinned(face):
        scene = position(A, f"x 30,10 figures=1; {friends}")
        return scene.act("a: shoot suppress x", dice=f"4 1 1  8  {face}")["x"].pinned

    assert (is_pinned(needed), is_pinned(needed - 1)) == (False, True)


@pytest.mark.rule("leader.quality")
def test_a_leader_sways_his_own_unit_and_no_enemy():
    assert not shot_at(f"{X} attributes=positive-leader", "3 3 1")["x"].pinned
    scene = position("a 25,10 figures=3 attributes=positive-leader", X)
    assert scene.act("a: shoot squad x", dice=f"{ONE_HIT} 3 3 3")["x"].pinned


@pytest.mark.rule("leader.quality")
def test_a_successor_is_neither_positive_nor_negative():
    scene = position(A, f"{X} figures=5 attributes=positive-leader down=0").play("next turn")
    assert scene.act("a: shoot squad x", dice=f"{ONE_HIT} 3 3 3")["x"].pinned


@pytest.mark.rule("house.lying-low")
def test_a_hidden_leader_sways_no_other_unit():
    assert shot_at(f"{X}; {leader('p', 33, 'positive', 'hidden')}", "3 3 3")["x"].pinned


@pytest.mark.rule("irregular.leaderless", "irregular.brittle")
@pytest.mark.parametrize("lack", ["leaderless", "down=0"])
@pytest.mark.parametrize(("check", "east"), [(4, 14), (3, 10)])
def test_irregulars_without_a_leader_need_a_check_to_act_and_a_failure_uses_up_the_activation(lack, check, east):
    scene = position(f"{A} irregular {lack}").act("a: walk 14,10", dice=str(check))
    assert (scene.at("a"), scene.keys) == ((east, 10), ["done"])


@pytest.mark.rule("irregular.leaderless", "irregular.brittle")
@pytest.mark.parametrize(("check", "shots"), [(4, ["x>a"]), (3, [])])
def test_they_need_a_check_to_react_and_a_failure_uses_up_the_reaction(check, shots):
    scene = position(f"{A}; b 10,20 lost_test", f"{X} irregular leaderless")
    scene.act("a: hold", "fire x", "shoot squad a", dice=str(check))
    assert (scene.shots, scene.play("b: hold").reactions) == (shots, set())


@pytest.mark.rule("irregular.leaderless")
def test_irregulars_with_a_leader_need_no_check():
    assert position(f"{A} irregular").act("a: walk 14,10").at("a") == (14, 10)


@pytest.mark.rule("irregular.one-reaction")
def test_irregulars_react_once_a_turn_even_after_winning_the_test():
    scene = position(f"{A}; b 10,20", f"{X} irregular; y 30,20").act("a: hold", "fire x", "shoot squad a", dice="8 1")
    assert scene.play("b: hold").refuses("fire x") == "irregular.one-reaction"


@pytest.mark.rule("irregular.brittle")
def test_an_irregular_leader_is_hit_like_anyone_and_is_not_replaced():
    scene = position(A, f"{X} irregular").act("a: shoot squad x", dice=f"{ONE_HIT} 8*3", victims=[0]).play("next turn")
    assert (scene.chance.lots, [figure.leader for figure in scene["x"].figures]) == ([[0, 1, 2, 3]], [False] * 3)


@pytest.mark.rule("irregular.brittle")
@pytest.mark.parametrize(
    ("unit", "morale", "after"),
    [
        ("irregular morale=10", "", (8, "on-table")),
        ("irregular morale=8", "", (6, "on-table")),
        ("irregular morale=6", "", (6, "gone")),
        ("irregular morale=6", "6*3", (6, "on-table")),
        ("morale=8", "", (8, "on-table")),
    ],
)
def test_each_failed_check_shrinks_an_irregular_morale_die_and_below_d6_the_unit_leaves(unit, morale, after):
    scene = shot_at(f"{X} {unit}", morale)
    assert (scene["x"].morale, scene["x"].status) == after
