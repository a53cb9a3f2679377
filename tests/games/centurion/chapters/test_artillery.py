import pytest

from tests.games.centurion.chapters.kit import (
    BATTERY,
    GARRISON,
    ON_TARGET,
    arrive,
    falling,
    falls,
    filled,
    hits,
    mined,
    painted,
    shelled,
    terrain,
)
from tests.games.centurion.kit import battle, position

rule = pytest.mark.rule
ALL_BUT_THE_BOTTOM = ("turret", "stern", "left", "front", "right")


@rule("arty.plot", "arty.crater")
def test_a_mission_is_one_secret_shot_a_turn_and_lands_in_the_next_combat_phase():
    scene = arrive(battle("badger 0101", ground="level 5 0202", support=BATTERY), "plot", turn=1)
    scene.play("plot crater", "aim 2020").next_turn()
    assert not scene.state.craters
    assert not any("2020" in event.text for event in scene.game.events("tog"))
    scene.resolve(ON_TARGET)
    assert scene.state.craters == {2020: 1} and scene.asked.count(("renegade", "plot")) == 2


@rule("leader.support")
def test_without_its_centurion_a_side_calls_no_mission_but_a_plotted_one_lands():
    scene = shelled("crater", 2020, renegade="badger 0101 hit=comm*4", dice=[ON_TARGET]).resolve()
    assert scene.state.craters == {2020: 1} and ("renegade", "plot") not in scene.asked


@rule("arty.accuracy", "arty.observer", "house.marked-hex")
def test_an_observer_at_any_range_makes_it_9_and_gives_up_painting():
    setting = {"renegade": "liberator 0530", "tog": "horatius 0525"}
    scene = shelled("crater", "0501", **setting).play("observe L1")
    assert [(each.hex, each.payload) for each in scene.game.view("tog").missions] == [(501, None)]
    assert not scene.until("painter L1", dice=[9]) and falls(scene) == [(9, 501)]
    scene = shelled("crater", "0501", **setting).play("decline")
    assert scene.until("painter L1") and falls(scene.resolve(7, 4)) == [(6, 502)]
    assert shelled("crater", "0501", ground="level 3 0520", **setting).keys == ["decline"]


@rule("arty.scatter", "ruling.scatter")
@pytest.mark.parametrize(
    ("aimed", "dice", "craters"),
    [(1010, [1], {1009: 1}), (1010, [6], {910: 1}), (1010, [7, 10, 4], {1013: 1}), (1002, [8, 1], {})],
)
def test_a_miss_goes_one_hex_further_for_each_die_over_6(aimed, dice, craters):
    assert shelled("crater", aimed).resolve(7, *dice).state.craters == craters


@rule("arty.hafe-vehicles", "arty.scatter")
def test_hafe_strips_friend_and_foe_in_seven_hexes_but_not_at_low_altitude():
    tog = "horatius 1010, horatius 1012, horatius 1011 laf"
    scene = shelled("hafe-i", 1010, tog, "liberator 1009", chapters="flight").resolve(ON_TARGET)
    assert scene.damage("H1") == scene.damage("L1") == dict.fromkeys(ALL_BUT_THE_BOTTOM, 10)
    assert scene.damage("H2") == scene.damage("H3") == {}


@rule("arty.hafe-other", "arty.terrain-delay")
def test_hafe_rakes_buildings_kills_men_and_fells_woods_when_the_turn_ends():
    scene = shelled("hafe-i", 1010, "badger 3030, squad 1010", ground="building 2x20 1009, heavy-woods 1011")
    scene.resolve(ON_TARGET, 5)
    assert [level.count("#") for level in scene.building(1009)] == [10, 10]
    assert (scene["S1"].dead, terrain(scene, 1011)) == (4, "rubble")


@rule("arty.terrain-delay")
def test_blasted_woods_stand_for_the_rest_of_the_turn():
    """The second round's target is chosen after the first has burst."""
    second = falling("glad", 2020)
    scene = shelled("hell", 1010, "badger 2020, badger 2020", ground="heavy-woods 1010", edit=second)
    assert scene.until("target", dice=[ON_TARGET]) and scene.cues("blast") and terrain(scene, 1010) == "heavy-woods"
    assert terrain(filled(scene).resolve(), 1010) == "clear"


