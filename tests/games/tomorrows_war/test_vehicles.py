"""Vehicle fire, armour, damage and transport."""

import pytest

from tests.games.tomorrows_war.kit import defence, firepower, path_refusal, pools, position

TANK, X, Y = "a:battle-tank 10,10", "x 30,10", "y 30,20"
BACKSTOP = "rubble 31,5 33,25"
# Three dice on the Medium Gun table, with no advantage in Tech Level.
ROCKET, LAUNCH = "a 10,10 weapons=rocket-launcher tech=1", "a: shoot rocket-launcher x"
# Rolls on the Medium Gun table against a Medium vehicle.
RATTLED, CREW_HIT, WEAPON_OUT, IMMOBILISED, DESTROYED = 2, 4, 5, 6, 7


def struck(roll, then="", red="", kind="ore-crawler", terrain=""):
    """x, a Medium vehicle with three dice of front armour, takes one hit."""
    scene = position(ROCKET, f"x:{kind} 30,10 class=medium {red}", terrain)
    return scene.act(LAUNCH, dice=f"8 1 1  1*3  {roll} {then}")


@pytest.mark.rule("vehicle.fire-weapons")
@pytest.mark.parametrize("keys", [("a: hold", "fire x"), ("done", "activate x", "fire")])
def test_a_vehicle_fires_its_main_weapon_and_at_most_one_support_weapon(keys):
    scene = position("a 10,10", "x:battle-tank 30,10").play(*keys)
    assert scene.refuses("shoot lmg a hmg a") == scene.refuses("shoot tank-gun a tank-gun a") == "vehicle.fire-weapons"
    assert not scene.game.is_legal("shoot tank-gun a lmg a hmg a")
    assert scene.act("shoot tank-gun a hmg a", *["go"] * (len(keys) == 3)).firepower == [7, 6]


@pytest.mark.rule("vehicle.half-crew", "ruling.half-crew")
@pytest.mark.parametrize(
    ("crew", "left", "has_two"), [(2, 2, True), (2, 1, False), (3, 2, True), (3, 1, False), (4, 3, True), (4, 2, False)]
)
def test_at_half_crew_or_less_a_vehicle_fires_one_weapon_of_its_owners_choice(crew, left, has_two):
    scene = position(f"{TANK} crew={crew} crew-left={left}", X).play("activate a", "fire")
    assert {"shoot tank-gun x", "shoot lmg x", "shoot hmg x"} <= set(scene.keys)
    assert scene.game.is_legal("shoot tank-gun x lmg x") == has_two


@pytest.mark.rule("vehicle.half-crew")
def test_a_vehicle_cut_to_half_crew_before_its_shot_fires_one_weapon():
    scene = position("a:ore-crawler 10,10 class=medium support=hmg", "x 30,10 weapons=rocket-launcher tech=1")
    scene.act("a: shoot lmg x hmg x", "fire x", "shoot rocket-launcher a", dice=f"8 1  8 1 1  1*3  {CREW_HIT} 8")
    assert scene.shots == ["x>a", "a>x"]


@pytest.mark.rule("vehicle.fire-sequence")
def test_the_first_weapon_is_settled_with_its_casualties_and_morale_before_the_second():
    scene = position(TANK, X).act("a: shoot tank-gun x lmg x", dice="8 8 1*5  1*4  8 8  8")
    assert (scene.pools, scene.rolls("morale.check")) == (["7D8 v 4D8", "5D8 v 2D8"], ["2D8", "1D8"])


@pytest.mark.rule("vehicle.fire-counts-once", "ruling.lose-one-die")
def test_each_earlier_fire_takes_one_die_from_each_weapon():
    scene = position("a 10,4; b 10,10; c 10,16", "x:battle-tank 30,10")
    for unit in "abc":
        scene.act(f"{unit}: hold", "fire x", f"shoot tank-gun {unit} lmg {unit}", dice="8 1")
    assert (scene.firepower, len(scene.rolls("reaction.test"))) == ([7, 5, 6, 4, 5, 3], 3)


@pytest.mark.rule("ruling.two-weapons")
def test_the_owner_orders_the_weapons_at_any_targets_and_nobody_fires_between_them():
    scene = position(TANK, f"{X} weapons=rocket-launcher; {Y}")
    scene.act("a: shoot lmg x tank-gun y", "fire x", "shoot rocket-launcher a")
    assert (scene.shots, scene.firepower[:2]) == (["a>x", "a>y", "x>a"], [5, 7])


