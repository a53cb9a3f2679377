"""The texts of programs, and the skills and cards that serve in cyberwarfare."""

import pytest

from tests.games.human_interface.kit import cyber, duel, position

MISS = (1, 10)


@pytest.mark.parametrize(
    ("marks", "key"), [("adrenaline=surge", "use adrenaline-skill"), ("adrenaline=cold-focus", "use cold-focus")]
)
def test_2_more_strength_for_a_battle(marks, key):
    assert cyber("babylon", 4, f"len-ka A1 {marks}").play("hack green", "field babylon", key).bonuses[0] == 6 + 2


def test_len_ka_peeks_at_one_program_a_turn():
    scene = cyber("", 0, terminals=["green B1 2"]).deal("titan").play("use skill", "peek green")
    assert ([event.text for event in scene.game.events("squad") if event.to], scene.keys) == (
        ["It is Titan."],
        ["pass"],
    )


@pytest.mark.parametrize(("terminal", "strength"), [("B1", 4), ("F1", 4 + 1 - 3)])
def test_long_arm_gains_1_from_afar(terminal, strength):
    scene = cyber("long-arm", 3, terminals=[f"green {terminal} titan"])
    assert scene.play("hack green", "field long-arm").bonuses[0] == strength


def test_styx_gains_nothing_against_a_network():
    assert duel("styx", 1).play("invade", "field styx").bonuses[0] == 2 - 3


@pytest.mark.parametrize(
    ("program", "infection", "strength"),
    [("tripwire", "beacon", 3 + 2), ("scrubber", "beacon", 4), ("scrubber", "migraine", 4 + 1)],
)
def test_purging_programs(program, infection, strength):
    scene = cyber(program, 2).install("squad", f"opfor:{infection}")
    assert (
        scene.play("purge slot-1", f"field {program}", *(["boost 0"] if program == "tripwire" else [])).bonuses[0]
        == strength
    )


def test_a_watchdog_that_wins_raises_an_alarm_at_the_hacker():
    scene = cyber("styx", 1, terminals=["green B1 watchdog"]).deal(*MISS).play("hack green", "field styx")
    assert scene.state.alarms == [1, 0]


def test_black_sites_own_utilities():
    scene = duel("", 0, "server-farm audit", 0).install("squad", "styx").play("pass", "run server-farm", "pass")
    scene.play("sniff audit", "peek network slot-1", "done")
    assert (scene.rivals.sr, [event.text for event in scene.game.events("rivals") if event.to]) == (1, ["It is Styx."])


def test_infections_at_startup():
    def infected(program, *cards):
        setting = {"rivals": "agent X12 role=hacker", "phase": "startup"}
        side, owner = ("rivals", "squad") if program == "backdoor" else ("squad", "opfor")
        return position("len-ka A1", **setting).install(side, f"{owner}:{program}").deal(2, *cards, 9, 2).until("cyber")

    assert len(infected("backdoor").hand("rivals")) == 4
    assert [infected("migraine", card)["len-ka"].stunned for card in (7, 8)] == [False, True]
    assert infected("beacon").state.alarms == [2, 0]
