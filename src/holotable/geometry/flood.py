"""All that can be reached, at whatever cost."""

from collections.abc import Callable, Iterable


def flood(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    reached = set(starts)
    frontier = list(reached)
    while frontier:
        fresh = set(onward(frontier.pop())) - reached
        reached |= fresh
        frontier += fresh
    return reached
