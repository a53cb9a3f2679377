"""Figures going down, first aid and dependants."""

import pytest

from tests.games.tomorrows_war.kit import firepower, position
from tests.games.tomorrows_war.setting import markers, sides

A, X = "a 10,10", "x 30,10"


def treated(unit, dice, others="", red=X):
    """The next turn, with these dice after the initiative's, which stays with Blue."""
    scene = position(f"{A} {unit}; {others}", red)
    probe = position(f"{A} {unit}; {others}", red).play("next turn")
    initiative = sum(int(roll.partition("D")[0]) for roll in probe.rolls("initiative.basic"))
    return scene.play("next turn", dice=f"1*{initiative} {dice}")


@pytest.mark.rule("casualty.down")
@pytest.mark.parametrize(("hits", "down"), [(1, 1), (3, 3), (5, 4)])
def test_each_hit_puts_a_figure_down_and_surplus_hits_are_wasted(hits, down):
    scene = position(A, f"{X}; y 31,10").act("a: shoot squad x", dice=f"8*{hits}")
    assert (scene.down("x"), scene.down("y")) == (down, 0)


@pytest.mark.rule("casualty.down")
def test_down_and_seriously_wounded_figures_add_no_firepower_defence_or_morale_dice():
    scene = position(f"{A} figures=6 down=1 serious=2", f"{X} figures=6 down=1 serious=2")
    scene.act("a: shoot squad x", dice="8")
    # Four figures and an Exposed target, less one for the burden.
    assert (scene.pools, scene.rolls("morale.check")) == (["4D8 v 4D8"], ["3D8"])


@pytest.mark.rule("casualty.who")
def test_each_hit_is_drawn_among_the_able_figures_but_the_leader():
    scene = position(A, f"{X} figures=6 serious=2").act("a: shoot squad x", dice="8 8", victims=[4, 1])
    assert scene.chance.lots == [[1, 3, 4, 5], [1, 3, 5]]
    assert scene.wounds("x") == ["", "down", "serious", "", "down", ""]


@pytest.mark.rule("casualty.who")
@pytest.mark.parametrize(("hits", "leader"), [(3, ""), (4, "down")])
def test_the_leader_falls_last_and_nothing_is_drawn_when_the_outcome_is_certain(hits, leader):
    scene = position(A, X).act("a: shoot squad x", dice=f"8*{hits}")
    assert (scene.chance.lots, scene.wounds("x")) == ([], [leader, "down", "down", "down"])


@pytest.mark.rule("casualty.carry")
def test_down_figures_travel_with_their_unit_which_cannot_run():
    assert position(f"{A} down=3").refuses("a: run 12,10") == "casualty.carry"
    assert {x for x, _ in position(f"{A} down=3").act("a: walk 16,10")["a"].spots} == {1600}


@pytest.mark.rule("casualty.carry")
@pytest.mark.parametrize(("step", "east"), [(8, 16), (24, 16), (32, 18)])
def test_a_casualty_stops_a_run_at_the_tactical_allowance_or_at_once_if_past_it(step, east):
    scene = position(A, "x 40,10").act("a: run 22,10", "fire x", f"shoot squad a at {step}", dice="8 1  8 1*9  8*3")
    assert (scene.at("a"), scene["a"].pinned) == ((east, 10), False)


@pytest.mark.rule("casualty.wiped-out")
def test_a_unit_wiped_out_on_its_way_stays_where_it_fell():
    assert position(A, X).act("a: walk 16,10", "fire x", "shoot squad a at 8", dice="8 1  8*4").at("a") == (12, 10)


@pytest.mark.rule("casualty.wiped-out")
def test_a_wiped_out_unit_stays_put_and_cannot_be_shot_at():
    scene = position(f"{A}; b 10,20", f"{X}; y 30,20").act("a: shoot squad x", dice="8*4")
    assert scene.refuses("b: shoot squad x") == "casualty.wiped-out"
    scene.play("next turn")
    assert (scene.at("x"), scene.down("x"), scene.rolls("aid.roll")) == ((30, 10), 4, [])
    assert scene.refuses("done", "activate x") == "casualty.wiped-out"


@pytest.mark.rule("casualty.wiped-out")
@pytest.mark.parametrize(
    ("friend", "enemy", "status", "figures"),
    [(11.75, 8.25, "gone", 6), (11.76, 8.25, "captured", 4), (11.76, 8.24, "on-table", 4)],
)
def test_at_first_aid_a_friend_within_an_inch_absorbs_it_or_else_an_enemy_captures_it(friend, enemy, status, figures):
    scene = treated("figures=2 down=0+1", "6 6" * (figures > 4), f"b {friend},10", f"x {enemy},10")
    assert (scene["a"].status, scene.wounds("b")) == (status, [""] * figures)


