"""Point 7: a game saved in each format loads whole, replays and plays on. tests/released/store.py makes the files."""

import json

import pytest

import holotable
from holotable.engine.record import RECORD_FORMAT
from tests.suite import kit
from tests.suite.storing import half_played, stored

# A game that came later has no files of the formats before it.
FILES = sorted({path for game in kit.GAMES for path in (*stored(game).glob("*.json"), half_played(game))})


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_a_stored_save_loads_replays_and_plays_on(path):
    saved, game = json.loads(path.read_bytes()), holotable.load(path)
    events = [event for step in saved["steps"] for entry in step["entries"] for event in entry["events"]]
    log = [event["text"] for event in events if "to" not in event]
    assert log and [event.text for event in game.events(None)][: len(log)] == log
    assert game.record.format == RECORD_FORMAT
    for step in game.record.steps:
        table = game.rules.table(game.edition.world, game.edition.decode_state(step.state), None)
        assert game.rules.view(table, None)
    assert game.decision and kit.play_out(game, kit.at_random(1)).result
