"""Hiding, spotting, suppressed weapons and the Grid."""

import pytest

from tests.games.tomorrows_war.kit import opening, path_refusal, position

A, X = "a 10,10", "x 30,10"
SCREEN = "tall-building 20,2 22,20"
SNIPERS = f"{A} hidden small_arms=silenced-carbine"
# Cover behind a unit at x = 10, and behind one at x = 17 or so, so that neither is Exposed.
BEHIND_A, BEHIND_X = "rubble 7,5 9,15", "rubble 15,5 30,15"
X_FIRES = ("fire x", "shoot squad a")


@pytest.mark.rule("hidden.hide", "ruling.hide-sight")
def test_a_unit_hides_only_where_no_enemy_sees_any_able_figure():
    corner = "tall-building 11,2 12,11.2"
    assert position(A, X, corner).refuses("a: hide") == "hidden.hide"
    assert position(f"{A} down=3", X, corner).act("a: hide")["a"].hidden
    assert position(A, X, corner).act("a: walk 9,7; hide")["a"].hidden


@pytest.mark.rule("ruling.hide-sight")
@pytest.mark.parametrize(("path", "is_hidden"), [("26,14", True), ("20.5,18", False)])
def test_a_reactor_that_moves_into_view_spoils_the_order(path, is_hidden):
    scene = position("a 14,16 figures=1", "x 26,16 figures=1", "tall-building 18,8 20,14")
    assert scene.act("a: walk 14,11; hide", "move x", f"path {path}", dice="8 1")["a"].hidden == is_hidden


@pytest.mark.rule("ruling.hide-sight")
@pytest.mark.parametrize("reply", ["show x", "done"])
def test_a_hidden_enemy_that_sees_it_may_spoil_the_order_by_revealing_itself(reply):
    scene = position(A, f"{X} hidden").play("a: hide", reply)
    assert (scene["a"].hidden, scene["x"].hidden) == (reply == "done", reply == "done")


@pytest.mark.rule("ruling.hide-sight")
def test_a_hidden_enemy_that_does_not_see_it_is_asked_all_the_same():
    scene = position(A, f"{X} hidden", SCREEN).play("a: hide")
    assert (scene.side, scene.kind, scene.keys) == ("red", "spoil", ["done"])


@pytest.mark.rule("hidden.deploy")
@pytest.mark.parametrize(
    ("kind", "key", "is_hidden"),
    [
        ("militia-band", "place 43,6", True),
        ("militia-band", "place 43,6 open", False),
        ("militia-mob", "place 43,6", False),
    ],
)
def test_a_stealthy_unit_may_start_the_game_hidden(kind, key, is_hidden):
    zone = [[40, 2], [46, 2], [46, 12], [40, 12]]
    scene = opening([{"type": "army-dog-patrol", "at": [10, 10]}], [{"type": kind, "zone": zone}]).play(key)
    assert scene[kind].hidden == is_hidden


@pytest.mark.rule("hidden.reveal-fire", "ruling.reveal-moment")
def test_a_shooter_is_revealed_where_it_fires_before_the_dice_and_can_be_reacted_to_there():
    scene = position(f"{A} hidden", X).play("a: walk 14,10; shoot squad x")
    assert (scene["a"].hidden, scene.at("a"), scene.chance.sizes) == (False, (14, 10), [])
    scene.play("fire x")
    assert [step for step in range(17) if scene.game.is_legal(f"shoot squad a at {step}")] == [16]


@pytest.mark.rule("hidden.reveal-fire")
def test_firing_as_a_reaction_ends_hiding_too():
    assert not position(A, f"{X} hidden").act("a: hold", *X_FIRES)["x"].hidden


@pytest.mark.rule("hidden.reveal-run", "ruling.run")
@pytest.mark.parametrize(("pace", "is_hidden"), [("walk", True), ("run", False)])
def test_a_rapid_move_ends_hiding_at_once_and_a_tactical_one_does_not_even_in_view(pace, is_hidden):
    scene = position(f"{A} hidden", X).play(f"a: {pace} 12,10")
    assert (scene["a"].hidden, bool(scene.reactions)) == (is_hidden, not is_hidden)


