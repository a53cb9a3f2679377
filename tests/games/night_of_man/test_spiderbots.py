import pytest

from holotable.games.night_of_man.state import NOWHERE
from tests.games.night_of_man.kit import bonus_needed, position

BROOD = "handler A1, spiderbot B1 se, spiderbot B2 se"


def handling(units, *keys, killers="power", **setting):
    return position(units, killers=killers, active="killers", **setting).play("play power", "handle handler", *keys)


def shot_at(draws, state="", **setting):
    scene = position(f"dragon H1, handler A2, spiderbot B1 {state}", militia="fire", draws=draws, **setting)
    return scene.play("play fire", "fire dragon spiderbot-1")


@pytest.mark.rule("spider.deploy")
def test_the_handler_places_its_spiderbots_in_empty_adjacent_squares_and_they_act_at_once():
    scene = handling("handler A2, meca A1, mg B1", board=". \n . \n b")
    assert {key.split()[1] for key in scene.offered("deploy")} == {"B2", "B3"}
    scene.play("deploy spiderbot-1 B2 se")
    assert {key.split()[1] for key in scene.offered("deploy")} == {"B3"}
    scene.play("deploy spiderbot-2 B3 ne", "move spiderbot-2")
    assert (scene.run_east(), scene["spiderbot-2"].facing) == (4, "ne")


@pytest.mark.rule("ruling.spider-orders")
def test_a_spiderbot_that_had_no_room_is_deployed_by_a_later_use():
    scene = handling("handler A1", "deploy spiderbot-1 B1 se", board=". . \n b b")
    assert (scene.at("spiderbot-2"), scene.offered("deploy")) == ("stowed", set())
    assert {key.split()[0] for key in handling("handler A1, spiderbot B1").offered("deploy")} == {"spiderbot-2"}
    assert not handling(BROOD).offered("deploy")


@pytest.mark.rule("spider.activate", "ruling.spider-orders")
def test_each_spiderbot_takes_its_own_order_and_ends_ops_complete():
    scene = handling(f"{BROOD}, mg H1", "move spiderbot-2")
    assert scene.run_east() == 4
    assert scene.play("fire spiderbot-1 mg").drawn == 2 - 1
    assert scene.markers("spiderbot-1", "spiderbot-2", "handler") == ["ops-complete"] * 3


@pytest.mark.rule("spider.activate")
def test_a_spiderbot_moves_and_fires_with_the_usual_penalties():
    scene = handling("handler A1, spiderbot B1 se, mg H1", "move-and-fire spiderbot-1")
    assert scene.run_east() == 2
    assert scene.play("fire spiderbot-1 mg").drawn == 2 - 1


@pytest.mark.rule("ruling.spider-orders")
def test_ordinary_cards_neither_activate_nor_restore_a_spiderbot():
    units = "handler A1 moved, spiderbot B1 reduced, spiderbot B2 moved, mg N14"
    scene = position(units, killers="13, 34, 48, 23", active="killers", board="\n".join(["..w"] * 2 + ["www"]))
    assert scene.offered("play") == {"48 second-wind"}
    assert scene.play("play 48 second-wind").markers("handler", "spiderbot-2") == ["", "moved"]


@pytest.mark.rule("spider.leash")
def test_a_spiderbot_beyond_two_squares_when_the_impulse_began_can_do_nothing():
    scene = handling("handler A1, spiderbot C3, spiderbot D1")
    assert scene.refuses("move spiderbot-2") == "spider.leash"
    scene.play("move handler", "step B1 C1", "stop")
    assert scene.offered("move") == {"spiderbot-1"}
    assert "spiderbot-1" in handling("handler C1, spiderbot A1", "move handler", "step D1 E1 F1").offered("move")


@pytest.mark.rule("spider.handler-acts")
def test_the_handler_may_also_move_or_fire_once_and_may_move_before_deploying():
    scene = handling("handler A1, mg H8", "move handler", "step B1 C1 D1")
    assert "spiderbot-1 E1 se" in scene.offered("deploy")
    assert not scene.offered("move")
    scene = handling(f"{BROOD}, mg A3", "fire handler mg")
    assert (scene.drawn, scene.offered("move")) == (2, {"spiderbot-1", "spiderbot-2"})


@pytest.mark.rule("spider.steps", "ruling.spider-shaken", "ruling.wreck")
@pytest.mark.parametrize("bonus", ["+0", "destroy"])
def test_one_hit_reduces_a_spiderbot_and_a_second_eliminates_it_without_a_wreck(bonus):
    assert shot_at(f"tn 9, {bonus}").health("spiderbot-1") == "reduced"
    scene = shot_at(f"tn 9, {bonus}", "reduced")
    assert (scene.health("spiderbot-1"), scene.wrecks) == ("eliminated", [])


@pytest.mark.rule("spider.steps", "support.bullet-storm")
def test_a_spiderbot_is_a_hard_target_and_takes_no_bullet_storm():
    scene = position("mg E1, handler A2, spiderbot B1", militia="fire").play("play fire")
    assert scene.refuses("fire mg spiderbot-1") == "ruling.hef-hard"
    scene = handling("handler A1, spiderbot B1, mg F1", "fire spiderbot-1 mg", killers="power, bullet-storm")
    assert (scene.drawn, scene.kind) == (2, "spiderbots")


