"""How rules join the sequence of play. An optional chapter of the book is one Module, and touches no other file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from holotable.engine.decisions import Steps, Term
from holotable.games.centurion.state import Phase, Unit

if TYPE_CHECKING:
    from holotable.games.centurion.table import Table


class Stage(Struct, frozen=True):
    """One line of the sequence of play."""

    name: str
    phase: Phase
    # What happens by itself as the stage begins.
    opens: Callable[[Table], None] | None = None
    # Plays one step, such as one unit's move, and says whether there was one to play.
    play: Callable[[Table], Steps[bool]] | None = None


class Module(Struct, frozen=True, kw_only=True):
    """The hooks of one set of rules."""

    # The option that switches it on with "yes"; none for rules that are always in play.
    option: str | None = None
    # Stages of its own, each after the stage named.
    stages: tuple[tuple[str, Stage], ...] = ()
    # Runs when a unit has entered a hex and survived its piloting test.
    on_entering: Callable[[Table, Unit], Steps[None]] | None = None
    # What it adds to a unit's shots and painting.
    to_hit: Callable[[Table, Unit], Iterable[Term]] | None = None


def sequence_with(stages: Sequence[Stage], modules: Iterable[Module]) -> list[Stage]:
    sequence = list(stages)
    for module in modules:
        for after, stage in module.stages:
            sequence.insert([each.name for each in sequence].index(after) + 1, stage)
    return sequence
