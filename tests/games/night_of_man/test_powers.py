import pytest

from tests.games.night_of_man.kit import bonus_needed, cards_drawn, position

HOT_SHOT = "play power", "fire jack destroyer hot-shot"


def powered(units, *keys, militia="power", **setting):
    return position(units, militia=militia, **setting).play("play power", *keys)


def warper(units, *keys, board="t", **setting):
    scene = position(f"overseer E5, {units}", killers="power", active="killers", board=board, **setting)
    return scene.play("play power", *keys)


@pytest.mark.rule("power.card")
def test_a_power_needs_a_block_marked_power():
    units = "infantry A1, mindbender A2, meca C1"
    plain = {"fire infantry meca", "fire mindbender meca"}
    assert set(position(units, militia="fire").play("play fire").keys) == plain
    assert set(powered(units).keys) - plain == {"fire infantry meca explosive-rounds", "confuse mindbender meca"}


@pytest.mark.rule("power.card", "ruling.power-block")
def test_a_power_that_is_no_shot_may_come_before_or_after_the_units_shot_or_alone():
    units, confuse, fire = "mindbender A1, meca C1", "confuse mindbender meca", "fire mindbender meca"
    for keys, drawn in (((confuse, fire), 1), ((fire, confuse), 1), ((confuse, "done"), 0)):
        scene = powered(units, *keys)
        assert (scene.health("meca"), scene.drawn, scene["mindbender"].marker) == ("shaken", drawn, "ops-complete")
        assert scene.side == "killers"
    assert powered(units, fire, "done")["mindbender"].marker == "fired"


@pytest.mark.rule("ruling.power-block")
def test_a_power_block_masses_only_as_plain_fire():
    units = "infantry A1, mindbender A2, meca C1"
    assert powered(units, "fire infantry meca").offered("join") == {"mindbender"}
    assert powered(units, "fire infantry meca explosive-rounds").side == "killers"
    assert powered(units, "confuse mindbender meca", "fire mindbender meca").side == "killers"
    assert powered(units, "fire mindbender meca", "join infantry").side == "killers"


@pytest.mark.rule("power.limits")
def test_a_shaken_unit_has_no_powers():
    units = "mindbender A1 shaken, timekeeper A2 shaken, larkin A3 shaken, sniper A4, meca C1"
    assert powered(units).keys == ["fire sniper meca"]
    assert position("handler A1 shaken", killers="1", active="killers").offered("play") == {"1 move"}


@pytest.mark.rule("power.limits", "power.explosive-rounds")
def test_explosive_rounds_add_two_cards_and_mark_the_unit_ops_complete():
    scene = powered("abrams A1, meca E1", "fire abrams meca explosive-rounds")
    assert (scene.drawn, scene["abrams"].marker) == (3 + 2 - 1, "ops-complete")


@pytest.mark.rule("power.confusion")
def test_confusion_shakes_one_unit_within_three_seen_or_not_but_no_spiderbot():
    units = "mindbender A1, destroyer D1, meca E1, handler A5, spiderbot A3"
    scene = powered(units, board=". w")
    assert scene.offered("confuse") == {"mindbender destroyer"}
    assert scene.play("confuse mindbender destroyer").health("destroyer") == "shaken"


@pytest.mark.rule("ruling.confusion")
def test_confusion_may_pick_a_screened_character_and_does_nothing_to_a_shaken_unit():
    assert powered("mindbender A1, overseer C1, meca C1 shaken").offered("confuse") == {"mindbender overseer"}


@pytest.mark.rule("power.hot-shot", "ruling.power-shots")
@pytest.mark.parametrize(("target", "needed"), [("B1 nw", -1), ("N1 nw", -1), ("N1 se", -2)])
def test_hot_shot_hits_automatically_at_apf_four_at_any_range_and_flank_applies(target, needed):
    units = f"jack A1, destroyer {target}"
    assert bonus_needed(units, *HOT_SHOT, target="destroyer", first="", militia="power") == needed


@pytest.mark.rule("power.hot-shot")
def test_hot_shot_needs_a_hard_target_in_sight():
    scene = powered("jack A1, destroyer C1, meca A3", board=". w")
    assert scene.keys == ["fire jack meca"]


@pytest.mark.rule("ruling.power-shots")
def test_hot_shot_allows_critical_hit_and_glancing_shot_and_the_blast_neither():
    hands = {"militia": "power, rally", "killers": "rally"}
    scene = powered("jack A1, destroyer C1", HOT_SHOT[1], **hands)
    assert scene.asked[2:] == [("militia", "critical-hit"), ("killers", "glancing-shot")]
    assert powered("larkin A1, destroyer C1", "fire larkin destroyer telekinetic-blast", **hands).asked[2:] == []


