"""Terrain, slopes, roads, ground vehicles and craters."""

import pytest

from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule
ROAD = "road 0501-0530"


def cost(ground, kind="liberator"):
    """What the step from 0520 to 0519 takes, or None if it is prohibited."""
    scene = position(f"{kind} 0520 {'v=6' * (kind == 'liberator')}", ground=ground)
    scene.play("move L1 at 12" if kind == "liberator" else "move M1").dice.filler = 1
    before = scene.move.points
    return before - scene.play("step 0519").move.points if "step 0519" in scene.keys else None


def has_limit(ground, limit):
    def tests(velocity):
        scene = position(f"liberator 0520 v={velocity}", ground=ground)
        scene.dice.filler = 1
        return scene.play(f"move L1 at {velocity}", "step 0519").tests

    return (tests(limit), tests(limit + 1)) == ([], [4])


def cover(ground):
    (number,) = battle("liberator 0520", "horatius 0519", ground=ground).needs("L1", "150mm H1 heap")
    return number - 12


def reach(scene, unit):
    """How many hexes a ground unit can go north."""
    scene.play(f"move {unit}")
    hexes = 0
    while f"step {scene[unit].hex - 1:04}" in scene.keys and scene.move.unit.id == unit:
        scene.play(f"step {scene[unit].hex - 1:04}")
        hexes += 1
    return hexes


@pytest.mark.parametrize(
    ("ground", "grav", "tracked", "limit", "modifier"),
    [
        pytest.param("", 1, 1, 20, 0, marks=rule("terrain.open")),
        pytest.param(ROAD, 1, 1, 20, 0, marks=rule("terrain.open")),
        pytest.param("light-woods 0519", 2, 2, 8, -1, marks=rule("terrain.woods", "fire.terrain")),
        pytest.param("heavy-woods 0519", 3, 3, 6, -2, marks=rule("terrain.woods", "fire.terrain")),
        pytest.param("river 0519", 1, 2, 20, 0, marks=rule("terrain.water")),
        pytest.param("lake 0519", 1, None, 20, 0, marks=rule("terrain.water", "ruling.terrain-table")),
        pytest.param("building 4x10 0519", 1, 1, 10, -2, marks=rule("terrain.building", "ruling.terrain-table")),
        pytest.param("rubble 0519", 2, 4, 8, -1, marks=rule("terrain.rubble", "ruling.terrain-table")),
        pytest.param(f"heavy-woods 0519, {ROAD}", 1, 1, 20, -2, marks=rule("terrain.road")),
        pytest.param(f"river 0519, {ROAD}", 1, 1, 20, 0, marks=rule("terrain.road")),
        pytest.param("heavy-woods 0519, road 0501-0519", 3, 3, 6, -2, marks=rule("terrain.road")),
        pytest.param("heavy-woods 0519, road 0520-0530", 3, 3, 6, -2, marks=rule("terrain.road")),
    ],
)
def test_each_terrain_has_its_costs_limit_and_cover(ground, grav, tracked, limit, modifier):
    assert (cost(ground), cost(ground, "mule"), cover(ground)) == (grav, tracked, modifier)
    assert has_limit(ground, limit)


@rule("terrain.road")
def test_crossing_from_one_road_to_another_beside_it_pays_for_the_terrain():
    assert cost("heavy-woods 0519, road 0520-0530, road 0501-0519") == 3


@rule("terrain.up")
@pytest.mark.parametrize(("levels", "limit"), [(1, 20), (2, 20), (3, 20), (4, 16), (5, 16)])
def test_climbing_adds_a_point_a_level_and_a_steep_climb_limits_speed(levels, limit):
    assert cost(f"level {levels} 0519") == 1 + levels and has_limit(f"level {levels} 0519", limit)


