"""ATGMs and point defence. The squad's light ATGM is carried by the figure at its handle."""

import pytest

from tests.games.tomorrows_war.kit import defence, firepower, pools, position

A, X, Y = "a 10,10 weapons=light-atgm", "x:ore-crawler 30,10 tech=2 quality=8", "y 30,20"
GUARDED = f"{X} point_defence=6"
LAUNCH, SPLIT = "a: shoot light-atgm x", "a: shoot light-atgm x squad y"
BLOCK = "tall-building 24,12 26,24"


@pytest.mark.rule("atgm.declare")
def test_a_launch_is_a_fire_order_that_names_its_target_before_anyone_reacts():
    scene = position(A, f"{X}; z:gun-truck 30,20").play(LAUNCH)
    assert [(shot.weapon, shot.target) for shot in scene.game.view("red").activity.shots] == [("light-atgm", "x")]
    assert (scene.shots, scene.act().shots) == ([], ["a>x"])


@pytest.mark.rule("atgm.declare")
def test_only_a_unit_with_an_able_carrier_launches():
    assert not position(f"{A} down=1", X).play("activate a", "fire").game.is_legal("shoot light-atgm x")


@pytest.mark.rule("atgm.split", "ruling.split")
@pytest.mark.parametrize("weapon", ["light-atgm", "plasma-lance"])
@pytest.mark.parametrize(("check", "shots", "dice"), [(4, ["a>x", "a>y"], [4, 4]), (3, ["a>x"], [4])])
def test_a_passed_check_lets_the_other_figures_fire_after_the_missile_in_the_same_fire(weapon, check, shots, dice):
    scene = position(f"a 10,10 weapons={weapon}", f"{X}; {Y}").act(f"a: shoot {weapon} x squad y", dice=str(check))
    assert (scene.shots, scene.firepower, scene["a"].marks.fires) == (shots, dice, 1)


@pytest.mark.rule("ruling.split")
def test_the_squad_may_pick_the_same_target_but_never_shoots_first():
    assert position(A, X).act("a: shoot light-atgm x squad x", dice="8").firepower == [4, 1]
    assert position(A, X).refuses("a: shoot squad x light-atgm x") == "ruling.split"


@pytest.mark.rule("atgm.split", "ruling.team-or-leader")
@pytest.mark.parametrize("carrier", [f"{A} attributes=weapon-team", "a 10,10 leader_weapon=light-atgm"])
def test_when_a_team_or_a_leader_launches_the_rest_do_not_fire(carrier):
    assert position(carrier, f"{X}; {Y}").refuses(SPLIT) == "ruling.team-or-leader"
    assert position(carrier, f"{X}; {Y}").act(LAUNCH).shots == ["a>x"]


@pytest.mark.rule("atgm.minimum-range", "ruling.six-inches")
@pytest.mark.parametrize(
    ("shooter", "near", "far"),
    [("a {},10 weapons=light-atgm", 22.13, 22.12), ("a:strider {},10", 21.76, 21.75)],
)
def test_the_target_must_be_6_inches_or_more_from_the_launchers_base_or_hull(shooter, near, far):
    assert position(shooter.format(near), X).refuses(LAUNCH) == "atgm.minimum-range"
    assert position(shooter.format(far), X).act(LAUNCH).shots == ["a>x"]


@pytest.mark.rule("ruling.six-inches")
def test_the_minimum_is_from_the_launchers_own_figure_and_squad_fire_has_none():
    assert position("a 23.5,10 22,10 weapons=light-atgm", X).act(LAUNCH).shots == ["a>x"]
    assert position("a 25,10 weapons=light-atgm", X).act("a: shoot squad x").firepower == [3]


@pytest.mark.rule("ruling.six-inches", "ruling.missile-spent")
def test_it_is_measured_again_at_launch_and_a_missile_never_launched_is_not_spent():
    scene = position("a 20,10 weapons=light-atgm", X).act(LAUNCH, "move x", "path 27,10", dice="8 1")
    assert (scene.shots, scene["a"].spent) == ([], ())


