"""Squads and crews under fire and firing."""

import pytest

from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule


def dead_after(shot, die, firer="wolverine", target="squad 0508", ground=""):
    scene = battle(f"{firer} 0510", target, ground=ground)
    return scene.declare(next(iter(scene.state.units)), shot).resolve(1, die)["S1"].dead


@rule("inf.squad")
def test_a_squad_is_eight_men_with_four_tvlgs_or_two_mortars():
    def scene():
        return battle("squad 0510, mortars 0510", "lupis 0508")

    assert (scene()["S1"].men, scene().weapons("S1"), scene().weapons("S2")) == (
        8,
        {"small-arms", "tvlg"},
        {"small-arms", "mortar"},
    )
    assert scene().aim("S1", *["tvlg U1"] * 4).keys == ["declare"]


@rule("inf.action")
@pytest.mark.parametrize(("shot", "more"), [("small-arms U1", set()), ("tvlg U1", {"tvlg U1"})])
def test_a_squad_fires_all_round_but_one_kind_of_weapon_at_one_target(shot, more):
    scene = battle("squad 0510", "lupis 0508, lupis 0512")
    assert scene.shots("S1") == {"small-arms U1", "small-arms U2", "tvlg U1", "tvlg U2"}
    assert scene.play(f"shoot S1 {shot}").shots("S1") == more


@rule("inf.small-arms", "ruling.small-arms")
@pytest.mark.parametrize(
    ("start", "keys", "shot", "attacks"),
    [
        ("0508", ["hold D1"], "D1", 2),
        ("0508", ["move D1", "face s"], "D1", 2),
        ("0507", ["move D1", "step 0508", "stop"], "D1", 1),
        ("0510", ["hold D1"], "D1 front", 3),
        ("0509", ["move D1", "step 0510", "stop"], "D1 front", 1),
    ],
)
def test_small_arms_attack_once_if_the_target_changed_hex_and_else_twice_or_in_its_hex_three_times(
    start, keys, shot, attacks
):
    scene = position("squad 0510", f"badger {start}").play("hold S1", *keys)
    assert len(scene.needs("S1", f"small-arms {shot}")) == attacks


@rule("ruling.small-arms")
def test_each_attack_has_its_own_column():
    scene = battle("squad 0510 men=1", "badger 0508 s").declare("S1", "small-arms D1").resolve(1, 1, 9, 2, 7)
    assert scene.holes("D1", "front") == [".#....#..."]


@rule("inf.strength")
@pytest.mark.parametrize(("men", "boxes"), [(8, 9), (7, 7), (6, 7), (5, 5), (4, 5), (3, 3), (2, 3), (1, 1)])
def test_the_template_shrinks_with_the_squad(men, boxes):
    scene = battle(f"squad 0510 men={men}", "badger 0508 s").declare("S1", "small-arms D1").resolve(1, 10, 9, 5)
    assert scene.damage("D1") == {"front": boxes}


@rule("inf.heavy-weapons", "inf.tvlg")
@pytest.mark.parametrize(("dead", "missiles"), [(0, 4), (4, 4), (5, 3), (6, 2), (7, 1)])
def test_all_the_tvlgs_that_have_a_man_may_go_in_one_turn(dead, missiles):
    scene = battle(f"squad 0510 dead={dead}", "badger 0505").aim("S1", *["tvlg D1"] * missiles)
    assert scene.keys == ["declare"]


@rule("inf.heavy-weapons")
def test_the_last_four_men_take_their_tvlgs_with_them():
    scene = battle("wolverine 0510", "squad 0508").declare("W1", "ap-laser S1").resolve(1, 9)
    assert (scene["S1"].men, scene["S1"].missiles) == (2, {"tvlg": 2})


