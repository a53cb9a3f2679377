"""A Move, square by square."""

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.games.human_interface import doors, grenades, reactions, stats
from holotable.games.human_interface.picks import STOP, Pick
from holotable.games.human_interface.situations import Activation, Move
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table

LATER_MOVE = 2
DRAGGING = 2
DRAGGING_WITH_CYBERLEGS = 3
CORNER = Refusal("ruling.diagonal", "A diagonal step cannot cut the corner of a wall.")


def allowance(table: Table, model: Model, moves_made: int, dragging: bool = False) -> int:
    """The squares of a model's next Move."""
    squares = (
        LATER_MOVE if moves_made else max(0, stats.skill(table, model, "speed") + stats.value(table, model, "move"))
    )
    if not dragging:
        return squares
    return min(squares, DRAGGING_WITH_CYBERLEGS if "cyberlegs" in table.loadouts[model.id].keywords else DRAGGING)


def draggable(table: Table, model: Model) -> list[Model]:
    found = []
    for friend in table.standing[model.team] + table.fallen:
        is_helpless = friend.stunned or friend.status == "unconscious"
        if is_helpless and friend.team == model.team and table.is_adjacent(model.square, friend.square):
            found.append(friend)
    return found


def obstacles(table: Table, model: Model, dragged: Model | None) -> int:
    """The squares that a mover cannot enter. A stunned friend in tow needs each of them free."""
    return table.others(model) if dragged and dragged.status == "standing" else table.strangers(model.team)


def step_refusal(table: Table, move: Move, square: int) -> Refusal | None:
    model, floor = move.activation.model, table.floor
    door = dict(floor.steps[model.square]).get(square)
    if door is None:
        if table.distance[model.square][square] != 1:
            return Refusal("move.first", "A Move goes one square at a time.")
        if not floor.grid.ways_round(model.square, square) or square not in floor.area_of:
            return Refusal("los.walls", "A wall is in the way.")
        at_door = max(floor.walls.corner(model.square, square)) > 1
        return Refusal("move.doors", "A door is never passed diagonally.") if at_door else CORNER
    if door & table.state.closed:
        return Refusal("door.unlocked", "The door must be opened first.")
    if table.strangers(model.team) >> square & 1:
        return Refusal("move.enemies", "An enemy or a neutral model stands there.")
    if floor.step_picks[square] not in step_picks(table, move):
        return Refusal("move.friends", "A Move must be able to end on a free square.")
    return None


def step_picks(table: Table, move: Move) -> list[Pick]:
    model, floor = move.activation.model, table.floor
    closed, others, walled = table.state.closed, table.others(model), obstacles(table, model, move.dragged)
    picks = [
        floor.step_picks[square]
        for square, door in floor.steps[model.square]
        if not door & closed
        and (not others >> square & 1 or (not walled >> square & 1 and _can_end(table, model, square, move.left - 1)))
    ]
    if floor.doors_at[model.square]:
        picks += doors.picks(table, move.activation)
    if not others >> model.square & 1:
        picks.append(STOP)
    return picks


def move_character(table: Table, activation: Activation, squares: int, dragged: Model | None = None) -> Steps[None]:
    model = activation.model
    move = yield from begin(table, activation, squares, dragged)
    while move.left and table.can_act(activation) and (choices := step_picks(table, move)):
        # Asked even when it can only stop, so that a planned route always ends the same way.
        choice: Pick = yield Decision(model.team, "step", choices, move, False, model.player)
        if choice.verb == "step":
            yield from step(table, move, choice.square)
        elif choice.verb == "stop":
            break
        else:
            doors.work(table, activation, choice)
            if choice.verb == "open":
                yield from provoke(table, move)
    end(table, move)


def begin(table: Table, activation: Activation, squares: int, dragged: Model | None = None) -> Steps[Move]:
    move = Move(activation, squares, activation.model.square, dragged)
    activation.moves += 1
    yield from provoke(table, move)
    return move


def step(table: Table, move: Move, square: int) -> Steps[None]:
    activation, model = move.activation, move.activation.model
    origin = model.square
    table.place(model, square)
    move.left -= 1
    activation.handled.clear()
    if not table.others(model) >> square & 1:
        move.last_free = square
    if table.entry is not None:
        rule = "move.first" if activation.moves == 1 else "move.later"
        table.tell_of(model, rule, f"steps to {table.floor.names[square]}.", "step", origin=origin, square=square)
    if move.dragged and move.dragged.team == model.team:
        table.place(move.dragged, origin)
        table.tell_of(move.dragged, "act.drag", "is dragged along.", "step", square=origin)
    if bit := table.floor.walls.door_between(origin, square):
        yield from reactions.doorway_attacks(table, move, table.floor.doors[bit.bit_length() - 1])
    if table.state.mines and model.status == "standing" and (mine := grenades.mine_under(table, model.team, square)):
        yield from grenades.set_off(table, mine, model)
    if _is_exposed(table, move):
        yield from reactions.window(table, activation, move)


def provoke(table: Table, move: Move) -> Steps[None]:
    """Open a window for reactions, unless the mover shares a friend's square."""
    if _is_exposed(table, move):
        yield from reactions.window(table, move.activation, move)


def end(table: Table, move: Move) -> None:
    model = move.activation.model
    if model.status == "standing" and model.square != move.last_free:
        origin, model.square = model.square, move.last_free
        table.lay_out()
        text = f"cannot end there, and returns to {table.floor.names[model.square]}."
        table.tell_of(model, "ruling.react-window", text, "step", origin=origin, square=model.square)


def _is_exposed(table: Table, move: Move) -> bool:
    model = move.activation.model
    return model.square == move.last_free and bool(table.watchers[model.team]) and table.may_see_strangers(model)


def _can_end(table: Table, model: Model, square: int, left: int) -> bool:
    """Whether a free square lies within `left` steps of a friend's."""
    if not left:
        return False
    free = ~table.others(model)
    if free >> model.square & 1:
        # It could always step back.
        return True
    rings = table.floor.router(doors.barred(table, model.team)).rings(1 << square, table.strangers(model.team), free)
    return len(rings) <= left + 1 and bool(rings[-1] & free)
