"""The examples of the rulebook and its FAQ, on the printed boards. Those about sight are in test_sight.py."""

import pytest

import holotable
from tests.games.night_of_man.kit import STOCK, Scene, bonus_needed, position, tn_needed

KILLER_FIRE = {"killers": "fire", "active": "killers"}
DESTROYER_SHOT = "play fire", "fire destroyer abrams"


def board(number):
    return {"scenario": {"boards": [str(number)]}}


@pytest.mark.rule("fire.range")
def test_the_range_from_4c3_to_4d5_is_two():
    field = STOCK.world.survey(["4"])[0]
    assert field.grid.distance[field.square("4C3")][field.square("4D5")] == 2


@pytest.mark.rule("fire.he-total", "fire.he-hit", "card.spent")
@pytest.mark.parametrize(("card", "health"), [(3, "shaken"), (1, "unhurt")])
def test_infantry_fire_one_card_at_a_meca_two_squares_away(card, health):
    scene = position("infantry 2B7, meca 2D6", militia="13", draws=f"#{card}", **board(2))
    scene.play("play 13 fire", "fire infantry meca")
    assert (scene.health("meca"), scene["infantry"].marker, scene.state.discards) == (health, "fired", [13, card])


@pytest.mark.rule("power.explosive-rounds")
def test_with_explosive_rounds_they_fire_three():
    scene = position("infantry 2B7, meca 2D6", militia="power", **board(2))
    scene.play("play power", "fire infantry meca explosive-rounds")
    assert (scene.drawn, scene["infantry"].marker, len(scene.state.discards)) == (3, "ops-complete", 4)


@pytest.mark.rule("mass.lead", "mass.who")
def test_two_massed_infantry_fire_two():
    scene = position("infantry 4B7, infantry 4B6, meca 4D6", militia="fire", **board(4))
    scene.play("play fire", "fire infantry-1 meca", "join infantry-2")
    assert (scene.drawn, scene.markers("infantry-1", "infantry-2")) == (2, ["fired", "fired"])


@pytest.mark.rule("shaken.move", "ruling.mf-order")
def test_shaken_infantry_have_two_mp_on_a_fast_move():
    assert position("infantry A1 shaken", militia="fast-move").play("play fast-move").run_east() == 2


@pytest.mark.rule("assault.shaken-defender", "ability.assault-plus")
def test_a_shaken_meca_is_reduced_by_an_assault_and_replies_with_one_card():
    scene = position("infantry A1, meca B1 shaken", militia="move", draws="#3, #7").play("play move", "step B1")
    assert (scene.health("meca"), scene.drawn) == ("shaken, reduced", 2 + 1)


@pytest.mark.rule("ap.to-hit", "ruling.los-mutual")
def test_the_destroyer_needs_three_to_hit_the_abrams_on_the_hill():
    assert tn_needed("destroyer 2F10, abrams 2F4 se", *DESTROYER_SHOT, **KILLER_FIRE, **board(2)) == 3


@pytest.mark.rule("ap.penetrate")
@pytest.mark.parametrize("facing", ["se", "nw"])
def test_it_hits_with_a_four_and_a_bonus_of_minus_four_does_nothing_from_front_or_flank(facing):
    scene = position(f"destroyer 2F10, abrams 2F4 {facing}", draws="#1, #9", **KILLER_FIRE, **board(2))
    assert (scene.play(*DESTROYER_SHOT).drawn, scene.health("abrams")) == (2, "unhurt")


@pytest.mark.rule("ap.flank")
def test_an_abrams_has_af_three_in_the_flank():
    assert 6 + bonus_needed("destroyer A1, abrams E1 se", *DESTROYER_SHOT, target="abrams", **KILLER_FIRE) == 3


@pytest.mark.rule("walker.budget")
def test_a_panther_with_six_cp_spent_can_add_coating_but_not_thermal_imaging():
    scene = Scene(holotable.new("night-of-man/the-plateau", seed=1))
    assert scene.refuses("build laser heavy-armor autocannon thermal") == "walker.budget"
    assert len(scene.play("build laser heavy-armor autocannon coating")["panther"].build) == 4


@pytest.mark.rule("walker.all-weapons")
def test_a_panther_fires_its_autocannon_at_infantry_and_its_gauss_rifle_at_an_abrams():
    units = "panther A1 build=autocannon+gauss, infantry E1, abrams E2 nw"
    keys = "play fire", "fire panther infantry autocannon", "fire panther abrams gauss"
    assert 4 - bonus_needed(units, *keys, target="abrams", first="#13, #14, #15, tn 9", **KILLER_FIRE) == 6


@pytest.mark.rule("walker.af")
def test_a_panther_with_heavy_armor_and_reinforced_legs_has_af_four():
    units, keys = "dragon A1, panther E1 nw build=heavy-armor+legs", ("play fire", "fire dragon panther")
    assert 5 + bonus_needed(units, *keys, target="panther", militia="fire") == 4


@pytest.mark.rule("action.command-ops")
def test_with_command_ops_one_unit_fires_and_another_moves():
    scene = position("mg A1, dragon A2, meca C1", militia="command-ops, fire, move, rally")
    scene.play("play command-ops", "play fire", "fire mg meca", "play move", "step A3", "stop")
    assert (scene.markers("mg", "dragon"), len(scene.hand("militia"))) == (["fired", "moved"], 1)


@pytest.mark.rule("ability.ricochet", "ability.ricochet-second")
def test_the_bouncer_fires_hef_three_and_then_hef_two_or_an_automatic_hit_at_apf_two():
    keys = "play fire", "fire bouncer infantry"
    assert position("bouncer A1, infantry E1, mg G1", **KILLER_FIRE).play(*keys).drawn == 3 + 2
    units = "bouncer A1, infantry E1, m113 G1 nw"
    assert 1 - bonus_needed(units, *keys, target="m113", first="#13, #14, #15", **KILLER_FIRE) == 2


@pytest.mark.rule("cover.additive")
def test_the_junkyard_on_rough_in_2d10_has_cf_two():
    assert (
        tn_needed("dragon 2D7, destroyer 2D10", "play fire", "fire dragon destroyer", militia="fire", **board(2)) == 2
    )


@pytest.mark.rule("ability.no-move-and-fire", "action.second-wind")
@pytest.mark.parametrize(
    "keys",
    [
        ("play move", "step B1", "stop", "done", "pass", "play second-wind"),
        ("play command-ops", "play move", "step B1", "stop", "play second-wind"),
    ],
)
def test_the_fifty_cal_may_move_take_second_wind_and_fire_in_one_turn(keys):
    scene = position("fifty-cal A1, meca F1", militia="command-ops, move, second-wind, fire")
    assert scene.play(*keys, "done", "pass", "play fire", "fire fifty-cal meca").drawn == 3 - 1


@pytest.mark.rule("move.militia-building")
def test_militia_infantry_pay_three_mp_from_4c5_to_4a5():
    scene = position("infantry 4C5", militia="move", **board(4)).play("play move", "step 4B5 4A5")
    assert (scene.at("infantry"), scene.spent) == ("4A5", 3)


@pytest.mark.rule("artillery.pattern", "artillery.cards")
def test_artillery_on_three_infantry_in_the_clear_draws_nine_cards():
    scene = position("meca A1, infantry E1, infantry E2, infantry F1", killers="artillery", active="killers")
    assert scene.play("play artillery", "strike E1", "strike E2", "strike F1", "first E1", "first E2").drawn == 9
