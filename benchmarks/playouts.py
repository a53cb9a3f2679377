"""Random play beside catanatron. A decision is: list the choices, pick one, apply it. Set-up is not timed."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

import holotable

ROUNDS = 7
SECONDS = 2.0


class Tally:
    def __init__(self) -> None:
        self.games = self.decisions = self.forced = 0
        self.seconds = 0.0


def holotable_game(scenario: str, seed: int, chance: Random, tally: Tally) -> None:
    game = holotable.new(scenario, seed=seed, record=False)
    start = perf_counter()
    while decision := game.decision:
        tally.decisions += 1
        tally.forced += len(decision.choices) == 1
        game.play(chance.choice(decision.choices))
    tally.seconds += perf_counter() - start


def catanatron_game(seed: int, chance: Random, tally: Tally) -> None:
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    start = perf_counter()
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        tally.decisions += 1
        tally.forced += len(game.state.playable_actions) == 1
        game.execute(chance.choice(game.state.playable_actions))
    tally.seconds += perf_counter() - start


def one_round(play: Callable[[int, Random, Tally], None], number: int) -> Tally:
    tally, chance = Tally(), Random(number)
    while tally.seconds < SECONDS:
        tally.games += 1
        play(100_000 * number + tally.games, chance, tally)
    return tally


def measure(scenario: str) -> None:
    """The two alternate, as the machine's speed drifts. Figures are medians of the rounds."""
    rounds = [(one_round(partial(holotable_game, scenario), n), one_round(catanatron_game, n)) for n in range(ROUNDS)]
    print(f"\nRandom play, {ROUNDS} alternating rounds of {SECONDS:.0f} s")
    for name, tallies in zip((scenario, "catanatron 3.2.1"), zip(*rounds, strict=True), strict=True):
        print(
            f"  {name}: {median(t.decisions / t.seconds for t in tallies):,.0f} decisions/s, "
            f"{median(t.games / t.seconds for t in tallies):.0f} games/s, "
            f"{median(t.forced / t.decisions for t in tallies):.0%} with a single choice"
        )
    ratios = [ours.decisions / ours.seconds / (peer.decisions / peer.seconds) for ours, peer in rounds]
    print(f"  ratio: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