@pytest.mark.rule("spider.shake", "ruling.spider-shaken")
def test_only_a_drawn_shake_shakes_a_spiderbot():
    assert shot_at("tn 9, shake").health("spiderbot-1") == "shaken"
    for draw, health in (("shake", "shaken"), ("+4", "unhurt"), ("destroy", "unhurt")):
        scene = position("mg H1, handler A3, spiderbot B1", militia="artillery", draws=draw)
        assert scene.play("play artillery", "strike B1", "strike C1", "strike C2").health("spiderbot-1") == health
    scene = position("infantry B3, handler A1, spiderbot C3", militia="move", draws="hit")
    assert scene.play("play move", "step C3").health("spiderbot-1") == "reduced"


@pytest.mark.rule("spider.shake", "ruling.spider-shaken")
@pytest.mark.parametrize(("setting", "may_act"), [("uses-action", False), ("free", True)])
def test_its_next_activation_rallies_it_and_optionally_lets_it_act(setting, may_act):
    scene = handling("handler A1, spiderbot B1 shaken", options={"spider_rally": setting})
    assert "spiderbot-1" not in scene.offered("move")
    assert ("spiderbot-1" in scene.play("rally spiderbot-1").offered("move")) == may_act
    assert (scene.play("done").health("spiderbot-1"), scene["spiderbot-1"].marker) == ("unhurt", "ops-complete")


@pytest.mark.rule("spider.reserve")
def test_spiderbots_make_no_reserve_moves_but_the_handler_may():
    scene = position(BROOD, phase="reserve", active="killers")
    assert (scene.offered("move"), scene.refuses("move spiderbot-1")) == ({"handler"}, "spider.reserve")


@pytest.mark.rule("spider.handler-lost")
@pytest.mark.parametrize(("hits", "handler", "spiderbot"), [(1, "shaken", "B1"), (3, "eliminated", "eliminated")])
def test_the_handler_can_be_shaken_and_the_spiderbots_are_lost_with_it(hits, handler, spiderbot):
    scene = position("abrams A3, handler A1, spiderbot B1", militia="fire", draws="hit, " * hits)
    scene.play("play fire", "fire abrams handler")
    assert (scene.health("handler"), scene.at("spiderbot-1")) == (handler, spiderbot)


def riding(card="move", **setting):
    scene = position("skimmer B1 se, handler A1, spiderbot B1, dragon N1", killers=card, active="killers", **setting)
    return scene.play("play move", "move skimmer", "load spiderbot-1")


@pytest.mark.rule("spider.ride", "house.spider-ride")
def test_a_carrier_may_load_a_spiderbot_and_an_ordered_one_may_board():
    scene = riding()
    assert (scene.run_east(), scene["skimmer"].passenger) == (3, "spiderbot-1")
    scene = handling("handler A1, skimmer C1, spiderbot B1 se", "move spiderbot-1", "step C1", "load skimmer")
    assert scene.at("spiderbot-1") == "riding"


@pytest.mark.rule("ruling.spider-shaken")
def test_a_spiderbot_is_not_shaken_with_its_carrier():
    scene = riding(militia="fire", draws="tn 9, shake").play("play fire", "fire dragon skimmer")
    assert (scene.health("skimmer"), scene.health("spiderbot-1")) == ("shaken", "unhurt")


def aboard(state):
    spiderbot = state.units["spiderbot-1"]
    spiderbot.status, spiderbot.square, spiderbot.carrier = "riding", NOWHERE, "skimmer"
    state.units["skimmer"].passenger = spiderbot.id


@pytest.mark.rule("house.spider-ride")
def test_a_riding_spiderbot_takes_no_orders_and_stays_put_when_the_pair_splits():
    units = "skimmer B1 se, handler A1, spiderbot B1"
    assert handling(units, edit=aboard).offered("move") == {"handler"}
    scene = position(units, killers="move", active="killers", edit=aboard).play("play move", "move skimmer", "unload")
    assert (scene.run_east(), scene.at("spiderbot-1"), scene.side) == (3, "B1", "militia")


@pytest.mark.rule("spider.spot")
def test_a_spiderbots_sight_is_enough_to_call_artillery():
    def targets(units):
        scene = position(units, killers="artillery", active="killers", board=". w")
        return scene.play("play artillery").offered("strike")

    assert "H1" in targets("handler A1, spiderbot E1") - targets("handler A1")


@pytest.mark.rule("ruling.combined-fire", "mass.soft-only")
def test_two_spiderbots_add_their_apf_on_the_leads_draw_range_and_angle():
    keys = "play power", "handle handler", "fire spiderbot-1 abrams", "join spiderbot-2"
    units = "handler C2, spiderbot A1, spiderbot E2, abrams D1 nw"
    assert bonus_needed(units, *keys, target="abrams", killers="power", active="killers") == 4 - (2 + 2)


@pytest.mark.rule("ruling.combined-fire", "unit.abilities-on")
def test_combined_fire_on_a_soft_target_is_optional_massed_fire_of_the_two_alone():
    units = f"{BROOD}, meca A2, mg F1"
    assert handling(units, "fire spiderbot-1 mg").keys == ["resolve", "join spiderbot-2"]
    scene = handling(units, "fire spiderbot-1 mg", "join spiderbot-2")
    assert (scene.drawn, scene["spiderbot-2"].marker) == (2 + 2, "ops-complete")
