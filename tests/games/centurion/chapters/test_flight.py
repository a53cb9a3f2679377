import pytest

from tests.games.centurion.chapters.kit import filled, hits, numbers
from tests.games.centurion.kit import battle, position
from tests.games.centurion.screen.staging import ask

ON = {"chapters": "flight"}
rule = pytest.mark.rule


def starts(scene, mode):
    return [int(key.split()[3]) for key in scene.keys if key.startswith("move L1 at") and key.endswith(mode)]


@rule("flight.change", "ruling.flight-details")
def test_one_step_of_mode_costs_one_thrust():
    scene = position("liberator 0520 v=4", **ON)
    assert (max(scene.velocities("L1")), max(starts(scene, "ttf")), starts(scene, "laf")) == (10, 9, [])
    assert not starts(position("liberator 0520 v=4"), "ttf")
    scene = position("liberator 0520 v=4 laf", **ON)
    assert starts(scene, "ttf") and not starts(scene, "nf")


@rule("flight.change")
def test_descending_into_woods_meets_their_speed_limit_at_once():
    scene = position("liberator 0520 v=10 ttf", ground="heavy-woods 0520", **ON)
    assert scene.play("move L1 at 10 nf", dice=[1]).tests == [3]
    assert not position("liberator 0520 v=10", ground="heavy-woods 0520", **ON).play("move L1 at 10 ttf").tests


@rule("flight.change")
def test_the_thrust_for_a_change_of_mode_is_not_there_for_braking():
    scene = position("liberator 0520 v=2", **ON).play("move L1 at 2 ttf", "step 0519 0518", "stop")
    assert max(map(int, scene.offered("brake"))) == 6 - 1


@rule("flight.ttf", "flight.laf", "ruling.flight-details")
@pytest.mark.parametrize(
    ("ground", "mode", "cost"),
    [
        ("heavy-woods 0519", "ttf", 1),
        ("building 1x10 0519", "ttf", 1),
        ("level 2 0519", "ttf", 3),
        ("level 2 0519, heavy-woods 0519", "laf", 1),
        ("building 4x10 0519", "laf", 1),
    ],
)
def test_what_a_hex_costs_aloft(ground, mode, cost):
    scene = position(f"liberator 0520 v=12 {mode}", ground=ground, **ON).play("move L1 at 12", "step 0519")
    assert (12 - scene.move.points, scene.tests) == (cost, [])


@rule("ruling.flight-details")
def test_tree_top_flight_meets_the_speed_limit_of_a_taller_building():
    def tests(levels):
        scene = filled(position("liberator 0520 v=12 ttf", ground=f"building {levels}x10 0519", **ON), 1)
        return scene.play("move L1 at 12", "step 0519").tests

    assert (len(tests(1)), len(tests(2))) == (0, 1)


@rule("flight.laf")
def test_velocity_at_low_altitude_is_capped_at_75():
    assert max(position("liberator 0520 v=73 laf", **ON).velocities("L1")) == 75


@rule("flight.los")
@pytest.mark.parametrize(
    ("between", "mode", "is_seen"),
    [
        ("light-woods 0513", "", False),
        ("light-woods 0513", "ttf", True),
        ("level 2 0513", "ttf", False),
        ("level 3 0513", "laf", True),
    ],
)
def test_height_sees_over_things(between, mode, is_seen):
    scene = battle("liberator 0515", f"horatius 0510 s {mode}", ground=between, **ON)
    assert bool(scene.shots("L1")) == is_seen


@rule("flight.hit-laf", "flight.hit-ttf", "flight.same-mode", "ruling.ttf-location")
@pytest.mark.parametrize(
    ("own", "theirs", "die", "number", "section"),
    [
        ("", "laf", 10, 6, "bottom"),
        ("ttf", "laf", 10, 6, "bottom"),
        # The book's example: at range 5, dice of 1 and 2 hit the bottom.
        ("", "ttf", 2, 6, "bottom"),
        ("", "ttf", 3, 6, "front"),
        ("ttf", "ttf", 1, 3, "turret"),
        ("laf", "laf", 4, 3, "front"),
        ("laf", "ttf", 1, 3, "turret"),
    ],
)
def test_fire_from_below_meets_the_bottom(own, theirs, die, number, section):
    """The base is 10, and the Horatius has a front shield of 7 and a bottom one of 4."""
    scene = battle(f"liberator 0515 {own}", f"horatius 0510 s {theirs}", **ON)
    filled(scene).declare("L1", "laser-5/6 H1").resolve(1, *([] if theirs == "laf" != own else [die]), 5)
    assert (numbers(scene), hits(scene)[0][0]) == ([number], section)


