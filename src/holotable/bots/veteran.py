"""The strongest opponent."""

from itertools import count
from math import inf

from msgspec.structs import replace

from holotable.bots.regular import RegularBot
from holotable.bots.search import Search
from holotable.engine.decisions import Candidate
from holotable.engine.game import Game
from holotable.engine.weights import BaseWeights


class VeteranBot(RegularBot):
    """Judges by weights of its own, and tries its best few plans on samples before it commits."""

    level = "veteran"
    # At a live table, when by `monotonic` it stops searching. Elsewhere only work is counted, so that games repeat.
    deadline = inf

    def __init__(self, seed: object, weights: BaseWeights | None = None) -> None:
        super().__init__(seed, weights)
        # By seat, the rest of a plan that the tactics alone would not follow.
        self._plans: dict[str, Candidate] = {}

    def prefer(self, game: Game) -> Candidate:
        seat = game.decision.seat if game.decision else ""
        plan = self._plans.get(seat)
        if plan and plan.then and game.is_legal(plan.then[0]):
            self._plans[seat] = replace(plan, key=plan.then[0], then=plan.then[1:])
        else:
            self._plans[seat] = self._best_plan(game)
        return self._plans[seat]

    def _best_plan(self, game: Game) -> Candidate:
        weights, decision = self.weights(game), game.decision
        hasty = RegularBot(self._key, replace(weights, breadth=1))
        if not (decision and decision.kind in game.rules.searched and game.can_sample and weights.work):
            return replace(hasty.prefer(game), then=())
        first, *others = self.ranked(game)[: weights.breadth]
        others = [each for each in others if each.score >= first.score - weights.margin]
        if not others:
            return replace(first, then=())
        seeds = ((self._key, first.key, number) for number in count())
        # It cannot know how its enemy judges, and expects the usual.
        usual = RegularBot(self._key)

        def policy(playout: Game) -> Candidate:
            return (hasty if playout.decision and playout.decision.side == decision.side else usual).prefer(playout)

        return Search(game, policy, weights, self.deadline).best([first, *others], seeds)
