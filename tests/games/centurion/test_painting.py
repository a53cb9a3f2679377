"""Painting lasers, and what they do for other weapons."""

import pytest

from tests.games.centurion.kit import battle

rule = pytest.mark.rule


@rule("paint.vehicle")
def test_a_vehicle_paints_all_round_to_20_hexes_in_sight():
    scene = battle("viper 0505", "lupis 0525, lupis 0526, lupis 0501 / lupis 0905", ground="heavy-woods 0705")
    assert scene.paintable("V1") == {"U1", "U3"}


@rule("paint.vehicle", "ruling.paint-modifiers")
@pytest.mark.parametrize(
    ("painter", "target", "ground", "number"),
    [
        ("", "s", "", 3),
        ("", "se", "", 4),
        ("", "se", "light-woods 0505", 3),
        ("", "se hull-down", "", 2),
        ("hit=targeting", "se", "", 3),
    ],
)
def test_it_is_rolled_as_a_shot_with_shield_cover_and_targeting(painter, target, ground, number):
    assert (
        battle(f"viper 0510 {painter}", f"horatius 0505 {target}", ground=ground).needs_to_paint("V1", "H1") == number
    )


@rule("paint.own-target")
def test_a_vehicle_paints_one_unit_and_fires_at_two_others():
    scene = battle("liberator 0510", "lupis 0505, lupis 0605, lupis 0405").paint("L1", "U1", 1)
    assert scene.needs("L1", "150mm U2 heap", "tvlg-4 U3") == [10, 5]


@rule("paint.effect")
@pytest.mark.parametrize(("die", "numbers"), [(4, [10, 10, 10, 10]), (5, [3, 3, 3, 3])])
def test_a_friends_lasers_mdcs_and_missiles_ignore_even_the_shield_that_was_not_painted(die, numbers):
    scene = battle("viper 0905, bulwark 0510", "horatius 0505 s").paint("V1", "H1", die)
    assert scene.needs("B1", "laser-7.5/6 H1", "mdc-8 H1", "smlm-2 H1", "tvlg-6 H1") == numbers


@rule("paint.effect")
def test_paint_holds_for_one_target_and_one_turn():
    def painted():
        return battle("liberator 0510", "horatius 0505 s, horatius 0505 s").paint("L1", "H1", 1)

    assert painted().needs("L1", "laser-5/6 H2") == painted().next_turn().needs("L1", "laser-5/6 H1") == [3]


@rule("paint.infantry", "ruling.paint-modifiers")
@pytest.mark.parametrize(("squad", "number"), [("", 9), ("dead=1", 8), ("men=5", 6), ("men=1", 2)])
def test_a_squad_needs_9_less_the_men_it_lacks_whatever_the_shield_and_cover(squad, number):
    scene = battle(f"squad 0510 {squad}", "augustus 0505 s hull-down", ground="heavy-woods 0505")
    assert scene.needs_to_paint("S1", "G1") == number


@rule("paint.infantry")
def test_a_squad_paints_to_6_hexes_in_sight():
    scene = battle("squad 0510", "lupis 0504, lupis 0503, lupis 0514", ground="light-woods 0512")
    assert scene.paintable("S1") == {"U1"}


@rule("paint.infantry", "inf.action")
@pytest.mark.parametrize("die", [1, 10])
def test_a_squad_that_tried_to_paint_does_not_fire(die):
    assert battle("squad 0510", "lupis 0508").paint("S1", "U1", die).shots("S1") == set()


@rule("ruling.paint-scope")
def test_paint_helps_small_arms_but_not_another_painter():
    scene = battle("viper 0510, viper 0510, squad 0508", "horatius 0505 s").paint("V1", "H1").paint("V2", "H1", 1, 10)
    assert [cue.number for cue in scene.cues("paint")] == [3, 3]
    assert scene.needs("S1", "small-arms H1") == [11, 11]


@rule("crit.comm", "ruling.comm-paint")
@pytest.mark.parametrize(
    ("painter", "firer", "number"), [("L1", "L1", 10), ("L1", "L2", 3), ("L2", "L1", 3), ("L2", "L2", 10)]
)
def test_without_its_comm_a_vehicle_paints_only_for_itself_and_gains_by_nobody_else(painter, firer, number):
    scene = battle("liberator 0510 hit=comm, liberator 0510", "horatius 0505 s").paint(painter, "H1", 1)
    assert scene.needs(firer, "laser-5/6 H1") == [number]


@rule("house.paint-targets")
def test_vehicles_and_buildings_can_be_painted_but_not_infantry():
    assert battle("viper 0510", "lupis 0505, squad 0506", ground="building 1x5 0910").paintable("V1") == {"U1", "0910"}