@pytest.mark.rule("atgm.rearm")
@pytest.mark.parametrize(("check", "launches"), [(4, 2), (3, 1)])
def test_a_launcher_that_has_fired_needs_a_tq_check_to_fire_again(check, launches):
    scene = position(A, X).act(LAUNCH).play("next turn")
    assert scene.rolls("atgm.rearm") == []
    assert len(scene.act(LAUNCH, dice=str(check)).shots) == launches


@pytest.mark.rule("ruling.rearm")
def test_a_failure_to_rearm_draws_no_reaction_and_is_not_a_fire():
    scene = position(f"{A} spent=light-atgm", X).play(LAUNCH, dice="3")
    assert (scene.kind, scene["a"].marks.fires) == ("activate", 0)


@pytest.mark.rule("ruling.rearm")
@pytest.mark.parametrize(("dice", "shots"), [("3 4", ["a>y"]), ("4 3", ["a>x"]), ("4 4", ["a>x", "a>y"]), ("3 3", [])])
def test_rearming_is_rolled_before_the_split_which_may_be_tried_either_way(dice, shots):
    assert position(f"{A} spent=light-atgm", f"{X}; {Y}").act(SPLIT, dice=dice).shots == shots


@pytest.mark.rule("ruling.rearm", "ruling.retreat")
def test_a_rearmed_launcher_stays_loaded_when_its_target_retreats_out_of_sight():
    scene = position(f"{A} spent=light-atgm", X, BLOCK).act(LAUNCH, "retreat x", "path 30,19", dice="4  8 1")
    assert (scene.shots, scene["a"].spent) == ([], ())


@pytest.mark.rule("ruling.missile-spent")
def test_a_missile_shot_down_is_spent():
    scene = position(A, GUARDED).act(LAUNCH, "intercept x", dice="6 1")
    assert (scene.shots, scene["a"].spent) == ([], ("light-atgm",))


@pytest.mark.rule("ruling.missile-spent")
@pytest.mark.parametrize("spent", ["", "light-atgm"])
def test_squad_fire_neither_spends_nor_needs_a_missile(spent):
    scene = position(f"{A} spent={spent}", X).act("a: shoot squad x")
    assert (scene.firepower, "".join(scene["a"].spent), scene.rolls("atgm.rearm")) == ([3], spent, [])


@pytest.mark.rule("atgm.reactions")
def test_the_target_and_each_unit_that_sees_the_firing_unit_declare_a_reaction():
    scene = position(A, f"{X}; y 30,2; z 30,20", BLOCK).play(LAUNCH)
    assert scene.reactions == {"fire x", "move x", "retreat x", "fire y", "move y"}


@pytest.mark.rule("atgm.reactions", "ruling.who-reacts")
@pytest.mark.parametrize(("shot", "reactors"), [("light-atgm", {"t", "b"}), ("squad", {"t"})])
def test_in_the_end_phase_a_launch_lets_all_who_have_kept_the_right_react(shot, reactors):
    blue = "t:ore-crawler 10,10 activated; b 10,20 activated; c 10,28 activated lost_test"
    scene = position(blue, "x 30,10 weapons=light-atgm").play(f"x: shoot {shot} t")
    assert {key.split()[1] for key in scene.reactions} == reactors


@pytest.mark.rule("ruling.who-reacts", "ruling.point-defence")
@pytest.mark.parametrize(("defence_roll", "shots"), [("6 1", []), ("1 1", ["x>t"])])
def test_a_launch_made_as_a_reaction_draws_no_reactions_but_meets_point_defence(defence_roll, shots):
    scene = position("t:ore-crawler 10,10 point_defence=6; b 10,20 activated", "x 30,10 weapons=light-atgm")
    scene.act("t: hold", "fire x", "shoot light-atgm t", dice=f"8 1  {defence_roll}")
    assert (scene.shots, scene.asked.count(("blue", "react"))) == (shots, 0)


@pytest.mark.rule("atgm.retreat")
def test_only_a_vehicle_retreats_and_only_from_a_launch():
    assert position(A, f"{X}; {Y}").refuses(LAUNCH, "retreat y") == "atgm.retreat"
    assert position(A, X).refuses("a: shoot squad x", "retreat x") == "atgm.retreat"
    assert position(A, X).act(LAUNCH, "retreat x", "path 35,10").at("x") == (35, 10)


