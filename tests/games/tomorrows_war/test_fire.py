"""Firepower, Defence and cover. Four riflemen throw 4D, and 5D at a target in the open."""

import pytest

from tests.games.tomorrows_war.kit import defence, firepower, pools, position

A, X = "a 10,10", "x 30,10"
# Behind x: near enough that it is not Exposed, but no fire from the west passes over it.
BACKSTOP = "rubble 31,5 33,15"


@pytest.mark.rule("fire.range")
def test_a_shot_reaches_across_the_whole_table():
    assert pools("a 0.5,2", "x 47.5,28") == "5D8 v 4D8"


@pytest.mark.rule("dice.ratings")
@pytest.mark.parametrize(("quality", "morale"), [(6, 12), (8, 10), (10, 8), (12, 6)])
def test_a_unit_fights_with_its_tq_die_and_checks_morale_with_another(quality, morale):
    scene = position(f"{A} quality={quality}", f"{X} quality={quality} morale={morale}")
    scene.act("a: shoot squad x", dice="6 1*8")
    assert (scene.pools, scene.rolls("morale.check")) == ([f"5D{quality} v 4D{quality}"], [f"3D{morale}"])


@pytest.mark.rule("fire.pool")
@pytest.mark.parametrize(
    ("unit", "dice"),
    [
        ("", 4),
        ("figures=1", 1),
        ("weapons=lmg", 5),
        ("weapons=hmg", 7),
        ("weapons=lmg+rocket-launcher", 7),
        ("weapons=lmg+rocket-launcher down=1", 5),
        ("weapons=lmg+rocket-launcher down=3", 6),
    ],
)
def test_firepower_is_a_die_for_each_able_figure_and_the_dice_of_its_weapon(unit, dice):
    assert firepower(f"{A} {unit}", X, BACKSTOP) == dice


@pytest.mark.rule("fire.optimum", "table.measure")
@pytest.mark.parametrize("quality", [6, 8, 10, 12])
@pytest.mark.parametrize(("past", "dice"), [(0, 5), (0.01, 4)])
def test_optimum_range_is_the_size_of_the_tq_die_between_bases_and_includes_the_limit(quality, past, dice):
    assert firepower(f"a {30 - 0.75 - quality - past:.2f},10 quality={quality}", X, BACKSTOP) == dice


@pytest.mark.rule("table.measure")
def test_range_is_measured_to_the_nearest_able_figure():
    file = "x 18.5,10 19.5,10"
    assert (firepower(A, file), firepower(A, f"{file} down=0")) == (6, 5)


@pytest.mark.rule("table.measure")
@pytest.mark.parametrize(("east", "dice"), [(19.37, 5), (19.38, 4)])
def test_range_to_a_vehicle_is_measured_to_its_hull(east, dice):
    assert firepower(f"{A} tech=1", f"x:gun-truck {east},10") == dice


@pytest.mark.rule("table.measure")
def test_height_adds_nothing_to_range():
    assert firepower("a 10,10", "x 18.75,10", "cliff 5,5 10.5,15 height=6") == 6


@pytest.mark.rule("fire.easy-target")
@pytest.mark.parametrize(
    ("marks", "terrain", "dice"), [("moved", BACKSTOP, 4), ("rapid", BACKSTOP, 5), ("", "", 5), ("rapid", "", 6)]
)
def test_a_target_that_ran_and_one_that_is_exposed_each_give_a_die(marks, terrain, dice):
    assert firepower(A, f"{X} {marks}", terrain) == dice


@pytest.mark.rule("fire.easy-target")
@pytest.mark.parametrize(("pace", "dice"), [("walk", 5), ("run", 6)])
def test_a_runner_is_an_easy_target_for_a_reaction_on_its_way(pace, dice):
    assert position(A, X).act(f"a: {pace} 14,10", "fire x", "shoot squad a at 4").firepower == [dice]


@pytest.mark.rule("fire.tech", "tech.level")
@pytest.mark.parametrize(("own", "theirs", "dice"), [(3, 1, 6), (3, 2, 5), (2, 2, 4), (1, 3, 4)])
def test_each_tech_level_of_advantage_gives_a_die_and_a_lower_one_costs_nothing(own, theirs, dice):
    assert pools(f"{A} tech={own}", f"{X} tech={theirs}", BACKSTOP) == f"{dice}D8 v 5D8"


