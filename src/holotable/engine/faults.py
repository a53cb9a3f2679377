"""Checks that go on after a fault, so that all can be mended at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from holotable.engine.errors import Fault


class Faults(Fault):
    """Several faults. To whoever expects one, it is the first."""

    def __init__(self, every: Sequence[Fault]) -> None:
        super().__init__(every[0].place, every[0].cause)
        self.every = list(every)


def every(fault: Fault) -> list[Fault]:
    return fault.every if isinstance(fault, Faults) else [fault]


@contextmanager
def noting(found: list[Fault], prefix: str = "") -> Iterator[None]:
    """A fault ends this block only, and is added to `found`."""
    try:
        yield
    except Fault as fault:
        found.extend(Fault(".".join(filter(None, (prefix, each.place))), each.cause) for each in every(fault))


@contextmanager
def gathering() -> Iterator[Callable[[str], AbstractContextManager[None]]]:
    """Gives `apart`. A fault ends only its own `with apart(place)` block, and all are raised together at the end."""
    found: list[Fault] = []
    with noting(found):
        yield partial(noting, found)
    if found:
        raise Faults(found)
