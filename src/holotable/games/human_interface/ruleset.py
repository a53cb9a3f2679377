"""Human Interface as the engine sees it. `Screen` supplies all that is worded or drawn for people."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from holotable.engine.chance import Chance
from holotable.engine.decisions import Candidate, Decision, Refusal, Steps, seat_of
from holotable.engine.files import within
from holotable.engine.options import Option
from holotable.engine.ruleset import Types
from holotable.engine.scenario import BaseScenario
from holotable.games.human_interface import audit, campaign, checks, muster, secrets, teams, turn, victory
from holotable.games.human_interface.card_checks import check_components
from holotable.games.human_interface.census import HumanInterfaceCensus
from holotable.games.human_interface.components import Components
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.options import options_for
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.scenario import Measure, Scenario
from holotable.games.human_interface.screen import refusals
from holotable.games.human_interface.screen.aids import Aids
from holotable.games.human_interface.screen.face import Screen
from holotable.games.human_interface.screen.orders import Orders
from holotable.games.human_interface.screen.queries import Answer, Query
from holotable.games.human_interface.screen.scenery import Scenery
from holotable.games.human_interface.screen.view import View
from holotable.games.human_interface.state import OPFOR, State
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics.candidates import candidates
from holotable.games.human_interface.tactics.evaluation import evaluate
from holotable.games.human_interface.tactics.weights import Weights
from holotable.games.human_interface.world import World


class HumanInterface(Screen):
    id = "human-interface"
    title = "Human Interface"
    tagline = "Tiles · cards"
    blurb = "A cyberpunk raid, room by room: doors, alarms and hacked terminals."
    order = 3
    data = files("holotable.games.human_interface") / "data"
    census = HumanInterfaceCensus()
    searched = ("action",)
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
        assert isinstance(scenario, Scenario)
        return {force.side: force.name for force in scenario.forces}

    def seats(self, scenario: Scenario, options: Mapping[str, str]) -> list[str]:
        sides = list(self.sides(scenario))
        return sides + [seat_of(sides[0], player) for player in range(2, int(options.get("players", 1)) + 1)]

    def options(self, scenario: Scenario) -> Sequence[Option]:
        return options_for(scenario)

    def world(self, scenario: Scenario, components: Components, options: Mapping[str, str]) -> World:
        with within("components"):
            check_components(components)
        world = World(scenario, components, options)
        checks.check_world(world)
        return world

    def start(self, world: World) -> State:
        return muster.start(world)

    def table(self, world: World, state: State, chance: Chance) -> Table:
        return Table(world, state, chance)

    def audit(self, world: World, state: State) -> None:
        audit.audit(world, state)

    def carry_over(self, table: Table, scenario: Scenario) -> Scenario:
        return campaign.carry_over(table, scenario)

    def step(self, table: Table) -> Steps[None]:
        return turn.step(table)

    def interpret(self, table: Table, decision: Decision[Pick], key: str) -> Pick | Refusal:
        if decision.kind == "build":
            return teams.interpret(table, decision.side, key)
        return refusals.of_key(table, decision, key)

    def scores(self, table: Table) -> dict[str, int]:
        return victory.scores(table)

    def winner_against(self, world: World, side: str) -> str:
        return OPFOR

    def measure(self, table: Table, measure: Measure) -> int:
        return victory.measure(table, measure)

    def resample(self, table: Table, seat: str, chance: Chance) -> None:
        secrets.resample(table, seat, chance)

    def is_setting_up(self, table: Table) -> bool:
        return table.state.phase in ("build", "shop", "opening")

    def evaluate(self, table: Table, side: str) -> float:
        return evaluate(table, side)

    def candidates(self, table: Table, decision: Decision[Pick]) -> Sequence[Candidate]:
        return candidates(table, decision)
