"""The regular in small positions."""

import pytest

import holotable
from holotable.games.tomorrows_war.state import Sighting
from holotable.games.tomorrows_war.tactics import harm, tasks
from tests.games.tomorrows_war.kit import position
from tests.games.tomorrows_war.setting import KILLS, markers, sides

BOT = holotable.bot("regular", seed=0)


def scoring(side, when, count, points=3):
    goal = {
        "text": "A goal.",
        "when": when,
        "then": {"score": side, "points": points, "per": {"count": count, "side": side}},
    }
    return [goal, *KILLS]


def holding(side, **places):
    return {"objectives": markers(**places), "goals": scoring(side, "turn-end", "held")}


def alone(*args, **setting):
    return position(*args, spares=False, **setting)


def choices(scene):
    """The regular's keys for as long as its side is asked."""
    side, turn, keys = scene.side, scene.state.turn, []
    while scene.kind and (scene.side, scene.state.turn) == (side, turn) and keys[-1:] != ["done"]:
        keys.append(BOT.choose(scene.game).key)
        scene.play(keys[-1])
    return keys


def phase(scene):
    """The regular plays its side's phase, and the enemy declines everything."""
    side, begun, keys = scene.side, (scene.state.turn, scene.state.phase), []
    while scene.kind and (scene.state.turn, scene.state.phase) == begun:
        if scene.side == side:
            keys.append(BOT.choose(scene.game).key)
            scene.play(keys[-1])
        else:
            scene.play(scene.game.decision.choices[-1].key)
    return keys


BLOCK = "tall-building 22,0 26,36"


def test_it_takes_an_objective_and_ends_in_the_cover_there():
    scene = alone("a 6,18", "x 44,18", f"{BLOCK}; rubble 10,19 14,24", **holding("blue", pad=(12, 18)))
    phase(scene)
    assert scene.game.view("blue").held == {"pad": "blue"}
    assert 10 < scene.at("a")[0] < 14 and 19 < scene.at("a")[1] < 24


def test_it_shares_its_infantry_out_among_the_objectives():
    scene = alone("a 6,16; b 6,21", "x 44,18", BLOCK, **holding("blue", north=(12, 11), south=(12, 26)))
    phase(scene)
    assert scene.game.view("blue").held == {"north": "blue", "south": "blue"}


def errands(scene):
    return {unit.id: tasks.task_of(scene.game.table, unit).objective for unit in scene.game.table.forces["blue"]}


@pytest.mark.parametrize(("guard", "objective"), [("22,10", "free"), ("44,18", "near")])
def test_it_makes_for_a_free_objective_rather_than_a_nearer_one_that_is_guarded(guard, objective):
    scene = alone("a 10,14", f"x {guard}", **holding("blue", near=(20, 10), free=(10, 32)))
    assert errands(scene) == {"a": objective}


@pytest.mark.parametrize(("turns", "objective"), [(3, "far"), (1, "near")])
def test_a_second_unit_goes_on_to_a_free_objective_if_it_can_get_there(turns, objective):
    setting = holding("blue", near=(6, 18), far=(34, 18))
    assert errands(alone("a 6,18; b 10,18", "x 44,2", turns=turns, **setting)) == {"a": "near", "b": objective}


def test_its_units_do_not_cross_the_table_past_each_other():
    scene = alone("a 26,4; b 44,4", "x 4,4", turns=6, **holding("blue", west=(8, 24), east=(32, 24)))
    assert errands(scene) == {"a": "west", "b": "east"}


@pytest.mark.parametrize(("terrain", "pace"), [("", "tactical"), ("tall-building 0,8 48,10", "rapid")])
def test_infantry_runs_for_an_objective_only_out_of_the_enemys_sight(terrain, pace):
    scene = alone("a 4,28 armour=hard", "x 4,2 figures=6", terrain, turns=6, **holding("blue", pad=(40, 28)))
    assert f"move {pace}" in phase(scene)


def test_but_it_runs_under_fire_when_a_walk_would_be_too_late():
    holds = [{"of": {"count": "held", "side": "blue"}, "at_least": 1}]
    goal = {"text": "Hold the pad.", "when": "game-end", "if": holds, "then": {"win": "blue"}}
    setting = {"objectives": markers(pad=(30, 28)), "goals": [goal, *KILLS], "turns": 2}
    assert "move rapid" in phase(alone("a 4,28 armour=hard", "x 4,2 figures=6", **setting))


def test_a_flier_counts_all_aboard_as_lost_with_it_if_it_flies_high():
    def passengers(altitude):
        scene = alone(f"g:gunship 10,10 altitude={altitude}; a in=g; empty:gunship 10,20", "x 44,18")
        worth = [harm.worth(scene.game.table, scene[unit]) for unit in ("g", "empty", "a")]
        return (worth[0] - worth[1]) / worth[2]

    assert (passengers("high"), passengers("noe")) == pytest.approx((1, 0.5))


def test_a_hidden_unit_shows_itself_to_hold_an_objective():
    scene = alone("a 12,18 hidden", "x 44,18", BLOCK, **holding("blue", pad=(12, 18)))
    phase(scene)
    assert scene.game.view("blue").held == {"pad": "blue"}


