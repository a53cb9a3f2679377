"""Looking back over a game: everything shown, and whose dice fell well."""

from collections.abc import Iterator

from holotable.engine.luck import Trial
from holotable.engine.record import Event
from holotable.engine.ruleset import Ruleset
from holotable.games.tomorrows_war import view
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.world import World

VOLLEY = ("Firepower dice", "Defence dice")


class Review(Ruleset[World, Table]):
    def open_view(self, table: Table, seat: str | None) -> view.View:
        return view.view(table, seat, is_open=True)

    def trials(self, world: World, event: Event[Cue]) -> Iterator[Trial]:
        """Every die, as a higher face is never worse."""
        if cue := event.cue:
            for place, throw in enumerate(cue.throws):
                what = VOLLEY[place] if cue.kind == "volley" else "Dice in tests and checks"
                yield from (Trial(throw.side, what, face, tuple(range(1, throw.die + 1))) for face in throw.faces)
