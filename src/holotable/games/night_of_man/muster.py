"""Making the units of a scenario's forces, and the state that a game starts from."""

from collections import Counter
from collections.abc import Sequence

from holotable.games.night_of_man import walkers
from holotable.games.night_of_man.facing import facing_toward
from holotable.games.night_of_man.scenario import Force, Recruit
from holotable.games.night_of_man.state import State, Status, Unit
from holotable.games.night_of_man.world import World


def start(world: World) -> State:
    scenario = world.scenario
    state = State(
        phase="purchase" if scenario.skirmish else "build",
        boards=list(scenario.boards),
        units=muster(world, scenario.forces),
        deck=sorted(world.cards),
        exits=dict(scenario.exits),
    )
    for unit in state.units.values():
        if unit.status == "on-map" and world.objectives >> unit.square & 1:
            state.held[unit.square] = unit.side
            if unit.square not in state.entered[unit.side]:
                state.entered[unit.side].append(unit.square)
    return state


def muster(world: World, forces: Sequence[Force]) -> dict[str, Unit]:
    roll = _Roll(world, forces)
    for number, force in enumerate(forces):
        for recruit in force.units:
            for _ in range(recruit.count):
                roll.recruit(number, force, recruit)
    return roll.units


def types_in(world: World, recruit: Recruit) -> list[str]:
    """The type of every unit that one line of a force makes."""
    bought = [recruit.type, *([recruit.carrying] if recruit.carrying else [])]
    return [each for kind in bought for each in (kind, *world.types[kind].brings)] * recruit.count


class _Roll:
    """Numbers units as it makes them: "mg" if there is one, "mg-1" and "mg-2" if there are more."""

    def __init__(self, world: World, forces: Sequence[Force]) -> None:
        self.world = world
        self.totals = Counter(kind for force in forces for each in force.units for kind in types_in(world, each))
        self.made: Counter[str] = Counter()
        self.units: dict[str, Unit] = {}

    def recruit(self, number: int, force: Force, recruit: Recruit) -> None:
        kind = self.world.types[recruit.type]
        unit = self._add(recruit.type, force, "on-map" if recruit.at else "waiting" if force.enters else "unplaced")
        unit.force, unit.edge = number, force.enters
        unit.reduced, unit.wounds = recruit.reduced, recruit.wounds
        unit.price += recruit.wounds * kind.wound_price
        if recruit.build == "player":
            unit.build = None
        else:
            unit.build = walkers.stacked(self.world, kind.build if recruit.build is None else recruit.build)
        if recruit.at:
            field = self.world.survey(self.world.scenario.boards)[0]
            unit.square = field.square(recruit.at)
            if kind.af is not None:
                middle = field.grid.width // 2 + field.grid.height // 2 * field.grid.width
                unit.facing = recruit.facing or facing_toward(*field.grid.offset(unit.square, middle))
        if recruit.carrying:
            passenger = self._add(recruit.carrying, force, "riding")
            unit.passenger, passenger.carrier = passenger.id, unit.id

    def _add(self, type_id: str, force: Force, status: Status) -> Unit:
        kind = self.world.types[type_id]
        self.made[type_id] += 1
        number = f" {self.made[type_id]}" if self.totals[type_id] > 1 else ""
        unit = Unit(type_id + number.replace(" ", "-"), kind.name + number, type_id, force.side, kind.price, status)
        self.units[unit.id] = unit
        for brought in kind.brings:
            self._add(brought, force, "stowed").handler = unit.id
        return unit
