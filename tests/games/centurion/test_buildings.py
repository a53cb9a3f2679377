"""Going into buildings, firing out of them, and shooting them down."""

import pytest

from holotable.engine.errors import Fault
from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule


def shelled(size, shot, *dice, tog="badger 3030", firer="liberator"):
    """After one shot at the building in 0505."""
    weapon, _, shell = shot.partition(" ")
    scene = battle(f"{firer} 0510", tog, ground=f"building {size} 0505")
    return scene.declare(next(iter(scene.state.units)), f"{weapon} 0505 {shell}".strip()).resolve(1, *dice)


@rule("building.grid")
def test_a_building_has_a_row_of_boxes_for_each_level():
    assert battle("viper 0510", ground="building 10x40 0505").building("0505") == ["." * 40] * 10
    assert battle("viper 0510", ground="building 1x1 0505").building("0505") == ["."]


@rule("building.grid")
@pytest.mark.parametrize(
    ("size", "field"), [("0x10", "storeys"), ("11x10", "storeys"), ("2x0", "armor"), ("2x41", "armor")]
)
def test_it_has_1_to_10_levels_of_1_to_40_boxes(size, field):
    with pytest.raises(Fault) as refusal:
        battle("viper 0510", ground=f"building {size} 0505")
    assert refusal.value.place.endswith(field)


@rule("building.enter")
@pytest.mark.parametrize(
    ("size", "storey", "levels"),
    [("5x10", 0, "123"), ("2x10", 0, "12"), ("5x10", 1, "02"), ("5x10", 4, "035"), ("5x10", 5, "04")],
)
def test_a_squad_enters_at_level_1_to_3_changes_one_level_or_leaves_from_any(size, storey, levels):
    scene = position(f"squad 0505 storey={storey}", ground=f"building {size} 0505")
    assert scene.offered("storey") == {f"S1 {level}" for level in levels}
    assert ("move S1" in scene.keys) == (storey == 0)


@rule("building.enter", "terrain.building")
def test_that_is_its_whole_move_so_it_boards_only_a_turn_later_and_vehicles_stay_outside():
    scene = position("squad 0505 storey=2, viper 0505", ground="building 3x10 0505")
    assert scene.offered("mount") == set() and not any("V1" in key for key in scene.offered("storey"))
    assert not any("S1" in key for key in scene.play("storey S1 0").keys)
    assert scene.next_turn().offered("mount") == {"S1 V1"}


@rule("building.hit")
def test_a_shot_at_a_building_takes_no_terrain_modifier():
    assert battle("liberator 0510", ground="building 2x10 0505").needs("L1", "laser-5/6 0505") == [10]


@rule("building.hit")
@pytest.mark.parametrize(("die", "level"), [(1, 1), (2, 2), (3, 3), (4, 3), (10, 3)])
def test_the_die_picks_the_level_or_the_top_one(die, level):
    rows = shelled("3x12", "laser-5/6", die).building("0505")
    assert rows == ["#########..." if each == level else "." * 12 for each in (3, 2, 1)]


@rule("building.hit", "ruling.building-template")
@pytest.mark.parametrize(
    ("die", "rows"),
    [
        (2, ["#.........", "###.......", "#######...", "###......."]),
        (4, ["#######...", "###.......", "#.........", ".........."]),
    ],
)
def test_the_template_goes_in_sideways_and_what_overhangs_is_lost(die, rows):
    assert shelled("4x10", "150mm heap", die).building("0505") == rows


@rule("ruling.building-template")
def test_it_slides_to_the_rolled_levels_first_intact_box():
    scene = shelled("3x15", "laser-5/6", 2).next_turn().declare("L1", "50mm 0505 heap").resolve(1, 2)
    assert scene.building("0505") == [".........#.....", "#############..", ".........#....."]


@rule("building.collapse")
@pytest.mark.parametrize(("size", "standing"), [("4x9", 1), ("4x10", 4)])
def test_an_emptied_level_takes_all_above_with_it(size, standing):
    assert len(shelled(size, "laser-5/6", 2).building("0505")) == standing


