"""The standard opponent."""

from hashlib import blake2b

from holotable.engine.chance import key_from
from holotable.engine.decisions import Choice
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game


class RegularBot:
    """Takes the choice that the game's tactics score highest. It remembers nothing between decisions."""

    def __init__(self, seed: object) -> None:
        self._key = key_from(seed)

    def choose(self, game: Game) -> Choice:
        decision = game.decision
        if decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        listed: dict[str, Choice] = {choice.key: choice for choice in decision.choices}
        if decision.is_forced:
            return next(iter(listed.values()))
        candidates = game.rules.candidates(game.table, decision)
        best = max(candidate.score for candidate in candidates)
        key = min((each.key for each in candidates if each.score == best), key=self._tie_break)
        return listed.get(key) or Choice(key)

    def _tie_break(self, key: str) -> bytes:
        return blake2b(key.encode(), key=self._key, digest_size=8).digest()
