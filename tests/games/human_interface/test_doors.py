"""Doors. The door is between F3 and G3, and a wide one between F4 and G4 too."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, position

FORCING = {"force_door": "on"}


def at_door(squad="bombshell F3", door="", **setting):
    terminals = ["green A1", "red A2"] if "green" in door else []
    return position(squad, **{"rooms": TWO_ROOMS, "doors": [f"F3 east {door}"], "terminals": terminals, **setting})


@pytest.mark.rule("door.start", "setup.map")
def test_doors_start_closed_and_locked_only_if_their_terminal_is_on_the_map():
    doors = ["F1 east green", "F2 east red", "F3 east", "F4 east green unlocked"]
    scene = position("morgan A1", rooms=TWO_ROOMS, doors=doors, terminals=["green A2"])
    assert [scene.door(number) for number in (1, 2, 3, 4)] == ["locked", "closed", "closed", "closed"]


@pytest.mark.rule("door.unlocked")
def test_opening_and_shutting_cost_nothing():
    scene = at_door().play("open door-1")
    assert scene.door() == "open"
    assert scene.play("close door-1").door() == "closed"
    assert "move" in scene.play("move", "stop").keys


@pytest.mark.rule("ruling.doorway")
@pytest.mark.parametrize(("square", "works"), [("F3", True), ("G4", True), ("F2", False), ("E3", False)])
def test_a_door_is_worked_only_from_the_squares_on_its_two_sides(square, works):
    assert ("open door-1" in at_door(f"bombshell {square}", "wide").keys) == works


@pytest.mark.rule("ruling.doorway")
def test_a_lift_is_always_open():
    scene = at_door(door="lift")
    assert not scene.offered("close")
    assert scene.until("startup").door() == "open"


@pytest.mark.rule("door.locked", "terminal.doors", "ruling.lock-state")
def test_a_locked_door_opens_only_to_the_holder_of_its_own_terminal_and_is_then_unlocked():
    assert at_door(door="green").refuses("open door-1") == "door.locked"
    assert at_door(door="green").hold("red").refuses("open door-1") == "door.locked"
    assert at_door(door="green").hold().play("open door-1", "close door-1").door() == "closed"


@pytest.mark.rule("door.locked", "act.use")
def test_a_doorbreaker_opens_a_locked_door_for_1_point():
    scene = at_door("bombshell F3 kit=doorbreaker", "green").play("use doorbreaker door-1")
    assert scene.door() == "open"
    assert "move" not in scene.play("move", "stop").keys


@pytest.mark.rule("example.kick", "ruling.force-door", "alarm.force")
def test_kick_down_the_door_opens_it_for_no_points_and_1_alarm():
    scene = at_door("bombshell F3 adrenaline=kick-down-the-door", "green").play("use kick-down-the-door door-1")
    assert (scene.door(), scene["bombshell"].adrenaline, scene.state.alarms) == ("open", [], [1, 0])
    assert "move" in scene.play("move", "stop").keys


@pytest.mark.rule("door.master-key")
@pytest.mark.parametrize(("first_turn", "door"), [(1, "open"), (2, "locked"), (0, "locked")])
def test_opfor_open_a_locked_door_unless_the_mission_forbids_it(first_turn, door):
    scene = at_door("bombshell A6", "green", opfor="agent G3", phase="opfor", defence={"master_key": first_turn})
    assert scene.hold().alarm(1, 0).until("clean-up").door() == door


@pytest.mark.rule("ruling.lock-state")
@pytest.mark.parametrize(("option", "door"), [("stays_locked", "locked"), ("unlocks", "closed")])
def test_a_door_that_opfor_opened_locks_again_unless_the_option_says_otherwise(option, door):
    scene = at_door("the-can A6", "green", opfor="agent G3", phase="opfor", options={"master_key": option})
    assert scene.alarm(1, 0).until("startup").door() == door


@pytest.mark.rule("ruling.lock-state")
def test_anyone_passes_a_locked_door_while_opfor_have_left_it_open():
    scene = at_door("bombshell F3", "green open")
    scene.state.locked |= 1 << 1
    assert scene.play("move", "step G3").at("bombshell") == "G3"


@pytest.mark.rule("ruling.lock-state")
@pytest.mark.parametrize("marks", ["kit=doorbreaker", "adrenaline=kick-down-the-door"])
def test_a_door_opened_by_a_chip_or_a_kick_stays_unlocked(marks):
    scene = at_door(f"bombshell F3 {marks}", "green").play(f"use {marks.partition('=')[2]} door-1")
    assert scene.until("startup").door() == "closed"


@pytest.mark.rule("ruling.hold-door")
def test_holding_lasts_from_turn_to_turn_until_it_is_given_up():
    scene = at_door(door="open").play("hold").until("startup")
    assert scene.until("startup").door() == "open"
    assert scene.until(kind="action").play("release").until("startup").door() == "closed"


@pytest.mark.rule("door.hold", "ruling.hold-door", "cleanup.doors")
@pytest.mark.parametrize(("keys", "door"), [((), "closed"), (("hold",), "open")])
def test_clean_up_closes_a_door_without_locking_it_unless_somebody_chose_to_hold_it(keys, door):
    assert at_door(door="green open").play(*keys).until("startup").door() == door


@pytest.mark.rule("door.hold", "ruling.hold-door")
def test_a_holder_stops_closing_but_not_opening_and_not_while_stunned():
    def keys(door, marks=""):
        return at_door(door=door, rivals=f"agent G3 holds_doors {marks}").keys

    assert "close door-1" not in keys("open")
    assert "close door-1" in keys("open", "stunned")
    assert "open door-1" in keys("")
    assert "close door-1" in at_door(door="open", rivals="agent H3 holds_doors").keys


@pytest.mark.rule("door.remote", "ruling.door-control")
def test_a_team_changes_each_of_its_doors_once_before_its_activations_and_once_after():
    doors = ["F1 east green", "F2 east green unlocked", "F3 east green open", "F4 east red"]
    scene = at_door("bombshell A6", "green", doors=doors, phase="first-doors").hold()
    assert set(scene.keys) == {"unlock door-1", "open door-2", "lock door-2", "close door-3", "done"}
    assert set(scene.play("unlock door-1", "close door-3").keys) == {"open door-2", "lock door-2", "done"}
    scene.until(kind="action").until(kind="doors").play("open door-1", "lock door-3")
    assert [scene.door(number) for number in (1, 2, 3, 4)] == ["open", "closed", "locked", "locked"]


@pytest.mark.rule("door.narrow")
def test_a_model_in_a_narrow_doorway_lets_friends_through_and_no_enemy():
    assert at_door("bombshell F3; morgan G3 activated", "open").play("move", "step G3 H3").at("bombshell") == "H3"
    scene = at_door(door="open", opfor="agent G3").play("move")
    assert not [square for square in scene.offered("step") if square[0] == "G"]


@pytest.mark.rule("door.wide", "example.doorway", "ruling.doorway-attack")
@pytest.mark.parametrize("marks", ["", "reacted"])
def test_a_character_in_a_wide_doorway_gets_a_free_attack_at_minus_3(marks):
    scene = at_door("len-ka F3", "wide open", rivals=f"morgan G4 {marks}").deal(2, 8)
    scene.begin("move", "step G3")
    assert (scene.kind, scene.seat) == ("doorway", "rivals")
    scene.play("fast morgan baseball-bat")
    assert (scene.bonuses, scene["morgan"].reacted) == ([6 - 3, 4], bool(marks))


@pytest.mark.rule("door.wide", "ruling.doorway-attack")
@pytest.mark.parametrize(
    ("door", "marks", "attacks"), [("wide open", "", 1), ("wide open", "stunned", 0), ("open", "", 0)]
)
def test_unstunned_opfor_must_make_the_doorway_attack_once_in_a_move(door, marks, attacks):
    scene = at_door("len-ka F3", door, opfor=f"agent G4 {marks}").deal(2, 8).play("move", "step G3 F3 G3")
    assert scene.shots == [("agent-1", "len-ka")] * attacks


@pytest.mark.rule("door.wide")
@pytest.mark.parametrize(("door", "enemy"), [("wide open", "H4"), ("wide open", "G5"), ("open", "H3")])
def test_a_model_near_a_doorway_but_not_in_it_gets_no_free_attack(door, enemy):
    assert at_door("len-ka F3", door, opfor=f"agent {enemy}").play("move", "step G3").shots == []


@pytest.mark.rule("ruling.door-after-attack", "example.bombshell-door")
@pytest.mark.parametrize(("option", "keys"), [("allowed", ["close door-1", "done"]), ("forbidden", ["go"])])
def test_bombshell_opens_moves_attacks_and_may_shut_the_door(option, keys):
    scene = at_door(opfor="agent K3", options={"door_after_attack": option}).deal(2, 9)
    assert scene.begin("open door-1", "move", "step G3", "stop", "attack kruger-r7 agent-1").keys == keys


@pytest.mark.rule("ruling.door-after-attack")
@pytest.mark.parametrize(("door", "key", "after"), [("open", "close door-1", "closed"), ("", "open door-1", "open")])
def test_after_an_attack_one_door_is_worked_once_and_nothing_else_is_done(door, key, after):
    scene = at_door("bombshell F3; morgan E3 activated", door, opfor="agent F6").deal(2, 9)
    assert scene.begin("attack kruger-r7 agent-1").keys == [key, "done"]
    assert (scene.begin(key).door(), scene.state.phase) == (after, "last-doors")


@pytest.mark.rule("adv.force-door", "ruling.force-door", "alarm.force")
@pytest.mark.parametrize(("card", "door"), [(7, "locked"), (8, "open")])
def test_a_cyberarm_smashes_a_door_for_good_with_more_than_13(card, door):
    scene = at_door("morgan F3", "green", options=FORCING).deal(card).play("force door-1")
    assert scene.state.alarms == [1, 0]
    assert "move" not in scene.play("move", "stop").keys
    assert scene.until("startup").door() == door


@pytest.mark.rule("adv.force-door")
def test_forcing_needs_the_option_and_a_cyberarm_or_cyberlegs():
    assert at_door("u-bolt F3", "green", options=FORCING).offered("force")
    assert not at_door("bombshell F3", "green", options=FORCING).offered("force")
    assert not at_door("morgan F3", "green").offered("force")
    assert not at_door("morgan F3", "green unlocked", options=FORCING).offered("force")
