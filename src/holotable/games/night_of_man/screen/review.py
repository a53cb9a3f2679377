"""Looking back over a game: everything shown, and whose cards fell well."""

from collections.abc import Iterator

from holotable.engine.luck import Trial
from holotable.engine.record import Event
from holotable.engine.ruleset import Ruleset
from holotable.games.night_of_man.components import SIDE
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.screen import view
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.world import World

HIGH_EXPLOSIVE = ("fire.he-hit", "artillery.cards", "opfire.into-assault")
TO_HIT = ("ap.to-hit", "ap.turret", "ap.moving", "ap.miss")


class Review(Ruleset[World, Table]):
    def open_view(self, table: Table, seat: str | None) -> view.View:
        return view.view(table, SIDE.get(seat or ""), is_open=True)

    def trials(self, world: World, event: Event[Cue]) -> Iterator[Trial]:
        """Each combat card against the whole deck. A Miss counts as TN 0, and a bonus in words not at all."""
        if not (event.side and event.cue and event.cue.kind == "draw") or event.rule == "turn.bid":
            return
        deck = [card for number, card in world.cards.items() if number not in world.end_turns]
        cards = [world.cards[event.cue.card], *deck]
        if event.rule in HIGH_EXPLOSIVE:
            what, values = "Hits with HE fire", [int(card.he == "hit") for card in cards]
        elif event.rule == "assault.hits":
            what, values = "Hits in assaults", [int(card.he is not None) for card in cards]
        elif event.rule in TO_HIT:
            what, values = "TN cards", [0 if card.tn == "miss" else card.tn for card in cards]
        elif isinstance(cards[0].bonus, int):
            what, values = "Penetration bonuses", [card.bonus for card in cards if isinstance(card.bonus, int)]
        else:
            return
        yield Trial(event.side, what, values[0], tuple(values[1:]))
