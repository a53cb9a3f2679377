import pytest

from tests.games.night_of_man.kit import altered, bonus_needed, cards_drawn, position, tn_needed

KILLER_FIRE = {"killers": "fire", "active": "killers"}


def infantry_cards(others):
    """The cards of an Infantry in E5 at a MECA two squares away: 1 without help."""
    scene = position(f"infantry E5, meca G5, {others}", militia="fire").play("play fire", "fire infantry meca")
    return scene.play("resolve").drawn if scene.kind == "declare" else scene.drawn


@pytest.mark.rule("ability.inspirational")
def test_inspirational_adds_one_hef_or_tm_within_two_squares():
    assert (infantry_cards("jack C3"), infantry_cards("jack B5")) == (2, 1)
    assert tn_needed("dragon A1, jack A3, destroyer I1", "play fire", "fire dragon destroyer", militia="fire") == 4


@pytest.mark.rule("ability.inspirational", "ruling.inspirational")
def test_in_an_assault_each_unit_is_inspired():
    keys = "play move", "step C3"
    assert cards_drawn("meca B3, mg C3, dragon C3, jack E3", *keys, killers="move", active="killers") == 2 + 2 + 2


@pytest.mark.rule("ability.inspirational-limits")
def test_inspirational_helps_neither_its_own_unit_nor_a_telekinetic_blast():
    assert cards_drawn("jack A1, meca C1", "play fire", "fire jack meca", militia="fire") == 1
    keys = "play power", "fire larkin meca telekinetic-blast"
    assert cards_drawn("larkin A1, jack A2, meca E1", *keys, militia="power") == 3 - 1


@pytest.mark.rule("ability.inspirational-riding")
def test_inspirational_works_from_inside_a_carrier_and_helps_the_carrier():
    assert infantry_cards("truck C5 carrying=jack") == 2
    assert cards_drawn("m113 A1 carrying=jack, meca E1", "play fire", "fire m113 meca", militia="fire") == 2 + 1 - 1


@pytest.mark.rule("ruling.inspirational")
def test_inspirational_is_for_friends_needs_no_sight_works_while_shaken_and_does_not_stack():
    assert infantry_cards("jack C5 shaken") == 2
    assert infantry_cards("jack C5, jack C4") == 2
    keys = "play fire", "fire infantry meca"
    assert cards_drawn("infantry C1, jack A1, meca E1", *keys, militia="fire", board=". w") == 2
    assert cards_drawn("meca A1, jack C1", "play fire", "fire meca jack", **KILLER_FIRE) == 2 + 1


@pytest.mark.rule("ruling.inspirational")
def test_in_massed_fire_only_the_lead_is_inspired():
    keys = "play fire", "fire mg meca", "join sniper"
    assert cards_drawn("mg A1, sniper A2, jack A3 moved, meca E1", *keys, militia="fire") == 2 + 1 + 2 - 1


@pytest.mark.rule("ability.command")
def test_a_unit_with_or_next_to_a_commander_moves_or_fires_by_discarding_any_card():
    units = "timekeeper B2, sniper B2, mg C3, dragon D2, meca F3"
    scene = position(units, militia="33").play("command 33")
    assert scene.offered("move") == {"sniper", "mg"}
    assert scene.refuses("move dragon") == "ability.command"
    assert (scene.play("move mg").run_east(), scene.state.discards) == (2, [33])
    assert cards_drawn(units, "command 33", "fire mg meca", militia="33") == 1


@pytest.mark.rule("ruling.command")
def test_command_buys_the_impulses_action_for_one_other_unit_with_no_power_and_leaves_the_commander_free():
    scene = position("timekeeper A1, infantry A2, larkin B1, meca C2", militia="power, move").play("command power")
    assert scene.offered("fire") == {"infantry meca", "larkin meca"}
    assert "timekeeper" not in scene.offered("move")
    scene.play("fire infantry meca")
    assert (scene.kind, scene.markers("timekeeper", "infantry", "larkin")) == ("discard", ["", "fired", ""])
    assert not scene.offered("command")


@pytest.mark.rule("ruling.command")
def test_command_gives_no_opportunity_fire():
    scene = position("timekeeper A1, mg A2, meca F1", militia="rally", killers="move", active="killers")
    assert scene.play("play move", "step E1").kind == "move"


