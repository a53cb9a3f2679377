"""Looking ahead: each of a few plans is played out to the end of the turn, on the same samples."""

from collections.abc import Callable, Iterator, Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from time import monotonic

from holotable.engine.decisions import Candidate, Choice
from holotable.engine.game import Game
from holotable.engine.weights import BaseWeights

# A few samples can mislead, so a plan must beat the first by so many standard errors, over at least so many.
CAUTION = 1.3
LEAST_SAMPLES, MOST_SAMPLES = 5, 40


class Spent(Exception):
    pass


class Search:
    """`policy` makes every later choice, for all sides."""

    def __init__(
        self, game: Game, policy: Callable[[Game], Choice], weights: BaseWeights, seconds: float = inf
    ) -> None:
        assert game.decision is not None
        self._game, self._policy, self._weights = game, policy, weights
        self._side, self._seat = game.decision.side, game.decision.seat
        self._work, self._deadline = weights.work, monotonic() + seconds

    def best(self, plans: Sequence[Candidate], seeds: Iterator[object]) -> Candidate:
        """The first plan is the tactics' own best. It stands unless another makes up the gap between their scores."""
        first, others = plans[0], plans[1:]
        gains: dict[int, list[float]] = {number: [] for number in range(len(others))}

        def lead(number: int, doubt: float) -> float:
            found = gains[number]
            return fmean(found) + doubt * stdev(found) / sqrt(len(found)) + others[number].score - first.score

        # Where the end of the turn is too far off for enough samples, the first playout shows it.
        reserve = self._work - self._work // (LEAST_SAMPLES * len(plans))
        try:
            for count, seed in zip(range(1, MOST_SAMPLES + 1), seeds, strict=False):
                usual = self._outcome(first, seed, reserve if count == 1 else 0)
                for number, found in gains.items():
                    found.append(self._outcome(others[number], seed) - usual)
                if count >= 3:
                    gains = {number: found for number, found in gains.items() if lead(number, CAUTION) > 0}
                if not gains:
                    break
        except Spent:
            pass
        leads = {number: lead(number, -CAUTION) for number, found in gains.items() if len(found) >= LEAST_SAMPLES}
        best = max(leads, key=leads.__getitem__, default=None)
        return others[best] if best is not None and leads[best] > 0 else first

    def _outcome(self, plan: Candidate, seed: object, reserve: int = 0) -> float:
        game, keys = self._game.sample(seed, record=False), [plan.key, *plan.then]
        rules, table = game.rules, game.table
        table.weights, turn = self._weights, rules.progress(table)
        while (decision := game.decision) and rules.progress(table) == turn:
            self._work -= 1
            if self._work < reserve or monotonic() > self._deadline:
                raise Spent
            if decision.seat == self._seat and keys and not game.is_legal(keys[0]):
                keys = []
            game.play(keys.pop(0) if decision.seat == self._seat and keys else self._policy(game))
        return rules.evaluate(table, self._side)
