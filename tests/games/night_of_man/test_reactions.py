import pytest

from holotable.games.night_of_man.screen.orders import Orders
from tests.games.night_of_man.kit import cards_drawn, position, tn_needed

DUEL = "abrams A1 se, destroyer G1 nw"
FIRE = "play fire", "fire abrams destroyer"


def duel(draws, units=DUEL, militia="fire", killers="first-fire"):
    return position(units, militia=militia, killers=killers, draws=draws).play(*FIRE)


@pytest.mark.rule("reaction.first-fire")
def test_with_first_fire_both_vehicles_shoot_and_the_results_apply_together():
    scene = duel("tn 9, +0, tn 8, +0").play("play first-fire")
    assert (scene.health("abrams"), scene.health("destroyer")) == ("eliminated", "eliminated")


@pytest.mark.rule("ruling.first-fire")
def test_the_original_shot_is_drawn_first_and_the_replier_is_marked_fired():
    scene = duel("miss, tn 8, +0").play("play first-fire")
    assert (scene.health("abrams"), scene.health("destroyer")) == ("eliminated", "unhurt")
    assert scene["destroyer"].marker == "fired"


@pytest.mark.rule("reaction.first-fire")
def test_first_fire_answers_only_a_vehicle_and_a_walker_may_use_it():
    scene = position("dragon A1, destroyer G1", militia="fire", killers="first-fire", draws="miss")
    assert scene.play("play fire", "fire dragon destroyer").kind == "draw"
    scene = position("abrams A1, panther G1", militia="fire", killers="26").play("play fire", "fire abrams panther")
    assert scene.offered("play") == {"26 first-fire gauss", "26 first-fire heavy-mg"}


@pytest.mark.rule("reaction.first-fire-who")
@pytest.mark.parametrize("marker", ["moved", "fired", "ops-complete"])
def test_a_marked_vehicle_cannot_reply(marker):
    assert duel("miss", f"{DUEL} {marker}").kind == "draw"


def shot_on_the_move(card, draws):
    scene = position(DUEL, militia="fire", killers=f"{card}, first-fire", active="killers", draws=draws)
    return scene.play(f"play {card}", "step F1", *FIRE)


@pytest.mark.rule("reaction.first-fire-who", "ruling.reaction-limits")
def test_a_vehicle_may_reply_in_the_middle_of_move_and_fire_but_not_of_a_move():
    assert shot_on_the_move("move-and-fire", "miss").kind == "first-fire"
    assert shot_on_the_move("move", "miss").kind == "move"


@pytest.mark.rule("ruling.first-fire")
def test_in_move_and_fire_the_reply_is_moving_fire_and_the_units_one_shot():
    scene = shot_on_the_move("move-and-fire", "miss, tn 10 mf").play("play first-fire", "stop")
    assert (scene.drawn, scene.side, scene["destroyer"].marker) == (2, "militia", "ops-complete")


@pytest.mark.rule("ruling.first-fire")
def test_the_replier_must_be_unshaken_and_able_to_bear_and_cannot_be_answered_in_kind():
    assert duel("miss", f"{DUEL} shaken").kind == "draw"
    for facing, kind in (("nw", "first-fire"), ("ne", "draw")):
        scene = position(f"abrams A1, skimmer G1 {facing}", militia="fire", killers="first-fire", draws="miss")
        assert scene.play("play fire", "fire abrams skimmer").kind == kind
    assert duel("miss, miss", militia="fire, first-fire").play("play first-fire").kind == "discard"


@pytest.mark.rule("house.first-fire-cards")
def test_a_reply_takes_no_support_but_may_be_reacted_to():
    scene = duel("miss, tn 8, -1", militia="fire, glancing-shot", killers="first-fire, aimed-shot, critical-hit")
    scene.play("play first-fire", "play glancing-shot")
    assert (scene.health("abrams"), len(scene.hand("killers"))) == ("unhurt", 2)


