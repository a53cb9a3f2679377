import pytest

from tests.games.night_of_man.kit import bonus_needed, position

CALL = "play artillery", "strike E5", "strike F5", "strike E6"


def strike(units, *keys, militia="artillery", **setting):
    """A spotter in A5 brings a strike down on E5, F5 and E6."""
    return position(f"dragon A5, {units}", militia=militia, **setting).play(*CALL, *keys)


def ground(letter):
    return ".\n" * 4 + f"....{letter}"


@pytest.mark.rule("artillery.call")
def test_any_friend_with_sight_permits_a_strike_and_is_not_activated():
    scene = position("mg A1 fired shaken, meca C1", militia="artillery", board=". w").play("play artillery")
    assert {"B1", "A9"} <= scene.offered("strike")
    assert "C1" not in scene.offered("strike")
    assert strike("meca E5")["dragon"].marker == ""


@pytest.mark.rule("artillery.pattern")
def test_the_target_and_two_neighbours_are_each_attacked_at_full_strength():
    scene = strike("mg E5, mg F5, mg E6, mg D5", "first E5", "first F5", draws="hit, blank, blank, " * 3)
    assert [scene.health(f"mg-{n}") for n in (1, 2, 3, 4)] == ["shaken", "shaken", "shaken", "unhurt"]
    assert scene.drawn == 9


@pytest.mark.rule("ruling.artillery-pattern")
def test_the_caller_names_any_two_neighbours_seen_or_not_and_the_order_before_any_draw():
    scene = position("mg A1, meca C1, meca C2", militia="artillery", board=". w \n . w", draws="hit")
    scene.play("play artillery", "strike B1")
    assert scene.offered("strike") == {"A1", "A2", "B2", "C1", "C2"}
    assert "C1" not in scene.play("strike C1").offered("strike")
    assert (scene.play("strike C2").offered("first"), scene.drawn) == ({"C1", "C2"}, 0)
    scene.play("first C2")
    assert (scene.health("meca-1"), scene.health("meca-2")) == ("unhurt", "shaken")


@pytest.mark.rule("artillery.cards")
@pytest.mark.parametrize(
    ("units", "letter", "cards"),
    [("mg E5", ".", 3), ("mg E5", "b", 1), ("meca E5", ".", 2), ("mg E5, jack E5", ".", 4), ("meca E5", "b", 0)],
)
def test_a_square_draws_hef_less_cover_and_difficult_target_plus_one_for_a_crowd(units, letter, cards):
    assert strike(units, board=ground(letter)).drawn == cards


@pytest.mark.rule("ruling.wall")
def test_a_wall_is_no_cover_against_artillery():
    assert strike("meca E5", walls="E5 west").drawn == 2


@pytest.mark.rule("artillery.spread")
def test_every_soft_target_takes_one_hit_before_any_takes_a_second():
    scene = strike("meca E5, meca E5", "hit meca-1", draws="hit, hit")
    assert (scene.health("meca-1"), scene.health("meca-2"), scene.kind) == ("shaken", "shaken", "draw")


@pytest.mark.rule("artillery.mixed")
def test_in_a_mixed_square_hef_attacks_the_soft_unit_and_apf_the_hard_one():
    scene = strike("meca E5, destroyer E5", draws="hit, hit, +0")
    assert (scene.health("meca"), scene.health("destroyer"), scene.drawn) == ("shaken, reduced", "shaken", 3)


@pytest.mark.rule("artillery.hard", "ruling.artillery-details", "ruling.flank")
@pytest.mark.parametrize("facing", ["nw", "se"])
def test_apf_plus_one_bonus_card_against_the_plain_af_shakes_armor_whatever_its_cover(facing):
    units = f"dragon A5, destroyer E5 {facing}"
    assert bonus_needed(units, *CALL, target="destroyer", first="", militia="artillery", board=ground("J")) == 0


@pytest.mark.rule("artillery.hard", "ruling.artillery-details")
@pytest.mark.parametrize(
    ("draw", "before", "after"),
    [
        ("+4", "", "shaken"),
        ("destroy", "", "shaken"),
        ("shake", "", "shaken"),
        ("dud", "", "unhurt"),
        ("+4", "shaken", "shaken"),
    ],
)
def test_artillery_never_destroys_armor(draw, before, after):
    scene = strike(f"skimmer E5 {before}", draws=draw)
    assert (scene.health("skimmer"), scene.drawn) == (after, 1)


@pytest.mark.rule("ruling.artillery-details")
def test_artillery_hits_friends_and_characters_and_the_owner_assigns_odd_hits():
    assert strike("jack E5", draws="hit").health("jack") == "shaken"
    scene = strike("overseer E5, meca E5", draws="hit")
    assert (scene.side, scene.offered("hit")) == ("killers", {"overseer", "meca"})


@pytest.mark.rule("ruling.artillery-details")
def test_difficult_target_applies_once_and_only_if_every_soft_target_has_it():
    assert strike("meca E5, meca E5").drawn == 3 + 1 - 1
    assert strike("sniper E5, mg E5").drawn == 3 + 1


@pytest.mark.rule("support.heavy-artillery")
def test_heavy_artillery_adds_one_to_hef_and_apf_of_a_strike_only():
    hand, heavy = "artillery, heavy-artillery", "play heavy-artillery"
    assert strike("mg E5", heavy, militia=hand).drawn == 4
    assert bonus_needed("dragon A5, destroyer E5", *CALL, heavy, target="destroyer", first="", militia=hand) == -1
    assert position("mg A1, meca C1", militia="fire, heavy-artillery").play("play fire", "fire mg meca").drawn == 2


@pytest.mark.rule("house.artillery-reactions")
def test_each_square_is_one_attack_for_countermeasures_and_light_wounds_but_not_glancing_shot():
    keys = "first E5", "play countermeasures", "play light-wounds"
    scene = strike("meca E5, meca F5", *keys, killers="countermeasures, light-wounds", draws="hit")
    assert (scene.drawn, scene.health("meca-1")) == (1 + 2, "unhurt")
    assert strike("destroyer E5", killers="glancing-shot", draws="+0").health("destroyer") == "shaken"
