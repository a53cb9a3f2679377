"""Thrust, velocity points, turning, speeding and grounding."""

import pytest

from tests.games.centurion.kit import battle, opening, position

rule = pytest.mark.rule
LAKE = "lake 0520 r2"


def under_way(velocity, ground="", words="", **setting):
    """A Liberator that sets off northward from 0520 without accelerating."""
    return position(f"liberator 0520 v={velocity} {words}", ground=ground, **setting).play(f"move L1 at {velocity}")


def hexes_before_a_turn(scene):
    hexes = 0
    while not scene.offered("turn"):
        scene.dice.filler = 1
        scene.play(scene.keys[0])
        hexes += 1
    return hexes


@rule("grav.steps")
def test_a_move_is_acceleration_hexes_deceleration_and_grounding_and_its_velocity_is_kept():
    scene = position("liberator 0520 v=1").play("move L1 at 3", "step 0519 0518 0517", "stop", "brake 1", "hover")
    assert [kind for _, kind in scene.asked] == ["move", "steer", "steer", "steer", "steer", "brake", "landing"]
    assert scene.next_turn().velocities("L1")[0] == 2


@rule("grav.thrust")
def test_before_moving_velocity_only_rises_and_by_the_thrust_at_most():
    scene = position("liberator 0520 v=5")
    assert scene.velocities("L1") == [5, 6, 7, 8, 9, 10, 11]
    assert scene.refuses("move L1 at 4") == scene.refuses("move L1 at 12") == "grav.thrust"


@rule("grav.thrust")
@pytest.mark.parametrize(("velocity", "left"), [(2, 6), (4, 4), (7, 1)])
def test_braking_has_only_the_thrust_that_accelerating_left(velocity, left):
    scene = position("liberator 0520 v=2").play(f"move L1 at {velocity}")
    scene.ahead()
    assert scene.play("stop").offered("brake") == {str(points) for points in range(left + 1)}
    assert scene.stop(brake=left)["L1"].velocity == velocity - left


@rule("grav.facing")
@pytest.mark.parametrize(
    ("facing", "hex"), [("n", "0519"), ("ne", "0619"), ("se", "0620"), ("s", "0521"), ("sw", "0420"), ("nw", "0419")]
)
def test_a_grav_vehicle_enters_only_the_hex_ahead(facing, hex):
    assert under_way(2, words=facing).offered("step") == {hex}


@rule("grav.facing")
@pytest.mark.parametrize(
    ("way", "facings"), [("right", ["ne", "se", "s", "sw", "nw", "n"]), ("left", ["nw", "sw", "s", "se", "ne", "n"])]
)
def test_six_turns_one_way_face_each_hexside_and_lead_round_a_ring(way, facings):
    scene = under_way(5)
    for number, facing in enumerate(facings):
        if number == 5:
            scene.stop().next_turn().play("move L1 at 5")
        (ahead,) = scene.offered("step")
        assert scene.play(f"step {ahead}", f"turn {way}").facing("L1") == facing
    assert scene.at("L1") == "0520"


@rule("grav.facing")
def test_firing_astern_does_not_turn_the_hull():
    scene = battle("liberator 0520", "badger 0523").declare("L1", "150mm D1 heap").resolve(10)
    assert scene.facing("L1") == "n"


@rule("grav.spend-all", "ruling.short-move")
def test_a_vehicle_that_stops_one_point_short_must_ground_after_braking():
    scene = under_way(3).play("step 0519 0518")
    assert (scene.stop(brake=2)["L1"].grounded, scene.damage("L1")) == (True, {"bottom": 10})
    scene = under_way(3).play("step 0519 0518 0517")
    assert (scene.stop(brake=2)["L1"].grounded, scene["L1"].velocity) == (False, 1)


@rule("grav.spend-all")
def test_a_vehicle_under_way_can_neither_stay_nor_go_farther_than_its_velocity():
    assert position("liberator 0520 v=1").refuses("hold L1") == "grav.spend-all"
    assert under_way(4).ahead() == 4


@rule("grav.afford")
@pytest.mark.parametrize(("velocity", "hexes"), [(3, 1), (4, 2)])
def test_a_hex_is_entered_only_with_its_whole_cost_in_hand(velocity, hexes):
    assert under_way(velocity, "heavy-woods 0518").ahead() == hexes


@rule("grav.one-hex", "ruling.one-hex-move")
def test_a_first_hex_may_cost_more_than_the_velocity_and_then_is_the_whole_move_without_grounding():
    scene = under_way(1, "heavy-woods 0519, level 3 0519:0520")
    assert (scene.ahead(), scene.stop().at("L1"), scene["L1"].velocity) == (1, "0519", 1)


