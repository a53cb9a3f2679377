"""The turn, the initiative, the Grid and activations."""

import pytest

from tests.games.tomorrows_war.kit import opening, position
from tests.games.tomorrows_war.setting import KILLS, markers, sides

A, X = "a 10,10", "x 30,10"


def squads(count, more=""):
    return "; ".join(f"s{n} {2 + n},20 figures=1 {more}" for n in range(count))


def tanks(count, kind="strider"):
    return "; ".join(f"t{n}:{kind} {2 + 3 * n},4" for n in range(count))


def initiative_dice(blue, red=X, **setting):
    """Blue's and Red's dice on turn 2. Blue held the initiative."""
    rolls = position(blue, red, spares=False, **setting).play("next turn").rolls("initiative.basic")
    return tuple(int(roll.partition("D")[0]) for roll in rolls)


@pytest.mark.rule("turn.sequence")
def test_a_turn_opens_with_initiative_grid_first_aid_and_reinforcements_in_that_order():
    blue = [{"type": "army-dog-patrol", "at": [10, 10]}]
    zone = [[40, 2], [46, 2], [46, 12], [40, 12]]
    red = [{"type": "army-signals-team", "at": [30, 10]}, {"type": "army-rifle-squad", "zone": zone, "turn": 2}]
    scene = opening(blue, red, grid="blue").act("army-dog-patrol: shoot squad army-signals-team", dice="8")
    before = len(scene.events)
    scene.play("next turn")
    rolled = [event.rule for event in scene.events[before:] if event.cue and event.cue.kind == "roll"]
    assert rolled[:4] == ["initiative.basic", "initiative.basic", "grid.jam", "aid.roll"]
    assert (scene.side, scene.kind, scene["army-rifle-squad"].status) == ("red", "deploy", "waiting")
    scene.play("place 43,6")
    assert (scene.state.turn, scene["army-rifle-squad"].status) == (2, "on-table")


@pytest.mark.rule("turn.sequence")
def test_the_initiative_side_activates_first_and_the_other_in_the_end_phase():
    scene = position(A, X)
    assert (scene.side, scene.keys) == ("blue", ["activate a", "overwatch a", "done"])
    assert (scene.play("done").side, scene.keys) == ("red", ["activate x", "done"])


@pytest.mark.rule("turn.end-phase")
@pytest.mark.parametrize("reaction", [("fire x", "shoot squad a"), ("move x", "path 31,10")])
@pytest.mark.parametrize("test", ["8 1", "1 8"])
def test_only_units_that_made_no_reaction_activate_in_the_end_phase(reaction, test):
    scene = position(A, f"{X}; y 30,20").act("a: hold", *reaction, dice=test).play("done")
    assert (scene.keys, scene.refuses("activate x")) == (["activate y", "done"], "turn.end-phase")


@pytest.mark.rule("turn.reset")
def test_pinned_overwatch_lost_tests_and_counts_are_cleared_when_the_turn_ends():
    red = f"{X} pinned lost_test reacted fires=2 forced_moves=1 rapid moved"
    scene = position(f"{A}; b 10,20", red, "rubble 31,5 33,15").play("overwatch b", "next turn")
    scene.play("a: shoot squad x", "fire x", "shoot squad a")
    assert scene.reactions == {"opportunity b"}
    assert scene.act(dice="8 1").pools == ["5D8 v 4D8", "4D8 v 5D8"]


@pytest.mark.rule("turn.reset")
@pytest.mark.parametrize(("marks", "points"), [("", 1), ("pinned", 0)])
def test_the_turn_is_scored_before_pinned_is_cleared(marks, points):
    goal = {"text": "Hold.", "when": "turn-end", "then": {"score": "blue", "per": {"count": "held", "side": "blue"}}}
    scene = position(f"{A} {marks}", X, objectives=markers(hill=(10, 10)), goals=[goal, *KILLS])
    assert scene.play("next turn").scores["blue"] == points


