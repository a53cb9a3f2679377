"""Alarm tokens."""

import pytest

from tests.games.human_interface.kit import TWO_ROOMS, cyber, position

MISS = (2, 9)
DOORWAY = {"rooms": TWO_ROOMS, "doors": ["F3 east open"]}


@pytest.mark.rule("alarm.presence", "ruling.alarm-source", "cleanup.tokens")
def test_each_conscious_character_raises_1_as_the_real_world_ends_and_clean_up_clears_them():
    scene = position("morgan A1; len-ka A2 stunned; u-bolt A3 down; bombshell G1", rooms=TWO_ROOMS)
    assert scene.until("last-doors").state.alarms == [0, 0]
    assert scene.until("response").state.alarms == [2, 1]
    assert scene.until("startup").state.alarms == [0, 0]


@pytest.mark.rule("alarm.ranged", "alarm.close", "ruling.alarm-count")
@pytest.mark.parametrize(
    ("attacker", "key"),
    [("len-ka C3", "attack kruger-r7"), ("the-can C3", "aim bolt-gun"), ("morgan F3", "attack baseball-bat")],
)
def test_any_attack_raises_1_in_the_attackers_area_hit_or_miss(attacker, key):
    assert position(attacker, opfor="agent G3", **DOORWAY).deal(*MISS).play(f"{key} agent-1").state.alarms == [1, 0]


@pytest.mark.rule("ruling.alarm-count")
@pytest.mark.parametrize(("option", "alarms"), [("every", 2), ("once_per_kind", 1)])
def test_a_second_shot_raises_another_unless_each_kind_counts_once(option, alarms):
    scene = position("u-bolt A1", opfor="agent D1", options={"alarm_repeat": option}).deal(*MISS, *MISS)
    assert scene.play("attack archer-ar15 agent-1", "use archer-ar15").state.alarms == [alarms, 0]


@pytest.mark.rule("ruling.alarm-count")
def test_each_kind_counts_afresh_for_each_character_and_in_each_turn():
    shot, options = "attack kruger-r7 agent-1", {"alarm_repeat": "once_per_kind"}
    scene = position("bombshell A1; len-ka A2", opfor="agent D1 stunned wounds=9", options=options).deal(2, 9, 2, 9)
    assert scene.play(shot, shot).state.alarms == [2, 0]
    assert scene.until("activation").play(shot).state.alarms == [1, 0]


@pytest.mark.rule("ruling.alarm-source")
def test_cancelled_alarms_stop_at_0():
    scene = position("len-ka A1")
    scene.squad.hush = 3
    assert scene.until("response").state.alarms == [0, 0]


@pytest.mark.rule("alarm.takeover", "ruling.alarm-source")
@pytest.mark.parametrize(("cards", "alarms"), [((9, 2), [1, 0]), (MISS, [0, 0])])
def test_a_capture_raises_1_in_the_hackers_area(cards, alarms):
    scene = cyber("babylon", 4, rooms=TWO_ROOMS, terminals=["green H1 gatekeeper"]).deal(*cards)
    assert scene.play("hack green", "field babylon").state.alarms == alarms


@pytest.mark.rule("ruling.alarm-source")
def test_reactions_and_opfor_raise_none():
    scene = position("len-ka A1", opfor="agent D1", phase="opfor").deal(*MISS).play("fast kruger-r7")
    assert scene.state.alarms == [0, 0]


@pytest.mark.rule("alarm.cards")
@pytest.mark.parametrize(("program", "alarms"), [("sledge", 4), ("babylon", 2), ("whisper", 1)])
def test_programs_add_and_cancel_alarms(program, alarms):
    scene = cyber(program, {"sledge": 6, "babylon": 4, "whisper": 2}[program]).deal(9, 2)
    assert scene.play("hack green", f"field {program}").until("response").state.alarms == [alarms, 0]


@pytest.mark.rule("adv.breach")
@pytest.mark.parametrize(("option", "alarms"), [("on", [0, 0, 1]), ("off", [1, 1, 1])])
def test_under_security_breach_a_held_zone_hides_presence(option, alarms):
    setting = {"rooms": [*TWO_ROOMS, "M1 6x6"], "terminals": ["green A2"], "options": {"breach": option}}
    assert position("morgan A1; len-ka G1; u-bolt M1", **setting).hold().until("response").state.alarms == alarms
