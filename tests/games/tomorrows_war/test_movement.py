"""Paths, terrain costs and where models may stand."""

import pytest

from tests.games.tomorrows_war.kit import path_refusal, position
from tests.games.tomorrows_war.setting import sides

LONER = "a 10,10 figures=1"
# A vehicle of one size for each way of moving on the surface.
MOVERS = {"foot": LONER} | {moves: f"a:strider 10,10 moves={moves}" for moves in ("wheeled", "tracked", "walker")}
# Table C1, for foot, wheeled, tracked and walker. None is impassable.
COSTS = {
    "hill": (1, 1, 1, 1),
    "road": (1, 0.75, 1, 1),
    "rubble": (1, 3, 2, 1),
    "woods": (1, None, 2, 2),
    "shallow-water": (2, 3, 2, 1),
    "deep-water": (None, None, None, None),
    "trench": (1, None, 2, 1),
    "low-building": (1, None, None, None),
    "tall-building": (1, None, None, None),
    "bunker": (1, None, None, None),
    "cliff": (None, None, None, None),
}


def reaches_just(unit, east, terrain="", pace="tactical"):
    """Whether a straight path east gets that far, and not a hundredth of an inch farther."""
    refusals = [path_refusal(unit, f"{east + more:.2f},10", terrain=terrain, pace=pace) for more in (0, 0.01)]
    return refusals in ([None, "move.infantry"], [None, "vehicle.speed"])


@pytest.mark.rule("move.infantry")
@pytest.mark.parametrize(("pace", "far"), [("tactical", 6), ("rapid", 12)])
def test_infantry_moves_6_inches_tactical_and_12_rapid(pace, far):
    assert reaches_just("a 10,10", 10 + far, pace=pace)


@pytest.mark.rule("vehicle.speed")
@pytest.mark.parametrize("kind", ["battle-tank", "gun-truck", "strider", "grav-tank", "gunship"])
@pytest.mark.parametrize(("pace", "far"), [("tactical", 10), ("rapid", 18)])
def test_a_vehicle_moves_10_inches_tactical_and_18_rapid(kind, pace, far):
    assert reaches_just(f"a:{kind} 10,10", 10 + far, pace=pace)


@pytest.mark.rule("move.path")
def test_a_path_costs_the_sum_of_its_legs():
    assert [path_refusal(LONER, f"13,10 13,{south}") for south in (13, 13.01)] == [None, "move.infantry"]


@pytest.mark.rule("move.path")
def test_no_figure_may_spend_more_than_the_allowance():
    refusals = [path_refusal("a 10,10 9,10", f"16,10 figures 16,10 {east},10") for east in (15, 15.01)]
    assert refusals == [None, "move.path"]


@pytest.mark.rule("move.path")
@pytest.mark.parametrize(
    ("friend", "enemy", "rule"),
    [
        ("b 13,10", "", None),
        ("b:gun-truck 13,10", "", "move.path"),
        ("", "x 13,10", "move.path"),
        ("", "x 13,10 down=0+1+2+3", "move.path"),
        ("", "x:gun-truck 13,10", "move.path"),
        ("", "x:gun-truck 13,10 wreck", "move.path"),
    ],
)
@pytest.mark.parametrize("mover", ["foot", "tracked"])
def test_a_path_crosses_friendly_infantry_but_no_other_model(mover, friend, enemy, rule):
    assert path_refusal(f"{MOVERS[mover]}; {friend}", "18,10", enemy, pace="rapid") == rule


@pytest.mark.rule("move.path")
def test_a_path_stays_on_the_table():
    assert [path_refusal("a 3,10 figures=1", f"{west},10") for west in (0.38, 0.37)] == [None, "move.path"]


