"""The book's examples, by their line. Where it is wrong, the specification's correction is expected."""

import pytest

from tests.games.centurion.kit import armed, battle, holed, position

rule = pytest.mark.rule


@rule("core.shield-factor", "core.armor-grid")
def test_l92_a_vipers_record_sheet():
    sheet = position("viper 0510").game.view(None).counters[0].sheet
    assert sheet.shield_factors == {"stern": 5, "left": 4, "front": 5, "right": 4, "bottom": 4}
    assert len(sheet.gone["front"]) == len(sheet.gone["turret"]) == 5 + 7


@rule("turn.uneven")
def test_l119_five_platoons_against_three():
    scene = position(" / ".join(["viper 0101"] * 5), " / ".join(["lupis 3030"] * 3)).resolve()
    assert "".join("A" if side == "renegade" else "B" for side, _ in scene.asked) == "ABAABAAB"


@rule("grav.thrust")
def test_l146_a_horatius_accelerates_from_5_to_8_and_has_3_thrust_left():
    scene = position("horatius 0520 v=5").play("move H1 at 8")
    assert (scene.ahead(), max(scene.play("stop").offered("brake"))) == (8, "3")


@rule("grav.afford", "grav.spend-all")
def test_l150_it_cannot_pay_for_the_hex_ahead_and_grounds_before_it_at_5():
    scene = position("horatius 0520 v=5", ground="light-woods 0512").play("move H1 at 8")
    assert scene.ahead() == 7
    assert (scene.stop(brake=3).at("H1"), scene.damage("H1")) == ("0513", {"bottom": 50})


@rule("terrain.up", "terrain.down")
@pytest.mark.parametrize(("start", "step", "cost"), [("0520 n", "0519", 0), ("0519 s", "0520", 8)])
def test_l152_between_heavy_woods_at_level_5_and_light_woods_at_0(start, step, cost):
    scene = position(f"horatius {start} v=8", ground="heavy-woods 0520, level 5 0520, light-woods 0519")
    assert scene.play("move H1 at 8", f"step {step}", dice=[1] * bool(cost)).move.points == 8 - cost


@rule("grav.spend-all", "grav.thrust")
def test_l164_with_4_thrust_a_tank_spends_8_and_may_end_at_4():
    scene = position("augustus 0520 v=8").play("move G1 at 8")
    assert (scene.ahead(), max(scene.play("stop").offered("brake")), scene.stop(brake=4)["G1"].velocity) == (8, "4", 4)


@rule("grav.reverse")
def test_l166_a_liberator_brakes_from_4_to_minus_2_and_backs_up():
    scene = position("liberator 0520 v=4").play("move L1 at 4", "step 0519 0518 0517 0516").stop(brake=6).next_turn()
    assert (scene.play("move L1 at -2").ahead(), scene.at("L1")) == (2, "0518")


@rule("speed.roll", "speed.damage")
@pytest.mark.parametrize(("die", "damage"), [(3, {}), (4, {"front": 20, "bottom": 20})])
def test_l170_velocity_10_into_heavy_woods(die, damage):
    scene = position("horatius 0520 v=10", ground="heavy-woods 0519").play("move H1 at 10", "step 0519", dice=[die])
    assert (scene.damage("H1"), scene.ahead()) == (damage, 7)


@rule("grounding.lift", "ruling.lift-off")
def test_l174_three_thrust_take_a_grounded_horatius_to_velocity_2():
    scene = position("horatius 0520 grounded").play("move H1 at 2")
    assert (scene.ahead(), max(scene.play("stop").offered("brake"))) == (2, "3")


@rule("grounding.damage")
def test_l179_one_hex_at_velocity_8_and_braking_by_6():
    scene = position("horatius 0520 v=8").play("move H1 at 8", "step 0519").stop(brake=6)
    assert scene.holes("H1", "bottom") == ["#" * 10] * 2


