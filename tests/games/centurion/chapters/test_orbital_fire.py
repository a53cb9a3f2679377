import pytest

from holotable.engine.errors import Fault
from tests.games.centurion.chapters.kit import GARRISON, ON_TARGET, arrive, falling, falls, filled, hits, mined, terrain
from tests.games.centurion.kit import STOCK, battle

rule = pytest.mark.rule


def thor(tog="augustus 1010", **setting):
    """At the choice of the first javelin's target."""
    scene = battle("liberator 0101", tog, support={"thor": [1]}, **setting)
    return arrive(arrive(scene, "plot", turn=1).play("plot thor"), "target", turn=4)


def fleet(ship="exeter", renegade="badger 0101", tog="badger 3030", salvos=0, **setting):
    support = {"ships": [{"type": ship, "turns": [1, 2], "salvos": salvos}]}
    return battle(renegade, tog, support=support, **setting)


def burst(scene, payload, hex, *dice):
    """Call it, and go on until it has landed on target."""
    arrive(scene, f"plot {payload}", turn=1).play(f"plot {payload}", f"aim {hex}")
    return arrive(scene, "move", turn=3 if payload == "bay" else 4).resolve(ON_TARGET, *dice)


@rule("thor.mission", "ruling.thor")
def test_thor_is_called_in_its_window_and_three_javelins_come_three_turns_later():
    scene = thor()
    assert scene.asked.count(("renegade", "plot")) == 1 and not falls(scene)
    assert falls(filled(scene, 1).play("attack G1", "attack G1", "attack G1")) == [(6, 1010)] * 3
    assert scene.kind != "target"


@rule("leader.support", "naval.officer")
@pytest.mark.parametrize(("officer", "sources"), [("", []), ("officer", ["bay", "bay"])])
def test_without_the_centurion_only_an_officer_calls_and_only_ships(officer, sources):
    support = {"thor": [1], "ships": [{"type": "exeter", "turns": [1]}]}
    scene, called = battle(f"badger 0101 centurion hit=comm, viper 0102 {officer}", support=support), []
    while scene.until("plot"):
        called.append(scene.game.decision.about.source)
        scene.play("decline")
    assert called == sources


@rule("thor.targets", "ruling.thor")
def test_javelins_take_any_enemy_vehicle_or_building_unseen_and_unmodified():
    scene = thor("augustus 1010 hull-down, squad 1212", ground="building 1x10 2020, level 5 0505, heavy-woods 1010")
    assert scene.offered("attack") == {"G1", "2020"}
    assert falls(scene.play("attack G1", "decline", "decline", dice=[7, 1])) == [(6, 1010)]


@rule("thor.hit")
@pytest.mark.parametrize(("die", "section"), [(3, "turret"), (4, "stern")])
def test_a_javelin_cuts_3_by_15_into_the_turret_or_the_stern(die, section):
    scene = filled(thor()).play("attack G1", "decline", "decline", dice=[6, die, 5])
    (cue,) = scene.cues("hit")
    assert hits(scene) == [(section, 45)] and {box.column for box in cue.covered} == {4, 5, 6}
    assert falls(scene) == [(6, 1010)]


@rule("thor.miss")
def test_a_miss_harms_only_a_building():
    scene = thor("augustus 1010, augustus 1009", ground="building 1x40 1011")
    scene.play("attack G1", "attack G1", "decline", dice=[7, 1, 7, 4, 1])
    assert scene.damage("G1") == scene.damage("G2") == {} and "#" in scene.building(1011)[0]


@rule("naval.bays", "ruling.naval")
def test_each_bay_is_an_attack_of_its_own_once_a_turn_in_the_window():
    """The book's example is the Shiva's: 450, 450 and 55."""
    support = {"tog": {"ships": [{"type": "shiva", "turns": [2]}]}}
    scene, called = battle("badger 0101", scenario={"support": support}), []
    for scene.turn in (1, 2, 3):
        while scene.until("plot"):
            called.append((scene.turn, scene.game.decision.about.strength))
            scene.play("decline")
    assert called == [(2, 450), (2, 450), (2, 55)]
    with pytest.raises(Fault):
        battle("badger 0101", scenario={"support": {"tog": {"ships": [{"type": "bantha", "turns": [1], "salvos": 1}]}}})


