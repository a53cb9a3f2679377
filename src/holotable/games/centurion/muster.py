"""Turning platoons, as a scenario or a purchase lists them, into units."""

from collections import Counter
from collections.abc import Iterable

from holotable.games.centurion import craters, infantry, leadership, transport
from holotable.games.centurion.components import SIDES
from holotable.games.centurion.scenario import COMPASS, Platoon, Recruit
from holotable.games.centurion.sheet import blank_sheet
from holotable.games.centurion.state import Activity, Leader, State, Unit
from holotable.games.centurion.world import World


def start(world: World) -> State:
    scenario = world.scenario
    state = State(
        stage=next(iter(world.stages)),
        leaders={side: Leader(scenario.leadership.get(side, leadership.USUAL_RATING)) for side in SIDES},
        craters=dict.fromkeys(sorted(world.area(scenario.craters)), 1),
    )
    enlist(world, state, scenario.platoons)
    return state


def enlist(world: World, state: State, platoons: Iterable[Platoon]) -> None:
    numbers = Counter[str]()
    for platoon in platoons:
        state.platoons.append(platoon)
        for recruit in platoon.units:
            for _ in range(recruit.count):
                unit = _add(world, state, recruit, numbers)
                _post(state, unit, recruit)
                if recruit.centurion and state.leaders[unit.side].seat is None:
                    state.leaders[unit.side].seat = unit.id
                if recruit.carrying:
                    squad = _add(world, state, Recruit(recruit.carrying, men=recruit.men), numbers)
                    transport.seat(squad, unit, inside=world.designs[unit.type].vehicle.carries_squad)


def _add(world: World, state: State, recruit: Recruit, numbers: Counter[str]) -> Unit:
    """A new unit of the newest platoon."""
    design, number = world.designs.get(recruit.type), len(state.platoons) - 1
    letter, name = (design.vehicle.letter, design.vehicle.name) if design else ("S", "Squad")
    numbers[letter] += 1
    tag, platoon = f"{letter}{numbers[letter]}", state.platoons[number]
    unit = state.units[tag] = Unit(
        id=tag,
        name=f"{name} {tag}",
        type=recruit.type,
        kind=design.vehicle.drive if design else "squad",
        side=platoon.side,
        platoon=number,
        price=design.points if design else world.components.prices.squad,
        status="waiting" if platoon.enters else "unplaced",
        now=Activity(),
    )
    if design:
        unit.sheet, unit.gunnery = blank_sheet(design), recruit.gunnery
        unit.missiles = {key: mount.weapon.missiles for key, mount in design.mounts.items() if mount.weapon.missiles}
        unit.charges = craters.CHARGES * design.vehicle.digger
    elif recruit.type == "mortar-squad":
        unit.men, unit.mortars = recruit.men, infantry.MOST_MORTARS
    else:
        unit.men, unit.missiles = recruit.men, {"tvlg": min(recruit.men, infantry.MOST_TVLGS)}
    return unit


def _post(state: State, unit: Unit, recruit: Recruit) -> None:
    """Stand it as the scenario says. One without a hex takes this stance wherever it sets up."""
    unit.facing = COMPASS.index(recruit.facing or "n")
    unit.velocity, unit.storey, unit.hull_down = recruit.velocity, recruit.storey, recruit.hull_down
    unit.grounded = unit.kind == "grav" and (recruit.grounded or recruit.hull_down)
    if recruit.at is not None:
        state.arrivals += 1
        unit.status, unit.hex, unit.heading, unit.arrival = "on-map", int(recruit.at), unit.facing, state.arrivals
        if unit.hull_down:
            state.craters[unit.hex] = state.craters.get(unit.hex, 0) + 1
