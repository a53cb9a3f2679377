"""Centurions, their ratings and what an advantage buys."""

import pytest

from holotable.games.centurion import leadership
from tests.games.centurion.kit import battle, opening, position

rule = pytest.mark.rule
THREE_EACH = "viper 0101 / viper 0201 / viper 0301", "lupis 0130 / lupis 0230 / lupis 0330"
FORCES = {
    "platoons": [
        {"side": "renegade", "units": [{"type": "viper", "count": 2, "at": "0510", "carrying": "tvlg-squad"}]},
        {"side": "tog", "units": [{"type": "lupis", "at": "3030"}]},
    ]
}


def rated(renegade, tog=2):
    return {"leadership": {"renegade": renegade, "tog": tog}}


def ratings(scene):
    return [leader.rating for leader in scene.game.view(None).leaders.values()]


@rule("leader.seat")
def test_the_centurion_takes_one_vehicle_and_never_a_squad():
    scene = opening(scenario=FORCES)
    assert scene.keys == ["centurion V1", "centurion V2"]
    assert [leader.seat for leader in scene.play("centurion V2").state.leaders.values()] == ["V2", "U1"]


@rule("leader.seat", "leader.loss")
@pytest.mark.parametrize(("wrecked", "rating"), [("centurion", 0), ("", 2)])
def test_he_does_not_move_to_another_vehicle_when_his_own_is_destroyed(wrecked, rating):
    scene = battle(f"viper 0510, viper 0610 {wrecked} pending=destroyed").next_turn()
    assert ratings(scene) == [rating, 2]


@rule("leader.rating")
def test_a_rating_is_2_unless_the_scenario_says_otherwise():
    assert (ratings(opening(scenario=FORCES)), ratings(opening(scenario=FORCES | rated(4, 1)))) == ([2, 2], [4, 1])


@rule("leader.rating")
@pytest.mark.parametrize(("dice", "rolled"), [((1, 10), [1, 3]), ((2, 3), [1, 2]), ((8, 9), [2, 3])])
def test_a_rolled_rating_is_1_on_1_or_2_and_3_on_9_or_10(dice, rolled):
    assert ratings(opening(scenario=FORCES, options={"leadership": "rolled"}).play("centurion V1", dice=dice)) == rolled


@rule("leader.advantage")
def test_the_difference_comes_afresh_each_turn_whether_it_was_spent_or_not():
    scene = position("viper 0510", phase="initiative", scenario=rated(1, 3))
    for spent in ("0", "2", "1"):
        assert (scene.side, scene.offered("commit")) == ("tog", {"0", "1", "2"})
        scene.play(f"commit {spent}").resolve().turn += 1


@rule("leader.advantage")
def test_equal_ratings_give_nobody_points():
    assert position("viper 0510", phase="initiative", scenario=rated(3, 3)).kind == "order"


@rule("leader.initiative")
@pytest.mark.parametrize(("points", "winner"), [(0, "tog"), (1, "tog"), (3, "renegade")])
def test_points_committed_before_the_roll_come_off_it(points, winner):
    scene = position("viper 0510", phase="initiative", scenario=rated(5))
    assert scene.play(f"commit {points}", dice=[7, 5]).side == winner


@rule("leader.reorder")
@pytest.mark.parametrize(("rating", "committed", "may"), [(4, 0, False), (5, 0, True), (5, 1, False), (6, 1, True)])
def test_it_takes_three_points_not_spent_on_the_initiative_to_change_the_order(rating, committed, may):
    scene = position(*THREE_EACH, phase="initiative", scenario=rated(rating))
    scene.play(f"commit {committed}", "move-last")
    assert ("delay 0" in scene.keys, "advance" in scene.keys) == (may, may)


@rule("leader.reorder")
def test_a_delayed_platoon_passes_its_go_and_follows_a_later_friendly_one():
    scene = position(*THREE_EACH, scenario=rated(5)).play("delay 0")
    assert scene.side == "tog"
    assert (scene.play("hold U1").offered("hold"), scene.offered("delay")) == ({"V2", "V3"}, set())
    assert scene.play("hold V2").keys == ["release 0", "decline"]
    assert scene.play("release 0").offered("hold") == {"V1"}


@rule("leader.reorder")
def test_a_delayed_platoon_follows_the_last_friendly_one_at_the_latest():
    scene = position(*THREE_EACH, scenario=rated(5)).play("delay 0", "hold U1", "hold V2", "decline", "hold U2")
    assert scene.play("hold V3").offered("hold") == {"V1"}


@rule("leader.reorder")
def test_each_three_points_bring_one_more_platoon_forward():
    scene = position(*THREE_EACH, scenario=rated(8)).play("advance", "advance", "hold V1", "hold V2", "hold V3")
    assert scene.side == "tog"


@rule("leader.loss", "leader.support")
@pytest.mark.parametrize(
    ("harm", "is_lost"),
    [
        ("hit=commander*6", True),
        ("out=commander", True),
        ("hit=comm", True),
        ("pending=destroyed", True),
        ("hit=commander", False),
        ("out=gunner", False),
    ],
)
def test_a_lost_centurion_counts_0_and_can_call_no_support(harm, is_lost):
    scene = battle(f"viper 0510 {harm}, viper 0610", scenario=rated(3))
    assert (scene.side, max(scene.offered("commit"))) == (("tog", "2") if is_lost else ("renegade", "1"))
    assert leadership.is_active(scene.game.table, "renegade") != is_lost


@rule("ruling.leader-loss")
def test_the_rating_returns_when_he_wakes():
    scene = position("viper 0510 out=commander", scenario=rated(3)).next_turn()
    assert (ratings(scene), ratings(scene.next_turn(1))) == ([0, 2], [3, 2])


@rule("ruling.leader-loss")
def test_losing_a_bad_centurion_does_not_raise_the_rating():
    assert ratings(position("viper 0510 hit=comm", scenario=rated(-1))) == [-1, 2]


@rule("house.centurion-away")
def test_a_side_has_no_rating_once_its_centurion_leaves_the_map_or_if_it_has_no_vehicle():
    assert ratings(position("viper 0501 v=1, viper 0610").play("move V1 at 1", "exit")) == [0, 2]
    assert ratings(position("squad 0510")) == [0, 2]