@rule("naval.call", "naval.barrage-call")
@pytest.mark.parametrize(
    ("officer", "payload", "turn", "number"),
    [("officer", "bay", 2, 9), ("", "bay", 3, 6), ("officer", "barrage", 3, 9), ("", "barrage", 4, 6)],
)
def test_the_officer_is_quicker_and_surer_than_the_centurion(officer, payload, turn, number):
    scene = fleet(renegade=f"badger 0101, viper 0102 {officer}", salvos=1, ground="level 5 0303")
    arrive(scene, f"plot {payload}", turn=1).play(f"plot {payload}", "aim 1818")
    arrive(scene, "move", turn=turn)
    assert not falls(scene) and falls(scene.resolve(10, 1)) == [(number, 1817)]


@rule("naval.barrage-call")
def test_barrages_need_the_scenarios_leave_and_run_out():
    assert not fleet().until("plot barrage")
    scene = arrive(fleet(salvos=1), "plot barrage", turn=1).play("plot barrage", "aim 1818")
    scene.resolve().turn = 2
    assert not scene.until("plot barrage")


@rule("naval.officer")
@pytest.mark.parametrize(
    ("harm", "number"), [("", 9), ("hit=infantry", 6), ("hit=comm*4", 6), ("hit=commander*6", 6), ("hit=gunner", 9)]
)
def test_the_officer_is_lost_with_his_compartment_comms_or_commander(harm, number):
    scene = filled(fleet(renegade=f"badger 0101, viper 0102 officer {harm}"), 1)
    assert arrive(scene, "plot", turn=1).game.decision.about.number == number


@rule("naval.officer")
@pytest.mark.parametrize("vehicle", ["liberator 0102", "mule 0102", "viper 0102 carrying=squad"])
def test_he_rides_alone_in_a_grav_apc(vehicle):
    with pytest.raises(Fault):
        fleet(renegade=f"badger 0101, {vehicle} officer")


@rule("naval.laser-clears")
def test_a_bay_sweeps_seven_hexes_clean():
    ground = "heavy-woods 1009, building 3x40 1110, crater 0910, heavy-woods 1012"
    scene = burst(fleet(tog="badger 3030, squad 1011", ground=ground, chapters="mines", edit=mined(911)), "bay", 1010)
    assert [terrain(scene, hex) for hex in (1009, 1110, 1012)] == ["clear", "clear", "heavy-woods"]
    assert (scene.at("S1"), scene.state.craters, scene.state.mines) == ("eliminated", {}, {})


@rule("naval.laser-damage")
def test_a_bay_does_its_value_less_each_shield_and_grounds_nothing():
    scene = burst(fleet(tog="horatius 1011"), "bay", 1010)
    assert scene.damage("H1") == {"turret": 20, "front": 20, "stern": 20, "left": 30, "right": 30}
    assert not scene["H1"].grounded


@rule("ruling.naval")
def test_an_unshielded_facing_takes_a_bays_whole_value():
    scene = burst(fleet(tog="augustus 1010 hit=left-shield-1*9 hit=left-shield-2*9"), "bay", 1010)
    assert [len(cue.marked) for cue in scene.cues("rows") if cue.section == "left"] == [90]


@rule("naval.laser-damage", "arty.hell-shielded")
def test_what_passes_a_shield_burns_a_building_from_the_top_and_kills_where_it_reaches():
    """The Valiant's bay of 250 puts 150 through: three levels of 40, and 30 boxes of the next."""
    inside = "squad 1010 storey=1, squad 1010 storey=2, squad 1010 storey=3"
    scene = fleet(
        "valiant", tog=f"badger 3030 / installation-1 1009 / {inside} / {GARRISON}", ground="building 5x40 1010"
    )
    burst(scene, "bay", 1011)
    assert [level.count("#") for level in scene.building(1010)] == [30, 0]
    assert [scene[squad].men for squad in ("S1", "S2", "S3")] == [8, 8, 0]


