"""Looking ahead: each of a few plans is played out to the game's horizon, on the same samples."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import inf, sqrt
from statistics import fmean, stdev
from time import monotonic

from holotable.engine.decisions import Candidate
from holotable.engine.game import Game
from holotable.engine.weights import BaseWeights

# After so many samples, a plan that has no prospect of beating the first is dropped.
SIFTING = 3


class Spent(Exception):
    pass


class Search:
    """`policy` makes every later plan, for all sides. `deadline` is a time of `monotonic`."""

    def __init__(
        self, game: Game, policy: Callable[[Game], Candidate], weights: BaseWeights, deadline: float = inf
    ) -> None:
        assert game.decision is not None
        self._game, self._policy, self._weights = game, policy, weights
        self._side, self._seat = game.decision.side, game.decision.seat
        self._work, self._deadline = weights.work, deadline
        # By plan, the outcomes that further samples would not change.
        self._settled: dict[tuple[str, ...], float] = {}

    def best(self, plans: Sequence[Candidate], seeds: Iterator[object]) -> Candidate:
        """The first plan is the tactics' own best. It stands unless another makes up the gap between their scores."""
        weights, first, others = self._weights, plans[0], plans[1:]
        gains: dict[int, list[float]] = {number: [] for number in range(len(others))}

        def lead(number: int, doubt: float) -> float:
            found = gains[number]
            error = stdev(found) / sqrt(len(found)) if len(found) > 1 else 0
            return fmean(found) + doubt * error + weights.trust * (others[number].score - first.score)

        # Where the horizon is too far off to compare even two plans, the first playout shows it.
        reserve = self._work - self._work // (2 * weights.least_samples)
        with suppress(Spent):
            for count, seed in enumerate(islice(seeds, weights.most_samples), 1):
                usual = self._outcome(first, seed, reserve if count == 1 else 0)
                for number, found in gains.items():
                    found.append(self._outcome(others[number], seed) - usual)
                if count >= SIFTING:
                    gains = {number: found for number, found in gains.items() if lead(number, weights.caution) > 0}
                if not gains:
                    break
        tried = (number for number, found in gains.items() if len(found) >= weights.least_samples)
        leads = {number: lead(number, -weights.caution) for number in tried}
        best = max(leads, key=leads.__getitem__, default=None)
        return others[best] if best is not None and leads[best] > 0 else first

    def _outcome(self, plan: Candidate, seed: object, reserve: int = 0) -> float:
        if (whole := (plan.key, *plan.then)) in self._settled:
            return self._settled[whole]
        game, queued = self._game.sample(seed, record=False), {self._seat: list(whole)}
        rules, table = game.rules, game.table
        table.weights, horizon = self._weights, rules.horizon(table)
        while (decision := game.decision) and rules.horizon(table) == horizon:
            self._work -= 1
            if self._work < reserve or monotonic() > self._deadline:
                raise Spent
            keys = queued.get(decision.seat)
            if not (keys and game.is_legal(keys[0])):
                later = self._policy(game)
                keys = queued[decision.seat] = [later.key, *later.then]
            game.play(keys.pop(0))
        outcome = rules.evaluate(table, self._side)
        if self._weights.least_samples == 1 and not table.chance.counter:
            self._settled[whole] = outcome
        return outcome
