"""Beacons as the engine sees it. Whatever is not here has a default in `Ruleset`."""

from collections.abc import Iterator, Mapping
from importlib.resources import files

from beacons.rules import COLUMNS, DIE, HALF, RIVAL, ROWS, SIDES, SQUARES, Scenario, Shot, State, Table
from holotable.engine.chance import Chance
from holotable.engine.decisions import Candidate, Choice, Decision, Outcome, Plan, Prompt, Refusal, Steps
from holotable.engine.errors import Fault, known
from holotable.engine.generic import Forecast
from holotable.engine.luck import Trial
from holotable.engine.record import Event
from holotable.engine.ruleset import Ruleset, Types

PROMPTS = {
    "hide": Prompt("Your secret", "Hide your beacon", "on any square of your half.", "beacon.hide"),
    "move": Prompt("Your go", "Move your scout", "one square, or stay.", "scout.move"),
    "act": Prompt("Your go", "Shoot or pass.", "In your rival's half you may search instead.", "scout.act"),
}


class Beacons(Ruleset[Scenario, Table]):
    id = "beacons"
    title = "Beacons"
    tagline = "An example"
    blurb = "Two scouts trade shots while each hunts for the other's hidden beacon."
    data = files("beacons") / "data"
    types = Types(scenario=Scenario, state=State, cue=Shot)
    passing = ("stay", "pass")

    # Setting up and playing

    def sides(self, scenario: object) -> dict[str, str]:
        return SIDES

    def world(self, scenario: Scenario, components: object, options: Mapping[str, str]) -> Scenario:
        for number, square in enumerate(scenario.rocks):
            known(f"rocks[{number}]", "square", square, SQUARES)
        return scenario

    def start(self, world: Scenario) -> State:
        return State(scouts={"north": "b1", "south": "b4"}, beacons={}, searched=[], tally={})

    def table(self, world: Scenario, state: State, chance: Chance) -> Table:
        return Table(world, state, chance)

    def audit(self, world: Scenario, state: State) -> None:
        known("side", "side", state.side, SIDES)
        for side in SIDES:
            known(f"scouts.{side}", "square", state.scouts.get(side), SQUARES)
            if side in state.beacons and state.beacons[side] not in set(HALF[side]) - set(state.searched):
                raise Fault(f"beacons.{side}", "A beacon lies on an unsearched square of its own half.")

    def step(self, table: Table) -> Steps[None]:
        return table.step()

    def interpret(self, table: Table, decision: Decision[Choice], key: str) -> Choice | Refusal:
        if decision.kind != "hide":
            return super().interpret(table, decision, key)
        if key in [f"hide {square}" for square in HALF[decision.side]]:
            return Choice(key)
        return Refusal("beacon.hide", f"Name a square of your own half, as in: hide {HALF[decision.side][-1]}")

    def scores(self, table: Table) -> dict[str, int]:
        return table.scores()

    def measure(self, table: Table, measure: str) -> int:
        return table.measure(measure)

    # Secrets

    def secrets(self, table: Table, seat: str) -> list[str]:
        square = table.state.beacons.get(seat)
        return [f"{SIDES[seat]}'s beacon is at {square}."] if square else []

    def resample(self, table: Table, seat: str, chance: Chance) -> None:
        if (rival := RIVAL[seat]) in table.state.beacons:
            table.state.beacons[rival] = chance.pick(table.unsearched(rival))

    # For the screen and the computer

    def progress(self, table: Table) -> str:
        return f"turn {table.state.turn} of {table.scenario.turns}"

    def sketch(self, table: Table) -> str:
        scouts = {square: SIDES[side] for side, square in table.state.scouts.items()}
        marks = {square: "^^^" * (square in table.scenario.rocks) for square in SQUARES}
        marks |= {square: f"{marks[square]} x".strip() for square in table.state.searched}
        rule, lines = "  +" + "-------+" * len(COLUMNS), ["   " + " ".join(f"{each:^7}" for each in COLUMNS)]
        for row in ROWS:
            lines.append(rule)
            for edge, shown in ((row, scouts), (" ", marks)):
                lines.append(f"{edge} |" + "".join(f"{shown.get(column + row, ''):^7}|" for column in COLUMNS))
        return "\n".join([*lines, rule, "  ^^^ rocks    x searched"])

    def prompt(self, table: Table, decision: Decision[Choice]) -> Prompt:
        return PROMPTS[decision.kind]

    def forecast(self, table: Table, decision: Decision[Choice], choice: Choice) -> Forecast | None:
        if choice.key != "shoot":
            return None
        need = table.need(decision.side, table.state.scouts[decision.side])
        return Forecast([Outcome("Hit", _chance(need.total)), Outcome("Miss", 1 - _chance(need.total))], [need])

    def plans(self, table: Table, decision: Decision[Choice]) -> list[Plan]:
        left = table.unsearched(RIVAL[decision.side])
        squares = [square for square in left if Choice(f"move {square}") in decision.choices]
        return [Plan([f"move {square}", "search"], f"Move to {square} and search") for square in squares]

    def candidates(self, table: Table, decision: Decision[Choice]) -> list[Candidate]:
        side = decision.side
        left = table.unsearched(RIVAL[side])

        def judged(key: str) -> Candidate:
            square = key.partition(" ")[2] or table.state.scouts[side]
            shot = Candidate(key, _chance(table.need(side, square).total), "It gives the best shot")
            search = Candidate(key, 3 / len(left) * (square in left), "The beacon may well be there")
            if decision.kind == "move":
                return max(shot, search, key=lambda each: each.score)
            return {"shoot": shot, "search": search}.get(key, Candidate(key, 0))

        return [judged(choice.key) for choice in decision.choices]

    def trials(self, world: Scenario, event: Event[Shot]) -> Iterator[Trial]:
        if (shot := event.cue) and event.side:
            yield Trial(event.side, "Shots", int(shot.roll >= shot.need), tuple(int(f >= shot.need) for f in DIE))


def _chance(need: int) -> float:
    return sum(face >= need for face in DIE) / len(DIE)
