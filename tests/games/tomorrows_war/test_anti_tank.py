"""AT weapons, and other weapons against vehicles."""

import pytest

from tests.games.tomorrows_war.kit import defence, firepower, pools, position

A = "a 10,10"
CANNON = f"{A} weapons=suppression-cannon"


def target(class_="light", more=""):
    """A vehicle of TL 2 with three dice of front armour."""
    return f"x:wheeled-carrier 30,10 class={class_} {more}"


def result(blue, class_, shot, dice, roll):
    """What one hit does. `dice` are in the two pools together."""
    return position(blue, target(class_)).act(f"a: shoot {shot} x", dice=f"8 1*{dice - 1} {roll}").damage("x")


@pytest.mark.rule("at.alone")
def test_an_at_weapon_shoots_at_a_vehicle_without_its_unit_and_at_any_range():
    squad = "a 26,10 figures=8 weapons=rocket-launcher+hmg"
    assert firepower(squad, target(), shot="rocket-launcher x") == 3
    assert position(squad, "x 30,10").refuses("a: shoot rocket-launcher x") == "at.alone"
    assert position(squad, target()).refuses("a: shoot hmg x") == "at.alone"


@pytest.mark.rule("at.alone")
def test_its_own_figure_has_to_see_the_target():
    scene = position(f"{A} weapons=rocket-launcher", target(), "tall-building 11,2 12,10.4")
    assert scene.refuses("a: shoot rocket-launcher x") == "sight.units"


@pytest.mark.rule("at.dice", "ruling.tl-difference")
@pytest.mark.parametrize(
    ("weapon", "rating"), [("anti-materiel-rifle", 2), ("rocket-launcher", 3), ("plasma-lance", 4)]
)
@pytest.mark.parametrize(("own", "theirs", "bonus"), [(2, 2, 0), (3, 1, 2), (1, 2, 0)])
def test_it_rolls_its_rating_and_a_die_for_each_tech_level_of_advantage(weapon, rating, own, theirs, bonus):
    dice = firepower(f"{A} weapons={weapon} tech={own}", target(more=f"tech={theirs}"), shot=f"{weapon} x")
    assert dice == rating + bonus


@pytest.mark.rule("at.team-bonus", "ruling.team-bonus")
@pytest.mark.parametrize(
    ("shooter", "weapon", "dice"),
    [
        ("a 10,10 weapons=rocket-launcher attributes=weapon-team", "rocket-launcher", 3 + 1),
        ("a 10,10 weapons=rocket-launcher attributes=weapon-team down=0+2+3", "rocket-launcher", 3),
        ("a 10,10 weapons=rocket-launcher", "rocket-launcher", 3),
        ("a 10,10 weapons=light-atgm attributes=weapon-team", "light-atgm", 4),
        ("a:strider 10,10 attributes=weapon-team", "autocannon", 3),
    ],
)
def test_the_team_bonus_is_for_a_teams_at_weapon_and_not_an_atgm_a_squad_or_a_vehicle(shooter, weapon, dice):
    assert firepower(shooter, target(), shot=f"{weapon} x") == dice


@pytest.mark.rule("atgm.in-squad", "fire.team")
def test_in_squad_fire_an_atgm_is_a_support_weapon_like_any_other_and_its_team_has_the_bonus():
    assert firepower(f"{A} figures=2 weapons=light-atgm attributes=weapon-team", "x 30,10") == 2 + 2 + 1 + 1


@pytest.mark.rule("house.mounted-range")
@pytest.mark.parametrize(("west", "dice"), [(18.75, 5), (18.74, 4)])
def test_a_mounted_non_at_weapon_measures_optimum_range_to_a_vehicle(west, dice):
    assert firepower(f"a:battle-tank {west},10", target(), shot="hmg x") == dice


@pytest.mark.rule("ruling.at-modifiers")
@pytest.mark.parametrize("weapon", ["plasma-lance", "light-atgm"])
@pytest.mark.parametrize(
    ("marks", "theirs", "dice"),
    [
        ("", "rapid", 4),
        ("rapid forced_moves=1 light=3", "", 4),
        ("fires=1", "", 3),
        ("pinned", "", 2),
        ("fires=1 pinned", "", 2),
    ],
)
def test_only_earlier_fire_and_being_pinned_change_a_lone_shots_tq_dice(weapon, marks, theirs, dice):
    shooter = f"a 21,10 quality=10 weapons={weapon} {marks}"
    assert pools(shooter, target(more=theirs), shot=f"{weapon} x") == f"{dice}D10 v 3D8"


@pytest.mark.rule("at.table", "ruling.minus-two")
@pytest.mark.parametrize(
    ("weapon", "rating", "weapon_out"),
    [("anti-materiel-rifle", 2, 7), ("rocket-launcher", 3, 5), ("plasma-lance", 4, 3)],
)
def test_the_weapon_picks_the_light_medium_or_heavy_gun_table_with_no_minus_two(weapon, rating, weapon_out):
    assert result(f"{A} weapons={weapon}", "medium", weapon, rating + 3, weapon_out) == "weapon out"