@rule("building.collapse", "building.grid")
def test_what_is_left_standing_is_the_height_that_blocks_from_the_next_turn():
    ground = "level 2 0510, building 4x9 0507"
    scene = battle("liberator 0510", "badger 0503", ground=ground)
    assert "laser-5/6 D1" not in scene.shots("L1")
    assert "laser-5/6 D1" in scene.play("shoot L1 laser-5/6 0507").next_turn(1, 3).shots("L1")


@rule("building.collapse")
def test_squads_on_those_levels_die_and_those_below_or_outside_are_safe():
    squads = "squad 0505 storey=1, squad 0505 storey=2, squad 0505 storey=4 / squad 0505, lupis 0505"
    scene = shelled("4x9", "laser-5/6", 2, tog=squads)
    assert ([scene[f"S{n}"].men for n in (1, 2, 3, 4)], scene.damage("U1")) == ([8, 0, 0, 8], {})


@rule("building.collapse")
def test_losing_level_1_leaves_rubble_but_only_in_the_end_phase():
    scene = battle("liberator 0510, viper 0510", "badger 0505, badger 0503", ground="building 3x9 0505")
    scene.declare("L1", "laser-5/6 0505").declare("V1", "25mm D1 heap").next_turn(1, 1, 10)
    assert scene.cues("shot")[1].number == 10 - 2
    assert scene.needs("L1", "50mm D1 heap", "tvlg-4 D1") == [10 - 1] * 2
    assert {"laser-5/6 D2", "laser-5/6 0505"} & scene.next_turn().shots("L1") == {"laser-5/6 D2"}


@rule("building.firing-out")
@pytest.mark.parametrize(("storey", "sees"), [(1, False), (2, True)])
def test_a_squad_fires_from_the_hexs_level_plus_its_own(storey, sees):
    scene = battle(f"squad 0510 storey={storey}", "lupis 0505", ground="level 1 0510, building 3x10 0510, level 3 0508")
    assert ("tvlg U1" in scene.shots("S1")) == sees


@rule("building.shelter")
def test_a_squad_inside_cannot_be_targeted_but_one_in_the_street_can():
    scene = battle("viper 0510", "squad 0505 storey=1, squad 0505", ground="building 2x10 0505")
    assert {shot.split()[1] for shot in scene.shots("V1")} == {"S2", "0505"}


@rule("building.shelter", "ruling.building-template")
@pytest.mark.parametrize(
    ("size", "dice", "dead"), [("2x14", [1], 0), ("2x13", [1, 10], 3), ("2x10", [1, 7], 1), ("2x10", [2], 0)]
)
def test_a_hit_on_any_of_its_levels_last_five_boxes_rolls_once_for_casualties_with_the_buildings_cover(
    size, dice, dead
):
    assert shelled(size, "laser-5/6", *dice, tog="squad 0505 storey=1")["S1"].dead == dead


@rule("house.building-casualties")
@pytest.mark.parametrize(
    ("unit", "weapon", "die", "dead"), [("V1", "tvlg-2", 8, 2), ("V1", "smlm-2", 8, 3), ("S1", "mortar", 9, 4)]
)
def test_missiles_and_mortars_have_their_lines_for_a_squad_inside(unit, weapon, die, dead):
    scene = battle("viper 0510, mortars 0510 men=3", "squad 0505 storey=1", ground="building 1x6 0505")
    assert scene.declare(unit, f"{weapon} 0505").resolve(1, 1, die)["S2"].dead == dead


@rule("house.building-sight")
@pytest.mark.parametrize(("storeys", "is_seen"), [(1, False), (2, True)])
def test_a_building_is_seen_if_its_top_level_is(storeys, is_seen):
    scene = battle("viper 0510", ground=f"building {storeys}x10 0505, level 2 0507")
    assert ("25mm 0505" in scene.shots("V1")) == is_seen


@rule("house.building-sight")
@pytest.mark.parametrize(("storey", "may"), [(0, True), (1, False)])
def test_a_squad_does_not_fire_at_the_building_that_it_is_in(storey, may):
    assert bool(battle(f"squad 0505 storey={storey}", ground="building 2x10 0505").shots("S1")) == may