@rule("inf.mount")
def test_l188_a_squad_boards_a_viper_at_once_or_a_turn_after_either_arrives():
    assert position("viper 0510, squad 0510").play("mount S1 V1").velocities("V1")
    viper_arrives = position("viper 0511 v=1, squad 0510").play("move V1 at 1", "step 0510").stop(brake=1)
    squad_arrives = position("viper 0510, squad 0511").play("move S1", "step 0510", "stop")
    for scene in (viper_arrives, squad_arrives):
        assert not scene.until("mount S1 V1") and "mount S1 V1" in scene.next_turn().keys


@rule("opfire.declare")
def test_l194_the_third_platoon_to_act_fires_only_at_those_that_move_after_it():
    scene = position("viper 0101 / viper 0101 / horatius 0520", " / ".join(["aeneas 0510 s v=1"] * 3))
    scene.play("hold V1", "move A1 at 1", "step 0511").stop().play("hold V2", "move A2 at 1", "step 0511").stop()
    scene.play("watch H1", "move A3 at 1", "step 0511", "fire H1")
    assert {shot.split()[1] for shot in scene.shots("H1")} == {"A3"}


@rule("paint.infantry")
def test_l238_a_squad_with_three_dead_paints_on_6():
    assert battle("squad 0510 dead=3", "horatius 0505").needs_to_paint("S1", "H1") == 6


@rule("paint.vehicle", "paint.infantry")
@pytest.mark.parametrize(("painter", "number"), [("V1", 3), ("S1", 9)])
def test_l239_a_viper_and_a_squad_paint_the_left_side_of_a_horatius(painter, number):
    assert battle("viper 0515, squad 0511", "horatius 0505 sw").needs_to_paint(painter, "H1") == number


@rule("los.block", "los.line", "los.unit-level")
def test_l249_a_viper_in_woods_on_a_level_2_hill():
    woods = ", ".join(f"level 2 {hex}, light-woods {hex}" for hex in ("1010", "1007", "1110"))
    tanks = "horatius 1015, horatius 1004, horatius 1002 / horatius 1410"
    assert battle("viper 1010", tanks, ground=f"{woods}, level 4 1002").paintable("V1") == {"H1", "H3"}


@rule("los.dead-zone")
@pytest.mark.parametrize(("storeys", "is_seen"), [(1, True), (3, False)])
def test_l250_from_level_3_a_viper_is_seen_behind_one_level_of_buildings_but_not_three(storeys, is_seen):
    scene = battle("horatius 0520", "viper 0514", ground=f"level 3 0520, building {storeys}x10 0515")
    assert ("V1" in scene.paintable("H1")) == is_seen


@rule("arc.mounts", "fire.targets")
@pytest.mark.parametrize(
    ("shots", "is_legal"),
    [
        (["100mm V1 heap", "laser-5/6 V1", "tvlg-4 V1", "smlm-2 V1"], True),
        (["100mm V2 heap", "tvlg-4 V2"], True),
        (["laser-5/6 V1", "tvlg-4 V2"], True),
        (["smlm-2 V1", "100mm V2 heap"], True),
        (["laser-5/6 V1", "100mm V2 heap"], False),
        (["100mm V1 heap", "smlm-2 V2"], False),
    ],
)
def test_l255_one_target_ahead_and_one_to_the_left(shots, is_legal):
    """With a Labienus, which has guns and missiles in both turret and hull."""
    scene = battle("labienus 1010", "viper 1006, viper 0610").aim("N1", *shots[:-1])
    assert (f"shoot N1 {shots[-1]}" in scene.keys) == is_legal


def at_a_liberator_in_woods(*dice):
    scene = battle("horatius 0517", "liberator 0510 se", ground="light-woods 0510")
    return scene.declare("H1", "smlm-2 L1", "laser-3/6 L1", "150mm L1 heap").resolve(4, 1, 6, *dice)


@rule("fire.roll", "fire.shields", "fire.no-shields", "fire.terrain")
def test_l278_a_horatius_needs_3_3_and_8_and_hits_with_laser_and_cannon():
    assert [(cue.number, cue.scores) for cue in at_a_liberator_in_woods(7, 1, 6).cues("shot")] == [
        (3, False),
        (3, True),
        (8, True),
    ]