@pytest.mark.rule("fire.cap")
@pytest.mark.parametrize(("unit", "dice"), [("figures=9", 10), ("figures=10", 10), ("figures=12 fires=2", 8)])
def test_bonuses_are_cut_to_ten_dice_before_penalties_come_off(unit, dice):
    assert firepower(f"{A} {unit}", X) == dice


@pytest.mark.rule("fire.repeat")
def test_each_earlier_fire_of_the_turn_costs_a_die():
    scene = position("a 10,4; b 10,10; c 10,16", X)
    for unit in "abc":
        scene.act(f"{unit}: hold", "fire x", f"shoot squad {unit}", dice="8 1")
    assert scene.firepower == [5, 4, 3]


@pytest.mark.rule("fire.moved")
@pytest.mark.parametrize(("pace", "dice"), [("walk", 5), ("run", 4)])
def test_a_shooter_that_ran_loses_a_die(pace, dice):
    assert position(A, X).act(f"a: {pace} 14,10; shoot squad x").firepower == [dice]


@pytest.mark.rule("fire.moved")
def test_each_reaction_move_costs_a_die():
    scene = position("a 10,4; b 10,10; c 10,16", X)
    scene.act("a: hold", "move x", "path 31,10", dice="8 1").act("b: hold", "move x", "path 32,10", dice="8 1")
    assert scene.act("c: hold", "fire x", "shoot squad c").firepower == [3]


@pytest.mark.rule("fire.moved")
def test_pulling_back_costs_a_die():
    scene = position("a 10,10; b 10,16", f"{X} pinned figures=7").act("a: shoot squad x", dice="8")
    # Six figures, an Exposed target and the move make 6D, halved for being Pinned.
    assert scene.act("b: hold", "fire x", "shoot squad b").firepower[-1] == 3


@pytest.mark.rule("fire.team")
@pytest.mark.parametrize(
    ("unit", "dice"),
    [
        ("attributes=weapon-team", 7),
        ("attributes=weapon-team down=2", 6),
        ("attributes=weapon-team down=0+2", 4),
        ("attributes=weapon-team down=1", 2),
        ("", 6),
    ],
)
def test_a_weapon_team_gets_a_die_with_two_able_figures_and_one_on_the_weapon(unit, dice):
    assert firepower(f"{A} figures=3 weapons=hmg {unit}", X, BACKSTOP) == dice


@pytest.mark.rule("fire.no-dice")
def test_a_shot_with_no_dice_left_cannot_be_taken():
    assert firepower(f"{A} figures=3", X, BACKSTOP, "suppress x") == 1
    assert position(f"{A} figures=2", X, BACKSTOP).refuses("a: shoot suppress x") == "fire.no-dice"


@pytest.mark.rule("defence.pool")
@pytest.mark.parametrize(
    ("shooter", "target", "dice"),
    [
        ("", "figures=3", 3),
        ("", "figures=8", 5),
        ("fires=2", "figures=8", 3),
        ("", "down=1 serious=2", 2),
        ("", "armour=light", 5),
        ("", "armour=hard", 6),
        ("fires=4", "armour=powered", 4),
    ],
)
def test_defence_is_the_lesser_of_figures_and_dice_thrown_plus_armour(shooter, target, dice):
    assert defence(f"{A} {shooter}", f"{X} {target}") == dice


@pytest.mark.rule("defence.cap")
@pytest.mark.parametrize(("figures", "dice"), [(6, 9), (7, 10), (8, 10)])
def test_defence_is_ten_dice_at_most(figures, dice):
    assert defence(f"{A} figures=9", f"{X} figures={figures} armour=powered") == dice


@pytest.mark.rule("defence.compare", "dice.check")
@pytest.mark.parametrize(
    ("attack", "guard", "hits"),
    [
        ("3 3 3 3 3", "1 1 1 1", 0),
        ("4 3 3 3 3", "1 1 1 1", 1),
        ("5 1 1 1 1", "5 1 1 1", 0),
        ("5 1 1 1 1", "4 4 4 4", 1),
        ("5 5 1 1 1", "8 1 1 1", 1),
        ("4 7 1 1 1", "8 4 1 1", 0),
        ("8 6 4 1 1", "7 5 3 1", 1),
    ],
)
def test_a_defence_die_cancels_one_attack_die_of_4_or_more_that_it_equals_or_beats(attack, guard, hits):
    assert position(A, X).act("a: shoot squad x", dice=f"{attack} {guard}").down("x") == hits


