"""Point 7: what was stored in each format loads whole, replays and plays on. remake_stored.py makes the files."""

import json
import sqlite3
from contextlib import closing

import pytest

import holotable
from holotable.engine.record import RECORD_FORMAT
from tests.server.visiting import Seat, keys, serving
from tests.suite import kit
from tests.suite.remake_stored import STORED

# A game that came later has no files of the formats before it.
NAMES = sorted({path.stem for path in STORED.iterdir()} | {f"{game}-format-{RECORD_FORMAT}" for game in kit.GAMES})


def public_log(name):
    steps = json.loads((STORED / f"{name}.json").read_text(encoding="utf-8"))["steps"]
    events = [event for step in steps for entry in step["entries"] for event in entry["events"]]
    return [event["rule"] for event in events if "to" not in event]


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_save_loads_replays_and_plays_on(name):
    game, log = holotable.load(STORED / f"{name}.json"), public_log(name)
    assert [event.rule for event in game.events(None)][: len(log)] == log
    for step in game.record.steps:
        table = game.rules.table(game.edition.world, game.edition.decode_state(step.state), None)
        assert game.rules.view(table, None)
    assert game.decision and kit.play_out(game, kit.at_random(1)).result


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_database_opens_to_its_token_and_plays_on(name, tmp_path):
    script, log = (STORED / f"{name}.sql").read_text(encoding="utf-8"), public_log(name)
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript(script)
    with serving(tmp_path / "games.db") as client:
        assert [each["id"] for each in client.post("/api/matches/list", json={}).json()] == ["stored"]
        seat = Seat(client, "stored", script.split()[2])
        document = seat.get()
        assert [event["rule"] for event in document["events"] if "to" not in event][: len(log)] == log
        assert seat.choose(keys(document)[0])["version"] > document["version"] >= 7
        assert kit.play_out(client.app.state.services.hall.store.load("stored").game, kit.at_random(1)).result
