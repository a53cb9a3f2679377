from contextlib import nullcontext

import pytest

from holotable.engine.errors import Fault
from tests.games.centurion.chapters.kit import ON_TARGET, arrive, falling, filled, hits, numbers
from tests.games.centurion.kit import STOCK, opening

rule = pytest.mark.rule


def arriving(by, *units, tog="horatius 1015", more=(), **scenario):
    kind, at, *facing = tog.split()
    platoons = [
        {"side": "renegade", "by": by, "enters": "west", "units": [*units]},
        {"side": "tog", "units": [{"type": kind, "at": at, "facing": facing[0] if facing else "n"}]},
        *more,
    ]
    return filled(arrive(opening(scenario={"platoons": platoons} | scenario), "aim", turn=1))


LIBERATOR = {"type": "liberator"}


@rule("air.bay")
@pytest.mark.parametrize(
    ("stand_in", "cause"),
    [
        ({"bays": [287, 287, 287]}, "needs a bay"),
        ({"bays": [288]}, "needs a bay"),
        ({"bays": [90, 288]}, ""),
        ({"berths": 13}, "14 men"),
        ({"berths": 14}, ""),
    ],
)
def test_each_vehicle_needs_a_bay_and_each_man_a_berth(stand_in, cause):
    """A Liberator weighs 288 tons, and a Viper 90."""
    aircraft = [each | stand_in if each["kind"] == "carrier" else each for each in STOCK.setup.components["aircraft"]]
    units = [LIBERATOR, {"type": "viper", "carrying": "tvlg-squad"}]
    platoons = [{"side": "renegade", "by": "landing", "enters": "west", "units": units}]
    platoons += [{"side": "tog", "units": [{"type": "badger", "at": "3030"}]}]
    with pytest.raises(Fault, match=cause) if cause else nullcontext():
        opening(scenario={"platoons": platoons}, components={"aircraft": aircraft})


@rule("air.land")
def test_a_landed_craft_fills_two_hexes_for_a_combat_phase_then_unloads_and_leaves():
    """Its tail, in 1011, is at range 3."""
    scene = arriving("landing", LIBERATOR, tog="horatius 1014").play("aim 1010", "face n")
    assert scene.at("L1") == "aboard" and scene.until("flak")
    assert max(numbers(scene.play("flak H1 guns"))) == 11
    assert scene.next_turn().at("L1") == "1010"
    assert scene.resolve().state.craft["LDR1"].status == "gone"


@rule("air.landed-guns")
@pytest.mark.parametrize(("at", "needed"), [("1030", [7, 7]), ("1130", [7, 7]), ("1230", []), ("3030", [])])
def test_on_the_ground_its_guns_reach_20_hexes_at_full_damage(at, needed):
    scene = arriving("landing", LIBERATOR, tog=f"badger {at}").play("aim 1010", "face s")
    if scene.until("target"):
        assert hits(scene.play("attack D1", dice=[1, 10, 5, 5])) == [("front", 7)]
    assert numbers(scene) == needed


@rule("air.drop")
def test_a_dropped_vehicle_appears_at_75_and_can_be_shot_but_not_shoot():
    scene = arriving("drop", LIBERATOR).play("aim 1010", "face s")
    assert (scene.at("L1"), scene["L1"].mode, scene["L1"].velocity) == ("1010", "laf", 75)
    assert scene.shots("H1") and not scene.until("fire L1")
    assert {("renegade", "fire"), ("renegade", "paint")}.isdisjoint(scene.asked)
    with pytest.raises(Fault, match="grav"):
        arriving("drop", {"type": "badger"})


@rule("air.hit-dropping")
@pytest.mark.parametrize(("die", "section"), [(3, "bottom"), (4, "front"), (7, "front"), (8, "turret")])
def test_a_fighters_hit_on_a_dropping_tank(die, section):
    scene = arriving("drop", LIBERATOR, tog="badger 3030", support={"tog": {"fighters": [{"turns": [1]}]}})
    scene.play("aim 0202", "face s", "sortie duel", dice=[10, 10, 1, 10, die, 5])
    assert hits(scene) == [(section, 8)]


@rule("house.long-approach")
def test_turns_count_from_the_first_landing():
    scene = arriving("drop", LIBERATOR, tog="badger 3030", counts_from_landing=True).play("aim 0202", "face n")
    scene.next_turn()
    assert scene.game.view(None).turns == 11
    scene.play("move L1 at 75", "step 0201", "circle").next_turn()
    assert scene["L1"].velocity == 6 and scene.game.view(None).turns == 12
    scene.play(next(key for key in scene.keys if key.endswith("ttf"))).resolve()
    assert not scene.state.is_approaching and scene.game.view(None).turns == 12


@rule("air.land", "smoke.cover")
def test_a_landed_craft_has_the_cover_of_woods_and_smoke():
    """At range 4, the cannon needs 10 in the open."""
    scene = arriving("landing", LIBERATOR, tog="badger 1006 s").play("aim 1010", "face n")
    scene.state.ground[1010], scene.state.smoke = "light-woods", [1010]
    scene.game.table.lay_out()
    assert scene.until("flak") and numbers(scene.play("flak D1 guns")) == [10 - 1 - 2]


@rule("air.land")
def test_a_landed_craft_is_shot_at_only_by_those_who_see_it():
    scene = arriving("landing", LIBERATOR, tog="horatius 1015").play("aim 1010", "face s")
    scene.state.ground[1012] = "light-woods"
    scene.game.table.lay_out()
    assert not scene.until("flak")


@rule("air.land", "arty.hafe-vehicles")
def test_hafe_does_10_to_each_side_of_a_landed_craft_through_its_shields():
    scene = arriving("landing", LIBERATOR, tog="badger 3030")
    falling("hafe-i", 1012)(scene.state)
    scene.play("aim 1010", "face n", dice=[ON_TARGET])
    assert scene.state.craft["LDR1"].damage == dict.fromkeys(("front", "left", "right", "stern"), 10)
