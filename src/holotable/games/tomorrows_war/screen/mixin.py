"""The part of the ruleset that serves screens."""

from collections.abc import Sequence
from typing import Any

from holotable.engine.decisions import Decision, Plan, Prompt
from holotable.engine.record import Event
from holotable.games.tomorrows_war.screen.aids import Aids
from holotable.games.tomorrows_war.screen.queries import Answer


class Screen:
    def prompt(self, table: Any, decision: Decision[Any]) -> Prompt:
        return Prompt("", decision.kind, "", "table.choice")

    def label(self, table: Any, decision: Decision[Any], choice: Any) -> str:
        return str(choice)

    def aids(self, table: Any, decision: Decision[Any]) -> Aids:
        return Aids()

    def plans(self, table: Any, decision: Decision[Any]) -> Sequence[Plan]:
        return []

    def interrupts(self, event: Event[Any], seat: str) -> bool:
        return False

    def answer(self, table: Any, seat: str | None, decision: Decision[Any] | None, query: Any) -> Answer:
        return Answer()

    def standing_answer(self, table: Any, decision: Decision[Any], orders: Any) -> Any:
        return None

    def sketch(self, table: Any) -> str:
        return "."
