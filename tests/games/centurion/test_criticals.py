"""What each internal component does when it is hit."""

import pytest

from tests.games.centurion.kit import STOCK, battle, position

rule = pytest.mark.rule
FACING = {"front": "s", "turret": "s", "stern": "n", "left": "sw", "right": "se"}
LIBERATOR = {"laser-5/6", "150mm", "50mm", "tvlg-4", "tvlg-4#2"}


def burnt(kind, section, column):
    """The components lost to a 5-point laser down a column without armor."""
    scene = battle("aeneas 0510", f"{kind} 0505 {FACING[section]} stripped={section}")
    name, scene.dice.filler = list(scene.state.units)[1], 1
    return (
        scene.declare("A1", f"laser-1.5/4 {name}").resolve(1, 1 if section == "turret" else 9, column)[name].sheet.lost
    )


@rule("damage.one-box")
@pytest.mark.parametrize(
    ("kind", "section", "column", "lost"),
    [
        ("viper", "turret", 2, {"comm": 1, "gunner": 2}),
        ("viper", "turret", 5, {"targeting": 2, "turret": 2}),
        ("viper", "stern", 5, {"thrust-1": 1, "thrust-2": 1, "thrust-3": 1, "stern-ammo": 1}),
        ("viper", "stern", 10, {"left-shield-1": 1, "left-vane": 2}),
        ("viper", "left", 4, {"hull-1": 2}),
        ("viper", "left", 7, {}),
        ("viper", "front", 5, {"infantry": 4}),
        ("viper", "front", 1, {"front-shield-1": 2, "sensors-1": 2}),
        ("liberator", "front", 5, {}),
        ("lupis", "right", 5, {}),
        pytest.param("badger", "stern", 10, {"mobility": 2}, marks=rule("crit.mobility")),
        ("badger", "front", 1, {}),
    ],
)
def test_a_box_harms_the_component_drawn_there_if_the_vehicle_has_one(kind, section, column, lost):
    assert burnt(kind, section, column) == lost


@rule("crit.targeting")
@pytest.mark.parametrize("boxes", [1, 3])
def test_each_targeting_box_takes_1_off_every_attack(boxes):
    scene = battle(f"liberator 0510 hit=targeting*{boxes}", "badger 0505")
    assert scene.needs("L1", "150mm D1 heap", "tvlg-4 D1") == [10 - boxes] * 2


@rule("crit.conscious", "ruling.crew")
@pytest.mark.parametrize("role", ["commander", "gunner", "driver"])
@pytest.mark.parametrize(("die", "is_out"), [(5, False), (6, True)])
def test_a_wounded_man_tests_once_against_8_less_all_the_boxes_he_has_lost(role, die, is_out):
    scene = battle(f"liberator 0510 hit={role} pending={role}*2", dice=[die])
    assert (scene.tests, role in scene["L1"].sheet.unconscious) == ([5], is_out)


@rule("crit.conscious")
def test_with_his_last_box_he_is_dead_and_never_tests_again():
    scene = battle("liberator 0510 hit=driver*5 pending=driver").next_turn().next_turn()
    assert (scene.tests, scene.velocities("L1")) == ([], [])


@rule("crit.wake", "ruling.crew")
def test_he_may_wake_in_the_end_phase_of_each_later_turn():
    scene = battle("liberator 0510 pending=driver*2", dice=[7]).next_turn()
    assert scene.velocities("L1") == scene.next_turn(7).velocities("L1") == []
    assert scene.next_turn(6).velocities("L1") and scene.tests == [6, 6, 6]


@rule("crit.commander")
@pytest.mark.parametrize("harm", ["out=commander", "hit=commander*6"])
def test_without_its_commander_a_vehicle_cannot_paint_but_still_fires(harm):
    assert battle(f"liberator 0510 {harm}", "lupis 0505").paintable("L1") == set()
    assert battle(f"liberator 0510 {harm}", "lupis 0505").weapons("L1") == LIBERATOR


