"""The example's twins for the common suite, and leaks that they must catch."""

from random import Random

from beacons.rules import HALF, RIVAL, SIDES
from beacons.ruleset import Beacons

from tests.suite import kit


def beacon(scenario, seed):
    """One side hides its beacon on either of two squares, and both go on without searching."""
    game, hider, random = kit.new(scenario, seed), list(SIDES)[seed % 2], Random(seed)
    while game.decision.side != hider:
        game.play(game.decision.choices[0])
    runs = [tuple([f"hide {square}"] for square in random.sample(HALF[hider], 2))]
    scout = game.copy()
    scout.play(runs[0][0][0])
    for _ in range(8):
        scout.play(key := random.choice([each.key for each in scout.decision.choices if each.key != "search"]))
        runs.append(([key], [key]))
    yield kit.Twins(RIVAL[hider], (game, game.copy()), runs)


def planting(method, leaky):
    return lambda monkeypatch: monkeypatch.setattr(Beacons, method, leaky)


SECRETS = {"beacon": beacon}
LEAKS = {
    "the view shows both": ("beacon", planting("secrets", lambda _, table, seat: table.state.beacons.values())),
    "a sample keeps it": ("beacon", planting("resample", lambda *_: None)),
}
