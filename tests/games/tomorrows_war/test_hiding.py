"""Hiding, being revealed, and the Grid."""

import pytest

from tests.games.tomorrows_war.kit import opening, path_refusal, position

A, X = "a 10,10", "x 30,10"
SCREEN = "tall-building 20,2 22,20"
X_FIRES = ("fire x", "shoot squad a")


@pytest.mark.rule("hidden.hide", "ruling.hide-sight")
def test_a_unit_hides_only_where_no_enemy_sees_any_able_figure():
    corner = "tall-building 11,2 12,11.2"
    assert position(A, X, corner).refuses("a: hide") == "hidden.hide"
    assert position(f"{A} down=3", X, corner).act("a: hide")["a"].hidden
    assert position(A, X, corner).act("a: walk 9,7; hide")["a"].hidden


@pytest.mark.rule("ruling.hide-sight")
@pytest.mark.parametrize(("path", "is_hidden"), [("26,14", True), ("20.5,18", False)])
def test_a_reactor_that_moves_into_view_spoils_the_order(path, is_hidden):
    scene = position("a 14,16 figures=1", "x 26,16 figures=1", "tall-building 18,8 20,14")
    assert scene.act("a: walk 14,11; hide", "move x", f"path {path}", dice="8 1")["a"].hidden == is_hidden


@pytest.mark.rule("ruling.hide-sight")
@pytest.mark.parametrize("reply", ["show x", "done"])
def test_a_hidden_enemy_that_sees_it_may_spoil_the_order_by_revealing_itself(reply):
    scene = position(A, f"{X} hidden").play("a: hide", reply)
    assert (scene["a"].hidden, scene["x"].hidden) == (reply == "done", reply == "done")


@pytest.mark.rule("ruling.hide-sight")
def test_a_hidden_enemy_that_does_not_see_it_is_asked_all_the_same():
    scene = position(A, f"{X} hidden", SCREEN).play("a: hide")
    assert (scene.side, scene.kind, scene.keys) == ("red", "spoil", ["done"])


@pytest.mark.rule("hidden.deploy")
@pytest.mark.parametrize(
    ("kind", "key", "is_hidden"),
    [
        ("militia-band", "place 43,6", True),
        ("militia-band", "place 43,6 open", False),
        ("militia-mob", "place 43,6", False),
    ],
)
def test_a_stealthy_unit_may_start_the_game_hidden(kind, key, is_hidden):
    zone = [[40, 2], [46, 2], [46, 12], [40, 12]]
    scene = opening([{"type": "army-dog-patrol", "at": [10, 10]}], [{"type": kind, "zone": zone}]).play(key)
    assert scene[kind].hidden == is_hidden


@pytest.mark.rule("hidden.reveal-fire", "ruling.reveal-moment")
def test_a_shooter_is_revealed_where_it_fires_before_the_dice_and_can_be_reacted_to_there():
    scene = position(f"{A} hidden", X).play("a: walk 14,10; shoot squad x")
    assert (scene["a"].hidden, scene.at("a"), scene.chance.sizes) == (False, (14, 10), [])
    scene.play("fire x")
    assert [step for step in range(17) if scene.game.is_legal(f"shoot squad a at {step}")] == [16]


@pytest.mark.rule("hidden.reveal-fire")
def test_firing_as_a_reaction_ends_hiding_too():
    assert not position(A, f"{X} hidden").act("a: hold", *X_FIRES)["x"].hidden


@pytest.mark.rule("hidden.reveal-run", "ruling.run")
@pytest.mark.parametrize(("pace", "is_hidden"), [("walk", True), ("run", False)])
def test_a_rapid_move_ends_hiding_at_once_and_a_tactical_one_does_not_even_in_view(pace, is_hidden):
    scene = position(f"{A} hidden", X).play(f"a: {pace} 12,10")
    assert (scene["a"].hidden, bool(scene.reactions)) == (is_hidden, not is_hidden)


@pytest.mark.rule("hidden.grid", "ruling.grid-scope")
def test_nothing_hides_from_a_grid_that_is_up_but_its_own_side_still_can():
    scene = position(A, X, SCREEN, grid="blue")
    assert scene.act("a: hide")["a"].hidden
    assert scene.refuses("x: hide") == "hidden.grid"


@pytest.mark.rule("hidden.grid", "ruling.grid-scope")
def test_a_grid_that_comes_up_reveals_every_enemy():
    scene = position(f"{A} hidden", X, SCREEN, grid="blue", state={"grids": {"blue": "jammed", "red": "none"}})
    assert scene.act("x: hide")["x"].hidden
    assert (scene.play("next turn")["x"].hidden, scene["a"].hidden) == (False, True)


@pytest.mark.rule("hidden.grid")
def test_a_stealthy_unit_cannot_start_hidden_under_a_grid():
    blue, red = (
        [{"type": "army-dog-patrol", "at": [10, 10]}],
        [{"type": "militia-band", "at": [30, 10], "hidden": True}],
    )
    assert [opening(blue, red, grid=grid)["militia-band"].hidden for grid in ("blue", "red")] == [False, True]


