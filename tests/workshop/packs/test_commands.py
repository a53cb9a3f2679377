"""`holotable pack`, `holotable schemas`, and the schemas themselves."""

import io
import json
import tomllib
from pathlib import Path

import jsonschema
import msgspec
import pytest

import holotable
from holotable.engine import catalog
from holotable.workshop import schemas
from holotable.workshop.packs import revising
from tests.cli import test_commands
from tests.games.centurion.desk.blueprints import EXAMPLE
from tests.workshop.packs import kit

run = test_commands.run
IMPORT = "pack import night-of-man units units.csv --into"


def export_and_edit(run, old="mg,MG,Militia,L,3", new="mg,MG,Militia,L,5"):
    assert run("pack export night-of-man units units.csv")[0] == 0
    path = Path("units.csv")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("pack", ["mine.json", "mine.toml", "packs/mine"])
def test_a_sheet_becomes_a_pack_that_is_checked_and_played(run, pack):
    export_and_edit(run)
    assert run(f"{IMPORT} {pack} --yes") == (0, f"Units, MG: MF: 3 -> 5\nWrote {pack}.\n", "")
    assert run(f"pack export night-of-man cards cards.xlsx --from {pack}")[0] == 0
    assert "changes nothing" in run(f"pack import night-of-man cards cards.xlsx --into {pack} --yes")[1]
    assert "a valid component pack, 'mine' for Night of Man: Changes Units (1)." in run(f"check {pack}")[1]
    assert holotable.new("night-of-man/the-warehouse", packs=[pack]).edition.world.types["mg"].mf == 5


@pytest.mark.parametrize(("answer", "code"), [("y\n", 0), ("n\n", 1), ("", 1)])
def test_it_shows_the_changes_and_asks_first(run, monkeypatch, answer, code):
    export_and_edit(run)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    ended, out, _ = run(f"{IMPORT} mine.json")
    assert ended == code and "MF: 3 -> 5" in out and Path("mine.json").exists() == (code == 0)


def test_a_faulty_sheet_leaves_the_pack_as_it_was(run):
    export_and_edit(run)
    run(f"{IMPORT} mine.json --yes")
    before = Path("mine.json").read_bytes()
    export_and_edit(run, new="mg,MG,Militia,Q,many")
    code, _, errors = run(f"{IMPORT} mine.json --yes")
    assert code == 1 and Path("mine.json").read_bytes() == before
    assert "units.csv, row 3, column D (Class): 'Q'" in errors and "row 3, column E (MF): 'many'" in errors


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pack export night-of-man unts a.csv", "Did you mean 'units'?"),
        ("pack export night-of-men units a.csv", "Did you mean 'night-of-man'?"),
        ("pack export night-of-man units a.ods", "ends in .csv or .xlsx"),
        ("pack export night-of-man units units.csv/a.csv", "It cannot be written"),
        ("pack import night-of-man units none.csv --into a.json", "none.csv: It cannot be read"),
        (f"{IMPORT} units.csv --yes", "units.csv: line 1"),
        ("pack import centurion units units.csv --into mine.json", "It is not a pack for Centurion"),
    ],
)
def test_a_mistaken_command_is_refused_with_its_cause(run, line, cause):
    export_and_edit(run)
    run(f"{IMPORT} mine.json --yes")
    code, _, errors = run(line)
    assert code == 1 and cause in errors


def test_the_tables_are_listed_with_their_stand_ins(run):
    assert run("pack tables night-of-man")[1].split()[:2] == ["units", "Units"]


def test_a_schema_is_written_for_every_format(run):
    assert run("schemas out")[0] == 0
    for name in ("night-of-man.scenario", "tomorrows-war.pack", "centurion.design"):
        assert Path(f"out/{name}.schema.json").is_file()
    for path in Path("out").iterdir():
        jsonschema.Draft202012Validator.check_schema(json.loads(path.read_text(encoding="utf-8")))


@kit.every_game
def test_the_shipped_files_suit_their_schemas(game):
    scenario, pack = (jsonschema.Draft202012Validator(schemas.schema(game, kind)) for kind in ("scenario", "pack"))
    for path in (catalog.ruleset(game).data / "scenarios").iterdir():
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        scenario.validate(data)
        assert not scenario.is_valid(data | {"titel": "Misspelt"})
    head = msgspec.to_builtins(kit.empty(game))
    pack.validate(head | {"tables": catalog.shipped_components(game)})
    assert not pack.is_valid(head | {"tables": {"dice": []}}) and not pack.is_valid(head | {"game": "chess"})
    assert revising.as_pack(head | {"$schema": "pack.schema.json"}, game) == kit.empty(game)


def test_a_design_suits_its_schema():
    jsonschema.validate(EXAMPLE, schemas.schema("centurion", "design"))