@rule("ruling.one-hex-move")
def test_velocity_0_enters_no_hex():
    assert under_way(0).offered("step") == set()


@rule("ruling.free-hexes")
def test_a_free_hex_after_the_last_point_may_be_entered_or_not():
    scene = under_way(1, "level 2 0519:0520").play("step 0519")
    assert scene.offered("step") == {"0518"}
    assert not scene.stop()["L1"].grounded


@rule("grav.prohibited", "house.under-water")
def test_a_vehicle_under_water_that_faces_the_shore_grounds_before_it():
    scene = position("liberator 0520 submerged", ground="lake 0520").play("move L1 at 1 submerged")
    assert scene.offered("step") == set()
    assert (scene.stop().at("L1"), scene["L1"].velocity, scene.damage("L1")) == ("0520", 0, {"bottom": 5})


@rule("grav.turn-spacing")
@pytest.mark.parametrize(
    ("velocity", "hexes"), [(2, 1), (5, 1), (6, 2), (10, 2), (11, 3), (19, 3), (20, 4), (29, 4), (30, 5), (60, 5)]
)
def test_the_straight_hexes_before_each_turn_grow_with_velocity(velocity, hexes):
    scene = under_way(velocity)
    assert hexes_before_a_turn(scene) == hexes
    assert hexes_before_a_turn(scene.play("turn right")) == hexes


@rule("grav.turn-spacing")
@pytest.mark.parametrize(("way", "facing"), [("left", "nw"), ("right", "ne")])
def test_a_turn_is_one_hexside_and_costs_nothing(way, facing):
    scene = under_way(3).play("step 0519", f"turn {way}")
    assert (scene.facing("L1"), scene.refuses(f"turn {way}"), scene.ahead()) == (facing, "grav.turn-spacing", 2)
    assert max(scene.play("stop").offered("brake")) == "6"


@rule("grav.turn-spacing")
def test_the_spacing_is_that_of_the_velocity_after_accelerating():
    assert hexes_before_a_turn(position("liberator 0520 v=5").play("move L1 at 6")) == 2


@rule("ruling.turn-count")
@pytest.mark.parametrize(("carry", "hexes"), [("no", 2), ("yes", 1)])
def test_straight_hexes_carry_into_the_next_turn_only_by_option(carry, hexes):
    scene = under_way(6, options={"straight_hexes_carry": carry})
    scene.play("step 0519 0518 0517 0516 0515", "turn right", "step 0614").stop()
    assert hexes_before_a_turn(scene.next_turn().play("move L1 at 6")) == hexes


@rule("ruling.turn-count")
def test_a_turn_may_come_in_the_last_hex():
    assert under_way(1).play("step 0519", "turn left").stop().facing("L1") == "nw"


@rule("grav.spin")
def test_only_a_vehicle_that_began_at_velocity_0_spins_and_only_before_it_moves_off():
    scene = position("liberator 0520").play("move L1 at 3")
    assert scene.offered("face") == {"ne", "se", "s", "sw", "nw"}
    assert scene.play("face s", "step 0521").offered("face") == set()
    assert position("liberator 0520").play("move L1 at 3", "step 0519").offered("face") == set()
    assert under_way(1).refuses("face s") == "grav.spin"
    assert under_way(3).play("step 0519", "turn left").offered("face") == set()


@rule("grav.reverse", "ruling.reverse")
def test_a_negative_velocity_backs_up_at_the_usual_costs_and_spacing():
    scene = under_way(-6, "light-woods 0530")
    assert (hexes_before_a_turn(scene), scene.at("L1"), scene.facing("L1")) == (2, "0522", "n")
    assert under_way(-3, "light-woods 0521").ahead() == 2


@rule("grav.reverse", "ruling.reverse")
def test_in_reverse_accelerating_slows_and_may_pass_0_while_braking_speeds_up():
    assert position("liberator 0520 v=-2").velocities("L1") == [-2, -1, 0, 1, 2, 3, 4]
    assert position("liberator 0520 v=-2").play("move L1 at 1").offered("step") == {"0519"}
    assert under_way(-1).play("step 0521").stop(brake=3)["L1"].velocity == -4


@rule("ruling.reverse")
def test_grounding_in_reverse_does_damage_by_the_speed():
    assert under_way(-2).stop().damage("L1") == {"bottom": 20}


