"""The twelve worked examples. The first five are the FAQ's."""

import pytest

from tests.games.tomorrows_war.kit import defence, firepower, pools, position

CANNON, CARRIER = "a 10,10 weapons=suppression-cannon", "x:wheeled-carrier 30,10"
BACKSTOP = "rubble 31,2 33,20"


@pytest.mark.rule("at.dice", "at.suppression-cannon")
def test_1_a_suppression_cannon_throws_two_dice():
    assert firepower(CANNON, CARRIER, shot="suppression-cannon x") == 2


@pytest.mark.rule("at.dice", "at.suppression-cannon", "at.table")
def test_2_with_a_tech_level_of_advantage_it_immobilises_a_light_vehicle():
    scene = position(f"{CANNON} tech=3", CARRIER).act("a: shoot suppression-cannon x", dice="7 5 2  6 3  3  8")
    assert (scene.pools, scene.volleys[0].pairs) == (["3D8 v 2D8"], ((1, 0),))
    assert (scene.rolls("vehicle.damage"), scene.damage("x")) == (["1D8"], "immobilised")


@pytest.mark.rule("at.squad-effects", "small-arms.minus-two", "small-arms.table")
@pytest.mark.parametrize(("roll", "result"), [(2, "no effect"), (3, "rattled"), (6, "weapon out"), (8, "destroyed")])
def test_3_with_its_squad_it_still_takes_a_die_off_armour_and_reads_light_gun_at_minus_one(roll, result):
    scene = position(CANNON, CARRIER).act("a: shoot squad x", dice=f"8 1 1  1 1  {roll}")
    assert (scene.pools, scene.damage("x")) == (["3D8 v 2D8"], result)


@pytest.mark.rule("vehicle.fire-counts-once")
def test_4_after_firing_two_weapons_a_vehicle_is_one_die_down():
    scene = position("a:battle-tank 10,10", "x 30,10; y 30,20 weapons=plasma-lance").act("a: shoot tank-gun x lmg x")
    assert scene.act("y: shoot plasma-lance a", "fire a", "shoot tank-gun y", dice="8 1").firepower[:3] == [7, 5, 6]


@pytest.mark.rule("atgm.damage-die", "atgm.table")
@pytest.mark.parametrize(("hits", "rolls"), [(0, []), (1, ["1D8"]), (2, ["1D10"]), (3, ["1D12"]), (4, ["1D12"])])
def test_5_a_missiles_hits_pick_its_die_on_the_heavy_gun_table(hits, rolls):
    scene = position("a 10,10 weapons=light-atgm", CARRIER).act("a: shoot light-atgm x", dice=f"8*{hits}")
    assert (scene.rolls("vehicle.damage"), scene.damage("x")) == (rolls, "rattled" if hits else "no effect")


@pytest.mark.rule("fire.pool", "fire.tech", "fire.optimum")
@pytest.mark.parametrize(
    ("shooter", "pool"), [("a 10,10", "7D8"), ("a 10,10 tech=3", "8D8"), ("a 22,10 tech=3", "9D8")]
)
def test_6_four_figures_with_an_lmg_and_a_rocket_launcher_throw_seven_to_nine_dice(shooter, pool):
    assert pools(f"{shooter} weapons=lmg+rocket-launcher", "x 30,10", BACKSTOP).startswith(pool)


@pytest.mark.rule("defence.pool", "cover.terrain")
@pytest.mark.parametrize("dice", [6, 9])
def test_7_six_figures_in_hard_armour_and_cover_defend_with_nine_dice(dice):
    assert defence(f"a 10,10 figures={dice}", "x 30,10 figures=6 armour=hard moved", "rubble 29,2 33,20") == 9


@pytest.mark.rule("defence.pool", "defence.compare")
def test_8_ten_d6_figures_roll_four_dice_against_four_d12_and_take_two_hits():
    scene = position("a 10,10 quality=12", "x 30,10 figures=10 quality=6 moved", BACKSTOP)
    scene.act("a: shoot squad x", dice="11 7 5 2  6 6 4 1")
    assert (scene.pools, scene.down("x")) == (["4D12 v 4D6"], 2)


@pytest.mark.rule("aid.roll", "aid.dead")
def test_9_first_aid_of_1_and_6_leaves_one_dead_and_one_back():
    scene = position("a 10,10 down=2+3", "x 30,10").play("next turn", dice="1*3  1 6  4")
    assert scene.wounds("a") == ["", "", ""]
    assert scene.act("a: run 22,10").at("a") == (22, 10)


@pytest.mark.rule("aid.roll", "aid.light", "dependant.burden")
def test_10_first_aid_of_4_is_a_light_wound_that_fires_on_but_burdens_the_unit():
    scene = position("a 10,10 weapons=hmg down=1", "x 30,10", BACKSTOP).play("next turn", dice="1*3  4")
    assert scene.wounds("a") == ["", "light", "", ""]
    assert scene.act("a: walk 12,10; shoot squad x").firepower == [4 + 3 - 1]


@pytest.mark.rule("reaction.order", "reaction.round-of-fire", "reaction.lost-test")
def test_11_the_squad_shoots_its_target_and_then_trades_fire_with_a_reactor_that_lost():
    scene = position("s 10,10", "a 30,10; b 30,20")
    scene.act("s: walk 14,10; shoot squad a", "fire b", "shoot squad s at 16", "done", "shoot squad b", dice="2 6")
    assert (scene.shots, scene.firepower) == (["s>a", "s>b", "b>s"], [5, 4, 5])


@pytest.mark.rule("overwatch.test")
@pytest.mark.parametrize(("dice", "shots", "goes_on"), [("3 3", ["w>x", "x>a"], True), ("5 6", ["x>a", "w>x"], False)])
def test_12_a_d6_unit_on_overwatch_wins_with_3_against_3_and_loses_with_5_against_6(dice, shots, goes_on):
    scene = position("a 10,10; w 10,20 quality=6", "x 30,10; y 30,20").play("overwatch w")
    scene.act("a: hold", "fire x", "shoot squad a", "done", "overwatch w", "shoot squad x", dice=dice)
    assert (scene.shots, "overwatch w" in scene.play("y: hold").reactions) == (shots, goes_on)
