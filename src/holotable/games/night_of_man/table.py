"""The table that every procedure works on, with the questions that they all ask of it."""

from msgspec import Struct, field

from holotable.engine.chance import Chance
from holotable.engine.record import Event
from holotable.engine.table import BaseTable
from holotable.games.night_of_man.components import ENEMY, PLAYER_NAMES, SIDES, Ability, Side
from holotable.games.night_of_man.cues import Cue, CueKind, stance
from holotable.games.night_of_man.profiles import Profile
from holotable.games.night_of_man.state import NOWHERE, STACK_LIMIT, State, Status, Unit
from holotable.games.night_of_man.tactics.weights import Weights
from holotable.games.night_of_man.world import World


class Action(Struct):
    """One card's worth of activity: an action, an opportunity fire or a First Fire reply."""

    side: Side
    # The block that was played, or "command" for a card discarded to that ability.
    block: str
    card: int = 0
    powered: bool = False
    may_mass: bool = False
    supported: bool = False


class Assault(Struct):
    """An assault waiting for the end of the impulse."""

    square: int
    # The square that each attacker came from.
    entries: dict[str, int] = field(default_factory=dict)
    # The action that brought each attacker.
    actions: dict[str, Action] = field(default_factory=dict)


class Table(BaseTable[State]):
    weights: Weights = Weights()

    def __init__(self, world: World, state: State, chance: Chance) -> None:
        super().__init__(state, chance)
        self.world = world
        self.cards = world.cards
        # These two last only as long as an impulse, which is one step.
        self.assaults: dict[int, Assault] = {}
        self.leashed: list[str] = []
        self.lay_out()

    def lay_out(self) -> None:
        """Derive the map and the rosters. Called again when a skirmish gets its boards and units."""
        self.field, self.sight = self.world.survey(self.state.boards)
        self.names = self.field.names
        self.distance = self.field.grid.distance
        units = self.state.units.values()
        self.forces = {side: [unit for unit in units if unit.side == side] for side in SIDES}
        self.spiderbots = [unit for unit in units if unit.handler]
        self.has_carriers = any(self.world.types[unit.type].carrier for unit in units)
        self.on_map = {side: self._on_map(side) for side in SIDES}
        self._able: dict[Ability, dict[Side, list[Unit]]] = {
            ability: {side: self._ever_able(side, ability) for side in SIDES}
            for ability in ("inspirational", "command")
        }

    def profile(self, unit: Unit) -> Profile:
        if unit.build:
            return self.world.built(unit.type, unit.build)
        return self.world.profiles[unit.type][unit.reduced]

    @property
    def is_turn_over(self) -> bool:
        return len(self.state.end_turns) >= self.world.scenario.end_turns

    def place(self, unit: Unit, square: int) -> None:
        unit.square = square
        if unit.status != "on-map":
            unit.status = "on-map"
            self.on_map[unit.side] = self._on_map(unit.side)
        if self.world.objectives >> square & 1:
            self.claim(square)

    def lift(self, unit: Unit, status: Status) -> None:
        """Take a unit off the map: into a carrier, over the edge or out of the game."""
        square, unit.square, unit.status = unit.square, NOWHERE, status
        self.on_map[unit.side] = self._on_map(unit.side)
        if square != NOWHERE:
            self.claim(square)

    def claim(self, square: int) -> None:
        """Give an objective square to the side that is alone in it. An assault must first be settled."""
        present = [side for side in SIDES if self.units_in(square, side)]
        if self.world.objectives >> square & 1 and len(present) == 1 and square not in self.assaults:
            self.state.held[square] = side = present[0]
            if square not in self.state.entered[side]:
                self.state.entered[side].append(square)

    def call_off(self, unit: Unit) -> None:
        """Strike a unit from the assault that it entered and will not fight. An assault by nobody is dropped."""
        for assault in [each for each in self.assaults.values() if unit.id in each.entries]:
            del assault.entries[unit.id], assault.actions[unit.id]
            if not assault.entries:
                del self.assaults[assault.square]

    def units_in(self, square: int, side: Side) -> list[Unit]:
        return [unit for unit in self.on_map[side] if unit.square == square]

    def has_room(self, unit: Unit, square: int) -> bool:
        """Whether a unit could stand there without an assault."""
        friends = [other for other in self.units_in(square, unit.side) if other is not unit]
        return (
            len(friends) < STACK_LIMIT
            and not self.units_in(square, ENEMY[unit.side])
            and self.field.admits(self.world.types[unit.type].move_class, square)
        )

    def whereabouts(self, unit: Unit) -> int:
        """A unit's square, or its carrier's."""
        return self.state.units[unit.carrier].square if unit.carrier else unit.square

    def seen_by(self, side: Side) -> int:
        seen = 0
        for unit in self.on_map[side]:
            seen |= self.sight.seen_from(unit.square)
        return seen

    def has_commander(self, side: Side) -> bool:
        return bool(self._able["command"][side])

    def helper(self, unit: Unit, square: int, ability: Ability, reach: int) -> Unit | None:
        """Another friend within reach of a square who has this ability, on foot or riding."""
        for friend in self._able[ability][unit.side]:
            there = self.whereabouts(friend)
            is_near = there != NOWHERE and self.distance[there][square] <= reach
            if is_near and friend is not unit and ability in self.profile(friend).abilities:
                return friend
        return None

    def tell_player(self, side: Side, rule: str, text: str, cue: Cue | None = None) -> None:
        if self.entry is not None:
            self.log(Event(f"{PLAYER_NAMES[side]} {text}", rule, side, cue))

    def tell_of(self, unit: Unit, rule: str, text: str, kind: CueKind = "change", note: str = "") -> None:
        """Log what a unit does or suffers, with how it now stands."""
        if self.entry is not None:
            self.log(Event(f"{unit.name} {text}", rule, unit.side, Cue(kind, stance(unit), note=note)))

    def _on_map(self, side: Side) -> list[Unit]:
        return [unit for unit in self.forces[side] if unit.status == "on-map"]

    def _ever_able(self, side: Side, ability: Ability) -> list[Unit]:
        sides_of = self.world.profiles
        return [u for u in self.forces[side] if any(ability in each.abilities for each in sides_of[u.type])]
