"""Fire at Soft Targets."""

import pytest

from tests.games.night_of_man.kit import cards_drawn, position


def shot(units, *keys, **setting):
    """The Militia plays Fire."""
    return position(units, **{"militia": "fire"} | setting).play("play fire", *keys)


def killer_shot(units, *keys, **setting):
    return position(units, killers="fire", active="killers", **setting).play("play fire", *keys)


@pytest.mark.rule("fire.range", "fire.he-total")
@pytest.mark.parametrize(
    ("square", "modifier"),
    [("B1", 1), ("C3", 1), ("D2", 0), ("F6", 0), ("A7", -1), ("I9", -1), ("J1", -2), ("K11", -2)],
)
def test_range_counts_diagonals_as_one_and_modifies_the_hef(square, modifier):
    assert killer_shot(f"bouncer A1, mg {square}", "fire bouncer mg").drawn == 3 + modifier


@pytest.mark.rule("fire.range")
def test_he_fire_ends_at_range_ten():
    assert killer_shot("bouncer A1, mg L1, dragon A5").refuses("fire bouncer mg") == "fire.range"


@pytest.mark.rule("fire.he-total")
def test_the_cards_drawn_add_up_hef_range_power_abilities_cards_and_cover():
    scene = position("abrams A1, jack A2 moved, meca C1", militia="power", killers="countermeasures", board=". . b")
    scene.play("play power", "fire abrams meca explosive-rounds", "play countermeasures")
    assert scene.drawn == 3 + 1 + 2 + 1 - 1 - 1 - 2


@pytest.mark.rule("fire.he-hit")
@pytest.mark.parametrize(
    ("draws", "health"),
    [("hit, hit", "shaken, reduced"), ("*hit, hit", "shaken"), ("*hit, *hit", "unhurt"), ("#43, #50", "unhurt")],
)
def test_only_a_hit_scores_at_range(draws, health):
    assert shot("mg A1, meca C1", "fire mg meca", draws=draws).health("meca") == health


@pytest.mark.rule("fire.stop-drawing")
def test_drawing_stops_when_the_target_is_eliminated():
    scene = shot("abrams A1, meca C1 shaken reduced, meca C1", "fire abrams meca-1", draws="hit, hit, hit")
    assert (scene.drawn, scene.health("meca-1"), scene.health("meca-2")) == (1, "eliminated", "unhurt")


@pytest.mark.rule("fire.pick-target")
@pytest.mark.parametrize(("picked", "other"), [("meca-1", "meca-2"), ("meca-2", "meca-1")])
def test_the_firer_picks_one_unit_of_a_stack(picked, other):
    scene = shot("mg A1, meca C1, meca C1", f"fire mg {picked}", draws="hit, hit")
    assert (scene.health(picked), scene.health(other)) == ("shaken, reduced", "unhurt")


@pytest.mark.rule("fire.character")
def test_a_character_cannot_be_picked_while_its_square_holds_another_target():
    assert shot("mg A1, overseer C1, meca C1").refuses("fire mg overseer") == "fire.character"
    assert "fire mg overseer" in shot("mg A1, overseer C1, meca C2").keys


@pytest.mark.rule("ruling.hef-hard")
def test_hef_cannot_harm_armor_so_a_tank_screens_only_against_ap_weapons():
    scene = shot("mg A1, infantry A2, overseer C1, destroyer C1")
    assert scene.refuses("fire mg destroyer") == "ruling.hef-hard"
    assert "fire mg overseer" in scene.keys
    assert scene.refuses("fire infantry overseer") == "fire.character"


@pytest.mark.rule("house.screen")
def test_characters_do_not_screen_each_other():
    assert killer_shot("meca A1, jack C1, larkin C1").offered("fire") == {"meca jack", "meca larkin"}