@rule("arty.mines", "ruling.mine-details")
def test_adm_mines_a_hex_once_for_the_firer_and_ama_clears_it():
    twice = shelled("adm", 1010, edit=falling("adm", 1010)).resolve(ON_TARGET, ON_TARGET)
    assert twice.state.mines == {1010: ["renegade"]}
    assert shelled("ama", 1010, edit=mined(1010, 1011)).resolve(ON_TARGET).state.mines == {1011: ["tog"]}


@rule("arty.hell-vehicles", "ruling.hell-details")
@pytest.mark.parametrize(("mode", "fall"), [("", {}), ("v=3", {"bottom": 30}), ("ttf", {"bottom": 20})])
def test_hell_grounds_a_vehicle_and_does_100_less_each_shield(mode, fall):
    """The book's example: 30 damage against a shield of 70."""
    scene = shelled("hell", 1010, f"horatius 1010 {mode}", chapters="flight").resolve(ON_TARGET)
    assert scene["H1"].grounded and falls(scene) == [(6, 1010)]
    assert scene.damage("H1") == {"turret": 30, "front": 30, "stern": 30, "left": 40, "right": 40} | fall


@rule("arty.hell-multiple")
def test_two_hell_rounds_each_meet_the_shields():
    scene = shelled("hell", 1010, "augustus 1010", edit=falling("hell", 1010)).resolve(ON_TARGET, ON_TARGET)
    assert scene.damage("G1") == {"turret": 20, "front": 20, "stern": 20, "left": 40, "right": 40}


@rule("arty.hell-hex", "mine.lasting", "ruling.hell-details")
@pytest.mark.parametrize(
    ("ground", "left"),
    [("heavy-woods 1010, crater 1010", "clear"), ("building 4x40 1010", "clear"), ("river 1010", "river")],
)
def test_hell_erases_its_hex_but_not_water_or_height(ground, left):
    scene = shelled("hell", 1010, "badger 3030, squad 1010", ground=f"level 1 1010, {ground}", edit=mined(1010))
    scene.resolve(ON_TARGET)
    assert (scene.at("S1"), terrain(scene, 1010), scene.game.table.field.levels[1010]) == ("eliminated", left, 1)
    assert not scene.state.mines and not scene.state.craters


@rule("arty.hell-adjacent", "ruling.hell-details")
@pytest.mark.parametrize(("die", "is_grounded"), [(5, False), (6, True)])
def test_next_door_a_flying_vehicle_tests_against_5_and_woods_fall(die, is_grounded):
    tog = "horatius 1009, horatius 1011 grounded, badger 0910"
    scene = shelled("hell", 1010, tog, ground="light-woods 1110, light-woods 1012").resolve(ON_TARGET, die)
    assert (scene.tests, scene["H1"].grounded) == ([5], is_grounded)
    assert (terrain(scene, 1110), terrain(scene, 1012)) == ("rubble", "light-woods")


@rule("arty.hell-shielded")
def test_a_shield_of_100_keeps_hell_from_a_building():
    tog = f"badger 3030 / installation-1 1009 / {GARRISON.replace('0101', '1010 storey=1')}"
    scene = shelled("hell", 1010, tog, ground="building 2x10 1010").resolve(ON_TARGET)
    assert scene.building(1010) == [".........."] * 2 and scene["S1"].men == 8


@rule("arty.smoke", "ruling.smoke-mission")
@pytest.mark.parametrize(("way", "hexes"), [("n", [1009, 1010, 1011]), ("ne", [911, 1010, 1110])])
def test_a_smoke_round_makes_a_line_of_three_in_the_next_turns_end_phase(way, hexes):
    scene = arrive(battle("badger 0101", support=BATTERY), "plot", turn=1)
    arrive(scene.play("plot smoke", "aim 1010", f"face {way}"), "plot", turn=2)
    assert not scene.state.smoke and not falls(scene)
    assert scene.resolve(ON_TARGET).state.smoke == hexes


