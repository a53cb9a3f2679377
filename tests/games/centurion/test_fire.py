"""Targets, ranges, the number to hit, location, shells and missiles."""

import pytest

from tests.games.centurion.kit import STOCK, armed, battle

rule = pytest.mark.rule
VEHICLES = STOCK.setup.components["vehicles"]
BEHIND_WOODS = {"ground": "heavy-woods 0508"}


def at_range(range_):
    return f"05{25 - range_:02}"


@rule("fire.targets")
def test_direct_fire_shares_one_target_and_missiles_may_take_one_other():
    scene = battle("bulwark 0510", "lupis 0505, lupis 0605, lupis 0405").aim("B1", "200mm U1 heap")
    assert {shot for shot in scene.shots("B1") if "U2" in shot} == {"smlm-2 U2", "tvlg-6 U2"}
    assert scene.refuses("shoot B1 mdc-8 U2") == "fire.targets"
    scene.play("shoot B1 smlm-2 U2")
    assert scene.shots("B1") == {"laser-7.5/6 U1", "laser-7.5/6#2 U1", "mdc-8 U1", "tvlg-6 U2"}


@rule("fire.targets", "aplaser.use")
def test_an_ap_laser_makes_no_third_target_in_whatever_order_it_is_declared():
    def aimed(*shots):
        return battle("wolverine 0510", "lupis 0506, lupis 0606, squad 0508").aim("W1", *shots)

    assert aimed("100mm U1 heap", "tvlg-4 U2").refuses("shoot W1 ap-laser S1") == "fire.targets"
    assert {shot.split()[1] for shot in aimed("ap-laser S1", "100mm U1 heap").shots("W1")} == {"U1"}
    assert "ap-laser S1" in aimed("100mm S1 ap", "tvlg-4 U2").shots("W1")


@rule("fire.range")
@pytest.mark.parametrize(
    ("kind", "weapon", "most"),
    [
        ("bulwark", "laser-7.5/6", 20),
        ("bulwark", "mdc-8", 20),
        ("bulwark", "200mm", 15),
        ("bulwark", "smlm-2", 10),
        ("bulwark", "tvlg-6", 6),
        ("viper", "25mm", 6),
        pytest.param("squad", "small-arms", 3, marks=rule("ruling.small-arms")),
        pytest.param("squad", "tvlg", 6, marks=rule("inf.tvlg")),
        pytest.param("mortars", "mortar", 20, marks=rule("inf.mortar")),
    ],
)
def test_a_weapon_reaches_its_range_and_no_farther(kind, weapon, most):
    scene = battle(f"{kind} 0525", f"lupis {at_range(most)}, lupis {at_range(most + 1)}")
    shots = scene.shots(next(iter(scene.state.units)))
    assert f"{weapon} U1" in shots and f"{weapon} U2" not in shots


@rule("fire.base", "ruling.range-bands")
@pytest.mark.parametrize(
    ("range_", "number"),
    [(0, 12), (1, 12), (2, 11), (3, 11), (4, 10), (6, 10), (7, 9), (10, 9), (11, 8), (15, 8), (16, 7), (20, 7)],
)
def test_the_base_number_goes_by_range(range_, number):
    assert battle("liberator 0525", f"badger {at_range(range_)}").needs("L1", "laser-5/6 D1") == [number]


@rule("fire.gunnery")
@pytest.mark.parametrize(("option", "skill", "number"), [("yes", 6, 12), ("yes", 3, 9), ("yes", 4, 10), ("no", 6, 10)])
def test_gunnery_skill_counts_from_4_by_option(option, skill, number):
    scene = battle(f"liberator 0510 gunnery={skill}", "badger 0505", options={"gunnery": option})
    assert scene.needs("L1", "laser-5/6 D1") == [number]


