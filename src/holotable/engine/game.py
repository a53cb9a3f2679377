"""A game in play: runs steps, keeps the record, and copies or undoes by replaying the open step."""

import os
from collections.abc import Sequence
from typing import Any, Self

import msgspec
from msgspec import Raw

from holotable.engine.catalog import Edition, sequel_edition
from holotable.engine.chance import Chance, key_from
from holotable.engine.decisions import Choice, Decision, Plan, Refusal, Result, Steps, side_of
from holotable.engine.errors import HolotableError, IllegalChoice, NotRecorded, UnknownName, no_such
from holotable.engine.record import Entry, Event, Place, Record, Step, events_seen
from holotable.engine.saving import write_record

_encode = msgspec.json.Encoder().encode


class Game:
    """Made by `holotable.new` and `holotable.load`."""

    decision: Decision[Any] | None

    def __init__(self, edition: Edition, record: Record[Any]) -> None:
        """Take over a record by playing its last step again. Raises IllegalChoice if that cannot be done."""
        self.edition = edition
        self.rules = edition.rules
        self.sides = tuple(edition.sides)
        self._record: Record[Any] | None = record
        self._is_sample = False
        self._replay(record.steps.pop())

    @property
    def result(self) -> Result | None:
        result: Result | None = self.table.state.result
        return result

    @property
    def record(self) -> Record[Any]:
        """The whole history, secrets and all."""
        if self._is_sample:
            raise NotRecorded("A sample has no history, so it cannot be undone or saved.")
        return self._history()

    @property
    def place(self) -> Place:
        """Where the record stands, for a later `take_back`."""
        steps = self._history().steps
        return len(steps), len(steps[-1].entries)

    def play(self, choice: Choice | str) -> None:
        """Answer the decision with a choice or its key. Raises IllegalChoice, changing nothing."""
        decision = self.decision
        if decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        if isinstance(choice, str) or choice not in decision.choices:
            choice = self._find(decision, str(choice))
        if self._record is None:
            self._run(choice)
            return
        entry = self._write(Entry([], [], decision.seat, choice.key))
        self._run(choice)
        if self.decision is None or self.decision.seat != decision.seat:
            entry.sealed = True

    def find(self, key: str) -> Choice:
        """The choice that a key means. Raises IllegalChoice."""
        if self.decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        return self._find(self.decision, key)

    def is_legal(self, key: str) -> bool:
        """Whether `play` would take this key."""
        try:
            return self.find(key) is not None
        except IllegalChoice:
            return False

    def sequel(self, seed: object = None) -> "Game":
        """The next battle of this game's campaign, with all that this one hands on."""
        if self.result is None:
            raise HolotableError("The campaign goes on once this game is over.")
        return start(sequel_edition(self.edition, self.table), key_from(seed))

    def resign(self, side: str, forfeit: bool = False) -> None:
        """End the game as a loss for this side: by its own wish, or as a forfeit on time."""
        side = side_of(self._seat(side))
        if self.decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        if self._record is not None:
            self._record.resigned, self._record.forfeited = side, forfeit
        others = [other for other in self.sides if other != side]
        winner = others[0] if others else self.rules.winner_against(self.edition.world, side)
        reason = f"{self.edition.sides[side]} {'forfeited on time' if forfeit else 'resigned'}."
        self.table.state.result = Result(winner, self.rules.scores(self.table), reason)
        self.decision = None

    def view(self, side: str | None) -> Any:
        """All that a side or seat may know of the position. None is a spectator."""
        return self.rules.view(self.table, side if side is None else self._seat(side))

    def events(self, side: str | None) -> list[Event[Any]]:
        """The log as a side or seat may see it. None is a spectator."""
        seat = side if side is None else self._seat(side)
        return events_seen(self._record.steps if self._record else [], seat)

    def plans(self) -> Sequence[Plan]:
        """Ready-made runs of choices from here."""
        return self.rules.plans(self.table, self.decision) if self.decision else []

    def copy(self) -> Self:
        """An independent game at the same decision."""
        return self._fork(self._history().steps)

    def sample(self, seed: object, record: bool = True) -> Self:
        """A copy without history, with chance and every secret from the deciding side drawn afresh."""
        game = self._fork(self._history().steps[-1:])
        game._is_sample = True
        game._resample(key_from(seed))
        if not record:
            game.stop_recording()
        return game

    def stop_recording(self) -> None:
        """Go on as a playout."""
        self._record = self.table.entry = self.table.chance.draws = None

    @property
    def can_sample(self) -> bool:
        return self._record is not None

    @property
    def can_undo(self) -> bool:
        return self._record is not None and not self._is_sample and self._last_unsealed() is not None

    def undo(self) -> None:
        """Take back the last choice. Raises IllegalChoice if it is sealed."""
        steps = self.record.steps
        place = self._last_unsealed()
        if place is None:
            reason = "Nothing can be taken back: a draw, a reveal or another seat's decision has sealed it."
            raise IllegalChoice("table.undo", reason)
        step = steps[place[0]]
        # Built apart, so that a closed step which no longer replays leaves this game as it is.
        earlier = self._fork([*steps[: place[0]], msgspec.structs.replace(step, entries=step.entries[: place[1]])])
        vars(self).update(vars(earlier))

    def take_back(self, place: Place, seed: object = None) -> None:
        """Return to the decision at an earlier `place`, past any seal, and go on under a fresh key.

        The record only grows: what is taken back stays in it, with its draws, and the log tells everyone.
        Raises IllegalChoice, changing nothing.
        """
        steps, (number, kept) = self.record.steps, place
        if self.decision is None:
            raise IllegalChoice("table.over", "The game is over.")
        if not (0 < number <= len(steps) and 0 < kept < len(steps[number - 1].entries)):
            raise IllegalChoice("table.take-back", "No choice has been made there that could be taken back.")
        self._go_on_from(place, key_from(seed), "By agreement, play goes back to an earlier decision.")

    def renew_key(self) -> None:
        """Go on under a key that nobody has seen, as a game from somebody's file must before it is served."""
        if self.decision is not None:
            self._go_on_from(self.place, key_from(None), "The game is taken up from a file.")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole record. An existing file is replaced only by a complete one."""
        write_record(self.record, path)

    def _seat(self, name: str) -> str:
        if name not in self.edition.seats:
            raise UnknownName(no_such("side", name, self.edition.seats))
        return name

    def _history(self) -> Record[Any]:
        if self._record is None:
            raise NotRecorded("A game with record=False cannot be undone, copied, sampled or saved.")
        return self._record

    def _find(self, decision: Decision[Any], key: str) -> Choice:
        listed: Sequence[Choice] = decision.choices
        for choice in listed:
            if choice.key == key:
                return choice
        meaning: Choice | Refusal = self.rules.interpret(self.table, decision, key)
        if isinstance(meaning, Refusal):
            raise IllegalChoice(meaning.rule, meaning.reason)
        return meaning

    def _run(self, choice: Choice | None) -> None:
        """Go on to the next decision, through as many steps as that takes."""
        while True:
            try:
                self.decision = self._procedure.send(choice)
                return
            except StopIteration:
                choice = None
            table = self.table
            if self._record is not None:
                self._open(Raw(_encode(table.state)), len(self._record.keys) - 1)
            if table.state.result is not None:
                self.decision = None
                return
            self._procedure: Steps[None] = self.rules.step(table)

    def _open(self, state: Raw, key: int) -> None:
        self._history().steps.append(Step(state, key, self.table.chance.counter, []))
        self._write(Entry([], []))

    def _write(self, entry: Entry[Any]) -> Entry[Any]:
        self._history().steps[-1].entries.append(entry)
        self.table.entry = entry
        self.table.chance.draws = entry.draws
        return entry

    def _replay(self, step: Step[Any]) -> None:
        """Rebuild the table from a step's state and play its choices again, writing the step anew."""
        record, edition = self._history(), self.edition
        resigned, record.resigned = record.resigned, None
        # Key 0 is the one the game began with; a script does not outlive it.
        script = edition.script if step.key == 0 else ()
        chance = Chance(bytes.fromhex(record.keys[step.key]), step.counter, script)
        self.table = self.rules.table(edition.world, edition.decode_state(step.state), chance)
        self._open(step.state, step.key)
        self.decision = None
        if self.result is None:
            self._procedure = self.rules.step(self.table)
            self._run(None)
        for entry in step.entries:
            if entry.resampled is not None:
                self._resample(bytes.fromhex(entry.resampled))
            elif entry.rekeyed is not None:
                self._rekey(entry.rekeyed, entry.events)
            elif entry.choice is not None:
                self.play(entry.choice)
        if resigned is not None:
            self.resign(resigned, record.forfeited)

    def _fork(self, steps: list[Step[Any]]) -> Self:
        record = self._history()
        # Closed steps are never changed, so both games can hold the same ones.
        game = type(self)(self.edition, msgspec.structs.replace(record, keys=[*record.keys], steps=[*steps]))
        game._is_sample = self._is_sample
        return game

    def _resample(self, key: bytes) -> None:
        record = self._history()
        if self.decision is not None:
            self.rules.resample(self.table, self.decision.seat, Chance(key_from((key, "secrets"))))
        record.keys.append(key.hex())
        self._start_afresh(key, Entry([], [], resampled=key.hex()))

    def _go_on_from(self, place: Place, key: bytes, reason: str) -> None:
        """Add a step that repeats an earlier one as far as `place`, and then changes key."""
        steps, (number, kept) = self.record.steps, place
        repeated = msgspec.structs.replace(steps[number - 1], entries=steps[number - 1].entries[:kept])
        earlier = self._fork([*steps, repeated])
        draws = [[entry.draws for entry in step.entries] for step in (repeated, earlier.record.steps[-1])]
        if earlier.place != (len(steps) + 1, kept) or draws[0] != draws[1]:
            raise IllegalChoice("table.take-back", "A rule has been corrected since, so that decision is gone.")
        earlier.record.keys.append(key.hex())
        notice: Event[Any] = Event(f"{reason} Chance from here on is fresh.", "table.take-back")
        earlier._rekey(len(earlier.record.keys) - 1, [notice])
        vars(self).update(vars(earlier))

    def _rekey(self, number: int, notice: list[Event[Any]]) -> None:
        key = bytes.fromhex(self._history().keys[number])
        self._start_afresh(key, Entry([*notice], [], sealed=True, rekeyed=number))

    def _start_afresh(self, key: bytes, mark: Entry[Any]) -> None:
        """Draw under another key from here on, and drop the log lines that replaying the step has repeated."""
        self.table.chance = Chance(key)
        for entry in self._history().steps[-1].entries:
            entry.events = []
        self._write(mark)

    def _last_unsealed(self) -> tuple[int, int] | None:
        """The step and entry of the last choice, if nothing has sealed it."""
        steps = self._history().steps
        if self.decision is None:
            return None
        for number in reversed(range(len(steps))):
            for place, entry in reversed(list(enumerate(steps[number].entries))):
                if entry.sealed or entry.draws:
                    return None
                if entry.choice is not None:
                    return number, place
        return None


def start(edition: Edition, key: bytes) -> Game:
    state = Raw(msgspec.json.encode(edition.rules.start(edition.world)))
    return Game(edition, Record(setup=edition.setup, keys=[key.hex()], steps=[Step(state, 0, 0, [])]))