@pytest.mark.rule("initiative.first-turn")
@pytest.mark.parametrize("side", ["blue", "red"])
def test_the_scenario_gives_the_first_initiative_and_later_turns_roll(side):
    blue, red = [{"type": "army-dog-patrol", "at": [10, 10]}], [{"type": "militia-mob", "at": [30, 10]}]
    scene = opening(blue, red, initiative=side)
    assert (scene.side, scene.rolls("initiative.basic")) == (side, [])
    assert len(scene.play("next turn").rolls("initiative.basic")) == 2


@pytest.mark.rule("initiative.basic")
@pytest.mark.parametrize(
    ("red", "dice"),
    [
        (squads(3), 1),
        (squads(4), 2),
        (squads(5), 2),
        (f"{squads(3)}; {tanks(1, 'gun-truck')}", 2),
        (tanks(4, "gun-truck"), 2),
        (tanks(3), 3),
        (f"{squads(2)}; {tanks(8)}", 9),
        (f"{squads(2)}; {tanks(9)}", 10),
        (f"{squads(2)}; {tanks(10)}", 10),
    ],
)
def test_initiative_is_a_die_for_two_squads_or_soft_skins_and_for_each_armoured_vehicle_up_to_ten(red, dice):
    more_units = 1
    assert initiative_dice("a 10,30", red)[1] == dice + more_units


@pytest.mark.rule("initiative.bonus")
@pytest.mark.parametrize(
    ("blue", "dice"),
    [
        (squads(4), (3, 2)),
        (squads(5), (4, 2)),
        (squads(3), (2, 3)),
        (f"{squads(3)}; a 10,10 attributes=positive-leader", (4, 2)),
        (squads(4, "attributes=positive-leader"), (7, 2)),
        (f"{squads(3)}; a 10,10 attributes=negative-leader", (2, 2)),
        (f"{tanks(11)}; a 10,10 attributes=positive-leader", (13, 2)),
    ],
)
def test_holding_the_initiative_more_units_and_leaders_count_after_the_cap(blue, dice):
    assert initiative_dice(blue, "w 40,10; x 42,10; y 44,10; z 46,10") == dice


@pytest.mark.rule("initiative.bonus")
@pytest.mark.parametrize(("points", "dice"), [(2, 1), (3, 2), (5, 2), (6, 3)])
def test_each_full_three_vp_gained_last_turn_gives_a_die(points, dice):
    first = [{"of": {"count": "turn"}, "at_most": 1}]
    goal = {"text": "A gift.", "when": "turn-end", "if": first, "then": {"score": "blue", "points": points}}
    scene = position(A, X, spares=False, goals=[goal, *KILLS]).play("next turn", "next turn")
    assert scene.rolls("initiative.basic")[::2] == [f"{dice}D8", "1D8"]


@pytest.mark.rule("initiative.die")
def test_each_side_rolls_its_forces_die_and_at_least_one():
    scene = position(A, f"{X} attributes=negative-leader", spares=False, sides=sides(red={"force": "militia"}))
    assert scene.play("next turn").rolls("initiative.basic") == ["1D8", "1D6"]


@pytest.mark.rule("initiative.die")
@pytest.mark.parametrize(
    ("unit", "dice"),
    [
        ("a 10,10", 4),
        ("a in=t0", 2),
        ("a in=t0 attributes=positive-leader", 2),
        ("a 10,10 down=0+1+2+3", 2),
        ("a:strider 10,10 wreck", 2),
        ("a 10,10 attributes=positive-leader serious=0", 4),
    ],
)
def test_only_able_units_and_leaders_on_the_table_count_for_the_initiative(unit, dice):
    assert initiative_dice(f"{tanks(1, 'ore-crawler')}; {squads(1)}; {unit}", f"{X}; y 40,10")[0] == dice


