"""The standard opponent."""

from hashlib import blake2b

from holotable.engine.chance import key_from
from holotable.engine.decisions import Candidate, Choice
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game
from holotable.engine.weights import BaseWeights


class RegularBot:
    """Takes the choice that the game's tactics score highest. It remembers nothing between decisions."""

    level = "regular"

    def __init__(self, seed: object, weights: BaseWeights | None = None) -> None:
        """`weights` stand in for those of its level."""
        self._key, self._weights = key_from(seed), weights

    def choose(self, game: Game) -> Choice:
        key = self.prefer(game).key
        assert game.decision is not None
        return game.decision.choice(key)

    def prefer(self, game: Game) -> Candidate:
        """Its choice, with the reason."""
        return self.ranked(game)[0]

    def weights(self, game: Game) -> BaseWeights:
        return self._weights or game.rules.levels[self.level]

    def ranked(self, game: Game) -> list[Candidate]:
        decision = game.decision
        if decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        if decision.is_forced:
            return [Candidate(decision.choices[0].key, 0, "There is no other choice")]
        candidates = game.rules.weigh(game.table, decision, self.weights(game))
        return sorted(candidates, key=lambda each: (-each.score, self._tie_break(each.key)))

    def _tie_break(self, key: str) -> bytes:
        return blake2b(key.encode(), key=self._key, digest_size=8).digest()