@pytest.mark.rule("casualty.wiped-out")
def test_vehicles_neither_absorb_nor_capture():
    assert treated("down=0+1+2+3", "", "b:gun-truck 12,10", "x:gun-truck 8,10")["a"].status == "on-table"


@pytest.mark.rule("aid.roll")
@pytest.mark.parametrize(
    ("unit", "column"),
    [
        ("", [None, "serious", "serious", "light", "light", ""]),
        ("attributes=medic", [None, "serious", "light", "light", "", ""]),
        ("attributes=medic serious=3", [None, "serious", "serious", "light", "light", ""]),
        ("irregular", [None, None, None, None, "", ""]),
    ],
)
def test_each_down_figure_rolls_a_d6_on_table_c2_as_the_next_turn_starts(unit, column):
    for face, wound in enumerate(column, 1):
        scene = treated(f"{unit} down=1", str(face))
        assert (scene.wounds("a")[1] if len(scene["a"].figures) == 4 else None) == wound
        assert scene.rolls("aid.roll") == ["1D6"]


@pytest.mark.rule("aid.roll")
@pytest.mark.parametrize(("unit", "rolls"), [("down=1+2+3", 3), ("down=0+1+2+3", 0), ("down=1+2+3 serious=0", 0)])
def test_first_aid_needs_an_able_figure_to_give_it(unit, rolls):
    assert len(treated(unit, "").rolls("aid.roll")) == rolls


@pytest.mark.rule("aid.roll")
def test_a_removed_irregular_brings_no_check_and_no_burden():
    scene = treated("irregular down=1", "1").act("a: run 11,10; shoot squad x")
    assert (scene.rolls("aid.dead"), scene.firepower) == ([], [3])


@pytest.mark.rule("aid.dead", "dice.check")
@pytest.mark.parametrize(("check", "acts"), [(4, True), (3, False)])
def test_after_a_death_a_unit_acts_only_if_it_passes_a_tq_check(check, acts):
    scene = treated("quality=10 down=1", f"1 {check}")
    assert ("activate a" in scene.keys, scene.rolls("aid.dead")) == (acts, ["1D10"])


@pytest.mark.rule("aid.dead")
@pytest.mark.parametrize("face", [2, 4, 6])
def test_no_other_result_brings_that_check(face):
    assert treated("down=1", str(face)).rolls("aid.dead") == []


@pytest.mark.rule("aid.dead")
def test_a_unit_that_fails_it_still_reacts_and_acts_again_next_turn():
    scene = treated("down=1", "1 3")
    assert scene.play("x: shoot squad a").reactions == {"fire a", "move a"}
    assert "activate a" in scene.play("next turn").keys


@pytest.mark.rule("aid.serious")
def test_after_a_serious_wound_a_unit_only_reacts_for_that_turn():
    scene = position(A, f"{X} down=1").play("next turn", dice="1*3 2")
    assert scene.play("a: hold").reactions == {"fire x", "move x"}
    assert "activate x" not in scene.act().play("done").keys
    assert "activate x" in scene.play("next turn", "done").keys


@pytest.mark.rule("aid.light")
@pytest.mark.parametrize(("wound", "dice"), [("light=1", 5), ("serious=1", 3)])
def test_a_lightly_wounded_figure_fights_on_and_either_wound_is_a_lasting_burden(wound, dice):
    scene = position(f"{A} weapons=lmg {wound}", X).play("next turn", "next turn")
    assert scene.act("a: shoot squad x").firepower == [dice]


@pytest.mark.rule("aid.details")
@pytest.mark.parametrize(("face", "wound"), [(4, "serious"), (6, "light")])
def test_a_second_light_wound_is_serious_and_recovery_keeps_the_first(face, wound):
    scene = treated("light=1 down=1", str(face))
    assert (scene.wounds("a")[1], "activate a" in scene.keys) == (wound, wound == "light")


@pytest.mark.rule("aid.details")
def test_two_deaths_bring_one_check():
    assert treated("down=1+2", "1 1 8").rolls("aid.dead") == ["1D8"]


@pytest.mark.rule("aid.details")
def test_an_initiative_unit_that_may_only_react_does_so_only_when_fired_on():
    scene = position(f"{A} react_only; b 10,20", f"{X}; y 30,20; z 30,28")
    assert scene.refuses("overwatch a") == "aid.details"
    assert scene.play("b: hold", "fire x", "shoot squad b", "done").reactions == set()
    assert scene.play("y: walk 29,20").reactions == set()
    assert scene.play("z: shoot squad a").reactions == {"fire a", "move a"}