@pytest.mark.rule("hidden.reveal-run", "hidden.suppressed-after")
def test_a_unit_that_fires_and_then_runs_is_hidden_for_the_shot_and_revealed_as_it_starts():
    scene = position(SNIPERS, f"{X} lost_test; y 30,20").play("a: shoot squad x; run 16,10")
    assert (scene.shots, scene["a"].hidden, scene.reactions) == (["a>x"], False, {"fire y", "move y"})


@pytest.mark.rule("hidden.suppressed", "ruling.all-suppressed")
@pytest.mark.parametrize(("more", "is_hidden"), [("", True), ("weapons=lmg", False), ("weapons=lmg down=1", True)])
def test_fire_leaves_a_unit_hidden_only_if_every_weapon_used_is_suppressed(more, is_hidden):
    scene = position(f"{SNIPERS} {more}", X).act("a: shoot squad x")
    assert (scene.shots, scene["a"].hidden) == (["a>x"], is_hidden)


@pytest.mark.rule("ruling.all-suppressed")
def test_a_suppressed_weapon_fired_alone_is_quiet_among_loud_ones():
    scene = position(f"{A} hidden weapons=anti-materiel-rifle", "x:gun-truck 30,10")
    assert scene.act("a: shoot anti-materiel-rifle x")["a"].hidden


@pytest.mark.rule("hidden.suppressed-after", "ruling.after-fired")
def test_only_the_target_of_suppressed_fire_reacts_after_the_shot_and_with_no_test():
    scene = position(SNIPERS, f"{X}; y 30,20").play("a: shoot squad x")
    assert (scene.shots, scene.reactions) == (["a>x"], {"fire x", "move x"})
    assert (scene.act(*X_FIRES).shots, scene.rolls("reaction.test")) == (["a>x", "x>a"], [])


@pytest.mark.rule("ruling.after-fired")
def test_a_target_that_can_no_longer_react_gets_nothing():
    scene = position(SNIPERS, f"{X} lost_test").play("a: shoot squad x")
    assert (scene.kind, scene["a"].last_seen) == ("activate", None)


@pytest.mark.rule("hidden.suppressed-identify", "ruling.identify")
def test_an_enemy_at_any_range_that_identifies_the_shooter_reacts_with_a_test_before_the_shot():
    scene = position(SNIPERS, f"{X}; y 45,12", BEHIND_A).play("a: shoot squad x", dice="1 1  5 4")
    assert (scene.shots, scene.reactions) == ([], {"fire y", "move y"})
    assert scene.act("fire y", "shoot squad a", dice="5 4").shots == ["y>a", "a>x"]


@pytest.mark.rule("hidden.suppressed-identify", "ruling.identify")
@pytest.mark.parametrize(
    ("shooter", "seeker", "terrain", "dice", "identifies"),
    [
        ("", "", BEHIND_A, "4 3", True),
        ("", "", BEHIND_A, "3 1", False),
        ("", "", BEHIND_A, "5 5", False),
        ("attributes=stealthy", "", BEHIND_A, "5 4", False),
        ("", "attributes=local-guides", BEHIND_A, "3 3", True),
        ("", "", "", "2 3", True),
        ("", "", "tall-building 25,15 27,25", "8 1", False),
    ],
)
def test_identifying_is_a_challenge_as_for_spotting_and_needs_sight(shooter, seeker, terrain, dice, identifies):
    scene = position(f"{SNIPERS} {shooter}", f"y 30,20 {seeker}; {X} lost_test", terrain)
    assert ("fire y" in scene.play("a: shoot squad x", dice=dice).reactions) == identifies


@pytest.mark.rule("ruling.identify")
def test_an_enemy_that_could_not_react_does_not_try_to_identify():
    scene = position(SNIPERS, f"{X} lost_test").act("a: shoot squad x", dice="8 1")
    assert (scene.down("x"), scene["a"].last_seen) == (1, None)


@pytest.mark.rule("ruling.stays-hidden")
@pytest.mark.parametrize("dice", ["8 1", "1 8"])
def test_after_that_one_reaction_the_shooter_is_still_hidden(dice):
    scene = position(f"{SNIPERS}; b 10,20 lost_test", f"{X}; y 30,20").act("a: shoot squad x", *X_FIRES, dice=dice)
    assert "x>a" in scene.shots and scene.piece("a", "red").spots == ()
    assert scene.refuses("y: shoot squad a") == "hidden.effect"


