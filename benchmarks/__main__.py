import os
import platform
import sys

from benchmarks import centurion, clicks, human_interface, playouts, regular, strength, tomorrows_war
from benchmarks.games import YARDSTICKS

OWN_FIGURES = {
    "night-of-man": clicks.measure,
    "centurion": centurion.measure,
    "human-interface": human_interface.measure,
    "tomorrows-war": tomorrows_war.measure,
}

if __name__ == "__main__":
    # Child processes inherit this, so the server shares the one core with its client.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for game in sys.argv[1:] or YARDSTICKS:
        playouts.measure(YARDSTICKS[game])
        regular.measure(YARDSTICKS[game])
        OWN_FIGURES[game]()
        strength.measure(game)
