"""Night of Man as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from holotable.engine.chance import Chance
from holotable.engine.decisions import Candidate, Decision, Refusal, Steps
from holotable.engine.options import Option
from holotable.engine.ruleset import Types
from holotable.engine.scenario import BaseScenario
from holotable.games.night_of_man import audit, checks, muster, secrets, turn, victory
from holotable.games.night_of_man.census import NightOfManCensus
from holotable.games.night_of_man.components import SIDE, SIDE_NAMES, Components
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.options import options_for
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.scenario import Measure, Scenario
from holotable.games.night_of_man.screen import aids, queries, view
from holotable.games.night_of_man.screen.face import Screen
from holotable.games.night_of_man.screen.orders import Orders
from holotable.games.night_of_man.state import State
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics.candidates import candidates
from holotable.games.night_of_man.tactics.evaluation import evaluate
from holotable.games.night_of_man.tactics.weights import Weights
from holotable.games.night_of_man.world import World


class NightOfMan(Screen):
    id = "night-of-man"
    title = "Night of Man"
    order = 1
    tagline = "Squares · cards"
    blurb = "Militia against alien Killers. Every order is a card, and so is every shot."
    data = files("holotable.games.night_of_man") / "data"
    census = NightOfManCensus()
    searched = ("action", "order", "reserve", "opportunity-fire")
    types = Types(
        scenario=Scenario,
        components=Components,
        state=State,
        cue=Cue,
        choice=Pick,
        view=view.View,
        scenery=view.Scenery,
        aids=aids.Aids,
        query=queries.Query,
        answer=queries.Answer,
        orders=Orders,
        weights=Weights,
    )

    def sides(self, scenario: BaseScenario[Any]) -> dict[str, str]:
        return SIDE_NAMES

    def options(self, scenario: Scenario) -> Sequence[Option]:
        return options_for(scenario)

    def world(self, scenario: Scenario, components: Components, options: Mapping[str, str]) -> World:
        world = World(scenario, components, options)
        checks.check_world(world)
        return world

    def start(self, world: World) -> State:
        return muster.start(world)

    def table(self, world: World, state: State, chance: Chance) -> Table:
        return Table(world, state, chance)

    def audit(self, world: World, state: State) -> None:
        audit.audit(world, state)

    def step(self, table: Table) -> Steps[None]:
        return turn.step(table)

    def interpret(self, table: Table, decision: Decision[Pick], key: str) -> Pick | Refusal:
        return queries.interpret(table, decision, key)

    def scores(self, table: Table) -> dict[str, int]:
        return victory.scores(table)

    def measure(self, table: Table, measure: Measure) -> int:
        return victory.measure(table, measure)

    def view(self, table: Table, seat: str | None) -> view.View:
        return view.view(table, None if seat is None else SIDE[seat])

    def resample(self, table: Table, seat: str, chance: Chance) -> None:
        secrets.resample(table, SIDE[seat], chance)

    def scenery(self, world: World) -> Any:
        return view.scenery(world)

    def is_setting_up(self, table: Table) -> bool:
        return table.state.phase in ("purchase", "battlefield", "build", "set-up")

    def progress(self, table: Table) -> str:
        turns = table.world.scenario.turns
        return "setting up" if self.is_setting_up(table) else f"turn {table.state.turn} of {turns}"

    def evaluate(self, table: Table, side: str) -> float:
        return evaluate(table, SIDE[side])

    def candidates(self, table: Table, decision: Decision[Pick]) -> Sequence[Candidate]:
        return candidates(table, decision)
