"""Watching, and firing at an enemy as it moves."""

import pytest

from tests.games.centurion.kit import position

rule = pytest.mark.rule


def ambush(watcher="liberator 0520", mover="aeneas 0510 s v=3", **setting):
    scene = position(watcher, mover, **setting)
    return scene.play(f"watch {next(iter(scene.state.units))}", "move A1 at 3")


@rule("opfire.declare", "ruling.opfire-scope")
def test_each_unit_that_starts_at_velocity_0_may_watch_in_place_of_its_move():
    scene = position("liberator 0520, viper 0620 v=1, badger 0720, squad 0820")
    assert scene.offered("watch") == {"L1", "D1", "S1"}
    assert scene.play("watch L1").refuses("move L1 at 1") == "turn.alternate"


@rule("opfire.declare")
def test_a_unit_that_only_stays_where_it_is_gets_no_shot():
    scene = position("liberator 0520", "aeneas 0510 s v=3").play("hold L1", "move A1 at 3")
    assert scene.ahead() == 3


@rule("opfire.resolve", "ruling.opfire-scope")
def test_the_shot_is_offered_in_each_hex_in_sight_and_goes_by_the_range_there():
    scene = ambush(mover="aeneas 0508 s v=3").play("step 0509")
    assert (scene.side, scene.keys) == ("renegade", ["fire L1", "decline"])
    scene.play("decline", "step 0510", "fire L1", "shoot L1 150mm A1 heap", "declare", dice=[10])
    assert [cue.number for cue in scene.cues("shot")] == [9]


@rule("opfire.resolve")
def test_no_shot_is_offered_in_a_hex_out_of_sight():
    scene = ambush(ground="light-woods 0512").play("step 0511")
    assert (scene.kind, scene.play("step 0512").kind) == ("steer", "opportunity")


@rule("opfire.resolve")
def test_a_survivor_moves_on_and_the_watcher_has_had_its_one_attack():
    scene = ambush().play("step 0511", "fire L1", "shoot L1 150mm A1 apds", "declare", dice=[1, 5, 5])
    assert (scene.damage("A1"), scene.ahead()) == ({"front": 15}, 2)


@rule("opfire.resolve", "ruling.internal-timing")
def test_a_kill_stops_the_mover_in_that_hex_at_once():
    scene = ambush(mover="aeneas 0510 s v=3 stripped=front")
    scene.play("step 0511", "fire L1", "shoot L1 laser-5/6 A1", "declare", dice=[1, 5, 5])
    assert (scene.at("A1"), scene["A1"].hex, scene.damage("A1")["bottom"]) == ("wrecked", 511, 30)


@rule("opfire.resolve", "crit.thrust")
def test_a_ground_vehicle_that_loses_movement_points_on_the_way_has_only_the_rest_of_its_new_allowance():
    scene = position("aeneas 0520", "mule 0515 stripped=stern").play("watch A1", "move M1", "step 0514", "fire A1")
    scene.play("shoot A1 laser-1.5/4 M1", "declare", dice=[1, 9, 5, 1])
    assert scene.play("step 0513").offered("step") == set()


@rule("opfire.resolve", "crit.mobility")
def test_a_ground_vehicle_that_loses_its_mobility_on_the_way_goes_no_farther():
    scene = position("aeneas 0520", "mule 0515 stripped=stern").play("watch A1", "move M1", "step 0514", "fire A1")
    scene.play("shoot A1 laser-1.5/4 M1", "declare", dice=[1, 9, 1])
    assert scene.offered("face") and not scene.offered("step")


@rule("crater.hull-down")
@pytest.mark.parametrize(
    ("mover", "start", "number"), [("badger 0514", "move D1", 8), ("aeneas 0514 s v=1", "move A1 at 1", 10)]
)
def test_a_ground_vehicle_has_a_craters_cover_as_it_enters_the_hex_but_a_grav_vehicle_not(mover, start, number):
    scene = position("liberator 0520", mover, ground="crater 0515").play("watch L1", start, "step 0515", "fire L1")
    scene.play(f"shoot L1 150mm {start.split()[1]} heap", "declare", dice=[10])
    assert scene.cues("shot")[0].number == number


@rule("opfire.resolve")
def test_a_moving_squad_loses_its_men_at_once():
    scene = position("wolverine 0520", "squad 0516").play("watch W1", "move S1", "step 0517", "fire W1")
    assert scene.play("shoot W1 ap-laser S1", "declare", dice=[1, 7])["S1"].men == 4


@rule("opfire.resolve")
def test_the_attack_goes_only_at_the_mover():
    scene = ambush(mover="aeneas 0510 s v=3, lupis 0515").play("step 0511", "fire L1")
    assert scene.shots("L1") == {"laser-5/6 A1", "150mm A1"}


@rule("opfire.cost")
@pytest.mark.parametrize("keys", [["decline"], ["fire L1", "declare"]])
def test_a_watcher_that_held_its_fire_fires_as_usual(keys):
    scene = ambush().play("step 0511", *keys)
    assert scene.until("paint") and "150mm" in scene.weapons("L1")


@rule("opfire.cost", "ruling.opfire-scope")
def test_a_watcher_that_fired_may_paint_later_but_not_fire_even_its_other_weapons():
    scene = ambush().play("step 0511", "fire L1")
    assert {key.split()[0] for key in scene.keys} == {"shoot", "declare"}
    scene.play("shoot L1 150mm A1 heap", "declare", dice=[10])
    assert scene.until("painter L1") and not scene.until("fire L1")


@rule("opfire.cost", "inf.action")
@pytest.mark.parametrize(("keys", "dice", "may"), [([], [], True), (["shoot S1 tvlg A1"], [10], False)])
def test_a_squad_that_took_its_shot_has_had_its_one_action_and_does_not_paint(keys, dice, may):
    scene = ambush("squad 0515").play("step 0511", "fire S1", *keys, "declare", dice=dice)
    assert scene.until("painter S1") == may


@rule("opfire.declare")
def test_watching_ends_with_the_turn():
    scene = ambush().next_turn().play("hold L1", "move A1 at 3")
    assert scene.ahead() == 3