@pytest.mark.rule("terrain.shapes", "vehicle.ground", "ruling.terrain-penalties")
@pytest.mark.parametrize("kind", COSTS)
@pytest.mark.parametrize("mover", MOVERS)
def test_an_inch_of_terrain_costs_what_table_c1_says(kind, mover):
    cost, terrain = dict(zip(MOVERS, COSTS[kind], strict=True))[mover], f"{kind} 12,5 14,15"
    if cost is None:
        rule = "terrain.shapes" if mover == "foot" else "vehicle.ground"
        assert path_refusal(MOVERS[mover], "15.5,10", terrain=terrain) == rule
    else:
        assert reaches_just(MOVERS[mover], (16 if mover == "foot" else 20) - 2 * (cost - 1), terrain)


@pytest.mark.rule("terrain.shapes", "vehicle.ground")
@pytest.mark.parametrize("thickness", [0.2, 1])
@pytest.mark.parametrize(("mover", "east"), [("foot", 15), ("tracked", 18), ("walker", 19)])
def test_a_wall_costs_a_flat_amount_to_cross(mover, east, thickness):
    assert reaches_just(MOVERS[mover], east, f"wall 12,5 {12 + thickness},15")


@pytest.mark.rule("vehicle.ground")
def test_wheels_cannot_cross_a_wall():
    assert path_refusal(MOVERS["wheeled"], "15,10", terrain="wall 12,5 12.3,15") == "vehicle.ground"


@pytest.mark.rule("terrain.shapes")
@pytest.mark.parametrize(("slopes", "rule"), [("3", None), ("0+1+2", "terrain.shapes")])
def test_a_cliff_is_climbed_by_its_slope_at_no_cost(slopes, rule):
    assert path_refusal(LONER, "16,10", terrain=f"cliff 12,5 20,15 slopes={slopes}") == rule


@pytest.mark.rule("terrain.shapes")
def test_the_levels_of_a_hill_stack():
    scene = position(LONER, terrain="hill 11,2 25,20; hill 13,5 20,15").act("a: walk 16,10")
    assert scene.piece("a", "blue").elevation == 150


@pytest.mark.rule("unit.models")
@pytest.mark.parametrize(("east", "rule"), [(13.25, None), (13.26, "unit.models")])
def test_figures_are_three_quarters_of_an_inch_across_and_never_overlap(east, rule):
    assert path_refusal(f"{LONER}; b 14,10 figures=1", f"{east},10") == rule
    assert path_refusal("a 10,10 11,10", f"{east},10 figures {east},10 14,10") == rule


@pytest.mark.rule("unit.models")
@pytest.mark.parametrize(
    ("mover", "enemy", "nearest"),
    [
        (LONER, "x 15,10 figures=1", 13.24),
        (LONER, "x:gun-truck 16,10", 13.62),
        ("a:gun-truck 10,10", "x 16,10 figures=1", 13.62),
        ("a:gun-truck 10,10", "x:gun-truck 16,10", 12.99),
    ],
)
def test_a_move_ends_more_than_an_inch_from_an_enemy(mover, enemy, nearest):
    assert [path_refusal(mover, f"{nearest + more:.2f},10", enemy) for more in (0, 0.01)] == [None, "unit.models"]


@pytest.mark.rule("unit.models")
@pytest.mark.parametrize("enemy", ["x 15,10 figures=1 down=0", "x:gun-truck 15.6,10 wreck"])
def test_a_move_may_end_beside_a_wiped_out_enemy_or_a_wreck(enemy):
    assert path_refusal(LONER, "14.2,10", enemy) is None


@pytest.mark.rule("unit.cohesion")
@pytest.mark.parametrize(("south", "rule"), [(11.75, None), (11.76, "unit.cohesion")])
def test_every_figure_stays_within_an_inch_of_another(south, rule):
    assert path_refusal("a 10,10 figures=2", f"12,10 figures 12,10 12,{south}") == rule


@pytest.mark.rule("house.chain")
def test_a_unit_cannot_scatter_in_pairs():
    assert path_refusal("a 10,10", "12,10 figures 12,9 12,10 12,13 12,14") == "unit.cohesion"


