"""The four reactions. Len.Ka attacks with Physical 4 + 2; a hired Agent is Physical 5, Speed 4."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, position

SHOT = "attack kruger-r7 agent-a"
MISS = (2, 8)


def shot_at(marks="", **setting):
    """Len.Ka has fired from A3 at a rival's Agent, whose reaction is due."""
    return position("len-ka A3", rivals=f"agent D3 kit=nakamura-hotoke {marks}", **setting)


@pytest.mark.rule("react.dodge", "react.instinct", "react.cover-attack", "react.once", "tac.bonus")
@pytest.mark.parametrize(
    ("key", "defence", "token"),
    [("dodge", 7, True), ("cover", 7, True), ("fast nakamura-hotoke", 2, True), ("instinct", 4, False)],
)
def test_each_reaction_adds_tac_and_all_but_the_instinctive_take_the_token(key, defence, token):
    scene = shot_at(rooms=["A1 6x6 2"]).deal(2, 9, 5).play(SHOT, key)
    assert (scene.bonuses[1], scene["agent-a"].reacted) == (defence + 2, token)


@pytest.mark.rule("react.once", "state.stunned")
@pytest.mark.parametrize("marks", ["reacted", "stunned"])
def test_a_model_that_has_reacted_or_is_stunned_reacts_only_instinctively(marks):
    scene = shot_at(marks).deal(*MISS).play("move", "step A4", "stop", SHOT)
    assert scene.bonuses[1] == 4
    assert {seat for seat, _, _ in scene.asked} == {"squad"}


@pytest.mark.rule("react.who", "react.dodge", "react.once", "ruling.react-window")
def test_every_enemy_that_sees_a_move_may_react_in_any_order_but_not_by_dodging():
    rivals = "agent D3; officer D5; tanken H1"
    scene = position("len-ka A3", rivals=rivals, rooms=TWO_ROOMS).deal(*MISS, 3, 9).begin("move")
    assert {key.split()[1] for key in scene.keys[:-1]} == {"agent-a", "officer-a"}
    assert {key.split()[0] for key in scene.keys} == {"fast", "cover", "pass"}
    scene.begin("fast officer-a stressmayer-sg3", "fast agent-a nakamura-hotoke")
    assert (scene.shots, scene.kind) == ([("officer-a", "len-ka"), ("agent-a", "len-ka")], "step")


@pytest.mark.rule("react.who")
@pytest.mark.parametrize(("door", "kind"), [("F3 east open", "react"), ("F3 east", "step")])
def test_an_enemy_behind_a_closed_door_may_not_react(door, kind):
    assert position("len-ka D3", rivals="agent H3", rooms=TWO_ROOMS, doors=[door]).begin("move").kind == kind


@pytest.mark.rule("ruling.react-window")
def test_windows_open_after_each_step_and_door_but_not_on_a_friends_square():
    scene = position("morgan D3; len-ka E3 activated", rivals="agent F6", rooms=TWO_ROOMS, doors=["F3 east"])
    scene.play("move", "step E3 F3", "open door-1")
    assert scene.kinds == ["action", "react", "step", "step", "react", "step", "react"]


@pytest.mark.rule("ruling.react-window")
def test_a_mover_stopped_on_a_friends_square_returns_to_its_last_free_one():
    setting = {"rooms": TWO_ROOMS, "doors": ["F3 east wide open"], "opfor": "agent G4 kit=baseball-bat"}
    scene = position("morgan F3; len-ka G3 activated", **setting).deal(9, 2, 5, 8).play("move", "step G3")
    assert (scene["morgan"].stunned, scene.at("morgan")) == (True, "F3")


@pytest.mark.rule("react.cover-move", "ruling.cover-step", "ruling.bearing")
@pytest.mark.parametrize(("square", "away"), [("F3", "G3"), ("F5", "G5"), ("F6", "G7"), ("C8", "C9"), ("D8", "E9")])
def test_in_the_open_the_only_cover_is_straight_away_along_the_nearest_bearing(square, away):
    scene = position("len-ka A3", rivals=f"agent {square}").begin("move")
    assert scene.offered("cover") == {f"agent-a {away}"}
    scene.begin(f"cover agent-a {away}")
    assert (scene.at("agent-a"), scene["agent-a"].reacted, scene.chance.dealt) == (away, True, 0)


@pytest.mark.rule("react.cover-move", "ruling.cover-step")
def test_cover_may_be_taken_out_of_sight_but_not_on_a_taken_square():
    scene = position("len-ka A3", rivals="agent G3; tanken H3 reacted", rooms=TWO_ROOMS, doors=["F3 east open"])
    assert scene.begin("move").offered("cover") == {f"agent-a {square}" for square in ("G2", "G4", "H2", "H4")}


@pytest.mark.rule("example.take-cover", "react.cover-attack")
def test_an_agent_that_takes_cover_and_ties_with_morgan_steps_away():
    scene = position("morgan C3", rivals="agent D3").deal(4, 3).play("attack baseball-bat agent-a", "cover", "step E3")
    assert (scene.totals, scene.at("agent-a")) == ([10, 10], "E3")
    assert (scene["agent-a"].wounds, scene["agent-a"].reacted) == (5, True)


@pytest.mark.rule("example.aimed", "ruling.cover-step")
def test_morgans_aimed_blow_beats_cover_and_leaves_no_step():
    scene = position("morgan C3", rivals="agent D3").deal(6, 3, 7).play("aim baseball-bat agent-a", "cover")
    assert (scene.totals[:2], scene["agent-a"].wounds, scene.state.phase) == ([15, 10], 3, "last-doors")


