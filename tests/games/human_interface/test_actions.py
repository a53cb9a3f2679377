"""Step 5: action points, Moves, dragging and exchanges."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, position

SHOT = "attack kruger-r7 agent-1"


def moves_made(scene):
    count = 0
    while "move" in scene.keys:
        scene.play("move", "stop")
        count += 1
    return count


@pytest.mark.rule("act.points")
def test_a_character_has_2_action_points_and_bonuses_stop_at_3():
    assert moves_made(position("len-ka A1")) == 2
    scene = position("u-bolt A1 adrenaline=surge,surge").play("use surge")
    assert "use adrenaline-skill" not in scene.keys
    assert moves_made(scene) == 3
    scene = position("u-bolt A1", specials=[{"text": "Wired.", "stat": "ap", "n": 2}], opfor="agent E1")
    assert not scene.play("move", "stop", "move", "stop").offered("aim") and scene.offered("attack")


@pytest.mark.rule("act.cap", "ruling.action-cap")
@pytest.mark.parametrize(("moves", "reloads"), [(1, True), (2, False)])
def test_an_extra_attack_is_no_fourth_action(moves, reloads):
    scene = position("u-bolt A1 adrenaline=surge", opfor="agent E1").deal(2, 8).play("use surge")
    scene.play(*["move", "stop"] * moves).begin("attack archer-ar15 agent-1")
    assert ("use archer-ar15" in scene.keys) == reloads


@pytest.mark.rule("ruling.action-cap")
def test_an_aimed_attack_is_one_action_and_doors_are_none():
    scene = position("u-bolt F3 adrenaline=surge", opfor="agent A3", rooms=TWO_ROOMS, doors=["F3 east"]).deal(2, 9)
    scene.play("use surge", "open door-1", "close door-1", "move", "stop").begin("aim archer-ar15 agent-1")
    assert "use archer-ar15" in scene.keys


@pytest.mark.rule("ruling.action-cap")
def test_neither_a_grenade_nor_a_mine_is_aimed_and_a_mine_ends_the_activation():
    scene = position("bombshell A1 kit=frag-grenade,proximity-mine", opfor="agent D1")
    assert not scene.offered("aim")
    assert scene.play("mine proximity-mine").state.phase == "last-doors"


@pytest.mark.rule("act.one-by-one", "mode.solo")
def test_each_character_activates_once_in_any_order_and_may_leave_points_unspent():
    scene = position("len-ka A1; morgan A3; bombshell A5")
    assert scene.offered("activate") == {"len-ka", "morgan", "bombshell"}
    assert not scene.play("activate morgan").offered("activate")
    assert scene.play("done").offered("activate") == {"len-ka", "bombshell"}
    scene.play("activate bombshell", "done", "done")
    assert (scene.state.phase, {seat for seat, _, _ in scene.asked}) == ("last-doors", {"squad"})


@pytest.mark.rule("act.team-by-team")
def test_one_whole_team_activates_before_the_other():
    scene = position("len-ka A1; morgan A3", rivals="agent X1; officer X3").until("response")
    assert [seat for seat, kind, _ in scene.asked if kind == "action"] == ["squad", "squad", "rivals", "rivals"]


@pytest.mark.rule("act.attack-ends", "example.bombshell-door")
def test_attacking_first_forfeits_the_move():
    scene = position("bombshell A1", opfor="agent D1").deal(2, 8).play(SHOT)
    assert scene.state.phase == "last-doors"


@pytest.mark.rule("act.use", "ruling.basic-terminal", "terminal.kinds", "adrenaline.objective")
def test_using_a_basic_terminal_from_beside_it_costs_1_point_and_earns_adrenaline():
    assert not position("len-ka A1", terminals=["white C1"]).offered("secure")
    scene = position("len-ka A1", terminals=["white B2", "green B1"])
    assert scene.offered("secure") == {"white"}
    scene.play("secure white")
    assert (scene.state.secured, len(scene["len-ka"].adrenaline)) == ({"white": "squad"}, 1)
    assert not scene.offered("secure") and moves_made(scene) == 1


@pytest.mark.rule("act.exchange", "ruling.exchange")
def test_items_pass_between_neighbours_for_nothing_but_implants_and_chips_do_not():
    scene = position("bombshell A1 kit=kruger-r7,amm-visor-v-3500,runner; morgan B2 activated; len-ka C1 activated")
    assert scene.offered("give") == {"kruger-r7 morgan"}
    assert scene.offered("take") == {"baseball-bat morgan"}
    scene.play("swap kruger-r7 morgan baseball-bat")
    assert "baseball-bat" in scene.kit("bombshell") and "kruger-r7" in scene.kit("morgan")
    assert moves_made(scene) == 2


@pytest.mark.rule("ruling.exchange")
def test_nothing_is_exchanged_with_the_unconscious():
    assert not position("bombshell A1; morgan B1 down").offered("take")


@pytest.mark.rule("ruling.free-actions")
def test_an_item_changes_hands_once_and_a_door_twice_until_the_next_step_or_point():
    scene = position("bombshell F3; morgan E3 activated", rooms=TWO_ROOMS, doors=["F3 east"])
    scene.play("give kruger-r7 morgan", "open door-1", "close door-1")
    assert not {"take kruger-r7 morgan", "open door-1"} & set(scene.keys)
    assert {"take kruger-r7 morgan", "open door-1"} <= set(scene.play("move", "stop").keys)
    assert "open door-1" not in scene.play("move", "open door-1", "close door-1").keys
    assert "open door-1" in scene.play("step F2 F3").keys


@pytest.mark.rule("equip.slots", "team.class-use")
def test_nobody_is_handed_a_fifth_item_or_one_that_its_class_cannot_use():
    assert position("len-ka A1; the-can B1 activated").offered("give") == set()
    assert position("len-ka A1; morgan B1 activated").offered("give") == {"kruger-r7 morgan"}
    assert not position("len-ka A1; the-can B1 activated").offered("take")


@pytest.mark.rule("act.medical", "house.used-up")
def test_a_medkit_heals_a_neighbour_for_no_points_and_goes_with_its_last_charge():
    scene = position("len-ka A1 kit=medkit; morgan B1 activated wounds=1; u-bolt C1 activated wounds=1")
    assert scene.offered("use") == {"medkit morgan"}
    scene.play("use medkit morgan", "use medkit morgan")
    assert (scene["morgan"].wounds, scene.kit("len-ka"), moves_made(scene)) == (5, [], 2)


@pytest.mark.rule("move.first", "move.later")
@pytest.mark.parametrize(("model", "speed"), [("morgan", 4), ("bombshell", 5), ("the-can A1 crippled;", 2)])
def test_the_first_move_covers_speed_and_later_ones_2(model, speed):
    scene = position(model if ";" in model else f"{model} A1")
    assert [scene.play("move").walk_east() for _ in range(2)] == [speed, 2]


@pytest.mark.rule("move.later")
def test_the_second_and_third_moves_cover_2_even_at_speed_1():
    scene = position("the-can A1 adrenaline=surge", specials=[{"text": "Mud.", "stat": "speed", "n": -2}])
    assert [scene.play(*["use surge"][:first], "move").walk_east() for first in (1, 0, 0)] == [1, 2, 2]


@pytest.mark.rule("move.first")
def test_a_move_may_go_diagonally():
    assert position("morgan B2").play("move").offered("step") == {"A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"}


@pytest.mark.rule("example.move", "door.unlocked")
def test_morgan_opens_a_door_on_the_way_and_moves_4_and_2():
    scene = position("morgan E3", rooms=TWO_ROOMS, doors=["F3 east"]).play("move", "step F3")
    assert "G3" not in scene.offered("step")
    assert scene.play("open door-1").walk_east() == 3
    assert (scene.play("move").walk_east(), scene.at("morgan")) == (2, "K3")


@pytest.mark.rule("move.friends")
def test_a_move_passes_through_a_friend_but_cannot_end_on_one():
    scene = position("morgan A1; len-ka B1 activated; u-bolt E1 activated").play("move", "step B1")
    assert "stop" not in scene.keys
    assert scene.play("step C1 D1").refuses("step E1") == "move.friends"


@pytest.mark.rule("move.enemies", "state.unconscious")
def test_enemies_and_neutrals_bar_their_squares_and_the_unconscious_do_not():
    scene = position("morgan A1; len-ka B2 down", opfor="agent B1", neutrals="orderly A2").play("move")
    assert scene.offered("step") == {"B2"}
    assert "stop" in scene.play("step B2").keys


@pytest.mark.rule("move.doors")
@pytest.mark.parametrize("door", ["F3 east wide open", "F3 east wide lift"])
def test_doors_and_lifts_are_never_entered_diagonally(door):
    scene = position("morgan F3", rooms=TWO_ROOMS, doors=[door], options={"diagonal_corner": "graze"}).play("move")
    assert {square for square in scene.offered("step") if square[0] == "G"} == {"G3"}


@pytest.mark.rule("ruling.diagonal")
@pytest.mark.parametrize(("option", "across"), [("blocked", {"G3", "G4"}), ("graze", {"G2", "G3", "G4"})])
def test_a_diagonal_step_passes_the_end_of_a_wall_only_under_graze(option, across):
    gaps = [{"edge": "F3 east", "width": 2}]
    scene = position("morgan F3", rooms=TWO_ROOMS, gaps=gaps, options={"diagonal_corner": option}).play("move")
    assert {square for square in scene.offered("step") if square[0] == "G"} == across


@pytest.mark.rule("act.drag", "ruling.drag")
@pytest.mark.parametrize(("model", "squares", "ends"), [("bombshell", [2, 2], "E1"), ("u-bolt", [3, 2], "F1")])
def test_dragging_caps_a_move_at_2_or_3_with_cyberlegs_and_the_friend_follows(model, squares, ends):
    scene = position(f"{model} B1; morgan A1 down")
    assert [scene.play("drag morgan").walk_east() for _ in range(2)] == squares
    assert scene.at("morgan") == ends


@pytest.mark.rule("act.drag", "house.drag-stunned")
def test_only_a_helpless_neighbour_is_dragged_and_a_stunned_one_only_over_free_squares():
    scene = position("bombshell B1; morgan A1 stunned; len-ka C1 activated; u-bolt D1 down")
    assert scene.offered("drag") == {"morgan"}
    assert "C1" not in scene.play("drag morgan").offered("step")


@pytest.mark.rule("ruling.drag")
def test_a_friend_on_the_same_square_may_be_dragged():
    scene = position("bombshell A1; morgan B1 down").play("move", "step B1", "stop")
    assert scene.play("drag morgan", "step C1 D1").at("morgan") == "C1"
