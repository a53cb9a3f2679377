import msgspec
import pytest

import holotable
from tests.games.human_interface.kit import position
from tests.games.human_interface.screen.looking import aids, obey, offer

SHOT = "attack kruger-r7 agent-1"


@pytest.mark.parametrize(
    ("stance", "answer"), [("ask", []), ("dodge", ["dodge"]), ("save", ["instinct"]), ("shoot", ["fast kruger-r7"])]
)
def test_a_reaction_order_answers_an_attack(stance, answer):
    scene = position("bombshell A1", opfor="agent D1", phase="opfor").deal(4, 6)
    assert obey(scene, reactions={"bombshell": stance}) == answer


def test_only_shoot_on_sight_answers_a_move_with_an_attack():
    def first_answer(stance):
        return obey(position("u-bolt A1", opfor="agent L1", phase="opfor"), reactions={"u-bolt": stance})[:1]

    assert [first_answer(stance) for stance in ("ask", "dodge", "save")] == [[], ["pass"], ["pass"]]
    assert first_answer("shoot") == ["fast u-bolt archer-ar15"]


def test_a_move_that_was_let_go_asks_again_only_when_the_odds_improve():
    scene = position("bombshell B2", opfor="agent L2", phase="opfor")
    hush = aids(scene).hush
    assert obey(scene, hushed=msgspec.to_builtins(hush)) == ["pass"] * 2
    # Her pistol reaches 8 squares.
    assert (scene.kind, scene.at("agent-1")) == ("react", "J2")
    obey(scene, hushed={"occasion": hush.occasion, "chance": 1})
    assert scene.kind != "react" and scene.at("agent-1") != "J2"


def test_ticks_on_a_preview_are_used_each_at_its_moment_with_no_prompt():
    scene = position("bombshell A1 adrenaline=steady-hands,vicious-blow", opfor="agent D1 wounds=9").deal(6, 5, 5)
    occasion = offer(scene, SHOT).occasion
    scene.begin(SHOT)
    answers = obey(scene, ticked=["vicious-blow"], ticked_for=occasion)
    assert answers == ["pass", "use vicious-blow"]
    # Damage 5 + 2 against the arms' 3.
    assert scene["agent-1"].wounds == 5 and "steady-hands" in scene["bombshell"].adrenaline


def test_ticks_do_not_outlive_their_attack():
    scene = position("u-bolt A1 adrenaline=steady-hands,steady-hands", opfor="agent D1 wounds=9").deal(4, 6)
    shot = "attack archer-ar15 agent-1"
    orders = {"ticked": ["steady-hands"], "ticked_for": offer(scene, shot).occasion}
    assert obey(scene.begin(shot), **orders) == ["use steady-hands"]
    assert obey(scene.begin("use archer-ar15"), **orders) == []
    assert scene.kind == "ability"


@pytest.mark.parametrize(("habit", "answers"), [("ticked", []), ("always", ["use steady-hands"]), ("never", ["pass"])])
def test_an_ability_has_a_standing_order(habit, answers):
    scene = position("bombshell A1 adrenaline=steady-hands", opfor="agent D1").deal(4, 9).begin(SHOT)
    assert obey(scene, abilities={"Steady Hands": habit}) == answers


def test_a_bonus_that_costs_nothing_is_taken_unasked():
    scene = position("karo A1", opfor="agent D1").deal(4, 9).begin("attack stressmayer-sg4-custom agent-1")
    assert obey(scene) == ["use mps-recce-drone"]


@pytest.mark.parametrize(
    ("theirs", "order", "asks"), [(5, "losing", False), (9, "losing", True), (5, "always", True), (9, "never", False)]
)
def test_card_text_is_asked_about_only_while_the_test_is_being_lost(theirs, order, asks):
    scene = position("bombshell A1", opfor="agent D1").deal("7A", theirs).begin(SHOT)
    assert scene.kind == "card-text"
    obey(scene, card_text=order)
    assert (scene.kind == "card-text") == asks


def test_the_teams_order_holds_for_a_character_without_its_own():
    def first_answer(**orders):
        return obey(position("bombshell A1", opfor="agent D1", phase="opfor").deal(4, 6), **orders)[:1]

    assert first_answer(stance="dodge") == first_answer(stance="odds") == ["dodge"]
    assert first_answer(stance="dodge", reactions={"bombshell": "ask"}) == []


def test_a_fast_attack_is_made_at_the_odds_that_the_player_would_be_shown():
    def watching():
        return position("u-bolt A1", opfor="agent L1", phase="opfor")

    shown = int(100 * offer(watching(), "fast u-bolt archer-ar15").chance)
    assert obey(watching(), stance="odds", odds=shown)[0] == "fast u-bolt archer-ar15"
    assert obey(watching(), stance="odds", odds=shown + 1)[0] == "pass"


def test_a_rivals_character_can_be_asked_about_while_opfor_are_not():
    orders = {"stance": "dodge", "ask_if_character": True}
    assert obey(position("bombshell A1", opfor="agent D1", phase="opfor").deal(4, 6), **orders)[0] == "dodge"
    scene = position("bombshell A1", rivals="agent D1").deal(4, 6)
    assert scene.kind == "action"
    scene.begin(next(each.key for each in scene.game.decision.choices if each.verb == "attack"))
    assert scene.kind == "defend" and obey(scene, **orders) == []
    assert obey(scene, stance="dodge")[0] == "dodge"


def test_a_clock_dodges_and_bids_nothing():
    scene = position("bombshell A1", opfor="agent D1", phase="opfor")
    assert scene.kind == "defend"
    assert scene.game.rules.default_answer(scene.table, scene.game.decision).key == "dodge"
    game = holotable.new("human-interface/hostile-takeover", seed=1)
    while game.decision.kind != "bid":
        game.play(game.decision.choices[0])
    assert game.rules.default_answer(game.table, game.decision).key == "bid 0"
