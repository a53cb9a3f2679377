"""The computer opponents, by name."""

from collections.abc import Callable
from typing import Protocol

from holotable.bots.random import RandomBot
from holotable.bots.regular import RegularBot
from holotable.engine.decisions import Choice
from holotable.engine.errors import UnknownName, no_such
from holotable.engine.game import Game


class Bot(Protocol):
    def choose(self, game: Game) -> Choice | str:
        """An answer to `game.decision`. The game is left as it was."""


BOTS: dict[str, Callable[[object], Bot]] = {"random": RandomBot, "regular": RegularBot}


def bot(name: str, seed: object = None) -> Bot:
    """A computer opponent. With the same seed it plays the same way."""
    if name not in BOTS:
        raise UnknownName(no_such("bot", name, BOTS))
    return BOTS[name](seed)