@pytest.mark.rule("ruling.two-weapons")
def test_a_reaction_has_one_target():
    scene = position("a 10,10; b 10,20", "x:battle-tank 30,10").play("a: hold", "fire x")
    assert not scene.game.is_legal("shoot tank-gun a lmg b")


@pytest.mark.rule("ruling.two-weapons")
def test_so_has_fire_from_overwatch():
    scene = position("a 10,10; w:battle-tank 10,20", f"{X}; {Y}")
    scene.play("overwatch w", "a: hold", "fire x", "shoot squad a", "fire y", "shoot squad a", "overwatch w")
    assert scene.game.is_legal("shoot tank-gun x lmg x") and not scene.game.is_legal("shoot tank-gun x lmg y")


@pytest.mark.rule("vehicle.always-optimum")
@pytest.mark.parametrize("west", [2, 26])
def test_against_infantry_a_mounted_weapon_is_always_within_optimum_range(west):
    assert firepower(f"a:battle-tank {west},10", X, BACKSTOP, "lmg x") == 3 + 1


@pytest.mark.rule("vehicle.weapon-pools")
@pytest.mark.parametrize(
    ("shooter", "weapon", "target", "pool"),
    [
        ("battle-tank 10,10 facing=270", "tank-gun", X, "7D8"),
        ("battle-tank 10,10 rapid", "hmg", f"{X} tech=1 rapid", "7D8"),
        ("gun-truck 10,10", "hmg", X, "6D6"),
        ("strider 10,10", "light-atgm", "x 14,10", "5D8"),
        ("strider 10,10", "autocannon", "x:wheeled-carrier 16,10", "3D8"),
        ("strider 10,10", "light-atgm", "x:wheeled-carrier 30,10", "4D8"),
        ("battle-tank 10,10", "lmg", "x:wheeled-carrier 16,10", "2D8"),
    ],
)
def test_a_mounted_weapon_turns_all_round_and_rolls_ap_at_infantry_and_what_fits_at_a_vehicle(
    shooter, weapon, target, pool
):
    assert pools(f"a:{shooter}", target, shot=f"{weapon} x").startswith(pool)


@pytest.mark.rule("vehicle.armour", "vehicle.facing")
@pytest.mark.parametrize(
    ("facing", "armour"),
    [(270, "5D10"), (226, "5D10"), (225, "4D10"), (315, "4D10"), (0, "4D10"), (135, "4D10"), (134, "3D8"), (46, "3D8")],
)
def test_a_vehicle_rolls_the_armour_of_the_facing_hit_and_a_boundary_is_side(facing, armour):
    assert pools(ROCKET, f"x:grav-tank 30,10 facing={facing}", shot="rocket-launcher x") == f"3D8 v {armour}"


@pytest.mark.rule("vehicle.facing")
@pytest.mark.parametrize(("figures", "armour"), [("25,4.9 24,5", "2D8"), ("25,5.1 24,3.9", "3D8")])
def test_the_facing_is_judged_to_the_nearest_shooter(figures, armour):
    assert pools(f"a {figures}", "x:wheeled-carrier 30,10").endswith(armour)


@pytest.mark.rule("vehicle.armour")
@pytest.mark.parametrize(
    ("terrain", "dice"),
    [("wall 27,5 27.3,15", 6), ("rubble 27,5 35,15", 6), ("wall 25,5 25.3,15", 5), ("wall 33,5 33.3,15", 5)],
)
def test_terrain_that_shields_a_vehicle_gives_one_die(terrain, dice):
    assert defence(ROCKET, "x:battle-tank 30,10", terrain, "rocket-launcher x") == dice


@pytest.mark.rule("vehicle.armour")
def test_a_vehicle_never_rolls_fewer_than_one_die():
    cannon = "a 10,10 weapons=suppression-cannon"
    assert defence(cannon, "x:gun-truck 30,10 facing=90", shot="suppression-cannon x") == 1


@pytest.mark.rule("vehicle.damage")
@pytest.mark.parametrize(("hits", "rolls"), [(0, []), (1, ["1D8"]), (2, ["1D10"]), (3, ["1D12"]), (4, ["1D12"])])
def test_any_hit_brings_one_roll_whose_die_grows_with_the_hits(hits, rolls):
    scene = position("a 10,10", "x:gun-truck 30,10").act("a: shoot squad x", dice=f"8*{hits}")
    assert scene.rolls("vehicle.damage") == rolls