@pytest.mark.rule("hidden.effect")
def test_a_hidden_unit_has_no_place_for_the_enemy_and_is_neither_targeted_assaulted_nor_reacted_to():
    scene = position(A, "x 17,10 hidden; y 30,20")
    assert [bool(scene.piece("x", side).spots) for side in ("blue", None, "red")] == [False, False, True]
    assert scene.refuses("activate a", "assault x") == scene.refuses("fire", "shoot squad x") == "hidden.effect"
    assert position(f"{A} hidden", X).play("a: walk 14,10").reactions == set()


@pytest.mark.rule("hidden.effect")
def test_only_infantry_hides_and_an_assault_reveals_it():
    assert position("a:gun-truck 10,10", X, SCREEN).refuses("a: hide") == "hidden.effect"
    assert "fire x" in position(f"{A} hidden", "x 18,10").play("a: assault x", dice="8").reactions


@pytest.mark.rule("hidden.effect")
@pytest.mark.parametrize(
    ("blue", "red", "east"),
    [
        (A, "x 17,10 hidden", 14.25),
        (f"{A} hidden", "x 17,10", 14.25),
        ("a:gun-truck 10,10", "x 17,10 hidden", 13.63),
        ("a:grav-carrier 10,10", "x 17,10 hidden", 13.13),
    ],
)
def test_a_ground_or_noe_enemy_within_2_inches_reveals_it(blue, red, east):
    scenes = [position(blue, red).act(f"a: walk {east - short:.2f},10") for short in (0, 0.01)]
    assert [scene["a"].hidden or scene["x"].hidden for scene in scenes] == [False, True]


@pytest.mark.rule("hidden.effect", "house.barred")
def test_a_path_through_a_hidden_enemy_is_not_refused_but_ends_where_it_is_found():
    assert path_refusal(A, "15,10", "x 15,10 hidden") is None
    scene = position(A, "x 15,10 hidden").act("a: walk 15,10")
    assert not scene["x"].hidden and 12.25 <= scene.at("a")[0] < 13.25


@pytest.mark.rule("hidden.ambush")
@pytest.mark.parametrize(
    ("blue", "red", "wins", "loses"),
    [("", "hidden", "2 3", "1 1"), ("", "hidden", "5 6", "5 7"), ("hidden", "", "7 4", "6 4")],
)
def test_a_unit_that_reveals_itself_by_firing_has_plus_2_on_its_test(blue, red, wins, loses):
    def first_shot(dice):
        scene = position(f"{A} {blue}", f"{X} {red}; y 30,20 lost_test")
        return scene.act("a: shoot squad y", *X_FIRES, dice=dice).shots[0]

    assert (first_shot(wins), first_shot(loses)) == ("x>a", "a>y")


@pytest.mark.rule("hidden.ambush")
def test_the_ambush_bonus_ends_with_that_activation():
    scene = position(f"{A}; b 10,20", f"{X} hidden").act("a: hold", *X_FIRES, dice="8 1")
    assert scene.act("b: shoot squad x", "fire x", "shoot squad b", dice="3 1").shots[1:] == ["b>x", "x>b"]


@pytest.mark.rule("house.one-sitting")
@pytest.mark.parametrize(("terrain", "keys"), [("", ["fire x", "move x", "done"]), (SCREEN, ["done"])])
def test_a_side_with_a_hidden_unit_is_asked_once_whether_or_not_it_sees(terrain, keys):
    scene = position(A, f"{X} hidden", terrain).play("a: walk 14,10")
    assert (scene.side, scene.keys, scene.play("done").kind) == ("red", keys, "activate")


@pytest.mark.rule("house.hidden-reaction")
def test_a_hidden_units_reaction_move_takes_no_test_and_is_its_last_of_the_turn():
    scene = position(f"{A}; b 10,20", f"{X} hidden").act("a: hold", "move x", "path 33,10")
    assert (scene.at("x"), scene["x"].hidden, scene.chance.sizes) == ((33, 10), True, [])
    assert scene.play("b: hold").reactions == set()
    assert scene.refuses("fire x") == "house.hidden-reaction"


@pytest.mark.rule("house.show")
def test_a_unit_may_give_up_hiding_and_still_carry_out_an_order():
    scene = position(f"{A} hidden").act("a: show; walk 16,10")
    assert (scene["a"].hidden, scene.at("a")) == (False, (16, 10))


@pytest.mark.rule("house.coming-to-rest")
def test_a_unit_in_view_leaves_no_gap_for_a_hidden_friend_who_steps_aside_unseen():
    beside, apart = (position(f"a 10,10; b {at} hidden", "x 40,10").act("a: walk 14,10") for at in ("14,10", "14,20"))
    assert beside["a"].spots == apart["a"].spots
    assert beside["b"].hidden and beside.at("b") != (14, 10)
    assert beside.game.events("red") == apart.game.events("red")
