"""What worker processes of every kind need."""

import os
import threading
from collections.abc import Callable
from multiprocessing import parent_process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def end_with_parent() -> None:
    """In a worker: end at once when its parent does, even if that was killed."""
    if parent := parent_process():
        end_after(parent.join)


def end_after(wait: Callable[[], object]) -> None:
    def watch() -> None:
        wait()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
