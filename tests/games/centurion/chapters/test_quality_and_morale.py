import pytest

from holotable.games.centurion.chapters import flight
from holotable.games.centurion.offboard import Mission
from holotable.games.centurion.state import Shot
from tests.games.centurion.chapters.kit import BATTERY, GARRISON, filled, painted, together
from tests.games.centurion.kit import battle, opening, position

rule = pytest.mark.rule
MORALE = {"chapters": "morale"}


def graded(grade, side="renegade"):
    return {"grades": {side: grade}}


def broken(unit):
    """It failed its test in the turn before."""

    def edit(state):
        state.units[unit].withdraws, state.turn = 1, 2

    return edit


def in_turn_2(scene):
    scene.turn = 2
    return scene


@rule("quality.shift", "ruling.quality-edge")
@pytest.mark.parametrize(("grade", "chooser"), [("elite", "renegade"), ("green", "tog")])
@pytest.mark.parametrize(("column", "columns"), [(4, {"3", "4", "5"}), (1, {"1", "2"}), (10, {"9", "10"})])
def test_a_hit_is_shifted_a_column_by_an_elite_firer_or_a_green_ones_target(grade, chooser, column, columns):
    scene = battle("liberator 0515", "horatius 0510 s", scenario=graded(grade)).declare("L1", "laser-5/6 H1")
    assert scene.until("shift", dice=[1, 5, column]) and (scene.side, scene.offered("column")) == (chooser, columns)
    assert filled(scene).play(f"column {min(columns)}").cues("hit")[0].column == int(min(columns))


@rule("quality.shift", "ruling.quality-edge")
def test_regulars_shift_nothing_and_nobody_shifts_on_a_building():
    scene = battle("liberator 0515", "horatius 0510 s", scenario=graded("elite", "tog"))
    assert not filled(scene).declare("L1", "laser-5/6 H1").until("shift", dice=[1, 5, 4])
    scene = battle("liberator 0515", ground="building 1x20 0510", scenario=graded("elite"))
    assert not scene.declare("L1", "laser-5/6 0510").until("shift", dice=[1, 1])


@rule("quality.attached")
def test_an_attached_platoon_keeps_its_own_grade():
    platoons = [
        {"side": "renegade", "units": [{"type": "liberator", "at": "0515"}]},
        {"side": "renegade", "grade": "elite", "units": [{"type": "liberator", "at": "0615"}]},
        {"side": "tog", "units": [{"type": "horatius", "at": "0510"}]},
    ]
    scene = opening(scenario={"platoons": platoons} | graded("green"))
    assert [scene[unit].grade for unit in ("L1", "L2", "H1")] == ["green", "elite", "regular"]


@rule("morale.vehicle", "ruling.morale")
@pytest.mark.parametrize(("grade", "number"), [("elite", 9), ("regular", 6), ("green", 3)])
@pytest.mark.parametrize(("more", "leadership"), [("", 2), ("out=commander", 0)])
def test_a_component_hit_calls_for_one_test_of_grade_and_leadership(grade, number, more, leadership):
    scene = battle(
        f"badger 0101, liberator 0103 {more} pending=targeting*2", "badger 0105", scenario=graded(grade), **MORALE
    )
    assert filled(scene, 1).resolve().tests[0] == number + leadership and not scene["L1"].withdraws


@rule("morale.vehicle")
def test_ballistic_protection_calls_for_none():
    assert battle("liberator 0515 pending=ballistic*3", **MORALE).resolve().tests == []


@rule("morale.infantry")
@pytest.mark.parametrize(("dead", "tests"), [(0, []), (1, [8]), (2, [8])])
def test_a_squad_tests_from_its_third_casualty(dead, tests):
    scene = battle(f"badger 0101, squad 0515 dead={dead}", "badger 0510 s", **MORALE).declare("D2", "100mm S1 ap")
    assert scene.resolve(1, 5, *[9] * len(tests)).tests == tests and bool(scene["S1"].withdraws) == bool(tests)


@rule("morale.infantry")
def test_a_withdrawing_squad_cannot_recombine():
    squads = "badger 0101, squad 0515 dead=4, squad 0515 dead=4"
    assert battle(squads, **MORALE).until("recombine")
    assert not in_turn_2(battle(squads, edit=broken("S1"), **MORALE)).until("recombine")


@rule("morale.withdraw", "house.withdrawal")
def test_a_broken_vehicle_makes_for_home_at_full_thrust_up_to_20_in_any_mode():
    def withdrawn(velocity, mode="", order="withdraw L1"):
        setting = {"scenario": {"home": {"renegade": "north"}}, "edit": broken("L1"), "chapters": "morale flight"}
        scene = position(f"liberator 0530 v={velocity} {mode}", **setting)
        assert mode or scene.keys == ["withdraw L1", "withdraw L1 ttf"]
        return scene.play(order).at("L1")

    assert [withdrawn(velocity) for velocity in (2, 18)] == ["0522", "0510"]
    # At low altitude no speed limit holds it back.
    assert withdrawn(18, "ttf", "withdraw L1 laf") == "0510"


