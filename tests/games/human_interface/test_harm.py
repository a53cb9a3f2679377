"""Wounds, healing, stun, Cybershock and Adrenaline."""

import pytest

from tests.games.human_interface.kit import altered, position

HIT, MISS = (9, 2), (2, 9)
MUSCLES = "use momuro-artificial-muscles"


def shot_by_opfor(victim, *cards, weapon="nakamura-hotoke", friends="; the-can X12"):
    """An Agent fires from D1, and any second shot misses."""
    scene = position(f"{victim} reacted{friends}", opfor=f"agent D1 kit={weapon}", phase="opfor")
    return scene.deal(*cards, *MISS).play()


def straining(model="morgan", marks="", **setting):
    return position(f"{model} A1 kit=momuro-artificial-muscles {marks}; len-ka X12 activated", **setting)


@pytest.mark.rule("wound.cripple", "wound.no-overflow", "ruling.zero-wounds")
@pytest.mark.parametrize(("wounds", "after"), [(4, (False, 1)), (3, (True, 3)), (1, (True, 3))])
def test_at_0_a_healthy_character_flips_with_a_full_dial_however_large_the_hit(wounds, after):
    scene = shot_by_opfor(f"len-ka A1 wounds={wounds}", *HIT, 5)
    assert (scene["len-ka"].crippled, scene["len-ka"].wounds, scene["len-ka"].status) == (*after, "standing")
    assert scene.bonuses[3] == (3 if after[0] else 4)


@pytest.mark.rule("wound.unconscious", "ruling.dead", "state.unconscious")
def test_at_0_a_crippled_character_falls_loses_its_adrenaline_and_is_left_alone():
    scene = shot_by_opfor("len-ka A1 crippled adrenaline=surge", *HIT, 5)
    assert (scene["len-ka"].status, scene.at("len-ka"), scene["len-ka"].adrenaline) == ("unconscious", "A1", [])
    assert scene.until("activation").until(kind="action").shots == [("agent-1", "len-ka")]
    assert scene.game.decision.about.model.id == "the-can"


@pytest.mark.rule("ruling.zero-wounds")
def test_two_hits_come_one_at_a_time_so_that_the_first_cripples_and_the_second_fells():
    assert shot_by_opfor("len-ka A1 wounds=1", *HIT, 5, *HIT, 5)["len-ka"].status == "unconscious"


@pytest.mark.rule("state.unconscious")
def test_a_blast_does_not_harm_the_unconscious():
    scene = position("u-bolt A1 kit=frag-grenade; morgan D1 down").deal(9).play("throw frag-grenade", "at D1")
    assert (scene.chance.dealt, scene.cues("harm")) == (1, [])


@pytest.mark.rule("equip.chips")
def test_a_crippled_character_switches_off_the_chip_of_its_players_choice():
    scene = shot_by_opfor("len-ka A1 wounds=1 kit=marksman,runner", *HIT, 5)
    assert scene.offered("choose") == {"marksman", "runner"}
    scene.play("choose runner").until("activation").play("activate len-ka", "move")
    assert scene.game.decision.about.left == 3


@pytest.mark.rule("equip.chips")
def test_a_crippled_character_keeps_its_only_chip():
    model = shot_by_opfor("len-ka A1 wounds=1 kit=runner", *HIT, 5)["len-ka"]
    assert (model.crippled, model.chips[0].off) == (True, None)


@pytest.mark.rule("ruling.healing")
@pytest.mark.parametrize(("marks", "after"), [("wounds=3", (False, 4)), ("crippled wounds=2", (True, 3))])
def test_healing_stops_at_the_present_sides_wounds_and_works_on_the_holder(marks, after):
    model = position(f"len-ka A1 kit=medkit {marks}").play("use medkit len-ka")["len-ka"]
    assert (model.crippled, model.wounds) == after


@pytest.mark.rule("ruling.healing", "wound.unconscious")
def test_a_revived_character_is_crippled_stands_on_the_first_free_square_and_may_activate():
    scene = position("len-ka A1 kit=trauma-injector,medkit; morgan B1 down").play("move", "step B1", "stop")
    assert scene.offered("use") == {"trauma-injector morgan"}
    scene.play("use trauma-injector morgan", "done")
    assert (scene["morgan"].crippled, scene["morgan"].wounds, scene.at("morgan")) == (True, 2, "A1")
    assert (scene["morgan"].shock, scene.game.decision.about.model.id) == (5, "morgan")


