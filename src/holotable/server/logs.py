"""Each seat's log. Every reply needs it, and sifting a long game anew would cost more than the choice did."""

from typing import Any

from holotable.engine.record import Event, Step, events_seen


class Log:
    def __init__(self, seat: str | None) -> None:
        self._seat = seat
        # The closed steps that have been sifted, which never change, and what the seat saw of them.
        self._steps: list[Step[Any]] = []
        self._events: list[Event[Any]] = []

    def read(self, steps: list[Step[Any]]) -> list[Event[Any]]:
        known = len(self._steps)
        if known and (known >= len(steps) or steps[known - 1] is not self._steps[-1]):
            # An undo has opened one of them again.
            self._steps, self._events, known = [], [], 0
        self._events += events_seen(steps[known:-1], self._seat)
        self._steps += steps[known:-1]
        return self._events + events_seen(steps[-1:], self._seat)