@pytest.mark.rule("house.chain")
def test_a_unit_closes_ranks_at_no_cost_when_a_death_breaks_its_chain():
    scene = position("a 10,10 10,11.5 10,13 down=1").play("next turn")
    (x, y), (u, v) = scene["a"].spots
    assert (x - u) ** 2 + (y - v) ** 2 <= 175**2 and not scene["a"].marks.moved


@pytest.mark.rule("house.clearance")
@pytest.mark.parametrize(("half", "rule"), [(1, None), (0.99, "vehicle.ground")])
def test_a_tank_passes_only_a_gap_as_wide_as_itself(half, rule):
    terrain = f"bunker 13,5 14,{10 - half}; bunker 13,{10 + half} 14,15"
    assert path_refusal("a:battle-tank 10,10", "18,10", terrain=terrain) == rule


@pytest.mark.rule("house.clearance")
def test_no_figure_stands_on_a_wall():
    assert path_refusal(LONER, "12.1,10", terrain="wall 12,5 12.3,15") == "terrain.shapes"


@pytest.mark.rule("house.clearance")
def test_the_terrain_listed_last_sets_the_cost_but_opens_nothing_impassable():
    assert reaches_just(LONER, 16, "shallow-water 12,5 14,15; road 5,9 20,11")
    assert reaches_just(LONER, 16, "shallow-water 12,5 14,15; rubble 5,9 20,11")
    assert reaches_just(LONER, 14, "shallow-water 11,5 13,15; hill 5,9 20,11")
    assert reaches_just(LONER, 14, "road 5,9 20,11; shallow-water 11,5 13,15")
    assert path_refusal(LONER, "16,10", terrain="deep-water 12,5 14,15; road 5,9 20,11") == "terrain.shapes"


@pytest.mark.rule("house.coming-to-rest")
def test_a_unit_pinned_on_top_of_a_friend_takes_the_nearest_legal_place():
    scene = position(f"{LONER}; b 12,10 figures=1", "x 30,10")
    scene.act("a: walk 16,10", "fire x", "shoot suppress a at 8", "done", dice="8 1  4 1 1  8")
    x, y = scene.at("a")
    assert 0.75**2 <= (x - 12) ** 2 + (y - 10) ** 2 <= 1.25**2


@pytest.mark.rule("house.fine-unit")
def test_places_are_kept_to_a_hundredth_of_an_inch_and_facings_to_a_degree():
    scene = position("a:gun-truck 10,10").act("a: walk 13.014,14.006")
    assert (scene["a"].spots, scene["a"].facing) == (((1301, 1401),), 143)


@pytest.mark.rule("vehicle.facing")
@pytest.mark.parametrize(("path", "facing"), [("16,10 16,14", 180), ("20,10 face 315", 315), ("face 0", 0)])
def test_a_vehicle_turns_for_free_and_faces_along_its_path_unless_told_otherwise(path, facing):
    assert position("a:gun-truck 10,10").act(f"a: walk {path}")["a"].facing == facing


@pytest.mark.rule("vehicle.facing")
def test_a_vehicle_under_way_shows_the_facing_of_its_path():
    scene = position("a:battle-tank 10,10", "x 30,10 weapons=rocket-launcher")
    scene.act("a: walk 6,10 face 90", "fire x", "shoot rocket-launcher a at 8")
    assert scene.pools == ["3D8 v 3D8"]


@pytest.mark.rule("house.exit")
@pytest.mark.parametrize(("east", "may_leave"), [(46, True), (45.99, False)])
def test_a_unit_within_an_inch_of_its_exit_edge_may_leave_with_its_passengers(east, may_leave):
    scene = position("a:gun-truck 40,10; p figures=2 in=a", sides=sides(blue={"exit": "east"}))
    assert ("exit" in scene.play(f"a: walk {east},10").keys) == may_leave
    if may_leave:
        assert (scene.play("exit")["a"].status, scene["p"].status, scene.scores["red"]) == ("exited", "exited", 0)
