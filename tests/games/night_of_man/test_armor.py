"""Fire at Hard Targets."""

import pytest

from tests.games.night_of_man.kit import bonus_needed, position, tn_needed

FIRE = "play fire", "fire dragon destroyer"
KILLER_FIRE = {"killers": "fire", "active": "killers"}


def dragon_shot(draws, target="destroyer G1 nw"):
    """TM 3 and APF 5 against AF 3 at range 6: TN 3, then -2."""
    return position(f"dragon A1, {target}", militia="fire", draws=draws).play(*FIRE)


def meca_needs(square, facing="nw", first="tn 9", **setting):
    """The bonus that a MECA's APF 2 needs against an Abrams' AF 4 in G7."""
    keys = "play fire", "fire meca abrams"
    return bonus_needed(
        f"meca {square}, abrams G7 {facing}", *keys, target="abrams", first=first, **KILLER_FIRE | setting
    )


@pytest.mark.rule("ap.to-hit")
@pytest.mark.parametrize(("square", "board", "needed"), [("G1", "", 3), ("K9", "", 7), ("G1", "......J", 5)])
def test_the_number_needed_is_range_less_tm_plus_cover(square, board, needed):
    assert tn_needed(f"dragon A1, destroyer {square}", *FIRE, militia="fire", board=board) == needed


@pytest.mark.rule("ap.miss")
def test_a_miss_card_misses_even_at_point_blank():
    keys = "play fire", "fire destroyer abrams"
    assert position("destroyer A1, abrams B1", draws="miss", **KILLER_FIRE).play(*keys).drawn == 1
    assert position("destroyer A1, abrams B1", draws="tn -2", **KILLER_FIRE).play(*keys).drawn == 2


@pytest.mark.rule("ap.moving", "action.moving-penalty")
@pytest.mark.parametrize(("card", "health"), [("tn 10 mf", "unhurt"), ("tn 3", "eliminated")])
def test_an_mf_card_misses_for_moving_fire(card, health):
    scene = position("abrams A1 se, destroyer H1", militia="move-and-fire", draws=f"{card}, +1")
    scene.play("play move-and-fire", "step B1", "stop", "fire abrams destroyer")
    assert scene.health("destroyer") == health


@pytest.mark.rule("ap.moving")
def test_an_mf_card_is_an_ordinary_number_for_standing_fire():
    assert dragon_shot("tn 3 mf, +0").health("destroyer") == "eliminated"
    assert dragon_shot("tn 2 mf, +0").health("destroyer") == "unhurt"


@pytest.mark.rule("ap.turret")
def test_a_turret_hit_raises_the_af_by_one():
    assert (meca_needs("A7"), meca_needs("A7", first="tn 9 turret")) == (2, 3)


@pytest.mark.rule("ap.flank", "ruling.flank", "ruling.front-arc")
@pytest.mark.parametrize(
    ("square", "outside_front", "rear_only"),
    [("D4", 2, 2), ("G4", 2, 2), ("D7", 2, 2), ("H4", 1, 2), ("D10", 1, 2), ("J7", 1, 1), ("G10", 1, 1), ("J10", 1, 1)],
)
def test_a_flank_shot_lowers_the_af_by_one(square, outside_front, rear_only):
    assert meca_needs(square) == outside_front
    assert meca_needs(square, options={"flank_arc": "rear-only"}) == rear_only


@pytest.mark.rule("ruling.flank")
def test_flank_and_turret_add_up():
    assert meca_needs("J10", first="tn 9 turret") == 2


@pytest.mark.rule("ap.penetrate")
@pytest.mark.parametrize(("square", "modifier"), [("C1", 1), ("D1", 0), ("H1", 0), ("I1", -1), ("L1", -1), ("M1", -2)])
def test_apf_plus_range_modifier_plus_bonus_must_reach_the_af(square, modifier):
    units = f"dragon A1, destroyer {square} nw"
    assert bonus_needed(units, *FIRE, target="destroyer", militia="fire") == 3 - 5 - modifier