@rule("grav.reverse-limit")
@pytest.mark.parametrize(("velocity", "tests"), [(-4, []), (-5, [4])])
def test_in_reverse_the_limit_is_halved(velocity, tests):
    assert under_way(velocity, "light-woods 0521").play("step 0521", dice=[1] * len(tests)).tests == tests


@rule("ruling.halved-limits")
@pytest.mark.parametrize(("ground", "limit"), [("heavy-woods 0521", 2), ("building 1x5 0521", 3), ("", 5)])
def test_reverse_without_sensors_halves_twice_and_rounds_up(ground, limit):
    blind = "hit=sensors-1 hit=sensors-2"
    assert under_way(-limit, ground, blind).play("step 0521").tests == []
    assert under_way(-limit - 1, ground, blind).play("step 0521", dice=[1]).tests == [4]


@rule("speed.roll")
@pytest.mark.parametrize(("excess", "number"), [(1, 4), (2, 4), (3, 3), (4, 3), (5, 2), (10, 0)])
def test_the_piloting_number_falls_by_1_for_every_2_over_the_limit_or_part(excess, number):
    assert under_way(8 + excess, "light-woods 0519").play("step 0519", dice=[1]).tests == [number]


@rule("speed.roll")
def test_every_hex_over_the_limit_is_tested_and_a_pass_does_no_harm():
    scene = under_way(10, "light-woods 0517:0519")
    assert (scene.ahead(4, 4, 4), scene.damage("L1")) == (7, {})


@rule("speed.damage")
def test_a_crash_does_10_a_point_to_front_and_bottom_from_the_top_left_and_keeps_the_velocity():
    scene = under_way(10, "light-woods 0519").play("step 0519", dice=[5])
    assert scene.holes("L1", "front") == scene.holes("L1", "bottom") == ["#" * 10]
    assert (scene.ahead(), scene.stop()["L1"].velocity) == (8, 10)


@rule("speed.damage")
@pytest.mark.parametrize(("odd", "damage"), [("front", (20, 10)), ("bottom", (10, 20))])
def test_the_owner_says_where_the_odd_ten_goes(odd, damage):
    scene = under_way(11, "light-woods 0519").play("step 0519", f"split {odd}", dice=[10])
    assert (scene.damage("L1")["front"], scene.damage("L1")["bottom"]) == damage


@rule("speed.immediate", "ruling.row-overflow", "ruling.internal-timing")
def test_internal_damage_from_a_crash_acts_before_the_next_hex():
    scene = under_way(12, "light-woods 0519", "stripped=bottom").play("step 0519", dice=[10])
    assert scene.damage("L1") == {"front": 20, "bottom": 60}
    assert "dig" not in scene.keys and scene.offered("step") == {"0518"}


@rule("speed.immediate")
def test_a_crash_that_takes_the_drive_grounds_the_vehicle_there_without_braking():
    scene = position("liberator 0520 v=7 stripped=bottom", ground="heavy-woods 0519", edit=open_the_bottom)
    scene.play("move L1 at 7", "step 0519", "split bottom", dice=[10, 1])
    assert (scene["L1"].hex, scene.at("L1")) == (519, "wrecked")
    assert scene.cues("rows")[-1].section == "bottom" and ("renegade", "brake") not in scene.asked


@rule("speed.immediate")
def test_so_it_does_if_the_vehicle_survives_the_fall():
    scene = position("liberator 0520 submerged stripped=bottom", ground=LAKE, edit=open_the_bottom)
    scene.play("move L1 at 2 submerged", "step 0519", "split bottom", dice=[10])
    assert (scene.at("L1"), scene["L1"].velocity, scene["L1"].grounded, scene.side) == ("0519", 0, True, "tog")


def open_the_bottom(state):
    """The two rows over the drive."""
    state.units["L1"].sheet.gone["bottom"][4:6] = [0b11_1111_1111] * 2


@rule("grounding.choice", "grounding.damage")
@pytest.mark.parametrize(("brake", "boxes"), [(0, 30), (2, 10), (3, 0)])
def test_grounding_by_choice_ends_at_velocity_0_for_10_bottom_damage_a_point_left(brake, boxes):
    scene = under_way(3).play("step 0519 0518 0517").stop(brake, "ground")
    assert (scene["L1"].velocity, scene["L1"].grounded) == (0, True)
    assert scene.damage("L1") == ({"bottom": boxes} if boxes else {})


@rule("grounding.damage")
def test_row_damage_passes_over_boxes_that_are_gone():
    def edit(state):
        state.units["L1"].sheet.gone["bottom"][0] = 0b11100

    assert under_way(1, edit=edit).stop().holes("L1", "bottom") == ["##########", "###......."]