@rule("terrain.down")
@pytest.mark.parametrize(
    ("levels", "change", "limit"), [(1, 0, 20), (2, -1, 20), (3, -1, 20), (4, -2, 16), (5, -3, 16)]
)
def test_dropping_takes_points_off_the_cost_but_not_below_0(levels, change, limit):
    drop = f"level {levels} 0520"
    assert (cost(f"{drop}, heavy-woods 0519"), cost(drop)) == (3 + change, max(0, 1 + change))
    assert has_limit(drop, limit)


@rule("ruling.steep-slopes")
def test_beyond_five_levels_climbing_goes_on_adding_and_dropping_stays_at_3_off():
    assert (cost("level 7 0519"), cost("level 7 0520, heavy-woods 0519")) == (8, 0)
    assert has_limit("level 7 0519", 16) and has_limit("level 7 0520", 16)


@rule("terrain.lower-limit")
def test_of_a_slopes_limit_and_the_terrains_the_lower_counts():
    assert has_limit("level 4 0519, light-woods 0519", 8) and has_limit("level 4 0519, river 0519", 16)


@rule("ruling.road-slope")
def test_a_road_does_not_flatten_a_slope():
    assert cost(f"level 2 0519, heavy-woods 0519, {ROAD}") == 3 and has_limit(f"level 4 0519, {ROAD}", 16)


@rule("ruling.terrain-table")
@pytest.mark.parametrize(("hill", "points"), [("3 0519", 4), ("4 0519", None), ("3 0520", 0), ("4 0520", None)])
def test_ground_units_cannot_cross_four_levels(hill, points):
    assert cost(f"level {hill}", "mule") == points


@rule("ground.mp")
@pytest.mark.parametrize(("ground", "hexes"), [("", 5), ("light-woods 0501:0519", 2), ("heavy-woods 0517", 3)])
def test_a_ground_vehicle_goes_as_far_as_its_points_pay_for(ground, hexes):
    assert reach(position("badger 0520", ground=ground), "D1") == hexes


@rule("ground.mp")
def test_it_turns_freely_stops_where_it_likes_and_banks_nothing():
    scene = position("badger 0520").play("move D1", "step 0620 0520 0519", "face sw").stop()
    assert (scene.at("D1"), scene.facing("D1"), scene["D1"].velocity, scene.damage("D1")) == ("0519", "sw", 0, {})
    assert reach(scene.next_turn(), "D1") == 5


@rule("ground.one-hex")
def test_a_first_hex_that_costs_too_much_is_the_whole_move():
    assert reach(position("badger 0520", ground="heavy-woods 0519, level 3 0519"), "D1") == 1


@rule("ground.one-hex")
def test_it_may_back_up_one_hex_in_place_of_advancing():
    scene = position("badger 0520").play("move D1", "back 0521")
    assert (scene.at("D1"), scene.facing("D1"), scene.offered("step"), scene.offered("back")) == (
        "0521",
        "n",
        set(),
        set(),
    )
    assert position("badger 0520").play("move D1", "step 0519").refuses("back 0520") == "ground.one-hex"
    assert position("badger 0520", ground="lake 0521").play("move D1").offered("back") == set()


@rule("ground.road-bonus")
@pytest.mark.parametrize(
    ("ground", "hexes"),
    [(ROAD, 6), ("road 0501-0519", 5), ("road 0515-0530", 5), ("road 0501-0517, road 0519-0530", 5)],
)
def test_a_whole_move_along_a_road_gains_one_hex(ground, hexes):
    assert reach(position("badger 0520", ground=ground), "D1") == hexes


@rule("inf.move")
@pytest.mark.parametrize(
    ("ground", "hexes"),
    [
        ("", 3),
        (ROAD, 3),
        (f"heavy-woods 0501:0519, {ROAD}", 3),
        ("river 0519", 2),
        ("rubble 0519", 1),
        ("lake 0519", 0),
    ],
)
def test_a_squad_has_3_points_as_a_ground_vehicle_without_the_road_bonus(ground, hexes):
    assert reach(position("squad 0520", ground=ground), "S1") == hexes


