"""Squads board, ride and dismount."""

import pytest

from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule


@rule("inf.mount")
def test_a_squad_boards_in_place_of_its_move_and_the_carrier_may_then_move():
    scene = position("viper 0510, squad 0510").play("mount S1 V1", "move V1 at 1", "step 0509").stop(brake=1)
    assert scene.play("dismount S1").at("S1") == "0509"


@rule("inf.mount")
@pytest.mark.parametrize(
    ("carrier", "keys", "may"),
    [
        ("mule 0510", [], True),
        ("viper 0510", ["hold V1"], True),
        ("viper 0509", [], False),
        ("viper 0510 v=1", [], False),
        ("viper 0510 v=-1", ["move V1 at 0", "stop", "brake 0", "hover"], False),
        ("mule 0511", ["move M1", "step 0510", "stop"], False),
    ],
)
def test_the_carrier_must_have_begun_the_phase_in_the_hex_at_velocity_0(carrier, keys, may):
    assert bool(position(f"{carrier}, squad 0510").play(*keys).offered("mount")) == may


@rule("inf.mount")
def test_a_squad_does_not_board_an_enemy():
    assert position("squad 0510", "lupis 0510").offered("mount") == set()


@rule("inf.mounted")
def test_a_mounted_squad_neither_moves_nor_paints_nor_fires_and_is_no_target():
    def scene():
        return position("viper 0510 carrying=squad", "lupis 0508")

    assert scene().refuses("move S1") == "inf.mounted"
    assert scene().paintable("S1") == scene().shots("S1") == set()
    assert scene().shots("U1") == {"25mm V1", "smlm-2 V1"}


@rule("inf.dismount")
@pytest.mark.parametrize(("brake", "may"), [(1, False), (2, True), (3, False)])
def test_a_squad_gets_out_only_when_the_move_has_ended_at_velocity_0(brake, may):
    scene = position("viper 0510 v=2 carrying=squad").play("move V1 at 2", "step 0509")
    assert "dismount S1" not in scene.keys
    assert ("dismount S1" in scene.play("step 0508").stop(brake).keys) == may


@rule("inf.dismount")
def test_it_may_then_fight_but_not_move():
    scene = position("viper 0510 carrying=squad, viper 0610", "lupis 0508").play("hold V1", "dismount S1")
    assert scene.offered("hold") == {"V2"} and scene.weapons("S1") == {"small-arms", "tvlg"}


@rule("inf.capacity")
def test_one_squad_goes_inside_if_there_is_a_compartment_and_one_on_the_outside():
    scene = position("viper 0510, liberator 0510, squad 0510, squad 0510, squad 0510")
    assert {key for key in scene.keys if key.startswith(("mount S1", "ride S1"))} == {
        "mount S1 V1",
        "ride S1 V1",
        "ride S1 L1",
    }
    scene.play("mount S1 V1", "ride S2 V1")
    assert (scene.offered("mount"), scene.offered("ride")) == (set(), {"S3 L1"})


@rule("inf.riders", "ruling.riders")
def test_riders_lose_a_die_of_men_for_each_unit_that_hits():
    scene = battle("liberator 0510 carrying=squad", "aeneas 0505, lupis 0505, lupis 0505")
    scene.declare("A1", "100mm L1 heap", "laser-1.5/4 L1").declare("U1", "25mm L1 heap").declare("U2", "25mm L1 heap")
    scene.dice.faces += [1, 1, 9, 2, 8, 3]
    assert scene.resolve(10, 1, 1, 5, 1)["S1"].men == 8 - 3 - 1


@rule("inf.riders")
def test_a_squad_inside_is_safe_from_that():
    assert (
        battle("viper 0510 carrying=squad", "lupis 0505").declare("U1", "25mm V1 heap").resolve(1, 9, 5)["S1"].men == 8
    )


@rule("inf.riders", "ruling.riders")
def test_riders_roll_for_a_crash_or_a_grounding_that_does_damage():
    def moving(velocity):
        return position(f"liberator 0510 v={velocity} carrying=squad", ground="light-woods 0509").play(
            f"move L1 at {velocity}"
        )

    assert moving(2).stop(brake=2)["S1"].men == 8
    assert moving(2).stop(brake=1, dice=[3])["S1"].men == 5
    assert moving(10).play("step 0509", dice=[10, 2])["S1"].men == 6


@rule("inf.riders")
def test_a_hit_that_grounds_the_vehicle_counts_twice():
    scene = battle("liberator 0510 v=1 carrying=squad stripped=front", "augustus 0505").declare("G1", "laser-7.5/6 L1")
    assert scene.resolve(1, 9, 5, 2, 3)["S1"].men == 3
