import pytest

from holotable.engine.errors import Fault
from holotable.games.centurion import buildings, victory
from holotable.games.centurion.scenario import Measure
from tests.games.centurion.chapters.kit import GARRISON, ON_TARGET, filled, hits, painted, shelled
from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule
FAR = f"badger 3030 / {GARRISON}"
HEIGHTS = [("", 2), ("building 3x10 1009", 4), ("building 3x10 1008", 2), ("level 1 1010, building 3x10 1009", 3)]


def siege(renegade="liberator 1015", kind=1, more="", **setting):
    return battle(renegade, f"installation-{kind} 1010 {more} / {FAR}", **setting)


def emptied(*levels):
    return lambda state: state.buildings.update({1010: [*levels]})


@rule("install.body", "ruling.installation")
@pytest.mark.parametrize(("ground", "levels"), HEIGHTS)
def test_it_is_a_building_of_40_boxes_a_level_whose_turret_tops_its_neighbours(ground, levels):
    scene = siege(ground=ground)
    assert scene.building(1010) == ["." * 40] * levels and scene["I1"].storey == levels
    assert scene.game.edition.world.designs["installation-1"].depth["turret"] == 10
    with pytest.raises(Fault, match="3 squads"):
        battle("liberator 1015", "installation-1 1010 / badger 3030 / squad 0101, squad 0101")


@rule("install.types")
@pytest.mark.parametrize(
    ("kind", "weapons"),
    [
        (1, ["200mm", "laser-7.5/6", "laser-7.5/6"]),
        (2, ["200mm", "200mm", "laser-7.5/6"]),
        (3, ["200mm", "200mm", "vulcan-3"]),
        (4, ["200mm", "200mm", "vulcan-4"]),
    ],
)
def test_each_type_has_its_weapons_and_as_many_launchers(kind, weapons):
    scene = siege(kind=kind)
    mounts = scene.game.edition.world.designs[f"installation-{kind}"].mounts.values()
    assert (sorted(mount.weapon.id for mount in mounts), scene["I1"].launchers) == (weapons, kind)


@rule("install.fire")
def test_the_turret_fires_all_round_at_one_target():
    scene = siege("liberator 1015, liberator 1005")
    assert {shot.split()[1] for shot in scene.shots("I1")} == {"L1", "L2"}
    assert {shot.split()[1] for shot in scene.play("shoot I1 laser-7.5/6 L1").shots("I1")} == {"L1"}


@rule("install.shield")
@pytest.mark.parametrize(("target", "number"), [("1010", 0), ("1111", 0), ("0912", 10), ("D1", 10)])
def test_the_shield_covers_buildings_next_door_but_not_the_streets(target, number):
    ground = "building 1x10 1111, building 1x10 0912"
    scene = battle("liberator 1015", f"installation-1 1010 / badger 1011 / {GARRISON}", ground=ground)
    assert scene.needs("L1", f"laser-5/6 {target}") == [number]


@rule("install.hits")
@pytest.mark.parametrize(("dice", "on_the_turret", "on_level_1"), [([1], 0, 9), ([2, 5], 9, 0), ([9, 5], 9, 0)])
def test_a_hit_on_the_top_level_strikes_the_turret(dice, on_the_turret, on_level_1):
    scene = siege(edit=painted("1010", "L1")).declare("L1", "laser-5/6 1010").resolve(1, *dice)
    assert sum(size for _, size in hits(scene)) == on_the_turret
    assert scene.building(1010)[-1].count("#") == on_level_1


@rule("install.collapse", "house.installation-kill")
@pytest.mark.parametrize(("die", "has_shield"), [(2, True), (1, False)])
def test_a_lost_level_takes_the_turret_and_only_level_1_takes_the_shield(die, has_shield):
    nearly = (1 << 40) - 2
    scene = siege(ground="building 2x10 1009", edit=emptied(nearly * (die == 1), nearly * (die == 2), 0))
    filled(scene).declare("L1", "150mm 1010 apds").next_turn(1, die)
    table = scene.game.table
    assert buildings.has_shield(table, scene["I1"]) == has_shield
    assert victory.measure(table, Measure("lost", "tog", types=("installation-1",))) == (not has_shield)
    assert not scene.shots("I1")


@rule("install.sabotage")
def test_an_idle_squad_alone_on_level_1_wrecks_the_launchers_and_then_the_shield():
    scene = siege("badger 0130, squad 1010 storey=1").next_turn()
    assert (scene["I1"].launchers, scene["I1"].shielded) == (0, True)
    assert not scene.resolve()["I1"].shielded
    guarded = battle("badger 0130, squad 1010 storey=1", f"installation-1 1010 / squad 1010 storey=1 / {FAR}")
    assert guarded.resolve()["I1"].launchers == 1


@rule("install.turret-crits")
def test_turret_internals_act_as_a_vehicles_and_spare_the_shield():
    assert siege(more="hit=targeting").needs("I1", "200mm L1 apds") == [10 - 1]
    scene = filled(siege(more="pending=destroyed")).next_turn()
    assert scene.needs("L1", "laser-5/6 1010") == [0] and scene["I1"].launchers == 1
    assert not filled(siege(more="pending=destroyed")).next_turn().shots("I1")


@rule("install.sabotage")
@pytest.mark.parametrize(
    ("storey", "order", "launchers"),
    [(1, "conceal S1", 0), (1, "watch S1", 0), (2, "hold S1", 1), (0, "hold S1", 1), (2, "storey S1 1", 1)],
)
def test_sabotage_takes_a_whole_turn_on_the_bottom_level_without_moving(storey, order, launchers):
    renegade = f"badger 0130, squad 1010 storey={storey}"
    scene = position(renegade, f"installation-1 1010 / {FAR}", ground="building 2x10 1009")
    assert scene.to_move("S1").play(order).resolve()["I1"].launchers == launchers


@rule("install.sabotage")
def test_a_squad_that_fires_does_no_sabotage():
    scene = battle("badger 0130, squad 1010 storey=1", f"installation-1 1010 / badger 1011 / {GARRISON}")
    assert filled(scene).declare("S1", "small-arms D2").resolve()["I1"].launchers == 1


@rule("install.hits", "arty.hafe-other")
def test_hafe_ignores_the_shield_and_does_10_to_the_turret_and_each_level_below():
    scene = shelled("hafe-i", 1010, f"installation-1 1010 / {FAR}").resolve(ON_TARGET)
    assert (scene.damage("I1"), [level.count("#") for level in scene.building(1010)]) == ({"turret": 10}, [0, 10])