@rule("crater.dig")
def test_a_vehicle_digs_anywhere_along_its_move_until_its_four_charges_are_gone():
    scene = position("liberator 0520 v=3").play("move L1 at 3", "dig", "step 0519", "dig", "dig", "step 0518", "dig")
    assert (scene.state.craters, scene.refuses("dig")) == ({520: 1, 519: 2, 518: 1}, "crater.dig")


@rule("crater.dig")
def test_a_vehicle_without_a_digging_cannon_cannot_dig():
    assert "dig" not in position("augustus 0520 v=1").play("move G1 at 1").keys


@rule("crater.where")
@pytest.mark.parametrize(("terrain", "may"), [("river", True), ("lake", False)])
def test_a_crater_can_be_dug_in_a_river_hex_but_not_in_a_lake(terrain, may):
    assert ("dig" in position("liberator 0520", ground=f"{terrain} 0520").play("move L1 at 0").keys) == may


@rule("crater.where")
def test_digging_harms_neither_the_enemy_nor_the_building_in_the_hex():
    scene = position("liberator 0520", "lupis 0520, squad 0520", ground="building 1x3 0520").play("move L1 at 0", "dig")
    assert (scene.damage("U1"), scene["S1"].men, scene.building("0520")) == ({}, 8, ["..."])


@rule("crater.hull-down", "ruling.crater-once")
@pytest.mark.parametrize(("landing", "number"), [("hull-down", 7), ("ground", 9), ("hover", 9)])
def test_only_a_vehicle_that_chooses_to_ground_in_the_crater_has_its_2_on_top_of_the_terrain(landing, number):
    scene = position("liberator 0520", "horatius 0516 s", ground="crater 0520, light-woods 0520")
    assert scene.play("move L1 at 0").stop(landing=landing).needs("H1", "150mm L1 heap") == [number]


@rule("crater.hull-down")
def test_going_hull_down_is_a_grounding_with_its_damage_and_needs_a_crater():
    scene = position("liberator 0520 v=1", ground="crater 0519").play("move L1 at 1", "step 0519")
    assert scene.stop(landing="hull-down").damage("L1") == {"bottom": 10}
    assert position("liberator 0520").play("move L1 at 0", "stop", "brake 0").keys == ["ground", "hover"]


@rule("crater.hull-down")
def test_a_ground_vehicle_just_drives_in_and_loses_the_cover_when_it_leaves():
    scene = position("badger 0520", ground="crater 0519").play("move D1", "step 0519").stop(landing="hull-down")
    assert scene["D1"].hull_down
    assert not scene.next_turn().play("move D1", "step 0518").stop()["D1"].hull_down


@rule("crater.hull-down")
def test_hull_weapons_fire_from_a_crater():
    assert "150mm" in battle("horatius 0520 hull-down", "viper 0516").weapons("H1")


@rule("crater.capacity")
def test_a_crater_holds_one_vehicle_of_either_side_and_a_second_crater_a_second():
    def landings(*keys):
        return position("liberator 0520", "lupis 0520 hull-down").play("move L1 at 0", *keys, "stop", "brake 0").keys

    assert "hull-down" not in landings() and "hull-down" in landings("dig")


@rule("crater.capacity")
def test_beside_its_vehicle_a_crater_holds_one_squad():
    scene = position("liberator 0520 hull-down, squad 0520, squad 0520").play("hold S1", "hold S2")
    assert (scene["S1"].hull_down, scene["S2"].hull_down) == (True, False)


@rule("crater.removal")
@pytest.mark.parametrize(("tog", "craters"), [("badger 3030", {}), ("badger 0516 hull-down", {516: 1})])
def test_rubble_fills_only_the_empty_craters_of_its_hex(tog, craters):
    scene = battle("liberator 0520", tog, ground="building 1x5 0516, crater 0516, crater 0517")
    assert scene.declare("L1", "laser-5/6 0516").resolve(1, 1).state.craters == craters | {517: 1}