@rule("crit.both-out", "ruling.crew")
@pytest.mark.parametrize(
    ("harm", "fires"),
    [
        ("out=commander out=gunner", False),
        ("hit=commander*6 out=gunner", False),
        ("hit=commander out=gunner", True),
        ("hit=gunner*6 out=driver", True),
    ],
)
def test_no_weapon_fires_with_both_commander_and_gunner_out(harm, fires):
    assert battle(f"liberator 0510 {harm}", "lupis 0505").weapons("L1") == (LIBERATOR if fires else set())


@rule("crit.turret-weapons", "damage.one-box")
def test_one_turret_weapons_box_ends_them_all_with_the_painting_laser_and_the_vulcan():
    assert battle("liberator 0510 hit=turret", "lupis 0505").weapons("L1") == {"tvlg-4", "tvlg-4#2"}
    assert battle("liberator 0510 hit=turret", "lupis 0505").paintable("L1") == set()
    assert (
        not battle("liberator 0510 hit=turret", "lupis 0505").declare("U1", "smlm-2 L1").until("vulcan", dice=[1, 5, 5])
    )


@rule("crit.hull-weapons")
@pytest.mark.parametrize(("mount", "lost"), [("hull-1", {"laser-7.5/6#2", "smlm-2"}), ("hull-2", {"mdc-8", "tvlg-6"})])
def test_a_hull_box_ends_every_weapon_in_that_mount(mount, lost):
    whole = battle("bulwark 0510", "lupis 0505").weapons("B1")
    assert whole - battle(f"bulwark 0510 hit={mount}", "lupis 0505").weapons("B1") == lost


@rule("crit.shields")
@pytest.mark.parametrize(("side", "factor"), [("front", 7), ("left", 6), ("right", 6), ("stern", 7)])
def test_a_shield_drops_only_with_both_its_locations_hit(side, factor):
    def number(harm):
        return battle("liberator 0510", f"horatius 0505 {FACING[side]} {harm}").needs("L1", "laser-5/6 H1")

    assert number(f"hit={side}-shield-1*2") == number(f"hit={side}-shield-2") == [10 - factor]
    assert number("hit=bottom-shield-1 hit=bottom-shield-2") == [10 - factor]
    assert number(f"hit={side}-shield-1 hit={side}-shield-2") == [10]


THRUST_TABLE = (
    "1 1 0, 2 1 1, 2 2 1, 3 2 1, 4 3 1, 5 3 2, 5 4 2, 6 4 2, 7 5 2, 8 5 3, 8 6 3, 9 6 3, 10 7 3, 11 7 4, 11 8 4"
)


@rule("crit.thrust", "ruling.thrust-table")
@pytest.mark.parametrize(("thrust", "row"), list(enumerate(THRUST_TABLE.split(","), 1)))
def test_thrust_falls_as_the_books_table_has_it(thrust, row):
    vehicles = [each | {"thrust": thrust} for each in STOCK.setup.components["vehicles"]]
    scene = position(
        "viper 0510 hit=thrust-1, viper 0510 hit=thrust-2, viper 0510 hit=thrust-3", components={"vehicles": vehicles}
    )
    assert [str(max(scene.velocities(unit))) for unit in ("V1", "V2", "V3")] == row.split()


@rule("crit.thrust", "ruling.thrust-table")
def test_thrust_hits_do_not_add_up_and_slow_a_ground_vehicle_alike():
    assert max(position("viper 0510 hit=thrust-1*4 hit=thrust-2*2").velocities("V1")) == 4
    assert position("mule 0510 hit=thrust-2").play("move M1").move.points == 3


@rule("crit.vane")
@pytest.mark.parametrize(("vane", "way"), [("left", "right"), ("right", "left")])
def test_without_a_vane_a_vehicle_turns_only_the_other_way(vane, way):
    assert position(f"viper 0510 v=2 hit={vane}-vane").play("move V1 at 2", "step 0509").offered("turn") == {way}


@rule("crit.mobility")
def test_without_mobility_a_ground_vehicle_only_turns():
    scene = position("badger 0510 hit=mobility").play("move D1")
    assert {key.split()[0] for key in scene.keys} == {"face", "stop"}


