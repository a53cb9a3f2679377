"""A game's history as plain data: what is saved, stored and replayed."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct

from holotable.engine.chance import Draw
from holotable.engine.decisions import side_of

RECORD_FORMAT = 1
Cue = TypeVar("Cue")
# Where a record stood: how many steps it had, and how many entries its last one.
Place = tuple[int, int]


class Event(Struct, Generic[Cue], frozen=True, omit_defaults=True):
    """One log line with its rule. The cue tells a screen what to animate."""

    text: str
    rule: str
    side: str | None = None
    cue: Cue | None = None
    # The one side or seat that may see it; None for everyone.
    to: str | None = None

    def is_seen_by(self, seat: str | None) -> bool:
        return self.to is None or (seat is not None and self.to in (seat, side_of(seat)))


class Entry(Struct, Generic[Cue], omit_defaults=True):
    """A choice and all that followed it. A step's first entry has no choice."""

    events: list[Event[Cue]]
    draws: list[Draw]
    seat: str | None = None
    choice: str | None = None
    sealed: bool = False
    # In samples only: the key from which the secrets and all later chance were drawn afresh.
    resampled: str | None = None
    # A take-back: the number of the key for all later chance. The step's entries before this one repeat older ones.
    rekeyed: int | None = None


class Step(Struct, Generic[Cue]):
    """The state at the start of a step, where chance stood, and what has been done since."""

    state: Raw
    key: int
    counter: int
    entries: list[Entry[Cue]]

    def course(self) -> list[object]:
        """How it went, whatever the wording of its log."""
        return [(entry.seat, entry.draws, [event.rule for event in entry.events]) for entry in self.entries]


class Setup(Struct):
    """What a game began with, as plain data, so that later changes to the files cannot touch it."""

    game: str
    scenario_id: str
    scenario: dict[str, Any]
    components: dict[str, Any]
    options: dict[str, str]
    # The titles of the packs that were laid over the components.
    packs: tuple[str, ...] = ()


class Record(Struct, Generic[Cue], kw_only=True):
    format: int = RECORD_FORMAT
    setup: Setup
    # In hex. A restarted step or a take-back adds one.
    keys: list[str]
    steps: list[Step[Cue]]
    resigned: str | None = None
    # That side did not give up, but missed a deadline.
    forfeited: bool = False
    # The hash of each key, as the players were shown it. Set on saving.
    commitments: tuple[str, ...] = ()
    # Of the open step, set on saving: tells a corrected rule from a damaged file.
    digest: str = ""


def events_seen(steps: Iterable[Step[Any]], seat: str | None) -> list[Event[Any]]:
    return [event for step in steps for entry in step.entries for event in entry.events if event.is_seen_by(seat)]
