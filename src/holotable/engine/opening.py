"""Starting a game, and resuming one from its record."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from holotable.engine import files
from holotable.engine.catalog import Edition
from holotable.engine.chance import key_from
from holotable.engine.documents import find_edition
from holotable.engine.errors import Fault, IllegalChoice
from holotable.engine.game import Game, start
from holotable.engine.record import Entry, Event, Record, Step
from holotable.engine.saving import is_as_saved, read_record


def new(
    scenario: str | os.PathLike[str],
    seed: object = None,
    options: Mapping[str, object] | None = None,
    record: bool = True,
    packs: Sequence[str | os.PathLike[str]] = (),
) -> Game:
    """Start a scenario, by id or from a file, with any packs' files. The same seed and choices give the same game."""
    game = start(find_edition(scenario, options or {}, packs), key_from(seed))
    if not record:
        game.stop_recording()
    return game


def load(path: str | os.PathLike[str]) -> Game:
    """Open a saved game at the decision where it was saved. Raises BadFile."""
    with files.blaming(path):
        text = files.read_text(Path(path), files.MAX_SAVE_BYTES)
        return resume(*read_record(text), is_intact=is_as_saved(text))


def resume(edition: Edition, record: Record[Any], is_intact: bool) -> Game:
    """Play the open step again. If an intact record comes out differently, a rule was corrected."""
    stored = record.steps[-1]
    try:
        game = Game(edition, msgspec.structs.replace(record, steps=[*record.steps], digest="", commitments=()))
        if len(game.record.steps) == len(record.steps) and game.record.steps[-1].course() == stored.course():
            return game
        cause = "The recorded draws and events do not follow from the recorded choices."
    except IllegalChoice as refusal:
        cause = f"A recorded choice cannot be played: {refusal}"
    if not is_intact:
        raise Fault(f"steps[{len(record.steps) - 1}].entries", cause)
    return _restart(edition, record)


def _restart(edition: Edition, record: Record[Any]) -> Game:
    *closed, stale = record.steps
    notice: Event[Any] = Event("A rule has been corrected, so this step starts again.", "table.restart")
    kept = msgspec.structs.replace(stale, entries=[*stale.entries, Entry([notice], [], sealed=True)])
    keys = [*record.keys, key_from((record.keys[-1], "restart")).hex()]
    steps = [*closed, kept, Step(stale.state, len(keys) - 1, 0, [])]
    return Game(edition, msgspec.structs.replace(record, keys=keys, steps=steps, digest="", commitments=()))
