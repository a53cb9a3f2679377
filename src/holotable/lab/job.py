"""What a simulation is to play. Each game depends on the job and its own number alone."""

import inspect
from collections.abc import Sequence
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from holotable.bots.catalog import bot, guest_class, is_guest
from holotable.engine.catalog import Edition, edition_of
from holotable.engine.errors import HolotableError, UnknownName, no_such
from holotable.engine.options import settle_options
from holotable.engine.record import Setup

MOST_DECISIONS = 20_000
MOST_SECONDS = 600


class Variant(Struct, frozen=True):
    """One of the setups that a job compares."""

    label: str
    setup: Setup


class Trial(Struct, frozen=True):
    """One game of a job."""

    # From 1.
    number: int
    variant: int
    seed: int
    is_swapped: bool


class Job(Struct, frozen=True, kw_only=True):
    variants: list[Variant]
    # One for each side, in the scenario's order.
    bots: list[str]
    # Of each variant.
    games: int
    seed: int = 0
    swap: bool = False
    # Follow each unit, for a report.
    detailed: bool = False
    most_decisions: int = MOST_DECISIONS
    most_seconds: float = MOST_SECONDS

    @property
    def total(self) -> int:
        return self.games * len(self.variants)

    def trial(self, number: int) -> Trial:
        """Variants take turns on shared seeds, so that a longer job begins with a shorter one's games."""
        round_, variant = divmod(number - 1, len(self.variants))
        offset, is_swapped = divmod(round_, 2) if self.swap else (round_, 0)
        return Trial(number, variant, self.seed + offset, bool(is_swapped))

    def edition(self, variant: int) -> Edition:
        return edition_of(self.variants[variant].setup)

    def seated(self, trial: Trial) -> list[str]:
        return self.bots[::-1] if trial.is_swapped else self.bots

    def digest(self) -> str:
        """The same for jobs that play the same games. Editing a user's bot changes it."""
        sources = [Path(inspect.getfile(guest_class(name))).read_bytes() for name in self.bots if is_guest(name)]
        return sha256(msgspec.json.encode([version("holotable"), replace(self, games=0), sources])).hexdigest()[:32]

    def check(self) -> None:
        """Find mistakes before the first game is played."""
        for number in range(len(self.variants)):
            sides = self.edition(number).sides
            if len(self.bots) != len(sides):
                raise HolotableError(f"Name one bot for each side, in the order {','.join(sides)}.")
        if self.swap and len(self.bots) != 2:
            raise HolotableError("Sides can be swapped only in a scenario with two.")
        if self.swap and self.games % 2:
            raise HolotableError("With sides swapped, games come in pairs: ask for an even number.")
        for name in self.bots:
            guest_class(name) if is_guest(name) else bot(name)


def swept(edition: Edition, name: str, values: Sequence[str] = ()) -> list[Variant]:
    """A variant for each of an option's values, or for those given."""
    offered = edition.rules.options(edition.scenario)
    options = {option.name: option for option in offered}
    if name not in options:
        raise UnknownName(no_such("option", name, options))

    def variant(value: str) -> Variant:
        settled = settle_options(offered, {**edition.setup.options, name: value})
        return Variant(f"{name}={settled[name]}", replace(edition.setup, options=settled))

    return [variant(value) for value in dict.fromkeys(values or options[name].values)]