@rule("inf.tvlg")
def test_a_squads_tvlgs_are_used_up_and_need_sight_even_of_a_painted_target():
    scene = battle("squad 0510", "badger 0505").declare("S1", *["tvlg D1"] * 3).next_turn(10, 10, 10)
    assert scene.aim("S1", "tvlg D1").keys == ["declare"]
    scene = battle("squad 0510, viper 0504", "badger 0505", ground="light-woods 0508").paint("V1", "D1", 1)
    assert scene.shots("S1") == set()


@rule("inf.heavy-weapons", "ruling.mortars")
@pytest.mark.parametrize(("men", "rounds"), [(8, 2), (6, 2), (5, 1), (3, 1)])
def test_each_manned_mortar_fires_one_round_a_turn_and_never_runs_out(men, rounds):
    scene = battle(f"mortars 0510 men={men}", "badger 0505")
    assert [len(scene.needs("S1", "mortar D1")), len(scene.next_turn().needs("S1", "mortar D1"))] == [rounds] * 2


@rule("inf.heavy-weapons")
def test_two_men_work_no_mortar():
    assert battle("mortars 0510 men=2", "badger 0508").weapons("S1") == {"small-arms"}


@rule("inf.close-assault", "ruling.close-assault")
@pytest.mark.parametrize(("section", "number"), [("turret", 5), ("front", 5), ("left", 6), ("right", 6), ("stern", 6)])
@pytest.mark.parametrize(("weapon", "dice", "boxes"), [("small-arms", [1, 10, 10, 5], 9), ("tvlg", [1, 5], 13)])
def test_a_close_assault_picks_its_section_and_meets_only_that_shield(section, number, weapon, dice, boxes):
    scene = battle("squad 0510", "ferryman 0510 hull-down", ground="heavy-woods 0510")
    scene.declare("S1", f"{weapon} F1 {section}").resolve(*dice)
    assert (scene.cues("shot")[0].number, scene.damage("F1")) == (number, {section: boxes})


@rule("inf.close-assault", "ruling.close-assault")
def test_it_cannot_go_for_the_bottom_and_a_mortar_makes_none():
    scene = battle("mortars 0510", "lupis 0510", ground="heavy-woods 0510")
    assert scene.aim("S1").refuses("shoot S1 small-arms U1 bottom") == "inf.close-assault"
    assert battle("mortars 0510", "lupis 0510", ground="heavy-woods 0510").needs("S1", "mortar U1") == [10, 10]


@rule("inf.mortar")
def test_a_mortar_round_strikes_a_vehicle_as_iwf7():
    scene = battle("mortars 0520 men=3", "badger 0505 s").declare("S1", "mortar D1").resolve(8, 9, 5)
    assert scene.holes("D1", "front") == ["...###....", "...###....", "....#....."]


@rule("inf.mortar")
@pytest.mark.parametrize(("die", "shots"), [(1, {"mortar D1"}), (10, set())])
def test_a_mortar_fires_at_an_unseen_vehicle_only_if_it_is_painted(die, shots):
    scene = battle("mortars 0520, viper 0504", "badger 0505", ground="light-woods 0508").paint("V1", "D1", die)
    assert scene.shots("S1") == shots


@rule("inf.mortar-ap")
@pytest.mark.parametrize(("friend", "shots"), [("0504", {"mortar S2"}), ("0519", set())])
def test_at_unseen_infantry_it_needs_only_a_friend_who_sees(friend, shots):
    assert battle(f"mortars 0520, viper {friend}", "squad 0505", ground="light-woods 0508").shots("S1") == shots


@rule("inf.mortar-ap")
def test_an_anti_personnel_round_takes_no_modifier_and_strikes_every_squad_in_the_hex():
    scene = battle("mortars 0520 men=3, squad 0505", "squad 0505, squad 0505, squad 0506", ground="light-woods 0505")
    scene.declare("S1", "mortar S3").resolve(8, 2, 4, 10)
    assert [scene[f"S{n}"].dead for n in (2, 3, 4, 5)] == [1, 2, 5, 0]


