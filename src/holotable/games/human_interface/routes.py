"""Where a Character can go, and the choices that take it there. Screens and bots share these."""

from msgspec import Struct

from holotable.games.human_interface import actions, doors, grenades, movement, reactions
from holotable.games.human_interface.situations import Activation, Move
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table


class Route(Struct):
    """`keys` starts at the decision in hand, and ends with the last Move over."""

    squares: list[int]
    keys: list[str]
    # The Moves that it begins: 0 for the rest of the Move in hand.
    moves: int
    # The doors that it opens, as bits; and how many mines and doorway attacks it meets.
    opened: int = 0
    risks: int = 0


def routes(table: Table, about: Activation | Move, dragged: Model | None = None) -> dict[int, Route]:
    """The best route to each square that the Character could stop on, with the fewest Moves."""
    activation = about.activation if isinstance(about, Move) else about
    model = activation.model
    found = {model.square: Route([], [], 0)}
    if isinstance(about, Move):
        dragged = about.dragged
        stuck = sum(1 << n for n in table.floor.doors if activation.handled.count(n) >= doors.MOST_WORKINGS)
        found = _one_move(table, model, found, about.left, dragged, stuck)
    frontier = found
    opening = f"drag {dragged.id}" if dragged else "move"
    for number in range(0 if activation.has_attacked else actions.actions_left(table, activation)):
        squares = movement.allowance(table, model, activation.moves + number, dragged is not None)
        starts = {
            square: Route(way.squares, [*way.keys, opening], number + 1, way.opened, way.risks)
            for square, way in frontier.items()
        }
        frontier = {s: way for s, way in _one_move(table, model, starts, squares, dragged).items() if s not in found}
        found |= frontier
    if isinstance(about, Activation):
        del found[model.square]
    return found


def _one_move(
    table: Table, model: Model, starts: dict[int, Route], squares: int, dragged: Model | None, stuck: int = 0
) -> dict[int, Route]:
    floor, closed = table.floor, table.state.closed
    barred, walled = doors.barred(table, model.team) | stuck & closed, movement.obstacles(table, model, dragged)
    watched = sum(door.bit for door in floor.doors.values() if reactions.ambushers(table, model.team, door))
    best = {square: (way, 0) for square, way in starts.items()}
    ring = starts
    for taken in range(1, squares + 1):
        reached: dict[int, Route] = {}
        for origin, way in ring.items():
            for square, door in floor.steps[origin]:
                if door & barred or walled >> square & 1:
                    continue
                is_mined = bool(table.state.mines) and grenades.mine_under(table, model.team, square) is not None
                risks = way.risks + bool(door & watched) + is_mined
                if square in best and best[square][0].risks <= risks:
                    continue
                opens = door & closed & ~way.opened
                keys = [f"open door-{opens.bit_length() - 1}"] if opens else []
                keys = [*way.keys, *keys, floor.step_picks[square].key]
                reached[square] = Route([*way.squares, square], keys, way.moves, way.opened | opens, risks)
                best[square] = reached[square], taken
        ring = reached
    others = table.others(model)
    return {
        square: way if taken == squares else Route(way.squares, [*way.keys, "stop"], way.moves, way.opened, way.risks)
        for square, (way, taken) in best.items()
        if not others >> square & 1
    }
