import pytest

from tests.games.centurion.chapters.kit import arrive, falls, filled, hiding, hits, numbers, painted
from tests.games.centurion.kit import armed, battle, position

rule = pytest.mark.rule


def raid(tog, *keys, load=(), gunnery=4, renegade="badger 0101", **setting):
    """After everything on the ground has moved, a Renegade fighter is given its orders."""
    support = {"fighters": [{"turns": [1, 2], "load": [*load], "gunnery": gunnery}]}
    return filled(arrive(position(renegade, tog, support=support, **setting), "sortie", turn=1)).play(*keys)


def strafe(tog, **setting):
    """Northward from 1020."""
    return raid(tog, "sortie strafe", "aim 1020", "face n", **setting)


def bomb(tog, load=("hafe-i",), **setting):
    return raid(tog, "sortie bomb", "aim 1010", "face n", load=load, **setting)


def fly_out(scene):
    while scene.until("run"):
        scene.play(scene.keys[-1])
    return scene


def shots_at(scene, target):
    return [cue.number for cue in scene.cues("shot") if cue.target == target]


@rule("air.sequence", "air.attacker", "air.leave")
def test_a_fighter_comes_after_ground_movement_attacks_before_ground_fire_and_leaves():
    scene = strafe("horatius 1020 s", renegade="liberator 1025")
    assert [kind for _, kind in scene.asked][:3] == ["move", "move", "sortie"]
    fly_out(scene.declare("L1", "50mm H1 apds"))
    assert [cue.unit and cue.unit.id for cue in scene.cues("shot")] == [None] * 4 + ["L1"]
    fighter = scene.state.craft["FTR1"]
    assert (fighter.status, fighter.hex, fighter.task) == ("aloft", 0, None)


@rule("air.strafe-path")
def test_a_run_is_straight_three_wide_and_ends_when_its_pilot_says_after_ten():
    scene = strafe("badger 0920, badger 1120, badger 1220 / badger 1011, badger 1009")
    assert scene.until("pull out") and scene.state.craft["FTR1"].hex == 1011 and "fly on" in scene.keys
    scene.play("pull out").resolve()
    assert {cue.target for cue in scene.cues("shot")} == {"D2", "D3", "D5"}


@rule("air.strafe-targets")
def test_all_in_the_lane_are_attacked_but_the_hidden_the_concealed_and_those_indoors():
    tog = "badger 1019, badger 1018 / squad 1017, squad 1016 concealed, squad 1015 storey=1"
    setting = {"ground": "building 1x10 1015", "chapters": "hidden", "edit": hiding("D2")}
    scene = raid(tog, "decline", renegade="badger 0101, liberator 1014", **setting)
    fly_out(arrive(scene, "sortie", turn=2).play("sortie strafe", "aim 1020", "face n"))
    assert {cue.target for cue in scene.cues("shot")} == {"D3", "S1", "1015", "L1"}


@rule("air.strafe-attack", "ruling.strafe-number")
@pytest.mark.parametrize(("gunnery", "base"), [(4, 8), (6, 10)])
def test_each_gun_needs_8_with_terrain_and_shields_and_does_its_most(gunnery, base):
    """Two lasers and two MDCs, against light woods and a shield of 7."""
    scene = strafe("horatius 1020 s", ground="light-woods 1020", gunnery=gunnery)
    scene.until("run", dice=[1, 10, 1, 10, 5, 2, 7])
    assert numbers(scene) == [base - 1 - 7] * 4
    assert hits(scene) == [("front", 7), ("front", 8)]


@rule("air.strafe-dfm")
def test_one_dfm_cluster_acts_as_hafe_on_a_hex_of_the_lane():
    scene = strafe("horatius 1220", load=["dfm", "dfm"])
    assert scene.until("run") and scene.offered("dfm") == {"0920", "1020", "1120"}
    assert scene.play("dfm 1120").damage("H1")["turret"] == 10 and not scene.until("dfm 1019")


@rule("air.paint")
def test_vehicles_paint_a_strafer_and_squads_only_a_bomber():
    def painters(scene):
        assert scene.until("paint-air")
        return scene.offered("paint")

    assert painters(strafe("horatius 1015, squad 1015")) == {"H1 FTR1"}
    assert painters(bomb("horatius 1015, squad 1015")) == {"H1 FTR1", "S1 FTR1"}