@rule("arty.glad-target", "arty.glad-attack", "ruling.glad")
@pytest.mark.parametrize(("paint", "target", "number"), [(None, "A1", 9 - 6), ("A2", "A2", 9), ("A3", "A1", 9 - 6)])
@pytest.mark.parametrize(("die", "section"), [(3, "turret"), (4, "stern")])
def test_glad_prefers_a_painted_vehicle_nearby_and_strikes_from_above(paint, target, number, die, section):
    tog = "aeneas 1010, aeneas 1011, aeneas 1012 / squad 1010"
    scene = filled(shelled("glad", 1010, tog, edit=paint and painted(paint, "D1"))).resolve(1, die, 5)
    assert [(cue.target, cue.number) for cue in scene.cues("fall")] == [(target, number)]
    assert hits(scene) == [(section, 15)]
    assert [row.count("#") for row in scene.holes(target, section)] == [5, 3, 3, 1, 1, 1, 1]


@rule("arty.glad-target", "arty.glad-attack")
def test_glad_ignores_squads_and_does_not_scatter():
    assert shelled("glad", 1010, "badger 3030, squad 1010").resolve()["S1"].men == 8
    assert shelled("glad", 1010, "aeneas 1010").resolve(10).damage("A1") == {}


@rule("arty.onboard", "arty.onboard-limits")
def test_a_gun_on_the_map_needs_sight_and_7_and_lands_that_turn():
    scene = arrive(battle("longshot 0525", ground="level 3 0725", chapters="artillery"), "gun", turn=1)
    scene.play("plot hell")
    assert [scene.refuses(f"aim {hex}") for hex in ("0520", "0504", "1225")] == [
        *["arty.onboard-limits"] * 2,
        "los.block",
    ]
    assert scene.game.is_legal("aim 0505")
    assert falls(scene.play("aim 0519", dice=[8, 1])) == [(7, 518)]


@rule("arty.onboard-limits")
def test_a_gun_takes_no_opportunity_fire():
    scene = position("longshot 0525", "horatius 0515 s v=2", chapters="artillery")
    scene.play("watch O1", "move H1 at 2", "step 0516")
    assert scene.kind == "steer"


@rule("ruling.onboard-far")
def test_past_20_hexes_a_gun_is_plotted_and_then_fires_nothing_else():
    scene = arrive(battle("longshot 0530", chapters="artillery"), "plot", turn=1).play("plot crater")
    assert scene.refuses("aim 0510") == "ruling.onboard-far"
    assert arrive(scene.play("aim 0509"), "gun", turn=2).keys == ["decline"]
    assert falls(scene.resolve(ON_TARGET)) == [(6, 509)]


@rule("arty.observer", "inf.action")
def test_marking_a_hex_is_a_squads_one_action_and_leaves_a_vehicle_its_weapons():
    def scene(answer):
        return filled(shelled("crater", "0501", "horatius 0513", "liberator 0515, squad 0515"), 1).play(answer)

    assert scene("observe L1").shots("S1") and scene("observe L1").shots("L1")
    observing = scene("observe S1")
    assert observing.until("fire L1") and observing.refuses("fire S1") == "inf.action"


@rule("arty.observer")
@pytest.mark.parametrize(("second", "observers"), [("0501", {"L1"}), ("0502", set())])
def test_an_observer_marks_only_one_hex(second, observers):
    scene = shelled("crater", "0501", renegade="liberator 0530", edit=falling("crater", second)).play("observe L1")
    assert scene.kind == "observer" and scene.offered("observe") == observers


@rule("arty.hafe-other", "crater.removal")
def test_hafe_fills_in_only_the_empty_craters_of_the_woods_that_it_fells():
    ground = "light-woods 1009, light-woods 1011, crater 1009, crater 1010"
    scene = shelled("hafe-i", 1010, "horatius 1011 hull-down", ground=ground).resolve(ON_TARGET)
    assert scene.state.craters == {1010: 1, 1011: 1}