@pytest.mark.rule("power.telekinetic", "ruling.power-shots")
@pytest.mark.parametrize("square", ["B1", "G1"])
def test_the_blast_is_hef_three_or_an_automatic_hit_at_apf_three_near_or_far(square):
    keys = "play power", "fire larkin meca telekinetic-blast"
    assert cards_drawn(f"larkin A1, meca {square}", *keys, militia="power") == 3 - 1
    assert cards_drawn(f"larkin A1, meca {square}", *keys, militia="power", board=".r....r") == 3 - 1 - 1
    keys = "play power", "fire larkin destroyer telekinetic-blast"
    assert bonus_needed(f"larkin A1, destroyer {square} nw", *keys, target="destroyer", first="", militia="power") == 0


@pytest.mark.rule("power.telekinetic")
def test_the_blast_needs_sight_and_reaches_six_squares():
    scene = powered("larkin A1, meca A8, meca C1, meca A7", board=". w")
    assert scene.keys == ["fire larkin meca-3 telekinetic-blast"]


@pytest.mark.rule("power.telekinetic-cards")
def test_bullet_storm_countermeasures_and_light_wounds_can_be_played_on_the_blast():
    blast, units = "fire larkin meca telekinetic-blast", "larkin A1, meca E1"
    assert powered(units, blast, "play bullet-storm", militia="power, bullet-storm").drawn == 3
    assert powered(units, blast, "play countermeasures", killers="countermeasures").drawn == 1
    assert powered(units, blast, "play light-wounds", killers="light-wounds", draws="hit").health("meca") == "unhurt"


@pytest.mark.rule("power.hands-of-time", "ruling.hands-of-time")
def test_hands_of_time_clears_the_markers_of_any_one_square_but_no_damage():
    units = "timekeeper A1, mg N14 fired shaken reduced, kedamono N14 ops-complete wounds=1, dragon M14 moved"
    scene = powered(units, "clear timekeeper N14", fires="N14, M14")
    assert scene.markers("mg", "kedamono", "dragon", "timekeeper") == ["", "", "moved", "ops-complete"]
    assert (scene.health("mg"), scene["kedamono"].wounds, scene.fires) == ("reduced", 1, ["M14"])


@pytest.mark.rule("ruling.hands-of-time")
def test_hands_of_time_works_on_the_enemy_too_and_the_user_is_marked_afterwards():
    assert powered("timekeeper A1, meca N14 shaken", "clear timekeeper N14").health("meca") == "unhurt"
    scene = powered("timekeeper A1, mg A1 moved", "clear timekeeper A1")
    assert scene.markers("mg", "timekeeper") == ["", "ops-complete"]


@pytest.mark.rule("power.warper")
def test_warper_sends_a_unit_in_sight_to_the_teleporter_closest_to_it():
    board = "t . . . . . . . . . . . t \n . \n . \n . \n . . . w"
    scene = warper("dragon J2, mg C5", board=board)
    assert scene.offered("warp") == {"overseer dragon"}
    assert scene.play("warp overseer dragon").at("dragon") == "M1"


@pytest.mark.rule("ruling.warper")
def test_a_warped_unit_of_either_side_keeps_passenger_facing_and_freedom_and_draws_no_fire():
    scene = warper("skimmer F5 se carrying=meca, dragon N1", "warp overseer skimmer", militia="fire")
    skimmer = scene["skimmer"]
    assert (scene.at("skimmer"), skimmer.passenger, skimmer.facing, skimmer.marker) == ("A1", "meca", "se", "")
    assert (scene.side, scene.kind) == ("militia", "draw")
    assert "overseer overseer" not in warper("dragon F5").offered("warp")


@pytest.mark.rule("ruling.warper")
@pytest.mark.parametrize("blockers", ["meca A1", "mg A1, jack A1"])
def test_a_teleporter_with_an_enemy_or_a_full_stack_is_passed_over(blockers):
    assert warper(f"dragon B2, {blockers}", "warp overseer dragon", board="t.......t").at("dragon") == "I1"


@pytest.mark.rule("ruling.warper")
def test_the_user_breaks_ties_between_teleporters():
    scene = warper("dragon C2", "warp overseer dragon", board="t...t")
    assert (scene.side, scene.offered("warp")) == ("killers", {"A1", "E1"})


@pytest.mark.rule("ruling.warper", "ruling.assault-once")
def test_no_assault_is_left_waiting_when_the_attacker_is_warped_out_of_it():
    scene = position("overseer E5, meca F4, mg G4", killers="command-ops, move, power", active="killers", board="t")
    scene.play("play command-ops", "play move", "move meca", "step G4", "play power", "warp overseer meca")
    assert scene.offered("fire") == {"overseer mg"}