@rule("ruling.row-overflow")
def test_row_damage_runs_on_into_the_sections_own_internals():
    scene = under_way(6).stop()
    assert scene.damage("L1") == {"bottom": 60}
    assert scene["L1"].sheet.lost == {"bottom-shield-1": 2, "digging": 4, "bottom-shield-2": 2}


@rule("grounding.lift", "ruling.lift-off")
@pytest.mark.parametrize(("stance", "most"), [("", 6), ("grounded", 5), ("hull-down", 4), ("submerged", 4)])
def test_lifting_off_takes_1_thrust_or_2_from_a_crater_or_the_water(stance, most):
    scene = position(f"liberator 0520 {stance}", ground=LAKE if stance == "submerged" else "")
    assert scene.velocities("L1") == list(range(most + 1))
    scene.play("move L1 at 0", "stop")
    assert max(scene.offered("brake")) == str(most)
    assert not (scene.stop()["L1"].grounded or scene["L1"].hull_down or scene["L1"].submerged)


@rule("ruling.lift-off")
def test_a_vehicle_may_lift_spin_and_settle_back_into_its_crater():
    scene = position("liberator 0520 hull-down").play("move L1 at 0", "face s").stop(landing="hull-down")
    assert (scene.facing("L1"), scene["L1"].hull_down, scene.damage("L1")) == ("s", True, {})


@rule("grounding.water")
@pytest.mark.parametrize(("ground", "boxes", "submerged"), [(LAKE, 15, True), ("river 0520", 30, False)])
def test_a_lake_but_not_a_river_halves_the_damage_and_covers_the_vehicle(ground, boxes, submerged):
    scene = under_way(3, ground).stop()
    assert (scene.damage("L1"), scene["L1"].submerged) == ({"bottom": boxes}, submerged)


@rule("grounding.submerged")
def test_nothing_fires_or_paints_into_or_out_of_the_water():
    scene = position("liberator 0520 submerged", "horatius 0516 s", ground=LAKE)
    assert "watch L1" not in scene.keys
    assert not scene.until("paint", "fire")


@rule("grounding.submerged")
def test_nobody_gets_in_or_out_under_water_even_by_a_bridge():
    scene = position("viper 0520 submerged carrying=squad", ground=f"{LAKE}, road 0515-0525")
    assert scene.play("hold V1").kind != "dismount"
    scene = position("viper 0520 submerged, squad 0519", ground="lake 0520, road 0515-0525")
    assert scene.play("move S1", "step 0520", "stop").next_turn().offered("mount") == set()


@rule("grounding.submerged", "house.under-water")
def test_under_water_a_hex_costs_4_the_limit_is_1_and_lifting_takes_1_thrust():
    def submerged():
        return position("viper 0520 submerged", ground="lake 0520 r5")

    assert submerged().play("move V1 at 1 submerged", "step 0519").tests == []
    assert "move V1 at 7 submerged" in submerged().keys and "move V1 at 8 submerged" not in submerged().keys
    scene = submerged().play("move V1 at 7 submerged", "step 0519", dice=[1])
    assert (scene.tests, scene.move.points, scene["V1"].submerged) == ([2], 3, True)


@rule("ruling.map-edge")
def test_a_vehicle_that_leaves_the_map_is_out_for_good_with_its_squad():
    scene = position("viper 0502 v=5 carrying=squad, viper 0520").play("move V1 at 5", "step 0501", "exit").next_turn()
    assert (scene.at("V1"), scene.at("S1"), scene.offered("hold")) == ("exited", "exited", {"V2"})


@rule("house.entering")
def test_a_platoon_comes_on_inward_in_its_turn_at_any_velocity_up_to_its_limit_with_all_its_thrust_left():
    entering = {"enters": "west", "zone": ["0110"], "arrives": 2, "velocity": 4, "units": [{"type": "liberator"}]}
    platoons = [{"side": "renegade", **entering}, {"side": "tog", "units": [{"type": "badger", "at": "3030"}]}]
    scene = opening(ground="light-woods 0110, level 2 0110 r3", scenario={"platoons": platoons})
    assert not scene.until("move L1 at 1")
    assert scene.next_turn().keys == [f"move L1 at {velocity}" for velocity in (1, 2, 3, 4)]
    assert scene.play("move L1 at 3").keys == ["enter 0110 ne", "enter 0110 se"]
    assert scene.play("enter 0110 se").ahead() == 1
    assert max(scene.play("stop").offered("brake")) == "6"
