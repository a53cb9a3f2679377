"""The time and memory of games between two regulars, in a fresh process."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import holotable

GAMES = 10


def play(scenario: str, seed: int) -> float:
    start = perf_counter()
    game = holotable.new(scenario, seed=seed)
    bots = {side: holotable.bot("regular", seed=seed) for side in game.sides}
    while decision := game.decision:
        game.play(bots[decision.side].choose(game))
    return perf_counter() - start


def measure(scenario: str) -> None:
    sys.stdout.flush()
    subprocess.run([sys.executable, "-m", "benchmarks.regular", scenario], check=True)


if __name__ == "__main__":
    seconds = [play(sys.argv[1], seed) for seed in range(GAMES)]
    # Linux only: `ru_maxrss` would count the parent's memory too.
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 2**10
    print(f"\nRegular against regular, {GAMES} recorded games of {sys.argv[1]}")
    print(
        f"  median {median(seconds):.2f} s, first {seconds[0]:.2f} s, slowest {max(seconds):.2f} s; peak {peak:.0f} MB"
    )