@rule("air.paint", "air.strafe-attack")
def test_its_pod_paints_before_the_run():
    scene = strafe("horatius 1020 s", load=["pod"])
    assert scene.until("target")
    assert numbers(scene.play("attack H1", dice=[1]).resolve())[1:] == [8] * 4


@rule("air.bomb-load", "air.bomb-attack")
def test_any_share_of_the_load_falls_on_its_hex_against_4_and_gunnery():
    scene = bomb("horatius 1009", load=["hafe-i", "adm", "smoke"], gunnery=3)
    assert scene.until("bombs") and scene.offered("bomb") == {"hafe-i", "adm", "smoke"}
    scene.play("bomb adm", "bomb smoke", "done bombing", dice=[8, 4, 7])
    assert falls(scene) == [(7, 1011), (7, 1010)] and scene.state.craft["FTR1"].load == ["hafe-i"]
    assert scene.state.mines == {1011: ["renegade"]} and 1010 in scene.state.smoke


@rule("air.bomb-load")
@pytest.mark.parametrize("load", [["hell"] * 4, ["pod", "pod"]])
def test_a_load_fits_the_hardpoints_with_one_pod_at_most(load):
    with pytest.raises(ValueError, match="load"):
        battle("badger 0101", support={"fighters": [{"turns": [1], "load": load}]})


@rule("air.return-fire", "air.return-bomber", "ruling.fighter-shields")
@pytest.mark.parametrize(
    ("where", "base", "shield"), [("1005 s", 10 - 1, 5), ("1015", 10, 4), ("1510 nw", 10 - 2, 4), ("1010", 12 - 1, 5)]
)
@pytest.mark.parametrize("is_painted", [False, True])
def test_return_fire_goes_by_range_facing_and_unpainted_shield(where, base, shield, is_painted):
    """An Aeneas has a cannon and a laser."""
    scene = bomb(f"aeneas {where}, squad 1011")
    assert scene.until("bombs")
    if is_painted:
        painted("FTR1", "A1")(scene.state)
    assert {key.split()[0] for key in scene.play("done bombing").offered("flak")} == {"A1"}
    assert sorted(shots_at(scene.play("flak A1 guns"), "FTR1")) == [base - shield * (not is_painted), base]


@rule("air.return-fire")
def test_return_fire_gives_up_other_targets():
    scene = bomb("aeneas 1015", renegade="badger 1012").declare("A1", "100mm D1 apds")
    assert scene.until("flak") and not shots_at(scene.play("flak A1 guns").resolve(), "D1")


@rule("air.return-strafer")
def test_a_strafer_is_shot_at_where_it_is_and_once_more_when_it_has_ended():
    scene = strafe("badger 1215 sw, badger 1208 sw")
    assert scene.until("flak")
    scene.play("flak D2 guns")
    assert scene.until("pull out")
    scene.play("pull out", "flak D3 guns")
    assert [cue.hex for cue in scene.cues("shot") if cue.target == "FTR1"] == [1020, 1011]


@rule("air.return-fire", "air.leave", "house.aircraft-damage")
@pytest.mark.parametrize(("die", "fate"), [(3, "destroyed"), (4, "gone")])
def test_a_hit_through_its_armor_takes_effect_when_the_phase_ends(die, fate):
    scene = strafe("badger 1215 sw, badger 1011")
    scene.state.craft["FTR1"].damage = dict.fromkeys(("front", "left", "right"), 60)
    assert scene.until("flak") and scene.play("flak D2 guns", dice=[1]).until("pull out")
    assert shots_at(scene, "D3") and filled(scene, die).resolve().state.craft["FTR1"].status == fate


@rule("air.hit-laf")
@pytest.mark.parametrize(("die", "section"), [(5, "turret"), (6, "front")])
def test_a_fighters_hit_on_a_tank_at_low_altitude(die, section):
    scene = raid("horatius 1010 laf", "sortie duel")
    assert hits(scene.resolve(10, 10, 1, 10, die, 5)) == [(section, 8)]


