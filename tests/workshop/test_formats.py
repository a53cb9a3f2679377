"""Every kind of file states its format: a newer one is refused, and an older one is migrated wherever it is kept."""

import json

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

import holotable
from holotable.engine import catalog, documents, files, kinds
from holotable.engine.errors import BadFile, Fault
from holotable.workshop import drafts
from holotable.workshop.packs.revising import empty_pack
from holotable.workshop.writing import written

GAME, NEWER = "centurion", r"newer version of Holotable \(format 2; this one reads up to 1\)"


def ford():
    return catalog.shipped_scenarios(GAME)["race-for-the-ford"]


def asked(tool, **query):
    return to_builtins(documents.answer(documents.tool(GAME, tool), json.dumps(query).encode()))


def blank(kind):
    if kind == "design":
        return asked("designer", ask="yard")["yard"]["bare_hull"]
    return asked("companion", ask="kit")["kit"]["blank"] if kind == "battle" else to_builtins(empty_pack(GAME, "Mine"))


def retitle(data):
    data["title"] = data["title"].upper()


@pytest.fixture
def next_release(monkeypatch):
    """Call it, and every one of Centurion's formats is at 2, in which titles are in capitals."""
    rules = catalog.ruleset(GAME)

    def forget():
        kinds.common_kinds.cache_clear()
        catalog._edition.cache_clear()

    def upgrade():
        monkeypatch.setattr(type(rules), "scenario_migrations", [retitle])
        monkeypatch.setattr(type(rules), "pack_migrations", [retitle])
        for tool in rules.desk:
            monkeypatch.setattr(type(tool), "kinds", [replace(kind, migrations=[retitle]) for kind in tool.kinds])
        forget()

    yield upgrade
    forget()


@pytest.mark.parametrize("kind", ["pack", "design", "battle"])
def test_a_document_is_written_in_the_newest_format_refused_if_newer_and_migrated_if_older(kind, next_release):
    data = blank(kind)
    assert data["format"] == documents.kind_of(GAME, kind).format
    with pytest.raises(Fault, match=NEWER):
        documents.read(json.dumps(data | {"format": 2, "novelty": True}))
    next_release()
    read = documents.read(json.dumps(data)).document
    assert (read.format, read.title) == (2, data["title"].upper())


def test_a_draft_that_a_browser_kept_is_migrated_by_its_tool(next_release):
    battle, design = blank("battle"), blank("design")
    with pytest.raises(Fault, match=NEWER):
        asked("companion", ask="sheets", battle=battle | {"format": 2})
    next_release()
    assert asked("companion", ask="sheets", battle=battle)["sheets"]["battle"]["title"] == "NEW BATTLE"
    assert asked("designer", ask="appraisal", blueprint=design)["appraisal"]["design"]["vehicle"]["name"].isupper()
    assert drafts.review(GAME, ford()).text.startswith('format = 2\ngame = "centurion"\ntitle = "RACE FOR THE FORD"')


def test_a_newer_scenario_is_refused_as_a_file_in_the_editor_in_the_library_and_in_a_record(tmp_path):
    text, path = written(ford() | {"format": 2, "novelty": True}), tmp_path / "saved.json"
    holotable.new("centurion/race-for-the-ford", seed=1).save(path)
    record = json.loads(path.read_bytes())
    record["setup"]["scenario"] |= {"format": 2, "novelty": True}
    path.write_text(json.dumps(record), encoding="utf-8")
    for read in (
        lambda: catalog.edition_from_text("new.toml", text, {}),
        lambda: drafts.opened(GAME, text),
        lambda: documents.checked(documents.from_file("new.toml", text)),
        lambda: holotable.load(path),
    ):
        with pytest.raises((Fault, BadFile), match=NEWER):
            read()


def test_an_older_scenario_is_migrated_as_a_file_in_the_editor_and_in_a_record(tmp_path, next_release):
    text, game = written(ford()), holotable.new("centurion/race-for-the-ford", seed=1)
    game.save(tmp_path / "saved.json")
    next_release()
    loaded = holotable.load(tmp_path / "saved.json")
    assert catalog.edition_from_text("old.toml", text, {}).scenario.title == "RACE FOR THE FORD"
    assert drafts.opened(GAME, text) == ford() | {"format": 2, "title": "RACE FOR THE FORD"}
    assert (loaded.edition.scenario.title, loaded.decision.choices) == ("RACE FOR THE FORD", game.decision.choices)
    assert ford()["title"] == "Race for the Ford"


def test_a_migration_that_trips_blames_the_file():
    with pytest.raises(Fault, match="cannot be brought up from format 1"):
        files.migrated({"format": 1}, [retitle])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"turns": "six"}, "turns: Expected a whole number, not text."),
        ({"turns": 2.5}, "turns: Expected a whole number, not a fraction."),
        ({"turns": 0}, "turns: It must be at least 1."),
        ({"budget": True}, "budget: Expected a table, not true or false."),
        ({"budget": {"points": 50}}, "budget: The field `edges` is missing."),
        ({"title": "x" * 81}, "title: It is longer than the limit of 80 characters."),
        ({"sheets": []}, "sheets: Add at least one."),
        ({"sheets": [["town"]] * 11}, "sheets: There are more than the limit of 10."),
        ({"leadership": {"renegade": 1, "tog": 11}}, "leadership.tog: It must be at most 10."),
    ],
)
def test_a_value_of_the_wrong_type_is_refused_in_plain_words(change, message):
    with pytest.raises(BadFile) as refusal:
        catalog.edition_from_text("mine.toml", written(ford() | change), {})
    assert str(refusal.value) == f"mine.toml: {message}"


def with_design(**changes):
    vehicle = asked("designer", ask="appraisal", blueprint=blank("design"))["appraisal"]["design"]["vehicle"]
    platoon = {"side": "tog", "enters": "east", "units": [{"type": "anvil"}]}
    design = json.loads(json.dumps(vehicle | {"id": "anvil", "name": "Anvil", "letter": "A"} | changes))
    return ford() | {"designs": [design], "platoons": [*ford()["platoons"], platoon]}


def test_a_scenario_fields_a_design_of_its_own_under_a_letter_that_is_free(tmp_path):
    (tmp_path / "own.toml").write_text(written(with_design()), encoding="utf-8")
    holotable.new(tmp_path / "own.toml", seed=1).save(tmp_path / "own.json")
    units = holotable.load(tmp_path / "own.json").table.state.units
    assert [unit.name for unit in units.values() if unit.type == "anvil"] == ["Anvil AN1"]


@pytest.mark.parametrize(
    ("change", "place"),
    [({"id": "viper"}, "designs[0].id"), ({"weapons": {"turret": ["pike"]}}, "designs[0].weapons.turret")],
)
def test_a_fault_in_a_scenarios_design_is_placed_there(change, place):
    assert [each.place for each in drafts.review(GAME, with_design(**change)).problems] == [place]
