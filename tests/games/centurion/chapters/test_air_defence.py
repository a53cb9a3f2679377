import pytest

from tests.games.centurion.chapters.kit import GARRISON, arrive, falls, filled, hits
from tests.games.centurion.kit import position

rule = pytest.mark.rule
FORT = f"installation-2 1010 / badger 3030 / {GARRISON}"
DAMAGED_SATELLITES = [
    ((), 6),
    (("locking",), 5),
    (("sensors", "computer"), 4),
    (("scanner", "tracking", "range-finder"), 3),
]


def overhead(tog="badger 3030", renegade="badger 0101", fighter=None, satellite=None, **setting):
    support = (
        {"fighters": [{"turns": [1, 2, 3, 4, 5], **fighter}]} if fighter is not None else {"satellite": satellite or {}}
    )
    return position(renegade, tog, support=support, **setting)


def defending(tog, **setting):
    return arrive(overhead(tog, **setting), "air-defence", turn=1)


def stand_off(tog="aeneas 1010 s"):
    """An SSS is on its way to the first of TOG's vehicles."""
    scene = overhead(tog, "liberator 1015", fighter={"load": ["sss", "dfm"]})
    target = next(unit.id for unit in scene.state.units.values() if unit.side == "tog")
    scene.paint("L1", target, 1)
    return arrive(scene, "target", turn=1).play(f"attack {target}"), target


def launched(*breakdowns):
    scene = overhead("augustus 1010", edit=lambda state: state.craft["SAT1"].breakdowns.extend(breakdowns))
    return arrive(scene, "launch", turn=1).play("plot thor")


def rows(scene):
    return [missile.row for missile in scene.state.missiles]


@rule("air.standoff")
def test_a_stand_off_missile_needs_paint_at_launch_and_on_arrival():
    assert not overhead("aeneas 1010", "liberator 1015", fighter={"load": ["sss"]}).until("target")
    assert (
        not overhead("aeneas 1010 s", "liberator 1015", fighter={"load": ["dfm"]}).paint("L1", "A1", 1).until("target")
    )
    scene, _ = stand_off()
    assert rows(scene.next_turn()) and not rows(scene.resolve()) and not falls(scene)


@rule("air.standoff-hit")
@pytest.mark.parametrize(("die", "section"), [(3, "turret"), (4, "stern")])
def test_it_strikes_as_glad_does(die, section):
    scene, _ = stand_off()
    filled(scene.next_turn()).paint("L1", "A1", 1).resolve(1, die, 5)
    assert [each for each, _ in hits(scene)] == [section]


@rule("air.standoff-hit")
def test_a_vulcan_may_engage_it():
    scene, target = stand_off("horatius 1010 s")
    filled(scene.next_turn(), 1).paint("L1", target, 1)
    assert scene.until("vulcan")
    scene.play("engage 1", "intercept").resolve()
    assert falls(scene) and scene.tests == [8] and not hits(scene)


@rule("air.defence-missiles")
def test_a_unit_has_five_tries_a_turn_to_lock_on_against_4():
    scene = defending("picket 1010", fighter={})
    for _ in range(5):
        scene.play("launch P1 hardpoint-sss FTR1", dice=[5])
    assert scene.tests == [4] * 5 and not scene.offered("launch") and not rows(scene)


@rule("air.defence-missiles")
def test_each_of_an_installations_launchers_fires_one_hell_missile_a_turn_and_never_at_the_ground():
    scene = defending(FORT, renegade="liberator 1015", fighter={})
    assert scene.offered("launch") == {"I1 hell FTR1"}
    scene.play("launch I1 hell FTR1", "launch I1 hell FTR1", dice=[4, 4])
    assert len(rows(scene)) == 2 and not scene.offered("launch")
    assert scene.weapons("I1") == {"200mm", "200mm#2", "laser-7.5/6"}


