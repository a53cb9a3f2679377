"""Scenario files as people write them, rightly and wrongly."""

import tomllib

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import holotable
from holotable.games.night_of_man.ruleset import NightOfMan
from tests.suite import kit
from tests.suite.mutating import mutated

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


@pytest.fixture
def path(tmp_path):
    return tmp_path / "raid.toml"


def course(path, text, **saving):
    path.write_text(text, **{"encoding": "utf-8", **saving})
    game = kit.play_out(holotable.new(path, seed=1), kit.at_random(1))
    return game.edition.setup.scenario_id, game.view(None), game.events(None)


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
def test_ordinary_ways_of_typing_give_the_same_game(path, clean, typed):
    assert clean in SCENARIO
    assert course(path, SCENARIO.replace(clean, typed)) == course(path, SCENARIO)


def test_a_file_from_notepad_gives_the_same_game(path):
    assert course(path, SCENARIO.rstrip(), encoding="utf-8-sig", newline="\r\n") == course(path, SCENARIO)


def refusal_of(path):
    with pytest.raises(holotable.BadFile) as refusal:
        holotable.new(path)
    assert all(line.startswith(f"{path}: ") for line in str(refusal.value).split("\n"))
    return refusal.value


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
def test_a_mistake_gets_one_message_with_file_place_and_cause(path, right, wrong, place, cause):
    assert right in SCENARIO
    path.write_text(SCENARIO.replace(right, wrong, 1), encoding="utf-8")
    refusal = refusal_of(path)
    assert refusal.place == place and cause in refusal.cause


def test_another_encoding_is_refused_with_its_line(path):
    path.write_text(SCENARIO, encoding="cp1252")
    assert str(refusal_of(path)) == f"{path}: line 3: It is not UTF-8 text. Save it again as UTF-8."


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else msgspec.json.encode(value).decode()


SHIPPED = sorted(each.read_text(encoding="utf-8") for each in (NightOfMan.data / "scenarios").iterdir())
SOUND = [{**tomllib.loads(text), "turns": 2} for text in (*SHIPPED, *[SCENARIO] * 4)]


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_a_changed_scenario_is_refused_or_plays_to_its_end(tmp_path_factory, random):
    path, data = tmp_path_factory.getbasetemp() / "changed.toml", mutated(random.choice(SOUND), random)
    path.write_text("\n".join(f"{toml(key)} = {toml(item)}" for key, item in data.items()), encoding="utf-8")
    try:
        game = holotable.new(path, seed=1)
    except holotable.BadFile as refusal:
        assert refusal.file == str(path) and refusal.cause
    else:
        assert kit.play_out(game, kit.at_random(random.random())).result and game.view(None)
        game.rules.audit(game.edition.world, game.edition.decode_state(game.record.steps[-1].state))


def test_a_map_of_few_squares_but_more_than_256_wide_is_refused(path):
    ids = [str(n) for n in range(10, 20)]
    maps = ", ".join(f'{{ id = "{n}", rows = {["." * 26] * 2} }}' for n in ids)
    start, end = SCENARIO.index("boards = "), SCENARIO.index("[[forces]]")
    path.write_text(f"{SCENARIO[:start]}boards = {ids}\nmaps = [{maps}]\n{SCENARIO[end:]}", encoding="utf-8")
    with pytest.raises(holotable.BadFile, match="260 squares wide, and the limit is 256"):
        holotable.new(path)
