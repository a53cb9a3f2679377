import pytest

from tests.games.centurion.chapters.kit import filled, hits, mined
from tests.games.centurion.kit import opening, position

rule = pytest.mark.rule
ON = {"chapters": "mines engineers flight"}
TVLG_BOXES = 13


def attacks(scene):
    return [cue.number for cue in scene.cues("harm") if cue.note == "Mines"]


def drive(scene, unit, velocity, path, *dice):
    return scene.play(f"move {unit} at {velocity}", f"step {path}", dice=dice)


@rule("mine.visibility")
def test_a_minefield_laid_before_play_is_secret_until_an_enemy_enters():
    platoons = [{"side": "renegade", "units": [{"type": "badger", "at": "0101"}]}]
    platoons += [{"side": "tog", "units": [{"type": "horatius", "at": "1011", "facing": "n", "velocity": 1}]}]
    scene = opening(scenario={"platoons": platoons}, support={"minefields": 1}).play("aim 1010")
    assert "1010" in repr(scene.game.view("renegade")) and "1010" not in repr(scene.game.view("tog"))
    drive(scene.to_move("H1"), "H1", 1, "1010", 10)
    assert scene.state.mines == {1010: ["renegade"]} and attacks(scene) == [8]


@rule("mine.vehicle", "mine.lasting", "ruling.mine-details")
@pytest.mark.parametrize(("mode", "numbers"), [("", [7]), ("ttf", [7]), ("laf", [])])
def test_mines_attack_at_12_less_the_bottom_shield_whatever_the_terrain(mode, numbers):
    scene = position(f"liberator 0520 v=3 {mode}", ground="heavy-woods 0519", edit=mined("0519"), **ON)
    drive(scene, "L1", 3, "0519", *([7, 5] if numbers else []))
    assert (attacks(scene), hits(scene)) == (numbers, [("bottom", TVLG_BOXES)] * len(numbers))
    assert scene.state.mines == {519: ["tog"]}


@rule("ruling.mine-details")
def test_a_ground_vehicle_is_attacked_at_each_entry():
    scene = position("badger 0520", edit=mined("0519", "0518"), **ON).play("move D1", "step 0519 0518", dice=[10, 10])
    assert attacks(scene) == [12, 12]


@rule("mine.infantry", "ruling.mine-details")
def test_a_squad_rolls_at_once_on_the_minefield_line():
    scene = position("squad 0520, badger 0101", edit=mined("0519"), **ON).play("move S1", "step 0519", dice=[5])
    assert scene["S1"].dead == 3


@rule("mine.friendly")
def test_mines_spare_their_owner():
    assert not attacks(
        drive(position("liberator 0520 v=1", edit=mined("0519", side="renegade"), **ON), "L1", 1, "0519")
    )


@rule("eng.trees")
@pytest.mark.parametrize(("mode", "paths"), [("", {517, 518, 519}), ("ttf", set())])
def test_an_engineer_leaves_a_path_in_each_woods_hex_that_it_has_left(mode, paths):
    """The book's example: four hexes entered, and three paths."""
    scene = position(f"mattock 0520 v=8 {mode}", ground="light-woods 0516-0519", **ON)
    scene.dice.filler = 1
    assert set(drive(scene, "K1", 8, "0519 0518 0517 0516").state.paths) == paths


@rule("eng.trees")
def test_the_cutter_can_be_switched_off():
    scene = drive(position("mattock 0520 v=3", ground="light-woods 0519", **ON), "K1", 3, "0519")
    assert not scene.play("spare trees", "step 0518").state.paths


@rule("eng.path")
def test_a_path_is_a_road_for_grav_vehicles_only():
    def cost(unit, *start, edit):
        scene = position(unit, ground="light-woods 0519", edit=edit, **ON).play(*start)
        before = scene.move.points
        return before - scene.play("step 0519").move.points

    def cut(state):
        state.paths[519] = [518, 520]

    assert [cost("liberator 0520 v=4", "move L1 at 4", edit=each) for each in (None, cut)] == [2, 1]
    assert cost("mule 0520", "move M1", edit=cut) == cost("mule 0520", "move M1", edit=None)


@rule("eng.mines", "ruling.mine-details")
@pytest.mark.parametrize(("dice", "lanes", "numbers"), [([9], {519: [518, 520]}, []), ([10, 10], {}, [6])])
def test_an_engineer_clears_a_lane_on_9_and_is_attacked_on_10(dice, lanes, numbers):
    scene = drive(position("mattock 0520 v=2", edit=mined("0519"), **ON), "K1", 2, "0519", *dice)
    assert (scene.tests, attacks(scene), scene.state.lanes) == ([9], numbers, {})
    assert scene.play("step 0518").state.lanes == lanes


@rule("eng.lane")
@pytest.mark.parametrize(
    ("start", "path", "count"), [("0520", "0519 0518", 0), ("0520", "0519 0619", 1), ("0619", "0519", 1)]
)
def test_only_the_lane_is_safe(start, path, count):
    def edit(state):
        mined("0519")(state)
        state.lanes[519] = [518, 520]

    scene = position(f"squad {start}, badger 0101", edit=edit, **ON).play("move S1", f"step {path}", dice=[5] * count)
    assert scene["S1"].dead == 3 * count


@rule("eng.charges")
def test_an_engineer_has_8_digging_charges():
    scene = position("mattock 0520, liberator 0620", **ON)
    assert (scene["K1"].charges, scene["L1"].charges) == (8, 4)


@rule("eng.mines")
def test_an_engineer_at_tree_top_height_clears_nothing_and_is_attacked():
    scene = drive(position("mattock 0520 v=2 ttf", edit=mined("0519"), **ON), "K1", 2, "0519 0518", 10)
    assert (scene.tests, attacks(scene), scene.state.lanes) == ([], [6], {})


@rule("eng.path")
@pytest.mark.parametrize(("start", "tests"), [("0520", []), ("0619 nw", [4])])
def test_a_path_lifts_the_speed_limit_only_from_its_ends(start, tests):
    setting = {"ground": "light-woods 0519", "edit": lambda state: state.paths.update({519: [518, 520]})}
    scene = position(f"liberator {start} v=10", **setting, **ON)
    assert drive(scene, "L1", 10, "0519", *[1] * len(tests)).tests == tests


@rule("mine.vehicle")
def test_a_mines_internal_damage_acts_at_once():
    scene = position("liberator 0520 v=3 stripped=bottom", edit=mined("0519"), **ON)
    assert "drive" in drive(filled(scene, 1), "L1", 3, "0519", 1, 5)["L1"].sheet.lost and scene["L1"].grounded


@rule("eng.trees")
@pytest.mark.parametrize("mount", ["hull-1", "hull-2"])
def test_the_attachment_is_lost_with_either_hull_mount(mount):
    scene = position(f"mattock 0520 v=3 hit={mount}", ground="light-woods 0519", **ON)
    assert not drive(scene, "K1", 3, "0519 0518").state.paths
