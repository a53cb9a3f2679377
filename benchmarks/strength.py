"""How often the regular beats the random bot, playing each side of every two-sided scenario on the same seeds."""

from collections import Counter
from itertools import permutations

import holotable
from benchmarks.games import scenarios_of

BOTS = ("regular", "random")


def regular_wins(scenario: str, seed: int, names: tuple[str, ...]) -> bool:
    """`names` is a bot for each side. A draw is no win."""
    game = holotable.new(scenario, seed=seed, record=False)
    bots = {side: holotable.bot(name, seed=f"{seed}/{side}") for side, name in zip(game.sides, names, strict=True)}
    while decision := game.decision:
        game.play(bots[decision.side].choose(game))
    assert game.result is not None
    return game.result.winner == game.sides[names.index("regular")]


def measure(game: str, games: int = 100) -> None:
    """Games come in pairs with the sides swapped, and the pairs go round the scenarios."""
    scenarios = [scenario for scenario in scenarios_of(game) if len(holotable.new(scenario).sides) == 2]
    played, won = Counter[str](), Counter[str]()
    for pair in range(games // 2):
        seed, place = divmod(pair, len(scenarios))
        for names in permutations(BOTS):
            played[scenarios[place]] += 1
            won[scenarios[place]] += regular_wins(scenarios[place], seed, names)
    print("\nRegular against random, sides swapped on shared seeds")
    for scenario, count in played.items():
        print(f"  {scenario:<42}{won[scenario]:>4} of {count}")
    print(f"  {'In all':<42}{won.total():>4} of {played.total()} ({won.total() / max(1, played.total()):.1%})")
