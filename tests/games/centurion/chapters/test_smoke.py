import pytest

from tests.games.centurion.chapters.kit import arrive, falls, filled, smoky
from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule
ON = {"chapters": "smoke flight"}


def in_the_end_phase(scene):
    return arrive(scene, "smoke", turn=scene.turn)


@rule("smoke.who")
def test_cannon_mortars_and_artillery_that_have_not_fired_may_fire_smoke():
    scene = battle(
        "liberator 0515, mortars 0516 / longshot 0517, squad 0518", "horatius 0510", chapters="smoke artillery"
    )
    filled(scene).declare("L1", "150mm H1 heap")
    assert {each.split()[0] for each in in_the_end_phase(scene).offered("smoke")} == {"L1", "S1", "O1"}
    assert {each for each in scene.offered("smoke") if each.startswith("L1")} == {"L1 50mm"}


@rule("smoke.same-target")
def test_smoke_follows_the_vehicles_other_fire():
    scene = filled(battle("liberator 0515", "horatius 0510", **ON)).declare("L1", "laser-5/6 H1")
    in_the_end_phase(scene).play("smoke L1 150mm")
    assert (scene.keys, scene.refuses("aim 0511")) == (["aim 0510"], "smoke.same-target")


@rule("smoke.shot")
@pytest.mark.parametrize(("dice", "hex"), [([9], 508), ([10, 4], 509)])
def test_a_smoke_shell_needs_sight_tests_without_terrain_and_fills_one_hex(dice, hex):
    scene = in_the_end_phase(battle("liberator 0515", ground="heavy-woods 0508, level 3 0715", **ON))
    assert scene.play("smoke L1 150mm").refuses("aim 1015") == "los.block"
    scene.play("aim 0508", dice=dice).resolve()
    assert (falls(scene), scene.state.smoke) == ([(9, hex)], [hex])


def test_with_nothing_in_view_the_hexes_listed_for_smoke_are_those_close_by():
    scene = in_the_end_phase(battle("liberator 0505", ground="level 3 0706, level 3 0707, level 3 0607", **ON))
    assert scene.play("smoke L1 50mm").keys == [f"aim {hex:04}" for hex in (404, 405, 504, 505, 506, 604, 605)]


@rule("smoke.grenade", "ruling.smoke-stock", "smoke.ends")
def test_each_of_four_grenades_fills_three_hexes_for_a_turn():
    scene = battle("liberator 1010", **ON)
    for facing, hexes in [("n", [910, 1009, 1110]), ("s", [911, 1011, 1111])] * 2:
        assert not in_the_end_phase(scene).play("grenade L1", f"face {facing}").offered("grenade")
        assert scene.resolve().state.smoke == hexes
        scene.turn += 1
    assert not in_the_end_phase(scene).offered("grenade") and scene.resolve().state.smoke == []


@rule("smoke.speed")
@pytest.mark.parametrize(("velocity", "smoke", "count"), [(3, ["0519"], 0), (4, ["0519"], 1), (4, [], 0)])
def test_smoke_halves_the_speed_limit(velocity, smoke, count):
    scene = filled(position(f"liberator 0520 v={velocity}", ground="heavy-woods 0519", edit=smoky(*smoke), **ON), 1)
    assert len(scene.play(f"move L1 at {velocity}", "step 0519").tests) == count


@rule("smoke.speed")
@pytest.mark.parametrize(("mode", "count"), [("", 1), ("ttf", 1), ("laf", 0)])
def test_smoke_slows_all_but_low_altitude_flight(mode, count):
    scene = filled(position(f"liberator 0520 v=20 {mode}", edit=smoky("0519"), **ON), 1)
    assert len(scene.play("move L1 at 20", "step 0519").tests) == count


@rule("smoke.cover")
def test_smoke_gives_2_cover_and_blocks_sight_one_level_high():
    assert battle("liberator 0515", "horatius 0510", edit=smoky("0510"), **ON).needs("L1", "50mm H1 apds") == [8]
    assert not battle("liberator 0515", "horatius 0510", edit=smoky("0513"), **ON).shots("L1")
    high = "level 1 0515, level 1 0510"
    assert battle("liberator 0515", "horatius 0510", ground=high, edit=smoky("0513"), **ON).shots("L1")


@rule("smoke.ends")
def test_a_digging_charge_blows_smoke_away():
    scene = position("liberator 0520 v=1", edit=smoky("0519", "0518"), **ON).play("move L1 at 1", "step 0519")
    assert scene.play("dig").state.smoke == [518]


@rule("smoke.speed")
@pytest.mark.parametrize("mode", ["", "ttf"])
def test_over_clear_ground_the_limit_in_smoke_is_10(mode):
    def tests(velocity):
        scene = filled(position(f"liberator 0520 v={velocity} {mode}", edit=smoky("0519"), **ON), 1)
        return scene.play(f"move L1 at {velocity}", "step 0519").tests

    assert (tests(10), tests(11)) == ([], [5 - 1])


@rule("smoke.shot")
def test_a_smoke_shell_keeps_to_its_cannons_range_and_arc():
    """The 50 mm reaches 6 hexes from the turret, and the 150 mm is in the hull."""
    scene = in_the_end_phase(battle("horatius 0515", **ON)).play("smoke H1 50mm")
    assert [scene.game.is_legal(f"aim {hex}") for hex in ("0521", "0522")] == [True, False]
    assert in_the_end_phase(battle("horatius 0515", **ON)).play("smoke H1 150mm").refuses("aim 0518") == "arc.mounts"


@rule("smoke.shot", "ruling.mortars")
@pytest.mark.parametrize(("dead", "rounds"), [(2, 2), (3, 1)])
def test_each_manned_mortar_fires_a_round(dead, rounds):
    scene = in_the_end_phase(battle(f"badger 0101, mortars 0515 dead={dead}", **ON))
    assert falls(scene.play("smoke S1 mortar", "aim 0510", dice=[1] * rounds)) == [(10, 510)] * rounds


@rule("house.aloft")
def test_no_grenade_is_thrown_from_low_altitude():
    assert in_the_end_phase(battle("liberator 0515 laf, liberator 0516 ttf", **ON)).offered("grenade") == {"L2"}


@rule("smoke.who")
def test_a_gun_that_has_shelled_fires_no_smoke():
    scene = arrive(battle("longshot 0517", chapters="smoke artillery"), "gun", turn=1)
    assert not in_the_end_phase(scene.play("plot crater", "aim 0510", dice=[1])).offered("smoke")