@rule("air.defence-guns", "house.altitude-track")
def test_only_lasers_reach_the_atmosphere_and_give_up_ground_fire():
    scene = defending(FORT, renegade="liberator 1015", fighter={})
    assert scene.offered("shoot") == {"I1 laser-7.5/6 FTR1"}
    assert scene.play("shoot I1 laser-7.5/6 FTR1", dice=[2]).tests == [7 - 5]
    assert scene.state.craft["FTR1"].damage == {"front": 10} and not scene.shots("I1")
    assert not defending(FORT).offered("shoot")


@rule("air.hell-missile")
def test_a_hell_missile_bursts_on_reaching_its_target_for_100_less_each_shield():
    """The book's example."""
    scene = defending(FORT, fighter={}).play("launch I1 hell FTR1", dice=[1]).next_turn()
    filled(scene).until("air-defence")
    assert scene.state.craft["FTR1"].damage == {"front": 50, "left": 60, "right": 60, "stern": 60}


@rule("air.hell-missile")
def test_it_ignores_ecm():
    scene = defending(FORT).play("launch I1 hell SAT1", dice=[1])
    arrive(scene, "move", turn=3)
    filled(scene).until("air-defence")
    assert set(scene.state.craft["SAT1"].damage.values()) == {100 - 60}


@rule("install.fire")
def test_an_installations_lasers_take_one_target_aloft():
    support = {"fighters": [{"turns": [1]}, {"turns": [1]}]}
    scene = arrive(position("badger 0101", FORT.replace("-2", "-1"), support=support), "air-defence", turn=1)
    assert len(scene.offered("shoot")) == 4
    assert scene.play("shoot I1 laser-7.5/6 FTR2", dice=[10]).offered("shoot") == {"I1 laser-7.5/6#2 FTR2"}


@rule("satellite.clusters")
def test_the_satellite_launches_one_of_its_nine_clusters_a_turn_with_no_lock():
    scene = launched().resolve()
    assert (scene.state.craft["SAT1"].clusters, scene.asked.count(("renegade", "launch")), scene.tests) == (8, 1, [])


@rule("satellite.timing", "satellite.fire-damage")
@pytest.mark.parametrize(("breakdowns", "number"), DAMAGED_SATELLITES)
def test_a_cluster_from_row_19_lands_three_turns_later(breakdowns, number):
    """The book's example: with the locking circuits out, each javelin needs 5."""
    scene = launched(*breakdowns)
    assert [rows(scene.next_turn()) for _ in range(3)] == [[20], [22], [25]]
    arrive(scene, "target", turn=4).play("attack G1", "decline", "decline", dice=[10, 1])
    assert falls(scene) == [(number, 1010)]


def hit_by(die):
    """The satellite rolls on its own table in turn 1."""
    scene = overhead("augustus 1010", edit=lambda state: setattr(state.craft["SAT1"], "pierced", 1))
    scene.until("launch", dice=[die])
    return scene


@rule("satellite.fire-damage")
def test_a_comm_hit_bars_the_next_turns_launch():
    scene = hit_by(7)
    assert [scene.next_turn().until("launch") for _ in range(2)] == [False, True]


@rule("satellite.orbit")
def test_it_keeps_its_row_at_velocity_2_until_its_controls_fail():
    def course(row, *breakdowns):
        scene = arrive(overhead(satellite={"row": row}), "launch", turn=1)
        satellite = scene.state.craft["SAT1"]
        satellite.breakdowns += breakdowns
        for _ in range(2):
            scene.next_turn().until("launch")
            yield satellite.row, satellite.along, satellite.status

    assert [*course(19)] == [(19, 3, "aloft"), (19, 5, "aloft")]
    assert [*course(18, "short")] == [(19, 1, "aloft"), (19, 3, "aloft")]
    assert [*course(18, "controls")] == [(19, 1, "aloft"), (20, 1, "destroyed")]
    assert hit_by(10).state.craft["SAT1"].status == "destroyed"