@pytest.mark.rule("mass.who", "action.fire")
def test_any_number_of_eligible_units_with_range_and_sight_may_join_and_all_are_marked():
    units = "mg A1, infantry A2, abrams A3, sniper A4 moved, fifty-cal A5 shaken, larkin N14, jack E1, meca C1"
    scene = shot(units, "fire mg meca", board=". . . w")
    assert scene.offered("join") == {"infantry", "abrams"}
    scene.play("join infantry", "join abrams")
    assert scene.markers("mg", "infantry", "abrams", "larkin") == ["fired", "fired", "fired", ""]


def test_the_log_says_whose_weapon_leads_a_massed_shot():
    scene = killer_shot("meca A1, panther A2 build=autocannon, mg E1", "fire panther mg autocannon", "join meca")
    (line,) = (event.text for event in scene.game.events(None) if event.rule == "mass.who")
    assert line.startswith("Panther and MECA fire at MG") and " with Panther's " in line


@pytest.mark.rule("mass.who")
def test_a_unit_joins_from_the_longest_he_range_and_no_farther():
    assert shot("mg B1, infantry K1, abrams L1, meca A1", "fire mg meca").offered("join") == {"infantry"}


@pytest.mark.rule("mass.who")
@pytest.mark.parametrize(
    "keys",
    [
        ("play move-and-fire", "move-and-fire mg", "stop", "fire mg meca"),
        ("play reload-and-fire", "fire sniper meca"),
    ],
)
def test_only_a_plain_fire_action_masses(keys):
    def has_fired(state):
        state.units["sniper"].targets = {"": "meca"}

    scene = position("mg A1, infantry A2, sniper A3 fired, meca C1", militia=keys[0].split()[1], edit=has_fired)
    assert (scene.play(*keys).side, scene["infantry"].marker) == ("killers", "")


@pytest.mark.rule("mass.lead")
def test_modifiers_apply_once_for_the_lead_and_the_others_add_printed_hef():
    units = "mg B1, fifty-cal J1, meca A1"
    assert shot(units, "fire mg meca", "join fifty-cal").drawn == 2 + 1 - 1 + 3
    assert shot(units, "fire fifty-cal meca", "join mg").drawn == 3 - 2 - 1 + 2


@pytest.mark.rule("mass.cover", "ruling.mass-cover")
def test_a_wall_that_fails_against_one_firer_is_lost_but_the_terrain_stays():
    setting = {"board": ". . . r", "walls": "D1 west"}
    assert shot("fifty-cal A1, mg A1, meca D1", "fire fifty-cal meca", "join mg", **setting).drawn == 5 - 1 - 1 - 1
    assert shot("fifty-cal A1, mg G1, meca D1", "fire fifty-cal meca", "join mg", **setting).drawn == 5 - 1 - 1
    assert shot("fifty-cal G1, mg A1, meca D1", "fire fifty-cal meca", "join mg", **setting).drawn == 5 - 1 - 1


@pytest.mark.rule("mass.cover", "ruling.mass-cover")
@pytest.mark.parametrize(("build", "cover"), [("autocannon", 2), ("autocannon+thermal", 0)])
@pytest.mark.parametrize("keys", [("fire meca mg", "join panther"), ("fire panther mg autocannon", "join meca")])
def test_cover_that_one_firers_thermal_imaging_negates_is_lost_whoever_leads(build, cover, keys):
    scene = killer_shot(f"meca A1, panther A2 build={build}, mg E1", *keys, board=". . . . b")
    assert scene.drawn == 2 + 3 - cover


@pytest.mark.rule("mass.soft-only")
def test_there_is_no_massed_fire_at_a_hard_target():
    scene = shot("abrams A1, infantry A2, destroyer E1", "fire abrams destroyer", draws="miss")
    assert (scene.side, scene["infantry"].marker) == ("killers", "")


@pytest.mark.rule("hit.ladder")
@pytest.mark.parametrize(
    ("before", "after"),
    [("", "shaken"), ("reduced", "shaken, reduced"), ("shaken", "shaken, reduced"), ("shaken reduced", "eliminated")],
)
def test_a_hit_shakes_then_reduces_then_eliminates(before, after):
    assert shot(f"mg A1, meca C1 {before}", "fire mg meca", draws="hit").health("meca") == after