@pytest.mark.rule("vehicle.damage")
@pytest.mark.parametrize(
    ("roll", "pinned", "crew", "lost", "immobilised", "bail"),
    [
        (1, False, 2, (), False, 0),
        (RATTLED, True, 2, (), False, 0),
        (CREW_HIT, True, 1, (), False, 1),
        (WEAPON_OUT, False, 2, ("lmg",), False, 0),
        (IMMOBILISED, False, 2, (), True, 1),
    ],
)
def test_each_result_has_the_effect_in_table_c3(roll, pinned, crew, lost, immobilised, bail):
    scene = struck(roll, "8" * bail)
    x = scene["x"]
    assert (x.pinned, x.crew, x.lost_weapons, x.immobilised) == (pinned, crew, lost, immobilised)
    assert len(scene.rolls("vehicle.bail")) == bail


@pytest.mark.rule("vehicle.damage")
@pytest.mark.parametrize(
    ("rolls", "west"),
    [(RATTLED, 28), (f"{CREW_HIT} 8", 28), (WEAPON_OUT, 24), (f"{IMMOBILISED} 8", 28), (DESTROYED, 28)],
)
def test_being_pinned_immobilised_or_destroyed_ends_a_move_under_way(rolls, west):
    scene = position(ROCKET, "x:ore-crawler 30,10 class=medium")
    scene.act("x: walk 24,10", "opportunity a", "shoot rocket-launcher x at 8", dice=f"8 1  8 1*5  {rolls}")
    assert scene.at("x") == (west, 10)


@pytest.mark.rule("vehicle.damage")
def test_weapons_are_lost_main_first_and_then_crew():
    assert struck(WEAPON_OUT, red="support=hmg+autocannon lost_weapons=lmg")["x"].lost_weapons == ("lmg", "hmg")
    assert struck(WEAPON_OUT, "8", "lost_weapons=lmg")["x"].crew == 1
    assert struck(WEAPON_OUT, red="support=hmg").refuses("x: shoot lmg a") == "vehicle.fire-weapons"


@pytest.mark.rule("vehicle.damage")
@pytest.mark.parametrize(
    ("roll", "red"), [(CREW_HIT, "crew-left=1"), (IMMOBILISED, "immobilised"), (IMMOBILISED, "moves=flier")]
)
def test_the_last_crew_a_second_immobilising_or_one_aloft_destroys_it(roll, red):
    scene = struck(roll, red=red)
    assert (scene["x"].status, scene.rolls("vehicle.bail")) == ("wreck", [])


@pytest.mark.rule("vehicle.damage")
def test_an_immobilised_vehicle_neither_moves_nor_turns_and_an_noe_flier_settles():
    scene = struck(IMMOBILISED, "8", "moves=noe").play("next turn")
    assert scene.piece("x", "red").elevation == 0
    assert scene.play("a: hold").reactions == {"fire x"}
    assert scene.refuses("x: walk face 0") == "vehicle.damage"


@pytest.mark.rule("vehicle.bail")
@pytest.mark.parametrize("roll", [CREW_HIT, IMMOBILISED])
@pytest.mark.parametrize(("morale", "status", "points"), [(4, "on-table", 0), (3, "wreck", 2)])
def test_under_4_on_one_morale_die_the_vehicle_is_abandoned_and_counts_as_destroyed(roll, morale, status, points):
    scene = struck(roll, morale, "morale=12")
    assert (scene.rolls("vehicle.bail"), scene["x"].status, scene.scores["blue"]) == (["1D12"], status, points)


@pytest.mark.rule("vehicle.bail")
def test_passengers_leave_an_abandoned_vehicle_pinned_and_unhurt_but_a_high_flier_just_goes():
    scene = struck(CREW_HIT, 3, "; p in=x")
    assert (scene["p"].status, scene["p"].pinned, scene.down("p")) == ("on-table", True, 0)
    aloft = struck(CREW_HIT, 3, "moves=flier; p in=x")
    assert [aloft[unit].spots for unit in "xp"] == [(), ()]


@pytest.mark.rule("vehicle.wreck")
def test_each_passenger_of_a_wreck_checks_or_goes_down_and_they_get_out_within_2_inches_pinned():
    scene = struck(DESTROYED, "4 3 8 1", "; p in=x")
    assert (scene["x"].status, scene.at("x")) == ("wreck", (30, 10))
    assert (scene.wounds("p"), scene["p"].pinned) == (["", "down", "", "down"], True)
    gaps = [max(abs(x - 3000) - 150, 0) ** 2 + max(abs(y - 1000) - 100, 0) ** 2 for x, y in scene["p"].spots]
    assert all(37.5**2 <= gap <= 237.5**2 for gap in gaps)