@rule("air.laf-reply")
def test_only_a_tank_at_low_altitude_replies_at_base_7_with_five_weapons():
    scene = raid("augustus 1010 laf, augustus 1011", "sortie duel")
    assert scene.until("paint-air") and scene.offered("paint") == {"G1 FTR1"}
    assert scene.until("flak") and {key.split()[0] for key in scene.offered("flak")} == {"G1"}
    needed = shots_at(scene.play("flak G1 all"), "FTR1")
    assert len(needed) == 5 and set(needed) == {7, 7 - 5}


@rule("air.strafe-path", "air.strafe-attack", "air.strafe-dfm", "air.return-strafer")
def test_the_books_run_of_fifteen_hexes():
    """Its lasers do 7 and its MDCs 8, the cluster covers seven hexes, and the defender has a last reply."""
    scene = strafe("badger 1020 s, badger 1306 nw", load=["dfm"])
    scene.until("run", dice=[1, 10, 1, 10, 5, 2, 7])
    assert [size for _, size in hits(scene)] == [7, 8]
    while scene.until("run") and scene.state.craft["FTR1"].hex != 1006:
        scene.play("fly on")
    scene.play("dfm 1006", "pull out")
    assert len(scene.cues("blast")[0].hexes) == 7 and "flak D3 guns" in scene.keys
    assert "pulls out after 15 hexes" in scene.game.events(None)[-1].text


@rule("air.attacker")
def test_a_fighter_counts_as_low_altitude_flight_and_so_is_never_below_its_target():
    """The Horatius has a front shield of 7 and a bottom one of 4."""
    scene = strafe("horatius 1020 s ttf", chapters="flight")
    scene.until("run", dice=[1, 10, 10, 10, 4, 5])
    assert (numbers(scene), hits(scene)) == ([8 - 7] * 4, [("front", 7)])


@rule("air.bomb-load")
def test_each_hardpoint_holds_a_round_of_its_own():
    scene = bomb("horatius 3030", load=["adm", "adm"])
    assert scene.until("bombs")
    assert scene.play("bomb adm", "done bombing", dice=[1]).state.craft["FTR1"].load == ["adm"]


@rule("quality.attached")
@pytest.mark.parametrize("grade", ["elite", "green"])
def test_a_fighters_hits_are_never_shifted(grade):
    scene = strafe("horatius 1020 s", scenario={"grades": {"renegade": grade}})
    assert not filled(scene, 1).until("shift") and hits(scene)


@rule("leader.support")
@pytest.mark.parametrize(("harm", "is_called"), [("", True), ("hit=comm", False), ("out=commander", False)])
def test_only_an_active_centurion_calls_in_an_air_strike(harm, is_called):
    def scene():
        support = {"fighters": [{"turns": [1], "load": ["sss"]}]}
        return position(f"badger 0101 centurion {harm}, liberator 1015", "aeneas 1010 s", support=support)

    assert scene().until("sortie") == is_called
    assert scene().paint("L1", "A1", 1).until("target") == is_called


@rule("air.bomb-attack")
def test_a_bombed_glad_round_is_modified_by_gunnery_alone():
    scene = bomb("aeneas 1010", load=["glad"], ground="heavy-woods 1010", gunnery=3)
    assert scene.until("bombs") and falls(scene.play("bomb glad", dice=[7, 4, 5])) == [(7, 1010)]
    assert hits(scene) == [("stern", 15)]


@rule("air.return-fire")
@pytest.mark.parametrize(("answer", "craters"), [("decline", {1020: 1}), ("flak O1 guns", {})])
def test_return_fire_gives_up_a_guns_shell_too(answer, craters):
    setting = {"chapters": "artillery", "components": armed("longshot", turret=["gpa/e", "laser-1.5/6"])}
    scene = filled(bomb("longshot 1015", **setting), 1)
    assert scene.until("gun") and scene.play("plot crater", "aim 1020").until("flak")
    assert scene.play(answer).resolve().state.craters == craters


@rule("air.strafe-targets", "grounding.submerged")
def test_a_strafer_cannot_reach_under_water():
    assert not fly_out(strafe("horatius 1018 submerged", ground="lake 1018")).cues("shot")


@rule("air.return-fire", "missile.stock")
def test_missiles_fired_at_a_fighter_are_used_up():
    scene = bomb("aeneas 1015")
    assert scene.until("flak") and scene.play("flak A1 all")["A1"].missiles == {"tvlg-4": 4 - 2}
