"""Whether components and a scenario make a playable game. Every check raises Fault with the place."""

from collections.abc import Sequence
from functools import partial

from holotable.engine.chance import Chance
from holotable.engine.errors import Fault, known, unique
from holotable.engine.faults import gathering
from holotable.engine.files import within
from holotable.engine.options import check_defaults
from holotable.games.night_of_man import deployment, muster, skirmish, walkers
from holotable.games.night_of_man.ceilings import ceiling
from holotable.games.night_of_man.component_checks import check_board, check_components
from holotable.games.night_of_man.components import SIDES, Board
from holotable.games.night_of_man.options import options_for
from holotable.games.night_of_man.scenario import MAX_SQUARES, MAX_UNITS, Force, Measure, Recruit
from holotable.games.night_of_man.state import STACK_LIMIT, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.world import World
from holotable.geometry.squares import LONGEST_SIDE, mask_of, squares_in


def check_world(world: World) -> None:
    with within("components"):
        check_components(world)
    scenario = world.scenario
    _check_map(world)
    with gathering() as apart:
        with apart(""):
            check_defaults(options_for(scenario), scenario.options)
        with apart(""):
            if not scenario.skirmish:
                _check_forces(world)
        with apart(""):
            _check_goals(world)


def _check_map(world: World) -> None:
    scenario = world.scenario
    unique("maps", "board", [board.id for board in (*world.components.boards, *scenario.maps)])
    with gathering() as apart:
        for number, board in enumerate(scenario.maps):
            with apart(f"maps[{number}]"):
                check_board(board)
    if scenario.skirmish:
        _check_skirmish(world)
    else:
        check_boards(world, scenario.boards)


def _check_goals(world: World) -> None:
    scenario = world.scenario
    with gathering() as apart:
        for place, measure in scenario.measures():
            with apart(place):
                _check_measure(world, measure)
        scenario.check_running_scores(lambda measure: measure.count == "score")
    if not scenario.skirmish:
        scenario.check_within_reach(partial(ceiling, world))


def check_boards(world: World, boards: Sequence[str]) -> None:
    if not boards:
        raise Fault("boards", "List at least one board.")
    for number, board in enumerate(boards):
        known(f"boards[{number}]", "board", board, world.boards)
    unique("boards", "board", boards)
    _check_fit("boards", [world.boards[board] for board in boards], len(boards))


def _check_fit(place: str, boards: list[Board], laid: int) -> None:
    if len({len(board.rows) for board in boards}) > 1:
        raise Fault(place, "Boards laid side by side need the same number of rows.")
    squares = sum(sorted(len(board.rows) * len(board.rows[0]) for board in boards)[-laid:])
    if squares > MAX_SQUARES:
        raise Fault(place, f"The map has {squares} squares, and the limit is {MAX_SQUARES}.")
    width = sum(sorted(len(board.rows[0]) for board in boards)[-laid:])
    if width > LONGEST_SIDE:
        raise Fault(place, f"The map is {width} squares wide, and the limit is {LONGEST_SIDE}.")


def _check_skirmish(world: World) -> None:
    scenario = world.scenario
    if scenario.forces or scenario.boards or scenario.exits:
        raise Fault("skirmish", "A skirmish has no `forces`, `boards` or `exits`: the players choose them.")
    if len(world.boards) < skirmish.BOARDS or not all(skirmish.stock_forces(world, side) for side in SIDES):
        raise Fault("skirmish", f"It needs {skirmish.BOARDS} boards, and a unit that each side can afford.")
    _check_fit("maps", list(world.boards.values()), skirmish.BOARDS)


def _check_forces(world: World) -> None:
    with gathering() as apart:
        with apart(""):
            _check_lines(world)
            table = Table(world, muster.start(world), Chance(b""))
            for unit in table.state.units.values():
                with apart(f"forces[{unit.force}]"):
                    _check_footing(table, unit)
        if {force.side for force in world.scenario.forces} != set(SIDES):
            raise Fault("forces", "Both the militia and the killers need a force.")
    _check_room(table)


def _check_lines(world: World) -> None:
    count = 0
    with gathering() as apart:
        for number, force in enumerate(world.scenario.forces):
            with apart(f"forces[{number}].zone"):
                if force.zone and force.enters:
                    raise Fault("", "A force either sets up in a `zone` or `enters`, not both.")
                world.survey(world.scenario.boards)[0].area(force.zone)
            for line, recruit in enumerate(force.units):
                with apart(f"forces[{number}].units[{line}]"):
                    _check_recruit(world, force, recruit)
                    count += len(muster.types_in(world, recruit))
                if count > MAX_UNITS:
                    raise Fault(f"forces[{number}].units", f"A scenario has at most {MAX_UNITS} units.")