@pytest.mark.rule("ruling.healing")
def test_a_character_is_revived_where_it_lies_and_not_at_all_with_no_free_square():
    squad, rooms = "len-ka A1 kit=trauma-injector; morgan B1 down; u-bolt C1 activated", ["A1 2x1", "C1 1x1"]
    assert position(squad, rooms=["A1 3x2"]).play("use trauma-injector morgan").at("morgan") == "B1"
    scene = position(squad, rooms=rooms)
    scene.table.place(scene["u-bolt"], scene["morgan"].square)
    assert not scene.offered("use")


@pytest.mark.rule("state.stunned", "ruling.stun", "cleanup.tokens")
def test_a_stunned_model_does_not_act_until_clean_up_has_passed():
    scene = position("morgan A1 stunned", opfor="agent D1 stunned").until("startup")
    assert "action" not in scene.kinds and scene.shots == []
    assert scene.until(kind="action").offered("aim") == set() and "move" in scene.keys
    assert not scene["agent-1"].stunned


@pytest.mark.rule("ruling.stun")
def test_a_stun_cuts_an_activation_short():
    scene = position("morgan A1", rivals="shapu C1").deal(*HIT, 7, 8).play("move", "fast shapu-a harstel-lightning")
    assert (scene["morgan"].stunned, scene.state.phase) == (True, "last-doors")


@pytest.mark.rule("shock.start")
def test_cybershock_starts_at_the_total_of_the_cybergear():
    scene = position("morgan A1; hyena A2; karo A3; len-ka A4")
    assert [model.shock for model in scene.state.models.values()] == [2 + 2, 1 + 3 + 2, 0, 1]
    assert position("morgan A1", components=altered("profiles", "morgan", shock=-1))["morgan"].shock == 2 + 2 - 1


@pytest.mark.rule("shock.test", "shock.triggers", "test.standard", "example.standard-test")
@pytest.mark.parametrize(("card", "gained"), [(5, 0), (6, 0), (7, 1)])
def test_gear_forces_a_test_in_which_a_card_above_mental_adds_1(card, gained):
    assert straining().deal(card).play(MUSCLES)["morgan"].shock == 3 + gained


@pytest.mark.rule("shock.psychosis", "ruling.psychosis")
def test_at_10_a_character_turns_at_once_and_acts_as_opfor_in_step_6():
    marks = "shock=9 crippled wounds=2 adrenaline=surge kit=momuro-artificial-muscles,kruger-r7"
    scene = position(f"morgan A1 {marks}; len-ka D1 activated reacted").deal(9, *MISS).play(MUSCLES)
    morgan = scene["morgan"]
    assert (morgan.team, morgan.crippled, morgan.wounds, morgan.adrenaline) == ("opfor", True, 2, [])
    assert (scene.until("clean-up").shots, scene.bonuses[1]) == ([("morgan", "len-ka")], 5 + 2)
    assert straining(marks="shock=8").deal(9).play(MUSCLES)["morgan"].team == "squad"


@pytest.mark.rule("ruling.psychosis")
def test_a_psychotic_is_crippled_as_before_and_removed_where_it_would_fall():
    def shot(marks):
        squad = f"morgan A1 shock=9 wounds=1 {marks} kit=momuro-artificial-muscles; u-bolt D1"
        return position(squad).deal(9, 10, 1, 5).play(MUSCLES, "attack archer-ar15 morgan")["morgan"]

    assert (shot("").status, shot("").crippled, shot("crippled").status) == ("standing", True, "removed")


@pytest.mark.rule("ruling.psychosis")
def test_a_hacker_who_turns_takes_the_sr_along_and_fills_no_post_in_the_protocol():
    defence = {"protocol": [{"profile": "agent"}], "entries": ["X1"]}
    squad = "len-ka A1 shock=9 kit=momuro-artificial-muscles; morgan X12 activated reacted"
    scene = position(squad, sr=5, defence=defence).deal(9).play(MUSCLES)
    assert (scene.squad.sr, scene.squad.hacker) == (0, "")
    assert [model.profile for model in scene.until("clean-up").table.standing["opfor"]] == ["len-ka", "agent"]