@pytest.mark.rule("shaken.no-attack", "ruling.shaken-vehicle")
@pytest.mark.parametrize("unit", ["infantry", "abrams"])
def test_a_shaken_unit_can_neither_fire_nor_start_an_assault(unit):
    units = f"{unit} A1 shaken, mg A2, meca B1"
    assert shot(units).refuses(f"fire {unit} meca") == "shaken.no-attack"
    assert position(units, militia="move").play("play move", f"move {unit}").refuses("step B1") == "shaken.no-attack"


@pytest.mark.rule("ruling.zero-hef")
def test_a_shot_that_would_draw_no_cards_cannot_be_declared():
    assert shot("infantry A1, meca E1, meca A3").refuses("fire infantry meca-1") == "ruling.zero-hef"


@pytest.mark.rule("ruling.zero-hef")
def test_a_weak_shot_may_be_declared_with_help_and_must_then_take_it():
    assert shot("infantry A1, mg A2, meca E1", "fire infantry meca").keys == ["join mg"]
    scene = shot("infantry A1, meca E1", "fire infantry meca", militia="fire, 35")
    assert scene.keys == ["play 35 bullet-storm"]


@pytest.mark.rule("ruling.zero-hef")
def test_a_printed_zero_can_be_raised_and_there_is_no_minimum_of_one_card():
    assert killer_shot("panther A1 build=gauss, mg C1", "fire panther mg gauss").drawn == 1
    scene = shot("infantry A1, meca C1", "fire infantry meca", "play countermeasures", killers="countermeasures")
    assert scene.drawn == 0
    scene = position("meca A1, mg B1", killers="move, countermeasures", active="killers")
    assert scene.play("play move", "step B1", "play countermeasures").drawn == 2 + 0


@pytest.mark.rule("ruling.zero-hef")
def test_firebreath_and_ricochet_may_be_declared_with_no_cards():
    scene = shot("kedamono A1 reduced, meca J1", "fire kedamono meca")
    assert (scene.drawn, scene.fires) == (0, ["J1"])
    assert killer_shot("bouncer A1, sniper J1, mg K1", "fire bouncer sniper").drawn == 0 + 2


@pytest.mark.rule("ruling.suppression")
def test_suppression_adds_two_cards_and_stops_at_the_first_hit_that_stands():
    keys = "fire mg meca suppression", "play light-wounds"
    assert shot("mg A1, meca C1", keys[0]).drawn == 4
    scene = shot("mg A1, meca C1", *keys, killers="light-wounds", draws="hit, hit, hit")
    assert (scene.drawn, scene.health("meca"), scene["mg"].marker) == (2, "shaken", "fired")


@pytest.mark.rule("ruling.suppression")
def test_suppression_is_for_a_unit_firing_alone_at_an_unshaken_target():
    assert shot("mg A1, meca C1 shaken").keys == ["fire mg meca"]
    assert shot("mg A1, infantry A2, meca C1", "fire mg meca suppression").side == "killers"


@pytest.mark.rule("support.bullet-storm")
def test_bullet_storm_adds_a_card_for_a_soft_firer_only():
    keys = "play fire", "fire mg meca", "play bullet-storm"
    assert cards_drawn("mg A1, meca C1", *keys, militia="fire, bullet-storm") == 2 + 1
    assert shot("abrams A1, meca C1", "fire abrams meca", militia="fire, bullet-storm").kind == "discard"


@pytest.mark.rule("house.massed-abilities")
def test_in_massed_fire_only_the_lead_ricochets_or_takes_bullet_storm_but_anyone_breathes_fire():
    assert killer_shot("meca A1, bouncer A2, mg E1, dragon F1", "fire meca mg", "join bouncer").drawn == 2 + 3
    scene = shot("abrams A1, mg A2, meca E1", "fire abrams meca", "join mg", militia="fire, bullet-storm")
    assert scene.kind == "discard"
    assert shot("mg A1, kedamono A2, meca E1", "fire mg meca", "join kedamono").fires == ["E1"]