def test_one_click_tries_until_it_locks_on_but_never_launches_twice():
    def offers(tog):
        game = defending(tog, fighter={}).game
        return {each.label: each.choices for each in game.rules.aids(game.table, game.decision).offers}

    assert len(offers("picket 1010")["P1: SSS at FTR1"]) == 5
    assert offers(FORT)["I1: HELL missile at FTR1"] == ["launch I1 hell FTR1"]


@rule("satellite.clusters")
def test_an_empty_satellite_launches_nothing():
    assert not overhead(edit=lambda state: setattr(state.craft["SAT1"], "clusters", 0)).until("launch")


@rule("air.hell-missile", "air.defence-missiles")
def test_a_hell_missile_waits_a_turn_and_then_climbs_at_its_thrust_of_4_less_1():
    scene = defending(FORT).play("launch I1 hell SAT1", dice=[1])
    assert rows(scene.resolve()) == [26] and rows(scene.next_turn().resolve()) == [26 - 3]


@rule("air.hell-missile")
def test_it_destroys_the_missiles_where_it_bursts():
    """The cluster falls from row 20 to 22 and to 25, where the HELL missile meets it."""
    scene = arrive(overhead(FORT), "launch", turn=1).play("plot thor")
    arrive(scene, "air-defence", turn=2).play("launch I1 hell MSL1", dice=[1])
    assert rows(scene.resolve()) == [22, 26] and rows(scene.next_turn().resolve()) == []


@rule("air.defence-guns")
@pytest.mark.parametrize(("row", "is_reached"), [(20, True), (19, False)])
def test_lasers_reach_the_interface_and_no_further(row, is_reached):
    scene = overhead(FORT, fighter={}, edit=lambda state: setattr(state.craft["FTR1"], "station", row))
    assert bool(arrive(scene, "air-defence", turn=1).offered("shoot")) == is_reached


@rule("air.defence-guns")
@pytest.mark.parametrize("keys", [[], ["launch P1 hardpoint-sss FTR1"]])
def test_a_vehicle_that_tries_a_launch_gives_up_ground_fire(keys):
    scene = filled(defending("picket 1010 s", renegade="liberator 1015", fighter={})).play(*keys)
    assert bool(scene.shots("P1")) != bool(keys)


@rule("air.standoff")
def test_no_stand_off_missile_is_fired_at_low_altitude_flight():
    scene = overhead("aeneas 1010 s laf", "liberator 1015", fighter={"load": ["sss"]})
    assert not scene.paint("L1", "A1", 1).until("target")


@rule("house.altitude-track")
@pytest.mark.parametrize(("die", "is_hit"), [(7, True), (8, False)])
def test_an_sss_tests_on_arrival_against_its_intelligence_less_ecm(die, is_hit):
    """The stand-ins have 9 and 2. It climbs 4 rows and then the other 3."""
    scene = arrive(defending("picket 1010").play("launch P1 hardpoint-sss SAT1", dice=[1]), "move", turn=3)
    assert bool(filled(scene).resolve(die).state.craft["SAT1"].damage) == is_hit


@rule("air.defence-missiles")
def test_a_hardpoint_is_empty_once_it_has_launched():
    scene = defending("picket 1010", fighter={}).play("launch P1 hardpoint-sss FTR1", dice=[4])
    assert scene["P1"].missiles["hardpoint-sss"] == 0 and "launch P1 hardpoint-sss FTR1" not in scene.keys


@rule("air.defence-missiles")
def test_only_a_hell_missile_goes_after_a_cluster():
    scene = arrive(overhead(f"picket 1012 / {FORT}"), "launch", turn=1).play("plot thor")
    launches = arrive(scene, "air-defence", turn=2).offered("launch")
    assert {"P1 hardpoint-sss SAT1", "I1 hell MSL1"} <= launches and "P1 hardpoint-sss MSL1" not in launches


@rule("leader.support")
def test_the_satellite_launches_only_for_an_active_centurion():
    assert not overhead(renegade="badger 0101 hit=comm").until("launch")