@pytest.mark.rule("house.unseen-reactor")
@pytest.mark.parametrize(("dice", "shots", "tests"), [("1 8", ["x>a", "a>x"], 0), ("8 1  1 8", ["a>x", "x>a"], 1)])
def test_a_suppressed_reactor_fires_first_untested_unless_identified_and_may_be_answered(dice, shots, tests):
    scene = position(A, f"{X} hidden small_arms=silenced-carbine")
    scene.act("a: hold", *X_FIRES, "done", "shoot squad x", dice=dice)
    assert (scene.shots, len(scene.rolls("reaction.test")), scene["x"].hidden) == (shots, tests, True)


def spots(dice, spotter="", red="x 17,10", terrain=BEHIND_X):
    return not position(f"{A} {spotter}", f"{red} hidden", terrain).act("a: spot", dice=dice)["x"].hidden


@pytest.mark.rule("hidden.spot", "ruling.spot-range")
@pytest.mark.parametrize(("quality", "theirs"), [(6, 12), (10, 6)])
@pytest.mark.parametrize(("past", "is_found"), [(0, True), (0.01, False)])
def test_spot_finds_a_unit_within_the_spotters_optimum_range(quality, theirs, past, is_found):
    assert spots("6 1", f"quality={quality}", f"x {10.75 + quality + past:.2f},10 quality={theirs}") == is_found


@pytest.mark.rule("ruling.spot-range")
def test_a_unit_spotted_is_revealed_to_the_whole_side():
    scene = position(f"{A}; b 2,25", "x 17,10 hidden").act("a: spot", dice="8 1")
    assert scene.act("b: shoot squad x").shots == ["b>x"]


@pytest.mark.rule("sensor.spot-roll")
@pytest.mark.parametrize(
    ("red", "terrain", "finds", "fails"),
    [
        ("", BEHIND_X, "4 3", "3 1"),
        ("", BEHIND_X, "6 5", "5 5"),
        ("", "", "2 3", "1 1"),
        ("", "", "5 6", "5 7"),
        ("attributes=stealthy", BEHIND_X, "6 4", "5 4"),
    ],
)
def test_the_spotter_challenges_at_plus_2_if_the_unit_is_exposed_and_stealth_adds_1(red, terrain, finds, fails):
    assert [spots(dice, red=f"x 17,10 {red}", terrain=terrain) for dice in (finds, fails)] == [True, False]


@pytest.mark.rule("sensor.spot-roll")
def test_spotting_needs_sight_and_rolls_against_each_hidden_unit():
    assert not spots("8 1", terrain="hill 13,2 14,20")
    scene = position(A, "x 17,10 hidden; y 15,15 hidden; z 15,5 hidden").act("a: spot", dice="8 1  1 8  8 1")
    assert [scene[unit].hidden for unit in "xyz"] == [False, True, False]


@pytest.mark.rule("hidden.counters", "ruling.counters", "sensor.spot-roll")
@pytest.mark.parametrize(
    ("attributes", "bonus"),
    [
        *((name, 1) for name in ("augmented-senses", "advanced-sensors", "animal-team", "local-guides")),
        ("augmented-senses+local-guides", 2),
        ("augmented-senses+local-guides+animal-team+advanced-sensors", 2),
        ("stealthy+weapon-team+positive-leader+medic+jammer", 0),
    ],
)
def test_each_of_the_four_counters_adds_one_up_to_two(attributes, bonus):
    assert [spots(f"{face - bonus} 1", f"attributes={attributes}") for face in (4, 3)] == [True, False]


@pytest.mark.rule("hidden.counters")
def test_sensors_spot_at_twice_the_range_and_animals_without_sight():
    assert [spots("8 1", "attributes=advanced-sensors", f"x {east},10") for east in (26.75, 26.76)] == [True, False]
    assert spots("8 1", "attributes=animal-team", terrain="hill 13,2 14,20")
    assert not spots("8 1", "attributes=animal-team", "x 18.76,10")


@pytest.mark.rule("hidden.spot-safe")
@pytest.mark.parametrize("dice", ["8 1", "1 8"])
def test_spotting_alone_draws_no_reaction(dice):
    scene = position(A, "x 17,10 hidden; y 30,20").play("a: spot", dice=dice)
    assert {side for side, _ in scene.asked} == {"blue"} and scene.kind == "activate"


