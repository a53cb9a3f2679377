"""The half of the ruleset that faces a screen."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Plan, Prompt, side_of
from holotable.engine.record import Event
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen import aids, labels, offers, prompts, queries, scenery, sketch, view
from holotable.games.human_interface.screen.aids import Aids
from holotable.games.human_interface.screen.orders import Deputy
from holotable.games.human_interface.screen.review import Review
from holotable.games.human_interface.screen.scenery import Scenery
from holotable.games.human_interface.screen.view import View
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import World


class Screen(Deputy, Review):
    strides = ("move", "step", "open")
    unspoken = ("Stop here",)

    def view(self, table: Table, seat: str | None) -> View:
        return view.view(table, seat)

    def views(self, table: Table, names: Sequence[str | None]) -> list[View]:
        public = view.figures(table)
        return [view.view(table, seat, public=public) for seat in names]

    def scenery(self, world: World) -> Scenery:
        return scenery.scenery(world)

    def progress(self, table: Table) -> str:
        turns = table.world.scenario.turns
        return "setting up" if self.is_setting_up(table) else f"turn {table.state.turn} of {turns}"

    def sketch(self, table: Table) -> str:
        return sketch.sketch(table)

    def prompt(self, table: Table, decision: Decision[Pick]) -> Prompt:
        return prompts.prompt(table, decision)

    def label(self, table: Table, decision: Decision[Pick], choice: Pick) -> str:
        return labels.label(table, decision, choice)

    def aids(self, table: Table, decision: Decision[Pick]) -> Aids:
        return aids.aids(table, decision)

    def plans(self, table: Table, decision: Decision[Pick]) -> Sequence[Plan]:
        return offers.menu_of(table, decision).offers

    def interrupts(self, event: Event[Cue], seat: str) -> bool:
        is_shot_at = event.cue is not None and event.cue.kind == "aim"
        return is_shot_at and event.side != side_of(seat)

    def answer(
        self, table: Table, seat: str | None, decision: Decision[Pick] | None, query: queries.Query
    ) -> queries.Answer:
        return queries.answer(table, seat, decision, query)
