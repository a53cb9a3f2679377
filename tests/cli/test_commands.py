"""Every command but the two that serve, which tests/server/test_process.py runs."""

import csv
import json
import sys

import pytest

import holotable
from holotable.cli.main import main
from holotable.engine.catalog import ruleset

WAREHOUSE = "night-of-man/the-warehouse"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs in an empty folder, and returns the exit code, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["holotable", *line.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return run


def test_scenarios_lists_every_id(run):
    code, out, _ = run("scenarios")
    assert code == 0 and [line.split()[0] for line in out.splitlines()] == holotable.scenarios()


def test_rules_prints_the_reference_or_one_rule_with_its_origin(run):
    code, out, _ = run("rules night-of-man")
    assert code == 0 and all(f"{rule} (" in out for rule in ruleset("night-of-man").reference)
    _, out, _ = run("rules night-of-man opfire.stop")
    assert "opfire.stop (rulebook)" in out and "8.1.4" in out and "opfire.trigger" not in out


@pytest.mark.parametrize("line", ["demo", "demo night-of-man"])
def test_demo_narrates_a_game_to_its_end_with_a_board_and_no_secret(run, line):
    code, out, _ = run(line)
    assert code == 0
    assert "Night of Man" in out and "wins the initiative" in out and "[M] Militia" in out and " victory." in out
    assert "You drew" not in out


def test_check_accepts_a_scenario_and_a_saved_game_of_any_name(run, tmp_path):
    scenario = ruleset("night-of-man").data / "scenarios/the-warehouse.toml"
    (tmp_path / "mine.txt").write_bytes(scenario.read_bytes())
    holotable.new(WAREHOUSE).save(tmp_path / "game.sav")
    assert run("check mine.txt") == (0, "mine.txt: a valid scenario, 'The Warehouse' for Night of Man.\n", "")
    assert run("check game.sav")[1].startswith("game.sav: a valid saved game of 'The Warehouse'")


def test_check_exits_1_with_file_place_and_cause(run, tmp_path):
    text = (ruleset("night-of-man").data / "scenarios/the-warehouse.toml").read_text(encoding="utf-8")
    (tmp_path / "mine.toml").write_text(text.replace('"sniper"', '"snipper"'), encoding="utf-8")
    message = "mine.toml: forces[1].units[3].type: There is no militia unit 'snipper'. Did you mean 'sniper'?\n"
    assert run("check mine.toml") == (1, "", message)


def test_simulate_writes_a_row_for_each_game_and_repeats_exactly(run, tmp_path):
    line = f"simulate {WAREHOUSE} --games 3 --bots random,random --seed 5 --option shuffle=stacked --csv"
    code, out, _ = run(f"{line} a.csv")
    assert code == 0 and run(f"{line} b.csv")[1] == out
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "b.csv").read_bytes()
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["game"], row["seed"], row["militia_bot"]) for row in rows] == [
        (str(n + 1), str(n + 5), "random") for n in range(3)
    ]
    assert all(row["winner"] == ("militia" if int(row["militia_score"]) >= 6 else "killers") for row in rows)
    assert f"killers (random): {sum(row['winner'] == 'killers' for row in rows)} of 3" in out


def test_simulate_sweeps_an_option_and_prints_json(run, tmp_path):
    code, out, _ = run(f"simulate {WAREHOUSE} --games 2 --bots random,random --swap --sweep shuffle --json --csv a.csv")
    variants = json.loads(out)["variants"]
    assert code == 0 and [(each["label"], each["games"]) for each in variants] == [
        ("shuffle=random", 2),
        ("shuffle=stacked", 2),
    ]
    rows = csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines())
    assert [(row["seed"], row["sweep"]) for row in rows] == [("0", "shuffle=random"), ("0", "shuffle=stacked")] * 2


def test_simulate_saves_a_game_that_crashes_and_exits_1(run, tmp_path):
    code, out, errors = run(f"simulate {WAREHOUSE} --games 1 --bots tests.lab.guests:Crashing,random --report r.html")
    (saved,) = (tmp_path / "failed-games").glob("*.json")
    assert code == 1 and "failed: 1" in out and "ZeroDivisionError" in errors and saved.name in errors
    assert holotable.load(saved).decision and "ZeroDivisionError" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_mistake_in_simulate_leaves_an_earlier_csv_alone(run, tmp_path):
    (tmp_path / "a.csv").write_text("kept", encoding="utf-8")
    assert run(f"simulate {WAREHOUSE} --bots random,reguler --csv a.csv")[0] == 1
    assert (tmp_path / "a.csv").read_text(encoding="utf-8") == "kept"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rules night-of-men", "Did you mean 'night-of-man'?"),
        ("rules night-of-man opfire.stops", "Did you mean 'opfire.stop'?"),
        ("demo nightofman", "Did you mean 'night-of-man'?"),
        ("check none.toml", "none.toml: It cannot be read: No such file"),
        ("check .", ".: It cannot be read"),
        ("simulate warehouse", f"Did you mean '{WAREHOUSE}'?"),
        (f"simulate {WAREHOUSE} --bots random", "one bot for each side"),
        (f"simulate {WAREHOUSE} --option shuffle", "Choose from: random, stacked."),
        (f"simulate {WAREHOUSE} --csv no/such/folder.csv", "folder.csv: It cannot be written"),
        (f"simulate {WAREHOUSE} --sweep shufle", "Did you mean 'shuffle'?"),
        (f"simulate {WAREHOUSE} --sweep shuffle=random,sorted", "'sorted'"),
        (f"simulate {WAREHOUSE} --with none.json", "none.json: It cannot be read"),
        ("backup b.db --database sqlite:///none.db", "There is no database at sqlite:///none.db."),
        ("restore none.db --database sqlite:///new.db", "none.db: It cannot be read"),
        ("serve --port 0 --url table.example.org", "--url takes an address"),
        ("serve --port 0 --workers 2 --database sqlite:///games.db", "Several workers need PostgreSQL"),
        ("--database sqlite:///games.db scenarios", "after the command"),
    ],
)
def test_a_mistake_gets_one_line_and_exit_1(run, line, message):
    code, out, errors = run(line)
    assert (code, out) == (1, "")
    assert message in errors and errors.count("\n") == 1
