"""The editor's half on the server: opening, reviewing and writing scenarios."""

import json
import tomllib
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import holotable
from holotable.engine import catalog
from holotable.engine.errors import BadFile, Fault
from holotable.workshop import drafts
from holotable.workshop.writing import written
from tests.suite.mutating import mutated
from tests.workshop.refilling import refilled


def shipped(scenario):
    game, name = scenario.split("/")
    return deepcopy(catalog.shipped_scenarios(game)[name])


def problems(data):
    return {each.place: each.cause for each in drafts.review(data["game"], data).problems}


@pytest.mark.parametrize("scenario", holotable.scenarios())
def test_every_shipped_scenario_passes_through_unchanged(scenario):
    data = shipped(scenario)
    review = drafts.review(data["game"], json.loads(json.dumps(data)))
    assert review.problems == []
    assert drafts.opened(data["game"], review.text) == shipped(scenario)


def test_a_map_is_written_row_under_row_and_a_unit_to_a_line():
    data = shipped("night-of-man/the-warehouse") | {"maps": [{"id": "9", "rows": ["..w", "=bb"], "walls": ["A1 east"]}]}
    text = written(data)
    assert '[[maps]]\nid = "9"\nrows = [\n  "..w",\n  "=bb",\n]\nwalls = ["A1 east"]\n' in text
    assert '\n  { type = "infantry", count = 4 },\n  { type = "mg" },\n' in text
    assert "zone = [[32, 1], [47, 1], [47, 35], [32, 35]]\n" in written(shipped("tomorrows-war/the-ford"))


VALUES = st.recursive(
    st.text() | st.integers() | st.booleans() | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text() | st.just("rows"), inner, max_size=4),
    max_leaves=12,
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.dictionaries(st.text(), VALUES, max_size=4))
def test_whatever_is_typed_is_read_back_the_same(data):
    assert tomllib.loads(written(data)) == data


def test_all_problems_are_listed_at_once_each_at_its_place():
    data = shipped("night-of-man/the-warehouse")
    data["forces"].insert(0, {"side": "militia", "enters": "west", "units": []})
    data["forces"][1]["units"][0]["at"] = "4Z40"
    data["forces"][2]["units"][1]["type"] = "mgg"
    data["goals"][1]["then"]["per"]["types"] = ["mecha"]
    data["goals"][3]["then"]["win"] = "aliens"
    found = problems(data)
    assert sorted(found) == [
        "forces[0].units",
        "forces[1].units[0].at",
        "forces[2].units[1].type",
        "goals[1].then.per.types",
        "goals[3].then.win",
    ]
    assert found["forces[0].units"] == "Add at least one."
    assert "not on the map" in found["forces[1].units[0].at"]


def test_a_door_in_no_wall_does_not_hide_a_guard_off_the_map():
    data = shipped("human-interface/night-shift")
    data["doors"][0]["edge"] = "A6 east"
    data["terminals"][2]["at"] = "A1"
    data["opfor"]["protocol"][1]["at"] = ["B1"]
    assert sorted(problems(data)) == ["doors[0].edge", "opfor.protocol[1].at", "terminals[2].at"]


def test_overlapping_woods_are_found_before_there_are_any_forces():
    data = shipped("tomorrows-war/the-ford")
    data["forces"] = []
    data["terrain"] = [{"kind": "woods", "points": [[x, 1], [x + 4, 1], [x, 5]]} for x in (1, 2, 3)]
    assert sorted(problems(data)) == ["forces", "terrain[1].points", "terrain[2].points"]


def test_a_square_on_an_island_cannot_be_reached():
    data = shipped("night-of-man/the-warehouse")
    data |= {"boards": ["9"], "maps": [{"id": "9", "rows": ["..ppp", "..pbp", "..ppp"]}]}
    data["forces"] = [
        {"side": "militia", "units": [{"type": "infantry", "at": "9A1"}]},
        {"side": "killers", "units": [{"type": "meca", "at": "9A3"}]},
    ]
    data["goals"][0]["then"]["per"]["area"] = ["9D2"]
    assert problems(data) == {
        "goals[0].then.per": "The goal cannot be reached: no unit of the Militia has a way to its squares."
    }
    data["maps"][0]["rows"][1] = "...bp"
    assert problems(data) == {}


def test_a_terminal_in_a_sealed_room_cannot_be_used():
    data = shipped("human-interface/night-shift")
    data["doors"] = [door for door in data["doors"] if door["edge"] != "K3 south"]
    assert problems(data) == {
        "goals[0].if[0].of": "It needs 2, and at most 1 can be had: no door or gap leads to Records terminal."
    }


