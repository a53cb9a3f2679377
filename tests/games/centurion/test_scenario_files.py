"""Scenario files as people write them, rightly and wrongly."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holotable.engine.errors import Fault
from tests.games.centurion.kit import STOCK, position
from tests.games.scenario_files import assert_a_change_is_refused_or_plays, course, mistyped, refusal_of

HEAD = """\
format = 1
game = "centurion"
title = "Café Raid"
turns = 2
sheets = [["range", "marsh"]]
craters = ["0202"]
leadership = { tog = 3 }
options = { gunnery = "yes" }
goals = [
  { text = "Hold on.", when = "always", then = { score = "tog", per = { count = "standing", side = "tog" } } },
  { text = "The higher score wins.", when = "game-end", then = { win = "higher-score" } },
]

[[maps]]
id = "marsh"
name = "Marsh"
columns = 4
rows = 12
roads = ["0106-0406"]
features = [{ terrain = "lake", area = ["0302 r1"] }, { terrain = "building", storeys = 2, area = ["0209"] }]
"""
TOG = """
[[platoons]]
side = "tog"
enters = "east"
units = [{ type = "lupis", carrying = "mortar-squad", centurion = true }]
"""
SCENARIO = f"""{HEAD}
[[platoons]]
side = "renegade"
zone = ["0101:0304"]
units = [
  {{ type = "badger", count = 2 }},
  {{ type = "viper", at = "0905", facing = "se", velocity = 3 }},
  {{ type = "tvlg-squad", at = "1809", storey = 2 }},
]
{TOG}"""
POINTS = f"""{HEAD}
[budget]
points = 100
edges = {{ renegade = "west", tog = "east" }}
defender = "renegade"
objective = ["0806 r1"]
"""


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"0905"', '"905"'),
        ('"0905"', '" 0905 "'),
        ('"1809"', "1809"),
        ('["0202"]', "[202]"),
        ('"0302 r1"', '"0302  R1"'),
        ('"0106-0406"', '"0106 - 0406"'),
        ('"0106-0406"', '"0106\N{EN DASH}0406"'),
        ('["0101:0304"]', '["0304 : 0101"]'),
        ('["0101:0304"]', '"0101:0304"'),
        ("turns = 2", "\tturns=2   # short"),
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
        ("turns = 2", "", "", "The field `turns` is missing"),
        ("turns = 2", "turns = 51", "turns", "at most 50"),
        ("carrying", "carying", "platoons[1].units[0]", "Did you mean 'carrying'?"),
        ('"range"', '"rang"', "sheets[0][0]", "Did you mean 'range'?"),
        ('"range"', '"town"', "sheets[0]", "edges of equal length"),
        ('"range", ', '"range", ' * 19, "sheets", "at most 300 columns"),
        ('id = "marsh"', 'id = "range"', "maps", "more than one map sheet 'range'"),
        ("rows = 12", "rows = 99", "maps[0].rows", "at most 98"),
        ('"lake"', '"lakes"', "maps[0].features[0].terrain", "Did you mean 'lake'?"),
        ('"0302 r1"', '"0502 r1"', "maps[0].features[0].area", "run from 0101 to 0412"),
        ('"0106-0406"', '"0106 to 0406"', "maps[0].roads", "is no area"),
        ("storeys = 2", "storeys = 11", "maps[0].features[1].storeys", "at most 10"),
        ("storeys = 2", "armor = 41", "maps[0].features[1].armor", "at most 40"),
        ('["0202"]', '["1902"]', "craters", "A lake cannot hold a crater"),
        ("{ tog = 3 }", "{ togs = 3 }", "leadership", "Did you mean 'tog'?"),
        ("gunnery =", "gunery =", "options", "Did you mean 'gunnery'?"),
        ('"yes"', '"maybe"', "options.gunnery", "maybe"),
        ('"badger"', '"bagder"', "platoons[0].units[0].type", "Did you mean 'badger'?"),
        ("count = 2", "count = 3", "platoons[0].units", "at most 3 vehicles"),
        ("count = 2", "count = 1000000000", "platoons[0].units[0].count", "at most 3"),
        ("count = 2", "velocity = 2", "platoons[0].units[0].velocity", "Only a grav vehicle"),
        ("count = 2", "count = 2, centurion = true", "platoons", "more than one Centurion"),
        ("count = 2", 'at = "1902"', "platoons[0].units[0].at", "which is lake"),
        ('"0905"', '"2105"', "platoons[0].units[1].at", "run from 0101 to 2012"),
        ('"se"', '"e"', "platoons[0].units[1].facing", "'e'"),
        ("velocity = 3", "velocity = 3, grounded = true", "platoons[0].units[1].velocity", "A grounded vehicle"),
        ("storey = 2 }", "storey = 3 }", "platoons[0].units[2].storey", "no building that high"),
        ("storey = 2 }", "centurion = true }", "platoons[0].units[2].centurion", "from a vehicle"),
        ("storey = 2 }", 'carrying = "tvlg-squad" }', "platoons[0].units[2].carrying", "Only a vehicle"),
        ('zone = ["0101:0304"]', "", "platoons[0].units[0].at", "`zone` or `enters`"),
        ('"0101:0304"', '"1902"', "platoons[0].zone", "Badger D1 has no hex"),
        ('enters = "east"', 'enters = "east"\nzone = ["0101"]', "platoons[1].zone", "Lupis U1 has no hex"),
        ('enters = "east"', 'enters = "east"\narrives = 3', "platoons[1].arrives", "over after turn 2"),
        ('"lupis"', '"lupis", at = "0101"', "platoons[1].units[0]", "A platoon that `enters`"),
        (TOG, "", "platoons", "Add a platoon for TOG"),
        (', side = "tog" }', " }", "goals[0].then.per.side", "Say whose"),
        ('"standing"', '"score"', "goals[0]", "cannot itself depend on the score"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_one_message_with_file_place_and_cause(tmp_path, right, wrong, place, cause):
    refusal = refusal_of(tmp_path, mistyped(SCENARIO, right, wrong))
    assert refusal.place == place and cause in refusal.cause and "\n" not in str(refusal)


@pytest.mark.parametrize(
    ("right", "wrong", "place", "cause"),
    [
        ("points = 100", "points = 1001", "budget.points", "at most 1000"),
        (', tog = "east"', "", "budget.edges", "'tog' is missing"),
        ('"0806 r1"', '"1902"', "budget.objective", "some of them dry"),
        ("[budget]", f"{TOG}\n[budget]", "platoons", "the sides buy them"),
    ],
    ids=lambda text: text[:20],
)
def test_so_does_a_mistake_in_a_points_battle(tmp_path, right, wrong, place, cause):
    refusal = refusal_of(tmp_path, mistyped(POINTS, right, wrong))
    assert refusal.place == place and cause in refusal.cause and "\n" not in str(refusal)


@pytest.mark.parametrize(
    ("listed", "change", "place", "cause"),
    [
        ("templates", {"rows": ["##"]}, "templates[0].rows", "odd length"),
        ("weapons", {"casualties": "99"}, "weapons[0].casualties", "casualty line '99'"),
        ("vehicles", {"weapons": {"turret": ["25m"]}}, "vehicles[0].weapons.turret", "Did you mean '25mm'?"),
        ("vehicles", {"armor": {"front": 50}}, "vehicles[0].armor", "'turret' is missing"),
        ("vehicles", {"id": "mule"}, "vehicles", "more than one vehicle 'mule'"),
    ],
)
def test_and_one_in_the_components(listed, change, place, cause):
    first, *rest = STOCK.setup.components[listed]
    with pytest.raises(Fault) as refusal:
        position("badger 0510", components={listed: [first | change, *rest]})
    assert refusal.value.place == f"components.{place}" and cause in refusal.value.cause


SOUND = [tomllib.loads(text) for text in (SCENARIO, SCENARIO, POINTS)]


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_a_changed_scenario_is_refused_or_plays_to_its_end(tmp_path_factory, random):
    assert_a_change_is_refused_or_plays(tmp_path_factory.getbasetemp(), random.choice(SOUND), random)
