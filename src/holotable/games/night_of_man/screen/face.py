"""The part of the ruleset that serves screens."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Plan, Prompt, side_of
from holotable.engine.record import Event
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.screen import aids, labels, offers, prompts, queries
from holotable.games.night_of_man.screen.aids import Aids
from holotable.games.night_of_man.screen.orders import Deputy
from holotable.games.night_of_man.screen.review import Review
from holotable.games.night_of_man.screen.sketch import sketch
from holotable.games.night_of_man.table import Table


class Screen(Deputy, Review):
    strides = ("enter", "step", "pivot")
    unspoken = ("Stop here", "Fire", "Decline")

    def sketch(self, table: Table) -> str:
        return sketch(table)

    def prompt(self, table: Table, decision: Decision[Pick]) -> Prompt:
        return prompts.prompt(table, decision)

    def label(self, table: Table, decision: Decision[Pick], choice: Pick) -> str:
        return labels.label(table, decision, choice)

    def aids(self, table: Table, decision: Decision[Pick]) -> Aids:
        return aids.aids(table, decision)

    def plans(self, table: Table, decision: Decision[Pick]) -> Sequence[Plan]:
        by_unit = offers.offers(table, decision) if decision.kind in offers.UNIT_FIRST else []
        return by_unit + offers.plain_offers(table, decision)

    def interrupts(self, event: Event[Cue], seat: str) -> bool:
        is_shot_at = event.cue is not None and event.cue.kind == "aim"
        return is_shot_at and event.side != side_of(seat)

    def answer(
        self, table: Table, seat: str | None, decision: Decision[Pick] | None, query: queries.Query
    ) -> queries.Answer:
        return queries.answer(table, decision, query)
