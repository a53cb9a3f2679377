"""Scenario files as people write them, rightly and wrongly."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.scenario_files import assert_a_change_is_refused_or_plays, course, mistyped, refusal_of

SCENARIO = """\
format = 1
game = "tomorrows-war"
title = "Café Raid"
turns = 2
size = [24, 20]
initiative = "blue"
objectives = [{ id = "mast", name = "Mast", at = [12, 10] }]
civilians = [{ id = "cook", name = "Cook", at = [12, 14] }]
sides = [
  { id = "blue", name = "Blue", force = "marines", home = "west", grid = "off", grid_from = "mast" },
  { id = "red", name = "Red", force = "army", home = "east", exit = "west" },
]
terrain = [
  { kind = "woods", points = [[16, 2], [22, 2], [22, 8], [16, 8]] },
  { kind = "low-building", points = [[10, 2], [14, 2], [14, 5], [10, 5]] },
  { kind = "cliff", points = [[8, 16], [12, 16], [12, 19], [8, 19]], slopes = [3] },
]

[[forces]]
side = "blue"
units = [{ type = "grav-carrier", at = [3, 10], carries = ["marine-fireteam"] }, { type = "scouts", at = [3, 4] }]

[[forces]]
side = "red"
zone = [[15, 1], [23, 1], [23, 19], [15, 19]]
units = [{ type = "army-dog-patrol", count = 2 }, { type = "militia-band", at = [19, 5], hidden = true }]

[[goals]]
text = "Hold the mast."
when = "game-end"
if = [{ of = { count = "held", side = "blue", objectives = ["mast"] }, at_least = 1 }]
then = { win = "blue" }

[tables]
weapons = [{ id = "dart", name = "Dart", support = "light", power = 3 }]
damage = [{ gun = "heavy", class = "medium", results = { rattled = 1, destroyed = 6 }, origin = "rulebook" }]