@pytest.mark.rule("ability.no-move-and-fire", "ruling.moving-fire")
def test_a_no_move_and_fire_unit_gets_the_move_or_the_shot():
    def ordered():
        return position("fifty-cal A1, meca C1", militia="move-and-fire").play("play move-and-fire")

    assert ordered().play("step A2").side == "killers"
    assert ordered().play("stop", "fire fifty-cal meca").drawn == 3 + 1 - 1 - 1


@pytest.mark.rule("ability.difficult-target")
def test_difficult_target_costs_ranged_fire_a_card():
    assert cards_drawn("meca A1, mg E1", "play fire", "fire meca mg", **KILLER_FIRE) == 2
    assert cards_drawn("meca A1, sniper E1", "play fire", "fire meca sniper", **KILLER_FIRE) == 1


@pytest.mark.rule("ability.difficult-target")
def test_difficult_target_on_armor_takes_one_from_the_drawn_tn():
    keys = "play fire", "fire dragon destroyer"
    elusive = altered("destroyer", abilities=["difficult-target"])
    assert tn_needed("dragon A1, destroyer G1", *keys, militia="fire", components=elusive) == 6 - 3 + 1


@pytest.mark.rule("ability.firebreath")
@pytest.mark.parametrize(("target", "draws"), [("meca", ""), ("destroyer", "miss")])
def test_firebreath_leaves_a_fire_marker_hit_or_miss_until_the_next_turn(target, draws):
    scene = position(f"kedamono A1, {target} E1", militia="fire", draws=draws)
    assert scene.play("play fire", f"fire kedamono {target}").fires == ["E1"]
    scene.play("pass", "pass", f"move {target}", "step F1", "stop")
    assert (scene.state.turn, scene.fires) == (2, [])


@pytest.mark.rule("ability.firebreath-burn", "ruling.fire-marker")
def test_at_the_turns_end_a_fire_hits_each_soft_target_of_either_side_and_no_cards_may_be_played():
    units = "mg A1, jack A1 shaken, meca C1, meca D1"
    scene = position(units, fires="A1, C1", phase="clean-up", militia="light-wounds", killers="countermeasures")
    hurt = [scene.health(unit) for unit in ("mg", "jack", "meca-1", "meca-2")]
    assert (hurt, scene.kind) == (["shaken", "shaken, reduced", "shaken", "unhurt"], "bid")


@pytest.mark.rule("ability.firebreath-burn", "ruling.fire-marker")
@pytest.mark.parametrize(("bonus", "health"), [("+0", "unhurt"), ("+1", "eliminated"), ("shake", "shaken")])
def test_a_fire_attacks_armor_with_apf_three_and_a_bonus_card_only(bonus, health):
    assert position("abrams A1", fires="A1", phase="clean-up", draws=bonus).health("abrams") == health


@pytest.mark.rule("ruling.fire-marker")
def test_a_fire_burns_after_the_reserve_phase_and_before_shields_recharge():
    scene = position("mg A1, mg A1", fires="A1", phase="reserve").play("move mg-1", "step B1", "stop", "done")
    assert (scene.health("mg-1"), scene.health("mg-2")) == ("unhurt", "shaken")
    scene = position("cheetah A1 build=shields charging", fires="A1", phase="clean-up", draws="+0")
    assert scene["cheetah"].build == []


@pytest.mark.rule("ruling.fire-marker")
def test_a_square_holds_one_fire_marker():
    scene = position("kedamono A1, meca E1", militia="fire", fires="E1")
    assert scene.play("play fire", "fire kedamono meca").fires == ["E1"]


@pytest.mark.rule("ability.sniper")
@pytest.mark.parametrize("square", ["B1", "E1", "K1"])
def test_a_sniper_ignores_range_modifiers_good_or_bad(square):
    assert cards_drawn(f"sniper A1, meca {square}", "play fire", "fire sniper meca", militia="fire") == 2 - 1


