"""The saved games that each game keeps with its tests."""

from pathlib import Path

import holotable
from holotable.engine.record import RECORD_FORMAT
from tests.suite import kit


def stored(game_id):
    return Path(kit.own(game_id, "asking").__file__).with_name("stored")


def half_played(game_id):
    return stored(game_id) / f"half-played-format-{RECORD_FORMAT}.json"


def play_half(game_id):
    """The first ordinary scenario between regulars, stopped past its middle, where loading must replay draws."""
    game = holotable.new(kit.ordinary(game_id), seed=1)
    keys = kit.play_on(game.copy(), holotable.bot("regular", seed=1).choose, kit.MOST_DECISIONS)
    for number, key in enumerate(keys):
        entries = game.record.steps[-1].entries
        if 2 * number >= len(keys) and len(entries) > 1 and any(entry.draws for entry in entries):
            return game
        game.play(key)
    raise AssertionError(f"No step in the second half of {game_id}'s game has a draw before a decision.")