@rule("inf.mortar-ap", "building.shelter")
def test_it_spares_a_squad_indoors():
    scene = battle("mortars 0520 men=3", "squad 0505, squad 0505 storey=1", ground="building 2x10 0505")
    assert [scene.declare("S1", "mortar S2").resolve(1, 10)["S2"].dead, scene["S3"].dead] == [4, 0]


@rule("inf.as-target")
def test_a_shot_at_a_squad_takes_nothing_for_its_cover():
    scene = battle("liberator 0510", "squad 0505 hull-down", ground="heavy-woods 0505")
    assert scene.needs("L1", "laser-5/6 S1", "150mm S1 ap") == [10, 10]


@rule("inf.casualties", "ruling.casualty-roll")
@pytest.mark.parametrize(
    ("ground", "stance", "die", "dead"),
    [
        ("", "", 1, 1),
        ("", "", 10, 7),
        ("light-woods 0508", "", 10, 6),
        ("heavy-woods 0508", "", 10, 5),
        ("", "hull-down", 10, 5),
        ("heavy-woods 0508", "hull-down", 10, 3),
        ("heavy-woods 0508", "hull-down", 1, 0),
        ("heavy-woods 0508", "hull-down", 2, 0),
    ],
)
def test_cover_lowers_the_casualty_roll_down_to_minus_1(ground, stance, die, dead):
    assert dead_after("ap-laser S1", die, target=f"squad 0508 {stance}", ground=ground) == dead


@rule("inf.casualties", "ruling.casualty-roll")
@pytest.mark.parametrize(
    ("firer", "shot", "die", "dead"),
    [
        ("bulwark", "200mm S1 ap", 3, 1),
        ("liberator", "150mm S1 ap", 3, 0),
        ("liberator", "150mm S1 ap", 10, 4),
        ("viper", "25mm S1 ap", 10, 2),
        ("bulwark", "mdc-8 S1", 8, 3),
        ("bulwark", "laser-7.5/6 S1", 4, 1),
        ("liberator", "laser-5/6 S1", 4, 0),
        ("liberator", "laser-5/6 S1", 5, 1),
    ],
)
def test_each_weapon_reads_its_own_line_and_a_laser_that_of_its_damage(firer, shot, die, dead):
    assert dead_after(shot, die, firer) == dead


@rule("inf.casualties", "inf.strength")
def test_small_arms_roll_for_each_hit_on_the_line_of_their_strength():
    assert (
        battle("squad 0510 men=7", "squad 0508").declare("S1", "small-arms S2").resolve(1, 1, 4, 10)["S2"].dead == 1 + 4
    )


@rule("ruling.broken-squad", "damage.destroyed-unit")
@pytest.mark.parametrize(
    ("option", "die", "where", "is_kill"),
    [("no", 7, "0508", False), ("no", 8, "0508", True), ("yes", 7, "0508", False), ("yes", 8, "eliminated", True)],
)
def test_with_five_dead_a_squad_is_a_kill_and_fights_on_unless_the_option_removes_it(option, die, where, is_kill):
    scene = battle("wolverine 0510", "squad 0508", options={"remove_squad_at_five": option})
    scene.declare("W1", "ap-laser S1").resolve(1, die)
    assert (scene.at("S1"), scene["S1"].broken) == (where, is_kill)


def bailed_out(others="", tog="lupis 0508"):
    return battle(f"viper 0510 pending=destroyed, {others}", tog).next_turn()


@rule("inf.crew")
def test_an_escaped_crew_moves_one_hex_a_turn():
    assert bailed_out().play("move V1c", "step 0511").side == "tog"


@rule("inf.crew")
def test_it_cannot_attack_paint_or_merge_but_is_shot_at_as_infantry():
    assert bailed_out().paintable("V1c") == bailed_out().shots("V1c") == set()
    assert not bailed_out("squad 0510 men=4").until("recombine")
    assert bailed_out().shots("U1") == {"25mm V1c"}
