"""Errors whose message is fit to show to a user."""

from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches


class HolotableError(Exception):
    """The base of every error that Holotable raises on purpose."""


class IllegalChoice(HolotableError, ValueError):
    """The rules forbid this here. The game is unchanged."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]"


class NotRecorded(HolotableError):
    """A playout or a sample lacks the history that this needs."""


class UnknownName(HolotableError, ValueError):
    """No scenario, option, bot or the like has that name."""


class Fault(HolotableError, ValueError):
    """Something is wrong at one place in some data; whoever knows the file adds its name."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class BadFile(HolotableError, ValueError):
    """A file is malformed, inconsistent, too large or too new. Nothing was loaded."""

    def __init__(self, file: str, place: str, cause: str) -> None:
        super().__init__(file, place, cause)
        self.file = file
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


def no_such(what: str, name: object, known: Iterable[object]) -> str:
    """A sentence that rejects a name and offers the nearest one, or else all of them."""
    names = [str(each) for each in known]
    given = str(name)[:80]
    # A scenario's id is often typed without its game.
    tails = {each.rpartition("/")[2].lower(): each for each in names}
    nearest = get_close_matches(given.rpartition("/")[2].lower(), tails, n=1)
    hint = f"Did you mean {tails[nearest[0]]!r}?" if nearest else f"Choose from: {', '.join(names)}."
    return f"There is no {what} {given!r}. {hint}"


def require(place: str, holds: object, cause: str) -> None:
    if not holds:
        raise Fault(place, cause)


def known(place: str, what: str, name: object, names: Collection[object]) -> None:
    if name not in names:
        raise Fault(place, no_such(what, name, names))


def unique(place: str, what: str, names: Iterable[object]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise Fault(place, f"There is more than one {what} {name!r}.")
