import pytest

from tests.games.night_of_man.kit import position


@pytest.mark.rule("action.rally", "action.bloodlust", "ruling.rally-cards")
@pytest.mark.parametrize(
    ("card", "marker"), [("rally", "ops-complete"), ("rally-2", "ops-complete"), ("bloodlust", "")]
)
@pytest.mark.parametrize("harm", ["shaken", "reduced"])
def test_every_rally_card_unshakes_or_restores_and_only_bloodlust_leaves_no_marker(card, marker, harm):
    scene = position(f"mg A1 {harm}", militia=card).play(f"play {card}")
    assert (scene.health("mg"), scene["mg"].marker) == ("unhurt", marker)


@pytest.mark.rule("action.rally")
def test_only_an_eligible_unit_in_need_is_rallied():
    scene = position("mg A1 shaken moved, jack A2, dragon A3 shaken, sniper A4 shaken", militia="rally")
    scene.play("play rally")
    assert (scene.refuses("rally mg"), scene.refuses("rally jack")) == ("unit.eligible", "action.rally")


@pytest.mark.rule("rally.reconstitute")
def test_a_reduced_unit_is_restored_only_out_of_every_enemys_sight():
    units = "mg A1 reduced, dragon A5 reduced, sniper A6 shaken, meca C1, meca N1 shaken"
    scene = position(units, militia="rally", board=". w").play("play rally")
    assert scene.refuses("rally dragon") == "rally.reconstitute"
    assert scene.play("rally mg").health("mg") == "unhurt"


@pytest.mark.rule("rally.one-step")
@pytest.mark.parametrize("card", ["rally", "rally-2", "bloodlust"])
def test_one_action_never_both_unshakes_and_restores(card):
    scene = position("mg A1 shaken reduced", militia=card).play(f"play {card}")
    assert (scene.health("mg"), scene.side) == ("reduced", "killers")


@pytest.mark.rule("action.rally-2", "ruling.rally-cards")
def test_rally_2_helps_two_different_units_any_distance_apart():
    scene = position("mg A1 shaken reduced, dragon N14 reduced, jack A2 shaken", militia="rally-2")
    assert scene.play("play rally-2", "rally mg").keys == ["rally dragon", "rally jack", "done"]
    scene.play("rally dragon")
    assert (scene.health("dragon"), scene.health("jack"), scene.side) == ("unhurt", "shaken", "killers")
    assert scene.markers("mg", "dragon") == ["ops-complete", "ops-complete"]
