"""What each green block can be used for, and doing it."""

from collections.abc import Callable, Iterator

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import artillery, powers, rally, spiderbots, targeting
from holotable.games.night_of_man.fire import POWER_MODES, attack, fire
from holotable.games.night_of_man.moving import move_and_fire, move_by_card
from holotable.games.night_of_man.picks import DONE, Pick, Verb, of_unit
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import Aim, has_storm

COMMAND_REACH = 1
LETS_GET_EM_REACH = 2
# The orders of these depend on the hand (Bullet Storm), so even a single one is asked.
SHOOTING = ("fire", "reload-and-fire", "command")


def action_of(table: Table, pick: Pick) -> Action:
    """The action that playing a block, or discarding to Command, would begin."""
    side = table.state.active
    if pick.verb == "command":
        return Action(side, "command", pick.card)
    is_fire = pick.detail == "fire"
    return Action(side, pick.detail, pick.card, is_fire and table.cards[pick.card].power, is_fire)


def action_in(decision: Decision[Pick]) -> Action | None:
    """The action that a decision is part of, once its card has been played."""
    return decision.about if isinstance(decision.about, Action) else getattr(decision.about, "action", None)


def movers(table: Table, action: Action) -> Iterator[Unit]:
    for unit in table.forces[action.side]:
        if not unit.marker and not unit.handler and unit.status in ("on-map", "waiting"):
            yield unit


def _moves(table: Table, action: Action) -> Iterator[Pick]:
    verb: Verb = "move-and-fire" if action.block == "move-and-fire" else "move"
    return (of_unit(verb, unit.id) for unit in movers(table, action))


def _leg_moves(table: Table, action: Action) -> Iterator[Pick]:
    """Leg units, or the carriers that they ride in."""
    for unit in movers(table, action):
        rider = table.state.units[unit.passenger] if unit.passenger else unit
        if table.world.types[rider.type].move_class == "L" and not rider.marker:
            yield of_unit("move", unit.id)


def _shots(table: Table, action: Action) -> Iterator[Pick]:
    aim = Aim(action, has_storm(table, action))
    marker = "fired" if action.block == "reload-and-fire" else ""
    for unit in table.on_map[action.side]:
        if unit.marker == marker and not unit.handler:
            if action.powered and table.profile(unit).power != "none":
                if spiderbots.can_handle(table, unit):
                    yield of_unit("handle", unit.id)
                yield from powers.uses(table, unit)
            for shot in targeting.shots(table, aim, unit):
                yield targeting.pick_of(shot)


def _commands(table: Table, action: Action) -> Iterator[Pick]:
    for unit in table.on_map[action.side]:
        if not unit.marker and not unit.handler and table.helper(unit, unit.square, "command", COMMAND_REACH):
            yield of_unit("move", unit.id)
            yield from map(targeting.pick_of, targeting.shots(table, Aim(action, has_storm(table, action)), unit))


ORDERS: dict[str, Callable[[Table, Action], Iterator[Pick]]] = {
    "move": _moves,
    "fast-move": _moves,
    "move-and-fire": _moves,
    "lets-get-em": _leg_moves,
    "fire": _shots,
    "reload-and-fire": _shots,
    "rally": rally.rallies,
    "rally-2": rally.rallies,
    "bloodlust": rally.rallies,
    "second-wind": rally.second_winds,
    "artillery": artillery.targets,
    "command": _commands,
}


def orders(table: Table, action: Action) -> Iterator[Pick]:
    """Every first order that an action could give."""
    return ORDERS[action.block](table, action)


def is_order_asked(action: Action, picks: list[Pick]) -> bool:
    return len(picks) > 1 or action.block in SHOOTING


def perform(table: Table, action: Action) -> Steps[None]:
    picks = list(orders(table, action))
    pick: Pick = (yield Decision(action.side, "order", picks, action)) if is_order_asked(action, picks) else picks[0]
    if pick.verb == "strike":
        yield from artillery.call(table, action, pick.square)
        return
    unit = table.state.units[pick.unit]
    if pick.verb == "move":
        yield from _move(table, action, unit)
    elif pick.verb == "move-and-fire":
        yield from move_and_fire(table, action, unit)
    elif pick.verb == "fire":
        yield from _fire_then_power(table, action, pick)
    elif pick.verb == "rally":
        yield from rally.rally(table, action, unit)
    elif pick.verb == "second-wind":
        rally.second_wind(table, unit)
    elif pick.verb == "handle":
        yield from spiderbots.handle(table, action, unit)
    else:
        yield from powers.use(table, pick)
        action.powered = action.may_mass = False
        yield from attack(table, action, unit)


def _move(table: Table, action: Action, unit: Unit) -> Steps[None]:
    start, edge = unit.square, unit.edge
    yield from move_by_card(table, action, unit)
    if action.block != "lets-get-em":
        return

    def started_near(other: Unit) -> bool:
        if NOWHERE in (start, other.square):
            return start == other.square and edge == other.edge
        return table.distance[start][other.square] <= LETS_GET_EM_REACH

    if picks := [pick for pick in _leg_moves(table, action) if started_near(table.state.units[pick.unit])]:
        pick: Pick = yield Decision(action.side, "second-unit", [*picks, DONE], action)
        if pick.verb == "move":
            yield from move_by_card(table, action, table.state.units[pick.unit])


def _fire_then_power(table: Table, action: Action, pick: Pick) -> Steps[None]:
    is_powered = action.powered
    shot = yield from fire(table, Aim(action, False), pick)
    may_follow = is_powered and not shot.joiners and shot.mode not in POWER_MODES
    if may_follow and (picks := list(powers.uses(table, shot.firer))):
        pick = yield Decision(action.side, "power", [*picks, DONE], action)
        if pick.verb != "done":
            yield from powers.use(table, pick)
