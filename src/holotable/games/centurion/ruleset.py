"""Centurion as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from holotable.engine.chance import Chance
from holotable.engine.decisions import Candidate, Decision, Refusal, Steps, player_in, side_of
from holotable.engine.options import Option
from holotable.engine.ruleset import Types
from holotable.engine.scenario import BaseScenario
from holotable.games.centurion import audit, checks, muster, purchase, seats, secrets, turn, victory, view
from holotable.games.centurion.campaign import carrying, soundness
from holotable.games.centurion.census import CenturionCensus
from holotable.games.centurion.chapters import aiming
from holotable.games.centurion.components import SIDE, SIDE_NAMES, Components
from holotable.games.centurion.counters import public_counters
from holotable.games.centurion.cues import Cue
from holotable.games.centurion.desk import blueprint, fielding
from holotable.games.centurion.desk.tools import TOOLS
from holotable.games.centurion.options import options_for
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import Measure, Scenario
from holotable.games.centurion.scenery import Scenery, scenery
from holotable.games.centurion.screen import refusals
from holotable.games.centurion.screen.aids import Aids
from holotable.games.centurion.screen.face import Screen
from holotable.games.centurion.screen.orders import Orders
from holotable.games.centurion.screen.queries import Answer, Query
from holotable.games.centurion.state import State
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics.candidates import candidates
from holotable.games.centurion.tactics.evaluation import evaluate
from holotable.games.centurion.tactics.weights import Weights
from holotable.games.centurion.view import View
from holotable.games.centurion.world import World


class Centurion(Screen):
    id = "centurion"
    order = 2
    title = "Centurion"
    tagline = "Hexes · record sheets"
    blurb = "Grav tanks at speed. Every shell cuts its own shape out of the armor, and the computer keeps the sheets."
    data = files("holotable.games.centurion") / "data"
    desk = TOOLS
    census = CenturionCensus()
    searched = ("move",)
    types = Types(
        scenario=Scenario,
        components=Components,
        state=State,
        cue=Cue,
        choice=Pick,
        view=View,
        scenery=Scenery,
        aids=Aids,
        query=Query,
        answer=Answer,
        orders=Orders,
        weights=Weights,
    )

    def sides(self, scenario: BaseScenario[Any]) -> dict[str, str]:
        return SIDE_NAMES

    def options(self, scenario: Scenario) -> Sequence[Option]:
        return options_for(scenario)

    def seats(self, scenario: Scenario, options: Mapping[str, str]) -> list[str]:
        return seats.names(options)

    def takes(self, scenario: Scenario) -> Sequence[str]:
        return (blueprint.KIND,) if scenario.budget else ()

    def adopt(self, components: Components, documents: Sequence[blueprint.Blueprint]) -> Components:
        return fielding.with_designs(components, documents)

    def carry_over(self, table: Table, scenario: Scenario) -> Scenario:
        return carrying.carry_over(table, scenario)

    def world(self, scenario: Scenario, components: Components, options: Mapping[str, str]) -> World:
        components = fielding.with_own(scenario, carrying.with_designs(scenario, components))
        checks.check_parts(scenario, components)
        world = World(scenario, components, options, turn.STAGES, turn.MODULES)
        checks.check_world(world)
        soundness.check_carried(world)
        return world

    def start(self, world: World) -> State:
        return muster.start(world)

    def table(self, world: World, state: State, chance: Chance) -> Table:
        return Table(world, state, chance)

    def audit(self, world: World, state: State) -> None:
        audit.audit(world, state)
        soundness.audit_refits(world, state)

    def step(self, table: Table) -> Steps[None]:
        return turn.step(table)

    def interpret(self, table: Table, decision: Decision[Pick], key: str) -> Pick | Refusal:
        verb, _, text = key.partition(" ")
        if decision.kind == verb == "buy":
            return purchase.interpret(table, SIDE[decision.side], text)
        if decision.kind == verb == "aim":
            return aiming.interpret(table, decision.about, text)
        return refusals.of_key(secrets.known_to(table, SIDE[decision.side]), decision, key)

    def scores(self, table: Table) -> dict[str, int]:
        return victory.scores(table)

    def measure(self, table: Table, measure: Measure) -> int:
        return victory.measure(table, measure)

    def view(self, table: Table, seat: str | None) -> View:
        return view.view(table, SIDE.get(side_of(seat or "")), player_in(seat))

    def views(self, table: Table, names: Sequence[str | None]) -> list[View]:
        public = public_counters(table)
        return [view.view(table, SIDE.get(side_of(seat or "")), player_in(seat), public) for seat in names]

    def open_view(self, table: Table, seat: str | None) -> View:
        return view.open_view(table, SIDE.get(side_of(seat or "")), player_in(seat))

    def resample(self, table: Table, seat: str, chance: Chance) -> None:
        secrets.resample(table, SIDE[side_of(seat)], chance)

    def scenery(self, world: World) -> Any:
        return scenery(world)

    def is_setting_up(self, table: Table) -> bool:
        return table.world.stages[table.state.stage].phase == "set-up"

    def progress(self, table: Table) -> str:
        return "setting up" if self.is_setting_up(table) else f"turn {table.state.turn} of {table.last_turn}"

    def horizon(self, table: Table) -> object:
        """The end of the Movement Phase."""
        return table.state.turn, table.world.stages[table.state.stage].phase

    def evaluate(self, table: Table, side: str) -> float:
        return evaluate(table, SIDE[side])

    def candidates(self, table: Table, decision: Decision[Pick]) -> Sequence[Candidate]:
        return candidates(secrets.known_to(table, SIDE[decision.side]), decision)