@pytest.mark.rule("ap.words")
@pytest.mark.parametrize(("word", "health"), [("shake", "shaken"), ("dud", "unhurt"), ("destroy", "eliminated")])
@pytest.mark.parametrize(("firer", "target"), [("dragon", "skimmer"), ("infantry", "destroyer")])
def test_a_word_on_the_bonus_card_overrides_the_numbers(word, health, firer, target):
    scene = position(f"{firer} A1, {target} I1 nw", militia="fire", draws=f"tn 9, {word}")
    assert scene.play("play fire", f"fire {firer} {target}").health(target) == health


@pytest.mark.rule("ap.ignore-he")
def test_hits_printed_on_the_cards_mean_nothing_to_armor():
    assert dragon_shot("#17").health("destroyer") == "unhurt"
    assert dragon_shot("#21, #18").health("destroyer") == "unhurt"
    assert dragon_shot("#6, #41").health("destroyer") == "unhurt"


@pytest.mark.rule("ruling.shaken-vehicle")
def test_a_second_shake_does_nothing_and_a_shaken_vehicle_moves_at_half_mf():
    assert dragon_shot("tn 9, shake", "destroyer G1 shaken").health("destroyer") == "shaken"
    assert position("abrams A1 se shaken", militia="move").play("play move").run_east() == 2


@pytest.mark.rule("ruling.ap-words")
def test_modifiers_change_numbers_and_never_words():
    units = "dragon A1, destroyer C1"
    scene = position(units, militia="fire, critical-hit", draws="tn 9, dud").play(*FIRE, "play critical-hit")
    assert scene.health("destroyer") == "unhurt"
    scene = position(units, militia="fire", killers="glancing-shot", draws="tn 9, destroy")
    assert scene.play(*FIRE, "play glancing-shot").health("destroyer") == "eliminated"
    assert position(units, militia="fire, aimed-shot", draws="miss").play(*FIRE, "play aimed-shot").drawn == 1


@pytest.mark.rule("support.aimed-shot")
def test_aimed_shot_adds_two_to_the_tm():
    assert tn_needed("dragon A1, destroyer I1", *FIRE, "play aimed-shot", militia="fire, aimed-shot") == 8 - 3 - 2


@pytest.mark.rule("support.aimed-shot")
def test_aimed_shot_is_not_for_reloads_moving_fire_or_soft_targets():
    units, draws = "abrams A1, destroyer I1, meca A4", "miss, miss"
    scene = position(units, militia="move-and-fire, aimed-shot", draws=draws)
    assert scene.play("play move-and-fire", "stop", "fire abrams destroyer").kind == "discard"
    scene = position(units, militia="fire, reload-and-fire, aimed-shot", draws=draws)
    scene.play("play fire", "fire abrams destroyer", "resolve", "done", "pass")
    assert scene.play("play reload-and-fire", "fire abrams destroyer").kind == "discard"
    assert position(units, militia="fire, aimed-shot").play("play fire", "fire abrams meca").kind == "discard"


@pytest.mark.rule("support.critical-hit")
def test_critical_hit_adds_two_apf_between_the_hit_and_the_bonus():
    units, hand = "dragon A1, destroyer M1 nw", "fire, critical-hit"
    assert bonus_needed(units, *FIRE, "play critical-hit", target="destroyer", militia=hand) == 3 - (5 - 2 + 2)
    scene = position(units, militia=hand, draws="tn 9").play(*FIRE)
    assert (scene.kind, scene.drawn) == ("critical-hit", 1)
    assert position(units, militia=hand, draws="miss").play(*FIRE).kind == "discard"


@pytest.mark.rule("reaction.glancing-shot")
def test_glancing_shot_takes_two_from_the_bonus_between_the_hit_and_the_bonus():
    units, hands = "dragon A1, destroyer G1 nw", {"militia": "fire", "killers": "glancing-shot"}
    assert bonus_needed(units, *FIRE, "play glancing-shot", target="destroyer", **hands) == 3 - 5 + 2
    scene = position(units, draws="tn 9", **hands).play(*FIRE)
    assert (scene.kind, scene.drawn) == ("glancing-shot", 1)