@pytest.mark.rule("house.first-fire-cards")
def test_a_spiderbot_cannot_reply():
    scene = position("abrams A1, handler H2, spiderbot G1", militia="fire", killers="first-fire", draws="miss")
    assert scene.play("play fire", "fire abrams spiderbot-1").kind == "draw"


@pytest.mark.rule("reaction.light-wounds")
def test_light_wounds_cancel_one_hit():
    scene = position("mg A1, meca C1", militia="fire", killers="light-wounds", draws="hit, hit")
    assert scene.play("play fire", "fire mg meca", "play light-wounds").health("meca") == "shaken"


@pytest.mark.rule("reaction.countermeasures")
def test_countermeasures_take_one_card_or_two_from_the_tn_before_any_draw():
    hands = {"militia": "fire", "killers": "countermeasures"}
    assert cards_drawn("mg A1, meca C1", "play fire", "fire mg meca", **hands) == 0
    assert cards_drawn("mg A1, meca C1", "play fire", "fire mg meca", "play countermeasures", **hands) == 1
    assert tn_needed(DUEL, *FIRE, "play countermeasures", **hands) == 6 - 3 + 2


@pytest.mark.rule("ruling.reaction-limits")
def test_one_card_of_a_name_is_played_on_an_attack_except_light_wounds_and_none_is_replaced():
    hand = "countermeasures, countermeasures, light-wounds, light-wounds"
    scene = position("abrams A1, meca C1", militia="fire", killers=hand, draws="hit, hit")
    scene.play("play fire", "fire abrams meca", "play countermeasures", "play light-wounds", "play light-wounds")
    assert (scene.health("meca"), scene.drawn, len(scene.hand("killers"))) == ("unhurt", 2, 1)


@pytest.mark.rule("ruling.window-order")
def test_the_windows_of_an_ap_shot_come_in_one_order():
    scene = duel("tn 9, dud", militia="fire, rally", killers="rally")
    assert scene.asked[-5:] == [
        ("militia", "declare"),
        ("killers", "first-fire"),
        ("killers", "countermeasures"),
        ("militia", "critical-hit"),
        ("killers", "glancing-shot"),
    ]


@pytest.mark.rule("ruling.window-order")
def test_light_wounds_is_offered_after_each_scoring_card_before_it_applies():
    scene = position("abrams A1, meca C1", militia="fire", killers="light-wounds", draws="hit, *hit, hit")
    scene.play("play fire", "fire abrams meca")
    assert (scene.kind, scene.drawn, scene.health("meca")) == ("light-wounds", 1, "unhurt")
    scene.play("decline")
    assert (scene.kind, scene.drawn, scene.health("meca")) == ("light-wounds", 3, "shaken")


def stepping_past(killers):
    scene = position("mg A1, meca F1", militia="29", killers=killers).play("play 29 move")
    scene.game.play("step 9B1")
    return scene


@pytest.mark.rule("ruling.window-public")
def test_a_window_opens_for_any_hand_that_is_not_empty_and_looks_the_same_to_the_mover():
    armed, bluffing = stepping_past("13"), stepping_past("33")
    assert (armed.keys, bluffing.keys) == (["play 13 fire", "decline"], ["decline"])
    for scene in (armed, bluffing):
        scene.game.play("decline")
    assert armed.game.events("militia") == bluffing.game.events("militia")
    assert armed.game.view("militia") == bluffing.game.view("militia")
    assert stepping_past("").kind == "move"


@pytest.mark.rule("ruling.window-timing")
@pytest.mark.parametrize("hand", ["13", "33"])
def test_only_a_standing_order_closes_a_window_with_or_without_the_card(hand):
    game = stepping_past(hand).game
    state = game.table.state

    def answer(**orders):
        choice = game.rules.standing_answer(game.table, game.decision, Orders(**orders))
        return choice and choice.key

    assert answer() is None
    assert answer(decline_move=state.moves) == answer(decline_impulse=state.impulses) == "decline"
    assert answer(decline_move=state.moves - 1, decline_impulse=state.impulses - 1) is None
