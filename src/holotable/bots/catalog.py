"""The computer opponents, by name, and users' own as `module:Class`."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from random import Random
from typing import Any, Protocol

from holotable.bots.random import RandomBot
from holotable.bots.recruit import RecruitBot
from holotable.bots.regular import RegularBot
from holotable.bots.veteran import VeteranBot
from holotable.engine.chance import key_from
from holotable.engine.decisions import Choice
from holotable.engine.errors import UnknownName, no_such
from holotable.engine.game import Game


class Bot(Protocol):
    def choose(self, game: Game) -> Choice | str:
        """An answer to `game.decision`. The game is left as it was."""


BOTS: dict[str, Callable[[object], Bot]] = {
    "recruit": RecruitBot,
    "regular": RegularBot,
    "veteran": VeteranBot,
    "random": RandomBot,
}
NEVER_SAMPLE = frozenset({"recruit", "regular", "random"})


class GuestBot:
    """A user's bot, which is shown only samples."""

    def __init__(self, name: str, seed: object) -> None:
        self._random = Random(key_from(seed))
        maker = guest_class(name)
        self._guest: Bot = maker(self._random.getrandbits(63)) if inspect.signature(maker).parameters else maker()

    def choose(self, game: Game) -> Choice | str:
        return str(self._guest.choose(game.sample(self._random.getrandbits(64))))


def is_guest(name: str) -> bool:
    return ":" in name


def guest_class(name: str) -> Any:
    try:
        found = resolve_name(name)
    except Exception as error:
        raise UnknownName(f"The bot {name!r} cannot be loaded: {type(error).__name__}: {error}.") from None
    if not (inspect.isclass(found) and hasattr(found, "choose")):
        raise UnknownName(f"The bot {name!r} is not a class with a method choose(game).")
    return found


def bot(name: str, seed: object = None) -> Bot:
    """A computer opponent. With the same seed it plays the same way. A name with a colon imports that module."""
    if is_guest(name):
        return GuestBot(name, seed)
    if name not in BOTS:
        raise UnknownName(no_such("bot", name, BOTS))
    return BOTS[name](seed)