@rule("ruling.flight-details")
def test_a_vehicle_aloft_has_no_cover():
    assert battle("liberator 0515", "horatius 0510 s ttf", ground="heavy-woods 0510", **ON).needs(
        "L1", "50mm H1 apds"
    ) == [10]


@rule("flight.drive-loss", "ruling.falls")
@pytest.mark.parametrize(("mode", "damage"), [("", 10), ("ttf", 30)])
def test_a_lost_drive_grounds_harder_from_tree_top_height(mode, damage):
    scene = filled(battle(f"augustus 0515 v=1 {mode} pending=drive", **ON)).resolve()
    assert (scene["G1"].grounded, scene["G1"].mode, scene.damage("G1")["bottom"]) == (True, "nf", damage + 1)


@rule("flight.drive-loss", "ruling.falls")
def test_from_low_altitude_the_fall_counts_as_velocity_10():
    scene = filled(battle("augustus 0515 laf pending=drive", **ON)).resolve()
    assert sum(len(cue.marked) for cue in scene.cues("rows")) == 100


@rule("flight.jump")
def test_a_squad_jumps_anywhere_on_the_path_to_the_ground_or_a_roof():
    scene = position("viper 0520 v=4 laf carrying=squad", ground="building 3x10 0518", **ON)
    assert scene.play("move V1 at 4", "step 0519").offered("jump") == {"S1"}
    scene.play("step 0518", "jump S1 top", "step 0517")
    assert (scene.at("S1"), scene["S1"].storey, scene.at("V1")) == ("0518", 3, "0517")
    assert not position("viper 0520 v=4 carrying=squad", **ON).play("move V1 at 4", "step 0519").offered("jump")


@rule("flight.jump", "house.aloft")
def test_only_a_vehicle_in_normal_flight_is_boarded():
    assert position("viper 0520, squad 0520", **ON).offered("mount")
    assert not position("viper 0520 ttf, squad 0520", **ON).offered("mount")


@rule("flight.jump")
@pytest.mark.parametrize(("mode", "is_offered"), [("", True), ("ttf", False)])
def test_only_a_vehicle_in_normal_flight_lets_a_squad_climb_down(mode, is_offered):
    assert position(f"viper 0520 {mode} carrying=squad", **ON).until("dismount S1") == is_offered


@rule("flight.jump-exposed")
def test_a_squad_shot_in_mid_drop_has_no_cover():
    """A die of 5 on the 100 mm's line kills 2 in the open; the heavy woods would lower it."""
    scene = position("badger 0514 s", "lupis 0520 v=2 ttf carrying=squad", ground="heavy-woods 0519", **ON)
    scene.play("watch D1", "move U1 at 2", "step 0519", "decline", "jump S1")
    scene.play("fire D1", "shoot D1 100mm S1 ap").until("steer", dice=[1, 5])
    assert scene["S1"].dying + scene["S1"].dead == 2


@rule("house.circling")
def test_a_vehicle_that_circles_goes_on_braking_and_comes_back():
    scene = position("liberator 0501 v=30 laf, badger 0130", **ON).play("move L1 at 30", "circle")
    assert (scene.at("L1"), scene["L1"].velocity) == ("waiting", 24)
    scene.next_turn().next_turn()
    assert scene["L1"].velocity == 18 and any(key.startswith("move L1") for key in scene.keys)


def test_a_click_on_the_edge_at_low_altitude_circles_off_rather_than_falling():
    course = ask(position("aeneas 3002 se v=75 laf", **ON).game, "course", unit="A1", hex=3002).course
    assert course.circles and course.keys[-1] == "circle"


@rule("flight.jump")
def test_no_squad_jumps_into_a_lake():
    scene = position("viper 0520 v=4 ttf carrying=squad", ground="lake 0519", **ON)
    assert not scene.play("move V1 at 4", "step 0519").offered("jump")


@rule("flight.jump", "flight.jump-exposed")
def test_by_the_combat_phase_a_squad_that_jumped_fights_and_has_its_cover():
    """The heavy woods lower the die of 5 to 3, which kills nobody."""
    scene = position("viper 0520 v=1 ttf carrying=squad", "badger 0517 s", ground="heavy-woods 0519", **ON)
    scene.play("move V1 at 1", "step 0519", "jump S1")
    assert scene.until("fire S1") and scene.declare("D1", "100mm S1 ap").resolve(1, 5)["S1"].dead == 0