@rule("crit.ammo")
@pytest.mark.parametrize(("dice", "status"), [([4], "0510"), ([5, 1], "exploded")])
@pytest.mark.parametrize("store", ["stern-ammo", "bottom-ammo"])
def test_ammunition_tests_against_7_less_the_boxes_lost_there(store, dice, status):
    scene = battle(f"liberator 0510 hit={store} pending={store}*2", dice=dice)
    assert (scene.tests[0], scene.at("L1")) == (4, status)


@rule("ruling.ammo")
def test_each_store_keeps_its_own_count_and_tests_only_when_freshly_hit():
    assert battle("viper 0510 pending=stern-ammo*3 pending=bottom-ammo", dice=[1, 1]).tests == [4, 6]
    assert battle("viper 0510 hit=stern-ammo*3 pending=bottom-ammo", dice=[1]).tests == [6]


@rule("ruling.internal-timing")
def test_ammunition_is_tested_before_consciousness_and_both_before_the_grounding():
    scene = battle("liberator 0510 v=1 pending=drive pending=gunner*3 pending=stern-ammo", dice=[1, 1])
    cues = [event.cue.kind for event in scene.game.events(None) if event.cue]
    assert (scene.tests, [kind for kind in cues if kind in ("test", "rows")]) == ([6, 5], ["test", "test", "rows"])


@rule("crit.ammo-escape")
@pytest.mark.parametrize("velocity", [3, pytest.param(-3, marks=rule("ruling.reverse"))])
def test_crew_and_squad_escape_separately_against_8_less_the_velocity(velocity):
    scene = battle(f"viper 0510 v={velocity} carrying=squad pending=stern-ammo", dice=[10, 6, 5])
    assert (scene.tests[1:], scene.at("V1c"), scene.at("S1")) == ([5, 5], "eliminated", "0510")


@rule("crit.ammo-escape")
def test_a_squad_on_the_outside_has_a_test_of_its_own():
    scene = battle("liberator 0510 v=2 carrying=squad pending=stern-ammo", dice=[10, 6, 7])
    assert (scene.tests[1:], scene.at("L1c"), scene.at("S1")) == ([6, 6], "0510", "eliminated")


@rule("crit.ammo-escape")
def test_the_escape_uses_their_next_move():
    scene = battle("viper 0510 carrying=squad pending=stern-ammo, viper 0520", dice=[10, 1, 1]).next_turn()
    assert scene.offered("hold") == {"V2"} and scene.play("hold V2").side == "tog"
    assert scene.next_turn().offered("hold") == {"V2", "S1", "V1c"}


@rule("crit.sensors")
@pytest.mark.parametrize(("harm", "tests"), [("hit=sensors-1*4", []), ("hit=sensors-1 hit=sensors-2", [4])])
def test_with_both_sensor_locations_hit_limits_are_halved(harm, tests):
    scene = position(f"liberator 0510 v=5 {harm}", ground="light-woods 0509")
    assert scene.play("move L1 at 5", "step 0509", dice=[1] * len(tests)).tests == tests


@rule("crit.infantry", "ruling.compartment")
@pytest.mark.parametrize(
    ("before", "fresh", "men"), [(0, 3, 8), (0, 4, 7), (3, 1, 7), (4, 3, 8), (2, 7, 6), (1, 22, 3)]
)
def test_every_fourth_compartment_box_kills_a_man_then_aboard(before, fresh, men):
    earlier = f"hit=infantry*{before}" if before else ""
    assert battle(f"viper 0510 carrying=squad {earlier} pending=infantry*{fresh}")["S1"].men == men


@rule("crit.infantry")
def test_the_last_compartment_box_kills_all_aboard_and_leaves_only_the_outside_to_ride_on():
    scene = battle("viper 0510 carrying=squad hit=infantry*23 pending=infantry, squad 0510").next_turn()
    assert (scene.at("S1"), scene.offered("mount"), scene.offered("ride")) == ("eliminated", set(), {"S2 V1"})


OUT_OF_CONTROL = pytest.mark.parametrize("harm", ["out=driver", "hit=helm"])


