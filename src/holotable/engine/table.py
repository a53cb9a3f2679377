"""What a game's procedures work on."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from holotable.engine.chance import Chance
from holotable.engine.decisions import Result
from holotable.engine.record import Entry, Event
from holotable.engine.weights import BaseWeights


class BaseState(Struct, kw_only=True):
    """Every game's state is a tree of Structs under one of these."""

    result: Result | None = None


S = TypeVar("S", bound=BaseState)


class BaseTable(Generic[S]):
    """The state, chance and the log. Each game adds its map and components, which are not state."""

    # What the tactics go by: the regular's, except within `Ruleset.weigh` and in a search's samples.
    weights: BaseWeights = BaseWeights()

    def __init__(self, state: S, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        # Where events go. None in a playout, so that rules can skip building them.
        self.entry: Entry[Any] | None = None

    def log(self, event: Event[Any]) -> None:
        if self.entry is not None:
            self.entry.events.append(event)

    def tell(self, side: str | None, rule: str, text: str, cue: Struct | None = None, to: str | None = None) -> None:
        if self.entry is not None:
            self.log(Event(text, rule, side, cue, to))

    def seal(self) -> None:
        """Bar undo past here. Draws and other seats' decisions seal by themselves; reveals call this."""
        if self.entry is not None:
            self.entry.sealed = True
