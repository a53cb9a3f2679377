"""Saved games: damage is refused with file, place and cause; a corrected rule or a newer format loses nothing."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import holotable
from holotable.engine import files, saving
from holotable.games.night_of_man import impulse
from holotable.games.night_of_man.ruleset import NightOfMan
from tests.suite import kit
from tests.suite.mutating import mutated


def after_a_draw(scenario="night-of-man/the-warehouse"):
    game, choose = holotable.new(scenario, seed=5), kit.at_random(5)
    while True:
        game.play(key := "draw" if game.decision.kind == "draw" else choose(game))
        if key == "draw" and game.decision.kind == "action":
            return game


@pytest.fixture
def game():
    return after_a_draw()


@pytest.fixture
def path(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def rewrite(path, place, value):
    data = node = json.loads(path.read_text(encoding="utf-8"))
    for part in place[:-1]:
        node = node[part]
    node[place[-1]] = value
    path.write_text(json.dumps(data), encoding="utf-8")


def refusal_of(path):
    with pytest.raises(holotable.BadFile) as refusal:
        holotable.load(path)
    assert str(refusal.value).startswith(f"{path}: ") and "\n" not in str(refusal.value)
    return refusal.value


def test_a_save_opens_as_windows_editors_leave_it(game, path):
    text = json.dumps(json.loads(path.read_text(encoding="utf-8")), indent=2)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert kit.position(holotable.load(str(path))) == kit.position(game)


def test_a_save_holds_its_scenario_so_the_file_may_go(tmp_path):
    scenario = tmp_path / "mine.toml"
    scenario.write_bytes((NightOfMan.data / "scenarios/the-warehouse.toml").read_bytes())
    game = after_a_draw(scenario)
    game.save(tmp_path / "game.json")
    scenario.unlink()
    assert kit.position(holotable.load(tmp_path / "game.json")) == kit.position(game)


def test_a_resignation_is_saved(game, path):
    game.resign("killers")
    game.save(path)
    assert holotable.load(path).result.winner == "militia"


def test_a_failed_save_names_the_file_and_leaves_the_old_one_whole(game, path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    game.play(game.decision.choices[0])
    with pytest.raises(holotable.BadFile, match=r"game\.json: It cannot be written: No space left"):
        game.save(path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("place", "value", "where", "cause"),
    [
        (["format"], 2, "format", "newer version of Holotable"),
        (["format"], "1", "format", "Is this a Holotable file"),
        (["setup", "game"], "night-of-men", "setup.game", "Did you mean 'night-of-man'"),
        (["setup", "options", "shuffle"], "stack", "setup.options", "Did you mean 'stacked'"),
        (["setup", "scenario", "turns"], 0, "setup.scenario.turns", "at least 1"),
        (["setup", "components", "cards"], [], "setup.components.cards", "54 cards"),
        (["keys", 0], "abc", "keys[0]", "64 hexadecimal digits"),
        (["resigned"], "nobody", "resigned", "no side"),
        (["steps"], [], "steps", "at least one step"),
        (["steps", 2, "key"], 1, "steps[2].key", "out of range"),
        (["steps", 2, "state", "deck"], [1], "steps[2].state.deck", "A card is missing"),
        (["steps", 2, "state", "turn"], "one", "steps[2].state.turn", "Expected a whole number"),
        (
            ["steps", 2, "state", "units", "handler", "square"],
            999,
            "steps[2].state.units.handler.square",
            "off the map",
        ),
        (["steps", 2, "state", "units", "handler", "side"], "militia", "steps[2].state.units", "not the scenario's"),
        (["steps", -1, "entries", 1, "choice"], "fly", ".entries", "cannot be played"),
        (["steps", -1, "entries", 1, "draws"], [], ".entries", "do not follow"),
        (["keys", 0], "0" * 64, ".entries", "do not follow"),
    ],
)
def test_damage_is_refused_with_its_place_and_cause(path, place, value, where, cause):
    rewrite(path, place, value)
    refusal = refusal_of(path)
    assert refusal.place.endswith(where) and cause in refusal.cause


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "not whole, valid JSON"),
        (lambda _: b"", "not whole, valid JSON"),
        (lambda _: b"[1, 2]", "Expected a table"),
        (lambda _: b'{"name": "a parcel"}', "Is this a Holotable file"),
        (lambda data: data.decode().encode("utf-16"), "Save it again as UTF-8"),
        (lambda _: b'{"format": ' + b"[" * 100_000, "nested too deeply"),
    ],
)
def test_what_is_not_a_whole_save_is_refused(path, spoil, cause):
    path.write_bytes(spoil(path.read_bytes()))
    assert cause in refusal_of(path).cause


@pytest.mark.parametrize("scenario", ["night-of-man/the-warehouse", "night-of-man/skirmish"])
def test_a_save_whose_keys_were_sorted_is_refused_rather_than_played_differently(scenario, path):
    after_a_draw(scenario).save(path)
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")), sort_keys=True), encoding="utf-8")
    assert "order matters" in refusal_of(path).cause


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    assert "cannot be read" in refusal_of(tmp_path / "none.json").cause
    assert "cannot be read" in refusal_of(tmp_path).cause
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(files.MAX_SAVE_BYTES + 1)
    assert "limit of 50 MB" in refusal_of(tmp_path / "huge.json").cause


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    """Positions from the purchases to the last turn, each without its earlier steps but one."""
    path, found = tmp_path_factory.mktemp("saves") / "game.json", []
    for scenario, moments in (("skirmish", (1, 3, 6, 40)), ("last-convoy", (30, 130)), ("minds-at-the-gate", (0, 200))):
        game, choose = holotable.new(f"night-of-man/{scenario}", seed=2), kit.at_random(2)
        for count in moments:
            kit.play_on(game, choose, count)
            game.save(path)
            data = json.loads(path.read_text(encoding="utf-8"))
            found.append({**data, "steps": data["steps"][-1:]})
    return path, found


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_a_changed_save_is_refused_or_plays_to_its_end(saves, random):
    path, data = saves[0], random.choice(saves[1])
    step = data["steps"][0]
    if random.random() < 0.6:
        # At the start of a step, where no recorded choice gives a changed state away.
        data = {**data, "steps": [{**step, "state": mutated(step["state"], random), "entries": step["entries"][:1]}]}
    else:
        data = mutated(data, random)
    path.write_text(json.dumps(data), encoding="utf-8")
    try:
        game = holotable.load(path)
    except holotable.BadFile as refusal:
        assert refusal.file == str(path) and refusal.cause
    else:
        assert all(game.view(side) for side in game.sides)
        game.stop_recording()
        assert kit.play_out(game, kit.at_random(1)).result


def correct_the_refill(monkeypatch):
    """As if an earlier version had wrongly let a side draw."""
    monkeypatch.setattr(impulse, "HAND_SIZE", 0)


def test_a_corrected_rule_restarts_the_open_step_with_a_new_key_and_keeps_the_old_entries(game, path, monkeypatch):
    correct_the_refill(monkeypatch)
    resumed = holotable.load(path)
    *closed, stale, restarted = kit.plain(resumed.record.steps)
    old = kit.plain(game.record.steps)
    assert closed == old[:-1] and stale["entries"][:-1] == old[-1]["entries"]
    assert restarted["state"] == old[-1]["state"]
    assert len(set(resumed.record.keys)) == 2 and restarted["key"] == 1
    assert all(resumed.events(side)[-1].rule == "table.restart" for side in (*game.sides, None))
    assert not resumed.can_undo
    resumed.save(path)
    assert kit.history(holotable.load(path)) == kit.history(resumed)
    assert kit.play_out(resumed, kit.at_random(1)).result


def test_reworded_log_lines_restart_nothing(game, path):
    rewrite(path, ["steps", -1, "entries", 1, "events", 0, "text"], "As an older version put it.")
    assert kit.plain(holotable.load(path).record) == kit.plain(game.record)


def test_undo_into_a_step_that_no_longer_replays_changes_nothing(path):
    game = holotable.new("night-of-man/the-warehouse", seed=5)
    while game.decision.kind != "reserve":
        game.play(game.decision.choices[-1])
    for key in next(plan for plan in game.plans() if plan.kind == "route"):
        game.play(key)
    game.save(path)
    rewrite(path, ["steps", -2, "entries", 1, "choice"], "fly")
    game = holotable.load(path)
    before = kit.position(game), kit.history(game)
    with pytest.raises(holotable.IllegalChoice):
        game.undo()
    assert (kit.position(game), kit.history(game)) == before


@pytest.fixture
def migrations(monkeypatch):
    """Two formats later: the first migration retitles the scenario, and the second counts impulses from 100."""
    run = []

    def migrate(_, record, version):
        run.append(version)
        if version == 1:
            record["setup"]["scenario"]["title"] = "Migrated"
        else:
            for step in record["steps"]:
                step["state"]["impulses"] += 100

    monkeypatch.setattr(saving, "RECORD_FORMAT", 3)
    monkeypatch.setattr(NightOfMan, "migrate", migrate)
    return run


def test_an_older_save_goes_through_each_migration_in_turn(game, path, migrations):
    migrated = holotable.load(path)
    assert migrations == [1, 2] and migrated.record.format == 3
    assert migrated.edition.scenario.title == "Migrated"
    assert migrated.view(None).impulses == game.view(None).impulses + 100
    assert migrated.decision.choices == game.decision.choices


def test_a_save_survives_a_migration_and_a_corrected_rule_together(path, migrations, monkeypatch):
    correct_the_refill(monkeypatch)
    resumed = holotable.load(path)
    assert resumed.events(None)[-1].rule == "table.restart"
    assert resumed.record.format == 3


def test_a_damaged_older_save_is_refused_although_its_migration_trips(path, migrations):
    rewrite(path, ["steps", 0, "state"], {})
    assert "format 2" in refusal_of(path).cause