@pytest.mark.rule("cover.terrain")
@pytest.mark.parametrize(
    ("kind", "dice"),
    [
        ("road", 4),
        ("shallow-water", 4),
        ("rubble", 5),
        ("woods", 5),
        ("low-building", 5),
        ("tall-building", 5),
        ("trench", 6),
        ("bunker", 7),
    ],
)
def test_solid_cover_gives_one_die_improved_two_and_fortified_three(kind, dice):
    assert defence(A, f"{X} moved", f"{kind} 29,5 33,15") == dice


@pytest.mark.rule("cover.half")
@pytest.mark.parametrize(("figures", "south", "dice"), [(4, 10.4, 6), (4, 9.6, 4), (3, 10.4, 5), (3, 9.6, 3)])
def test_a_unit_has_cover_when_at_least_half_its_figures_do(figures, south, dice):
    assert defence(A, f"{X} moved figures={figures}", f"trench 29.9,5 33,{south}") == dice


@pytest.mark.rule("cover.terrain")
@pytest.mark.parametrize("kind", ["wall", "rubble", "trench"])
def test_terrain_that_the_fire_passes_over_counts_as_solid(kind):
    assert defence(A, f"{X} moved", f"{kind} 28,5 28.5,15") == 5


@pytest.mark.rule("cover.terrain")
def test_a_wreck_that_the_fire_passes_over_is_solid_cover():
    blue, red = "a 10,10 figures=1", "x 30,10 figures=1 moved; w:gun-truck 28,10 facing=0 wreck"
    assert defence(blue, red, "cliff 5,5 10.5,15 height=12") == 2


@pytest.mark.rule("cover.stacking")
@pytest.mark.parametrize(
    ("shooter", "terrain", "dice"),
    [
        (10, "wall 27.4,5 27.63,15", 5),
        (10, "wall 27.4,5 27.62,15", 4),
        (10, "wall 31,5 31.3,15", 4),
        (10, "shallow-water 28,5 29,15", 4),
        (27, "wall 28.38,5 28.6,15", 5),
        (27, "wall 28.37,5 28.6,15", 4),
    ],
)
def test_cover_passed_over_lies_within_2_of_the_target_and_more_than_1_from_the_shooter(shooter, terrain, dice):
    assert defence(f"a {shooter},10", f"{X} moved", terrain) == dice


@pytest.mark.rule("cover.stacking")
def test_only_the_best_terrain_counts_and_in_cover_adds_to_it():
    terrain = "wall 28,5 28.3,15; rubble 29,5 33,15; trench 29.5,5 31,15"
    assert (defence(A, f"{X} moved", terrain), defence(A, X, terrain)) == (6, 7)


@pytest.mark.rule("cover.in-cover")
@pytest.mark.parametrize(("marks", "terrain", "dice"), [("", BACKSTOP, 5), ("moved", BACKSTOP, 4), ("", "", 4)])
def test_a_unit_that_has_not_moved_and_is_not_exposed_is_in_cover(marks, terrain, dice):
    assert defence(A, f"{X} {marks}", terrain) == dice


@pytest.mark.rule("cover.in-cover")
def test_a_move_ends_being_in_cover():
    scene = position("a 10,10", X, "rubble 5,5 9,15").act("a: walk 10.5,10").act("x: shoot squad a")
    assert scene.pools == ["4D8 v 4D8"]


@pytest.mark.rule("cover.exposed")
@pytest.mark.parametrize(
    ("red", "terrain", "is_exposed"),
    [
        (X, "rubble 32.37,5 35,15", False),
        (X, "rubble 32.38,5 35,15", True),
        (X, "shallow-water 31,5 35,15", True),
        (X, "hill 31,5 35,15", True),
        ("x 30,10 31,10 32,10 33,10", "rubble 34,5 36,15", False),
        ("x 30,10 31,10 32,10 33,10", "rubble 35,5 36,15", True),
        ("x 30,10 31,10 32,10 33,10 down=0+1", "rubble 35,5 36,15", False),
        ("x 30,10 figures=1; t:gun-truck 33.37,10", "", False),
        ("x 30,10 figures=1; t:gun-truck 33.38,10", "", True),
        ("x 30,10 figures=1; t:gun-truck 33,10 wreck", "", False),
    ],
)
def test_infantry_is_exposed_with_over_half_its_able_figures_over_2_from_cover(red, terrain, is_exposed):
    assert firepower(A, red, terrain) == 4 + is_exposed