@rule("fire.shields", "core.shield-factor")
@pytest.mark.parametrize(("facing", "factor"), [("s", 7), ("se", 6), ("nw", 6), ("n", 6)])
def test_a_tenth_of_the_attacked_sides_shield_comes_off_lasers_mdcs_and_missiles(facing, factor):
    scene = battle("bulwark 0510", f"ferryman 0505 {facing}")
    assert scene.needs("B1", "laser-7.5/6 F1", "mdc-8 F1", "smlm-2 F1", "tvlg-6 F1") == [10 - factor] * 4


@rule("fire.shields", "paint.vehicle")
@pytest.mark.parametrize(("facing", "factor"), [("s", 1), ("sw", 2), ("se", 3), ("n", 4)])
def test_each_of_the_four_sides_has_a_shield_of_its_own(facing, factor):
    shields = {"front": 10, "left": 20, "right": 30, "stern": 40, "bottom": 50}
    vehicles = [each | {"shields": shields} if each["id"] == "lupis" else each for each in VEHICLES]
    scene = battle("liberator 0510", f"lupis 0505 {facing}", components={"vehicles": vehicles})
    assert [scene.needs_to_paint("L1", "U1"), *scene.needs("L1", "laser-5/6 U1")] == [10 - factor] * 2


@rule("fire.shields")
@pytest.mark.parametrize(("weapon", "numbers"), [("small-arms", [4, 4]), ("tvlg", [4])])
def test_shields_count_against_a_squads_small_arms_and_missiles(weapon, numbers):
    assert battle("squad 0508", "horatius 0505 s").needs("S1", f"{weapon} H1") == numbers


@rule("fire.no-shields")
def test_gauss_cannon_and_mortars_ignore_shields():
    assert battle("liberator 0510", "augustus 0505 s").needs("L1", "150mm G1 heap") == [10]
    assert battle("mortars 0510", "augustus 0505 s").needs("S1", "mortar G1") == [10, 10]


@rule("fire.terrain", "fire.roll")
def test_only_the_targets_hex_gives_cover_and_all_modifiers_add_up():
    scene = battle(
        "liberator 0510 hit=targeting", "lupis 0509 s hull-down", ground="light-woods 0509, heavy-woods 0510"
    )
    assert scene.needs("L1", "laser-5/6 U1") == [12 - 1 - 1 - 2 - 5]


@rule("fire.roll")
def test_each_weapon_fires_once_and_rolls_for_itself():
    scene = battle("liberator 0510", "horatius 0505 s").aim("L1", "150mm H1 heap", "50mm H1 heap")
    assert "150mm H1" not in scene.shots("L1")
    assert scene.resolve(10, 9, 5, 5).damage("H1") == {"front": 6}


@pytest.mark.parametrize(
    ("stance", "die", "section"),
    [
        pytest.param("", 3, "turret", marks=rule("fire.location")),
        pytest.param("", 4, "front", marks=rule("fire.location")),
        pytest.param("grounded", 4, "front", marks=rule("fire.location-hull-down")),
        pytest.param("hull-down", 7, "turret", marks=rule("fire.location-hull-down")),
        pytest.param("hull-down", 8, "front", marks=rule("fire.location-hull-down")),
    ],
)
def test_one_die_locates_all_of_a_units_hits(stance, die, section):
    scene = battle("liberator 0510", f"horatius 0505 s {stance}").declare("L1", "150mm H1 heap", "50mm H1 heap")
    assert scene.resolve(1, 1, die, 3, 8).damage("H1") == {section: 15 + 6}


@rule("ruling.location-per-target")
def test_each_firer_rolls_a_location_for_each_of_its_targets():
    scene = battle("liberator 0510, viper 0510", "lupis 0505 s, lupis 0505 s")
    scene.declare("L1", "50mm U1 heap", "tvlg-4 U2").declare("V1", "25mm U1 heap").resolve(1, 1, 5, 1, 9, 5, 1, 9, 5)
    assert (scene.damage("U1"), scene.damage("U2")) == ({"turret": 6, "front": 4}, {"front": 13})


