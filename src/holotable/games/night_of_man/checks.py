"""Whether components and a scenario make a playable game. Every check raises Fault with the place."""

from collections.abc import Sequence
from typing import get_args

from holotable.engine.chance import Chance
from holotable.engine.errors import Fault, known, unique
from holotable.engine.files import within
from holotable.games.night_of_man import deployment, muster, skirmish, walkers
from holotable.games.night_of_man.battlefield import LEGEND, WALL
from holotable.games.night_of_man.components import SIDES, Board, Components, MoveClass, TerrainId
from holotable.games.night_of_man.scenario import MAX_SQUARES, MAX_UNITS, Force, Measure, Recruit
from holotable.games.night_of_man.state import STACK_LIMIT
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.world import World
from holotable.geometry.squares import mask_of, squares_in

DECK_SIZE = 54
END_TURN_CARDS = 4
FEATURES = ("climb", "junkyard", "wall", "wreck")


def check_world(world: World) -> None:
    with within("components"):
        _check_components(world, world.components)
    scenario = world.scenario
    unique("maps", "board", [board.id for board in (*world.components.boards, *scenario.maps)])
    for number, board in enumerate(scenario.maps):
        with within(f"maps[{number}]"):
            _check_board(board)
    if scenario.skirmish:
        _check_skirmish(world)
    else:
        check_boards(world, scenario.boards)
        _check_forces(world)
    for place, measure in scenario.measures():
        with within(place):
            _check_measure(world, measure)
    scenario.check_running_scores(lambda measure: measure.count == "score")
    if not scenario.skirmish:
        _check_room(world)


def _check_components(world: World, parts: Components) -> None:
    unique("cards", "card numbered", [card.number for card in parts.cards])
    if len(parts.cards) != DECK_SIZE or len(world.end_turns) != END_TURN_CARDS:
        raise Fault("cards", f"The deck has {DECK_SIZE} cards, {END_TURN_CARDS} of them End Turn.")
    if sorted(row.id for row in parts.terrain) != sorted(get_args(TerrainId)):
        raise Fault("terrain", f"The chart has one row for each of: {', '.join(get_args(TerrainId))}.")
    for number, row in enumerate(parts.terrain):
        if len(row.cost) < len(get_args(MoveClass)) or (row.id not in FEATURES and 0 in row.cost.values()):
            raise Fault(f"terrain[{number}].cost", "Every class needs a cost, and no square is free to enter.")
    unique("units", "unit", [kind.id for kind in parts.units])
    for number, kind in enumerate(parts.units):
        for brought in kind.brings:
            known(f"units[{number}].brings", "Spiderbot", brought, _spiderbots(world))
        if refusal := walkers.why_not_build(world, kind, kind.build):
            raise Fault(f"units[{number}].build", refusal.reason)
        if kind.nature == "spiderbot" and kind.brings:
            raise Fault(f"units[{number}].brings", "A Spiderbot brings nothing.")
    if not parts.boards:
        raise Fault("boards", "There must be a board.")
    for number, board in enumerate(parts.boards):
        with within(f"boards[{number}]"):
            _check_board(board)


def _spiderbots(world: World) -> list[str]:
    return [kind.id for kind in world.types.values() if kind.nature == "spiderbot"]


def _check_board(board: Board) -> None:
    width = len(board.rows[0])
    for number, row in enumerate(board.rows):
        if len(row) != width:
            raise Fault(f"rows[{number}]", f"It has {len(row)} squares, and the first row has {width}.")
        for letter in row:
            known(f"rows[{number}]", "terrain letter", letter, LEGEND)
    for number, wall in enumerate(board.walls):
        parts = WALL.fullmatch(wall)
        if not parts or ord(parts[1]) - ord("A") >= width or not 1 <= int(parts[2]) <= len(board.rows):
            raise Fault(f"walls[{number}]", f"{wall[:40]!r} is not a side of a square on it, such as 'B3 east'.")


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


def _check_skirmish(world: World) -> None:
    scenario = world.scenario
    if scenario.forces or scenario.boards or scenario.exits:
        raise Fault("skirmish", "A skirmish has no `forces`, `boards` or `exits`: the players choose them.")
    if len(world.boards) < skirmish.BOARDS or not all(skirmish.stock_forces(world, side) for side in SIDES):
        raise Fault("skirmish", f"It needs {skirmish.BOARDS} boards, and a unit that each side can afford.")
    _check_fit("maps", list(world.boards.values()), skirmish.BOARDS)


def _check_forces(world: World) -> None:
    forces = world.scenario.forces
    if {force.side for force in forces} != set(SIDES):
        raise Fault("forces", "Both the militia and the killers need a force.")
    count = 0
    for number, force in enumerate(forces):
        with within(f"forces[{number}]"):
            if force.zone and force.enters:
                raise Fault("zone", "A force either sets up in a `zone` or `enters`, not both.")
            with within("zone"):
                world.survey(world.scenario.boards)[0].area(force.zone)
            for line, recruit in enumerate(force.units):
                with within(f"units[{line}]"):
                    _check_recruit(world, force, recruit)
                count += len(muster.types_in(world, recruit))
                if count > MAX_UNITS:
                    raise Fault("units", f"A scenario has at most {MAX_UNITS} units.")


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


def _check_room(world: World) -> None:
    """Set the scenario up once, to see that every unit has somewhere to stand."""
    table = Table(world, muster.start(world), Chance(b""))
    for unit in table.state.units.values():
        place = f"forces[{unit.force}]"
        if unit.status == "on-map" and not table.has_room(unit, unit.square):
            reason = "the terrain is prohibited, the square is overstacked or the enemy is there"
            raise Fault(place, f"{unit.name} cannot stand in {table.names[unit.square]}: {reason}.")
        move_class = world.types[unit.type].move_class
        if unit.edge and not any(table.field.admits(move_class, n) for n in table.field.edges[unit.edge]):
            raise Fault(f"{place}.enters", f"{unit.name} can enter no square of the {unit.edge} edge.")
    zones: dict[int, str] = {}
    for number, each in enumerate(world.scenario.forces):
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
