"""The table that every procedure works on, with the questions that they all ask of it."""

from typing import Any

from holotable.engine.chance import Chance
from holotable.engine.record import Event
from holotable.engine.table import BaseTable
from holotable.games.centurion.components import PLAYER_NAMES, SIDES, Side
from holotable.games.centurion.cues import Cue, CueKind, stance
from holotable.games.centurion.designs import Design
from holotable.games.centurion.sheet import Box, Sheet, doomed
from holotable.games.centurion.state import Phase, State, Unit
from holotable.games.centurion.tactics.weights import Weights
from holotable.games.centurion.world import World

D10 = range(1, 11)


def passes(die: int, number: int) -> bool:
    return die == 1 or (die <= number and die != 10)


def chance(number: int) -> float:
    """Of passing a test against that number."""
    return min(9, max(1, number)) / 10


class Table(BaseTable[State]):
    weights: Weights = Weights()

    def __init__(self, world: World, state: State, chance: Chance) -> None:
        super().__init__(state, chance)
        self.world = world
        self.units = state.units
        # Answers that hold for the whole stage, unless a unit moves, shows itself or is harmed.
        self.known: dict[object, Any] = {}
        # The computer's workings. Each key says all that its value depends on.
        self.memo: dict[object, Any] = {}
        self.lay_out()

    def lay_out(self) -> None:
        """Derive the map and the rosters. Called again when the map changes or a unit is added."""
        self.built, self.field = self.world.field_as_built(self.state), self.world.field_in(self.state)
        self.forces: dict[Side, list[Unit]] = {side: [] for side in SIDES}
        self.platoons: list[list[Unit]] = [[] for _ in self.state.platoons]
        for unit in self.units.values():
            self.forces[unit.side].append(unit)
            self.platoons[unit.platoon].append(unit)
        self.known.clear()

    @property
    def last_turn(self) -> int:
        return self.world.scenario.turns + self.state.prelude

    @property
    def clock(self) -> int:
        """The turn as the scenario counts it."""
        return self.state.turn - self.state.prelude

    def is_scheduled(self, turns: tuple[int, ...]) -> bool:
        return self.clock in turns and not self.state.is_approaching

    def player_of(self, platoon: int) -> int:
        """A side's platoons are dealt out to its players in turn."""
        platoons = self.state.platoons
        side = platoons[platoon].side
        return sum(each.side == side for each in platoons[:platoon]) % self.world.players[side] + 1

    def is_withdrawing(self, unit: Unit) -> bool:
        return 0 < unit.withdraws < self.state.turn

    def record(self, vehicle: Unit) -> tuple[Design, Sheet]:
        assert vehicle.sheet is not None
        return self.world.designs[vehicle.type], vehicle.sheet

    def place(self, unit: Unit, hex: int, heading: int) -> None:
        self.state.arrivals += 1
        unit.status, unit.hex, unit.heading, unit.arrival = "on-map", hex, heading, self.state.arrivals
        unit.hull_down = False
        self.known.clear()

    def on_map(self, side: Side) -> list[Unit]:
        return [unit for unit in self.forces[side] if unit.status == "on-map"]

    def units_in(self, hex: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.hex == hex and unit.status == "on-map"]

    def passengers(self, vehicle: Unit) -> list[Unit]:
        return [self.units[squad] for squad in (vehicle.inside, vehicle.outside) if squad]

    def name_of(self, target: str) -> str:
        named = self.units.get(target) or self.state.craft.get(target)
        return named.name if named else f"the building in {target}"

    def platoon_name(self, number: int) -> str:
        platoons = self.state.platoons
        side = platoons[number].side
        return platoons[number].name or f"Platoon {sum(each.side == side for each in platoons[: number + 1])}"

    def roll(self) -> int:
        return self.chance.index(D10) + 1

    def test(self, unit: Unit, what: str, number: int, rule: str) -> bool:
        die = self.roll()
        passed = passes(die, number)
        if self.entry is not None:
            text = f"tests for {what} against {number}: rolls {die}, and {'passes' if passed else 'fails'}."
            self.tell_of(unit, rule, text, "test", number=number, die=die, scores=passed)
        return passed

    def whisper(self, side: Side, rule: str, text: str, cue: Cue | None = None) -> None:
        """Log what only one side may know."""
        if self.entry is not None:
            self.log(Event(text, rule, side, cue, to=side))

    def tell_player(self, side: Side, rule: str, text: str) -> None:
        if self.entry is not None:
            self.log(Event(f"The {PLAYER_NAMES[side]} {text}", rule, side))

    def tell_of(self, unit: Unit, rule: str, text: str, kind: CueKind = "change", **cue: Any) -> None:
        """Log what a unit does or suffers, with how it now stands."""
        if self.entry is not None:
            self.log(Event(f"{unit.name} {text}", rule, unit.side, Cue(kind, stance(unit), **cue)))

    def tell_boxes(self, unit: Unit, rule: str, text: str, kind: CueKind, marked: list[Box], **cue: Any) -> None:
        """Log boxes that have just been marked, with what is now widowed or pending."""
        if self.entry is not None:
            design, sheet = self.record(unit)
            boxes = {"covered": marked, "marked": marked, "doomed": doomed(design, sheet), "pending": [*sheet.pending]}
            self.tell_of(unit, rule, text, kind, **boxes | cue)

    def announce(self, phase: Phase, banner: str, text: str) -> None:
        self.tell(None, "turn.phases", text, Cue("banner", note=banner, phase=phase, turn=self.state.turn))
