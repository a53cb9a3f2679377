"""Turning platoons, as a scenario or a purchase lists them, into units."""

from collections import Counter
from collections.abc import Iterable

from holotable.games.centurion import infantry, leadership, transport
from holotable.games.centurion.chapters import aircraft, engineers, installations, smoke
from holotable.games.centurion.components import SIDES, Side
from holotable.games.centurion.offboard import Lair
from holotable.games.centurion.scenario import COMPASS, Platoon, Recruit
from holotable.games.centurion.sheet import blank_sheet
from holotable.games.centurion.state import Activity, Leader, State, Unit
from holotable.games.centurion.support import Support, joined
from holotable.games.centurion.world import World


def start(world: World) -> State:
    scenario = world.scenario
    state = State(
        stage=next(iter(world.stages)),
        leaders={side: Leader(scenario.leadership.get(side, leadership.USUAL_RATING)) for side in SIDES},
        craters=dict.fromkeys(sorted(world.area(scenario.craters)), 1),
    )
    enlist(world, state, scenario.platoons)
    for side, support in scenario.support.items():
        grant(world, state, side, support)
    return state


def recruits_in_play(world: World, platoon: Platoon) -> list[Recruit]:
    """Without their chapter, installations are left out."""
    return [each for each in platoon.units if each.type in world.designs or each.type not in world.installations]


def grant(world: World, state: State, side: Side, support: Support) -> None:
    """Give a side as much of this support as the chapters in play have rules for."""
    chapters = world.chapters
    support = Support(
        artillery=support.artillery if "artillery" in chapters else (),
        thor=support.thor if "thor" in chapters else (),
        ships=support.ships if "naval" in chapters else (),
        fighters=support.fighters if "air" in chapters else (),
        satellite=support.satellite if "air" in chapters else None,
        minefields=support.minefields if "mines" in chapters else 0,
        mine_zone=support.mine_zone if "mines" in chapters else (),
    )
    if support == Support():
        return
    state.support[side] = joined(state.support[side], support) if side in state.support else support
    aircraft.commission(world, state, side, support)
    if support.minefields:
        state.mines_to_lay[side] = state.mines_to_lay.get(side, 0) + support.minefields


def enlist(world: World, state: State, platoons: Iterable[Platoon]) -> None:
    numbers = Counter[str]()
    posts: list[tuple[Unit, Recruit]] = []
    for platoon in platoons:
        state.platoons.append(platoon)
        if arrival := world.arrival(platoon):
            aircraft.charter(world, state, len(state.platoons) - 1)
            state.is_approaching |= arrival == "drop" and world.scenario.counts_from_landing
        for recruit in recruits_in_play(world, platoon):
            for _ in range(recruit.count):
                unit = _add(world, state, recruit, numbers)
                posts.append((unit, recruit))
                if recruit.centurion and state.leaders[unit.side].seat is None:
                    state.leaders[unit.side].seat = unit.id
                if recruit.carrying:
                    squad = _add(world, state, Recruit(recruit.carrying, men=recruit.men), numbers)
                    transport.seat(squad, unit, inside=world.designs[unit.type].vehicle.carries_squad)
    for unit, recruit in sorted(posts, key=lambda post: post[0].kind != "installation"):
        _post(world, state, unit, recruit)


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
        kind="installation" if recruit.type in world.installations else design.vehicle.drive if design else "squad",
        side=platoon.side,
        platoon=number,
        price=design.points if design else world.components.prices.squad,
        status="aboard" if world.arrival(platoon) else "waiting" if platoon.enters else "unplaced",
        now=Activity(),
        grade=(platoon.grade or world.scenario.grades.get(platoon.side, "regular")),
    )
    if design:
        unit.sheet, unit.gunnery = blank_sheet(design), recruit.gunnery
        unit.missiles = design.stock
        unit.charges, unit.officer = engineers.charges(world, design), recruit.officer
        unit.grenades = smoke.GRENADES if "smoke" in world.chapters and unit.kind != "installation" else 0
    elif recruit.type == "mortar-squad":
        unit.men, unit.mortars = recruit.men, infantry.MOST_MORTARS
    else:
        unit.men, unit.missiles = recruit.men, {"tvlg": min(recruit.men, infantry.MOST_TVLGS)}
    return unit


def _post(world: World, state: State, unit: Unit, recruit: Recruit) -> None:
    """Stand it as the scenario says. One without a hex takes this stance wherever it sets up."""
    if recruit.hidden and "hidden" in world.chapters:
        unit.hides, unit.grounded = True, unit.kind == "grav"
        if recruit.at is not None:
            unit.status = "hidden"
            state.lairs[unit.id] = Lair(int(recruit.at), COMPASS.index(recruit.facing or "n"), recruit.storey)
        return
    if unit.kind == "installation" and recruit.at is not None:
        installations.build(world, state, unit, int(recruit.at))
        return
    unit.facing = COMPASS.index(recruit.facing or "n")
    unit.velocity, unit.mode = recruit.velocity, recruit.mode if "flight" in world.chapters else "nf"
    # Without its installation, a garrison may have less of a building than the scenario says, or none.
    building = world.field_as_built(state).buildings.get(int(recruit.at or 0))
    unit.storey = min(recruit.storey, building.storeys if building else 0)
    unit.hull_down = recruit.hull_down or (recruit.hidden and not recruit.storey)
    unit.grounded = unit.kind == "grav" and (recruit.grounded or unit.hull_down)
    if recruit.at is not None:
        state.arrivals += 1
        unit.status, unit.hex, unit.heading, unit.arrival = "on-map", int(recruit.at), unit.facing, state.arrivals
        if unit.hull_down:
            state.craters[unit.hex] = state.craters.get(unit.hex, 0) + 1