@pytest.mark.rule("initiative.winner")
@pytest.mark.parametrize(("dice", "winner"), [("3 4", "red"), ("4 8", "blue"), ("1 3", "blue"), ("4 3", "blue")])
def test_more_dice_of_4_or_more_take_the_initiative_and_a_tie_leaves_it(dice, winner):
    assert position(A, X, spares=False).play("next turn", dice=dice).side == winner


@pytest.mark.rule("initiative.winner")
def test_a_tie_leaves_the_initiative_with_the_second_side_too():
    assert position(A, X, spares=False, initiative="red").play("next turn", dice="4 4").side == "red"


@pytest.mark.rule("grid.state")
@pytest.mark.parametrize(("grid", "dice"), [("up", 13), ("jammed", 12), ("off", 12)])
def test_a_grid_that_is_up_gives_an_initiative_die_after_the_cap(grid, dice):
    assert initiative_dice(tanks(11), grid="blue", state={"grids": {"blue": grid, "red": "none"}}) == (dice, 1)


@pytest.mark.rule("grid.state")
@pytest.mark.parametrize(("mast", "grid"), [((10, 10), "up"), ((20, 10), "off")])
def test_a_grid_switched_off_comes_on_in_the_grid_step_after_its_objective_is_held(mast, grid):
    armies = sides(blue={"grid": "off", "grid_from": "mast"})
    scene = position(A, X, grid="blue", sides=armies, objectives=markers(mast=mast))
    assert scene.state.grids == {"blue": "off", "red": "none"}
    assert scene.play("next turn").state.grids["blue"] == grid


@pytest.mark.rule("grid.jam")
@pytest.mark.parametrize(("dice", "grid"), [("5 4", "jammed"), ("5 5", "up"), ("3 1", "up")])
def test_a_jammer_challenges_the_grid_die_with_its_tq_die(dice, grid):
    scene = position(A, f"{X} attributes=jammer quality=6", grid="blue", spares=False)
    scene.play("next turn", dice=f"1*3 {dice}")
    assert (scene.rolls("grid.jam"), scene.state.grids["blue"]) == (["1D6 v 1D10"], grid)


@pytest.mark.rule("grid.jam")
@pytest.mark.parametrize(("dice", "grid"), [("1 1 8 1", "jammed"), ("1 1 1 1", "up")])
def test_every_jammer_tries_even_from_hiding_and_jamming_lasts_until_the_next_grid_step(dice, grid):
    red = f"{X} attributes=jammer; y 40,10 attributes=jammer hidden"
    scene = position(A, red, grid="blue", spares=False, state={"grids": {"blue": "jammed", "red": "none"}})
    scene.play("next turn", dice=f"1*3 {dice}")
    assert (scene.state.grids["blue"], scene["y"].hidden) == (grid, grid == "jammed")


@pytest.mark.rule("grid.loss")
@pytest.mark.parametrize(
    ("blue", "red", "dice", "wins"),
    [
        ("up", "jammed", "5 4", False),
        ("up", "jammed", "6 4", True),
        ("up", "off", "5 4", True),
        ("jammed", "up", "5 5", True),
        ("jammed", "up", "5 6", False),
    ],
)
def test_a_jammed_side_takes_one_off_its_reaction_tests(blue, red, dice, wins):
    scene = position(A, X, grid="blue red", state={"grids": {"blue": blue, "red": red}})
    assert scene.act("a: shoot squad x", "fire x", "shoot squad a", dice=dice).shots[0] == ("x>a" if wins else "a>x")


@pytest.mark.rule("activation.one-at-a-time")
def test_a_unit_activates_once_a_turn_and_finishes_before_the_next():
    scene = position(f"{A}; b 10,20", X).play("activate a")
    assert not scene.game.is_legal("activate b")
    assert scene.act("go").refuses("activate a") == "activation.one-at-a-time"
    assert "activate a" in scene.play("next turn").keys