@pytest.mark.rule("ruling.sniper")
def test_a_sniper_still_has_a_maximum_range_and_range_is_still_the_number_to_hit():
    scene = position("sniper A1, meca L1, meca A5", militia="fire").play("play fire")
    assert scene.refuses("fire sniper meca-1") == "fire.range"
    setting = {"militia": "fire", "components": altered("dragon", abilities=["sniper"])}
    units, keys = "dragon A1, destroyer M1 nw", ("play fire", "fire dragon destroyer")
    assert tn_needed(units, *keys, **setting) == 12 - 3
    assert bonus_needed(units, *keys, target="destroyer", **setting) == 3 - 5


@pytest.mark.rule("ability.fixed-weapon")
def test_a_fixed_weapon_shoots_only_into_its_front_arc_unless_it_pivots_by_move_and_fire():
    units = "skimmer D4 ne, mg D1, dragon G4, jack C1"
    scene = position(units, **KILLER_FIRE).play("play fire")
    assert scene.offered("fire") == {"skimmer mg", "skimmer dragon"}
    assert scene.refuses("fire skimmer jack") == "ability.fixed-weapon"
    scene = position(units, killers="move-and-fire", active="killers").play("play move-and-fire", "pivot nw", "stop")
    assert scene.offered("fire") == {"skimmer mg", "skimmer jack"}


def bounce(others, *keys, **setting):
    """A Bouncer draws 3 cards at an MG in E3."""
    scene = position(f"bouncer A3, mg E3, {others}", **KILLER_FIRE | setting)
    return scene.play("play fire", "fire bouncer mg", *keys)


@pytest.mark.rule("ability.ricochet")
def test_the_second_factor_attacks_the_nearest_other_enemy_within_two():
    scene = bounce("dragon G3, infantry F4", draws="blank, blank, blank, hit, hit")
    assert (scene.health("infantry"), scene.health("dragon"), scene.drawn) == ("shaken, reduced", "unhurt", 3 + 2)
    assert (bounce("dragon G5").drawn, bounce("dragon H3").drawn, bounce("meca F3 moved").drawn) == (5, 3, 3)


@pytest.mark.rule("ability.ricochet-second")
def test_a_ricochet_hits_armor_automatically_with_no_range_bonus():
    keys, first = ("play fire", "fire bouncer mg"), "#13, #14, #15"
    assert bonus_needed("bouncer A3, mg E3, abrams F3 nw", *keys, target="abrams", first=first, **KILLER_FIRE) == 2


@pytest.mark.rule("ability.ricochet-second", "ruling.ricochet")
def test_a_ricochet_takes_cover_and_flank_as_seen_from_the_first_target():
    assert bounce("dragon D1", walls="D1 south").drawn == 3 + 1
    assert bounce("dragon D3", walls="D3 west").drawn == 3 + 2
    keys, first = ("play fire", "fire bouncer mg"), "#13, #14, #15"
    assert bonus_needed("bouncer A3, mg E3, abrams D4 sw", *keys, target="abrams", first=first, **KILLER_FIRE) == 1


@pytest.mark.rule("ruling.ricochet")
def test_a_ricochet_follows_a_miss_needs_no_sight_and_meets_only_cover_and_difficult_target():
    scene = position("bouncer A1, abrams E1, sniper G1", draws="miss", board=". . . . . w", **KILLER_FIRE)
    assert scene.play("play fire", "fire bouncer abrams").drawn == 1 + (2 - 1)
    scene = bounce("dragon F3", "decline", militia="countermeasures")
    assert (scene.drawn, scene.kind) == (3 + 2, "draw")


@pytest.mark.rule("ruling.ricochet")
def test_the_same_square_is_nearest_the_firer_breaks_ties_and_characters_keep_their_screen():
    assert bounce("dragon E3, sniper F3", draws="blank, blank, blank, hit").health("dragon") == "shaken"
    scene = bounce("dragon F3, jack F3, larkin E4")
    assert (scene.side, scene.keys) == ("killers", ["ricochet dragon", "ricochet larkin"])


def test_the_choice_of_a_ricochet_can_be_shown_when_the_first_target_is_gone():
    units = "bouncer A3, mg E3 shaken reduced, dragon F3, larkin E4"
    scene = position(units, draws="hit", **KILLER_FIRE).play("play fire", "fire bouncer mg")
    assert (scene["mg"].status, scene.kind) == ("eliminated", "ricochet")
    game = scene.game
    aids = game.rules.aids(game.table, game.decision)
    assert (aids.unit, aids.preview) == ("bouncer", None)
