"""The part of the ruleset that serves screens."""

from collections.abc import Iterable, Sequence

from holotable.engine.decisions import Decision, Plan, Prompt, side_of
from holotable.engine.luck import Trial
from holotable.engine.record import Event
from holotable.games.centurion import luck, secrets
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen import aids, labels, plans, prompts, queries, sketch
from holotable.games.centurion.screen.orders import Deputy
from holotable.games.centurion.table import Table
from holotable.games.centurion.world import World


def _known(table: Table, seat: str | None) -> Table:
    return secrets.known_to(table, SIDE.get(side_of(seat or "")))


class Screen(Deputy):
    """All of it works on the table as the seat knows it, so none of it can betray a secret."""

    strides = ("enter", "step", "turn")
    unspoken = ("Stop here", "Declare")

    def sketch(self, table: Table) -> str:
        return sketch.sketch(_known(table, None))

    def prompt(self, table: Table, decision: Decision[Pick]) -> Prompt:
        return prompts.prompt(_known(table, decision.side), decision)

    def label(self, table: Table, decision: Decision[Pick], choice: Pick) -> str:
        return labels.label(_known(table, decision.side), decision, choice)

    def aids(self, table: Table, decision: Decision[Pick]) -> aids.Aids:
        return aids.aids(_known(table, decision.side), decision)

    def plans(self, table: Table, decision: Decision[Pick]) -> Sequence[Plan]:
        return plans.plans(_known(table, decision.side), decision)

    def interrupts(self, event: Event[Cue], seat: str) -> bool:
        """A hit on one's own mover, or lasting harm to anyone."""
        kind = event.cue and event.cue.kind
        return kind == "harm" or (kind == "hit" and event.side == side_of(seat))

    def answer(
        self, table: Table, seat: str | None, decision: Decision[Pick] | None, query: queries.Query
    ) -> queries.Answer:
        return queries.answer(_known(table, seat), decision, query)

    def trials(self, world: World, event: Event[Cue]) -> Iterable[Trial]:
        return luck.trials(event)
