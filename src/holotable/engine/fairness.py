"""Checking a record's draws against its keys, and its keys against their hashes. No rules are run."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from holotable.engine import files
from holotable.engine.chance import Chance, Draw, commitment
from holotable.engine.errors import Fault
from holotable.engine.record import Record, Step

# Where chance stands: the number of a key, and of the next draw under it.
Position = tuple[int, int]


class Verdict(Struct):
    draws: int
    # The first draws of a tutorial, which its script sets and no key vouches for.
    scripted: int
    hashes: list[str]


def verify(record: Record[Any], scripted: int = 0, shown: Sequence[str] = ()) -> Verdict:
    """Raises Fault unless every draw follows from its key, and none was skipped or drawn twice.

    `shown` has hashes that a player noted during the game, the first from its start.
    """
    hashes = [commitment(bytes.fromhex(key)) for key in record.keys]
    for number, noted in enumerate(shown):
        if hashes[number : number + 1] != [noted.strip().lower()]:
            raise Fault(f"keys[{number}]", f"This is not the key whose hash was shown as {noted.strip()}.")
    if record.commitments and list(record.commitments) != hashes:
        raise Fault("keys", "The keys do not have the hashes that were shown in play.")
    checker = _Checker(record.keys, scripted)
    for number, step in enumerate(record.steps):
        with files.within(f"steps[{number}]"):
            checker.follow(step)
    unchecked = sum(key == 0 and number < scripted for key, number in checker.drawn)
    return Verdict(len(checker.drawn) - unchecked, unchecked, hashes)


class _Checker:
    def __init__(self, keys: Sequence[str], scripted: int) -> None:
        self.keys, self.scripted = keys, scripted
        self.drawn: set[Position] = set()
        self.starts: set[Position] = set()
        self.next: Position = (0, 0)
        self.newest = 0

    def follow(self, step: Step[Any]) -> None:
        start = (step.key, step.counter)
        # A take-back repeats an earlier step up to its last change of key.
        repeated = max((place for place, entry in enumerate(step.entries) if entry.rekeyed is not None), default=0)
        if start == (self.newest + 1, 0):
            self.newest += 1
        elif start not in (self.starts if repeated else (self.next,)):
            raise Fault("counter", "Draws were skipped or used again before this step.")
        self.starts.add(start)
        self.next = start
        for place, entry in enumerate(step.entries):
            with files.within(f"entries[{place}]"):
                if entry.rekeyed is not None:
                    self._change_key(entry.rekeyed, is_new=place == repeated)
                for draw in entry.draws:
                    self._check(draw, is_repeat=place < repeated)

    def _change_key(self, key: int, is_new: bool) -> None:
        if is_new and key != self.newest + 1:
            raise Fault("rekeyed", "A take-back must go on under a new key.")
        self.newest, self.next = max(self.newest, key), (key, 0)

    def _check(self, draw: Draw, is_repeat: bool) -> None:
        key, number = self.next
        if (self.next in self.drawn) != is_repeat:
            raise Fault("draws", f"Draw {number} under key {key} is out of its order.")
        self.drawn.add(self.next)
        self.next = (key, number + 1)
        if not 0 <= draw.got < draw.among < 2**32:
            raise Fault("draws", f"No draw gives place {draw.got} among {draw.among}.")
        due = Chance(bytes.fromhex(self.keys[key]), number).index(range(draw.among))
        if due != draw.got and not (key == 0 and number < self.scripted):
            raise Fault("draws", f"Draw {number} under key {key} gives {due} among {draw.among}, not {draw.got}.")
