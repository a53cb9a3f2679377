"""The example's forecast shots, for the common suite."""

import holotable
from tests.suite import kit


def shot(*keys):
    game = holotable.new("beacons/the-ridge", seed=1)
    for key in ("hide a1", "hide a4", *keys):
        game.play(key)
    side, outcomes = game.decision.side, game.rules.aids(game.table, game.decision).forecasts["shoot"].outcomes

    def resolve(sample):
        sample.play("shoot")
        return "Hit" if sample.view(None).scores[side] else "Miss"

    return kit.Odds(game, {each.label: each.chance for each in outcomes}, resolve)


CASES = {"in the open": lambda: shot("stay"), "among rocks": lambda: shot("move a2", "pass", "move a3")}