@pytest.mark.rule("activation.one-at-a-time", "activation.orders")
@pytest.mark.parametrize(("order", "dice"), [("walk 15,10; shoot squad x", 6), ("shoot squad x; walk 15,10", 5)])
def test_a_unit_moves_and_fires_in_either_order(order, dice):
    scene = position(A, "x 22,10").act(f"a: {order}")
    assert (scene.firepower, scene.at("a")) == ([dice], (15, 10))


@pytest.mark.rule("activation.orders")
@pytest.mark.parametrize(
    "order",
    [
        "walk 11,10; walk 12,10",
        "walk 11,10; shoot squad x; walk 12,10",
        "shoot squad x; shoot squad x",
        "shoot squad x; spot",
        "spot; walk 11,10",
        "spot-and-fire; walk 11,10",
        "run 11,10; spot",
        "run 11,10; spot-and-fire",
        "run 11,10; hide",
        "walk 11,10; assault x",
        "assault x; shoot squad x",
    ],
)
def test_no_other_mixture_of_orders_is_allowed(order):
    assert position(A, "x 18,10; h 40,20 hidden").refuses(f"a: {order}") == "activation.orders"


@pytest.mark.rule("activation.orders")
@pytest.mark.parametrize("order", ["spot", "spot-and-fire", "hide"])
def test_a_tactical_move_may_go_before_spot_spot_and_fire_or_hide(order):
    scene = position(A, "h 40,20 hidden", "tall-building 20,2 22,30").act(f"a: walk 12,10; {order}")
    assert (scene.at("a"), scene["a"].hidden, len(scene.chance.sizes)) == (
        (12, 10),
        *((True, 0) if order == "hide" else (False, 2)),
    )


@pytest.mark.rule("activation.declare")
def test_path_pace_and_shot_are_shown_to_the_enemy_before_it_reacts():
    scene = position(A, X).play("a: run 15,10; shoot squad x")
    seen = scene.game.view("red").activity
    assert (scene.side, scene.kind, scene.at("a")) == ("red", "react", (10, 10))
    assert (seen.move.path[-1], seen.move.pace) == ((1500, 1000), "rapid")
    assert [(shot.weapon, shot.target) for shot in seen.shots] == [("squad", "x")]


@pytest.mark.rule("activation.declare")
def test_a_shot_that_has_become_illegal_is_lost_and_is_not_counted():
    scene = position(A, f"{X}; y 10,25", "tall-building 27,12.5 29,20")
    scene.act("a: shoot squad x", "move x", "path 30,15.5", dice="8 1")
    assert scene.shots == []
    assert scene.act("y: shoot squad a", "fire a", "shoot squad y", dice="8 1").firepower[0] == 5


@pytest.mark.rule("house.set-up")
def test_a_unit_without_a_place_is_set_up_by_its_owner_with_every_figure_in_its_zone():
    zone = [[40, 2], [46, 2], [46, 12], [40, 12]]
    scene = opening([{"type": "army-dog-patrol", "at": [10, 10]}], [{"type": "militia-mob", "zone": zone}])
    assert (scene.side, scene.kind, scene.refuses("place 39.9,6")) == ("red", "deploy", "house.set-up")
    scene.play("place 40.1,2.1")
    assert all(4000 <= x <= 4600 and 200 <= y <= 1200 for x, y in scene["militia-mob"].spots)


@pytest.mark.rule("house.set-up")
def test_a_unit_whose_zone_is_full_takes_the_nearest_free_place():
    late = {"type": "army-signals-team", "zone": [[14, 9], [16, 9], [16, 11], [14, 11]], "turn": 2}
    scene = opening([{"type": "battle-tank", "at": [10, 10]}], [late]).act("battle-tank: walk 15,10")
    (key,) = scene.keys
    x, y = scene.play(key).at("army-signals-team")
    # Just over 1" from the side of the hull.
    assert scene.kind == "activate" and 13 < x < 17 and 2.375 < abs(y - 10) < 3