@pytest.mark.rule("house.nothing-to-spot")
@pytest.mark.parametrize("order", ["spot", "spot-and-fire"])
def test_there_is_no_spotting_while_no_enemy_is_hidden(order):
    assert position(A, X).refuses(f"a: {order}") == "house.nothing-to-spot"


@pytest.mark.rule("ruling.spot-move")
@pytest.mark.parametrize("order", ["spot", "hide"])
def test_a_move_before_spot_or_hide_draws_reactions(order):
    scene = position(A, "x 40,10 hidden; y 30,10", "tall-building 12,12 14,20")
    assert "fire y" in scene.play(f"a: walk 10,15.5; {order}").reactions


@pytest.mark.rule("hidden.spot-and-fire")
@pytest.mark.parametrize("spot", ["8 1", "1 8"])
def test_spot_and_fire_draws_reactions_whether_or_not_it_finds_anything(spot):
    scene = position(A, "x 17,10 hidden; y 30,20")
    assert scene.act("a: spot-and-fire", "fire y", "shoot squad a", "done", dice=f"1 8 {spot}").shots == ["y>a"]


@pytest.mark.rule("ruling.spot-and-fire")
def test_reactions_come_first_and_then_it_fires_only_at_a_unit_just_found_or_answers():
    scene = position(A, "x 17,10 hidden; y 30,20")
    scene.play("a: spot-and-fire", "fire y", "shoot squad a", "done", dice="1 8  8 1")
    assert not scene.game.is_legal("shoot squad y")
    assert scene.act("shoot squad x", "shoot squad y").shots == ["a>x", "a>y", "y>a"]


@pytest.mark.rule("reaction.one-shot-each")
def test_spot_and_fire_gives_no_second_shot_at_a_hidden_reactor_that_it_has_answered():
    scene = position(A, "x 17,10 hidden small_arms=silenced-carbine")
    # Not identified; x's six dice and the answer's six, each against four; then the spotting roll.
    scene.play("a: spot-and-fire", *X_FIRES, "done", "shoot squad x", dice="1 8  1*10  1*10  8 1")
    assert (scene.shots, scene["x"].hidden, scene.kind) == (["x>a", "a>x"], False, "activate")


@pytest.mark.rule("hidden.grid", "ruling.grid-scope")
def test_nothing_hides_from_a_grid_that_is_up_but_its_own_side_still_can():
    scene = position(A, X, SCREEN, grid="blue")
    assert scene.act("a: hide")["a"].hidden
    assert scene.refuses("x: hide") == "hidden.grid"


@pytest.mark.rule("hidden.grid", "ruling.grid-scope")
def test_a_grid_that_comes_up_reveals_every_enemy():
    scene = position(f"{A} hidden", X, SCREEN, grid="blue", state={"grids": {"blue": "jammed", "red": "none"}})
    assert scene.act("x: hide")["x"].hidden
    assert (scene.play("next turn")["x"].hidden, scene["a"].hidden) == (False, True)


@pytest.mark.rule("hidden.grid")
def test_a_stealthy_unit_cannot_start_hidden_under_a_grid():
    blue, red = (
        [{"type": "army-dog-patrol", "at": [10, 10]}],
        [{"type": "militia-band", "at": [30, 10], "hidden": True}],
    )
    assert [opening(blue, red, grid=grid)["militia-band"].hidden for grid in ("blue", "red")] == [False, True]


@pytest.mark.rule("hidden.effect")
def test_a_hidden_unit_has_no_place_for_the_enemy_and_is_neither_targeted_assaulted_nor_reacted_to():
    scene = position(A, "x 17,10 hidden; y 30,20")
    assert [bool(scene.piece("x", side).spots) for side in ("blue", None, "red")] == [False, False, True]
    assert scene.refuses("activate a", "assault x") == scene.refuses("fire", "shoot squad x") == "hidden.effect"
    assert position(f"{A} hidden", X).play("a: walk 14,10").reactions == set()


@pytest.mark.rule("hidden.effect")
def test_only_infantry_hides_and_an_assault_reveals_it():
    assert position("a:gun-truck 10,10", X, SCREEN).refuses("a: hide") == "hidden.effect"
    assert "fire x" in position(f"{A} hidden", "x 18,10").play("a: assault x", dice="8").reactions