def _check_recruit(world: World, force: Force, recruit: Recruit) -> None:
    fielded = [kind.id for kind in skirmish.for_sale(world, force.side)]
    known("type", f"{force.side} unit", recruit.type, fielded)
    kind = world.types[recruit.type]
    if recruit.carrying:
        known("carrying", f"{force.side} unit", recruit.carrying, fielded)
        if not kind.carrier or world.types[recruit.carrying].move_class != "L":
            raise Fault("carrying", "Only a carrier has a passenger, and that is a Leg unit.")
    if recruit.reduced and kind.reduced is None:
        raise Fault("reduced", f"{kind.name} has no reduced side.")
    if recruit.wounds > kind.max_wounds:
        raise Fault("wounds", f"{kind.name} takes {kind.max_wounds} wound markers at most.")
    if recruit.build is not None and kind.nature != "walker":
        raise Fault("build", f"{kind.name} is not a walker.")
    if isinstance(recruit.build, tuple) and (refusal := walkers.why_not_build(world, kind, recruit.build)):
        raise Fault("build", refusal.reason)
    if recruit.facing and (kind.af is None or not recruit.at):
        raise Fault("facing", "Only a Hard Target placed with `at` is given a facing.")
    if recruit.at:
        with within("at"):
            world.survey(world.scenario.boards)[0].square(recruit.at)
    elif not (force.zone or force.enters):
        raise Fault("at", "The unit needs an `at`, as its force has neither `zone` nor `enters`.")


def _check_measure(world: World, measure: Measure) -> None:
    if measure.side is None and measure.count != "turn":
        raise Fault("side", f"Say which side's {measure.count!r} is counted.")
    for kind in measure.types:
        known("types", "unit", kind, world.types)
    if measure.count not in ("entered", "held", "standing"):
        if measure.area or measure.terrain:
            raise Fault("area", "Only 'entered', 'held' and 'standing' count squares.")
        return
    if world.scenario.skirmish:
        raise Fault("area", "A skirmish has no fixed map to name squares on.")
    with within("area"):
        if not measure.area:
            raise Fault("", "It names no squares, so the goal could not be reached.")
        if not world.area(measure):
            raise Fault("", "It has no squares of that kind, so the goal could not be reached.")


def _check_shared_zones(table: Table) -> None:
    """However the forces before it stand, a force that shares squares with them must still fit."""
    world, field = table.world, table.field
    zones = [mask_of(field.area(force.zone)) for force in world.scenario.forces]
    unplaced = [unit for unit in table.state.units.values() if unit.status == "unplaced"]
    for number, zone in enumerate(zones):
        own = [unit for unit in unplaced if unit.force == number]
        earlier = [unit for unit in unplaced if unit.force < number and zones[unit.force] & zone]
        if not (own and earlier):
            continue
        room = sum(
            STACK_LIMIT - len(table.units_in(square, own[0].side))
            for square in squares_in(zone)
            if all(table.has_room(unit, square) for unit in own)
        )
        if room < len(own) + len(earlier):
            raise Fault(f"forces[{number}].zone", "An earlier force shares it, and could leave it no room.")


def _check_footing(table: Table, unit: Unit) -> None:
    if unit.status == "on-map" and not table.has_room(unit, unit.square):
        recruits = table.world.scenario.forces[unit.force].units
        posts = [(each.type, each.at and table.field.square(each.at)) for each in recruits]
        line = posts.index((unit.type, unit.square))
        reason = "the terrain is prohibited, the square is overstacked or the enemy is there"
        raise Fault(f"units[{line}].at", f"{unit.name} cannot stand in {table.names[unit.square]}: {reason}.")
    move_class = table.world.types[unit.type].move_class
    if unit.edge and not any(table.field.admits(move_class, n) for n in table.field.edges[unit.edge]):
        raise Fault("enters", f"{unit.name} can enter no square of the {unit.edge} edge.")


def _check_room(table: Table) -> None:
    """Set the scenario up once, to see that every unit has somewhere to stand."""
    zones: dict[int, str] = {}
    for number, each in enumerate(table.world.scenario.forces):
        for square in table.field.area(each.zone):
            if zones.setdefault(square, each.side) != each.side:
                raise Fault(f"forces[{number}].zone", f"{table.names[square]} is in the enemy's zone too.")
    _check_shared_zones(table)
    while force := deployment.next_force(table):
        layouts = list(force.stock.values())
        for layout in layouts:
            if missing := deployment.left_over(table, force, layout):
                raise Fault(f"forces[{missing[0].force}].zone", f"It has no room for {missing[0].name}.")
        deployment.settle_in(table, force, layouts[0])
