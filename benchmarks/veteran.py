"""How long the veteran keeps a player waiting: python -m benchmarks.veteran [SCENARIO...]

It is asked as a table asks it, in a process of its own, and plays one game on each side against the regular.
"""

import sys
from statistics import median, quantiles
from time import perf_counter

import holotable
from holotable.server.duties import mind
from holotable.server.duties.thinking import Thinker

LARGEST = (
    "night-of-man/skirmish",
    "centurion/hard-landing",
    "human-interface/three-way-split",
    "tomorrows-war/high-ground",
)
# Far past the table's, so that a slow decision is measured and not cut off.
DEADLINE = 60
# A game is left after so much thought. Its first turns, with all units in play, are the slowest.
MOST_SECONDS = 90


def thinking_times(thinker: Thinker, scenario: str, place: int) -> list[float]:
    """Forced choices and the rest of a plan need no thought, and are left out."""
    game, regular = holotable.new(scenario, seed=place), holotable.bot("regular", seed=place)
    plan: list[str] = []
    times: list[float] = []
    while (decision := game.decision) and sum(times) < MOST_SECONDS:
        if decision.side != game.sides[place] or decision.is_forced:
            choice = str(regular.choose(game))
            plan = plan[1:] if plan[:1] == [choice] else plan
            game.play(choice)
            continue
        if not (plan and game.is_legal(plan[0])):
            start = perf_counter()
            plan = thinker.ask(mind.plan, "veteran", mind.open_step(game), DEADLINE)
            times.append(perf_counter() - start)
        game.play(plan.pop(0))
    return times


def measure(scenario: str) -> None:
    """The first decision includes the start of the process."""
    thinker, sides = Thinker(), holotable.new(scenario).sides
    try:
        times = [each for place in range(len(sides)) for each in thinking_times(thinker, scenario, place)]
    finally:
        thinker.stop()
    print(
        f"{scenario}: {len(times):,} decisions in {sum(times):.0f} s; median {median(times):.3f} s, "
        f"99th percentile {quantiles(times, n=100, method='inclusive')[-1]:.2f} s, slowest {max(times):.2f} s",
        flush=True,
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or LARGEST:
        measure(name)