@pytest.mark.rule("at.suppression-cannon")
def test_the_cannon_is_at2_on_medium_gun_with_a_die_off_armour_and_one_on_damage():
    assert pools(CANNON, target(), shot="suppression-cannon x") == "2D8 v 2D8"
    assert result(CANNON, "medium", "suppression-cannon", 4, 5 - 1) == "weapon out"


@pytest.mark.rule("at.squad-effects", "ruling.cannon-squad")
@pytest.mark.parametrize("cannons", [1, 2])
def test_with_its_squad_the_cannon_keeps_both_effects_and_two_do_not_stack(cannons):
    squad, dice = f"{A} weapons={'+'.join(['suppression-cannon'] * cannons)}", (4 + 2 * cannons) // 2
    assert pools(squad, target()) == f"{dice}D8 v 2D8"
    assert result(squad, "light", "squad", dice + 2, 5 + 1) == "weapon out"


@pytest.mark.rule("at.squad-effects", "ruling.cannon-squad")
@pytest.mark.parametrize(("armour", "dice"), [("hard", 4 + 1 + 2), ("light", 4 + 2), ("none", 4 + 2)])
def test_it_takes_a_die_off_body_armour_but_none_off_cover(armour, dice):
    assert defence(CANNON, f"x 30,10 armour={armour}", "rubble 29,5 33,15") == dice


@pytest.mark.rule("ruling.cannon-squad")
def test_a_vehicle_keeps_one_die_against_it():
    assert defence(CANNON, "x:gun-truck 30,10 facing=90") == 1


@pytest.mark.rule("small-arms.allowed")
@pytest.mark.parametrize(("weapons", "dice"), [("", 4), ("rocket-launcher", 6)])
def test_a_squad_may_shoot_at_a_vehicle_with_or_without_its_at_weapon(weapons, dice):
    assert firepower(f"{A} weapons={weapons}", target("soft-skin")) == dice


@pytest.mark.rule("small-arms.gate", "ruling.page-114", "ruling.light-gun")
@pytest.mark.parametrize(
    ("class_", "facing", "without", "heavy"),
    [
        ("soft-skin", 270, 7, 7),
        ("light", 270, 3, 7),
        ("medium", 270, None, 3),
        ("medium", 90, None, 3),
        ("heavy", 270, None, None),
        ("heavy", 0, None, None),
        ("heavy", 90, None, 3),
    ],
)
def test_table_c4_says_how_much_of_seven_dice_is_thrown_without_and_with_a_heavy_weapon(class_, facing, without, heavy):
    for weapons, dice in (("lmg+rocket-launcher", without), ("hmg", heavy)):
        scene = position(f"{A} weapons={weapons}", f"{target(class_, f'facing={facing}')}; y 30,20")
        if dice:
            assert scene.act("a: shoot squad x").firepower == [dice]
        else:
            assert scene.refuses("a: shoot squad x") == "small-arms.gate"


@pytest.mark.rule("small-arms.gate")
def test_a_heavy_weapon_counts_only_if_it_fires_and_may_strike_a_heavy_vehicles_top():
    assert firepower(f"{A} figures=5 weapons=hmg down=1", target()) == 2
    assert pools("a:gunship 10,10 support=hmg tech=2", target("heavy"), shot="hmg x") == "2D8 v 2D6"


@pytest.mark.rule("small-arms.resolve", "ruling.page-114")
@pytest.mark.parametrize(
    ("shooter", "class_", "theirs", "dice"),
    [
        ("a 10,10", "soft-skin", "", 4),
        ("a 22,10 tech=3", "soft-skin", "rapid", 7),
        ("a 10,10 fires=1 rapid", "soft-skin", "", 2),
        ("a 10,10 figures=8 fires=2", "light", "", 3),
        ("a 10,10 figures=12", "light", "", 5),
        ("a 10,10 figures=5 pinned", "light", "", 1),
    ],
)
def test_it_is_ordinary_fire_halved_down_after_other_penalties_and_before_pinned(shooter, class_, theirs, dice):
    assert firepower(shooter, target(class_, theirs)) == dice


@pytest.mark.rule("small-arms.table", "small-arms.minus-two", "ruling.minus-two", "ruling.light-gun")
@pytest.mark.parametrize(
    ("shooter", "shot", "class_", "dice", "weapon_out"),
    [
        (A, "squad", "soft-skin", 4, 5),
        (f"{A} weapons=lmg", "squad", "soft-skin", 5, 3),
        (f"{A} weapons=lmg", "squad", "light", 2, 5),
        (f"{A} weapons=plasma-lance", "squad", "light", 7, 5),
        (f"{A} weapons=lmg down=1", "squad", "soft-skin", 3, 5),
        ("a:battle-tank 10,10", "lmg", "soft-skin", 3, 3),
    ],
)
def test_damage_is_read_at_minus_two_under_small_arms_or_with_any_support_weapon_light_gun(
    shooter, shot, class_, dice, weapon_out
):
    assert result(shooter, class_, shot, dice + 3, weapon_out + 2) == "weapon out"


@pytest.mark.rule("ruling.light-gun")
def test_a_mounted_non_at_weapon_goes_by_its_class_on_table_c4():
    assert firepower("a:battle-tank 10,10", target("medium"), shot="hmg x") == 2
    assert position("a:battle-tank 10,10", target("medium")).refuses("a: shoot lmg x") == "small-arms.gate"
