"""Carrying out a move, square by square, with loading and unloading."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import movement
from holotable.games.night_of_man.fire import attack
from holotable.games.night_of_man.movement import Move, card_move
from holotable.games.night_of_man.opportunity import opportunity_window
from holotable.games.night_of_man.picks import STOP, Pick
from holotable.games.night_of_man.state import Marker, Unit
from holotable.games.night_of_man.table import Action, Assault, Table


def move_by_card(table: Table, action: Action, unit: Unit) -> Steps[None]:
    yield from carry_out(table, card_move(table, action, unit))


def move_and_fire(table: Table, action: Action, unit: Unit) -> Steps[None]:
    move = card_move(table, action, unit, "moving-fire")
    yield from carry_out(table, move, "ops-complete")
    if move.may_fire and not move.is_stopped and unit.square not in table.assaults:
        yield from attack(table, action, unit, moving=True)


def carry_out(table: Table, move: Move, marker: Marker = "moved") -> Steps[None]:
    unit = move.unit
    unit.marker = unit.marker or marker
    table.state.moves += 1
    while picks := movement.options(table, move, move.at):
        picks.append(STOP)
        pick: Pick = yield Decision(unit.side, "move", picks, move)
        if pick.verb == "stop":
            if not move.at.spent:
                table.tell_of(unit, "action.move", "stays where it is.")
            return
        before, move.at = move.at, movement.advance(table, move, move.at, pick)
        if move.may_fire and "no-move-and-fire" in table.profile(unit).abilities:
            move.may_fire = False
        if pick.verb == "exit":
            _exit(table, unit)
        elif pick.verb == "unload":
            yield from _unload(table, move)
        elif pick.verb == "load":
            yield from _load(table, move, table.state.units[pick.target])
        else:
            _go(table, move, before.square, pick)
            if (yield from opportunity_window(table, move, unit)):
                _recoil(table, unit)
                return


def _go(table: Table, move: Move, origin: int, pick: Pick) -> None:
    unit, square = move.unit, move.at.square
    unit.facing = move.at.facing
    if unit.passenger:
        _mark_moved(table.state.units[unit.passenger])
    if pick.verb == "pivot":
        table.tell_of(unit, "facing.pivot", f"pivots to face {pick.detail.upper()}.", "step")
    elif move.action and move.enemies >> square & 1:
        assault = table.assaults.setdefault(square, Assault(square))
        assault.entries[unit.id], assault.actions[unit.id] = origin, move.action
        table.place(unit, square)
        table.tell_of(unit, "move.enemy-square", f"assaults {table.names[square]}.", "step", "Assault")
    else:
        table.place(unit, square)
        if table.entry is not None:
            rule = "move.cost" if move.action else f"reserve.{move.mode}"
            table.tell_of(unit, rule, f"moves to {table.names[square]}.", "step")


def _recoil(table: Table, unit: Unit) -> None:
    """A unit Shaken on its way into an assault goes back, and one that is killed was never part of it."""
    assault = table.assaults.get(unit.square)
    if unit.status == "eliminated":
        table.call_off(unit)
    elif assault and unit.shaken and unit.id in assault.entries:
        table.place(unit, assault.entries[unit.id])
        table.call_off(unit)
        table.tell_of(unit, "ruling.opfire-assault", f"is thrown back to {table.names[unit.square]}.", "step")


def _exit(table: Table, unit: Unit) -> None:
    table.lift(unit, "exited")
    table.tell_of(unit, "house.exit", "leaves the map.", "step")
    if unit.passenger:
        passenger = table.state.units[unit.passenger]
        passenger.status = "exited"
        unit.passenger = passenger.carrier = None
        table.tell_of(passenger, "house.exit", "leaves with it.")


def _load(table: Table, move: Move, partner: Unit) -> Steps[None]:
    unit = move.unit
    table.place(unit, partner.square)
    carrier, passenger = (unit, partner) if movement.can_carry(table, unit, partner) else (partner, unit)
    _mark_moved(partner)
    table.lift(passenger, "riding")
    carrier.passenger, passenger.carrier = passenger.id, carrier.id
    table.tell_of(carrier, "transport.markers", f"loads {passenger.name} in {table.names[carrier.square]}.")
    table.tell_of(passenger, "transport.capacity", f"is aboard {carrier.name}.")
    is_halted = yield from opportunity_window(table, move, carrier)
    if move.action and not move.at.spent and not is_halted:
        yield from carry_out(table, card_move(table, move.action, carrier, halved=True))


def _unload(table: Table, move: Move) -> Steps[None]:
    carrier = move.unit
    assert carrier.passenger is not None
    passenger = table.state.units[carrier.passenger]
    carrier.passenger = passenger.carrier = None
    _mark_moved(passenger)
    table.place(passenger, carrier.square)
    table.tell_of(passenger, "transport.unload-here", f"unloads in {table.names[carrier.square]}.", "step")
    may_split = not move.at.spent and not passenger.shaken
    markers = carrier.marker, passenger.marker
    yield from opportunity_window(table, move, carrier, passenger)
    if move.action is None or not may_split or table.is_turn_over:
        return
    for unit, marker in zip((carrier, passenger), markers, strict=True):
        if unit.status == "on-map" and unit.marker == marker and not unit.handler:
            yield from carry_out(table, card_move(table, move.action, unit, halved=True))


def _mark_moved(unit: Unit) -> None:
    unit.marker = unit.marker or "moved"
