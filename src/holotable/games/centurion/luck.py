"""Whose dice fell well."""

from collections.abc import Iterator

from holotable.engine.luck import Trial
from holotable.engine.record import Event
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.table import passes

KINDS = {"shot": "Shots that hit", "paint": "Paintings made", "test": "Other tests passed"}


def trials(event: Event[Cue]) -> Iterator[Trial]:
    cue = event.cue
    if event.side and cue and cue.die and cue.kind in KINDS:
        faces = tuple(int(passes(die, cue.number)) for die in range(1, 11))
        yield Trial(event.side, KINDS[cue.kind], faces[cue.die - 1], faces)
