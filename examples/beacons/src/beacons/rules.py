"""The scenario's format, the state and the rules of play."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from holotable.engine import triggers
from holotable.engine.chance import Chance
from holotable.engine.decisions import Choice, Decision, Steps, Sum, Term
from holotable.engine.record import Event
from holotable.engine.scenario import BaseScenario
from holotable.engine.table import BaseState, BaseTable

SIDES = {"north": "North", "south": "South"}
RIVAL = {"north": "south", "south": "north"}
COLUMNS, ROWS = "abc", "1234"
SQUARES = [column + row for row in ROWS for column in COLUMNS]
# Each from its back row forwards.
HALF = {"north": SQUARES[:6], "south": SQUARES[9:] + SQUARES[6:9]}
DIE = (1, 2, 3, 4, 5, 6)

# What a scenario's goals may count.
Measure = Literal["north-hits", "north-finds", "south-hits", "south-finds"]


class Scenario(BaseScenario[Measure], frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=1, le=50)]
    rocks: tuple[str, ...] = ()


class State(BaseState):
    scouts: dict[str, str]
    # The secret. A side is missing until it has hidden its beacon.
    beacons: dict[str, str]
    searched: list[str]
    tally: dict[str, int]
    turn: int = 1
    side: str = "north"


class Shot(Struct):
    """The cue of a shot's event, from which the replay sums up luck."""

    roll: int
    need: int


def distance(one: str, other: str) -> int:
    return max(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))


class Table(BaseTable[State]):
    def __init__(self, scenario: Scenario, state: State, chance: Chance) -> None:
        super().__init__(state, chance)
        self.scenario = scenario

    def measure(self, measure: str) -> int:
        return self.state.tally.get(measure, 0)

    def scores(self) -> dict[str, int]:
        return {side: triggers.points(self.scenario.goals, "always", side, self.measure) for side in SIDES}

    def unsearched(self, side: str) -> list[str]:
        """Where its beacon may be, by public facts."""
        return [square for square in HALF[side] if square not in self.state.searched]

    def need(self, side: str, square: str) -> Sum:
        """For a shot from this square. The roll, the forecast and the computer all ask here."""
        target = self.state.scouts[RIVAL[side]]
        terms = [Term("Base", 2, "shot.roll"), Term("Range", distance(square, target), "shot.roll")]
        return Sum.of("Roll needed", terms + [Term("Rocks", 1, "shot.rocks")] * (target in self.scenario.rocks))

    def step(self) -> Steps[None]:
        """One side hides its beacon, or has its go."""
        state = self.state
        if hider := next((side for side in SIDES if side not in state.beacons), None):
            yield from self.hide(hider)
            return
        yield from self.move(state.side)
        yield from self.act(state.side)
        if state.side == "north":
            state.side = "south"
        elif state.turn < self.scenario.turns:
            state.side, state.turn = "north", state.turn + 1
        else:
            state.result = triggers.judge(self.scenario.goals, self.scores(), self.measure)

    def hide(self, side: str) -> Steps[None]:
        # An open decision lists some answers, and `Beacons.interpret` judges the others.
        choice = yield Decision(side, "hide", [Choice(f"hide {square}") for square in HALF[side][:3]], open=True)
        self.state.beacons[side] = square = choice.key.removeprefix("hide ")
        self.log(Event(f"{SIDES[side]} hides its beacon.", "beacon.hide", side))
        self.log(Event(f"It is at {square}.", "beacon.hide", side, to=side))

    def move(self, side: str) -> Steps[None]:
        scouts = self.state.scouts
        free = [each for each in SQUARES if distance(each, scouts[side]) == 1 and each not in scouts.values()]
        choice = yield Decision(side, "move", [*(Choice(f"move {square}") for square in free), Choice("stay")])
        if choice.key != "stay":
            scouts[side] = choice.key.removeprefix("move ")
            self.log(Event(f"{SIDES[side]} moves to {scouts[side]}.", "scout.move", side))

    def act(self, side: str) -> Steps[None]:
        square = self.state.scouts[side]
        keys = ["shoot", "search", "pass"] if square in self.unsearched(RIVAL[side]) else ["shoot", "pass"]
        choice = yield Decision(side, "act", [Choice(key) for key in keys])
        if choice.key == "shoot":
            self.shoot(side, square)
        elif choice.key == "search":
            self.search(side, square)
        else:
            self.log(Event(f"{SIDES[side]} passes.", "scout.act", side))

    def shoot(self, side: str, square: str) -> None:
        shot = Shot(self.chance.pick(DIE), self.need(side, square).total)
        is_hit = shot.roll >= shot.need
        self.state.tally[f"{side}-hits"] = self.measure(f"{side}-hits") + is_hit
        text = f"{SIDES[side]} needs {shot.need} and rolls {shot.roll}: {'a hit' if is_hit else 'a miss'}."
        self.log(Event(text, "shot.roll", side, shot))

    def search(self, side: str, square: str) -> None:
        state, rival = self.state, RIVAL[side]
        # What has been seen cannot be undone.
        self.seal()
        if is_found := state.beacons[rival] == square:
            del state.beacons[rival]
            state.searched = [each for each in state.searched if each not in HALF[rival]]
            state.tally[f"{side}-finds"] = self.measure(f"{side}-finds") + 1
        else:
            state.searched.append(square)
        text = f"{SIDES[side]} searches {square} and finds {'the beacon' if is_found else 'nothing'}."
        self.log(Event(text, "beacon.search", side))
