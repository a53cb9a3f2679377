import os
import platform

from benchmarks import clicks, playouts, regular, strength

if __name__ == "__main__":
    # Child processes inherit this, so the server shares the one core with its client.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    playouts.measure()
    regular.measure()
    clicks.measure()
    strength.measure()
