"""Points, objectives and the end of the game."""

import pytest

import holotable
from tests.games.tomorrows_war.kit import opening, position
from tests.games.tomorrows_war.setting import KILLS, markers

A, X = "a 10,10", "x 30,10"
WIPED_OUT = "down=0+1+2+3"
SHIPPED = [name for name in holotable.scenarios() if name.startswith("tomorrows-war/")]


@pytest.mark.rule("victory.scenario")
@pytest.mark.parametrize(("hill", "winner"), [((10, 10), "blue"), ((20, 20), "red")])
def test_the_scenarios_own_aims_decide_the_game(hill, winner):
    holds = [{"of": {"count": "held", "side": "blue"}, "at_least": 1}]
    goals = [
        {"text": "Hold the hill.", "when": "game-end", "if": holds, "then": {"win": "blue"}},
        {"text": "Deny it.", "when": "game-end", "then": {"win": "red"}},
    ]
    scene = position(A, f"{X} {WIPED_OUT}", turns=1, goals=goals, objectives=markers(hill=hill))
    assert scene.play("next turn").game.result.winner == winner


@pytest.mark.rule("victory.points")
@pytest.mark.parametrize(
    ("red", "points"),
    [
        (f"{X} down=1+2+3", 0),
        (f"{X} {WIPED_OUT}", 1),
        ("x:gun-truck 30,10 wreck", 1),
        ("x:wheeled-carrier 30,10 wreck", 2),
        ("x:battle-tank 30,10 wreck", 2),
        ("x:battle-tank 30,10 immobilised", 0),
    ],
)
def test_a_unit_or_a_soft_skin_is_worth_one_point_and_an_armoured_vehicle_two(red, points):
    assert position(A, red).scores == {"blue": points, "red": 0}


@pytest.mark.rule("victory.points")
@pytest.mark.parametrize(("blue", "friend", "points"), [("a 29,10", "", 2), (A, "y 31,10", 1)])
def test_a_capture_adds_a_point_and_each_unit_scores_once(blue, friend, points):
    scene = position(blue, f"{X} {WIPED_OUT}; {friend}").play("next turn", "next turn")
    assert scene.scores["blue"] == points


@pytest.mark.rule("victory.points")
def test_a_unit_that_breaks_and_goes_is_worth_a_point():
    assert position(A, f"{X} irregular morale=6").act("a: shoot squad x", dice="8").scores["blue"] == 1


@pytest.mark.rule("victory.points")
@pytest.mark.parametrize("name", [name for name in SHIPPED if not name.endswith("first-contact")])
def test_every_scenario_but_the_tutorial_scores_kills_for_both_sides(name):
    game = holotable.new(name, seed=1)
    goals = [goal.then for goal in game.edition.scenario.goals if goal.then.per and goal.then.per.count == "kills"]
    assert {(each.score, each.per.side, each.points) for each in goals} == {(side, side, 1) for side in game.sides}


@pytest.mark.rule("victory.objective")
@pytest.mark.parametrize(
    ("blue", "red", "holder"),
    [
        ("a 16.63,10", X, "blue"),
        ("a 16.62,10", X, None),
        ("a 18,10 pinned", X, None),
        ("a 18,10 hidden", X, None),
        (f"a 18,10 {WIPED_OUT}", X, None),
        ("a 17,10 16,10 down=0", X, None),
        ("a:gun-truck 18,10", X, None),
        ("a 18,10", "x 23,10", None),
        ("a 18,10", "x 23,10 pinned", "blue"),
        ("a 18,10", "x 23,10 hidden", "blue"),
        ("a 18,10", "x:gun-truck 23,10", "blue"),
        (A, "x 23,10", "red"),
    ],
)
def test_unpinned_unhidden_able_infantry_within_3_inches_holds_unless_the_enemy_has_some(blue, red, holder):
    assert position(blue, red, objectives=markers(hill=(20, 10))).game.view(None).held == {"hill": holder}


@pytest.mark.rule("victory.end")
@pytest.mark.parametrize(
    ("blue", "red", "winner"),
    [("", "", None), (WIPED_OUT, "", "red"), ("", WIPED_OUT, "blue"), (WIPED_OUT, WIPED_OUT, None)],
)
def test_play_stops_after_the_last_turn_and_more_points_win(blue, red, winner):
    scene = position(f"{A} {blue}", f"{X} {red}", turns=2, goals=KILLS)
    assert scene.play("next turn").game.result is None
    assert scene.play("next turn").game.result.winner == winner


@pytest.mark.rule("victory.end")
def test_it_stops_after_the_turn_that_leaves_a_side_with_no_able_unit():
    scene = position(f"{A}; b 10,20", X, spares=False).act("a: shoot squad x", dice="8*4")
    assert scene.keys == ["activate b", "done"]
    assert (scene.play("done").game.result.winner, scene.state.turn) == ("blue", 1)


@pytest.mark.rule("victory.end")
def test_units_still_to_come_keep_a_side_in_the_game():
    blue, red = [{"type": "army-dog-patrol", "at": [10, 10]}], [{"type": "militia-mob", "at": [30, 10], "turn": 3}]
    scene = opening(blue, red).play("next turn", "next turn")
    assert (scene.game.result, scene["militia-mob"].status) == (None, "on-table")