@pytest.mark.rule("ruling.retreat")
@pytest.mark.parametrize(("path", "rule"), [("29,10", "ruling.retreat"), ("40.01,10", "vehicle.speed")])
def test_a_retreat_is_a_tactical_move_that_ends_farther_from_the_shooter(path, rule):
    assert position(A, X).refuses(LAUNCH, "retreat x", f"path {path}") == rule


@pytest.mark.rule("ruling.retreat", "atgm.order")
@pytest.mark.parametrize(("dice", "armour"), [("8 1", "2D6"), ("1 8", "3D6")])
def test_a_retreat_that_goes_first_and_stays_in_sight_is_hit_on_the_facing_now_shown(dice, armour):
    assert position(A, X).act(LAUNCH, "retreat x", "path 35,10", dice=dice).pools == [f"4D8 v {armour}"]


@pytest.mark.rule("atgm.order")
def test_the_order_of_reactions_is_settled_after_they_are_declared_and_before_the_launch():
    scene = position(A, f"{X}; {Y}").play(LAUNCH, "fire x", "shoot lmg a", "fire y")
    assert scene.chance.sizes == []
    assert scene.act("shoot squad a", dice="1 8  8 1").shots == ["y>a", "a>x", "x>a"]


def is_shot_down(dice, red=GUARDED, guard="x", blue=A):
    return not position(blue, red).act(LAUNCH, f"intercept {guard}", dice=dice).shots


@pytest.mark.rule("atgm.point-defence")
def test_point_defence_is_a_choice_open_only_to_a_vehicle_that_has_it_and_only_against_a_launch():
    assert is_shot_down("6 1") and position(A, GUARDED).act(LAUNCH, dice="6 1").shots == ["a>x"]
    assert "intercept x" not in position(A, X).play(LAUNCH).reactions
    assert "intercept x" not in position(A, GUARDED).play("a: shoot squad x").reactions
    rocket = position("a 10,10 weapons=rocket-launcher", GUARDED).play("a: shoot rocket-launcher x")
    assert "intercept x" not in rocket.reactions


@pytest.mark.rule("point-defence.roll")
@pytest.mark.parametrize(
    ("more", "shooter", "wins", "loses"),
    [
        ("", "", "4 3", "3 1"),
        ("", "", "6 5", "5 5"),
        ("tech=3", "", "3 3", "2 1"),
        ("tech=3", "tech=1", "2 3", "1 1"),
        ("tech=1", "", "4 3", "3 1"),
    ],
)
def test_point_defence_challenges_the_shooter_at_plus_one_for_each_tech_level_of_advantage(more, shooter, wins, loses):
    results = [is_shot_down(dice, f"{GUARDED} {more}", blue=f"{A} {shooter}") for dice in (wins, loses)]
    assert results == [True, False]


@pytest.mark.rule("point-defence.roll")
@pytest.mark.parametrize(("face", "shots"), [(5, []), (4, ["b>x"])])
def test_it_rolls_its_listed_die_at_minus_one_for_each_earlier_try_this_turn(face, shots):
    scene = position(f"{A}; b 10,20 weapons=light-atgm quality=10", f"{X} point_defence=12")
    scene.act(LAUNCH, "intercept x", dice="12 1").act("b: shoot light-atgm x", "intercept x", dice=f"{face} 1")
    assert (scene.rolls("point-defence.roll"), scene.shots) == (["1D12 v 1D8", "1D12 v 1D10"], shots)


@pytest.mark.rule("point-defence.roll")
@pytest.mark.parametrize(("south", "covers"), [(18, True), (18.01, False)])
def test_it_covers_a_target_within_6_inches(south, covers):
    red = f"{X}; g:battle-tank 30,{south}"
    assert ("intercept g" in position(A, red).play(LAUNCH).reactions) == covers
    assert not covers or is_shot_down("6 1", red, "g")


@pytest.mark.rule("ruling.point-defence")
def test_it_replaces_other_reactions_takes_no_test_and_does_not_count_as_reacting():
    scene = position(A, f"{GUARDED}; {Y}").play(LAUNCH, "intercept x")
    assert scene.reactions == {"fire y", "move y"}
    assert (scene.act().rolls("reaction.test"), "activate x" in scene.play("done").keys) == ([], True)


