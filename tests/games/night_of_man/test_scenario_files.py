"""Scenario files as people write them, rightly and wrongly."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holotable.games.night_of_man.ruleset import NightOfMan
from tests.games.scenario_files import assert_a_change_is_refused_or_plays, course, mistyped, refusal_of

SCENARIO = """\
format = 1
game = "night-of-man"
title = "Café Raid"
turns = 2
boards = ["4", "9"]
exits = { militia = "west" }
maps = [{ id = "9", walls = ["A2 east"], rows = [
  "...", "..b", "...", ".p.", "...", "...", "w..", "...", "...", "...", "..t",
] }]

[[forces]]
side = "killers"
zone = ["4A1-4C5"]
units = [{ type = "meca", count = 2 }, { type = "cheetah", at = "4F6", facing = "se", build = ["gauss"] }]

[[forces]]
side = "militia"
enters = "east"
units = [{ type = "m113", carrying = "infantry" }, { type = "sniper", at = "9C2" }]

[[goals]]
text = "Hold the warehouse."
when = "game-end"
if = [{ of = { count = "held", side = "militia", area = ["4A4-4B6"] }, at_least = 1 }]
then = { win = "militia" }
"""
MILITIA_FORCE = SCENARIO[SCENARIO.index('[[forces]]\nside = "militia"') : SCENARIO.index("[[goals]]")]
MORE_KILLERS = '[[forces]]\nside = "killers"\nzone = ["4A1"]\nunits = [{ type = "meca" }]\n\n[[goals]]'
WIDE_MAPS = ", ".join(f'{{ id = "{n}", rows = {["." * 26] * 11} }}' for n in range(10, 15))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('["4", "9"]', "[4, 9]"),
        ('id = "9"', "id = 9"),
        ('"4F6"', '" 4f6 "'),
        ('["4A1-4C5"]', '["4a1 - 4c5"]'),
        ('["4A1-4C5"]', '["4C1\N{EN DASH}4A5"]'),
        ('["4A1-4C5"]', '"4A1-4C5"'),
        ('"A2 east"', '"a2  East"'),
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
        ('"Café Raid"', "\N{LEFT DOUBLE QUOTATION MARK}Raid", "line 3, column 9", "not valid TOML"),
        ("format = 1", "format = 2", "format", "newer version of Holotable"),
        ("format = 1", "", "format", "Expected a format number"),
        ('game = "night-of-man"', "", "game", "Name the game: night-of-man"),
        ("night-of-man", "Night of Man", "game", "Did you mean 'night-of-man'?"),
        ("turns = 2", "", "", "The field `turns` is missing"),
        ("turns = 2", 'turns = "2"', "turns", "Expected a whole number, not text"),
        ("turns = 2", "turns = 2026-01-02", "turns", "Expected a whole number"),
        ("turns = 2", "turn = 2", "", "no field 'turn'. Did you mean 'turns'?"),
        ("carrying", "carying", "forces[1].units[0]", "Did you mean 'carrying'?"),
        ("at_least", "at-least", "goals[0].if[0]", "Did you mean 'at_least'?"),
        ('side = "killers"', 'side = "Killers"', "forces[0].side", "Did you mean 'killers'?"),
        ('"held"', '"hold"', "goals[0].if[0].of.count", "Did you mean 'held'?"),
        ("{ militia =", "{ milita =", "exits", "Did you mean 'militia'?"),
        ('"se"', '"up"', "forces[0].units[1].facing", "Choose from: ne, nw, se, sw."),
        ('win = "militia"', 'win = "milita"', "goals[0].then.win", "Did you mean 'militia'?"),
        ('"meca"', '"mecha"', "forces[0].units[0].type", "Did you mean 'meca'?"),
        ('"meca"', '"abrams"', "forces[0].units[0].type", "no killers unit 'abrams'"),
        ('"gauss"', '"gaus"', "forces[0].units[1].build", "Did you mean 'gauss'?"),
        ('"gauss"', '"gauss", "laser", "legs"', "forces[0].units[1].build", "costs 6 CP, and a Cheetah has 5"),
        ('"infantry"', '"abrams"', "forces[1].units[0].carrying", "Leg unit"),
        ('["4", "9"]', '["4", "7"]', "boards[1]", "no board '7'"),
        ('["4", "9"]', '["4", "9", "4"]', "boards", "more than one board '4'"),
        ('"w..", ', "", "boards", "same number of rows"),
        ('"w.."', '"w..."', "maps[0].rows[6]", "It has 4 squares, and the first row has 3"),
        ('"w.."', '"w.x"', "maps[0].rows[6]", "terrain letter 'x'"),
        ("A2 east", "D2 east", "maps[0].walls[0]", "not a side of a square"),
        ('"4F6"', '"4H6"', "forces[0].units[1].at", "not on the map, which runs 4A1 to 9C11"),
        ('"4F6"', '"4A4"', "forces[0].units[1].at", "Cheetah cannot stand in 4A4"),
        ('"9C2"', '"4F6"', "forces[0].units[1].at", "Cheetah cannot stand in 4F6"),
        ('zone = ["4A1-4C5"]', "", "forces[0].units[0].at", "neither `zone` nor `enters`"),
        ("count = 2", "count = 31", "forces[0].zone", "no room for MECA 31"),
        ("[[goals]]", MORE_KILLERS, "forces[2].zone", "could leave it no room"),
        ('enters = "east"', 'zone = ["4C5-4G11"]', "forces[1].zone", "4C5 is in the enemy's zone too"),
        (MILITIA_FORCE, "", "forces", "Both the militia and the killers"),
        ('win = "militia"', 'score = "militia"', "goals[0].when", "only a `win`"),
        ('area = ["4A4-4B6"]', 'area = ["4A1"], terrain = "woods"', "goals[0].if[0].of.area", "no squares"),
        ("turns = 2", "turns = 31", "turns", "at most 30"),
        ("at_least = 1", f"at_least = {10**30}", "goals[0].if[0].at_least", "at most 1000000"),
        ("count = 2", "count = 1000000000", "forces[0].units[0].count", "at most 120"),
        ("count = 2", "count = 120", "forces[0].units", "at most 120 units"),
        ('"w.."', f'"{"." * 27}"', "maps[0].rows[6]", "the limit of 26"),
        (
            '"9"]\nexits = { militia = "west" }\nmaps = [',
            f"10, 11, 12, 13, 14]\nmaps = [{WIDE_MAPS}, ",
            "boards",
            "1200",
        ),
        ("turns = 2", "turns = " + "[" * 5000, "", "nested too deeply"),
        ("turns = 2", "turns = 2\n#" + "." * 1_000_000, "", "larger than the limit of 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_one_message_with_file_place_and_cause(tmp_path, right, wrong, place, cause):
    refusal = refusal_of(tmp_path, mistyped(SCENARIO, right, wrong))
    assert refusal.place == place and cause in refusal.cause


def test_another_encoding_is_refused_with_its_line(tmp_path):
    refusal = refusal_of(tmp_path, SCENARIO, encoding="cp1252")
    assert str(refusal) == f"{tmp_path / 'raid.toml'}: line 3: It is not UTF-8 text. Save it again as UTF-8."


SHIPPED = sorted(each.read_text(encoding="utf-8") for each in (NightOfMan.data / "scenarios").iterdir())
SOUND = [{**tomllib.loads(text), "turns": 2} for text in (*SHIPPED, *[SCENARIO] * 4)]


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_a_changed_scenario_is_refused_or_plays_to_its_end(tmp_path_factory, random):
    assert_a_change_is_refused_or_plays(tmp_path_factory.getbasetemp(), random.choice(SOUND), random)


def test_a_map_of_few_squares_but_more_than_256_wide_is_refused(tmp_path):
    ids = [str(n) for n in range(10, 20)]
    maps = ", ".join(f'{{ id = "{n}", rows = {["." * 26] * 2} }}' for n in ids)
    start, end = SCENARIO.index("boards = "), SCENARIO.index("[[forces]]")
    refusal = refusal_of(tmp_path, f"{SCENARIO[:start]}boards = {ids}\nmaps = [{maps}]\n{SCENARIO[end:]}")
    assert "260 squares wide, and the limit is 256" in str(refusal)
