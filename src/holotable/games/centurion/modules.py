"""How rules join the sequence of play: as its stages, and by hooks into a move or a shot."""

from __future__ import annotations

from collections.abc import Callable, Iterable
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
    # It is left out unless one of these chapters is in play.
    needs: tuple[str, ...] = ()


class Module(Struct, frozen=True, kw_only=True):
    """The hooks of one set of rules."""

    # The option that switches it on with "yes"; none for rules that are always in play.
    option: str | None = None
    # Runs when a unit has paid for the hex given, and has yet to leave its own.
    on_leaving: Callable[[Table, Unit, int], None] | None = None
    # Runs when a unit has entered a hex and survived its piloting test.
    on_entering: Callable[[Table, Unit], Steps[None]] | None = None
    # Runs before those, for what it finds there, given the hex that it came from: NOWHERE if from the air.
    on_finding: Callable[[Table, Unit, int], None] | None = None
    # Runs when a component hit or a casualty has taken effect on a unit that is still on the map.
    on_harm: Callable[[Table, Unit], None] | None = None
    # What it adds to a unit's shots and painting.
    to_hit: Callable[[Table, Unit], Iterable[Term]] | None = None
