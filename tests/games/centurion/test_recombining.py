"""Two squads exchange men and gear."""

import pytest

from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule


def together(first, second):
    scene = battle(f"{first}, {second}")
    assert scene.kind == "recombine"
    return scene


@rule("inf.recombine")
def test_two_idle_squads_in_a_hex_move_men_over_up_to_eight():
    scene = together("squad 0510 men=6", "squad 0510 men=5").play("transfer S2 S1 man", "transfer S2 S1 man")
    assert (scene["S1"].men, scene["S2"].men) == (8, 3) and "transfer S2 S1 man" not in scene.keys


@rule("inf.recombine")
def test_gear_goes_over_up_to_four_tvlgs_and_two_mortars():
    scene = together("squad 0510 men=3", "squad 0510").play("transfer S2 S1 tvlg")
    assert scene["S1"].missiles == {"tvlg": 4} and "transfer S2 S1 tvlg" not in scene.keys
    assert together("mortars 0510 men=7", "mortars 0510").offered("transfer") == {"S2 S1 man"}
    assert together("mortars 0510", "squad 0510").offered("transfer") == {"S1 S2 mortar", "S2 S1 tvlg"}


@rule("inf.recombine")
def test_a_squad_that_gives_its_last_man_is_gone_but_no_kill_and_the_other_keeps_its_platoon():
    scene = battle("squad 0510 men=1 / squad 0510 men=2").play("transfer S1 S2 man")
    assert (scene.at("S1"), scene["S1"].broken, scene["S2"].men, scene["S2"].platoon) == ("merged", False, 3, 1)


@rule("inf.recombine")
@pytest.mark.parametrize(
    ("second", "keys", "may"),
    [
        ("0510", ["hold S2"], True),
        ("0511", ["hold S2"], False),
        ("0511", ["move S2", "step 0510", "stop"], False),
        ("0510", ["watch S2"], False),
    ],
)
def test_both_must_share_the_hex_and_have_done_nothing_else(second, keys, may):
    assert position(f"squad 0510 men=4, squad {second} men=4").play(*keys).until("recombine") == may


@rule("inf.recombine")
@pytest.mark.parametrize(("storey", "may"), [(1, True), (2, False)])
def test_in_a_building_they_must_share_a_level(storey, may):
    scene = battle(f"squad 0510 men=4 storey=1, squad 0510 men=4 storey={storey}", ground="building 2x10 0510")
    assert scene.until("recombine") == may


@rule("inf.recombine")
def test_painting_or_firing_is_something_else():
    def scene():
        return battle("squad 0510 men=4, squad 0510 men=4", "lupis 0505")

    assert scene().until("recombine") and not scene().paint("S1", "U1", 10).until("recombine")
    assert not scene().declare("S1", "tvlg U1").until("recombine", dice=[10])