@rule("arty.hafe-other", "building.shelter")
@pytest.mark.parametrize(("armor", "dice", "dead"), [(15, [], 0), (14, [7], 4)])
def test_hafe_reaches_a_squad_indoors_only_through_the_last_five_boxes(armor, dice, dead):
    """The building lowers the die of 7 to 5."""
    scene = shelled("hafe-i", 1010, "badger 3030, squad 1010 storey=1", ground=f"building 1x{armor} 1010")
    assert scene.resolve(ON_TARGET, *dice)["S1"].dead == dead


@rule("arty.hell-hex")
def test_hell_leaves_an_occupied_crater_and_spares_men_and_buildings_next_door():
    scene = shelled("hell", 1010, "augustus 1010 hull-down, squad 1011", ground="building 1x10 1009").resolve(ON_TARGET)
    assert (scene.state.craters, scene["S1"].men, scene.building(1009)) == ({1010: 1}, 8, ["." * 10])


@rule("arty.glad-attack", "ruling.glad")
def test_glad_is_modified_by_terrain_and_by_the_stern_shield():
    """The shield in front is intact, and that astern is not."""
    tog = "horatius 1010 hit=stern-shield-1 hit=stern-shield-2"
    assert falls(shelled("glad", 1010, tog, ground="heavy-woods 1010").resolve(10)) == [(9 - 2, 1010)]


@rule("arty.accuracy")
def test_an_observer_that_is_gone_when_the_round_lands_is_no_help():
    scene = shelled("crater", "0501", "horatius 0525", "liberator 0530, liberator 0630").play("observe L1")
    scene["L1"].status = "exploded"
    assert falls(scene.resolve(ON_TARGET)) == [(6, 501)]


@rule("arty.crater")
def test_a_crater_round_gives_cover_to_the_infantry_there():
    assert shelled("crater", 1010, "badger 3030, squad 1010").resolve(ON_TARGET)["S1"].hull_down


@rule("arty.hafe-vehicles", "inf.riders")
def test_hafe_kills_riders_as_any_hit_does():
    assert shelled("hafe-i", 1010, "horatius 1010 carrying=squad").resolve(ON_TARGET, 3)["S1"].dead == 3


@rule("arty.onboard", "crit.targeting")
def test_targeting_damage_lowers_a_guns_number():
    scene = arrive(battle("longshot 0525 hit=targeting*2", chapters="artillery"), "gun", turn=1)
    assert falls(scene.play("plot crater", "aim 0519", dice=[ON_TARGET])) == [(7 - 2, 519)]


@rule("arty.hell-hex")
def test_hell_clears_rubble_too():
    assert terrain(shelled("hell", 1010, ground="rubble 1010").resolve(ON_TARGET), 1010) == "clear"


@rule("arty.hafe-other", "eng.path")
def test_a_path_goes_with_its_woods():
    setting = {"ground": "light-woods 1010", "edit": lambda state: state.paths.update({1010: [1009, 1011]})}
    assert not shelled("hafe-i", 1010, **setting).resolve(ON_TARGET).state.paths


@rule("arty.mines", "mine.lasting")
def test_ama_clears_secret_mines_and_leaves_no_lane_through_later_ones():
    def edit(state):
        state.secret_mines["renegade"], state.lanes[1010] = [1010, 1011], [1009, 1011]

    state = shelled("ama", 1010, edit=edit).resolve(ON_TARGET).state
    assert (state.secret_mines, state.mines, state.lanes) == ({"renegade": [1011]}, {}, {})


@rule("arty.crater", "crater.where")
def test_a_crater_round_digs_nothing_in_a_lake():
    assert not shelled("crater", 1010, ground="lake 1010").resolve(ON_TARGET).state.craters


@rule("ruling.onboard-far", "crit.comm")
def test_a_gun_without_its_comm_fires_only_directly():
    scene = battle("longshot 0530 hit=comm", chapters="artillery")
    assert scene.until("gun") and not scene.until("plot")


@rule("arty.onboard", "opfire.cost")
def test_a_gun_whose_vehicle_took_opportunity_fire_is_silent():
    scene = filled(position("longshot 0525", "badger 3030, squad 0522", chapters="artillery"))
    scene.play("watch O1", "move S1", "step 0523", "fire O1", "shoot O1 ap-laser S1")
    assert not scene.until("gun")