@pytest.mark.rule("ruling.psychosis")
def test_one_who_turns_during_step_6_waits_for_the_next():
    scene = position("the-can A1 reacted shock=9; morgan X12 reacted", opfor="master-form D1", phase="opfor")
    scene.alarm(0, 1).deal(*HIT, 7, 5).play()
    assert (scene["the-can"].team, scene.path("the-can")) == ("opfor", "")
    assert scene.until("opfor").until("clean-up").path("the-can")


@pytest.mark.rule("ruling.adrenaline")
def test_a_fast_attack_that_wounds_earns_a_card():
    scene = position("bombshell A1", opfor="agent D1", phase="opfor").deal(*MISS, 5).play("fast kruger-r7")
    assert len(scene["bombshell"].adrenaline) == 1


@pytest.mark.rule("adrenaline.wound", "adrenaline.personal", "ruling.adrenaline")
@pytest.mark.parametrize(
    ("marks", "square", "place", "cards"), [("wounds=9", "D1", 5, 1), ("", "D1", 5, 1), ("", "H1", 7, 0)]
)
def test_wounding_or_removing_earns_the_attacker_one_card_and_a_harmless_hit_none(marks, square, place, cards):
    scene = position("bombshell A1; morgan A2 activated", opfor=f"agent {square} reacted {marks}")
    scene.deal(*HIT, place).play("attack kruger-r7 agent-1")
    assert (len(scene["bombshell"].adrenaline), scene["morgan"].adrenaline) == (cards, [])


@pytest.mark.rule("adrenaline.personal")
def test_a_friends_cards_pay_for_nothing():
    assert not position("u-bolt A1; morgan B1 activated adrenaline=surge").offered("use")


@pytest.mark.rule("adrenaline.spend")
def test_cards_pay_in_points_and_what_is_overpaid_is_lost():
    assert "use adrenaline-skill" not in position("u-bolt A1 adrenaline=steady-hands").keys
    scene = position("u-bolt A1 adrenaline=steady-hands,hit-the-floor,vicious-blow").play("use adrenaline-skill")
    assert scene.offered("pay") == {"hit-the-floor steady-hands", "vicious-blow"}
    assert scene.play("pay vicious-blow")["u-bolt"].adrenaline == ["steady-hands", "hit-the-floor"]


def test_the_adrenaline_skill_works_only_while_healthy():
    assert "use adrenaline-skill" not in position("u-bolt A1 crippled adrenaline=vicious-blow").keys


@pytest.mark.rule("adrenaline.overdose", "ruling.adrenaline")
@pytest.mark.parametrize(
    ("gained", "card", "held", "wounds"),
    [("second-wind", 10, 3, 7), ("eyes-everywhere", 7, 3, 7), ("eyes-everywhere", 8, 0, 6)],
)
def test_holding_more_than_8_forces_a_physical_test_or_costs_all_and_1_wound(gained, card, held, wounds):
    scene = (
        position("the-can A1 adrenaline=surge,surge", terminals=["white B1"]).deal(gained, card).play("secure white")
    )
    assert (len(scene["the-can"].adrenaline), scene["the-can"].wounds) == (held, wounds)


@pytest.mark.rule("adrenaline.overdose")
def test_each_further_card_above_8_forces_the_test_again():
    scene = position("the-can A1 adrenaline=surge,surge,vicious-blow", terminals=["white B1"]).deal("steady-hands", 8)
    assert (scene.play("secure white")["the-can"].adrenaline, scene["the-can"].wounds) == ([], 7 - 1)


@pytest.mark.rule("opfor.exempt")
def test_opfor_gain_no_adrenaline_and_no_cybershock():
    assert shot_by_opfor("len-ka A1", *HIT, 5)["agent-1"].adrenaline == []
    scene = position("u-bolt A1 kit=pulse-grenade", opfor="kamakiri D1 wounds=9").deal(9, 7, 10)
    scene.play("throw pulse-grenade", "at D1")
    assert (scene["kamakiri-1"].shock, scene.chance.cards) == (0, [10])
