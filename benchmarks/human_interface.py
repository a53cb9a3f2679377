"""Human Interface's own figures: how often each bot wins the missions, and how long an OPFOR phase takes."""

from collections import defaultdict
from statistics import median
from time import perf_counter

import holotable
from benchmarks.games import YARDSTICKS, scenarios_of

GAME = "human-interface"
# Not among those that the missions were tuned on.
FIRST_SEED = 1000
TIMED_GAMES = 20


def wins(scenario: str, name: str, seed: int) -> bool:
    game, bot = holotable.new(scenario, seed=seed, record=False), holotable.bot(name, seed=seed)
    while game.decision:
        game.play(bot.choose(game))
    assert game.result is not None
    return game.result.winner in game.sides


def opfor_phases(scenario: str, seed: int) -> list[float]:
    """The seconds of each phase in a recorded game, with the steps that run on before and after it."""
    game, bot = holotable.new(scenario, seed=seed), holotable.bot("regular", seed=seed)
    state, seconds = game.table.state, defaultdict[int, float](float)
    while game.decision:
        choice, turn, phase = bot.choose(game), state.turn, state.phase
        start = perf_counter()
        game.play(choice)
        if "opfor" in (phase, state.phase) or state.turn > turn:
            seconds[turn] += perf_counter() - start
    return list(seconds.values())


def measure(games: int = 100) -> None:
    # First, so that the map's sight tables are still to be built.
    phases = [each for seed in range(TIMED_GAMES) for each in opfor_phases(YARDSTICKS[GAME], seed)]
    print(f"\nOPFOR phases in {TIMED_GAMES} recorded games of {YARDSTICKS[GAME]}")
    print(f"  {len(phases)} phases: median {median(phases) * 1000:.1f} ms, slowest {max(phases) * 1000:.1f} ms")
    print(f"\nMissions won, of {games}{'regular':>31}{'random':>8}")
    for scenario in scenarios_of(GAME):
        if len(holotable.new(scenario).sides) == 1:
            seeds = range(FIRST_SEED, FIRST_SEED + games)
            regular, random = (sum(wins(scenario, name, seed) for seed in seeds) for name in ("regular", "random"))
            print(f"  {scenario:<42}{regular:>7}{random:>8}")


if __name__ == "__main__":
    measure()
