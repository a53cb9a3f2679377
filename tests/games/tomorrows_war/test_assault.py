"""Close assault. The dice run: the chargers' check, the defender's nerve, then each round and its morale."""

import pytest

from tests.games.tomorrows_war.kit import position

A, X = "a 10,10", "x 18,10"
CHARGE = "a: assault x 16.5,10"
STANDS = "8  8*4"
# Four dice against four, each way.
MISS, HIT = "1*8", "8 1*7"


def fought(dice, blue=A, red=X):
    return position(blue, red).act(CHARGE, dice=dice)


@pytest.mark.rule("assault.launch")
@pytest.mark.parametrize(("east", "may"), [(23.75, True), (23.76, False)])
def test_infantry_may_assault_what_a_12_inch_path_brings_within_an_inch(east, may):
    scene = position("a 10,10 figures=1", f"x {east},10 figures=1").play("activate a")
    assert ("assault x" in scene.keys) == may


@pytest.mark.rule("assault.launch")
@pytest.mark.parametrize(
    ("blue", "red", "terrain", "rule"),
    [
        (f"{A} light=1", X, "", "dependant.burden"),
        ("a:gun-truck 10,10", X, "", "assault.launch"),
        (A, "x:gun-truck 18,10", "", "assault.launch"),
        (A, X, "hill 13,2 15,20", "assault.launch"),
        (A, X, "deep-water 13,1 15,25", "assault.launch"),
        (A, X, "shallow-water 10.5,1 17,25", "assault.launch"),
    ],
)
def test_only_unburdened_infantry_assaults_and_only_infantry_that_it_sees_and_can_reach(blue, red, terrain, rule):
    assert position(blue, red, terrain).refuses("activate a", "assault x") == rule


@pytest.mark.rule("assault.launch")
@pytest.mark.parametrize(("check", "east"), [(4, 16.5), (3, 10)])
def test_a_charge_needs_a_tq_check_or_the_unit_holds(check, east):
    scene = fought(str(check))
    assert (scene.at("a"), scene.keys) == ((east, 10), ["done"])


@pytest.mark.rule("assault.launch", "assault.defensive-fire")
def test_a_charge_is_a_rapid_move_that_draws_fire_and_its_target_shoots_a_die_down():
    scene = position(A, f"{X}; y 14,16")
    scene.act(CHARGE, "fire x", "shoot squad a at 8", "fire y", "shoot squad a at 8", dice="8  8 1  7 1")
    # Optimum range, a running target and an Exposed one.
    assert (scene.shots, scene.firepower) == (["x>a", "y>a"], [6, 7])


@pytest.mark.rule("assault.nerve")
@pytest.mark.parametrize(("marks", "status"), [("", "on-table"), ("pinned", "captured")])
def test_a_defender_whose_nerve_fails_pulls_back_or_is_captured_if_pinned(marks, status):
    scene = fought("8", red=f"{X} {marks}")
    assert (scene["x"].status, scene.shots) == (status, [])
    assert marks or scene.at("x") == (24, 10)


@pytest.mark.rule("assault.nerve")
def test_chargers_pinned_as_they_arrive_do_not_fight():
    scene = position(A, X).act(CHARGE, "fire x", "shoot squad a at 26", dice="8  8 1  8")
    assert (scene.at("a"), scene.rolls("morale.check"), scene.at("x")) == ((16.5, 10), ["3D8"], (18, 10))


@pytest.mark.rule("assault.nerve")
def test_there_is_no_fight_if_the_defender_has_slipped_away():
    scene = position(A, X).act(CHARGE, "move x", "path 19,10", dice="8  8 1")
    assert (scene.at("a"), scene.rolls("morale.check")) == ((16.5, 10), [])


@pytest.mark.rule("assault.melee")
@pytest.mark.parametrize(
    ("blue", "red", "pools"),
    [
        ("weapons=hmg tech=3 armour=hard", "figures=3 quality=6 armour=light", ["4D8 v 4D6", "3D6 v 6D8"]),
        ("figures=2", "figures=6 down=5 pinned fires=2", ["2D8 v 5D8", "5D8 v 2D8"]),
        ("figures=11", "figures=9 armour=hard", ["10D8 v 10D8", "9D8 v 10D8"]),
    ],
)
def test_each_able_figure_strikes_and_guards_with_armour_and_no_other_modifier(blue, red, pools):
    nerve = 3 if "=3" in red else 5 if "=6" in red else 9
    assert fought(f"8 8*{nerve}", f"{A} {blue}", f"{X} {red}").pools == pools


@pytest.mark.rule("assault.melee")
def test_cover_is_no_help_in_a_melee():
    scene = position(A, X, "trench 17.5,5 20,15").act(CHARGE, dice=STANDS)
    assert scene.pools == ["4D8 v 4D8"] * 2


@pytest.mark.rule("assault.melee")
def test_both_sides_strike_at_once():
    scene = fought(f"{STANDS}  8*4 1*4  8*4 1*4")
    assert (scene.down("a"), scene.down("x")) == (4, 4)


@pytest.mark.rule("assault.result")
@pytest.mark.parametrize(
    ("dice", "a", "x", "checks"),
    [
        (f"{HIT} {MISS}", 16.5, 24, 1),
        (f"{MISS} {HIT}", 10.5, 18, 1),
        (f"{HIT} {HIT}", 10.5, 18, 1),
        (f"{HIT} {HIT} 8*3", 16.5, 24, 2),
        (f"{MISS} {MISS}", 10.5, 18, 1),
    ],
)
def test_the_side_that_lost_more_checks_and_pulls_back_on_failure_chargers_first(dice, a, x, checks):
    scene = fought(f"{STANDS} {dice}")
    assert (scene.at("a")[0], scene.at("x")[0], len(scene.pools)) == (a, x, 2)
    assert len(scene.rolls("morale.check")) == 1 + checks


@pytest.mark.rule("assault.result")
def test_after_three_rounds_the_chargers_step_back_2_inches():
    scene = fought(STANDS + f" {MISS} {MISS} 8*8" * 3)
    assert (len(scene.pools), scene.at("a"), scene.at("x")) == (6, (14.5, 10), (18, 10))


@pytest.mark.rule("assault.result")
def test_chargers_that_lost_as_many_check_even_if_the_defender_is_wiped_out():
    scene = fought("8 8  8 1*4  8 1*4", red=f"{X} figures=1")
    assert (scene.down("a"), scene.down("x"), scene.rolls("morale.check")) == (1, 1, ["1D8", "3D8"])


@pytest.mark.rule("house.charged")
def test_in_the_end_phase_the_target_of_a_charge_may_fire_at_any_point_of_it():
    scene = position(f"{A} activated; b 10,20 activated", X).play("x: assault a 11.5,10", dice="8")
    assert scene.reactions == {"fire a", "move a"}
    assert scene.act("fire a", "shoot squad x at 3").shots[0] == "a>x"