@pytest.mark.rule("hidden.effect")
@pytest.mark.parametrize(
    ("blue", "red", "east"),
    [
        (A, "x 17,10 hidden", 14.25),
        (f"{A} hidden", "x 17,10", 14.25),
        ("a:gun-truck 10,10", "x 17,10 hidden", 13.63),
        ("a:grav-carrier 10,10", "x 17,10 hidden", 13.13),
    ],
)
def test_a_ground_or_noe_enemy_within_2_inches_reveals_it(blue, red, east):
    scenes = [position(blue, red).act(f"a: walk {east - short:.2f},10") for short in (0, 0.01)]
    assert [scene["a"].hidden or scene["x"].hidden for scene in scenes] == [False, True]


@pytest.mark.rule("hidden.effect", "house.barred")
def test_a_path_through_a_hidden_enemy_is_not_refused_but_ends_where_it_is_found():
    assert path_refusal(A, "15,10", "x 15,10 hidden") is None
    scene = position(A, "x 15,10 hidden").act("a: walk 15,10")
    assert not scene["x"].hidden and 12.25 <= scene.at("a")[0] < 13.25


@pytest.mark.rule("hidden.ambush")
@pytest.mark.parametrize(
    ("blue", "red", "wins", "loses"),
    [("", "hidden", "2 3", "1 1"), ("", "hidden", "5 6", "5 7"), ("hidden", "", "7 4", "6 4")],
)
def test_a_unit_that_reveals_itself_by_firing_has_plus_2_on_its_test(blue, red, wins, loses):
    def first_shot(dice):
        scene = position(f"{A} {blue}", f"{X} {red}; y 30,20 lost_test")
        return scene.act("a: shoot squad y", *X_FIRES, dice=dice).shots[0]

    assert (first_shot(wins), first_shot(loses)) == ("x>a", "a>y")


@pytest.mark.rule("hidden.ambush")
def test_the_ambush_bonus_ends_with_that_activation():
    scene = position(f"{A}; b 10,20", f"{X} hidden").act("a: hold", *X_FIRES, dice="8 1")
    assert scene.act("b: shoot squad x", "fire x", "shoot squad b", dice="3 1").shots[1:] == ["b>x", "x>b"]


@pytest.mark.rule("house.one-sitting")
@pytest.mark.parametrize(("terrain", "keys"), [("", ["fire x", "move x", "done"]), (SCREEN, ["done"])])
def test_a_side_with_a_hidden_unit_is_asked_once_whether_or_not_it_sees(terrain, keys):
    scene = position(A, f"{X} hidden", terrain).play("a: walk 14,10")
    assert (scene.side, scene.keys, scene.play("done").kind) == ("red", keys, "activate")


@pytest.mark.rule("house.hidden-reaction")
def test_a_hidden_units_reaction_move_takes_no_test_and_is_its_last_of_the_turn():
    scene = position(f"{A}; b 10,20", f"{X} hidden").act("a: hold", "move x", "path 33,10")
    assert (scene.at("x"), scene["x"].hidden, scene.chance.sizes) == ((33, 10), True, [])
    assert scene.play("b: hold").reactions == set()


@pytest.mark.rule("house.lying-low")
def test_a_hidden_unit_neither_identifies_a_shooter_nor_takes_in_the_fallen():
    scene = position(SNIPERS, f"y 30,20 hidden; {X} lost_test").play("a: shoot squad x", dice="8 1")
    assert (scene.down("x"), scene.reactions) == (1, set())
    assert position(f"{A} hidden; b 11,10 down=0+1+2+3").play("next turn")["b"].status == "on-table"


@pytest.mark.rule("house.show")
def test_a_unit_may_give_up_hiding_and_still_carry_out_an_order():
    scene = position(f"{A} hidden").act("a: show; walk 16,10")
    assert (scene["a"].hidden, scene.at("a")) == (False, (16, 10))


@pytest.mark.rule("house.coming-to-rest")
def test_a_unit_in_view_leaves_no_gap_for_a_hidden_friend_who_steps_aside_unseen():
    beside, apart = (position(f"a 10,10; b {at} hidden", "x 40,10").act("a: walk 14,10") for at in ("14,10", "14,20"))
    assert beside["a"].spots == apart["a"].spots
    assert beside["b"].hidden and beside.at("b") != (14, 10)
    assert beside.game.events("red") == apart.game.events("red")