[[tables.infantry]]
id = "scouts"
name = "Scouts"
force = "marines"
figures = 3
quality = 10
morale = 8
armour = "light"
weapons = ["dart"]
"""
WOOD = "[[16, 2], [22, 2], [22, 8], [16, 8]]"
ZONE = "zone = [[15, 1], [23, 1], [23, 19], [15, 19]]"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("at = [3, 10]", "at = [3.0, 10.001]"),
        ('["marine-fireteam"]', '"marine-fireteam"'),
        ("turns = 2", "\tturns=2   # short"),
        (WOOD, "[[16, 2], [22, 2], [22, 8], [16, 8], [16, 2]]"),
    ],
)
def test_ordinary_ways_of_typing_give_the_same_game(tmp_path, clean, typed):
    assert clean in SCENARIO
    assert course(tmp_path, SCENARIO.replace(clean, typed)) == course(tmp_path, SCENARIO)


def test_a_file_from_notepad_gives_the_same_game(tmp_path):
    assert course(tmp_path, SCENARIO.rstrip(), encoding="utf-8-sig", newline="\r\n") == course(tmp_path, SCENARIO)


@pytest.mark.parametrize(
    ("right", "wrong", "place", "cause"),
    [
        ("turns = 2", "turns = two", "line 4, column 9", "not valid TOML"),
        ("turns = 2", "turns = 31", "turns", "at most 30"),
        ("turns = 2", "turn = 2", "", "Did you mean 'turns'?"),
        ("[24, 20]", "[24, 200]", "size[1]", "at most 96"),
        ("[24, 20]", "[24.5, 20]", "size[0]", "Expected a whole number"),
        ("[24, 20]", "[24]", "size", "a list of 2"),
        ('initiative = "blue"', 'initiative = "bleu"', "initiative", "Did you mean 'blue'?"),
        ('id = "red"', 'id = "blue"', "sides", "more than one side 'blue'"),
        ('force = "army"', 'force = "armey"', "sides[1].force", "Did you mean 'army'?"),
        ('home = "west"', 'home = "left"', "sides[0].home", "left"),
        ('grid_from = "mast"', 'grid_from = "mats"', "sides[0].grid_from", "Did you mean 'mast'?"),
        ('grid = "off", ', "", "sides[0].grid_from", 'grid = "off"'),
        ('exit = "west"', "evacuation = [[1, 1], [2, 2]]", "sides[1].evacuation", "3 or more corners"),
        ("at = [12, 10]", "at = [25, 10]", "objectives[0].at", "off the table"),
        ("at = [12, 14]", "at = [12, -1]", "civilians[0].at[1]", "at least 0"),
        ("at = [12, 14]", "at = [12, nan]", "civilians[0].at[1]", "It must be at least 0"),
        ('"woods"', '"wood"', "terrain[0].kind", "Did you mean 'woods'?"),
        (WOOD, "[[16, 2], [22, 2]]", "terrain[0].points", "3 or more corners"),
        (WOOD, "[]", "terrain[0].points", "3 or more corners"),
        (WOOD, "[[16, 2], [22, 8], [22, 2], [16, 8]]", "terrain[0].points", "crosses itself"),
        (WOOD, "[[16, 2], [18, 2], [22, 2]]", "terrain[0].points", "encloses nothing"),
        (WOOD, "[[16, 2], [30, 2], [22, 8]]", "terrain[0].points[1]", "off the table, which is 24 by 20"),
        (WOOD, "[[13, 2], [22, 2], [22, 8], [13, 8]]", "terrain[1].points", "overlaps terrain[0]"),
        (WOOD, str([[n / 10, n % 2] for n in range(42)]), "terrain[0].points", "the limit of 41"),
        ("slopes = [3]", "slopes = [4]", "terrain[2].slopes", "number its edges from 0"),
        ("slopes = [3]", "height = 100", "terrain[2].height", "at most 24"),
        ('side = "red"', 'side = "blue"', "forces", "Both sides need units"),
        ('side = "red"', 'side = "rad"', "forces[1].side", "Did you mean 'red'?"),
        ('"grav-carrier"', '"grav-carier"', "forces[0].units[0].type", "Did you mean 'grav-carrier'?"),
        ('"grav-carrier"', '"grav-tank"', "forces[0].units[0].carries", "too few seats"),
        ('["marine-fireteam"]', '["strider"]', "forces[0].units[0].carries", "no infantry unit 'strider'"),
        ("at = [3, 10]", "at = [1, 10]", "forces[0].units[0].at", "off the table"),
        ("at = [3, 10]", "at = [8, 17]", "forces[0].units[0].at", "does not fit there"),
        ("at = [3, 10]", "at = [3, 10], noe = true", "forces[0].units[0].noe", "Only a flier"),
        ("at = [3, 10]", "at = [3, 10], facing = 360", "forces[0].units[0].facing", "at most 359"),
        ("at = [3, 4]", "at = [3, 10]", "forces[0].units[1].at", "Grav carrier is standing there"),
        ("at = [3, 4]", "at = [3, 4], count = 2", "forces[0].units[1].count", "Only one unit"),
        ("at = [3, 4]", "at = [3, 4], hidden = true", "forces[0].units[1].hidden", "Only Stealthy infantry"),
        (ZONE, "", "forces[1].units[0].at", "give the group a `zone`"),
        (ZONE, "zone = [[15, 15], [15.5, 15], [15, 15.5]]", "forces[1].units[0]", "no room for Army dog patrol 1"),
        (ZONE, f"{ZONE}\nturn = 3", "forces[1].turn", "past the scenario's last turn"),
        ("count = 2", "count = 60", "forces", "at most 60 units"),
        ("count = 2", "count = 1000000000", "forces[1].units[0].count", "at most 60"),
        ('side = "blue", obj', "obj", "goals[0].if[0].of.side", "Say whose 'held'"),
        ('["mast"]', '["mats"]', "goals[0].if[0].of.objectives", "Did you mean 'mast'?"),
        ('"held"', '"kills"', "goals[0].if[0].of.objectives", 'Only "held"'),
        ('win = "blue"', 'win = "bleu"', "goals[0].then.win", "Did you mean 'blue'?"),
        ("power = 3", "power = 3, at = 2", "tables.weapons[0]", "not both"),
        ('id = "dart"', 'id = "squad"', "tables.weapons[0].id", "cannot be called 'squad'"),
        ("destroyed = 6", "destroyed = 1", "tables.damage[0].results", "more than one result"),
        ("destroyed = 6", "destroyd = 6", "tables.damage[0].results", "Did you mean 'destroyed'?"),
        ("quality = 10", "quality = 7", "tables.infantry[0].quality", "7"),
        ("figures = 3", "figures = 1", "tables.infantry[0].weapons", "too few figures"),
        ('["dart"]', '["drat"]', "tables.infantry[0].weapons", "Did you mean 'dart'?"),
        ('armour = "light"', 'armour = "lite"', "tables.infantry[0].armour", "no body armour 'lite'"),
        ("figures = 3", "figures = 3\nleader = false", "tables.infantry[0].leader", "Only an irregular unit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_one_message_with_file_place_and_cause(tmp_path, right, wrong, place, cause):
    refusal = refusal_of(tmp_path, mistyped(SCENARIO, right, wrong))
    assert refusal.place == place and cause in refusal.cause


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_a_changed_scenario_is_refused_or_plays_to_its_end(tmp_path_factory, random):
    assert_a_change_is_refused_or_plays(tmp_path_factory.getbasetemp(), tomllib.loads(SCENARIO), random)
