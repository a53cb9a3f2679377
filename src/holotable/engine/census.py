"""A game as plain numbers, for the lab's reports and observations. Taken from a view, so it holds no secret."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from holotable.engine.record import Event

# In squares, hexes or inches, from the top left corner of the board.
Spot = tuple[float, float]
Tone = Literal["void", "ground", "road", "rough", "woods", "hill", "water", "building"]


class Token(Struct, frozen=True):
    id: str
    # The name of its type.
    kind: str
    side: str
    # 0 where the game gives none.
    price: int
    # None while it is off the board or unseen.
    at: Spot | None
    # From 1, unharmed, to 0, lost.
    strength: float


class Patch(Struct, frozen=True):
    tone: Tone
    corners: list[Spot]


class Blow(Struct, frozen=True):
    """An attack. `by` is empty if no unit makes it, and `on` if its event names only a place."""

    by: str
    at: Spot | None = None
    on: str = ""


class Census(ABC):
    def turn(self, view: Any) -> int:
        return int(view.turn)

    def scores(self, view: Any) -> dict[str, int]:
        return dict(view.scores)

    @abstractmethod
    def tokens(self, world: Any, view: Any) -> Iterable[Token]:
        """One that was listed and no longer is counts as lost."""

    @abstractmethod
    def ground(self, world: Any, view: Any) -> Iterable[Patch]:
        """The board, from the bottom up."""

    @abstractmethod
    def blows(self, world: Any, view: Any, event: Event[Any]) -> Iterable[Blow]:
        """`view` is from before the choice that led to the event."""


def rectangle(x: float, y: float, width: float = 1, height: float = 1) -> list[Spot]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def middle_of(square: int, width: int) -> Spot | None:
    """None for a negative square, which is nowhere."""
    return None if square < 0 else (square % width + 0.5, square // width + 0.5)
