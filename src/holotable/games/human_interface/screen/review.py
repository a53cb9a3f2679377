"""Looking back over a game: everything shown, and whose cards fell well."""

from collections.abc import Iterator

from holotable.engine.decisions import total
from holotable.engine.luck import Trial
from holotable.engine.record import Event
from holotable.engine.ruleset import Ruleset
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.screen import view
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import TEXT, World


class Review(Ruleset[World, Table]):
    def open_view(self, table: Table, seat: str | None) -> view.View:
        return view.view(table, seat, is_open=True)

    def trials(self, world: World, event: Event[Cue]) -> Iterator[Trial]:
        """Each test's CanDo card against the whole deck."""
        cue = event.cue
        if not (event.side and cue and cue.kind == "draw"):
            return
        values = tuple(card % TEXT for card in world.cando)
        if cue.is_standard:
            skill = total(cue.terms)
            passes = tuple(int(value <= skill) for value in values)
            yield Trial(event.side, "Standard Tests passed", int(cue.number <= skill), passes)
        else:
            yield Trial(event.side, "Cards in other tests", cue.number, values)