@pytest.mark.rule("ruling.point-defence")
def test_it_is_allowed_after_a_lost_test_and_against_a_launch_from_hiding():
    assert position(A, f"{GUARDED} lost_test").play(LAUNCH).reactions == {"intercept x"}
    assert is_shot_down("6 1", blue=f"{A} hidden")


@pytest.mark.rule("ruling.point-defence")
def test_it_meets_even_a_suppressed_missile():
    quiet = {"id": "dart", "name": "Dart", "support": "light", "power": 4, "suppressed": True}
    scene = position("a 10,10 weapons=dart hidden", f"{GUARDED} lost_test", tables={"weapons": [quiet]})
    scene.play("a: shoot dart x")
    assert scene.act(*scene.reactions).rolls("point-defence.roll") == ["1D6 v 1D8"]


@pytest.mark.rule("atgm.dice", "ruling.tl-difference")
@pytest.mark.parametrize(("weapon", "power"), [("light-atgm", 4), ("heavy-atgm", 5)])
@pytest.mark.parametrize(("own", "theirs", "bonus"), [(2, 2, 0), (3, 2, 1), (3, 1, 2), (1, 3, 0)])
def test_a_missile_rolls_its_power_and_a_die_for_each_tech_level_of_advantage(weapon, power, own, theirs, bonus):
    dice = firepower(f"a 10,10 weapons={weapon} tech={own}", f"{X} tech={theirs}", shot=f"{weapon} x")
    assert dice == power + bonus


@pytest.mark.rule("atgm.armour")
@pytest.mark.parametrize(("facing", "armour"), [(270, "5D10"), (0, "4D10"), (90, "3D8")])
def test_the_target_rolls_its_ordinary_armour(facing, armour):
    assert pools(A, f"x:grav-tank 30,10 facing={facing}", shot="light-atgm x") == f"4D8 v {armour}"


@pytest.mark.rule("atgm.compare", "atgm.damage-die", "ruling.successes")
@pytest.mark.parametrize(
    ("dice", "rolls"),
    [
        ("6 5 4 3  6 5 4", []),
        ("6 5 4 4  6 5 4", ["1D8"]),
        ("8 7 6 3  6 6 6", ["1D10"]),
        ("8 7 6 6  6 5 5", ["1D12"]),
        ("4 4 4 4  3 3 3", ["1D12"]),
    ],
)
def test_the_hits_left_after_armour_set_the_damage_die(dice, rolls):
    assert position(A, X).act(LAUNCH, dice=dice).rolls("vehicle.damage") == rolls


@pytest.mark.rule("atgm.table")
@pytest.mark.parametrize(("roll", "result"), [(1, "no effect"), (2, "rattled"), (5, "weapon out"), (7, "destroyed")])
def test_a_missile_reads_the_heavy_gun_table(roll, result):
    assert position(A, f"{X} class=heavy").act(LAUNCH, dice=f"8 1*6 {roll}").damage("x") == result


@pytest.mark.rule("atgm.in-squad")
@pytest.mark.parametrize(("weapon", "at_infantry", "at_light_armour"), [("light-atgm", 7, 3), ("heavy-atgm", 8, 7)])
def test_with_its_squad_an_atgm_is_a_non_at_support_weapon_of_its_class(weapon, at_infantry, at_light_armour):
    squad = f"a 10,10 weapons={weapon}"
    assert (firepower(squad, "x 30,10"), firepower(squad, X)) == (at_infantry, at_light_armour)


@pytest.mark.rule("atgm.effects")
@pytest.mark.parametrize(("kind", "dice"), [("trench", 5), ("rubble", 4), ("road", 4)])
def test_in_a_squad_the_light_atgm_takes_a_die_off_terrain_cover_but_not_below_none(kind, dice):
    assert defence(A, "x 30,10 moved", f"{kind} 29,5 33,15") == dice


@pytest.mark.rule("atgm.effects")
def test_each_effect_is_for_a_lone_launch_or_for_squad_fire_only():
    assert defence(A, X, "rubble 27,5 35,15", "light-atgm x") == 3 + 1
    heavy = "a 10,10 weapons=heavy-atgm"
    assert [defence(heavy, X, shot=f"{weapon} x") for weapon in ("heavy-atgm", "squad")] == [1, 3]