@rule("naval.barrage-rings")
@pytest.mark.parametrize(("ship", "rings"), [("ajax", (3, 6, 8)), ("exeter", (6, 8, 10)), ("repulse", (12, 18, 24))])
def test_a_barrage_destroys_then_melts_then_shakes(ship, rings):
    rows = [1 + radius + beyond for radius in rings for beyond in (0, 1)]
    tanks = [f"augustus 30{row:02}" for row in rows]
    scene = fleet(ship, "badger 0130", f"{', '.join(tanks[:3])} / {', '.join(tanks[3:])}", salvos=1)
    burst(scene, "barrage", 3001, 5, 5)
    assert scene.at("G1") in ("wrecked", "exploded") and scene.tests == [5, 5]
    assert [scene.damage(f"G{n}").get("left") for n in range(2, 7)] == [20, 20, None, None, None]


@rule("naval.barrage-rings")
def test_the_inner_ring_takes_all_units_and_installations_but_is_a_hell_round_to_other_buildings():
    tog = f"badger 3030 / installation-1 2023 / squad 2022 storey=1 / {GARRISON}"
    scene = burst(fleet("ajax", tog=tog, ground="building 2x10 2022, building 2x10 2019", salvos=1), "barrage", 2020)
    assert [terrain(scene, hex) for hex in (2019, 2022, 2023)] == ["clear", "building", "clear"]
    assert (scene.at("S1"), scene.building(2022)) == ("eliminated", ["." * 10] * 2)


@rule("naval.officer")
@pytest.mark.parametrize("status", ["wrecked", "exited"])
def test_the_officer_is_lost_with_his_vehicle_or_when_it_leaves(status):
    scene = fleet(
        renegade="badger 0101, viper 0102 officer", edit=lambda state: setattr(state.units["V1"], "status", status)
    )
    assert arrive(scene, "plot", turn=1).game.decision.about.number == 6


@rule("naval.bays", "naval.barrage-call", "naval.barrage-rings")
def test_the_ships_and_their_missiles_are_those_of_the_books_tables():
    world = STOCK.world
    assert {name: (*ship.bays, ship.barrage, ship.salvos) for name, ship in world.warships.items()} == {
        "exeter": (90, 90, "c", 1),
        "ajax": (90, 70, "b", 1),
        "valiant": (250, 190, "g", 1),
        "carthage": (460, 80, "a", 2),
        "repulse": (300, 300, 290, "e", 3),
        "serpens": (90, 90, "g", 3),
        "fulgur": (140, 10, "a", 2),
        "bantha": (100, 60, "", 0),
        "syracuse": (560, 60, "g", 3),
        "shiva": (450, 450, 55, "f", 3),
    }
    rings = {"abg": (3, 6, 8), "cdf": (6, 8, 10), "e": (12, 18, 24)}
    assert {name: (each.destroyed, each.hell, each.aftershock) for name, each in world.barrages.items()} == {
        name: radii for names, radii in rings.items() for name in names
    }


@rule("thor.targets")
def test_javelins_take_ground_vehicles_too():
    assert thor("badger 1010").offered("attack") == {"D1"}


@rule("naval.laser-damage", "install.hits")
def test_what_passes_an_installations_shield_falls_first_on_its_turret():
    """A bay of 140 puts 40 through."""
    tog = f"installation-1 1010 / badger 3030 / {GARRISON}"
    scene = fleet(tog=tog, edit=falling("bay", 1010, "bay", strength=140)).resolve(ON_TARGET)
    assert (scene.damage("I1"), scene.building(1010)) == ({"turret": 40}, ["." * 40] * 2)