@pytest.mark.rule("react.cover-attack", "ruling.cover-step")
def test_against_an_attack_a_higher_tac_is_cover_too():
    setting = {"rooms": ["A1 6x3", "A4 6x3 2"], "gaps": [{"edge": "A3 south", "width": 6}]}
    assert shot_at(**setting).deal(*MISS).play(SHOT, "cover").offered("step") == {"E3", "C4", "D4", "E4"}
    assert shot_at(**setting).begin("move").offered("cover") == {"agent-a E3"}


@pytest.mark.rule("example.fast-attack", "ruling.fast-vs-attack", "react.fast")
def test_bombshell_answers_an_agents_shot_with_her_own_and_wins():
    scene = position("bombshell A1", opfor="agent D1 kit=stressmayer-sg4", rooms=["A1 6x6 3"], phase="opfor")
    scene.deal(4, 6, 5).play("fast kruger-r7")
    assert (scene.totals, scene["agent-1"].status) == ([10, 14], "removed")
    assert (scene["bombshell"].wounds, scene["bombshell"].reacted) == (6, True)


@pytest.mark.rule("ruling.fast-vs-attack")
@pytest.mark.parametrize(
    ("option", "cards", "wounds"),
    [("reactor_hits", (3, 7), (1, 5)), ("both_miss", (3, 7), (4, 5)), ("reactor_hits", (3, 6), (4, 3))],
)
def test_the_winner_hits_the_loser_and_a_tie_goes_by_the_option(option, cards, wounds):
    scene = shot_at(options={"fast_attack_tie": option}).deal(*cards, 5).play(SHOT, "fast nakamura-hotoke")
    assert (scene["len-ka"].wounds, scene["agent-a"].wounds) == wounds


@pytest.mark.rule("ruling.fast-vs-attack")
def test_a_fast_attack_needs_a_weapon_that_reaches():
    assert not position("len-ka A3", rivals="orphan D3").begin(SHOT.replace("agent", "orphan")).offered("fast")


@pytest.mark.rule("react.fast", "react.fast-move", "ruling.fast-vs-move", "ruling.active-reaction")
def test_a_mover_meets_a_fast_attack_instinctively_with_tac_and_wins_a_tie():
    scene = shot_at(rooms=["A1 6x6 1"]).deal(7, 4).play("move", "fast agent-a nakamura-hotoke")
    assert (scene.bonuses, scene["len-ka"].wounds) == ([5 - 3, 4 + 1], 4)
    assert (scene["len-ka"].reacted, scene.kind) == (False, "step")


@pytest.mark.rule("ruling.fast-vs-move", "react.fast-move")
def test_a_mover_that_is_crippled_keeps_its_steps_and_one_that_falls_stops():
    def shot_moving(marks):
        scene = position(f"len-ka A1 {marks} wounds=1", rivals="agent D3").deal(9, 2, 5)
        return scene.play("move", "fast agent-a nakamura-hotoke")

    scene = shot_moving("")
    assert (scene["len-ka"].crippled, scene.walk_east()) == (True, 4)
    assert shot_moving("crippled").kind != "step"


@pytest.mark.rule("ruling.fast-vs-move")
def test_an_adjacent_gun_takes_both_penalties():
    scene = position("len-ka A3", rivals="officer B3").deal(*MISS).play("move", "fast officer-a stressmayer-sg3")
    assert scene.bonuses[0] == 6 - 3 - 3


@pytest.mark.rule("ruling.active-reaction")
def test_moving_opfor_keep_their_dodge():
    scene = position("bombshell A1", opfor="agent I1", phase="opfor").deal(*MISS).begin("fast bombshell kruger-r7")
    assert (scene.bonuses[:2], scene["agent-1"].reacted) == ([6 - 3 + 2, 4], False)


@pytest.mark.rule("react.fast", "ruling.bystander")
def test_bystanders_react_first_and_an_attack_that_they_stop_is_lost():
    scene = position("len-ka A3 crippled wounds=1; morgan A9 activated", rivals="agent D3; officer D5").deal(9, 2, 5)
    scene.begin(SHOT)
    assert {key.split()[1] for key in scene.keys[:-1]} == {"officer-a"}
    scene.play("fast officer-a stressmayer-sg3")
    assert (scene.bonuses, scene["len-ka"].status, "defend" in scene.kinds) == ([3, 3], "unconscious", False)


@pytest.mark.rule("react.opfor")
def test_opfor_dodge_the_first_attack_of_a_turn_and_no_other():
    scene = position("len-ka A1; bombshell A3", opfor="agent D1").deal(*MISS, 2, 9)
    scene.play("attack kruger-r7 agent-1", "attack kruger-r7 agent-1")
    assert scene.bonuses[1::2] == [7, 4]


@pytest.mark.rule("ruling.dodge-opfor")
def test_one_token_covers_steps_5_and_6_and_is_placed_win_or_lose():
    scene = position("morgan A1", opfor="agent D1", phase="opfor")
    assert scene.keys == ["dodge", "cover", "instinct"]
    scene.deal(10, 1, 7, *MISS).play("dodge")
    assert (scene.bonuses, scene["morgan"].reacted) == ([5, 7, 5, 4], True)
    scene = position("len-ka A3", rivals="officer D3", opfor="agent G3 kit=nakamura-hotoke").deal(*MISS)
    assert scene.play("attack kruger-r7 officer-a", "dodge").until("clean-up").kinds.count("defend") == 1
