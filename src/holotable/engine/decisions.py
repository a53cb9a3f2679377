"""What rules ask and what players answer."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Any, Generic, Self, TypeAlias, TypeVar

from msgspec import Struct


class Choice(Struct, frozen=True):
    """One answer to a decision. Each game adds its own fields; the key alone identifies it."""

    key: str

    def __str__(self) -> str:
        return self.key


C = TypeVar("C", bound=Choice)
T = TypeVar("T")


class Decision(Struct, Generic[C]):
    """A question to one seat. `choices` is never empty; an open decision also takes other valid keys."""

    side: str
    kind: str
    choices: Sequence[C]
    # The procedure's own context (the move or shot in hand), for planners and previews.
    about: Any = None
    open: bool = False
    player: int = 1

    @property
    def seat(self) -> str:
        # As `seat_of`, without the call: playouts ask at every choice.
        return self.side if self.player == 1 else f"{self.side}/{self.player}"

    @property
    def is_forced(self) -> bool:
        return len(self.choices) == 1 and not self.open

    def choice(self, key: str) -> Choice:
        """The listed choice with this key, or else the bare key, as an open decision takes it."""
        return next((choice for choice in self.choices if choice.key == key), None) or Choice(key)


Steps: TypeAlias = Generator[Decision[Any], Any, T]


def seat_of(side: str, player: int) -> str:
    return side if player == 1 else f"{side}/{player}"


def side_of(seat: str) -> str:
    return seat.partition("/")[0]


def player_in(seat: str | None) -> int:
    return int((seat or "").partition("/")[2] or 1)


def settle(side: str, kind: str, choices: Sequence[C], about: Any = None) -> Steps[C]:
    """Ask, unless there is one choice. Only for lists that public facts decide."""
    if len(choices) == 1:
        return choices[0]
    choice: C = yield Decision(side, kind, choices, about)
    return choice


class Refusal(Struct, frozen=True):
    """Why something may not be done."""

    rule: str
    reason: str


class Term(Struct, frozen=True):
    """One line of a sum."""

    label: str
    value: int
    rule: str


def total(terms: Iterable[Term]) -> int:
    result = 0
    for term in terms:
        result += term.value
    return result


class Sum(Struct):
    """A total as a screen shows it."""

    label: str
    total: int
    terms: list[Term]

    @classmethod
    def of(cls, label: str, terms: Iterable[Term]) -> Self:
        listed = list(terms)
        return cls(label, total(listed), listed)


class Outcome(Struct):
    """One way that something may turn out."""

    label: str
    chance: float


class Plan(Struct):
    """A run of choices, by key, that can be played from here if nobody interrupts."""

    choices: list[str]
    label: str

    def __iter__(self) -> Iterator[str]:
        return iter(self.choices)


class Candidate(Struct):
    """A choice that a game's tactics would consider, with its worth and the reason."""

    key: str
    score: float
    why: str = ""
    # The rest of its plan, where the tactics would not find the same way again from the next decision.
    then: Sequence[str] = ()


class Prompt(Struct):
    """The one line that says what to do now: a phase tag, a bold lead and the rest."""

    tag: str
    lead: str
    text: str
    rule: str


class Result(Struct, frozen=True):
    """How a game ended. `winner` is None for a draw."""

    winner: str | None
    scores: dict[str, int]
    reason: str
