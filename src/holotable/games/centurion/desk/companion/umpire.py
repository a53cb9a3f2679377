"""One action in the making: the records that it changes, what it says, and the dice that it asks the players for."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Literal

from msgspec import Struct

from holotable.engine.errors import Fault
from holotable.games.centurion.campaign.ledger import Line
from holotable.games.centurion.components import Section
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk.companion.battle import Battle, Record
from holotable.games.centurion.sheet import Box, Sheet
from holotable.games.centurion.table import D10, passes


class Question(Struct):
    """Its answer is a number from `least` to `most`: a die, a figure, or the place of one of the `choices`."""

    kind: Literal["die", "number", "choice"]
    text: str
    rule: str
    least: int
    most: int
    choices: list[str]
    usual: int
    # The record that it is about.
    record: int


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Strike(Struct):
    """The boxes of one record that an action covered and marked, for the page to show."""

    record: int
    section: Section
    column: int
    covered: list[Box]
    marked: list[Box]


class Umpire:
    """An action runs from its start with the answers so far, and stops with `Unanswered` where they run out."""

    def __init__(self, battle: Battle, designs: Mapping[str, Design], answers: Sequence[int]) -> None:
        self.battle, self.designs, self.turn = battle, dict(designs), battle.turn
        self.records = {record.id: deepcopy(record) for record in battle.records}
        self.lines: list[Line] = []
        self.strike: Strike | None = None
        self._answers = iter(answers)

    def record(self, number: int) -> Record:
        if number not in self.records:
            raise Fault("record", "The battle has no such record.")
        return self.records[number]

    def sheet_of(self, vehicle: Record) -> tuple[Design, Sheet]:
        if vehicle.sheet is None:
            raise Fault("record", f"{vehicle.name} is not a vehicle.")
        return self.designs[vehicle.type], vehicle.sheet

    def passengers(self, vehicle: Record) -> list[Record]:
        return [record for record in self.records.values() if record.carrier == vehicle.id]

    def tell(self, record: Record, rule: str, text: str) -> None:
        self.lines.append(Line(f"{record.name} {text}", rule))

    def roll(self, record: Record, text: str, rule: str) -> int:
        return self._ask(Question("die", text, rule, D10[0], D10[-1], [], D10[0], record.id))

    def number(self, record: Record, text: str, rule: str, values: range, usual: int) -> int:
        return self._ask(Question("number", text, rule, values[0], values[-1], [], usual, record.id))

    def choose(self, record: Record, text: str, rule: str, choices: Sequence[str]) -> int:
        return self._ask(Question("choice", text, rule, 0, len(choices) - 1, [*choices], 0, record.id))

    def test(self, record: Record, what: str, number: int, rule: str) -> bool:
        die = self.roll(record, f"{record.name} tests for {what}, and needs {min(9, max(1, number))} or less.", rule)
        passed = passes(die, number)
        self.tell(
            record, rule, f"tests for {what} against {number}: rolls {die}, and {'passes' if passed else 'fails'}."
        )
        return passed

    def _ask(self, question: Question) -> int:
        answer = next(self._answers, None)
        if answer is None:
            raise Unanswered(question)
        if not question.least <= answer <= question.most:
            raise Fault("answers", f"{answer} is not from {question.least} to {question.most}.")
        return answer
