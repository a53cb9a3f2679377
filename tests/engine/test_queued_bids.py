"""Bidding ahead, in the games that have bids."""

import pytest

import holotable
from tests.suite import kit


@pytest.mark.parametrize("scenario", ["night-of-man/the-warehouse", "human-interface/hostile-takeover"])
def test_only_the_later_bidder_may_queue_and_just_the_bids_that_it_is_then_offered(scenario):
    game, queued = holotable.new(scenario, seed=3), 0
    for _, decision in zip(range(400), kit.decisions(game, kit.at_random(3)), strict=False):
        other = next(side for side in game.sides if side != decision.side)
        ahead = {plan.choices[0] for plan in game.rules.ahead(game.table, other, decision.kind)}
        later = game.copy()
        later.play(decision.choices[0])
        is_next = decision.kind == "bid" and decision.side == game.sides[0] and later.decision.kind == "bid"
        assert ahead == (set(map(str, later.decision.choices)) if is_next else set())
        queued += is_next
    assert queued