@rule("gauss.shell")
@pytest.mark.parametrize(
    ("kind", "gun", "shells"),
    [
        ("viper", "25mm", {"heap": 4, "apds": 5, "hh": 5}),
        ("liberator", "50mm", {"heap": 6, "apds": 7, "hh": 6}),
        ("wolverine", "100mm", {"heap": 9, "apds": 12, "hh": 9}),
        ("liberator", "150mm", {"heap": 15, "apds": 15}),
        ("bulwark", "200mm", {"heap": 20, "apds": 24}),
    ],
)
def test_each_cannon_has_its_shells_and_each_shell_its_template(kind, gun, shells):
    unit = f"{kind[0].upper()}1"
    offered = battle(f"{kind} 0510", "augustus 0505 s").aim(unit).offered("shoot")
    assert {key.split()[-1] for key in offered if f" {gun} " in key} == set(shells)
    for shell, boxes in shells.items():
        scene = battle(f"{kind} 0510", "augustus 0505 s").declare(unit, f"{gun} G1 {shell}").next_turn(1, 5, 5)
        assert len(scene.cues("hit")[0].marked) == boxes and f"{gun} G1" in scene.shots(unit)


@rule("gauss.anti-personnel")
def test_a_cannon_has_only_anti_personnel_rounds_for_a_squad_and_none_for_anything_else():
    offered = battle("viper 0510", "squad 0505, lupis 0505", ground="building 1x5 0710").aim("V1").offered("shoot")
    assert {key for key in offered if key.endswith(" ap") or "S1" in key} == {"V1 25mm S1 ap"}


@rule("missile.rate")
def test_one_smlm_and_two_tvlgs_a_turn_however_many_launchers():
    launchers = armed("viper", turret=["smlm-2", "smlm-2"], hull_1=["tvlg-4"], hull_2=["tvlg-4"])
    scene = battle("viper 0510", "lupis 0505", components=launchers).aim("V1", "smlm-2 U1", "tvlg-4 U1")
    assert scene.weapons("V1") == {"tvlg-4", "tvlg-4#2"}
    assert scene.play("shoot V1 tvlg-4#2 U1").keys == ["declare"]


@rule("missile.stock")
def test_a_missile_is_used_up_even_by_a_miss_and_an_empty_launcher_stays_empty():
    scene = battle("viper 0510, viper 0510", "lupis 0505").declare("V1", "tvlg-2 U1", "smlm-2 U1").next_turn(10, 10)
    assert "tvlg-2" not in scene.aim("V1", "tvlg-2 U1").weapons("V1")
    assert scene.play("shoot V1 smlm-2 U1").next_turn(10, 10).weapons("V1") == {"25mm", "tvlg-2#2"}


@rule("missile.no-infantry")
def test_no_missile_is_aimed_at_a_squad():
    assert battle("viper 0510", "squad 0508").weapons("V1") == {"25mm"}
    assert battle("squad 0510", "squad 0508").weapons("S1") == {"small-arms"}


@rule("missile.indirect")
@pytest.mark.parametrize(("die", "weapons"), [(1, {"smlm-2", "tvlg-6"}), (10, set())])
def test_only_missiles_go_at_an_unseen_target_and_only_if_a_friend_painted_it(die, weapons):
    scene = battle("bulwark 0510, viper 0504", "lupis 0505", **BEHIND_WOODS).paint("V1", "U1", die)
    assert scene.weapons("B1") == weapons


@rule("missile.indirect")
@pytest.mark.parametrize(("firer", "weapons"), [("0512", {"smlm-2"}), ("0516", set()), ("0510 s", set())])
def test_range_and_arc_still_bind_an_indirect_missile(firer, weapons):
    scene = battle(f"bulwark {firer}, viper 0504", "lupis 0505", **BEHIND_WOODS).paint("V1", "U1", 1)
    assert scene.weapons("B1") == weapons


@rule("ruling.indirect")
def test_an_indirect_missile_takes_range_cover_and_side_from_its_launcher():
    scene = battle("bulwark 0512, viper 0504", "lupis 0505", ground="light-woods 0505:0508").paint("V1", "U1", 1)
    scene.declare("B1", "smlm-2 U1").resolve(8, 4, 5)
    assert (scene.cues("shot")[0].number, scene.damage("U1")) == (8, {"stern": 18})


