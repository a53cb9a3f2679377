"""The baseline opponent."""

from random import Random

from holotable.engine.chance import key_from
from holotable.engine.decisions import Choice
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game


class RandomBot:
    """Takes any listed choice, each as likely as the next."""

    def __init__(self, seed: object) -> None:
        self._random = Random(key_from(seed))

    def choose(self, game: Game) -> Choice:
        if game.decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        choice: Choice = self._random.choice(game.decision.choices)
        return choice