def test_and_does_so_when_it_has_to_move_there_on_the_last_turn():
    scene = alone("a 6,18 hidden", "x 44,18", BLOCK, turns=1, **holding("blue", pad=(12, 18)))
    phase(scene)
    assert scene.game.view("blue").held == {"pad": "blue"}


def test_it_finds_the_ramp():
    scene = alone("a 10,18", "x 44,18", f"{BLOCK}; cliff 12,14 20,22 slopes=0", **holding("blue", pad=(17, 20)))
    phase(scene)
    assert scene.at("a")[0] > 12 and 14 < scene.at("a")[1] < 22


def test_it_shoots_at_the_unit_in_the_open_rather_than_the_one_in_a_bunker():
    keys = phase(alone("a 10,18", "x 30,10; y 30,26", "bunker 29.5,7 33,14; rubble 8,15 12,22"))
    assert [key.split()[-1] for key in keys if key.startswith("shoot")] == ["y"]


def test_a_missile_team_launches_from_six_inches_or_more():
    scene = alone("a:marine-missile-team 10,18", "x:battle-tank 16,18")
    assert "shoot heavy-atgm x" in phase(scene)
    assert scene.shots == ["a>x"]


def test_a_tank_turns_its_front_to_the_gun_that_it_sees():
    scene = alone("a:battle-tank 10,18 facing=270", "x:grav-tank 40,18")
    phase(scene)
    assert abs(scene["a"].facing - 90) < 45


def test_a_unit_with_nothing_to_do_goes_on_overwatch():
    scene = alone("a 12,18", "x 44,18", f"{BLOCK}; rubble 10,15 14,22", **holding("blue", pad=(12, 18)))
    assert phase(scene) == ["overwatch a"]


def test_it_spots_where_an_enemy_may_be_hiding():
    scene = alone("a 12,18", "x 18,18 hidden", "rubble 10,15 14,22; woods 17,14 24,22", **holding("blue", pad=(12, 18)))
    scene["x"].last_seen = Sighting((1900, 1800), 1)
    assert {"spot", "spot-and-fire"} & set(phase(scene))


def test_it_fetches_a_civilian_and_brings_her_home():
    setting = {"civilians": markers(eve=(6, 18)), "goals": scoring("blue", "always", "evacuated")}
    scene = alone("a 10,18", "x 44,18", BLOCK, **setting)
    phase(scene)
    phase(scene.play("next turn"))
    assert scene.state.civilians["eve"].evacuated_by == "blue"


def test_it_drives_off_the_exit_edge_with_its_passengers_aboard():
    setting = {"sides": sides({"exit": "east"}), "goals": scoring("blue", "always", "vehicles-exited")}
    scene = alone("v:wheeled-carrier 33,18; a in=v", "x 4,18", BLOCK, **setting)
    phase(scene)
    assert (scene["v"].status, scene["a"].status) == ("exited", "exited")


def test_a_carrier_sets_its_passengers_down_at_the_objective():
    scene = alone("v:wheeled-carrier 3,18; a in=v", "x 44,18", BLOCK, **holding("blue", pad=(17, 18)))
    phase(scene)
    assert scene.game.view("blue").held == {"pad": "blue"}


def test_it_fires_on_a_unit_that_runs_across_its_front():
    scene = alone("a 10,10", "x 20,18 weapons=hmg", "trench 19,15 21,22").play("a: run 10,22")
    assert choices(scene)[0] == "fire x"


def test_it_keeps_its_end_phase_move_when_that_would_take_the_objective():
    setting = holding("red", pad=(38, 18)) | {"turns": 1}
    scene = alone("a 4,18 armour=powered", "x 45,18", "trench 2,10 6,30", **setting).play("a: hold")
    assert "fire x" in scene.keys
    assert choices(scene)[0] != "fire x"


def test_a_vehicle_in_the_open_meets_a_missile_with_point_defence():
    scene = alone("a:army-command-team 10,18", "x:grav-tank 30,18 lost_test").play("a: shoot light-atgm x")
    assert choices(scene)[0] == "intercept x"


def test_a_vehicle_without_it_gets_behind_a_building():
    scene = alone("a:marine-missile-team 4,18", "x:ore-crawler 34,18", "trench 2,15 6,22; tall-building 27,20.5 31,30")
    scene.play("a: shoot heavy-atgm x")
    verb, path = choices(scene)[:2]
    assert verb in ("move x", "retreat x")
    assert float(path.split(" face")[0].split(",")[-1]) > 21


@pytest.mark.parametrize("place", ["18,18", "40,30"])
def test_its_orders_do_not_depend_on_where_a_hidden_enemy_is(place):
    def orders(at):
        scene = alone("a 6,18", f"x {at} hidden; y 44,4", "woods 16,14 22,22", **holding("blue", pad=(20, 18)))
        keys = []
        while keys[-1:] != ["go"]:
            keys.append(BOT.choose(scene.game).key)
            scene.play(keys[-1])
        return keys

    assert orders(place) == orders("30,6")
