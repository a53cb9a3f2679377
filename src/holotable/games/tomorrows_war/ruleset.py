"""Tomorrow's War as the engine sees it."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from holotable.engine.chance import Chance
from holotable.engine.decisions import Candidate, Decision, Refusal, Steps
from holotable.engine.ruleset import Types
from holotable.games.tomorrows_war import audit, checks, deployment, keys, secrets, turn, victory, view
from holotable.games.tomorrows_war.census import TomorrowsWarCensus
from holotable.games.tomorrows_war.components import Components
from holotable.games.tomorrows_war.cues import Cue
from holotable.games.tomorrows_war.picks import Pick
from holotable.games.tomorrows_war.scenario import Measure, Scenario
from holotable.games.tomorrows_war.screen.aids import Aids
from holotable.games.tomorrows_war.screen.face import Screen
from holotable.games.tomorrows_war.screen.orders import Orders
from holotable.games.tomorrows_war.screen.queries import Answer, Query
from holotable.games.tomorrows_war.state import State
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics.candidates import candidates
from holotable.games.tomorrows_war.tactics.evaluation import evaluate
from holotable.games.tomorrows_war.tactics.weights import Weights
from holotable.games.tomorrows_war.world import World


class TomorrowsWar(Screen):
    id = "tomorrows-war"
    title = "Tomorrow's War"
    tagline = "No grid · dice"
    blurb = "Every move draws fire. Reconstructed from a one-page FAQ."
    order = 4
    data = files("holotable.games.tomorrows_war") / "data"
    census = TomorrowsWarCensus()
    searched = ("path",)
    types = Types(
        scenario=Scenario,
        components=Components,
        state=State,
        cue=Cue,
        choice=Pick,
        view=view.View,
        scenery=view.Scenery,
        aids=Aids,
        query=Query,
        answer=Answer,
        orders=Orders,
        weights=Weights,
    )

    def sides(self, scenario: Any) -> dict[str, str]:
        return {army.id: army.name for army in scenario.sides}

    def world(self, scenario: Scenario, components: Components, options: Mapping[str, str]) -> World:
        return checks.checked_world(scenario, components)

    def start(self, world: World) -> State:
        return deployment.start(world)

    def table(self, world: World, state: State, chance: Chance) -> Table:
        return Table(world, state, chance)

    def audit(self, world: World, state: State) -> None:
        audit.audit(world, state)

    def step(self, table: Table) -> Steps[None]:
        return turn.step(table)

    def interpret(self, table: Table, decision: Decision[Pick], key: str) -> Pick | Refusal:
        return keys.interpret(table, decision, key)

    def scores(self, table: Table) -> dict[str, int]:
        return victory.scores(table)

    def measure(self, table: Table, measure: Measure) -> int:
        return victory.measure(table, measure)

    def view(self, table: Table, seat: str | None) -> view.View:
        return view.view(table, seat)

    def resample(self, table: Table, seat: str, chance: Chance) -> None:
        secrets.resample(table, seat, chance)

    def scenery(self, world: World) -> Any:
        return view.scenery(world)

    def is_setting_up(self, table: Table) -> bool:
        return table.state.phase == "set-up"

    def progress(self, table: Table) -> str:
        return "setting up" if self.is_setting_up(table) else f"turn {table.state.turn} of {table.world.scenario.turns}"

    def horizon(self, table: Table) -> object:
        """The end of the activation."""
        return table.state.action and table.state.action.unit

    def evaluate(self, table: Table, side: str) -> float:
        return evaluate(table, side)

    def candidates(self, table: Table, decision: Decision[Pick]) -> Sequence[Candidate]:
        return candidates(table, decision)
