import pytest

from tests.games.night_of_man.kit import cards_drawn, position


@pytest.mark.rule("unit.hard")
@pytest.mark.parametrize("target", ["skimmer", "cheetah", "destroyer"])
def test_any_armor_factor_even_zero_or_less_makes_a_hard_target(target):
    scene = position(f"mg A1, dragon A2, {target} C1", militia="fire").play("play fire")
    assert scene.keys == [f"fire dragon {target}"]


@pytest.mark.rule("unit.hard", "ruling.wreck")
def test_a_hard_target_has_one_step_and_leaves_a_wreck():
    scene = position("dragon A1, destroyer C1", militia="fire", draws="tn 5, +0")
    scene.play("play fire", "fire dragon destroyer")
    assert (scene.health("destroyer"), scene.wrecks) == ("eliminated", ["C1"])


@pytest.mark.rule("unit.soft")
def test_ap_fire_cannot_attack_a_soft_target():
    scene = position("dragon A1, mg A2, meca C1", militia="fire").play("play fire")
    assert scene.refuses("fire dragon meca") == "unit.soft"


@pytest.mark.rule("unit.soft", "ruling.truck", "ruling.wreck")
def test_a_truck_is_shaken_by_he_fire_and_then_wrecked():
    keys = "play fire", "fire meca truck"
    once = position("meca A1, truck C1", killers="fire", active="killers", draws="hit").play(*keys)
    twice = position("meca A1, truck C1", killers="fire", active="killers", draws="hit, hit").play(*keys)
    assert (once.health("truck"), once.drawn, once["truck"].facing) == ("shaken", 3, None)
    assert (twice.health("truck"), twice.wrecks) == ("eliminated", ["C1"])


@pytest.mark.rule("ruling.truck")
def test_a_truck_may_take_light_wounds_but_not_first_fire():
    scene = position(
        "destroyer A1, truck C1", killers="fire", militia="light-wounds, first-fire", active="killers", draws="hit"
    )
    scene.play("play fire", "fire destroyer truck", "play light-wounds")
    assert scene.health("truck") == "unhurt"
    assert ("militia", "first-fire") not in scene.asked


@pytest.mark.rule("unit.infantry")
def test_reduced_infantry_use_the_values_on_their_back():
    keys = "play fire", "fire meca mg"
    assert cards_drawn("meca A1, mg E1", *keys, killers="fire", active="killers") == 2
    assert cards_drawn("meca A1 reduced, mg E1", *keys, killers="fire", active="killers") == 1
    assert position("jack A1 reduced", militia="move").play("play move").run_east() == 3


@pytest.mark.rule("unit.infantry")
def test_a_character_is_infantry_with_two_steps():
    scene = position("meca A1, jack C1", killers="fire", active="killers", draws="hit, hit")
    assert scene.play("play fire", "fire meca jack").health("jack") == "shaken, reduced"


@pytest.mark.rule("unit.vehicle", "action.lets-get-em")
def test_only_leg_units_are_not_vehicles():
    scene = position("mg A1, jack A2, truck A3, abrams A4, kedamono A5", militia="lets-get-em")
    assert scene.play("play lets-get-em").offered("move") == {"mg", "jack"}


@pytest.mark.rule("unit.eligible")
@pytest.mark.parametrize("marker", ["moved", "fired", "ops-complete"])
@pytest.mark.parametrize(("block", "order"), [("move", "move mg"), ("fire", "fire mg meca")])
def test_a_marked_unit_cannot_be_activated(marker, block, order):
    scene = position(f"mg A1 {marker}, infantry A2, sniper A3, meca C1", militia=block).play(f"play {block}")
    assert scene.refuses(order) == "unit.eligible"


@pytest.mark.rule("unit.abilities-on")
def test_abilities_apply_without_a_card_but_suppression_is_a_choice():
    # HEF 2 + 1 Inspirational - 1 Difficult Target, and 2 more with Suppression.
    units = "mg A1, jack A2 moved, meca E1"
    assert cards_drawn(units, "play fire", "fire mg meca", militia="fire") == 2
    assert cards_drawn(units, "play fire", "fire mg meca suppression", militia="fire") == 4


@pytest.mark.rule("card.deck")
def test_both_hands_and_all_combat_draw_from_one_deck_of_54():
    scene = position("mg A1, meca C1", phase="initiative", draws="#13, #14, #15, #21, #30, #31, #32, #33, #7, #9")
    assert len(scene.state.deck) == 54 - 8
    scene.play("bid 21", "bid 30", "play 13 fire", "fire mg meca")
    assert len(scene.state.deck) == 54 - 8 - 2
    assert not {7, 9, 13, 30} & set(scene.state.deck)


@pytest.mark.rule("card.blocks")
def test_a_card_is_played_for_one_of_its_two_blocks():
    scene = position("mg A1, meca C1", militia="13")
    assert scene.offered("play") == {"13 fire", "13 move"}
    assert scene.refuses("play 13 rally") == "card.blocks"
    scene.play("play 13 move", "stop")
    assert (scene.hand("militia"), scene.side) == ([], "killers")


@pytest.mark.rule("card.blocks")
def test_yellow_and_red_blocks_are_not_actions():
    scene = position("mg A1, meca C1", militia="23, 28")
    assert scene.offered("play") == {"23 move-and-fire", "28 move-and-fire"}
    assert scene.refuses("play 23 bullet-storm") == "support.bullet-storm"
    assert scene.refuses("play 28 light-wounds") == "reaction.light-wounds"


@pytest.mark.rule("card.values")
def test_one_card_serves_as_an_he_result_a_tn_and_a_bonus():
    # Card 4 reads TN 3, Hit, -1. The Dragon needs 6 - 3, and its APF 5 - 1 beats AF 3.
    he = position("infantry A1, meca C1", militia="fire", draws="#4").play("play fire", "fire infantry meca")
    assert he.health("meca") == "shaken"
    for draws in ("#4, +0", "tn 9, #4"):
        scene = position("dragon A1, destroyer G1 nw", militia="fire", draws=draws)
        assert scene.play("play fire", "fire dragon destroyer").health("destroyer") == "eliminated"


@pytest.mark.rule("card.one-unit")
def test_an_action_affects_one_unit_even_of_a_stack():
    scene = position("mg A1 shaken, infantry A1 shaken", militia="rally").play("play rally", "rally mg")
    assert (scene.health("mg"), scene.health("infantry"), scene.side) == ("unhurt", "shaken", "killers")
    scene = position("mg A1, infantry A1", militia="move").play("play move", "move mg", "step B1", "stop")
    assert (scene.at("infantry"), scene["infantry"].marker, scene.side) == ("A1", "", "killers")


@pytest.mark.rule("card.spent")
def test_played_and_drawn_cards_are_discarded_whatever_the_outcome():
    scene = position("mg A1, meca C1", militia="13", killers="28", draws="#3, #7")
    scene.play("play 13 fire", "fire mg meca", "play 28 light-wounds")
    assert sorted(scene.state.discards) == [3, 7, 13, 28]
