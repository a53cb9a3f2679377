"""The part of the ruleset that serves screens."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Plan, Prompt
from holotable.engine.record import Event
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.picks import Pick
from holotable.games.tomorrows_war.screen import aids, prompts, queries, sketch, words
from holotable.games.tomorrows_war.screen.aids import Aids
from holotable.games.tomorrows_war.screen.orders import Deputy
from holotable.games.tomorrows_war.screen.queries import Answer, Query
from holotable.games.tomorrows_war.screen.review import Review
from holotable.games.tomorrows_war.table import Table


class Screen(Deputy, Review):
    unspoken = ("Fire", "Carry it out")

    def prompt(self, table: Table, decision: Decision[Pick]) -> Prompt:
        return prompts.prompt(table, decision)

    def label(self, table: Table, decision: Decision[Pick], choice: Pick) -> str:
        return words.label(table, decision, choice)

    def aids(self, table: Table, decision: Decision[Pick]) -> Aids:
        return aids.aids(table, decision)

    def plans(self, table: Table, decision: Decision[Pick]) -> Sequence[Plan]:
        return aids.plans(table, decision)

    def interrupts(self, event: Event[Cue], seat: str) -> bool:
        """A plan is one order or one reaction, which is declared whole before anything happens."""
        return False

    def answer(self, table: Table, seat: str | None, decision: Decision[Pick] | None, query: Query) -> Answer:
        return queries.answer(table, seat, decision, query)

    def sketch(self, table: Table) -> str:
        return sketch.sketch(table)