@rule("morale.fire", "ruling.morale")
def test_it_fires_only_at_those_who_try_to_paint_it_or_attacked_it():
    def scene():
        return filled(
            in_turn_2(battle("liberator 0515", "horatius 0510 s, horatius 0610 s", edit=broken("L1"), **MORALE))
        )

    assert not scene().shots("L1")
    assert {shot.split()[1] for shot in scene().paint("H2", "L1", 10).shots("L1")} == {"H2"}
    attacked = filled(battle("liberator 2015", "horatius 1810 s, horatius 1910 s", **MORALE)).declare(
        "H1", "50mm L1 apds"
    )
    attacked.resolve()["L1"].withdraws = 1
    assert {shot.split()[1] for shot in in_turn_2(attacked).shots("L1")} == {"H1"}


@rule("morale.limits")
def test_it_neither_paints_nor_unloads():
    assert not in_turn_2(battle("liberator 0515", "horatius 0510", edit=broken("L1"), **MORALE)).paintable("L1")
    scene = in_turn_2(position("viper 1515 carrying=squad", edit=broken("V1"), **MORALE))
    assert not scene.until("dismount S1") and scene.at("S1") == "riding"


@rule("morale.fire")
@pytest.mark.parametrize(("shots", "targets"), [([], set()), (["200mm L1 apds"], {"1010"})])
def test_it_answers_fire_from_a_building_by_firing_at_the_building(shots, targets):
    scene = filled(battle("liberator 1015 grounded hit=drive", f"installation-1 1010 / {GARRISON}", **MORALE))
    scene.declare("I1", *shots).resolve()["L1"].withdraws = 1
    assert {shot.split()[1] for shot in in_turn_2(scene).shots("L1")} == targets


@rule("morale.vehicle")
@pytest.mark.parametrize(
    ("grade", "die", "breaks"), [("regular", 8, False), ("regular", 9, True), ("elite", 9, False), ("elite", 10, True)]
)
def test_a_die_over_the_number_breaks_it_and_so_does_any_10(grade, die, breaks):
    scene = battle("liberator 0515 pending=targeting", scenario=graded(grade), dice=[die], **MORALE)
    assert bool(scene["L1"].withdraws) == breaks


@rule("morale.vehicle", "ruling.morale")
def test_a_lost_centurion_adds_nothing():
    scene = battle("badger 0101 centurion hit=comm, liberator 0103 pending=targeting", dice=[1], **MORALE)
    assert scene.tests == [6]


@rule("morale.withdraw")
def test_it_finishes_the_turn_on_which_it_breaks_as_usual():
    def edit(state):
        state.units["L1"].withdraws = state.turn

    scene = filled(position("liberator 0515", "horatius 0510 s", edit=edit, **MORALE))
    assert scene.offered("move") and not scene.offered("withdraw") and scene.shots("L1")
    assert scene.next_turn().keys == ["withdraw L1"]


@rule("morale.limits")
@pytest.mark.parametrize("is_broken", [False, True])
def test_it_neither_fires_indirectly_nor_takes_a_squad_aboard(is_broken):
    def provoked(state):
        state.turn, state.units["H1"].last_shots = 2, [Shot("50mm", "L1")]

    edit = together(provoked, painted("H1", "D1"), is_broken and broken("L1"))
    scene = battle("liberator 0515, badger 0101", "horatius 0510", ground="level 3 0513", edit=edit, **MORALE)
    assert bool(in_turn_2(scene).shots("L1")) != is_broken
    scene = position("viper 1515, squad 1515", edit=is_broken and broken("V1"), **MORALE)
    assert bool(scene.offered("mount")) != is_broken


@rule("morale.limits")
@pytest.mark.parametrize(("unit", "observers"), [("L1", {"L2"}), ("L2", {"L1"})])
def test_it_does_not_observe(unit, observers):
    def due(state):
        state.missions.append(Mission("renegade", "battery", 2, 6, is_plotted=True, payload="crater", hex=1010))

    scene = battle("liberator 0515, liberator 0516", support=BATTERY, edit=together(broken(unit), due), **MORALE)
    assert scene.offered("observe") == observers


@rule("morale.limits")
def test_no_squad_jumps_from_it():
    scene = position("viper 1515 v=2 ttf carrying=squad", edit=broken("V1"), chapters="morale flight")
    assert not flight.jumps(scene.game.table, scene["V1"])


@rule("morale.fire")
def test_it_does_not_fire_at_a_fighter_that_has_left_it_alone():
    support = {"fighters": [{"turns": [2], "load": ["smoke"]}]}
    scene = in_turn_2(battle("badger 0101", "horatius 1015", support=support, edit=broken("H1"), **MORALE))
    assert not filled(scene).play("sortie bomb", "aim 1010", "face n").until("flak")