@pytest.mark.parametrize(
    "harm",
    [pytest.param("hit=comm", marks=rule("crit.comm")), pytest.param("out=commander", marks=rule("crit.commander"))],
)
def test_indirect_fire_needs_the_comm_and_the_commander(harm):
    scene = battle(f"bulwark 0510 {harm}, viper 0504", "lupis 0505", **BEHIND_WOODS).paint("V1", "U1", 1)
    assert scene.weapons("B1") == set()


@rule("aplaser.use")
def test_an_ap_laser_reaches_3_hexes_and_only_infantry_outdoors():
    tog = "squad 0507, squad 0506, lupis 0509 / squad 0610 storey=1, squad 0610"
    shots = battle("wolverine 0510", tog, ground="building 1x5 0610").shots("W1")
    assert {shot for shot in shots if "ap-laser" in shot} == {"ap-laser S1", "ap-laser S4"}


def missiles_hit(target="horatius 0505 n", **setting):
    """Two TVLGs have hit from astern, and a Viper has two more on the way."""
    scene = battle("wolverine 0510, viper 0510", target, **setting)
    name = list(scene.state.units)[2]
    scene.declare("W1", f"tvlg-4 {name}", f"tvlg-4 {name}").declare("V1", f"tvlg-2 {name}", f"tvlg-2 {name}")
    assert scene.until("vulcan", dice=[1, 1])
    return scene


@rule("vulcan.engage")
def test_a_vulcan_tests_once_against_each_missile_that_hit_from_any_side():
    scene = missiles_hit().play("engage 2", "intercept", "intercept", dice=[4, 5, 9, 5, 10, 10])
    assert (scene.tests, scene.damage("H1")) == ([4, 4], {"stern": 13})


@rule("vulcan.declare")
def test_the_count_is_fixed_once_for_all_attackers_and_a_test_may_be_kept_for_a_later_one():
    scene = missiles_hit().play("engage 2", "intercept", "decline", dice=[1, 9, 3, 1, 1])
    scene.play("intercept", dice=[1, 1, 8])
    assert (scene.tests, scene.asked.count(("tog", "vulcan")), len(scene.cues("hit"))) == ([4, 4], 1, 2)


@rule("vulcan.declare", "ruling.vulcan")
def test_a_vulcan_may_stay_silent_and_is_asked_afresh_next_turn():
    scene = missiles_hit().play("engage 0", dice=[9, 3, 8, 10, 10]).next_turn()
    assert scene.tests == [] and scene.declare("V1", "smlm-2 H1").until("vulcan", dice=[1])


@rule("vulcan.table")
@pytest.mark.parametrize(
    ("target", "numbers"),
    [("mattock", [5, 2, 1]), ("horatius", [8, 4, 2, 1]), ("labienus", [9, 5, 3, 2, 1]), ("augustus", [9, 6, 4, 3, 2])],
)
def test_a_vulcans_number_falls_with_the_missiles_it_engages(target, numbers):
    assert missiles_hit(f"{target} 0505").offered("engage") == {str(count) for count in range(len(numbers) + 1)}
    for count, number in enumerate(numbers, 1):
        scene = missiles_hit(f"{target} 0505")
        scene.dice.filler = 10
        assert scene.play(f"engage {count}", "intercept").tests == [number]


@rule("ruling.vulcan")
@pytest.mark.parametrize(
    ("firer", "shot", "dice", "is_asked"),
    [
        ("squad", "tvlg H1", [1], True),
        ("squad", "tvlg H1", [10], False),
        ("mortars", "mortar H1", [1, 10, 5, 5], False),
    ],
)
def test_a_vulcan_is_asked_only_about_a_missile_that_hit(firer, shot, dice, is_asked):
    assert battle(f"{firer} 0510", "horatius 0505").declare("S1", shot).until("vulcan", dice=dice) == is_asked