@rule("crit.driver", "crit.helm", "ruling.out-of-control")
@OUT_OF_CONTROL
def test_out_of_control_a_vehicle_neither_thrusts_nor_turns_nor_stops(harm):
    scene = position(f"augustus 0510 v=3 {harm}")
    assert scene.velocities("G1") == [3]
    assert (scene.play("move G1 at 3").at("G1"), scene["G1"].velocity, scene.side) == ("0507", 3, "tog")


@rule("crit.driver", "crit.helm", "ruling.out-of-control")
@OUT_OF_CONTROL
def test_it_passes_piloting_only_on_a_1_and_stops_where_it_strikes(harm):
    scene = position(f"augustus 0510 v=10 {harm}", ground="light-woods 0508:0509").play("move G1 at 10", dice=[1, 2])
    assert (scene.at("G1"), scene["G1"].velocity, scene.damage("G1")["front"]) == ("0508", 0, 10)


@rule("ruling.out-of-control")
def test_points_that_it_cannot_spend_ground_it_at_full_velocity():
    scene = position("augustus 0510 v=2 out=driver", ground="light-woods 0508").play("move G1 at 2")
    assert (scene.at("G1"), scene.damage("G1")["bottom"]) == ("0509", 20)


@rule("crit.helm")
def test_the_helm_never_comes_back():
    assert position("viper 0510 hit=helm").next_turn().next_turn().velocities("V1") == []


@rule("house.ground-driver")
def test_a_ground_vehicle_without_its_driver_stays_as_it_is():
    assert position("badger 0510 out=driver").keys == ["watch D1", "hold D1"]


@rule("crit.digging")
def test_a_digging_hit_ends_digging():
    assert "dig" not in position("viper 0510 hit=digging").play("move V1 at 1").keys


@rule("crit.drive")
def test_without_its_drive_a_vehicle_grounds_at_its_velocity_and_never_moves_but_fights_on():
    scene = battle("liberator 0510 v=3 pending=drive", "aeneas 0505").next_turn()
    assert (scene.damage("L1"), scene["L1"].grounded, scene.keys) == ({"bottom": 31}, True, ["watch L1", "hold L1"])
    assert scene.weapons("L1") == LIBERATOR and scene.needs("A1", "laser-1.5/4 L1") == [4]


@rule("crit.engine")
def test_without_its_engine_a_ground_vehicle_neither_moves_nor_turns_but_fights_on():
    scene = position("badger 0510 hit=engine", "lupis 0505")
    assert (scene.keys, scene.weapons("D1")) == (["watch D1", "hold D1"], {"100mm", "tvlg-4"})


@rule("crit.destroyed", "damage.destroyed-unit", "house.wreck")
def test_one_vehicle_destroyed_box_grounds_it_and_all_get_out_next_turn():
    scene = battle("viper 0510 v=1 carrying=squad hit=gunner*6 pending=destroyed")
    assert (scene.at("V1"), scene.damage("V1")["bottom"], scene.at("S1")) == ("wrecked", 10, "riding")
    scene.next_turn()
    assert (scene.at("S1"), scene.at("V1c"), scene["V1c"].men) == ("0510", "0510", 2)
    assert scene.offered("move") == {"V1c"}


@rule("damage.destroyed-unit", "house.wreck")
@pytest.mark.parametrize(("driver", "dice", "status"), [(6, [], "lifeless"), (5, [1], "0510")])
def test_a_vehicle_is_out_with_its_whole_crew_dead(driver, dice, status):
    scene = battle(f"liberator 0510 v=1 hit=gunner*6 hit=commander*6 pending=driver*{driver}", dice=dice)
    assert (scene.at("L1"), scene["L1"].grounded) == (status, status == "lifeless")


@rule("house.wreck")
def test_a_wreck_takes_up_no_crater():
    scene = battle("viper 0510 hull-down pending=destroyed, liberator 0510").next_turn()
    assert scene.play("move L1 at 0").stop(landing="hull-down")["L1"].hull_down


@rule("house.lake-wreck")
def test_nobody_gets_out_of_a_wreck_in_a_lake():
    scene = battle("viper 0510 carrying=squad pending=destroyed", ground="lake 0510").next_turn()
    assert (scene.at("S1"), scene.at("V1c")) == ("eliminated", "eliminated")