@pytest.mark.rule("vehicle.wreck")
def test_with_no_room_within_2_inches_they_take_the_nearest_legal_spot():
    scene = struck(DESTROYED, "8*4", "moves=noe; p in=x", terrain="deep-water 24,2 40,20")
    assert scene.piece("x", "red").elevation == 0
    assert all(2100 < x < 2400 for x, _ in scene["p"].spots)


@pytest.mark.rule("vehicle.wreck")
def test_all_aboard_a_high_flier_die():
    scene = struck(DESTROYED, red="moves=flier; p in=x")
    assert (scene["x"].status, scene["p"].status, scene.scores["blue"]) == ("wreck", "gone", 3)


CARRIER = "t:ore-crawler 16,10"


@pytest.mark.rule("transport.embark")
@pytest.mark.parametrize(
    ("others", "order", "may"),
    [
        (CARRIER, "walk 12.13,10", True),
        (CARRIER, "walk 12.12,10", False),
        (CARRIER, "run 13,10", False),
        (f"{CARRIER} seats=4", "walk 13,10", True),
        (f"{CARRIER} seats=3", "walk 13,10", False),
        (f"{CARRIER}; p figures=4 in=t", "walk 13,10", True),
        (f"{CARRIER}; p figures=5 in=t", "walk 13,10", False),
    ],
)
def test_infantry_boards_by_ending_a_tactical_move_within_2_inches_of_enough_seats(others, order, may):
    assert ("board t" in position(f"a 10,10; {others}").play(f"a: {order}").keys) == may


@pytest.mark.rule("transport.embark")
def test_nobody_boards_an_enemy_vehicle():
    assert "board t" not in position("a 10,10", CARRIER).play("a: walk 12.5,10", "done").keys


@pytest.mark.rule("transport.embark")
def test_passengers_neither_fire_spot_react_nor_are_targeted_but_roll_first_aid():
    scene = position(f"a 10,10 down=1; {CARRIER}", f"{X}; h 40,20 hidden").act("a: walk 13,10", "done", "board t")
    assert scene.refuses("x: shoot squad a") == "transport.embark"
    assert not any(key.endswith(" a") for key in scene.play("shoot squad t", "go").reactions)
    assert scene.play("next turn").rolls("aid.roll") == ["1D6"]
    riding = position(f"{CARRIER}; a in=t", f"{X}; h 40,20 hidden").play("activate a")
    assert riding.refuses("fire") == riding.refuses("spot") == "transport.embark"


@pytest.mark.rule("transport.disembark")
@pytest.mark.parametrize(("west", "rule"), [(12.13, None), (12.12, "transport.disembark")])
def test_a_passenger_gets_out_within_2_inches(west, rule):
    assert path_refusal(f"{CARRIER}; a figures=1 in=t", f"{west},10") == rule


@pytest.mark.rule("transport.disembark")
def test_getting_out_is_the_units_tactical_move_and_it_may_then_fire():
    assert position(f"{CARRIER}; a in=t", X).refuses("a: run 19,10") == "transport.disembark"
    assert position(f"{CARRIER}; a in=t", X).refuses("a: walk 19,10; walk 20,10") == "activation.orders"
    assert position(f"{CARRIER}; a in=t", X).act("a: walk 19,10; shoot squad x").shots == ["a>x"]


@pytest.mark.rule("transport.disembark")
def test_a_unit_that_gets_out_and_fires_cannot_get_back_in():
    assert "board t" not in position(f"{CARRIER}; a in=t", X).play("a: walk 19,10; shoot squad x", "done").keys


@pytest.mark.rule("transport.disembark")
@pytest.mark.parametrize(("pace", "may"), [("walk", True), ("run", False)])
def test_nobody_boards_or_gets_out_after_the_vehicle_has_moved_rapid(pace, may):
    scene = position(f"{CARRIER}; a in=t; b 12,10").act(f"t: {pace} 17,10")
    assert ("activate a" in scene.keys, "board t" in scene.play("b: walk 14,10").keys) == (may, may)


@pytest.mark.rule("transport.disembark")
@pytest.mark.parametrize("keys", [["a: walk 16,12"], ["b: walk 13,10", "board t"]])
def test_nor_does_it_move_rapid_after_either(keys):
    assert position(f"{CARRIER}; a in=t; b 12,10").act(*keys).refuses("t: run 25,10") == "transport.disembark"
