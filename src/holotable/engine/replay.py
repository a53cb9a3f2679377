"""Looking back over a game, from its stored states and events. No step is played again."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Raw, Struct

from holotable.engine.catalog import edition_of
from holotable.engine.chance import Chance, key_from
from holotable.engine.decisions import side_of
from holotable.engine.errors import IllegalChoice, UnknownName, no_such
from holotable.engine.game import Game
from holotable.engine.record import Entry, Event, Record, Step

# A table that is only looked at draws nothing.
_NO_KEY = b""


class Frame(Struct, frozen=True):
    """The start of a step, and how many of the viewer's events came before it."""

    step: int
    events: int


class Bookmark(Struct):
    """The first frame of a turn, or of setting up."""

    frame: int
    label: str


def is_repeat(step: Step[Any]) -> bool:
    """A take-back or an import goes on from the middle of an earlier step, and stores only that step's start.

    That state is behind the log, so it is never shown.
    """
    return any(entry.rekeyed is not None for entry in step.entries)


class Replay:
    """A game as one seat saw it (None is a spectator), or with everything shown once it is over.

    A step that the viewer heard nothing of has no frame, so their number tells nothing. The last is the present.
    """

    def __init__(self, game: Game, seat: str | None, is_open: bool = False) -> None:
        if seat not in (None, *game.edition.seats):
            raise UnknownName(no_such("side", seat, game.edition.seats))
        if is_open and game.result is None:
            raise IllegalChoice("table.replay", "Everything is shown only once the game is over.")
        self.game, self.seat, self.is_open = game, seat, is_open
        self.events: list[Event[Any]] = []
        self.frames: list[Frame] = []
        # The frames after which play went back.
        self._breaks: list[int] = []
        for number, step in enumerate(game.record.steps):
            if self.frames and is_repeat(step):
                self._breaks.append(len(self.frames) - 1)
            elif not self.frames or len(self.events) > self.frames[-1].events:
                self.frames.append(Frame(number, len(self.events)))
            told = (event for entry in step.entries for event in entry.events)
            self.events += [self._addressed(e) if is_open else e for e in told if is_open or e.is_seen_by(seat)]
        if len(self.events) > self.frames[-1].events or len(self.frames) == 1:
            self.frames.append(Frame(self._step_before_present(), len(self.events)))

    def view(self, frame: int) -> Any:
        rules = self.game.rules
        return (rules.open_view if self.is_open else rules.view)(self._table(frame), self.seat)

    def answer(self, frame: int, query: Any) -> Any:
        """One of the game's own queries that needs no decision, such as what a unit sees."""
        return self.game.rules.answer(self._table(frame), self.seat, None, query)

    def progress(self, frame: int) -> str:
        return self.game.rules.progress(self._table(frame))

    def bookmarks(self) -> list[Bookmark]:
        # Halving finds every turn only in a stretch where they go forward.
        last = len(self.frames) - 1
        ends = sorted({0, last, *self._breaks, *(min(frame + 1, last) for frame in self._breaks)})
        marks = [Bookmark(frame, self.progress(frame)) for frame in ends]
        return [marks[0], *(found for stretch in pairwise(marks) for found in self._bookmarks_between(*stretch))]

    def branch(self, frame: int, seed: object = None) -> Game:
        """A new game from a frame, with no history and a fresh key. From a running game it is a sample."""
        game, rules = self.game, self.game.rules
        table, text = self._stored_table(self._frame(frame).step), "This game branches from a finished one."
        if table.state.result is not None:
            raise IllegalChoice("table.over", "The game is over there. Branch from an earlier step.")
        if game.result is None:
            if self.seat is None:
                raise IllegalChoice("table.replay", "Only a player can branch from a game that is still running.")
            rules.resample(table, self.seat, Chance(key_from(None if seed is None else (seed, "secrets"))))
            text = "This game branches from a running one. All that was secret there has been drawn afresh."
        # A tutorial's script starts from its first decision, so it cannot come along.
        scenario = {name: part for name, part in game.record.setup.scenario.items() if name != "tutorial"}
        setup, state = (
            msgspec.structs.replace(game.record.setup, scenario=scenario),
            Raw(msgspec.json.encode(table.state)),
        )
        notice: Entry[Any] = Entry([Event(text, "table.replay")], [], sealed=True)
        steps = [Step(state, 0, 0, [notice]), Step(state, 0, 0, [])]
        return Game(edition_of(setup), Record(setup=setup, keys=[key_from(seed).hex()], steps=steps))

    def _addressed(self, event: Event[Any]) -> Event[Any]:
        """Games word a secret line for its one reader. Among everybody's lines it must say who that was."""
        if event.to is None:
            return event
        side = side_of(event.to)
        name = self.game.edition.sides.get(side, side.upper())
        return msgspec.structs.replace(event, text=f"To {name} only: {event.text}")

    def _step_before_present(self) -> int:
        """That of the latest frame which has not been taken back. A branch from the present starts there."""
        steps, latest = self.game.record.steps, self.frames[-1].step
        if repeats := [step for step in steps[latest:] if is_repeat(step)]:
            latest = next(number for number, step in enumerate(steps) if step.state == repeats[-1].state)
        return max(frame.step for frame in self.frames if frame.step <= latest)

    def _frame(self, frame: int) -> Frame:
        if not 0 <= frame < len(self.frames):
            raise IllegalChoice("table.replay", f"This replay has steps 0 to {len(self.frames) - 1}.")
        return self.frames[frame]

    def _table(self, frame: int) -> Any:
        step = self._frame(frame).step
        return self.game.table if frame == len(self.frames) - 1 else self._stored_table(step)

    def _stored_table(self, step: int) -> Any:
        edition = self.game.edition
        state = edition.decode_state(self.game.record.steps[step].state)
        return edition.rules.table(edition.world, state, Chance(_NO_KEY))

    def _bookmarks_between(self, before: Bookmark, after: Bookmark) -> Iterator[Bookmark]:
        """By halving, as decoding every state of a long game would take a second."""
        if before.label == after.label:
            return
        if after.frame - before.frame == 1:
            yield after
            return
        frame = (before.frame + after.frame) // 2
        middle = Bookmark(frame, self.progress(frame))
        yield from self._bookmarks_between(before, middle)
        yield from self._bookmarks_between(middle, after)