@rule("fire.location")
@pytest.mark.parametrize(("die", "section"), [(7, "right"), (3, "turret")])
def test_l296_both_hits_fall_on_one_section(die, section):
    assert [cue.section for cue in at_a_liberator_in_woods(die, 1, 7).cues("hit")] == [section] * 2


def two_lasers_and_an_mdc(column):
    guns = armed("viper", turret=["laser-1.5/4", "laser-1.5/4", "mdc-8"])
    scene = battle("viper 0510", "horatius 0505 s", components=guns)
    return scene.declare("V1", "laser-1.5/4 H1", "laser-1.5/4#2 H1", "mdc-8 H1").resolve(1, 1, 1, 9, 3, 5, column)


@rule("damage.laser", "damage.lost")
def test_l301_two_lasers_and_an_mdc_8_on_a_horatius():
    assert [len(cue.marked) for cue in two_lasers_and_an_mdc(6).cues("hit")] == [5, 5, 6]


@rule("damage.column")
def test_l301_in_column_5_the_mdc_would_start_on_the_sixth_row():
    marked = two_lasers_and_an_mdc(5).cues("hit")[2].marked
    assert {(box.row + 1, box.column) for box in marked} == {
        (6, 3),
        (6, 4),
        (6, 5),
        (6, 6),
        (6, 7),
        (7, 4),
        (7, 5),
        (7, 6),
    }


@rule("damage.spill")
def test_l305_a_hit_on_the_front_harms_a_component_under_the_left_armor():
    scene = battle("bulwark 0510", "horatius 0505 s", edit=holed("H1", "front", *["#........."] * 10))
    assert scene.declare("B1", "mdc-8 H1").resolve(1, 9, 1, 1)["H1"].sheet.lost["driver"] == 2


@rule("crit.thrust")
@pytest.mark.parametrize(("part", "thrust"), [("thrust-1", 5), ("thrust-3", 2)])
def test_l339_a_liberators_thrust_of_6_falls_to_5_or_2(part, thrust):
    assert max(position(f"liberator 0510 hit={part}").velocities("L1")) == thrust


@rule("missile.indirect", "missile.rate")
def test_l378_a_lupis_in_the_woods_paints_for_a_horatius_behind_them():
    scene = battle("liberator 0505", "horatius 0512, lupis 0508", ground="heavy-woods 0508").paint("U1", "L1", 1)
    assert scene.shots("H1") == {"smlm-2 L1"} and scene.play("shoot H1 smlm-2 L1").keys == ["declare"]
    assert scene.resolve(10).cues("shot")[0].number == 9


@rule("vulcan.declare", "vulcan.table")
def test_l391_a_vulcan_2_engages_three_missiles_from_two_attackers():
    scene = battle("viper 0510, viper 0510, viper 0510", "horatius 0505")
    scene.declare("V1", "tvlg-2 H1", "tvlg-2 H1").declare("V2", "smlm-2 H1").declare("V3", "smlm-2 H1")
    scene.until("vulcan", dice=[1, 1])
    scene.play("engage 3", "intercept", "intercept", "intercept", dice=[2, 2, 1, 2, 1, 9, 5])
    assert (scene.tests, scene.damage("H1")) == ([2, 2, 2], {"stern": 18})


@rule("leader.advantage")
def test_l455_ratings_of_4_and_2_give_an_advantage_of_2():
    scene = position("viper 0510", phase="initiative", scenario={"leadership": {"renegade": 4, "tog": 2}})
    assert (scene.side, max(scene.offered("commit"))) == ("renegade", "2")


@rule("leader.reorder")
def test_l457_three_points_saved_let_player_a_pass_with_one_platoon():
    forces = " / ".join(["viper 0101"] * 3), " / ".join(["lupis 3030"] * 3)
    scene = position(*forces, phase="initiative", scenario={"leadership": {"renegade": 5}})
    scene.play("commit 0", "move-first", "delay 0", "hold U1", dice=[2, 7])
    assert scene.offered("delay") == set()
    assert scene.play("hold V2", "release 0", "hold V1").side == "tog"