def test_an_objective_beyond_deep_water_is_reached_by_its_own_bank_only():
    data = shipped("tomorrows-war/the-ford")
    data["terrain"] = [{"kind": "deep-water", "points": [[20, 0], [24, 0], [24, 36], [20, 36]]}]
    data["objectives"] = [{"id": "mast", "name": "the mast", "at": [30, 10]}]
    for goal, side in zip(data["goals"], ("army", "marines"), strict=False):
        goal["then"]["per"] = {"count": "held", "side": side}
    assert problems(data) == {
        "goals[0].then.per": "The goal cannot be reached: no unit of Basin Army has a way to the mast."
    }


@pytest.mark.parametrize(
    ("scenario", "path"), [("night-of-man/last-convoy", ["exits"]), ("tomorrows-war/the-ford", ["sides", 0, "exit"])]
)
def test_nobody_scores_for_leaving_without_an_edge_to_leave_by(scenario, path):
    data = holder = shipped(scenario)
    for step in path[:-1]:
        holder = holder[step]
    del holder[path[-1]]
    assert "edge" in problems(data)["goals[0].then.per"]


def test_an_unknown_side_is_refused_even_where_the_count_needs_none():
    data = shipped("tomorrows-war/dead-air")
    data["goals"][0]["if"][0]["of"] = {"count": "final", "side": "navy"}
    assert list(problems(data)) == ["goals[0].if[0].of.side"]


def test_a_night_of_man_scenario_sets_its_own_default_options():
    data = shipped("night-of-man/the-warehouse") | {"options": {"shuffle": "stacked"}}
    assert catalog.edition_from_text("mine.toml", written(data), {}).setup.options["shuffle"] == "stacked"
    assert list(problems(data | {"options": {"shuffle": "riffled"}})) == ["options.shuffle"]


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("turns = 5", 'turns = "five"', "turns", "Expected a whole number"),
        ("turns = 5", "turns = 2026-01-02", "turns", "Expected a whole number"),
        ("turns = 5", f"turns = {10**30}", "turns", "out of range"),
        ('when = "game-end"', f"when = {10**30}", "goals[2].when", "out of range"),
        ("turns = 5", "trns = 5", "", "Did you mean 'turns'"),
        ("turns = 5", "", "", "`turns` is missing"),
        ("night-of-man", "centurion", "game", "not a scenario for Night of Man"),
        ("format = 1", "format = 9", "format", "newer version"),
    ],
)
def test_a_file_of_the_wrong_shape_is_refused_with_its_cause(old, new, place, cause):
    with pytest.raises(Fault) as refusal:
        drafts.opened("night-of-man", written(shipped("night-of-man/the-warehouse")).replace(old, new))
    assert refusal.value.place == place
    assert cause in refusal.value.cause


def test_a_file_as_people_type_and_save_it_opens_the_same():
    data = shipped("night-of-man/the-warehouse")
    text = written(data).replace('["4", "1"]', "[4, 1]").replace('zone = ["4A1-4G11"]', 'zone = "4A1-4G11"')
    text = text.replace("format = 1", "format = 1.0").replace("turns = 5", "turns = 5.0").replace("\n", "\r\n")
    assert drafts.opened("night-of-man", "\N{BYTE ORDER MARK}" + text) == data
    usual = catalog.shipped_edition("night-of-man/the-warehouse", {})
    assert catalog.edition_from_text("mine.toml", text, {}).scenario == usual.scenario


@pytest.mark.parametrize("game", list(catalog.rulesets()))
def test_a_mutated_file_is_refused_clearly_or_plays_to_its_end(game, tmp_path, request):
    kind = catalog.ruleset(game).types.scenario
    sound = sorted(catalog.shipped_scenarios(game).values(), key=lambda data: len(str(data.get("forces", data))))

    @settings(max_examples=request.config.getoption("soak") or 25, deadline=None, derandomize=True, database=None)
    @given(st.randoms(use_true_random=True))
    def check(random):
        data = {key: value for key, value in random.choice(sound).items() if key != "tutorial"}
        path = tmp_path / "changed.toml"
        data = mutated(data, random) if random.random() < 0.5 else refilled(data, kind, random)
        path.write_text(written(data), encoding="utf-8")
        try:
            found = drafts.review(game, drafts.opened(game, path.read_text(encoding="utf-8"))).problems
        except Fault as fault:
            found = [fault]
        assert all(each.cause.endswith((".", "?")) for each in found)
        if found:
            with pytest.raises(BadFile):
                holotable.new(path)
            return
        match = holotable.new(path, seed=1, record=False)
        while decision := match.decision:
            match.play(random.choice(decision.choices))
        assert match.result.reason

    check()