@pytest.mark.rule("dependant.burden")
@pytest.mark.parametrize("wounds", ["light=1", "light=1+2+3", "figures=5 serious=1"])
def test_the_wounded_cost_one_die_however_many_and_forbid_a_run(wounds):
    assert firepower(f"{A} {wounds}", X) == 4
    assert position(f"{A} {wounds}").refuses("a: run 12,10") == "dependant.burden"


def escorting(unit=A, **setting):
    return position(unit, X, civilians=markers(c=(12, 10)), **setting).act("a: walk 11,10", "done", "escort c")


@pytest.mark.rule("dependant.burden")
@pytest.mark.parametrize("wounds", ["", "light=1"])
def test_a_civilian_is_the_same_one_burden(wounds):
    scene = escorting(f"{A} {wounds}").play("next turn")
    assert scene.refuses("a: run 12,10") == "dependant.burden"
    assert scene.act("fire", "shoot squad x").firepower == [4]


@pytest.mark.rule("dependant.escort")
@pytest.mark.parametrize(
    ("unit", "order", "may"),
    [(A, "walk 13.25,10", True), (A, "walk 13.24,10", False), ("a:gun-truck 10,10", "walk 13.25,10", False)],
)
def test_infantry_that_ends_a_move_within_an_inch_of_a_civilian_may_take_it_along(unit, order, may):
    assert ("escort c" in position(unit, civilians=markers(c=(15, 10))).play(f"a: {order}").keys) == may


@pytest.mark.rule("dependant.escort", "dependant.evacuate")
@pytest.mark.parametrize(("order", "keys"), [("walk 1,10.1", {"escort c", "evacuate wounded"}), ("hold", set())])
def test_it_takes_a_move_to_escort_or_to_send_anyone_off(order, keys):
    scene = position("a 1,10 light=1", civilians=markers(c=(2, 10))).play(f"a: {order}")
    assert set(scene.keys) - {"done"} == keys


@pytest.mark.rule("house.civilian-side")
@pytest.mark.parametrize(("side", "may"), [("blue", True), ("red", False)])
def test_a_civilian_of_one_side_goes_with_no_other(side, may):
    civilians = [each | {"side": side} for each in markers(c=(15, 10))]
    assert ("escort c" in position(A, civilians=civilians).play("a: walk 13.25,10").keys) == may


@pytest.mark.rule("dependant.escort")
def test_a_civilian_rolls_no_dice_takes_no_hits_and_is_left_where_its_escort_falls():
    scene = escorting().play("next turn").act("a: walk 15,10").act("x: shoot squad a", dice="8*5")
    assert (scene.pools, scene.state.civilians["c"].at) == (["5D8 v 4D8"], (1500, 1000))


@pytest.mark.rule("dependant.evacuate")
@pytest.mark.parametrize(("path", "may"), [("1.37,10", True), ("1.38,10", False), ("5,14", True), ("5,6", False)])
def test_the_wounded_are_sent_off_from_the_home_edge_or_an_evacuation_zone(path, may):
    armies = sides(blue={"evacuation": [[3, 13], [8, 13], [8, 18], [3, 18]]})
    scene = position("a 5,10 light=1 serious=2", X, sides=armies).play(f"a: walk {path}", "done")
    assert ("evacuate wounded" in scene.keys) == may


@pytest.mark.rule("dependant.evacuate")
def test_the_enemys_edge_and_zone_will_not_do():
    armies = sides(red={"evacuation": [[44, 5], [48, 5], [48, 15], [44, 15]]})
    assert position("a 43,10 light=1", sides=armies).play("a: walk 47,10").kind == "activate"


@pytest.mark.rule("dependant.evacuate", "aid.light")
@pytest.mark.parametrize(("who", "left", "dice"), [("wounded", ["", ""], 3), ("serious", ["", "light", ""], 3)])
def test_those_sent_off_do_not_return_and_the_burden_goes_with_the_last(who, left, dice):
    scene = position("a 5,10 light=1 serious=2", X).act("a: walk 1,10", "done", f"evacuate {who}").play("next turn")
    assert (scene.wounds("a"), scene.act("a: shoot squad x").firepower) == (left, [dice])


@pytest.mark.rule("dependant.evacuate")
def test_a_civilian_is_sent_off_too():
    scene = escorting(sides=sides(blue={"evacuation": [[14, 5], [20, 5], [20, 15], [14, 15]]})).play("next turn")
    scene.act("a: walk 15,10", "done", "evacuate civilians")
    assert scene.state.civilians["c"].evacuated_by == "blue"
    assert scene.play("next turn").act("a: shoot squad x").firepower == [5]
